//! The exact solver for killers.
//!
//! A hard killer's cages say little one at a time. So this search also keeps bounds on the parts
//! into which houses cut the cages, and guesses where it has lately met contradictions.

mod deduce;
mod sums;
#[cfg(test)]
mod tests;
mod ways;

use super::{Solution, Solutions};
use crate::grid::{Cell, Digits, Position};
use deduce::{Deducer, State};
use sums::{Cells, Sums};

/// Each contradiction counts this much more than the one before.
const GROWTH: f64 = 1.001;
/// The blame is scaled down before it can overflow.
const MAX_WEIGHT: f64 = 1e100;
/// How strongly a guess is drawn to a sum with few cells left.
const PULL: f64 = 6.0;

/// Counts solutions as far as two, in at most this many guesses.
pub(super) fn solutions_within(position: &Position, guesses: u32) -> Solutions {
    let sums = Sums::of(position.geometry());
    let mut search = Search {
        sums: &sums,
        deducer: Deducer::new(position.geometry(), &sums),
        blame: [1.0; 81],
        weight: 1.0,
        guesses: Some(guesses),
        found: Vec::new(),
    };
    if let Some(state) = search.deducer.start(position) {
        search.explore(state, Cells::EMPTY);
    }
    Solutions::of(search.found, search.guesses.is_some())
}

struct Search<'a> {
    sums: &'a Sums,
    deducer: Deducer<'a>,
    /// By cell: its part in the contradictions so far.
    blame: [f64; 81],
    /// What the next contradiction counts for.
    weight: f64,
    /// How many are left; `None` once one more was needed.
    guesses: Option<u32>,
    found: Vec<Solution>,
}

impl Search<'_> {
    /// `guessed` holds the cell of the last guess. Ends with `None` when there is no more to do.
    fn explore(&mut self, mut state: State, mut guessed: Cells) -> Option<()> {
        while self.found.len() < 2 {
            self.guesses?;
            if let Err(cells) = self.deducer.deduce(&mut state) {
                self.record_contradiction(cells, guessed);
                return None;
            }
            let Some(cell) = self.branch_cell(&state) else {
                self.found.push(state.marks.iter().filter_map(|marks| marks.first()).collect());
                return None;
            };
            self.guesses = self.guesses?.checked_sub(1);
            guessed = Cells::of(cell);
            let marks = state.marks[cell.index()];
            let digit = Digits::of(marks.first()?);
            let mut guess = state.clone();
            self.deducer.restrict(&mut guess, cell, digit)?;
            self.explore(guess, guessed);
            self.deducer.restrict(&mut state, cell, marks - digit)?;
        }
        None
    }

    /// The cells of the broken rule share twice the blame that the last guess gets.
    fn record_contradiction(&mut self, cells: Cells, guessed: Cells) {
        for (cells, blame) in [(cells, 2.0 * self.weight), (guessed, self.weight)] {
            let share = blame / cells.len().max(1) as f64;
            cells.iter().for_each(|cell| self.blame[cell.index()] += share);
        }
        self.weight *= GROWTH;
        if self.weight > MAX_WEIGHT {
            self.weight /= MAX_WEIGHT;
            self.blame.iter_mut().for_each(|blame| *blame /= MAX_WEIGHT);
        }
    }

    /// The open cell with much blame, few candidates, and sums that are nearly complete.
    fn branch_cell(&self, state: &State) -> Option<Cell> {
        let mut pull = [1.0; 81];
        for group in self.sums.groups.iter().filter(|group| group.is_like_a_cage()) {
            let open = group.cells & state.open;
            let share = PULL / open.len().pow(2).max(1) as f64;
            open.iter().for_each(|cell| pull[cell.index()] += share);
        }
        let score = |cell: Cell| {
            let index = cell.index();
            (self.blame[index] * pull[index] / (state.marks[index].len() - 1) as f64, cell)
        };
        Some(state.open.iter().map(score).max_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }
}
