//! `pencilmark hunt`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::error::{PositionError, UsageError};
use super::input::Input;
use super::language::Language;
use super::options::{Grid, Solving, TechniqueId, offered};
use super::parallel::Jobs;
use super::terminal::{self, counted};
use super::{Failure, Outcome, progress, steps};
use crate::catalogue::Technique;
use crate::explain::StepJson;
use crate::formats::PositionJson;
use crate::grid::Variant;
use crate::practice::Drill;
use crate::study::Tried;
use crate::study::hunt::{Example, Hunt, Source};

const DEFAULT_LIMIT: u64 = 20_000;
/// A hunt that has found nothing says so after this many puzzles, or this long if they are slow.
const TRIAL_PUZZLES: u64 = 1000;
const TRIAL_TIME: Duration = Duration::from_secs(5);

/// Find clear teaching examples, as blocks ready to paste
#[derive(clap::Args)]
#[command(
    after_help = "The clearest come first: needed rather than asked for, with no easier way and little clutter.

Examples:
  pencilmark hunt --technique skyscraper --count 3
  pencilmark hunt --technique jellyfish --from puzzles.txt --json
  pencilmark hunt --technique sk-loop --near known.txt
  pencilmark hunt --technique x-wing --near-miss
  pencilmark hunt --technique x-wing --lesson"
)]
pub(super) struct Args {
    /// What to find examples of
    #[arg(long, short, value_name = "ID", value_parser = TechniqueId, hide_possible_values = true)]
    technique: Technique,
    /// How many examples to give
    #[arg(long, value_name = "N", default_value = "3")]
    count: NonZeroUsize,
    /// Which series of puzzles to search
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The most puzzles to try [default: 20000, or all of --from]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Search these puzzles instead of generated ones
    #[arg(long, value_name = "FILE")]
    from: Option<OsString>,
    /// Search these puzzles with a few clues changed, for patterns that random puzzles lack
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    near: Option<OsString>,
    /// Find positions that look like the pattern and are not
    #[arg(long)]
    near_miss: bool,
    /// Print lines for content/practice/ID.jsonl instead of blocks
    #[arg(long, conflicts_with_all = ["near_miss", "json"])]
    drills: bool,
    /// Find gentle whole puzzles that need this lesson of the site's course, and nothing later
    #[cfg(feature = "site")]
    #[arg(long, conflicts_with_all = ["near_miss", "drills", "stated", "order", "no_uniqueness"])]
    lesson: bool,
    /// The site's folder, for --lesson
    #[cfg(feature = "site")]
    #[arg(long, value_name = "DIR", default_value = ".", requires = "lesson")]
    root: std::path::PathBuf,
    #[command(flatten)]
    language: Language,
    /// Print one JSON object for each example
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    grid: Grid,
    #[command(flatten)]
    solving: Solving,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Serialize)]
struct ExampleJson<'a> {
    technique: Technique,
    position: PositionJson,
    /// A near miss has none.
    step: Option<StepJson>,
    needed: bool,
    easier: Option<Technique>,
    block: &'a str,
}

pub(super) fn run(args: Args) -> Outcome {
    let (technique, order) = (args.technique, args.solving.order()?);
    // Only the puzzles of --from can name a variant of their own.
    let grid =
        if args.from.is_some() { args.grid } else { Grid { stated: Some(args.grid.variant()) } };
    grid.check_offered(technique, order.allows_uniqueness())?;
    let listed =
        |file: &OsString| Input::new(file.clone(), grid).puzzles(args.limit.unwrap_or(u64::MAX));
    let limit = args.limit.unwrap_or(DEFAULT_LIMIT);
    let (source, limit, outcome) = match (&args.from, &args.near) {
        (Some(file), _) => {
            let (puzzles, outcome) = listed(file)?;
            for puzzle in &puzzles {
                offered(technique, puzzle.geometry().variant())?;
            }
            let count = puzzles.len() as u64;
            (Source::Listed(puzzles), count, outcome)
        }
        (_, Some(_)) if grid.variant() != Variant::Classic => {
            return Err(Failure::Usage(UsageError::NearOnVariant));
        }
        (_, Some(file)) => {
            listed(file).map(|(puzzles, outcome)| (Source::Near(puzzles), limit, outcome))?
        }
        _ => (Source::Generated(grid.variant()), limit, Ok(())),
    };
    let count = args.count.get();
    #[cfg(feature = "site")]
    if args.lesson {
        let lesson = super::lesson::in_course(&args.root, technique)?;
        let (puzzles, tried) =
            watch(&args, limit, |report| lesson.search(&source, args.seed, count, limit, report));
        for puzzle in &puzzles {
            terminal::print(super::lesson::describe(technique, puzzle, args.json));
        }
        sum_up(puzzles.len(), "whole puzzle", count, tried);
        return outcome;
    }
    let hunt = Hunt {
        technique,
        order: &order,
        source,
        seed: args.seed,
        count,
        limit,
        near_miss: args.near_miss,
    };
    let results = watch(&args, limit, |report| hunt.run(report));
    for example in &results.examples {
        terminal::print(describe(&args, example)?);
    }
    sum_up(results.examples.len(), "example", count, results.puzzles);
    outcome
}

/// Runs a search of up to `limit` puzzles, and says early if the first of them give nothing.
fn watch<T>(args: &Args, limit: u64, search: impl FnOnce(Tried) -> T) -> T {
    let (tried, found) = (AtomicU64::new(0), AtomicU64::new(0));
    let (started, said) = (Instant::now(), Once::new());
    let advice = match (&args.from, &args.near) {
        (None, None) => {
            "if the pattern is rare, stop and give puzzles that have it to --from or --near"
        }
        (Some(_), _) | (_, Some(_)) => {
            "`pencilmark rate --json` shows which techniques your puzzles use"
        }
    };
    args.jobs.study(limit, |advance| {
        search(&|is_fruitful| {
            advance(1);
            let found = found.fetch_add(is_fruitful.into(), Relaxed) + u64::from(is_fruitful);
            let tried = tried.fetch_add(1, Relaxed) + 1;
            progress::detail(|| format!("{found} found"));
            let is_trial_over = tried >= TRIAL_PUZZLES || started.elapsed() >= TRIAL_TIME;
            if found == 0 && is_trial_over && tried < limit {
                said.call_once(|| {
                    let tried = counted(tried as usize, "puzzle");
                    terminal::note(format!("nothing yet after {tried} of {limit}; {advice}"));
                });
            }
        })
    })
}

fn sum_up(found: usize, noun: &str, count: usize, tried: u64) {
    let tried = counted(tried as usize, "puzzle");
    if found < count {
        terminal::note(format!(
            "found {found} of {count} in {tried}; try a higher --limit, another --seed, --from or --near"
        ));
    } else {
        terminal::say(format!("Chose {} from {tried}.", counted(found, noun)));
    }
}

fn describe(args: &Args, example: &Example) -> Result<String, PositionError> {
    let Example { position, needed, easier, block, .. } = example;
    if args.drills {
        return Ok(terminal::json(&Drill::new(position, example.step.clone())));
    }
    if args.json {
        let step = (!args.near_miss)
            .then(|| steps::proved(args.language.messages(), position, &example.step))
            .transpose()?;
        let position = PositionJson::of(position);
        return Ok(terminal::json(&ExampleJson {
            technique: args.technique,
            position,
            step,
            needed: *needed,
            easier: *easier,
            block,
        }));
    }
    let remark = match easier {
        _ if *needed => String::new(),
        Some(easier) => format!("<!-- Asked for, and `{}` does the same. -->\n", easier.id()),
        None => "<!-- Asked for: the solver would take another step first. -->\n".into(),
    };
    Ok(format!("{remark}{block}\n"))
}
