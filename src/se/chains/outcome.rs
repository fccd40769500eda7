//! What follows from one supposition, and the size of the branch to each node.

use std::ops::Range;

use super::node::{NODES, Node, NodeSet};
use crate::se::board::Board;
use crate::se::found::InnerChain;
use crate::se::layout::{Slot, Truth};

#[derive(Clone, Copy)]
pub(super) enum Reason {
    Supposed,
    /// It is off, as this candidate is on.
    Rival(Slot),
    /// It is on, as the last candidate of this truth. `trigger` was the last but one.
    Last {
        trigger: Slot,
        truth: Truth,
    },
    /// It is off, by the inner rule with this place in [`Outcome::supports`].
    Inner(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub(super) node: Node,
    pub(super) reason: Reason,
}

/// An instance of an inner rule, as it was used.
pub(super) struct Support {
    /// A range of [`Outcome::parents`].
    pub(super) parents: Range<usize>,
    pub(super) chain: Option<InnerChain>,
}

#[derive(Clone, Copy)]
struct Size {
    /// The branch has at least this many nodes.
    least: u16,
    is_exact: bool,
}

#[derive(Default)]
pub(super) struct Outcome {
    /// In the order of their discovery. After a contradiction, the last is the node that clashed.
    pub(super) facts: Vec<Fact>,
    /// The nodes of the facts, without one that clashed.
    pub(super) nodes: NodeSet,
    /// The candidate that is both on and off.
    pub(super) clash: Option<Slot>,
    pub(super) supports: Vec<Support>,
    pub(super) parents: Vec<Slot>,
    /// Each node's place in `facts`, and each fact's size. Few outcomes need them, so they wait
    /// for [`Outcome::prepare`].
    places: Vec<u16>,
    sizes: Vec<Size>,
}

impl Outcome {
    pub(super) fn clear(&mut self) {
        self.facts.clear();
        self.supports.clear();
        self.parents.clear();
        self.sizes.clear();
        (self.nodes, self.clash) = (NodeSet::default(), None);
    }

    /// Must come before any question about a node.
    pub(super) fn prepare(&mut self) {
        if !self.sizes.is_empty() {
            return;
        }
        self.places.resize(NODES, 0);
        for (place, fact) in self.facts.iter().enumerate() {
            self.places[fact.node.index()] = place as u16;
            let size_of = |parent: Node| self.sizes[usize::from(self.places[parent.index()])].least;
            let before = match fact.reason {
                Reason::Supposed => 0,
                Reason::Rival(on) => size_of(Node::on(on)),
                Reason::Last { trigger, .. } => size_of(Node::off(trigger)),
                Reason::Inner(_) => 1,
            };
            self.sizes.push(Size { least: before + 1, is_exact: false });
        }
    }

    #[inline]
    pub(super) fn place(&self, node: Node) -> usize {
        self.places[node.index()].into()
    }

    #[inline]
    pub(super) fn reason(&self, node: Node) -> Reason {
        self.facts[self.place(node)].reason
    }

    /// A lower bound on [`Outcome::size`], which costs nothing.
    #[inline]
    pub(super) fn least_size(&self, node: Node) -> u32 {
        self.sizes[self.place(node)].least.into()
    }

    /// How many nodes the branch to a node has. `branch` is room to work in.
    pub(super) fn size(&mut self, board: &Board, node: Node, branch: &mut Vec<Node>) -> u32 {
        let place = self.place(node);
        if !self.sizes[place].is_exact {
            let size = if let Reason::Rival(on) = self.facts[place].reason {
                self.size(board, Node::on(on), branch) as u16 + 1
            } else {
                self.trace(board, node, branch);
                branch.len() as u16
            };
            self.sizes[place] = Size { least: size, is_exact: true };
        }
        self.sizes[place].least.into()
    }

    /// Lists a node and its ancestors, breadth first. `board` is where the supposition was made.
    pub(super) fn trace(&self, board: &Board, end: Node, branch: &mut Vec<Node>) {
        let (mut listed, mut next) = (NodeSet::default(), 0);
        branch.clear();
        branch.push(end);
        while let Some(&node) = branch.get(next) {
            next += 1;
            let mut add = |parent: Node| {
                if listed.insert(parent) {
                    branch.push(parent);
                }
            };
            match self.reason(node) {
                Reason::Supposed => {}
                Reason::Rival(on) => add(Node::on(on)),
                Reason::Last { trigger, truth } => {
                    add(Node::off(trigger));
                    board
                        .members(truth)
                        .filter(|&slot| slot != node.slot())
                        .map(Node::off)
                        .for_each(add);
                }
                Reason::Inner(support) => {
                    let parents = self.supports[usize::from(support)].parents.clone();
                    self.parents[parents].iter().copied().map(Node::off).for_each(add);
                }
            }
        }
    }

    /// The inner chain that is a node's reason.
    pub(super) fn inner_chain(&self, node: Node) -> Option<InnerChain> {
        match self.reason(node) {
            Reason::Inner(support) => self.supports[usize::from(support)].chain,
            Reason::Supposed | Reason::Rival(_) | Reason::Last { .. } => None,
        }
    }
}
