//! Every way to make a sum from different digits, as a table.

use std::sync::LazyLock;

use crate::grid::Digits;

pub(super) const ALL: Digits = Digits::up_to(9);

/// The digits that some way of making a sum uses, and those that every way does.
#[derive(Clone, Copy)]
pub(super) struct Ways {
    pub(super) some: Digits,
    pub(super) every: Digits,
}

impl Ways {
    /// With no way at all, `some` is empty and `every` is full.
    #[inline]
    pub(super) fn exist(self) -> bool {
        self.every.is_subset(self.some)
    }
}

/// By the digits to choose from, how many to choose, and their sum.
pub(super) type Table = [[[Ways; 46]; 10]];

pub(super) static TABLE: LazyLock<Box<Table>> = LazyLock::new(|| {
    let none = Ways { some: Digits::EMPTY, every: ALL };
    let mut table = vec![[[none; 46]; 10]; 512];
    for chosen in (0..512).map(Digits::from_bits) {
        let (count, sum) = (chosen.len(), chosen.sum() as usize);
        // Counts through the sets that include the chosen digits.
        let mut offered = chosen.bits();
        while let Some(rows) = table.get_mut(usize::from(offered)) {
            let Ways { some, every } = rows[count][sum];
            rows[count][sum] = Ways { some: some | chosen, every: every & chosen };
            offered = (offered + 1) | chosen.bits();
        }
    }
    table.into()
});

/// The value of the lowest of these digits, of which there must be one.
#[inline]
pub(super) fn lowest(digits: Digits) -> i32 {
    digits.bits().trailing_zeros() as i32 + 1
}

#[inline]
pub(super) fn highest(digits: Digits) -> i32 {
    16 - digits.bits().leading_zeros() as i32
}

/// The digits from `least` to `most`.
#[inline]
pub(super) fn between(least: i32, most: i32) -> Digits {
    Digits::up_to(most.clamp(0, 9) as usize) - Digits::up_to((least - 1).clamp(0, 9) as usize)
}
