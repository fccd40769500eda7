//! `pencilmark rate`.

use serde::Serialize;

use super::error::UsageError;
use super::input::{Input, Layout};
use super::options::Solving;
use super::parallel::Jobs;
use super::terminal::{self, Ordered};
use super::{Outcome, progress};
use crate::catalogue::Technique;
use crate::se;
use crate::solve::{Rating, Solver};

/// Give each puzzle a score, a level and its hardest technique, or Sudoku Explainer's rating
#[derive(clap::Args)]
#[command(
    after_help = "Without --json, each line is the puzzle, score, level and hardest technique, between tabs.
With --order se, it is the puzzle and Sudoku Explainer's rating, as ER/EP/ED.

Examples:
  pencilmark rate puzzles.txt
  pencilmark rate puzzles.txt --order se
  pencilmark generate --count 1000 | pencilmark rate - --order hodoku --json"
)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    solving: Solving,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Serialize)]
struct RatingJson<'a> {
    puzzle: String,
    score: u32,
    level: &'a str,
    crux: Option<Technique>,
    techniques: Ordered<'a, Technique, u32>,
}

#[derive(Serialize)]
struct ExplainerJson {
    puzzle: String,
    er: f64,
    ep: f64,
    ed: f64,
}

pub(super) fn run(args: Args) -> Outcome {
    if args.solving.is_explainer()? { rate_as_explainer(&args) } else { rate_in_order(&args) }
}

fn rate_as_explainer(args: &Args) -> Outcome {
    se::check_variant(args.input.grid.variant()).map_err(UsageError::refused)?;
    args.input.answer_each(Layout::Lines.or_json(args.json), args.jobs.count(), |reading| {
        let rating = se::rate_watched(&reading.position, &mut |_, _| progress::step_done())?;
        let puzzle = reading.position.line();
        let text = if args.json {
            let [er, ep, ed] = [rating.er, rating.ep, rating.ed].map(se::Figure::get);
            terminal::json(&ExplainerJson { puzzle, er, ep, ed })
        } else {
            format!("{puzzle}\t{rating}")
        };
        Ok(text.into())
    })
}

fn rate_in_order(args: &Args) -> Outcome {
    let order = args.solving.order()?;
    args.input.answer_each(Layout::Lines.or_json(args.json), args.jobs.count(), |reading| {
        let steps = Solver::new(&reading.position, &order)?.inspect(|_| progress::step_done());
        let rating = Rating::of(steps.map(|step| step.technique), &order);
        let (puzzle, score, level) = (reading.position.line(), rating.score, rating.level(&order));
        let crux = rating.crux.map(|(_, technique)| technique);
        let text = if args.json {
            terminal::json(&RatingJson {
                puzzle,
                score,
                level,
                crux,
                techniques: Ordered(&rating.counts),
            })
        } else {
            format!("{puzzle}\t{score}\t{level}\t{}", crux.map_or("none", Technique::id))
        };
        Ok(text.into())
    })
}
