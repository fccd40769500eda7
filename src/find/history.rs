//! What has changed since each technique last found nothing.
//!
//! Candidates only ever go, so a pattern whose own candidates are as they were has gained no
//! victim. A finder may pass over it, and still give the same steps in the same order.

use std::cell::Cell;

use crate::catalogue::Technique;
use crate::grid::{CellSet, Digits};

/// The cells and the digits that have lost a candidate.
#[derive(Clone, Copy, Default)]
pub(super) struct Changes<const W: usize> {
    pub(super) cells: CellSet<W>,
    pub(super) digits: Digits,
}

#[derive(Clone)]
pub(super) struct History<const W: usize> {
    /// An entry for each step. The first stands for the start, when everything is new.
    log: Vec<Changes<W>>,
    /// By technique: how long the log was when it last found nothing.
    misses: [Cell<u16>; Technique::COUNT],
}

impl<const W: usize> History<W> {
    pub(super) fn new(everything: Changes<W>) -> Self {
        let mut log = Vec::with_capacity(96);
        log.push(everything);
        Self { log, misses: [const { Cell::new(0) }; Technique::COUNT] }
    }

    pub(super) fn record(&mut self, changes: Changes<W>) {
        self.log.push(changes);
    }

    pub(super) fn record_miss(&self, technique: Technique) {
        self.misses[technique as usize].set(self.log.len().try_into().unwrap_or(0));
    }

    pub(super) fn since_miss(&self, technique: Technique) -> Changes<W> {
        match usize::from(self.misses[technique as usize].get()) {
            0 => self.log[0],
            seen => self.log[seen..].iter().fold(Changes::default(), |all, more| Changes {
                cells: all.cells | more.cells,
                digits: all.digits | more.digits,
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::{Family, Technique};
    use crate::find::Finder;
    use crate::generate;
    use crate::grid::Variant;
    use crate::solve::{Order, Solver};

    #[test]
    fn a_finder_with_a_past_finds_what_a_new_one_does() {
        let order = Order::guide();
        let quick = |t: &Technique| {
            use Family::*;
            let is_pattern = matches!(
                t.family(),
                Fish | SingleDigit | Wings | Uniqueness | FinnedFish | Colouring
            );
            t.family().is_basic() || is_pattern || *t == Technique::SueDeCoq
        };
        let mut found = 0;
        for (variant, count) in [(Variant::Classic, 25), (Variant::X, 5), (Variant::Jigsaw, 5)] {
            for index in 0..count {
                let puzzle = generate::puzzle(variant, 4, index);
                let mut solver = Solver::new(&puzzle, &order).unwrap();
                while solver.next().is_some() {
                    for technique in Technique::all().filter(quick) {
                        let step = Finder::new(solver.current(), true).first(technique);
                        let position = solver.current();
                        assert_eq!(solver.finder().first(technique), step, "{position:?}");
                        found += usize::from(step.is_some());
                    }
                }
            }
        }
        assert!(found > 1000);
    }
}
