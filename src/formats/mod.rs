//! Reading and writing positions as text.
//!
//! Each kind of text is known by its shape, never by a file's name. A 9×9 grid is read in stages:
//!
//! 1. `decode` and `lines` turn bytes into lines, and `clean` undoes what editors did to each.
//! 2. `line` tells what a line is, and splits it into one `token` a cell.
//! 3. `scanner` gathers the lines of each position into a `draft`.
//! 4. The draft is checked against the rules of the grid, and becomes a position.
//!
//! The other grids have forms of their own, in `variant`, and other programs' are in `links`.

mod clean;
#[cfg(feature = "cli")]
mod decode;
mod draft;
mod error;
mod hodoku;
mod json;
mod label;
mod line;
mod lines;
mod links;
mod neighbours;
mod row;
mod rows;
mod scanner;
mod stream;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod token;
mod variant;
mod write;

use crate::grid::{Position, Variant};
#[cfg(feature = "cli")]
pub(crate) use decode::{decode, decode_lines};
pub(crate) use error::ReadError;
pub(crate) use label::labelled_variant;
pub(crate) use lines::Lines;
pub(crate) use links::{Outlink, outlinks};
pub(crate) use stream::{Positions, names_its_variant};
pub(crate) use write::{Form, PositionJson, exact, labelled, ruled};

/// A position as it was read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) position: Position,
    /// Whether the text said what the candidates are, rather than giving bare digits.
    pub(crate) has_marks: bool,
}

/// Reads a text that holds exactly one position. With no variant stated, a link is read as the
/// one that it names, and anything else as classic.
pub(crate) fn read(text: &str, stated: impl Into<Option<Variant>>) -> Result<Reading, ReadError> {
    Positions::new(Lines::of_text(text), stated).only()
}
