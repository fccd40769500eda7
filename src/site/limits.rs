//! Bounds on a site, far above real use. Past one, the build refuses at once.

/// A page, a template, or a file of settings or terms.
pub(super) const TEXT_BYTES: usize = 1 << 20;
/// Any other file.
pub(super) const FILE_BYTES: usize = 64 << 20;
/// Under each of `content/`, `templates/` and `static/`.
pub(super) const FILES: usize = 50_000;
pub(super) const PAGES: usize = 10_000;
pub(super) const FOLDER_DEPTH: usize = 16;
/// Lists, quotes and emphasis inside one another.
pub(super) const NESTING: usize = 64;
/// `sudoku` blocks in one page.
pub(super) const FIGURES: usize = 200;
/// Mistakes reported for one text; reading stops there.
pub(super) const FAULTS: usize = 200;
/// Code longer than this is shown without highlighting.
pub(super) const HIGHLIGHT_BYTES: usize = 20_000;
