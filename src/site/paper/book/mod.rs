//! A built site as one book. Its pages are read back from their HTML, so that the book shows
//! whatever a site's own templates do.

mod chapters;
mod clean;
mod context;
mod drawing;
mod epub;
mod plan;
mod print;
mod tree;
mod vocabulary;

use super::styles;
use crate::diagram::{self, Theme};
use crate::site::base::{Diagnostic, Files, Paper};
use crate::site::index::Index;

/// A site's own additions to the book's styles.
const CUSTOM_STYLES: &str = "css/custom-book.css";

#[derive(Clone, Copy)]
pub(crate) enum BookForm {
    Epub,
    /// One HTML file, set for this paper.
    Print(Paper),
}

#[derive(Default)]
pub(crate) struct Book {
    pub(crate) bytes: Vec<u8>,
    pub(crate) chapters: usize,
    /// What had to be left out.
    pub(crate) warnings: Vec<Diagnostic>,
}

pub(crate) fn bind(site: &Index<'_>, files: &Files, form: BookForm) -> Book {
    let mut warnings = Vec::new();
    let text = chapters::gather(site, files, &mut warnings);
    let chapters = text.chapters.iter().filter(|one| one.body.has_class("page")).count();
    let used: String = text.chapters.iter().map(|chapter| chapter.body.markup()).collect();
    // Many readers have no `var()`, so the diagrams' colours are written out.
    let ours = diagram::rules_for(&used, Theme::Light) + "\n" + include_str!("text.css");
    let own = styles::read(files, CUSTOM_STYLES);
    let bytes = match form {
        BookForm::Epub => epub::write(site, files, text, &(ours + &own)),
        BookForm::Print(paper) => print::write(site, files, text, paper, [&ours, &own]).into(),
    };
    Book { bytes, chapters, warnings }
}
