//! Bounds on a site, far above real use. Past one, the build refuses at once.

use super::diagnostic::Diagnostic;

/// A page, a template, or a file of settings or terms.
pub(crate) const TEXT_BYTES: usize = 1 << 20;
/// Any other file.
pub(crate) const FILE_BYTES: usize = 64 << 20;
/// Under each of `content/`, `templates/` and `static/`.
pub(crate) const FILES: usize = 50_000;
pub(crate) const PAGES: usize = 10_000;
pub(crate) const FOLDER_DEPTH: usize = 16;
/// Lists, quotes and emphasis inside one another.
pub(crate) const NESTING: usize = 64;
/// Boards in one page.
pub(crate) const FIGURES: usize = 200;
/// Steps in one page that are told without a board.
pub(crate) const TOLD_STEPS: usize = 1000;
/// In one block's `links`.
pub(crate) const LINKS: usize = 100;
/// Mistakes reported for one text; reading stops there.
pub(crate) const FAULTS: usize = 200;
/// Code longer than this is shown without highlighting.
pub(crate) const HIGHLIGHT_BYTES: usize = 20_000;

pub(crate) fn too_large(file: &str, limit: usize) -> Diagnostic {
    let message = format!("this file is over the limit of {} MB", limit >> 20);
    Diagnostic::error(file, message).help("split it, or move it out of the site")
}

/// One formula between dollar signs.
pub(crate) const FORMULA_BYTES: usize = 1000;
