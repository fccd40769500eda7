//! What the rules find.

use super::layout::{Slot, Truth};

/// A rating in tenths: 72 is 7.2.
pub(super) type Tenths = u16;

pub(super) enum Effect {
    Place(Slot),
    Remove(Vec<Slot>),
}

/// One step of the rater's path.
pub(super) struct Move {
    pub(super) rating: Tenths,
    pub(super) effect: Effect,
}

impl Move {
    pub(super) fn place(rating: Tenths, slot: Slot) -> Self {
        Self { rating, effect: Effect::Place(slot) }
    }

    /// A pattern that removes nothing is no step.
    pub(super) fn remove(rating: Tenths, victims: Vec<Slot>) -> Option<Self> {
        (!victims.is_empty()).then_some(Self { rating, effect: Effect::Remove(victims) })
    }
}

/// Twice a rating, or one less. Sudoku Explainer adds ratings up as binary fractions, so some
/// sums sort a shade below others that print the same.
pub(super) fn shaded(rating: Tenths, is_a_shade_less: bool) -> u16 {
    2 * rating - u16::from(is_a_shade_less)
}

/// A pattern or a chain, with what it rests on, so that it can serve inside a larger chain.
pub(super) struct Instance {
    /// In order.
    pub(super) victims: Vec<Slot>,
    /// It holds because these truths have lost their other candidates.
    pub(super) bases: Vec<Truth>,
    /// The places in each base where a lost candidate makes no difference.
    pub(super) cover: u16,
    pub(super) chain: Option<InnerChain>,
}

/// What a chain adds to the size of one that uses it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct InnerChain {
    pub(super) size: u32,
    /// A hash of its nodes, in order. A chain counts once, however many branches use it.
    pub(super) fingerprint: u64,
}
