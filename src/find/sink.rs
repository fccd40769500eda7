//! Where finders put their steps.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::Aim;
use crate::step::Step;

/// `Break` once the sink has all that it wants. A finder passes that on with `?`.
pub(super) type Flow = ControlFlow<()>;

/// The instances of a technique, simplest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Found {
    pub(crate) steps: Vec<Step>,
    /// The search stopped at its bound, so there may be more.
    pub(crate) bounded: bool,
}

/// Collects every step, or the first that is small enough, or the first that an aim accepts.
pub(super) struct Sink {
    found: Found,
    wants_all: bool,
    ceiling: usize,
    aim: Option<Rc<Aim>>,
}

impl Sink {
    pub(super) fn all() -> Self {
        Self { found: Found::default(), wants_all: true, ceiling: usize::MAX, aim: None }
    }

    pub(super) fn first(ceiling: usize) -> Self {
        Self { found: Found::default(), wants_all: false, ceiling, aim: None }
    }

    pub(super) fn aimed(aim: &Aim) -> Self {
        Self { aim: Some(Rc::new(aim.clone())), ..Self::all() }
    }

    /// If set, a finder that lists only the simplest instances must look beyond them.
    #[inline]
    pub(super) fn aim(&self) -> Option<Rc<Aim>> {
        self.aim.clone()
    }

    /// If not, the first step pushed is the one taken, so a finder pushes its simplest first.
    #[inline]
    pub(super) fn wants_all(&self) -> bool {
        self.wants_all
    }

    /// Steps of this size or more are of no use.
    #[inline]
    pub(super) fn ceiling(&self) -> usize {
        self.ceiling
    }

    /// Takes a step, unless it does nothing. Build one only once it is known to do something.
    pub(super) fn push(&mut self, step: Step) -> Flow {
        if step.effects.is_empty() || self.ceiling != usize::MAX && step.size() >= self.ceiling {
            return Flow::Continue(());
        }
        if let Some(aim) = &self.aim {
            if !aim.accepts(&step.effects) {
                return Flow::Continue(());
            }
            self.found.steps.push(step);
            return Flow::Break(());
        }
        if !self.wants_all {
            self.found.steps.reserve_exact(1);
        }
        self.found.steps.push(step);
        if self.wants_all { Flow::Continue(()) } else { Flow::Break(()) }
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.found.steps
    }

    /// Whether a step already taken satisfies `test`.
    pub(super) fn has(&self, test: impl FnMut(&Step) -> bool) -> bool {
        self.found.steps.iter().any(test)
    }

    /// Records that the search gave up before it had looked everywhere.
    pub(super) fn stopped_at_bound(&mut self) {
        self.found.bounded = true;
    }

    /// Whether the search has shown that there is no instance at all.
    pub(super) fn is_miss(&self) -> bool {
        self.found.steps.is_empty()
            && self.ceiling == usize::MAX
            && !self.found.bounded
            && self.aim.is_none()
    }

    #[inline]
    pub(super) fn finish(mut self) -> Found {
        if self.wants_all {
            self.found.steps.sort_by_key(Step::size);
        }
        self.found
    }
}
