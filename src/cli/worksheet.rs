//! `pencilmark worksheet`.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;

use super::error::UsageError;
use super::language::Language;
use super::options::TechniqueId;
use super::sources::{self, nothing_written};
use super::{Failure, Outcome, out, terminal};
use crate::catalogue::Technique;
use crate::site::paper::{MOST_EXERCISES, Press, Worksheet};
use crate::site::{Paper, PerSheet, Sheet};

/// Set exercises to print, with their answers at the back
#[derive(clap::Args)]
#[command(after_help = "Open the file in a browser, and print it.

Examples:
  pencilmark worksheet --technique x-wing --out x-wing.html
  pencilmark worksheet --technique naked-pair hidden-pair --count 12 --seed 2 --out pairs.html
  pencilmark worksheet --technique hidden-single --per-sheet 4 --paper letter --out singles.html")]
pub(super) struct Args {
    /// What the exercises ask for; several take turns
    #[arg(long, short, value_name = "ID", required = true, num_args = 1.., value_delimiter = ',')]
    #[arg(value_parser = TechniqueId, hide_possible_values = true)]
    technique: Vec<Technique>,
    /// The file to write, ending in .html
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// How many exercises in all [default: whole sheets, enough for every technique]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_EXERCISES as u64))]
    count: Option<usize>,
    /// Which exercises to choose; another seed gives others
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many exercises share a sheet
    #[arg(long, value_name = "N", default_value = "6")]
    per_sheet: PerSheet,
    /// The size of paper [default: the printer's own]
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    paper: Option<Paper>,
    /// The heading [default: names the technique]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Take the language, words, styles and drills of the site in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "language")]
    root: Option<PathBuf>,
    #[command(flatten)]
    language: Language,
}

pub(super) fn run(args: Args) -> Outcome {
    out::form(&args.out, &[("html", ())])?;
    let mut techniques = Vec::new();
    for technique in args.technique {
        if technique == Technique::BruteForce {
            return Err(Failure::Usage(UsageError::NoPatternToFind));
        }
        if !techniques.contains(&technique) {
            techniques.push(technique);
        }
    }
    let count = args.count.unwrap_or(techniques.len().next_multiple_of(args.per_sheet as usize));
    if count < techniques.len() {
        return Err(Failure::Usage(UsageError::TooFewExercises(techniques.len())));
    }
    let sheet = Sheet { per_sheet: args.per_sheet, paper: args.paper };
    let worksheet = Worksheet { techniques, count, seed: args.seed, title: args.title, sheet };

    let press = match &args.root {
        Some(root) => Press::of_site(sources::site_in(root)?),
        None => Press::built_in(args.language.stated().unwrap_or("en")),
    };
    let press = press.map_err(nothing_written)?;
    let html = press.set(&worksheet, &press.exercises(&worksheet)?).map_err(nothing_written)?;
    out::save(&args.out, html.as_bytes())?;
    let exercises = terminal::counted(count, "exercise");
    terminal::say(format!("Set {exercises} and the answers in {}", args.out.display()));
    Ok(())
}
