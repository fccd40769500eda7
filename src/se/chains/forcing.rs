//! Steps drawn from the outcomes of suppositions: contradictions, and what several have in common.

use super::choice::{Chain, Merit, Shortlist, Wanted, length_bonus};
use super::links::{Links, partners};
use super::node::{NODES, Node, fingerprint};
use super::outcome::{Outcome, Reason};
use super::propagate::{Facts, InnerRules, NO_FACTS, Propagation};
use crate::se::board::Board;
use crate::se::found::{InnerChain, Tenths, shaded};
use crate::se::layout::{Slot, Truth};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Contradictions only, on a board of one digit.
    Nishio,
    /// Cell and house steps, with a position that stays as it is.
    Multiple,
    /// Every kind of step. The level is 0 if there are no inner rules.
    Dynamic(u8),
}

impl Style {
    fn base_rating(self) -> Tenths {
        match self {
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(level) => 85 + 5 * Tenths::from(level),
        }
    }
}

/// What a step supposes.
#[derive(Clone, Copy)]
enum Source {
    Contradiction(Node),
    /// Both states of a candidate.
    Double(Slot),
    /// Each candidate of a cell, or each place of a digit in a house.
    Cases(Truth),
}

/// A supposition, and the node that is drawn from it.
type Branch = (Node, Node);

/// The searcher's memory, which is kept from one search to the next.
pub(super) struct Forcing {
    links: Links,
    facts: Facts,
    outcomes: Vec<Outcome>,
    /// Where each supposition's outcome is.
    places: [u16; NODES],
    branches: Vec<Branch>,
    nodes: Vec<Node>,
    inner_chains: Vec<InnerChain>,
}

impl Default for Forcing {
    fn default() -> Self {
        Self {
            links: Links::default(),
            facts: NO_FACTS,
            outcomes: Vec::new(),
            places: [0; NODES],
            branches: Vec::new(),
            nodes: Vec::new(),
            inner_chains: Vec::new(),
        }
    }
}

struct Search<'a> {
    board: &'a Board,
    style: Style,
    list: Shortlist<Source>,
}

impl Search<'_> {
    fn merit(&self, size: u32, rank: u8, found: (Slot, u32)) -> Merit {
        let rating = self.style.base_rating() + length_bonus(size);
        Merit { shaded: shaded(rating, false), size, rank, found }
    }

    fn marks(&self, slot: Slot) -> usize {
        self.board.marks(slot.cell()).len()
    }
}

impl Forcing {
    pub(super) fn find(
        &mut self,
        board: &Board,
        style: Style,
        wanted: Wanted,
        inner_rules: &mut InnerRules,
    ) -> Vec<Chain> {
        let mut search = Search { board, style, list: Shortlist::new(wanted) };
        self.links.rebuild(board);
        let slots = self.links.slots.clone();
        let mut count = 0;
        for root in slots.iter().flat_map(|&slot| [Node::on(slot), Node::off(slot)]) {
            if is_followed(&search, root) {
                self.suppose(&search, root, count, inner_rules);
                self.offer_contradiction(&mut search, root);
                count += 1;
            }
        }
        if style != Style::Nishio {
            slots.iter().for_each(|&start| self.offer_common_nodes(&mut search, start));
        }
        let kept = search.list.finish().into_iter();
        kept.map(|(merit, conclusion, source)| self.chain(board, merit, conclusion, source))
            .collect()
    }

    fn suppose(&mut self, search: &Search, root: Node, place: usize, inner_rules: &mut InnerRules) {
        if place == self.outcomes.len() {
            self.outcomes.push(Outcome::default());
        }
        self.places[root.index()] = place as u16;
        let (is_dynamic, outcome) = (search.style != Style::Multiple, &mut self.outcomes[place]);
        Propagation::new(search.board, &self.links, is_dynamic, &mut self.facts, outcome)
            .suppose(root, inner_rules);
    }

    #[inline]
    fn place(&self, root: Node) -> usize {
        self.places[root.index()].into()
    }

    fn offer_contradiction(&mut self, search: &mut Search, root: Node) {
        let place = self.place(root);
        if search.style == Style::Multiple || self.outcomes[place].clash.is_none() {
            return;
        }
        self.outcomes[place].prepare();
        let found = (root.slot(), u32::from(!root.is_on()));
        self.offer(search, Source::Contradiction(root), root.opposite(), 7, found);
    }

    /// The steps that are tried from one candidate: its double, and each truth that it is first in.
    fn offer_common_nodes(&mut self, search: &mut Search, start: Slot) {
        let marks = search.marks(start);
        // This is why the multiple rule misses a house whose first place is a bivalue cell.
        if marks < if search.style == Style::Multiple { 3 } else { 2 } {
            return;
        }
        if marks >= 3 && is_followed(search, Node::off(start)) {
            let roots = [Node::on(start), Node::off(start)].into_iter();
            self.offer_group(search, Source::Double(start), roots, 1, (start, 0));
        }
        for (turn, &(truth, bit)) in (0..).zip(start.truths()) {
            let mask = search.board.mask(truth);
            if mask & (bit - 1) == 0 && mask != bit {
                let (roots, rank) =
                    (truth.members(mask).map(Node::on), if turn == 0 { 5 } else { 6 });
                self.offer_group(search, Source::Cases(truth), roots, rank, (start, turn));
            }
        }
    }

    /// Offers each node that follows from all of these suppositions.
    fn offer_group(
        &mut self,
        search: &mut Search,
        source: Source,
        roots: impl Iterator<Item = Node> + Clone,
        rank: u8,
        (start, turn): (Slot, u32),
    ) {
        let first = self.place(Node::on(start));
        let mut common = self.outcomes[first].nodes;
        if !roots.clone().skip(1).all(|root| common.narrow(&self.outcomes[self.place(root)].nodes))
        {
            return;
        }
        let (mut places, mut count) = ([0; 9], 0);
        for root in roots {
            places[count] = self.place(root);
            self.outcomes[places[count]].prepare();
            count += 1;
        }
        common.each(|node| {
            let least = places[..count].iter().map(|&at| self.outcomes[at].least_size(node));
            if least.sum::<u32>() <= search.list.bound(node).size {
                // On nodes come before off nodes, each in the order of the first branch.
                let derived = self.outcomes[first].place(node) as u32;
                let turn = turn << 16 | u32::from(!node.is_on()) << 15 | derived;
                self.offer(search, source, node, rank, (start, turn));
            }
        });
    }

    fn offer(
        &mut self,
        search: &mut Search,
        source: Source,
        conclusion: Node,
        rank: u8,
        found: (Slot, u32),
    ) {
        let (board, bound) = (search.board, search.list.bound(conclusion).size);
        self.list_branches(board, source, conclusion);
        let outcome_of = |root: Node| usize::from(self.places[root.index()]);
        let least = |&(root, end): &Branch| self.outcomes[outcome_of(root)].least_size(end);
        let mut size: u32 = self.branches.iter().map(least).sum();
        for &(root, end) in &self.branches {
            if size > bound {
                return;
            }
            let outcome = &mut self.outcomes[outcome_of(root)];
            size -= outcome.least_size(end);
            size += outcome.size(board, end, &mut self.nodes);
        }
        if size <= bound && matches!(search.style, Style::Dynamic(2..)) {
            size += self.size_of_inner_chains(board);
        }
        search.list.offer(search.merit(size, rank, found), conclusion, || source);
    }

    fn list_branches(&mut self, board: &Board, source: Source, conclusion: Node) {
        self.branches.clear();
        match source {
            Source::Contradiction(root) => {
                if let Some(clash) = self.outcomes[self.place(root)].clash {
                    self.branches.extend([(root, Node::on(clash)), (root, Node::off(clash))]);
                }
            }
            Source::Double(slot) => {
                self.branches.extend([(Node::on(slot), conclusion), (Node::off(slot), conclusion)]);
            }
            Source::Cases(truth) => {
                self.branches.extend(board.members(truth).map(|slot| (Node::on(slot), conclusion)));
            }
        }
    }

    /// The sizes of the distinct inner chains in the listed branches, added up.
    fn size_of_inner_chains(&mut self, board: &Board) -> u32 {
        self.inner_chains.clear();
        for &(root, end) in &self.branches {
            let outcome = &self.outcomes[self.place(root)];
            outcome.trace(board, end, &mut self.nodes);
            for chain in self.nodes.iter().filter_map(|&node| outcome.inner_chain(node)) {
                if !self.inner_chains.contains(&chain) {
                    self.inner_chains.push(chain);
                }
            }
        }
        self.inner_chains.iter().map(|chain| chain.size).sum()
    }

    fn chain(&mut self, board: &Board, merit: Merit, conclusion: Node, source: Source) -> Chain {
        self.list_branches(board, source, conclusion);
        let (mut bases, mut print) = (Vec::with_capacity(16), 0);
        for &(root, end) in &self.branches {
            let outcome = &self.outcomes[self.place(root)];
            outcome.trace(board, end, &mut self.nodes);
            print = fingerprint(print, &self.nodes);
            for &node in self.nodes.iter().filter(|node| node.is_on()) {
                if let Reason::Last { truth, .. } = outcome.reason(node) {
                    bases.push(truth);
                } else if let Source::Cases(truth) = source {
                    bases.push(truth);
                }
            }
        }
        Chain::concluding(board, merit, conclusion, bases, print)
    }
}

/// Whether a supposition can take part in a step.
fn is_followed(search: &Search, root: Node) -> bool {
    root.is_on()
        || match search.style {
            Style::Multiple => false,
            Style::Nishio | Style::Dynamic(0) => {
                partners(search.board, root.slot()).next().is_some()
            }
            Style::Dynamic(_) => true,
        }
}
