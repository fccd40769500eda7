//! Nodes, and sets of them.

use crate::se::layout::{SLOTS, Slot};

pub(super) const NODES: usize = 2 * SLOTS;

/// A candidate that is on (true) or off (false).
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Node(u16);

impl Node {
    #[inline]
    pub(super) const fn on(slot: Slot) -> Self {
        Self(2 * slot.index() as u16 + 1)
    }

    #[inline]
    pub(super) const fn off(slot: Slot) -> Self {
        Self(2 * slot.index() as u16)
    }

    #[inline]
    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub(super) fn is_on(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline]
    pub(super) fn slot(self) -> Slot {
        Slot::from_index(self.index() / 2)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct NodeSet([u64; NODES.div_ceil(64)]);

impl NodeSet {
    /// Says whether the node is new.
    #[inline]
    pub(super) fn insert(&mut self, node: Node) -> bool {
        let (word, bit) = (&mut self.0[node.index() / 64], 1 << (node.index() % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    /// Keeps only what the other set has too, and says whether anything is left.
    #[inline]
    pub(super) fn narrow(&mut self, other: &Self) -> bool {
        let mut any = 0;
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word &= other;
            any |= *word;
        }
        any != 0
    }

    #[inline]
    pub(super) fn each(&self, mut visit: impl FnMut(Node)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(Node(index as u16 * 64 + word.trailing_zeros() as u16));
                word &= word - 1;
            }
        }
    }
}

/// Adds a branch to a chain's fingerprint, which starts at zero.
pub(super) fn fingerprint(so_far: u64, branch: &[Node]) -> u64 {
    let mix = |hash: u64, value: usize| {
        (hash.rotate_left(29) ^ value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    branch.iter().fold(mix(so_far, NODES), |hash, node| mix(hash, node.index()))
}
