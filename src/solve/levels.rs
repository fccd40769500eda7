//! Generated puzzles of a chosen level, which the order solves with no brute force.

use super::{Order, Rating};
use crate::brute;
use crate::catalogue::Technique;
use crate::find::Finder;
use crate::generate::{self, Random};
use crate::grid::{Cell, Position, Variant};

impl Order {
    /// The first puzzle of the seed's series at the level `wanted`, with its level; failing that
    /// in so many tries, the nearest below it. A level is an index into the bands.
    ///
    /// A variant takes too long to make for many tries, so one that is too hard gets more givens.
    pub(crate) fn puzzle_at(
        &self,
        wanted: usize,
        variant: Variant,
        seed: u64,
        tries: u64,
    ) -> Option<(usize, Position)> {
        let mut nearest: Option<(usize, Position)> = None;
        for index in 0..tries {
            let puzzle = generate::puzzle(variant, seed, index);
            let may_add = variant != Variant::Classic || nearest.is_none() && index + 1 == tries;
            let found = match self.level_up_to(wanted, &puzzle) {
                Some(level) => Some((level, puzzle)),
                None if may_add => self.add_givens(wanted, &puzzle, &mut Random::new(seed, index)),
                None => None,
            };
            let level_of = |found: &Option<(usize, Position)>| found.as_ref().map(|found| found.0);
            if level_of(&found) > level_of(&nearest) {
                nearest = found;
            }
            if level_of(&nearest) == Some(wanted) {
                break;
            }
        }
        nearest
    }

    /// A proper puzzle's level, unless that is above `most` or the puzzle needs a last resort. It
    /// stops as soon as it knows, and so spares the costly searches.
    fn level_up_to(&self, most: usize, puzzle: &Position) -> Option<usize> {
        let mut finder = Finder::new(puzzle, self.allows_uniqueness());
        let (rank, mut path, mut score) = (self.slots_up_to(most), Vec::new(), 0);
        while !finder.is_solved() {
            let step =
                self.step_before(&finder, rank).filter(|step| !is_last_resort(step.technique))?;
            score += self.score(step.technique);
            if most + 1 < self.bands().len()
                && self.bands()[most].max_score.is_some_and(|max| score > max)
            {
                return None;
            }
            finder.apply(&step.effects);
            path.push(step.technique);
        }
        Some(Rating::of(path, self).band).filter(|&level| level <= most)
    }

    /// How many slots there are as far as the last that a puzzle of this level may use.
    fn slots_up_to(&self, level: usize) -> usize {
        let fits = |&technique: &Technique| {
            !is_last_resort(technique) && self.band(0, &[(technique, 1)]) <= level
        };
        self.slots
            .iter()
            .rposition(|slot| slot.techniques.iter().any(fits))
            .map_or(0, |last| last + 1)
    }

    /// Adds about as few givens as bring the puzzle down to the level, by binary search.
    fn add_givens(
        &self,
        wanted: usize,
        puzzle: &Position,
        random: &mut Random,
    ) -> Option<(usize, Position)> {
        let solution = brute::examine(puzzle).ok()?.solution?;
        let mut open: Vec<Cell> = puzzle.open().iter().collect();
        random.shuffle(&mut open);
        let (mut too_few, mut enough, mut found) = (0, open.len(), None);
        while too_few + 1 < enough {
            let middle = too_few.midpoint(enough);
            let (mut easier, mut givens) = (puzzle.clone(), puzzle.givens());
            for &cell in &open[..middle] {
                easier.place(cell.with(solution[cell.index()]));
                givens.insert(cell);
            }
            let easier = easier.with_givens(givens);
            match self.level_up_to(wanted, &easier) {
                Some(level) => (enough, found) = (middle, Some((level, easier))),
                None => too_few = middle,
            }
        }
        found
    }
}

/// Brute force explains nothing, and a nested net is too slow to find and too long to enjoy.
fn is_last_resort(technique: Technique) -> bool {
    matches!(technique, Technique::BruteForce | Technique::NestedForcingNet)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::rate;

    #[test]
    fn a_puzzle_has_the_level_that_it_is_said_to_and_needs_no_brute_force() {
        let order = Order::guide();
        for variant in Variant::ALL {
            for wanted in [0, 3, 6] {
                let (level, puzzle) = order.puzzle_at(wanted, variant, 2, 2).unwrap();
                let rating = rate(&puzzle, &order).unwrap();
                assert!(level <= wanted && rating.band == level, "{variant:?} at {wanted}");
                assert!(rating.counts.iter().all(|&(used, _)| used != Technique::BruteForce));
            }
        }
    }

    #[test]
    fn stopping_early_never_changes_a_level() {
        for order in Order::NAMES.map(|name| Order::named(name).unwrap()) {
            for puzzle in crate::testing::puzzles(5, 25) {
                let level = rate(&puzzle, &order).unwrap().band;
                for most in 0..order.bands().len() {
                    assert_eq!(order.level_up_to(most, &puzzle), (level <= most).then_some(level));
                }
            }
        }
    }

    #[test]
    fn an_order_that_cannot_finish_any_puzzle_gives_none() {
        let order = Order::parse("mine", "x-wing").unwrap();
        assert_eq!(order.puzzle_at(7, Variant::Classic, 1, 2), None);
    }
}
