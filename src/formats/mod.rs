//! Reading and writing positions as text.
//!
//! Each kind of text is known by its shape, never by a file's name:
//!
//! ```text
//! bytes -decode-> lines -clean, line-> rows, pieces and whole lines -scanner-> drafts -> positions
//! ```

mod clean;
mod decode;
mod draft;
mod entry;
mod json;
mod library;
mod line;
mod row;
mod rows;
mod scanner;
mod stream;
#[cfg(test)]
mod tests;
mod variant;
mod write;

use std::fmt;

use crate::grid::{Position, Variant};
pub(crate) use decode::{Lines, decode};
pub(crate) use stream::Positions;
pub(crate) use write::{Form, PositionJson, exact, ruled};

/// A position as it was read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) position: Position,
    /// Whether the text said what the candidates are, rather than giving bare digits.
    pub(crate) has_marks: bool,
}

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadError {
    /// The line of the text, from 1, where that is known.
    pub(crate) line: Option<usize>,
    /// The cause, and what to do.
    pub(crate) message: String,
}

impl ReadError {
    fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Reads a text that holds exactly one position.
pub(crate) fn read(text: &str, variant: Variant) -> Result<Reading, ReadError> {
    Positions::of_lines(decode::lines_of(text), variant).only()
}
