//! The random numbers behind every seed.

/// A seeded WyRand generator. A seed's puzzle is part of our interface, so the stream is defined
/// here, where no update of a dependency can change it. It does not depend on the width of
/// `usize`, so the browser agrees.
pub(crate) struct Random {
    state: u64,
}

impl Random {
    /// The stream for item number `index` of the series that `seed` names.
    pub(crate) fn new(seed: u64, index: u64) -> Self {
        // Mixing twice keeps neighbouring seeds from sharing puzzles.
        let mix = |state| Self { state }.next_u64();
        Self { state: mix(mix(seed) ^ index) }
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let (high, low) = wide_product(self.state, self.state ^ 0x8bb8_4b93_962e_acc9);
        high ^ low
    }

    /// A number below `bound`, which must not be zero.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        // Lemire's method: scale to the bound, and reject the few draws that would bias the result.
        let bound = bound as u64;
        loop {
            let (scaled, fraction) = wide_product(self.next_u64(), bound);
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return scaled as usize;
            }
        }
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

/// The high and low halves of a 128-bit product.
fn wide_product(a: u64, b: u64) -> (u64, u64) {
    let product = u128::from(a) * u128::from(b);
    ((product >> 64) as u64, product as u64)
}
