//! The instances that a verdict may rest on. Each is proved before it is handed over.

use crate::catalogue::Technique;
use crate::check::check;
use crate::find::{Aim, Finder};
use crate::step::Step;

pub(super) struct Instances<'a> {
    finder: &'a Finder,
    technique: Technique,
    /// The listed instances, simplest first, and then those that aimed searches have found.
    known: Vec<Step>,
    in_doubt: bool,
}

impl<'a> Instances<'a> {
    pub(super) fn new(finder: &'a Finder, technique: Technique) -> Self {
        Self { finder, technique, known: finder.all(technique).steps, in_doubt: false }
    }

    /// An instance that the aim accepts: of those known, the one that does most.
    pub(super) fn find(&mut self, aim: &Aim) -> Option<&Step> {
        let accepted = (0..self.known.len()).filter(|&i| aim.accepts(&self.known[i].effects));
        let mut accepted: Vec<_> = accepted.collect();
        accepted.sort_by_key(|&i| std::cmp::Reverse(self.known[i].effects.len()));
        if let Some(index) = accepted.into_iter().find(|&i| self.is_proved(&self.known[i])) {
            return self.known.get(index);
        }
        let mut found = self.finder.aimed(self.technique, aim);
        match found.steps.pop() {
            Some(step) if self.is_proved(&step) => {
                self.known.push(step);
                self.known.last()
            }
            refused => {
                self.in_doubt |= found.bounded || refused.is_some();
                None
            }
        }
    }

    /// The known instance with the least key.
    pub(super) fn best_by<K: Ord>(&self, key: impl Fn(&Step) -> K) -> Option<&Step> {
        let mut steps: Vec<_> = self.known.iter().collect();
        steps.sort_by_cached_key(|step| key(step));
        steps.into_iter().find(|step| self.is_proved(step))
    }

    /// Whether a search since [`Instances::forget_doubt`] failed without having looked everywhere.
    pub(super) fn is_in_doubt(&self) -> bool {
        self.in_doubt
    }

    pub(super) fn forget_doubt(&mut self) {
        self.in_doubt = false;
    }

    fn is_proved(&self, step: &Step) -> bool {
        check(self.finder.position(), step).is_ok()
    }
}
