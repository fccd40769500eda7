//! Explains the loops that are closed by a weak link.

use super::explainer::ChainExplainer;
use crate::explain::sketch::{HouseRole, LinkRole, Role};
use crate::grid::Candidate;
use crate::messages::{Message, message};
use crate::step::Effects;
use crate::step::chain::Node;

/// A loop with more eliminations than this tints their units, as sight lines would hide it.
const MAX_WITH_SIGHT_LINES: usize = 2;

impl ChainExplainer<'_, '_> {
    /// A loop with two weak links at `victim`: supposing it true makes it false.
    pub(super) fn loop_through(&mut self, victim: Candidate) {
        let ([first, last], node) = (self.chain.ends(), Node::from(victim));
        self.out.link(LinkRole::Weak, &node.0, &first.0);
        self.out.link(LinkRole::Weak, &last.0, &node.0);
        self.suppose_true(&node);
        let (cells, digits) = self.cells_and_digits(&node);
        self.out.say(message!("chain-loop-start", cells, digits)).cells([victim.cell]).on([victim]);
        self.follow(&node, &self.chain.links);
        let (weak, house) = self.weak_link(last, &node);
        let contradiction = message!("chain-loop-contradiction", result = self.out.effects());
        self.out
            .conclude(Message::sentences([weak.attribute("closing"), contradiction]))
            .houses(house)
            .cells(last.cells().with(victim.cell));
    }

    /// A loop whose links alternate all the way round, so that it has just two cases.
    pub(super) fn continuous_loop(&mut self) {
        let (chain, position) = (self.chain, self.out.position);
        self.follow_both_ways();
        let mut pending = self.out.step.effects.eliminations.clone();
        for [a, b] in chain.weak_links() {
            let (cells, digits) = (self.names(a.cells() | b.cells()), a.digits() | b.digits());
            self.conclude_in_both_cases([a, b], &mut pending, |result| {
                message!("chain-loop-weak-link", cells, digits, result)
            });
        }
        for link in &chain.links {
            let Some(members) = link.set() else { continue };
            for node in link.locked(position) {
                let (set, digit) = (self.set_name(members), node.digits());
                let outside = (node.cells() - members).first();
                self.conclude_in_both_cases([&node, &node], &mut pending, |result| match outside {
                    Some(cell) => message!("chain-loop-set-or-cell", set, cell, digit, result),
                    None => message!("chain-loop-set", set, digit, result),
                });
            }
        }
    }

    fn follow_both_ways(&mut self) {
        let (links, [first, last]) = (&self.chain.links, self.chain.ends());
        for link in links {
            let (from, to) = (link.from.0.iter().copied(), link.to.0.iter().copied());
            self.out.mark(Role::Hollow, message!("chain-legend-second-case"), from);
            self.out.mark(Role::Filled, message!("chain-legend-first-case"), to);
        }
        self.follow_from_false();
        self.suppose_true(first);
        let (cells, digits) = self.cells_and_digits(first);
        let supposition = message!("chain-suppose-true-instead", cells, digits);
        let (cells, digits) = self.cells_and_digits(last);
        self.out
            .say(Message::sentences([supposition, message!("chain-loop-backwards", cells, digits)]))
            .on(links.iter().flat_map(|link| link.from.0.iter().copied()))
            .off(links.iter().flat_map(|link| link.to.0.iter().copied()));
        self.out.stop_supposing();
    }

    /// One of `a` and `b` is true. Concludes the `pending` eliminations that both rule out, if any.
    fn conclude_in_both_cases(
        &mut self,
        [a, b]: [&Node; 2],
        pending: &mut Vec<Candidate>,
        reason: impl FnOnce(&Effects) -> Message,
    ) {
        let mut victims = a.victims(b, self.out.position);
        victims.retain(|victim| pending.contains(victim));
        pending.retain(|victim| !victims.contains(victim));
        if victims.is_empty() {
            return;
        }
        let cells = victims.iter().fold(a.cells() | b.cells(), |all, c| all.with(c.cell));
        let house = self.geometry.houses_holding(cells).next().filter(|_| cells.len() > 1);
        if house.is_some() && self.out.step.effects.eliminations.len() > MAX_WITH_SIGHT_LINES {
            self.out.house(HouseRole::Cover, message!("chain-legend-cleared-unit"), house);
        } else {
            for &victim in &victims {
                self.sight_line(a, victim);
                self.sight_line(b, victim);
            }
        }
        self.out
            .say(reason(&Effects::eliminate(victims.iter().copied())))
            .cells(a.cells() | b.cells())
            .houses(house)
            .concludes(victims);
    }
}
