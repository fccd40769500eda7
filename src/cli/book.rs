//! `pencilmark book`.

use std::path::PathBuf;

use super::error::UsageError;
use super::sources::{Sources, nothing_written, report};
use super::{Failure, Outcome, out, terminal};
use crate::site::paper::BookForm;
use crate::site::{Builder, Options, Paper};

/// Write the whole site as one book, in the course's order
#[derive(clap::Args)]
#[command(after_help = "For a PDF, write the HTML file and print it from Chromium, Chrome or Edge.

Examples:
  pencilmark book --out guide.epub
  pencilmark book --root my-guide --paper letter --out guide.html")]
pub(super) struct Args {
    #[command(flatten)]
    sources: Sources,
    /// The file to write, ending in .epub, or .html to print
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// The paper that the HTML file is set for [default: a4]
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    paper: Option<Paper>,
}

pub(super) fn run(args: Args) -> Outcome {
    let print = BookForm::Print(args.paper.unwrap_or_default());
    let form = out::form(&args.out, &[("epub", BookForm::Epub), ("html", print)])?;
    if matches!(form, BookForm::Epub) && args.paper.is_some() {
        return Err(Failure::Usage(UsageError::PaperForEpub));
    }
    let options = Options {
        drafts: args.sources.drafts,
        online_only: true,
        skip_cards: true,
        ..Options::default()
    };
    let book = Builder::new(args.sources.root()?, options).book(form).map_err(nothing_written)?;
    report(&book.warnings);
    out::save(&args.out, &book.bytes)?;
    let chapters = terminal::counted(book.chapters, "chapter");
    terminal::say(format!("Wrote a book of {chapters} to {}", args.out.display()));
    Ok(())
}
