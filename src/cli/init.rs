//! `pencilmark init`.

use std::path::PathBuf;

use super::{Guide, Outcome, terminal};
use crate::site::output::init;

/// Start a site that builds as it is
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilmark init my-guide
  pencilmark init whole-guide --guide")]
pub(super) struct Args {
    /// A new or empty folder
    dir: PathBuf,
    /// Copy the whole guide instead of a small site
    #[arg(long)]
    guide: bool,
}

pub(super) fn run(args: Args, guide: Guide) -> Outcome {
    init::create(&args.dir, if args.guide { guide() } else { init::starter() })?;
    let dir = args.dir.display();
    terminal::say(format!(
        "Started a site in {dir}. In that folder, `pencilmark serve` previews it and `pencilmark build` builds it."
    ));
    Ok(())
}
