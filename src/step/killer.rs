//! Killer sudoku's own patterns, which reason about sums.

use serde::{Deserialize, Serialize};

use super::{Shape, Truth};
use crate::grid::{Cage, Candidate, CellSet, Digit, Geometry, House, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Killer {
    /// Candidates that no way of making a cage's sum uses.
    Combinations { cage: CellSet },
    /// Every way of making a cage's sum uses the digit.
    Locked { cage: CellSet, digit: Digit },
    /// Houses that share no cell have a known total, and so do their innies or their outies.
    RuleOf45 { houses: Vec<House>, cells: CellSet, outies: bool },
}

impl Killer {
    /// The cells whose total is known.
    pub(crate) fn cells(&self) -> CellSet {
        let (Self::Combinations { cage: cells }
        | Self::Locked { cage: cells, .. }
        | Self::RuleOf45 { cells, .. }) = self;
        *cells
    }
}

impl Shape for Killer {
    /// A sum is no set of candidates, so these steps have a proof of their own.
    fn truths(&self, _: &Position) -> Vec<Truth> {
        Vec::new()
    }

    fn size(&self) -> usize {
        match self {
            Self::RuleOf45 { houses, cells, .. } => 2 * cells.len() + houses.len(),
            Self::Combinations { cage } | Self::Locked { cage, .. } => cage.len(),
        }
    }

    fn candidates(&self, position: &Position) -> Vec<Candidate> {
        position.candidates_in(self.cells()).collect()
    }
}

/// The cages that lie wholly in a region; or, for outies, all that touch it.
pub(crate) fn counted_cages(
    geometry: &Geometry,
    region: CellSet,
    outies: bool,
) -> impl Iterator<Item = &Cage> + Clone {
    geometry.cages().iter().filter(move |cage| {
        if outies { cage.cells.intersects(region) } else { cage.cells.is_subset(region) }
    })
}

/// Visits each way to fill the empty ones of `cells` so that all of them make `total`.
pub(crate) fn each_filling(
    position: &Position,
    cells: CellSet,
    total: u32,
    visit: &mut dyn FnMut(&[Candidate]),
) {
    fn extend(
        position: &Position,
        rest: CellSet,
        total: u32,
        chosen: &mut Vec<Candidate>,
        visit: &mut dyn FnMut(&[Candidate]),
    ) {
        let Some(cell) = rest.first() else {
            if total == 0 {
                visit(chosen);
            }
            return;
        };
        for digit in position.marks(cell) {
            let left = total
                .checked_sub(digit.get().into())
                .filter(|&left| left <= 9 * (rest.len() as u32 - 1));
            if let Some(left) = left.filter(|_| {
                chosen.iter().all(|&other| !position.geometry().conflict(other, cell.with(digit)))
            }) {
                chosen.push(cell.with(digit));
                extend(position, rest.without(cell), left, chosen, visit);
                chosen.pop();
            }
        }
    }
    if let Some(total) = total.checked_sub(position.total(cells)) {
        extend(
            position,
            cells.iter().filter(|&cell| position.value(cell).is_none()).collect(),
            total,
            &mut Vec::new(),
            visit,
        );
    }
}
