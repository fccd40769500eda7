//! `pencilmark check`.

use super::sources::{Sources, note_left_out, report, summary, tally};
use super::{Outcome, terminal};
use crate::site::{Builder, Options};

/// Check everything that a build checks, and write nothing
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilmark check
  pencilmark check --format short
  pencilmark check --strict --json")]
pub(super) struct Args {
    #[command(flatten)]
    sources: Sources,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Print each error and warning as a line of JSON, for editors
    #[arg(long)]
    json: bool,
    /// How to print each error and warning
    #[arg(long, value_enum, default_value_t = Format::Full, conflicts_with = "json")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// With its line of the source, and help
    Full,
    /// On one line: `FILE:LINE:COLUMN: error: MESSAGE`
    Short,
    /// The same as --json
    Json,
}

pub(super) fn run(args: Args) -> Outcome {
    let options = Options { drafts: args.sources.drafts, skip_cards: true, ..Options::default() };
    let result = Builder::new(args.sources.root()?, options).build();
    let diagnostics = result.as_ref().map_or_else(|all| all, |built| &built.warnings);
    match if args.json { Format::Json } else { args.format } {
        Format::Full => report(diagnostics),
        Format::Short => diagnostics.iter().for_each(|one| terminal::print(one.short())),
        Format::Json => diagnostics.iter().for_each(terminal::print_json),
    }
    match &result {
        Err(_) => Err(tally(diagnostics).into()),
        Ok(_) if args.strict && !diagnostics.is_empty() => {
            Err(format!("{}, and --strict allows none", tally(diagnostics)).into())
        }
        Ok(built) => {
            terminal::say(format!("Checked {}: {}", summary(built), tally(diagnostics)));
            note_left_out(built);
            Ok(())
        }
    }
}
