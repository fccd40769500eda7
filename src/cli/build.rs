//! `pencilmark build`.

use std::path::PathBuf;
use std::time::Instant;

use super::sources::{Sources, note_left_out, nothing_written, summary};
use super::{Outcome, terminal};
use crate::site::{Builder, Caching, Options, output};

/// Build the site
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilmark build
  pencilmark build --root my-guide --out /tmp/site --base-url https://example.org/sudoku/")]
pub(super) struct Args {
    #[command(flatten)]
    sources: Sources,
    /// Where to write the site: a new or empty folder, or an earlier build [default: public in the root]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Where the site will be published, instead of base_url in site.toml
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    /// Neither read nor save the build cache
    #[arg(long)]
    no_cache: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let start = Instant::now();
    let root = args.sources.root()?;
    let out = args.out.unwrap_or_else(|| root.join("public"));
    output::check_place(root, &out)?;
    let options = Options {
        base_url: args.base_url,
        drafts: args.sources.drafts,
        caching: if args.no_cache { Caching::Off } else { Caching::Disk },
        ..Options::default()
    };
    let built = Builder::new(root, options).build().map_err(nothing_written)?;
    let written = output::write(&built.files, root, &out)?;
    terminal::say(format!(
        "Built {} into {} in {} ms ({written} of {} written)",
        summary(&built),
        out.strip_prefix(".").unwrap_or(&out).display(),
        start.elapsed().as_millis(),
        terminal::counted(built.files.len(), "file"),
    ));
    note_left_out(&built);
    if !built.warnings.is_empty() {
        terminal::note(format!(
            "{}; `pencilmark check` lists them",
            terminal::counted(built.warnings.len(), "warning")
        ));
    }
    Ok(())
}
