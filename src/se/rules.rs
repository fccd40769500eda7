//! Sudoku Explainer's rules, in its order.

use super::aligned::Aligned;
use super::board::Board;
use super::bug::bug;
use super::chains::{Chains, Rule};
use super::found::{Instance, Move, Tenths};
use super::loops::unique_loop;
use super::patterns::{CLAIMING, POINTING, fish, hidden_sets, intersections, naked_sets};
use super::singles::{direct_hidden_set, direct_pointing, hidden_single, last_cell, naked_single};
use super::wings::wing;

/// How many searches for inner chains one puzzle may take: over ten times as many as any of the
/// published puzzles that it has been tried on.
pub(super) const MOST_INNER_SEARCHES: u32 = 500_000;

/// The rules, with what they remember from one step of a puzzle to the next.
pub(super) struct Rules {
    pairs: Aligned,
    triplets: Aligned,
    /// Made on first use, since most puzzles need none.
    chains: Option<Box<Chains>>,
    most_inner_searches: u32,
}

impl Rules {
    pub(super) fn new(most_inner_searches: u32) -> Self {
        let (pairs, triplets) = (Aligned::new(2, 62), Aligned::new(3, 75));
        Self { pairs, triplets, chains: None, most_inner_searches }
    }

    /// Whether the last search stopped at its bound, so that its answer may not be the right one.
    pub(super) fn is_spent(&self) -> bool {
        self.chains.as_ref().is_some_and(|chains| chains.is_spent())
    }

    /// A step of the first rule that has one.
    pub(super) fn next_move(&mut self, board: &Board) -> Option<Move> {
        if let Some(step) = pattern(board).or_else(|| self.pairs.find(board)) {
            return Some(step);
        }
        let chains =
            self.chains.get_or_insert_with(|| Box::new(Chains::new(self.most_inner_searches)));
        chains.begin_step();
        (chains.best(Rule::Simple, board))
            .or_else(|| self.triplets.find(board))
            .or_else(|| chains.nishio(board))
            .or_else(|| chains.best(Rule::Multiple, board))
            .or_else(|| (0..=5).find_map(|level| chains.best(Rule::Dynamic(level), board)))
    }
}

fn pattern(board: &Board) -> Option<Move> {
    last_cell(board)
        .or_else(|| hidden_single(board))
        .or_else(|| direct_pointing(board))
        .or_else(|| direct_hidden_set(board, 2, 20))
        .or_else(|| naked_single(board))
        .or_else(|| direct_hidden_set(board, 3, 25))
        .or_else(|| first(intersections(board, &POINTING), 26))
        .or_else(|| first(intersections(board, &CLAIMING), 28))
        .or_else(|| first(naked_sets(board, 2), 30))
        .or_else(|| first(fish(board, 2), 32))
        .or_else(|| first(hidden_sets(board, 2), 34))
        .or_else(|| first(naked_sets(board, 3), 36))
        .or_else(|| first(fish(board, 3), 38))
        .or_else(|| first(hidden_sets(board, 3), 40))
        .or_else(|| wing(board, 2, 42))
        .or_else(|| wing(board, 3, 44))
        .or_else(|| unique_loop(board))
        .or_else(|| first(naked_sets(board, 4), 50))
        .or_else(|| first(fish(board, 4), 52))
        .or_else(|| first(hidden_sets(board, 4), 54))
        .or_else(|| bug(board))
}

fn first(instances: Vec<Instance>, rating: Tenths) -> Option<Move> {
    Move::remove(rating, instances.into_iter().next()?.victims)
}
