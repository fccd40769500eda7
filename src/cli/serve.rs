//! `pencilmark serve`.

use super::sources::{Sources, report, summary, tally};
use super::terminal::{self, STRONG};
use super::{Outcome, progress};
use crate::site::serve::{Report, Watching, serve};

/// Preview the site in a browser, rebuilding and reloading on every save
#[derive(clap::Args)]
#[command(after_help = "The site is served from memory, on 127.0.0.1 only. Stop with Ctrl-C.

Examples:
  pencilmark serve
  pencilmark serve --root my-guide --port 8080 --drafts")]
pub(super) struct Args {
    #[command(flatten)]
    sources: Sources,
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 1111)]
    port: u16,
    /// Look for changes at intervals, for WSL and network drives, which do not report them
    #[arg(long)]
    poll: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let tell = |event: Report<'_>| match event {
        Report::Built { built, took, first } => {
            let verb = if first { "Built" } else { "Rebuilt" };
            let warnings = if built.warnings.is_empty() {
                String::new()
            } else {
                format!(" ({})", tally(&built.warnings))
            };
            terminal::say(format!(
                "{verb} {} in {} ms{warnings}",
                summary(built),
                took.as_millis()
            ));
        }
        Report::Failed(diagnostics) => {
            report(diagnostics);
            terminal::error(format!("{}; waiting for a change", tally(diagnostics)));
        }
        Report::Listening { site, board } => {
            // From here on, silence means that nothing has changed.
            progress::stop();
            terminal::say(format!(
                "Serving at {STRONG}{site}{STRONG:#}\nTry a position at {board}"
            ));
        }
    };
    let watching = if args.poll { Watching::Polling } else { Watching::Events };
    Ok(serve(args.sources.root()?, args.port, args.sources.drafts, watching, tell)
        .map_err(|error| error.to_string())?)
}
