//! The law of leftovers: some lines hold the same digits as the same number of regions.

use serde::{Deserialize, Serialize};

use super::{Shape, Truth};
use crate::grid::{Candidate, CellSet, Digit, House, Position};

/// Two sides, one of lines and one of regions, in either order. A side's leftovers are its cells
/// that the other side lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Leftovers {
    /// The side whose leftovers are read.
    pub(crate) source: Vec<House>,
    /// The side whose leftovers must match them.
    pub(crate) target: Vec<House>,
    /// The source's leftovers, and the target's.
    pub(crate) cells: [CellSet; 2],
    pub(crate) rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rule {
    /// The source's leftovers have no place for some digits, so the target's can take no more.
    Barred,
    /// The source's leftovers have more of this digit filled in, so the target's need another.
    Owed(Digit),
}

impl Shape for Leftovers {
    /// A count is no set of candidates, so these steps have a proof of their own.
    fn truths(&self, _: &Position) -> Vec<Truth> {
        Vec::new()
    }

    fn size(&self) -> usize {
        2 * self.cells[0].len() + self.source.len()
    }

    fn candidates(&self, position: &Position) -> Vec<Candidate> {
        let [source, target] = self.cells;
        match self.rule {
            Rule::Barred => position.candidates_in(source | target).collect(),
            Rule::Owed(digit) => (position.places(digit) & target).candidates(digit).collect(),
        }
    }
}
