//! Follows a chain from a supposition, with a sentence for each link.

use super::explainer::{ChainExplainer, by_digit, link_cells, link_house};
use crate::grid::House;
use crate::messages::{Message, message};
use crate::step::chain::{Basis, Node, Strong};

impl ChainExplainer<'_, '_> {
    /// The two cases of an open chain: its first node is true, or else its last is.
    pub(super) fn both_cases(&mut self) {
        let [first, _] = self.chain.ends();
        let victims = &self.out.step.effects.eliminations;
        let (cells, digits) = self.cells_and_digits(first);
        self.suppose_true(first);
        self.out
            .say(message!("chain-first-case", cells, digits, victims = by_digit(victims)))
            .cells(first.cells())
            .on(first.0.iter().copied())
            .off(victims.iter().copied());
        let (cells, digits) = self.cells_and_digits(first);
        self.follow_from_false_after(message!("chain-suppose-false-instead", cells, digits));
    }

    pub(super) fn suppose_true(&mut self, node: &Node) {
        let (cells, digits) = self.cells_and_digits(node);
        self.out.suppose(message!("chain-banner-true", cells, digits));
    }

    /// Supposes the first node false, and follows the chain to its last.
    pub(super) fn follow_from_false(&mut self) {
        let (cells, digits) = self.cells_and_digits(self.chain.ends()[0]);
        self.follow_from_false_after(message!("chain-suppose-false", cells, digits));
    }

    fn follow_from_false_after(&mut self, opening: Message) {
        let links = &self.chain.links;
        let (cells, digits) = self.cells_and_digits(&links[0].from);
        self.out.suppose(message!("chain-banner-false", cells, digits));
        self.say_strong_link(Some(opening), None, &links[0]);
        self.follow(&links[0].to, &links[1..]);
    }

    /// Follows links on from a true node.
    pub(super) fn follow(&mut self, from: &Node, links: &[Strong]) {
        let mut true_node = from;
        for link in links {
            let (weak, house) = self.weak_link(true_node, &link.from);
            if self.is_short() {
                self.out
                    .say(weak)
                    .cells(true_node.cells() | link.from.cells())
                    .houses(house)
                    .off(link.from.0.iter().copied());
                self.say_strong_link(None, None, link);
            } else {
                self.say_strong_link(Some(weak), house, link);
            }
            true_node = &link.to;
        }
    }

    /// A short chain is taken more slowly: its weak link is a reason of its own.
    fn is_short(&self) -> bool {
        self.chain.links.len() == 2
    }

    /// Why `to` is false once `from` is true, and the house that makes it so.
    pub(super) fn weak_link(&self, from: &Node, to: &Node) -> (Message, Option<House>) {
        let both = from.cells() | to.cells();
        let ((cells, digits), source) = (self.cells_and_digits(to), self.names(from.cells()));
        if both.len() == 1 {
            return (message!("chain-weak-in-cell", cells, digits, taken = from.digits()), None);
        }
        match self.geometry.houses_holding(both).next() {
            Some(unit) => (message!("chain-weak-in-unit", cells, digits, source, unit), Some(unit)),
            None => (message!("chain-weak-in-sight", cells, digits, source), None),
        }
    }

    /// Adds a link's reason. It starts with `lead`, a sentence that may speak of `lead_house`.
    fn say_strong_link(&mut self, lead: Option<Message>, lead_house: Option<House>, link: &Strong) {
        let cells = match &link.basis {
            Basis::Set(cells) => *cells,
            Basis::SetAndCell(cells, cell) => cells.with(*cell),
            Basis::Rectangle(pattern) => pattern.cells(),
            Basis::Cell(_) | Basis::House(..) => link_cells(link),
        };
        let reason = Message::sentences(lead.into_iter().chain([self.strong_link(link)]));
        self.out
            .say(reason)
            .cells(cells)
            .houses(lead_house.into_iter().chain(link_house(link)))
            .off(link.from.0.iter().copied())
            .on(link.to.0.iter().copied());
    }

    /// What follows once a link's first node is false, and why.
    fn strong_link(&self, link: &Strong) -> Message {
        let position = self.out.position;
        let (cells, digits) = self.cells_and_digits(&link.to);
        let lost = link.from.digits();
        match link.basis {
            Basis::Cell(_) => message!("chain-strong-in-cell", cells, digits),
            Basis::House(unit, _) if self.is_short() => {
                message!("chain-strong-in-unit-spelt-out", cells, digits, unit)
            }
            Basis::House(unit, _) => message!("chain-strong-in-unit", cells, digits, unit),
            Basis::SetAndCell(members, cell) if link.to.cells().contains(cell) => {
                let (set, rest) = (self.set_name(members), position.marks_in(members) - lost);
                let taken = position.marks(cell) - digits;
                message!("chain-strong-set-to-cell", cells, digits, set, rest, taken)
            }
            Basis::SetAndCell(members, cell) => {
                let (set, others) = (self.set_name(members), position.marks(cell) - lost);
                message!("chain-strong-cell-to-set", cells, digits, set, cell, others)
            }
            Basis::Set(members) => {
                let (set, rest) = (self.set_name(members), position.marks_in(members) - lost);
                message!("chain-strong-in-set", cells, digits, set, rest)
            }
            Basis::Rectangle(ref pattern) if link.to.0.is_empty() => {
                message!("chain-strong-deadly-rectangle", digits = pattern.digits())
            }
            Basis::Rectangle(_) => message!("chain-strong-in-rectangle", cells, digits),
        }
    }
}
