//! What the commands that work on a site share.

use std::path::{Path, PathBuf};

use super::error::FileError;
use super::terminal::{self, counted};
use crate::site::{Built, Diagnostic};

#[derive(clap::Args)]
pub(super) struct Sources {
    /// The site's folder, which holds site.toml
    #[arg(long, value_name = "DIR", default_value = ".")]
    root: PathBuf,
    /// Include the pages marked `draft = true`
    #[arg(long)]
    pub(super) drafts: bool,
}

impl Sources {
    pub(super) fn root(&self) -> Result<&Path, FileError> {
        site_in(&self.root)
    }
}

/// The folder, if it holds a site.
pub(super) fn site_in(root: &Path) -> Result<&Path, FileError> {
    if root.join("site.toml").exists() {
        return Ok(root);
    }
    let place =
        if root == Path::new(".") { "this folder".into() } else { root.display().to_string() };
    Err(FileError::NoSite(place))
}

/// Reports why a command stopped, and gives its last words.
pub(super) fn nothing_written(diagnostics: Vec<Diagnostic>) -> String {
    report(&diagnostics);
    format!("{}; nothing was written", tally(&diagnostics))
}

/// Errors come last, where they are seen however many warnings there are.
pub(super) fn report(diagnostics: &[Diagnostic]) {
    let (errors, warnings): (Vec<_>, Vec<_>) = diagnostics.iter().partition(|one| one.is_error());
    for diagnostic in warnings.into_iter().chain(errors) {
        terminal::say(diagnostic.full() + "\n");
    }
}

/// "2 errors and 1 warning".
pub(super) fn tally(diagnostics: &[Diagnostic]) -> String {
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    match diagnostics.len() - errors {
        0 => counted(errors, "error"),
        warnings if errors == 0 => counted(warnings, "warning"),
        warnings => format!("{} and {}", counted(errors, "error"), counted(warnings, "warning")),
    }
}

/// Says what the settings leave out, so that no page goes unnoticed.
pub(super) fn note_left_out(built: &Built) {
    if built.left_out == 0 {
        return;
    }
    let mut note = format!("site.toml leaves out {}", counted(built.left_out, "page"));
    if !built.left_out_for_an_example.is_empty() {
        let files = built.left_out_for_an_example.join(", ");
        note += &format!(", including these for an example that assumes one solution: {files}");
    }
    terminal::note(note);
}

pub(super) fn summary(built: &Built) -> String {
    format!("{} with {}", counted(built.pages, "page"), counted(built.examples, "proved example"))
}
