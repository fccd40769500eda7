//! Singles, intersections and subsets.

use serde::{Deserialize, Serialize};

use super::{Shape, Truth};
use crate::grid::{Cell, CellSet, Digit, Digits, House, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Basic {
    /// A cell with one candidate.
    NakedSingle { cell: Cell },
    /// A digit with one place in a house. A full house is one too.
    HiddenSingle { house: House, digit: Digit },
    /// The digit's places in `base` all lie in `cover`.
    Intersection { base: House, cover: House, digit: Digit },
    /// Cells of a house with as many digits among them as there are cells.
    NakedSubset { house: House, cells: CellSet },
    /// Digits with as many places in a house as there are digits.
    HiddenSubset { house: House, digits: Digits },
}

impl Shape for Basic {
    fn truths(&self, _: &Position) -> Vec<Truth> {
        match *self {
            Self::NakedSingle { cell } => vec![Truth::Cell(cell)],
            Self::HiddenSingle { house, digit } | Self::Intersection { base: house, digit, .. } => {
                vec![Truth::House(house, digit)]
            }
            Self::NakedSubset { cells, .. } => cells.iter().map(Truth::Cell).collect(),
            Self::HiddenSubset { house, digits } => {
                digits.iter().map(|digit| Truth::House(house, digit)).collect()
            }
        }
    }

    fn size(&self) -> usize {
        match self {
            Self::NakedSubset { cells, .. } => cells.len(),
            Self::HiddenSubset { digits, .. } => digits.len(),
            Self::NakedSingle { .. } | Self::HiddenSingle { .. } | Self::Intersection { .. } => 1,
        }
    }
}
