//! Keeps the simplest of the very many patterns that give the same result.

use std::collections::BTreeMap;

use crate::catalogue::Technique;
use crate::find::als::Als;
use crate::find::candidates::{CandidateSet, SLOTS, slot};
use crate::find::{Flow, Sink};
use crate::grid::Digits;
use crate::step::sets::Sets;
use crate::step::{Effects, Step};

/// The candidates for `digits` that see all of their digit's places in every one of the sets.
pub(super) fn seen_by_all(sets: &[&Als], digits: Digits) -> CandidateSet {
    let mut victims = CandidateSet::default();
    for digit in digits {
        let each = sets.iter().map(|set| set.seen_by[digit.index()]);
        victims.add(each.reduce(|a, b| a & b).unwrap_or_default(), digit);
    }
    victims
}

pub(super) struct Shortlist {
    technique: Technique,
    wants_all: bool,
    ceiling: usize,
    kept: BTreeMap<CandidateSet, (usize, Sets)>,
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
        self.simplest = vec![usize::MAX; SLOTS];
    }

    /// Whether a pattern of this size could still be kept.
    #[inline]
    pub(super) fn wants(&self, size: usize) -> bool {
        size < self.ceiling
    }

    pub(super) fn offer(
        &mut self,
        size: usize,
        victims: CandidateSet,
        pattern: impl FnOnce() -> Sets,
    ) {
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

    fn improves(&mut self, size: usize, victims: &CandidateSet) -> bool {
        let mut improves = false;
        for victim in victims.iter() {
            let simplest = &mut self.simplest[slot(victim)];
            improves |= size < *simplest;
            *simplest = size.min(*simplest);
        }
        improves
    }

    pub(super) fn finish(self, sink: &mut Sink) -> Flow {
        for (victims, (size, pattern)) in self.kept {
            let is_beaten = |victim| self.simplest.get(slot(victim)).is_some_and(|&s| s < size);
            if !victims.iter().all(is_beaten) {
                let effects = Effects::eliminate(victims.iter());
                sink.push(Step::new(self.technique, pattern, effects))?;
            }
        }
        Flow::Continue(())
    }
}
