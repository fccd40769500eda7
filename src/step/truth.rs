//! Truths: sets of candidates of which at least one is true.

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, House, Position};

/// Names a truth. Its candidates are always rebuilt from the position.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Truth {
    /// An empty cell holds some digit.
    Cell(Cell),
    /// A house holds the digit somewhere.
    House(House, Digit),
    /// Some extra candidate of a forbidden pattern is true.
    Extras(Forbidden),
}

impl Truth {
    pub(crate) fn candidates(&self, position: &Position) -> Vec<Candidate> {
        match self {
            Self::Cell(cell) => position.candidates_in(CellSet::of(*cell)).collect(),
            Self::House(house, digit) => {
                position.places_in(*house, *digit).candidates(*digit).collect()
            }
            Self::Extras(forbidden) => forbidden.extras(position),
        }
    }
}

/// Cells that cannot all be filled from their core digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Forbidden {
    pub(crate) why: Why,
    /// Each cell with its core digits, which need not all be candidates still. A cell of an
    /// avoidable rectangle may be filled already.
    pub(crate) cores: Vec<(Cell, Digits)>,
}

/// What forbids a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Why {
    /// Any filling could be rearranged into a second solution.
    Deadly,
    /// There is no filling at all.
    Unfillable,
}

impl Forbidden {
    /// A pattern whose cells all have the same core.
    pub(crate) fn uniform(why: Why, cells: CellSet, digits: Digits) -> Self {
        Self { why, cores: cells.iter().map(|cell| (cell, digits)).collect() }
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.cores.iter().map(|&(cell, _)| cell).collect()
    }

    pub(crate) fn digits(&self) -> Digits {
        self.cores.iter().fold(Digits::EMPTY, |all, &(_, core)| all | core)
    }

    /// The candidates of the pattern's cells that are outside their cores.
    pub(crate) fn extras(&self, position: &Position) -> Vec<Candidate> {
        let of = |&(cell, core): &(Cell, Digits)| {
            (position.marks(cell) - core).iter().map(move |digit| cell.with(digit))
        };
        self.cores.iter().flat_map(of).collect()
    }
}
