//! Seeded puzzles: clues are taken at random from a random full grid while one solution remains.

mod classic;
mod symmetry;
mod variant;

use fastrand::Rng;

use crate::grid::{Position, Variant};
pub(crate) use classic::neighbour;
pub(crate) use symmetry::Symmetry;

/// Puzzle number `index` of the series that `seed` names. It is the same on every machine, and
/// any one of a series can be made without those before it.
pub(crate) fn puzzle(variant: Variant, seed: u64, index: u64) -> Position {
    let mut random = Random::new(seed, index);
    match variant {
        Variant::Classic => classic::puzzle(&mut random),
        _ => variant::puzzle(variant, &mut random),
    }
}

/// Random choices that do not depend on the width of `usize`, so that the browser agrees.
pub(crate) struct Random(Rng);

impl Random {
    pub(crate) fn new(seed: u64, index: u64) -> Self {
        // Mixing twice keeps neighbouring seeds from sharing puzzles.
        let series = Rng::with_seed(seed).u64(..);
        Self(Rng::with_seed(Rng::with_seed(series ^ index).u64(..)))
    }

    /// A number below `bound`, which must not be zero.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.u64(..bound as u64) as usize
    }

    /// One of these, if there are any.
    pub(crate) fn pick<I: IntoIterator<IntoIter: Clone>>(&mut self, items: I) -> Option<I::Item> {
        let mut items = items.into_iter();
        let count = items.clone().count();
        items.nth(self.below(count.max(1)))
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
