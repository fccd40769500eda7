//! Patterns made of whole cells: wings, almost locked sets, Sue de Coq and aligned pairs.

use serde::{Deserialize, Serialize};

use super::{Shape, Truth};
use crate::grid::{Cell, CellSet, Digit, House, Position};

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
}

impl Sets {
    /// The pattern's lone cells, and its sets of cells.
    pub(crate) fn parts(&self) -> (Vec<Cell>, Vec<CellSet>) {
        match self {
            Self::Wing { pivot, pincers } => (vec![*pivot, pincers[0], pincers[1]], Vec::new()),
            Self::Bent { cells } => (Vec::new(), vec![*cells]),
            Self::Chain { sets, .. } => (Vec::new(), sets.clone()),
            Self::DoublyLinked { sets, .. } => (Vec::new(), sets.to_vec()),
            Self::Blossom { stem, petals } => (vec![*stem], petals.clone()),
            Self::SueDeCoq { crossing, sides } => {
                (Vec::new(), vec![*crossing, sides[0].1, sides[1].1])
            }
            Self::AlignedPair { pair, sets } => (pair.to_vec(), sets.clone()),
        }
    }
}

impl Shape for Sets {
    fn truths(&self, _: &Position) -> Vec<Truth> {
        let (mut cells, sets) = self.parts();
        cells.extend(sets.into_iter().flatten());
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter().map(Truth::Cell).collect()
    }

    /// A cell that serves in two sets counts twice.
    fn size(&self) -> usize {
        let (cells, sets) = self.parts();
        cells.len() + sets.iter().map(|set| set.len()).sum::<usize>()
    }
}
