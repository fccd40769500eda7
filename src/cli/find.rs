//! `pencilmark find`.

use serde::Serialize;

use super::error::PositionError;
use super::input::{Answer, Input, Layout};
use super::language::Language;
use super::options::{TechniqueId, offered};
use super::parallel::Jobs;
use super::{Outcome, board, progress, steps, terminal};
use crate::brute;
use crate::catalogue::Technique;
use crate::explain::StepJson;
use crate::find::Finder;
use crate::formats::PositionJson;
use crate::grid::Position;
use crate::messages::message;

/// List the instances of techniques in a position, exactly as it is given
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilmark find position.txt --technique x-wing --technique skyscraper
  pencilmark find - --json < positions.txt")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// What to look for; repeat it for several [default: every technique but brute force]
    #[arg(long, short, value_name = "ID", value_parser = TechniqueId, value_delimiter = ',', hide_possible_values = true)]
    technique: Vec<Technique>,
    /// Leave out the techniques that assume one solution
    #[arg(long)]
    no_uniqueness: bool,
    #[command(flatten)]
    language: Language,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Serialize)]
struct InstancesJson {
    position: PositionJson,
    steps: Vec<StepJson>,
    /// The techniques whose search stopped at its bound.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bounded: Vec<Technique>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

pub(super) fn run(args: Args) -> Outcome {
    let grid = args.input.grid;
    for &technique in &args.technique {
        grid.check_offered(technique, !args.no_uniqueness)?;
    }
    let layout = Layout::Blocks.or_json(args.json);
    args.input.answer_each(layout, args.jobs.count(), |reading| answer(&args, &reading.position))
}

fn answer(args: &Args, position: &Position) -> Result<Answer, PositionError> {
    let variant = position.geometry().variant();
    args.technique.iter().try_for_each(|&technique| offered(technique, variant))?;
    let wanted = |technique: &Technique| match &args.technique[..] {
        [] => *technique != Technique::BruteForce && technique.holds_on(variant),
        asked => asked.contains(technique),
    };
    let techniques: Vec<_> = Technique::all().filter(wanted).collect();
    let verdict = brute::examine(position)?;
    let finder = Finder::new(position, verdict.proper && !args.no_uniqueness);
    let (mut found, mut bounded, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for &technique in &techniques {
        progress::detail(|| format!("looking for {}", technique.id()));
        let instances = finder.all(technique);
        found.extend(instances.steps);
        bounded.extend(instances.bounded.then_some(technique));
    }
    progress::detail(String::new);
    if verdict.solution.is_none() {
        notes.push(
            "the puzzle has several solutions, so the uniqueness techniques were left out".into(),
        );
    } else if !verdict.proper
        && !args.no_uniqueness
        && techniques.iter().any(|technique| technique.assumes_one_solution())
    {
        let why = match verdict.undecided {
            true => "the solver reached its limit before it had counted the givens' solutions",
            false => "the givens alone allow several solutions",
        };
        notes.push(format!("{why}, so the uniqueness techniques were left out"));
    }
    notes.extend(bounded.iter().map(|technique| {
        format!("the search for `{}` stopped at its bound, so there may be more", technique.id())
    }));

    let messages = args.language.messages();
    let steps = found
        .iter()
        .map(|step| steps::proved(messages, position, step))
        .collect::<Result<Vec<_>, _>>()?;
    let text = if args.json {
        terminal::json(&InstancesJson {
            position: PositionJson::of(position),
            steps,
            bounded,
            notes: notes.clone(),
        })
    } else {
        let mut parts = vec![board::marks(position, found.iter().map(|step| &step.effects))];
        parts.extend(
            (1..).zip(&steps).map(|(number, step)| steps::paragraph(messages, number, step, true)),
        );
        parts.push(messages.text(message!("command-found", count = steps.len())));
        parts.join("\n\n")
    };
    Ok(Answer { text, notes })
}
