//! `pencilmark check`.

use super::sources::{Sources, report, summary, tally};
use super::{Outcome, terminal};
use crate::site::{Builder, Options};

/// Check everything that a build checks, and write nothing
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilmark check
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
}

pub(super) fn run(args: Args) -> Outcome {
    let options = Options { drafts: args.sources.drafts, skip_cards: true, ..Options::default() };
    let result = Builder::new(args.sources.root()?, options).build();
    let diagnostics = result.as_ref().map_or_else(|all| all, |built| &built.warnings);
    if args.json {
        diagnostics.iter().for_each(terminal::print_json);
    } else {
        report(diagnostics);
    }
    match &result {
        Err(_) => Err(tally(diagnostics).into()),
        Ok(_) if args.strict && !diagnostics.is_empty() => {
            Err(format!("{}, and --strict allows none", tally(diagnostics)).into())
        }
        Ok(built) => {
            terminal::say(format!("Checked {}: {}", summary(built), tally(diagnostics)));
            Ok(())
        }
    }
}
