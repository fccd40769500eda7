//! The rules that use chains, and how one nests inside another.

mod choice;
mod forcing;
mod graph;
mod links;
mod node;
mod outcome;
mod propagate;
mod simple;

use std::collections::HashMap;

use super::board::Board;
use super::found::{Instance, Move};
use super::layout::all_digits;
use super::patterns::{CLAIMING, POINTING, fish, hidden_sets, intersections, naked_sets};
use choice::{Chain, Wanted};
use forcing::{Forcing, Style};
use propagate::Propagation;
use simple::Simple;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Rule {
    /// Cycles and simple forcing chains.
    Simple,
    /// Cell and house forcing chains.
    Multiple,
    /// Level 0 is the plain rule, level 1 adds patterns, and levels 2 to 5 add chains as well.
    Dynamic(u8),
}

/// The chain rules that a level may use under its supposition, in order.
fn inner_chain_rules(level: u8) -> &'static [Rule] {
    match level {
        0 | 1 => &[],
        2 => &[Rule::Simple],
        3 => &[Rule::Simple, Rule::Multiple],
        4 => &[Rule::Dynamic(0)],
        _ => &[Rule::Dynamic(0), Rule::Dynamic(2)],
    }
}

/// The inner chains of some positions. Many suppositions lead to the same position, both within a
/// step and from one step to the next.
type Known = HashMap<(Rule, Board), Vec<Instance>>;

/// How many positions' chains are kept for each step, which bounds the memory.
const MOST_KNOWN: usize = 8192;

#[derive(Default)]
pub(super) struct Chains {
    simple: Simple,
    /// Searchers that are not in use. Each depth of nesting takes one.
    idle: Vec<Forcing>,
    known: Known,
    known_last_step: Known,
    /// For each digit, its places when it last had no Nishio.
    without_nishio: [Option<Board>; 9],
    /// How many more searches for inner chains may be made.
    searches_left: u32,
}

impl Chains {
    pub(super) fn new(searches_left: u32) -> Self {
        Self { searches_left, ..Self::default() }
    }

    /// Whether the search has stopped at its bound. What it found last is then not to be trusted.
    pub(super) fn is_spent(&self) -> bool {
        self.searches_left == 0
    }

    pub(super) fn begin_step(&mut self) {
        if !self.known.is_empty() {
            self.known_last_step = std::mem::take(&mut self.known);
        }
    }

    pub(super) fn best(&mut self, rule: Rule, board: &Board) -> Option<Move> {
        choice::best_move(self.find(rule, board, Wanted::Best))
    }

    pub(super) fn nishio(&mut self, board: &Board) -> Option<Move> {
        let mut chains = Vec::new();
        for digit in all_digits() {
            let places = board.only(digit);
            if self.without_nishio[digit.index()].as_ref() != Some(&places) {
                let found = self.force(Style::Nishio, &places, Wanted::Best);
                self.without_nishio[digit.index()] = found.is_empty().then_some(places);
                chains.extend(found);
            }
        }
        choice::best_move(chains)
    }

    fn find(&mut self, rule: Rule, board: &Board, wanted: Wanted) -> Vec<Chain> {
        match rule {
            Rule::Simple => self.simple.find(board, wanted),
            Rule::Multiple => self.force(Style::Multiple, board, wanted),
            Rule::Dynamic(level) => self.force(Style::Dynamic(level), board, wanted),
        }
    }

    fn force(&mut self, style: Style, board: &Board, wanted: Wanted) -> Vec<Chain> {
        let mut forcing = self.idle.pop().unwrap_or_default();
        let chains = forcing.find(board, style, wanted, &mut |propagation| match style {
            Style::Nishio | Style::Multiple | Style::Dynamic(0) => false,
            Style::Dynamic(level) => self.take_inner_rule(level, propagation),
        });
        self.idle.push(forcing);
        chains
    }

    /// Gives a propagation the instances of the first inner rule that it can use.
    fn take_inner_rule(&mut self, level: u8, propagation: &mut Propagation) -> bool {
        let patterns: [fn(&Board) -> Vec<Instance>; 4] = [
            |copy| intersections(copy, [POINTING, CLAIMING].as_flattened()),
            |copy| hidden_sets(copy, 2),
            |copy| naked_sets(copy, 2),
            |copy| fish(copy, 2),
        ];
        if self.is_spent() {
            return false;
        }
        patterns.iter().any(|pattern| propagation.take(&pattern(propagation.copy())))
            || inner_chain_rules(level).iter().any(|&rule| self.take_chains(rule, propagation))
    }

    fn take_chains(&mut self, rule: Rule, propagation: &mut Propagation) -> bool {
        let key = (rule, propagation.copy().clone());
        if let Some(instances) = self.known.get(&key) {
            return propagation.take(instances);
        }
        let instances = self.known_last_step.remove(&key).unwrap_or_else(|| {
            self.searches_left = self.searches_left.saturating_sub(1);
            choice::instances(self.find(rule, &key.1, Wanted::Each))
        });
        let is_taken = propagation.take(&instances);
        if self.known.len() < MOST_KNOWN {
            self.known.insert(key, instances);
        }
        is_taken
    }
}
