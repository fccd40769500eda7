//! Seeded puzzles: clues are taken at random from a random full grid while one solution remains.

mod classic;
mod symmetry;

use fastrand::Rng;

use crate::grid::{Position, Variant};
pub(crate) use classic::neighbour;
pub(crate) use symmetry::Symmetry;

/// Puzzle number `index` of the series that `seed` names. It is the same on every machine, and
/// any one of a series can be made without those before it.
pub(crate) fn puzzle(_variant: Variant, seed: u64, index: u64) -> Position {
    classic::puzzle(&mut Dice::new(seed, index))
}

/// Random choices that do not depend on the width of `usize`, so that the browser agrees.
pub(crate) struct Dice(Rng);

impl Dice {
    pub(crate) fn new(seed: u64, index: u64) -> Self {
        // Mixing twice keeps neighbouring seeds from sharing puzzles.
        let series = Rng::with_seed(seed).u64(..);
        Self(Rng::with_seed(Rng::with_seed(series ^ index).u64(..)))
    }

    /// A number below `bound`, which must not be zero.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.u64(..bound as u64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
