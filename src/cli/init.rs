//! `pencilmark init`.

use std::path::PathBuf;

use super::language::Language;
use super::{Guide, Outcome, terminal};
use crate::site::output::init;

/// Start a site that builds as it is
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilmark init my-guide
  pencilmark init meine-seite --language de
  pencilmark init whole-guide --guide")]
pub(super) struct Args {
    /// A new or empty folder
    dir: PathBuf,
    /// Copy the whole guide instead of a small site
    #[arg(long)]
    guide: bool,
    #[command(flatten)]
    language: Language,
}

pub(super) fn run(args: Args, guide: Guide) -> Outcome {
    let language = args.language.stated();
    let sources = if args.guide { guide() } else { init::starter(language.unwrap_or("en")) };
    init::create(&args.dir, sources, language)?;
    let dir = args.dir.display();
    terminal::say(format!(
        "Started a site in {dir}. In that folder, `pencilmark serve` previews it and `pencilmark build` builds it."
    ));
    Ok(())
}
