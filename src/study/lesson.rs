//! The whole puzzle that ends a lesson of a course: proving one, and finding gentle ones.

use rayon::prelude::*;

use super::Tried;
use super::hunt::Source;
use crate::brute::{self, Unsolvable};
use crate::catalogue::{Family, Technique};
use crate::check::{Flaw, check};
use crate::generate::Random;
use crate::grid::{Cell, CellSet, Position};
use crate::solve::{Order, Solver};

/// Puzzles are searched this many at a time, between decisions on whether to go on.
const BATCH: u64 = 64;
/// The search finds this many times as many puzzles as are wanted, and keeps the gentlest.
const SHORTLIST_FACTOR: usize = 4;
/// Givens are added to make a puzzle gentler only while it has more empty cells than this.
const FEWEST_EMPTY: usize = 45;
/// What each use of the lesson's technique adds to a puzzle's effort, beyond its score.
const PER_USE: u32 = 100;

/// A technique, and what a reader knows on reaching it.
pub(crate) struct Lesson {
    technique: Technique,
    /// The earlier techniques, then this one, which is thus used only where they are all stuck.
    order: Order,
}

/// Why a puzzle does not suit a lesson.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unsuitable {
    #[error(transparent)]
    Unsolvable(#[from] Unsolvable),
    #[error("the lessons up to this one do not solve it, and leave {} cells empty", .0.len())]
    TooHard(CellSet),
    #[error("the earlier lessons solve it without this technique")]
    TooEasy,
    #[error("the checker refused a step of `{}`: {}", .0.id(), .1)]
    Unproved(Technique, Flaw),
}

/// A puzzle that suits a lesson.
pub(crate) struct Puzzle {
    pub(crate) position: Position,
    /// The technique of each step of its solution.
    pub(crate) path: Vec<Technique>,
    /// How many of those are the lesson's.
    pub(crate) uses: usize,
    /// Lower is gentler.
    effort: u32,
}

impl Lesson {
    /// An earlier technique of which this is a special case would always make its steps first,
    /// so it is tried afterwards.
    pub(crate) fn new(earlier: &[Technique], technique: Technique) -> Self {
        let (general, others): (Vec<Technique>, Vec<Technique>) =
            earlier.iter().partition(|&&other| technique.is_special_case_of(other));
        let order = Order::of("course", others.into_iter().chain([technique]).chain(general));
        Self { technique, order }
    }

    /// Proves that the puzzle needs this technique and nothing later, checking every step.
    pub(crate) fn prove(&self, puzzle: &Position) -> Result<Puzzle, Unsuitable> {
        let (path, empty) = self.play(puzzle)?;
        self.assess(puzzle, path, empty)
    }

    /// The techniques used until none applies, and the cells that are then empty.
    fn play(&self, puzzle: &Position) -> Result<(Vec<Technique>, CellSet), Unsuitable> {
        let (mut solver, mut path) = (Solver::new(puzzle, &self.order)?, Vec::new());
        while let Some(step) = solver.peek_within_order() {
            check(solver.current(), &step)
                .map_err(|flaw| Unsuitable::Unproved(step.technique, flaw))?;
            solver.apply(&step);
            path.push(step.technique);
        }
        Ok((path, solver.current().open()))
    }

    fn assess(
        &self,
        puzzle: &Position,
        path: Vec<Technique>,
        empty: CellSet,
    ) -> Result<Puzzle, Unsuitable> {
        if !empty.is_empty() {
            return Err(Unsuitable::TooHard(empty));
        }
        let uses = path.iter().filter(|&&used| used == self.technique).count();
        if uses == 0 {
            return Err(Unsuitable::TooEasy);
        }
        let effort = path.iter().map(|used| used.score()).sum::<u32>() + uses as u32 * PER_USE;
        Ok(Puzzle { position: puzzle.clone(), path, uses, effort })
    }

    /// The gentlest `count` among up to `limit` puzzles, and how many were tried.
    pub(crate) fn search(
        &self,
        source: &Source,
        seed: u64,
        count: usize,
        limit: u64,
        report: Tried,
    ) -> (Vec<Puzzle>, u64) {
        let (mut found, mut tried) = (Vec::new(), 0);
        while tried < limit && found.len() < count.saturating_mul(SHORTLIST_FACTOR) {
            let batch = tried..limit.min(tried + BATCH);
            tried = batch.end;
            let puzzles = batch.into_par_iter().map(|index| {
                self.adapt(source.puzzle(seed, index)?.puzzle(), &mut Random::new(seed, index))
            });
            found.par_extend(puzzles.inspect(|puzzle| report(puzzle.is_some())).flatten());
        }
        found.sort_by_key(|puzzle: &Puzzle| puzzle.effort);
        found.truncate(count);
        (found, tried)
    }

    /// Adds givens until the puzzle needs nothing later, and then those that make it gentler.
    fn adapt(&self, mut puzzle: Position, random: &mut Random) -> Option<Puzzle> {
        let solution = brute::examine(&puzzle).ok()?.solution?;
        let with_given = |puzzle: &Position, cell: Cell| {
            let mut easier = puzzle.clone();
            easier.place(cell.with(solution[cell.index()]));
            let givens = easier.geometry().cells().filter(|&cell| easier.value(cell).is_some());
            let givens = givens.collect();
            easier.with_givens(givens)
        };
        let mut best = loop {
            let (path, empty) = self.play(&puzzle).ok()?;
            // Givens soon bring a single into play, but seldom anything else.
            if !path.contains(&self.technique) && self.technique.family() != Family::Singles {
                return None;
            }
            match random.pick(empty) {
                Some(cell) => puzzle = with_given(&puzzle, cell),
                None => break self.assess(&puzzle, path, empty).ok()?,
            }
        };
        let mut cells: Vec<Cell> = best.position.open().iter().collect();
        random.shuffle(&mut cells);
        for cell in cells {
            if best.position.open().len() <= FEWEST_EMPTY {
                break;
            }
            let easier = self.prove(&with_given(&best.position, cell)).ok();
            best = easier.filter(|easier| easier.effort < best.effort).unwrap_or(best);
        }
        Some(best)
    }
}
