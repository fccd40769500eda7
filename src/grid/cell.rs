//! Cells and candidates.

use serde::{Deserialize, Serialize};

use super::Digit;

/// A cell, numbered in reading order. Its row, column and name come from a `Geometry`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Cell(u16);

impl Cell {
    #[inline]
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The candidate for `digit` in this cell.
    #[inline]
    pub(crate) const fn with(self, digit: Digit) -> Candidate {
        Candidate { cell: self, digit }
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(Cell, Digit)", into = "(Cell, Digit)")]
pub(crate) struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

impl From<(Cell, Digit)> for Candidate {
    fn from((cell, digit): (Cell, Digit)) -> Self {
        Self { cell, digit }
    }
}

impl From<Candidate> for (Cell, Digit) {
    fn from(candidate: Candidate) -> Self {
        (candidate.cell, candidate.digit)
    }
}
