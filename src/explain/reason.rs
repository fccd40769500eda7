//! One reason of a proof, which is also one frame of a walkthrough.

use crate::grid::{Candidate, Cell, CellSet, House};

/// A sentence or two, and what the picture shows while they are read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reason {
    pub(crate) text: String,
    /// The banner under which this reason holds: "Suppose r1c2 is not 7".
    pub(crate) supposition: Option<String>,
    /// The lemma that it helps to prove, as an index into the sketch's lemmas.
    pub(crate) lemma: Option<usize>,
    /// The cells and houses that it speaks of.
    pub(crate) cells: CellSet,
    pub(crate) houses: Vec<House>,
    /// What it shows to be true and false. Under one supposition, these add up frame by frame.
    pub(crate) on: Vec<Candidate>,
    pub(crate) off: Vec<Candidate>,
    /// The step's effects that it establishes, which are drawn from this frame on.
    pub(crate) concludes: Vec<Candidate>,
}

impl Reason {
    pub(crate) fn cells(&mut self, cells: impl IntoIterator<Item = Cell>) -> &mut Self {
        self.cells |= cells.into_iter().collect();
        self
    }

    pub(crate) fn houses(&mut self, houses: impl IntoIterator<Item = House>) -> &mut Self {
        self.houses.extend(houses);
        self
    }

    pub(crate) fn on(&mut self, candidates: impl IntoIterator<Item = Candidate>) -> &mut Self {
        self.on.extend(candidates);
        self
    }

    pub(crate) fn off(&mut self, candidates: impl IntoIterator<Item = Candidate>) -> &mut Self {
        self.off.extend(candidates);
        self
    }

    pub(crate) fn concludes(
        &mut self,
        candidates: impl IntoIterator<Item = Candidate>,
    ) -> &mut Self {
        self.concludes.extend(candidates);
        self
    }
}
