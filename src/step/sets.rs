//! Patterns made of whole cells: wings, almost locked sets, Sue de Coq and aligned cells. Some
//! also use the places of a few digits in one house.

use serde::{Deserialize, Serialize};

use super::{Shape, Truth};
use crate::grid::{Cell, CellSet, Digit, Digits, House, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Sets {
    /// An XY-Wing or XYZ-Wing.
    Wing { pivot: Cell, pincers: [Cell; 2] },
    /// As many digits as cells, of which one at most could be used twice.
    Bent { cells: CellSet },
    /// Almost locked sets, each joined to the next by a restricted common digit.
    Chain { sets: Vec<CellSet>, links: Vec<Digit> },
    /// Two almost locked sets with two restricted common digits.
    DoublyLinked { sets: [CellSet; 2], links: [Digit; 2] },
    /// An almost locked set for each candidate of the stem, in the order of their digits.
    Blossom { stem: Cell, petals: Vec<CellSet> },
    /// Cells where two houses cross, and some more cells of each house.
    SueDeCoq { crossing: CellSet, sides: [(House, CellSet); 2] },
    /// Two cells, and almost locked sets that rule out some pairs of their candidates.
    AlignedPair { pair: [Cell; 2], sets: Vec<CellSet> },
    /// Three cells, and cells that see all three and that some ways of filling them would empty.
    AlignedTriplet { triplet: [Cell; 3], excluders: CellSet },
    /// Two cells with only `digits`, whose places in `block` all lie on the row of the first or the
    /// column of the second.
    CrossedPair { pair: [Cell; 2], digits: Digits, block: House },
    /// An XYZ-Wing, and a house in which every place for `z` sees a pincer.
    Ring { pivot: Cell, pincers: [Cell; 2], house: House, z: Digit },
    /// Two almost locked sets, and a house in which every place for `link` takes it from one of them.
    Bridged { sets: [CellSet; 2], house: House, link: Digit },
    /// An almost locked set of `digits` in the first house. In the second, those digits have only as
    /// many cells outside the crossing as the set has.
    AlmostLockedCandidates { set: CellSet, digits: Digits, houses: [House; 2] },
}

impl Sets {
    /// The pattern's lone cells, and its sets of cells.
    pub(crate) fn parts(&self) -> (Vec<Cell>, Vec<CellSet>) {
        match self {
            Self::Wing { pivot, pincers } | Self::Ring { pivot, pincers, .. } => {
                (vec![*pivot, pincers[0], pincers[1]], Vec::new())
            }
            Self::Bent { cells } => (Vec::new(), vec![*cells]),
            Self::Chain { sets, .. } => (Vec::new(), sets.clone()),
            Self::DoublyLinked { sets, .. } | Self::Bridged { sets, .. } => {
                (Vec::new(), sets.to_vec())
            }
            Self::Blossom { stem, petals } => (vec![*stem], petals.clone()),
            Self::SueDeCoq { crossing, sides } => {
                (Vec::new(), vec![*crossing, sides[0].1, sides[1].1])
            }
            Self::AlignedPair { pair, sets } => (pair.to_vec(), sets.clone()),
            Self::AlignedTriplet { triplet, excluders } => {
                (triplet.iter().copied().chain(*excluders).collect(), Vec::new())
            }
            Self::CrossedPair { pair, .. } => (pair.to_vec(), Vec::new()),
            Self::AlmostLockedCandidates { set, .. } => (Vec::new(), vec![*set]),
        }
    }

    /// The house that the pattern uses beside its cells, and the digits that it must hold.
    fn house(&self) -> Option<(House, Digits)> {
        match *self {
            Self::CrossedPair { block: house, digits, .. }
            | Self::AlmostLockedCandidates { houses: [_, house], digits, .. } => {
                Some((house, digits))
            }
            Self::Ring { house, z: digit, .. } | Self::Bridged { house, link: digit, .. } => {
                Some((house, Digits::of(digit)))
            }
            Self::Wing { .. }
            | Self::Bent { .. }
            | Self::Chain { .. }
            | Self::DoublyLinked { .. }
            | Self::Blossom { .. }
            | Self::SueDeCoq { .. }
            | Self::AlignedPair { .. }
            | Self::AlignedTriplet { .. } => None,
        }
    }
}

impl Shape for Sets {
    fn truths(&self, _: &Position) -> Vec<Truth> {
        let (mut cells, sets) = self.parts();
        cells.extend(sets.into_iter().flatten());
        cells.sort_unstable();
        cells.dedup();
        let mut truths: Vec<_> = cells.into_iter().map(Truth::Cell).collect();
        if let Some((house, digits)) = self.house() {
            truths.extend(digits.iter().map(|digit| Truth::House(house, digit)));
        }
        truths
    }

    /// A cell that serves in two sets counts twice, and a digit in a house counts as a cell.
    fn size(&self) -> usize {
        let (cells, sets) = self.parts();
        let in_house = self.house().map_or(0, |(_, digits)| digits.len());
        in_house + cells.len() + sets.iter().map(|set| set.len()).sum::<usize>()
    }
}
