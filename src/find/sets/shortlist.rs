//! Keeps the simplest of the very many patterns that give the same result.

use std::collections::BTreeMap;

use crate::catalogue::Technique;
use crate::find::als::Als;
use crate::find::{Search, Sink};
use crate::grid::{Candidate, CellSet, Digit, Digits, NARROW};
use crate::step::sets::Sets;
use crate::step::{Effects, Step};

pub(super) type Cells = CellSet<NARROW>;

/// Eliminations, by digit index.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Victims([Cells; 9]);

impl Victims {
    /// The candidates for `digits` that see all of their digit's places in every one of the sets.
    pub(super) fn seeing(sets: &[&Als], digits: Digits) -> Self {
        let mut victims = Self::default();
        for digit in digits {
            let each = sets.iter().map(|set| set.seen_by[digit.index()]);
            victims.add(digit, each.reduce(|a, b| a & b).unwrap_or_default());
        }
        victims
    }

    pub(super) fn add(&mut self, digit: Digit, cells: Cells) {
        self.0[digit.index()] |= cells;
    }

    fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    fn candidates(&self) -> impl Iterator<Item = Candidate> {
        let by_digit = self.0.iter().enumerate();
        by_digit.flat_map(|(index, cells)| cells.candidates(Digit::from_index(index)))
    }
}

pub(super) struct Shortlist {
    technique: Technique,
    wants_all: bool,
    ceiling: usize,
    kept: BTreeMap<Victims, (usize, Sets)>,
    /// By candidate, the size of the simplest pattern that removes it. Empty unless only such
    /// patterns are kept.
    simplest: Vec<usize>,
}

impl Shortlist {
    pub(super) fn new(technique: Technique, sink: &Sink) -> Self {
        Self {
            technique,
            wants_all: sink.wants_all(),
            ceiling: sink.ceiling(),
            kept: BTreeMap::new(),
            simplest: Vec::new(),
        }
    }

    /// Keeps the simplest pattern for each elimination, not for each combination of them.
    pub(super) fn keep_by_candidate(&mut self) {
        self.simplest = vec![usize::MAX; 81 * 9];
    }

    /// Whether a pattern of this size could still be kept.
    #[inline]
    pub(super) fn wants(&self, size: usize) -> bool {
        size < self.ceiling
    }

    pub(super) fn offer(&mut self, size: usize, victims: Victims, pattern: impl FnOnce() -> Sets) {
        if victims.is_empty() || !self.wants(size) {
            return;
        }
        if !self.wants_all {
            self.kept.clear();
            self.ceiling = size;
        } else if !self.simplest.is_empty() && !self.improves(size, &victims) {
            return;
        }
        if self.kept.get(&victims).is_none_or(|kept| size < kept.0) {
            self.kept.insert(victims, (size, pattern()));
        }
    }

    fn improves(&mut self, size: usize, victims: &Victims) -> bool {
        let mut improves = false;
        for victim in victims.candidates() {
            let simplest = &mut self.simplest[slot(victim)];
            improves |= size < *simplest;
            *simplest = size.min(*simplest);
        }
        improves
    }

    pub(super) fn finish(self, sink: &mut Sink) -> Search {
        for (victims, (size, pattern)) in self.kept {
            let is_beaten = |victim| self.simplest.get(slot(victim)).is_some_and(|&s| s < size);
            if !victims.candidates().all(is_beaten) {
                let effects = Effects::eliminate(victims.candidates());
                sink.push(Step::new(self.technique, pattern, effects))?;
            }
        }
        Search::Continue(())
    }
}

/// A candidate's place in a table of them all.
pub(super) fn slot(candidate: Candidate) -> usize {
    candidate.cell.index() * 9 + candidate.digit.index()
}
