//! Carries a puzzle on from one example to the next, by singles alone.

use super::error::ExampleError;
use crate::catalogue::Technique::{self, FullHouse, HiddenSingle, NakedSingle};
use crate::check::check;
use crate::find::Finder;
use crate::grid::{Candidate, Position};
use crate::solve::{Order, Solver};
use crate::step::{Effects, Step};

/// As a person without pencil marks finds them. Every order ends at the same position.
const SINGLES: [Technique; 3] = [FullHouse, HiddenSingle, NakedSingle];

/// A puzzle that is being played on.
pub(crate) struct Follower<'a> {
    solver: Solver<'a>,
    /// The singles played so far, in order.
    pub(crate) singles: Vec<Candidate>,
}

impl<'a> Follower<'a> {
    pub(crate) fn new(start: &Position, order: &'a Order) -> Result<Self, ExampleError> {
        let solver = Solver::new(start, order).map_err(ExampleError::Unsolvable)?;
        Ok(Self { solver, singles: Vec::new() })
    }

    pub(crate) fn finder(&self) -> &Finder {
        self.solver.finder()
    }

    /// The next single that leaves all of the `spared` effects still to be made.
    pub(crate) fn next_single(&self, spared: &Effects) -> Option<Step> {
        let finder = self.finder();
        let geometry = finder.position().geometry();
        let spares = |single: &Step| {
            spared.candidates().all(|kept| {
                let is_in_the_way = |placed| placed == kept || geometry.conflict(placed, kept);
                !single.effects.candidates().any(is_in_the_way)
            })
        };
        SINGLES.into_iter().find_map(|technique| {
            let first = Some(finder.first(technique)?).filter(spares);
            first.or_else(|| finder.all(technique).steps.into_iter().find(spares))
        })
    }

    /// A single if there is one, and otherwise the order's next step.
    pub(crate) fn next_step(&self) -> Option<Step> {
        self.next_single(&Effects::default()).or_else(|| self.solver.peek())
    }

    /// Proves a step and makes it.
    pub(crate) fn play(&mut self, step: &Step) -> Result<(), ExampleError> {
        check(self.solver.current(), step)
            .map_err(|flaw| ExampleError::Unproved(step.technique, flaw))?;
        if SINGLES.contains(&step.technique) {
            self.singles.extend(&step.effects.placements);
        }
        self.solver.apply(step);
        Ok(())
    }

    /// The steps other than singles that the solver takes before `applies` holds, if it ever does.
    pub(crate) fn steps_before(mut self, applies: impl Fn(&Finder) -> bool) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        loop {
            let step = self.next_step()?;
            self.solver.apply(&step);
            if !SINGLES.contains(&step.technique) {
                steps.push(step);
            }
            if applies(self.finder()) {
                return Some(steps);
            }
        }
    }
}
