//! `pencilmark generate`.

use super::options::Grid;
use super::parallel::{self, Jobs};
use super::{Outcome, progress, terminal};
use crate::formats::{Form, Reading};
use crate::generate;

/// Make puzzles that have one solution and no spare clue
#[derive(clap::Args)]
#[command(after_help = "The same seed gives the same puzzles on every machine.

Examples:
  pencilmark generate --seed 7 --to grid
  pencilmark generate --count 1000 > puzzles.txt")]
pub(super) struct Args {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Which series of puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The form to write
    #[arg(long, value_name = "FORM", default_value = "line")]
    to: Form,
    #[command(flatten)]
    grid: Grid,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: Args) -> Outcome {
    let make = |index| {
        let position = generate::puzzle(args.grid.variant(), args.seed, index);
        let gap = if args.to == Form::Grid && index > 0 { "\n" } else { "" };
        format!("{gap}{}", args.to.write(&Reading { position, has_marks: false }))
    };
    progress::expect(args.count);
    parallel::in_order(0..args.count, args.jobs.count(), make, |text| {
        terminal::print(text);
        progress::puzzles_done(1);
    });
    Ok(())
}
