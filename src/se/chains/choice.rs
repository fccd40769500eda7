//! Rating chains, and choosing between them.

use super::node::{NODES, Node, NodeSet};
use crate::se::board::Board;
use crate::se::found::{InnerChain, Instance, Move, Tenths};
use crate::se::layout::{Slot, Truth};

/// What a chain of `size` nodes adds to its rule's rating: a tenth for each of 4, 6, 8, 12, 16,
/// 24 and so on that `size - 2` exceeds.
#[inline]
pub(super) fn length_bonus(size: u32) -> Tenths {
    if size <= 6 {
        return 0;
    }
    let (passed, doublings) = (size - 3, (size - 3).ilog2());
    (2 * doublings - 3 + (passed >> (doublings - 1) & 1)) as Tenths
}

/// The lowest is chosen. No two chains have the same, so they may be sought in any order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    /// See [`crate::se::found::shaded`].
    pub(super) shaded: u16,
    pub(super) size: u32,
    pub(super) rank: u8,
    /// When Sudoku Explainer would find it: from which candidate, and at which turn there.
    pub(super) found: (Slot, u32),
}

impl Merit {
    const WORST: Self = Self { shaded: u16::MAX, size: u32::MAX, rank: 0, found: (Slot::NONE, 0) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// The one chain that is the next step.
    Best,
    /// The best chain for each effect, for use inside another.
    Each,
}

/// The best chains so far, each with a `T` from which it can be built.
pub(super) struct Shortlist<T> {
    wanted: Wanted,
    kept: Vec<(Merit, Node, T)>,
    /// Where each conclusion is kept.
    places: [u16; NODES],
}

impl<T> Shortlist<T> {
    pub(super) fn new(wanted: Wanted) -> Self {
        Self { wanted, kept: Vec::new(), places: [u16::MAX; NODES] }
    }

    #[inline]
    fn key(&self, conclusion: Node) -> usize {
        match self.wanted {
            Wanted::Best => 0,
            Wanted::Each => conclusion.index(),
        }
    }

    /// What a chain to this conclusion has to beat.
    #[inline]
    pub(super) fn bound(&self, conclusion: Node) -> Merit {
        let place = usize::from(self.places[self.key(conclusion)]);
        self.kept.get(place).map_or(Merit::WORST, |kept| kept.0)
    }

    /// What any chain has to beat.
    #[inline]
    pub(super) fn overall_bound(&self) -> Merit {
        match self.wanted {
            Wanted::Best => self.bound(Node::default()),
            Wanted::Each => Merit::WORST,
        }
    }

    pub(super) fn offer(&mut self, merit: Merit, conclusion: Node, source: impl FnOnce() -> T) {
        if merit >= self.bound(conclusion) {
            return;
        }
        let (key, entry) = (self.key(conclusion), (merit, conclusion, source()));
        if let Some(kept) = self.kept.get_mut(usize::from(self.places[key])) {
            *kept = entry;
        } else {
            self.places[key] = self.kept.len() as u16;
            self.kept.push(entry);
        }
    }

    pub(super) fn finish(self) -> Vec<(Merit, Node, T)> {
        self.kept
    }
}

pub(super) struct Chain {
    pub(super) merit: Merit,
    /// Set if it ends in an on node. Its victims are then the cell's other candidates.
    placed: Option<Slot>,
    instance: Instance,
}

impl Chain {
    pub(super) fn removing(
        merit: Merit,
        victims: Vec<Slot>,
        bases: Vec<Truth>,
        fingerprint: u64,
    ) -> Self {
        let chain = Some(InnerChain { size: merit.size, fingerprint });
        Self { merit, placed: None, instance: Instance { victims, bases, cover: 0, chain } }
    }

    pub(super) fn concluding(
        board: &Board,
        merit: Merit,
        conclusion: Node,
        bases: Vec<Truth>,
        fingerprint: u64,
    ) -> Self {
        let slot = conclusion.slot();
        if !conclusion.is_on() {
            return Self::removing(merit, vec![slot], bases, fingerprint);
        }
        let others = board.members(Truth::of_cell(slot.cell())).filter(|&other| other != slot);
        Self { placed: Some(slot), ..Self::removing(merit, others.collect(), bases, fingerprint) }
    }
}

pub(super) fn best_move(chains: Vec<Chain>) -> Option<Move> {
    let chain = chains.into_iter().min_by_key(|chain| chain.merit)?;
    let rating = chain.merit.shaded.div_ceil(2);
    match chain.placed {
        Some(slot) => Some(Move::place(rating, slot)),
        None => Move::remove(rating, chain.instance.victims),
    }
}

/// The chains, best first, without any that removes nothing or the same as a better one.
pub(super) fn instances(mut chains: Vec<Chain>) -> Vec<Instance> {
    chains.sort_unstable_by_key(|chain| chain.merit);
    let mut instances: Vec<Instance> = Vec::with_capacity(chains.len());
    let mut firsts = NodeSet::default();
    for Chain { instance, .. } in chains {
        let Some(&first) = instance.victims.first() else { continue };
        if firsts.insert(Node::off(first))
            || instances.iter().all(|better| better.victims != instance.victims)
        {
            instances.push(instance);
        }
    }
    instances
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bonus_counts_the_thresholds_that_are_passed() {
        let thresholds = (0..12).flat_map(|doublings| [4 << doublings, 6 << doublings]);
        for size in 2..5000 {
            let passed = thresholds.clone().filter(|&threshold| size - 2 > threshold).count();
            assert_eq!(usize::from(length_bonus(size)), passed, "{size}");
        }
    }
}
