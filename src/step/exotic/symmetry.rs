//! A puzzle that is its own image, once it is turned or reflected and its digits are exchanged.

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Position};

/// A way to move a 9×9 grid onto itself. Doing it twice changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Motion {
    HalfTurn,
    /// A reflection in the diagonal from r1c1 to r9c9.
    FallingMirror,
    /// A reflection in the diagonal from r9c1 to r1c9.
    RisingMirror,
}

impl Motion {
    pub(crate) const ALL: [Self; 3] = [Self::HalfTurn, Self::FallingMirror, Self::RisingMirror];

    /// Where the cell goes.
    pub(crate) fn cell(self, cell: Cell) -> Cell {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        let (row, column) = match self {
            Self::HalfTurn => (8 - row, 8 - column),
            Self::FallingMirror => (column, row),
            Self::RisingMirror => (8 - column, 8 - row),
        };
        Cell::new(row * 9 + column)
    }

    /// The cells that stay where they are.
    pub(crate) fn fixed_cells(self) -> CellSet {
        (0..81).map(Cell::new).filter(|&cell| self.cell(cell) == cell).collect()
    }

    /// The pairing of digits under which it leaves a 9×9 grid's givens as they are, if any.
    pub(crate) fn partners(self, position: &Position) -> Option<[Digit; 9]> {
        let mut known = [None; 9];
        for cell in position.givens() {
            let image = Some(self.cell(cell)).filter(|&image| position.givens().contains(image))?;
            let (digit, partner) = (position.value(cell)?, position.value(image)?);
            if *known[digit.index()].get_or_insert(partner) != partner {
                return None;
            }
        }
        // A puzzle with one solution lacks one digit at most, which is left as its own partner.
        Some(std::array::from_fn(|index| known[index].unwrap_or(Digit::from_index(index))))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SelfImage {
    pub(crate) motion: Motion,
    /// What each of 1 to 9 becomes.
    pub(crate) partners: [Digit; 9],
    /// The cells that lose candidates. Either all of them stay where they are, or none does.
    pub(crate) cells: CellSet,
}

impl SelfImage {
    pub(crate) fn of(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        self.motion.cell(cell).with(self.partners[digit.index()])
    }

    /// The digits that are their own partners.
    pub(crate) fn fixed_digits(&self) -> Digits {
        Digits::up_to(9).iter().filter(|&digit| self.partners[digit.index()] == digit).collect()
    }
}
