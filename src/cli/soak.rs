//! `pencilmark soak`.

use std::num::NonZeroU64;

use super::options::{Grid, Solving};
use super::parallel::Jobs;
use super::{Outcome, terminal};
use crate::study::soak::Soak;

/// Check every step of many generated puzzles against the checker and the solution
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilmark soak --count 100000 --sample 500
  pencilmark soak --variant killer --count 200 --json")]
pub(super) struct Args {
    /// How many puzzles to solve
    #[arg(long, value_name = "N", default_value_t = 1000)]
    count: u64,
    /// Which series of puzzles to solve
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// In one puzzle of every N, also check all instances of all techniques
    #[arg(long, value_name = "N", default_value = "500")]
    sample: NonZeroU64,
    /// Print the figures as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    grid: Grid,
    #[command(flatten)]
    solving: Solving,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: Args) -> Outcome {
    let order = args.solving.order()?;
    let soak = args.jobs.study(args.count, |progress| {
        Soak::run(args.grid.variant(), &order, args.seed, args.count, args.sample.get(), progress)
    });
    if args.json {
        terminal::print_json(&soak);
    } else {
        let rated = match soak.explainer_steps {
            0 => String::new(),
            steps => format!("{steps} steps of Sudoku Explainer's rating; "),
        };
        terminal::print(format!(
            "{} puzzles, {} steps; {} instances of {} techniques at {} positions; {rated}{}",
            soak.puzzles,
            soak.steps,
            soak.instances.values().sum::<u64>(),
            soak.instances.len(),
            soak.positions,
            terminal::counted(soak.failures.len(), "failure"),
        ));
    }
    soak.failures.iter().for_each(terminal::error);
    if soak.failures.is_empty() { Ok(()) } else { Err(super::Failure::Reported) }
}
