//! What every stage uses. Nothing here knows about pages or sudoku.

pub(super) mod cache;
mod diagnostic;
pub(super) mod english;
pub(super) mod html;
pub(super) mod limits;
mod options;
mod sheet;
mod source;
pub(super) mod suggest;
pub(super) mod url;

pub(crate) use cache::{CACHE_DIR, Cache, Cached, Caching, Key};
pub(crate) use diagnostic::{Diagnostic, Fault};
pub(crate) use options::Options;
pub(crate) use sheet::{Paper, PerSheet, Sheet};
pub(crate) use source::{Files, Source, takes_place_of};
