//! Follows one supposition until it runs dry or contradicts itself.

use std::ops::ControlFlow::{self, Break, Continue};

use super::links::{Links, sole};
use super::node::Node;
use super::outcome::{Fact, Outcome, Reason, Support};
use crate::se::board::Board;
use crate::se::found::Instance;
use crate::se::layout::{SLOTS, Slot};

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unknown,
    Off,
    On,
}

/// `Break` holds the fact that contradicts an earlier one.
type Flow = ControlFlow<Fact>;

/// Room for the facts of one supposition: one for each candidate, and one that clashes.
pub(super) type Facts = [Fact; SLOTS + 1];

pub(super) const NO_FACTS: Facts =
    [Fact { node: Node::off(Slot::NONE), reason: Reason::Supposed }; SLOTS + 1];

/// Tries the inner rules on a propagation that has run dry, and says whether one applied.
pub(super) type InnerRules<'a> = dyn FnMut(&mut Propagation) -> bool + 'a;

pub(super) struct Propagation<'a> {
    board: &'a Board,
    links: &'a Links,
    /// Whether an off node is struck from the copy.
    is_dynamic: bool,
    copy: Board,
    states: [State; SLOTS + 1],
    /// The facts are also the queue: those from `next` to `len` are waiting.
    facts: &'a mut Facts,
    next: usize,
    len: usize,
    outcome: &'a mut Outcome,
}

impl<'a> Propagation<'a> {
    #[inline]
    pub(super) fn new(
        board: &'a Board,
        links: &'a Links,
        is_dynamic: bool,
        facts: &'a mut Facts,
        outcome: &'a mut Outcome,
    ) -> Self {
        outcome.clear();
        let states = [State::Unknown; SLOTS + 1];
        Self {
            board,
            links,
            is_dynamic,
            copy: board.clone(),
            states,
            facts,
            next: 0,
            len: 0,
            outcome,
        }
    }

    pub(super) fn suppose(&mut self, root: Node, inner_rules: &mut InnerRules) {
        // A truth with no last candidate then needs no test of its own.
        self.states[Slot::NONE.index()] = State::On;
        let flow = self.follow(root, inner_rules);
        let facts = &self.facts[..self.len];
        self.outcome.facts.extend_from_slice(facts);
        for fact in facts {
            self.outcome.nodes.insert(fact.node);
        }
        if let Break(fact) = flow {
            self.outcome.facts.push(fact);
            self.outcome.clash = Some(fact.node.slot());
        }
    }

    fn follow(&mut self, root: Node, inner_rules: &mut InnerRules) -> Flow {
        self.record(Fact { node: root, reason: Reason::Supposed });
        if root.is_on() {
            self.turn_off_rivals(root.slot())?;
        }
        loop {
            while self.next < self.len {
                let node = self.facts[self.next].node;
                self.next += 1;
                if !node.is_on() {
                    self.turn_on_partners(node.slot())?;
                }
            }
            if !inner_rules(self) {
                return Continue(());
            }
        }
    }

    #[inline]
    fn record(&mut self, fact: Fact) {
        self.states[fact.node.slot().index()] =
            if fact.node.is_on() { State::On } else { State::Off };
        self.facts[self.len] = fact;
        self.len += 1;
    }

    #[inline]
    fn turn_on_partners(&mut self, trigger: Slot) -> Flow {
        let first = self.len;
        for &(truth, bit) in trigger.truths() {
            let rest = self.copy.mask(truth) & !bit;
            if self.is_dynamic {
                self.copy.set_mask(truth, rest);
            }
            let last = sole(truth, rest);
            let state = self.states[last.index()];
            if state != State::On {
                let fact = Fact { node: Node::on(last), reason: Reason::Last { trigger, truth } };
                if state == State::Off {
                    return Break(fact);
                }
                self.record(fact);
            }
        }
        // On nodes go before every off node that is waiting.
        (first..self.len).try_for_each(|place| self.turn_off_rivals(self.facts[place].node.slot()))
    }

    #[inline]
    fn turn_off_rivals(&mut self, on: Slot) -> Flow {
        let mut len = self.len;
        for &rival in self.links.rivals.of(on) {
            let fact = Fact { node: Node::off(rival), reason: Reason::Rival(on) };
            let state = std::mem::replace(&mut self.states[rival.index()], State::Off);
            if state == State::On {
                self.len = len;
                return Break(fact);
            }
            // Writing every fact and keeping only the new ones is quicker than branching.
            self.facts[len] = fact;
            len += usize::from(state == State::Unknown);
        }
        self.len = len;
        Continue(())
    }

    /// The position without the candidates that are off.
    pub(super) fn copy(&self) -> &Board {
        &self.copy
    }

    /// Queues the victims of those instances that rest on the supposition, and says whether any do.
    pub(super) fn take(&mut self, instances: &[Instance]) -> bool {
        let before = self.len;
        for instance in instances {
            if instance.victims.iter().all(|victim| self.states[victim.index()] == State::Off) {
                continue;
            }
            let Outcome { supports, parents, .. } = &mut *self.outcome;
            let first = parents.len();
            for &base in &instance.bases {
                let struck = self.board.mask(base) & !self.copy.mask(base);
                parents.extend(base.members(struck & !instance.cover));
            }
            if parents.len() == first {
                continue;
            }
            let reason = Reason::Inner(supports.len() as u16);
            supports.push(Support { parents: first..parents.len(), chain: instance.chain });
            for &victim in &instance.victims {
                if self.states[victim.index()] == State::Unknown {
                    self.record(Fact { node: Node::off(victim), reason });
                }
            }
        }
        self.len > before
    }
}
