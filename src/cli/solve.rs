//! `pencilmark solve`.

use serde::Serialize;

use super::error::PositionError;
use super::input::{Input, Layout};
use super::language::Language;
use super::options::Solving;
use super::parallel::Jobs;
use super::{Outcome, board, progress, steps, terminal, walkthrough};
use crate::catalogue::{Family, level_title};
use crate::explain::StepJson;
use crate::formats::PositionJson;
use crate::grid::Position;
use crate::messages::message;
use crate::solve::{Order, Rating, Solver};

/// Solve a puzzle step by step
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilmark solve puzzle.txt
  pencilmark solve puzzle.txt --boards
  pencilmark solve puzzle.txt --to page > content/this-week.md
  pencilmark solve puzzle.txt --order hodoku --no-uniqueness --json")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    solving: Solving,
    /// Show the pencil marks before each step that is not a single
    #[arg(long, conflicts_with = "json")]
    boards: bool,
    #[command(flatten)]
    language: Language,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Write one puzzle's solution in another form
    #[arg(long, value_name = "FORM", conflicts_with_all = ["json", "boards"])]
    to: Option<Form>,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// A markdown page for a site, with boards at the key steps
    Page,
}

#[derive(Serialize)]
struct PathJson<'a> {
    position: PositionJson,
    steps: Vec<StepJson>,
    solution: String,
    score: u32,
    level: &'a str,
}

pub(super) fn run(args: Args) -> Outcome {
    let order = args.solving.order()?;
    if let Some(Form::Page) = args.to {
        terminal::print(walkthrough::page(args.language.messages(), &args.input.only()?, &order)?);
        return Ok(());
    }
    let layout = Layout::Blocks.or_json(args.json);
    args.input.answer_each(layout, args.jobs.count(), |reading| {
        Ok(answer(&args, &order, &reading.position)?.into())
    })
}

fn answer(args: &Args, order: &Order, position: &Position) -> Result<String, PositionError> {
    let messages = args.language.messages();
    let mut solver = Solver::new(position, order)?;
    let path = solver.steps_with_positions().inspect(|_| progress::step_done()).collect::<Vec<_>>();
    let steps = path
        .iter()
        .map(|(before, step)| steps::proved(messages, before, step))
        .collect::<Result<Vec<_>, _>>()?;
    let rating = Rating::of(steps.iter().map(|step| step.technique), order);
    let (score, level) = (rating.score, rating.level(order));
    if args.json {
        let (position, solution) = (PositionJson::of(position), solver.current().line());
        return Ok(terminal::json(&PathJson { position, steps, solution, score, level }));
    }
    let mut lines = vec![board::digits(position), String::new()];
    for (number, ((before, step), worded)) in (1..).zip(path.iter().zip(&steps)) {
        let explained = step.technique.family() != Family::Singles;
        if explained && args.boards {
            lines.push(board::marks(before, std::iter::once(&step.effects)));
        }
        lines.push(steps::paragraph(messages, number, worded, explained));
    }
    let crux = rating.crux.map(|(index, technique)| {
        message!("command-hardest", number = index + 1, technique = technique.title())
    });
    lines.extend([String::new(), board::digits(solver.current())]);
    let level = level_title(messages, level);
    let solved = message!("command-solved", level, score, count = steps.len());
    lines.push(messages.on(position.geometry()).paragraph([solved].into_iter().chain(crux)));
    Ok(lines.join("\n"))
}
