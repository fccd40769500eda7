//! `pencilmark survey`.

use std::cmp::Reverse;
use std::num::NonZeroU64;

use super::Outcome;
use super::options::{self, Grid};
use super::parallel::Jobs;
use super::terminal::{self, STRONG};
use crate::solve::Order;
use crate::study::survey::Survey;

/// Generate and rate puzzles, to see how often each level and technique occurs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilmark survey --count 12000 --order graded
  pencilmark survey --order guide --order hodoku --pre-emption --json > content/survey.json")]
pub(super) struct Args {
    /// How many puzzles to rate
    #[arg(long, value_name = "N", default_value = "1000")]
    count: NonZeroU64,
    /// Which series of puzzles to rate
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// guide, hodoku, graded, or a file of your own; repeat it for several
    #[arg(long, value_name = "NAME", default_value = "guide")]
    order: Vec<String>,
    /// Leave out the techniques that assume one solution
    #[arg(long)]
    no_uniqueness: bool,
    /// Also find what does the work of each technique that is never used
    #[arg(long)]
    pre_emption: bool,
    /// Print one JSON object for each order
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    grid: Grid,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(args: Args) -> Outcome {
    let orders = args.order.iter().map(|name| options::order(name, args.no_uniqueness));
    let (variant, count) = (args.grid.variant(), args.count.get());
    for order in orders.collect::<Result<Vec<_>, _>>()? {
        let survey = args.jobs.study(count, |progress| {
            let survey = Survey::run(variant, &order, args.seed, count, progress);
            if args.pre_emption { survey.with_pre_emption(variant, &order) } else { survey }
        });
        terminal::print(if args.json { terminal::json(&survey) } else { table(&survey, &order) });
    }
    Ok(())
}

fn table(survey: &Survey, order: &Order) -> String {
    let row = |name: &str, count: u64| {
        format!("  {name:<28}{count:>9}{:>8.2}%", 100.0 * count as f64 / survey.count as f64)
    };
    let mut lines = vec![format!(
        "{STRONG}Levels of {} puzzles (order {}, seed {}){STRONG:#}",
        survey.count, survey.order, survey.seed
    )];
    lines.extend(
        order
            .bands()
            .iter()
            .map(|band| row(&band.name, survey.levels.get(&band.name).copied().unwrap_or(0))),
    );
    lines.push(format!("{STRONG}Puzzles that use each technique{STRONG:#}"));
    let mut techniques: Vec<_> = survey.techniques.iter().collect();
    techniques.sort_by_key(|&(_, count)| Reverse(count));
    lines.extend(techniques.into_iter().map(|(technique, &count)| {
        let rival =
            survey.pre_empted.get(technique).map(|rival| format!("  pre-empted by {}", rival.id()));
        row(technique.id(), count) + &rival.unwrap_or_default()
    }));
    lines.join("\n")
}
