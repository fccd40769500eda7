//! Breadth-first search along the links of a position that stays as it is.

use std::ops::ControlFlow;

use super::links::{Links, Lists, partners};
use super::node::Node;
use crate::se::board::Board;
use crate::se::layout::{SLOTS, Slot};

/// Which links a search may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    /// One digit.
    X = 1,
    /// Only cells turn a candidate on.
    Y = 2,
    Mixed = 4,
}

/// Two links from an on node: to an off node, and from that to an on node.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub(super) off: Slot,
    pub(super) on: Slot,
    /// The passes that may use it, as bits.
    passes: u8,
}

impl Hop {
    #[inline]
    pub(super) fn is_in(self, pass: Pass) -> bool {
        self.passes & pass as u8 != 0
    }
}

#[derive(Default)]
pub(super) struct Graph {
    pub(super) links: Links,
    /// The second halves of hops, by their off node.
    pub(super) partners: Lists<Hop>,
    pub(super) hops: Lists<Hop>,
}

impl Graph {
    pub(super) fn rebuild(&mut self, board: &Board) {
        self.links.rebuild(board);
        self.partners.fill(&self.links.slots, |off, list| {
            let mut last = Slot::NONE;
            for (on, _) in partners(board, off) {
                let pass = if on.cell() == off.cell() { Pass::Y } else { Pass::X };
                if std::mem::replace(&mut last, on) != on {
                    list.push(Hop { off, on, passes: pass as u8 | Pass::Mixed as u8 });
                }
            }
        });
        self.hops.fill(&self.links.slots, |from, list| {
            for &off in self.links.rivals.of(from) {
                let barred = if off.cell() == from.cell() { Pass::X as u8 } else { 0 };
                for hop in self.partners.of(off).iter().filter(|hop| hop.on != from) {
                    list.push(Hop { passes: hop.passes & !barred, ..*hop });
                }
            }
        });
    }
}

/// An on node that a search has reached.
#[derive(Clone, Copy, Default)]
pub(super) struct Reached {
    pub(super) on: Slot,
    /// The off node before it, if any, and the place in the tree of the on node before that.
    off: Slot,
    parent: u16,
    /// How many nodes its path has.
    pub(super) size: u16,
}

/// The first path to each on node from one supposition.
pub(super) struct Tree {
    reached: [Reached; SLOTS + 1],
    len: usize,
    is_reached: [bool; SLOTS],
}

impl Default for Tree {
    fn default() -> Self {
        Self { reached: [Reached::default(); SLOTS + 1], len: 0, is_reached: [false; SLOTS] }
    }
}

impl Tree {
    /// Visits the on nodes in the order of their discovery, until told to stop.
    #[inline]
    pub(super) fn grow<T>(
        &mut self,
        graph: &Graph,
        root: Node,
        pass: Pass,
        mut visit: impl FnMut(&Self, Reached) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        (self.len, self.is_reached) = (0, [false; SLOTS]);
        if root.is_on() {
            self.add(&[Hop { off: Slot::NONE, on: root.slot(), passes: pass as u8 }], pass, 0, 1);
        } else {
            self.add(graph.partners.of(root.slot()), pass, 0, 2);
        }
        let mut next = 0;
        while next < self.len {
            let from = self.reached[next];
            visit(self, from)?;
            self.add(graph.hops.of(from.on), pass, next as u16, from.size + 2);
            next += 1;
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn add(&mut self, hops: &[Hop], pass: Pass, parent: u16, size: u16) {
        let mut len = self.len;
        for hop in hops {
            // Writing every hop and keeping only the new ones is quicker than branching.
            let is_new = hop.is_in(pass) & !self.is_reached[hop.on.index()];
            self.reached[len] = Reached { on: hop.on, off: hop.off, parent, size };
            self.is_reached[hop.on.index()] |= is_new;
            len += usize::from(is_new);
        }
        self.len = len;
    }

    pub(super) fn reached(&self) -> impl Iterator<Item = Slot> {
        self.reached[..self.len].iter().map(|reached| reached.on)
    }

    /// The path to an on node, from there back to the supposition.
    #[inline]
    pub(super) fn path(&self, end: Reached) -> impl Iterator<Item = Node> {
        let back = |at: &Reached| (at.size > 2).then(|| self.reached[usize::from(at.parent)]);
        let hops = std::iter::successors(Some(end), back);
        hops.flat_map(|at| [Node::on(at.on), Node::off(at.off)]).take(end.size.into())
    }
}
