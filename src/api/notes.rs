//! What the reader has lit and coloured on the board.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Error;
use super::names::candidate;
use crate::diagram::Marking;
use crate::explain::sketch::Role;
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Geometry};

/// The four colours of the guide's colouring diagrams, by their shapes.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Colour {
    Disc,
    Ring,
    Hexagon,
    HollowHexagon,
}

impl Colour {
    fn role(self) -> Role {
        match self {
            Self::Disc => Role::Filled,
            Self::Ring => Role::Hollow,
            Self::Hexagon => Role::SecondFilled,
            Self::HollowHexagon => Role::SecondHollow,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Notes {
    /// By cell: `r1c2`.
    cells: BTreeMap<String, Colour>,
    /// By candidate: `r1c2=3`.
    candidates: BTreeMap<String, Colour>,
    /// The digit whose candidates are lit.
    digit: Option<char>,
    /// Light the cells with two candidates.
    pairs: bool,
}

impl Notes {
    /// `marks` gives a cell's candidates. A colour on a candidate that has gone is left out.
    pub(super) fn marking(
        &self,
        geometry: &Geometry,
        marks: impl Fn(Cell) -> Digits,
    ) -> Result<Marking, Error> {
        let has = |candidate: Candidate| marks(candidate.cell).contains(candidate.digit);
        let mut marking = Marking::default();
        for (name, colour) in &self.cells {
            let cells = geometry.parse_cells(name).map_err(|e| Error::Malformed(e.to_string()))?;
            marking.cells.extend(cells.iter().map(|cell| (cell, colour.role())));
        }
        for (name, colour) in &self.candidates {
            let coloured = Some(candidate(name, geometry)?).filter(|&coloured| has(coloured));
            marking.candidates.extend(coloured.map(|coloured| (coloured, colour.role())));
        }
        let digit = |symbol| Digit::from_char(symbol).ok_or(Error::PlayDoesNotFit);
        marking.digit = self.digit.map(digit).transpose()?;
        let is_lit = |&cell: &Cell| {
            marking.digit.is_none_or(|digit| has(cell.with(digit)))
                && (!self.pairs || marks(cell).len() == 2)
        };
        let lit: CellSet = geometry.cells().filter(is_lit).collect();
        if self.pairs || marking.digit.is_some() {
            let shown =
                |cell| marking.digit.filter(|_| !self.pairs).map_or(marks(cell), Digits::of);
            marking.lit = lit.iter().map(|cell| (cell, shown(cell))).collect();
        }
        Ok(marking)
    }
}
