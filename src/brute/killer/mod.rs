//! The exact solver for killers.
//!
//! A hard killer's cages say little one at a time. So this search also keeps bounds on the parts
//! into which houses cut the cages, and guesses where it has met the most contradictions.

mod deduce;
mod sums;
#[cfg(test)]
mod tests;
mod ways;

use std::cell::RefCell;

use super::{MAX_GUESSES, Solution, Solutions};
use crate::grid::{Cell, Digits, Position};
use deduce::{Deducer, State};
use sums::{Cells, Sums};

/// The guesses of the short searches that come first. A bad first guess can cost a whole search
/// many times over, and these show where the contradictions lie.
const TRIALS: [u32; 6] = [50, 100, 200, 400, 800, 1600];
/// How strongly a guess is drawn to a sum with few cells left. Much more, and the search keeps
/// to the part of the grid where it happened to begin.
const PULL: f64 = 1.5;

thread_local! {
    /// The last puzzle that was searched. One game or solve path asks about it again and again.
    static LAST: RefCell<Option<(Position, Solutions)>> = const { RefCell::new(None) };
}

/// Counts a position's solutions, from those of its puzzle if that has just one.
pub(super) fn solutions(position: &Position) -> Solutions {
    let puzzle = position.puzzle();
    let known = LAST.take().filter(|(last, _)| *last == puzzle);
    let of_puzzle = known.map_or_else(|| solutions_within(&puzzle, MAX_GUESSES), |known| known.1);
    let is_the_puzzle = *position == puzzle;
    LAST.set(Some((puzzle, of_puzzle.clone())));
    match &of_puzzle {
        Solutions::One(solution) => {
            let allows = |(cell, &digit): (Cell, _)| {
                position.value(cell) == Some(digit) || position.has(cell.with(digit))
            };
            let is_kept = position.geometry().cells().zip(solution).all(allows);
            if is_kept { of_puzzle } else { Solutions::None }
        }
        Solutions::Several(_) | Solutions::Unknown if !is_the_puzzle => {
            solutions_within(position, MAX_GUESSES)
        }
        Solutions::None | Solutions::Several(_) | Solutions::Unknown => of_puzzle,
    }
}

/// Counts solutions as far as two, in at most this many guesses.
fn solutions_within(position: &Position, mut guesses: u32) -> Solutions {
    let sums = Sums::of(position.geometry());
    let mut deducer = Deducer::new(position.geometry(), &sums);
    let Some(start) = deducer.start(position) else { return Solutions::None };
    let mut search =
        Search { sums: &sums, deducer, blame: [1.0; 81], guesses: None, found: Vec::new() };
    for limit in TRIALS.into_iter().chain([guesses]) {
        let limit = limit.min(guesses);
        guesses -= limit;
        (search.guesses, search.found) = (Some(limit), Vec::new());
        search.explore(start.clone(), Cells::EMPTY);
        if search.guesses.is_some() || guesses == 0 {
            break;
        }
    }
    Solutions::of(search.found, search.guesses.is_some())
}

struct Search<'a> {
    sums: &'a Sums,
    deducer: Deducer<'a>,
    /// By cell: its part in the contradictions so far.
    blame: [f64; 81],
    /// How many are left; `None` once one more was needed.
    guesses: Option<u32>,
    found: Vec<Solution>,
}

impl Search<'_> {
    /// `guessed` holds the cell of the last guess. Ends with `None` when there is no more to do.
    fn explore(&mut self, mut state: State, mut guessed: Cells) -> Option<()> {
        loop {
            if let Err(cells) = self.deducer.deduce(&mut state) {
                // The cells of the broken rule share twice the blame that the last guess gets.
                cells.iter().for_each(|cell| self.blame[cell.index()] += 2.0 / cells.len() as f64);
                guessed.iter().for_each(|cell| self.blame[cell.index()] += 1.0);
                return None;
            }
            let Some(cell) = self.branch_cell(&state) else {
                self.found.push(state.marks.iter().filter_map(|marks| marks.first()).collect());
                return None;
            };
            self.guesses = self.guesses?.checked_sub(1);
            self.guesses?;
            guessed = Cells::of(cell);
            let marks = state.marks[cell.index()];
            let digit = Digits::of(marks.first()?);
            let mut guess = state.clone();
            self.deducer.restrict(&mut guess, cell, digit)?;
            self.explore(guess, guessed);
            // The deducer must be left with nothing pending when the search stops.
            self.guesses.filter(|_| self.found.len() < 2)?;
            self.deducer.restrict(&mut state, cell, marks - digit)?;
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
