//! The generator: a site's sources in, its files out.
//!
//! The modules are listed in the order of a build, and each imports only from those above it.

// What every stage uses: diagnostics, the cache, URLs and HTML.
mod base;

// Reads the settings, messages, templates, pages, glossary, survey, drills and course.
mod load;

// Says what exists and where: URLs, the learning order and what a name stands for.
mod index;

// Turns markdown into HTML, proving its figures and checking its prose against them.
mod markup;

// Fills the templates, and makes the cards, the sitemap, the feed and the search index.
mod render;

// Checks the site as a whole: links, anchors, reused paragraphs, unused terms and the course.
mod audit;

// Sets worksheets, and a built site as a book.
pub(crate) mod paper;

// Runs the stages above, in memory.
mod builder;

// Writes a built site, or a new one, to a folder.
pub(crate) mod output;

// Previews a site, building it again on every change.
pub(crate) mod serve;

pub(crate) use base::{Caching, Diagnostic, Options, Paper, PerSheet, Sheet};
pub(crate) use builder::{Builder, Built, main_techniques};
pub(crate) use load::provide_guide;
#[cfg(any(fuzzing, test))]
pub(crate) use markup::parse_block;
