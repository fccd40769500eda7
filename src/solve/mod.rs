//! Solve paths and ratings.

mod levels;
mod order;

use crate::brute::{self, Solution, Unsolvable};
use crate::catalogue::Technique;
use crate::find::Finder;
use crate::grid::Position;
use crate::step::Step;
pub(crate) use order::Order;

impl Order {
    /// The step that this order takes next. Where none of its techniques applies, that is
    /// brute force; on a solved grid there is none.
    pub(crate) fn next_step(&self, finder: &Finder) -> Option<Step> {
        if finder.is_solved() {
            return None;
        }
        self.step_before(finder, self.slots.len()).or_else(|| finder.first(Technique::BruteForce))
    }

    /// The step that the slots before this rank would take.
    pub(crate) fn step_before(&self, finder: &Finder, rank: usize) -> Option<Step> {
        for slot in self.slots.iter().take(rank) {
            let mut best: Option<Step> = None;
            for &technique in &slot.techniques {
                let ceiling = best.as_ref().map_or(usize::MAX, Step::size);
                if let Some(step) = finder.first_below(technique, ceiling) {
                    best = Some(step);
                }
            }
            if best.is_some() {
                return best;
            }
        }
        None
    }

    /// Whether nothing earlier in this order applies. Never, for a technique outside the order.
    pub(crate) fn reaches(&self, technique: Technique, finder: &Finder) -> bool {
        self.rank(technique).is_some_and(|rank| self.step_before(finder, rank).is_none())
    }
}

/// Solves a puzzle one step at a time. As an iterator it yields each step, having applied it.
pub(crate) struct Solver<'a> {
    order: &'a Order,
    finder: Finder,
    solution: Solution,
}

impl<'a> Solver<'a> {
    /// Refuses a position that has no solution, or several.
    pub(crate) fn new(position: &Position, order: &'a Order) -> Result<Self, Unsolvable> {
        let verdict = brute::examine(position)?;
        let solution = verdict.solution.ok_or(Unsolvable::SeveralSolutions)?;
        Ok(Self {
            order,
            finder: Finder::new(position, verdict.proper && order.allows_uniqueness())
                .with_solution(solution.clone()),
            solution,
        })
    }

    pub(crate) fn finder(&self) -> &Finder {
        &self.finder
    }

    pub(crate) fn current(&self) -> &Position {
        self.finder.position()
    }

    pub(crate) fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The next step, not yet applied.
    pub(crate) fn peek(&self) -> Option<Step> {
        self.order.next_step(&self.finder)
    }

    /// As [`Solver::peek`], but with no brute force to fall back on.
    pub(crate) fn peek_within_order(&self) -> Option<Step> {
        let slots = if self.finder.is_solved() { 0 } else { self.order.slots.len() };
        self.order.step_before(&self.finder, slots)
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        self.finder.apply(&step.effects);
    }

    /// Solves to the end, and gives each step with the position just before it.
    pub(crate) fn path(&mut self) -> Vec<(Position, Step)> {
        self.steps_with_positions().collect()
    }

    /// As [`Solver::path`], a step at a time.
    pub(crate) fn steps_with_positions(&mut self) -> impl Iterator<Item = (Position, Step)> {
        std::iter::from_fn(|| Some((self.current().clone(), self.next()?)))
    }
}

impl Iterator for Solver<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.peek().inspect(|step| self.apply(step))
    }
}

/// How hard a puzzle is in one order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub(crate) score: u32,
    /// An index into the order's bands.
    pub(crate) band: usize,
    /// The first step with the highest score: its place in the path, and its technique.
    pub(crate) crux: Option<(usize, Technique)>,
    /// How often each technique is used, in the catalogue's order.
    pub(crate) counts: Vec<(Technique, u32)>,
}

impl Rating {
    /// Rates the path whose steps use these techniques.
    pub(crate) fn of(path: impl IntoIterator<Item = Technique>, order: &Order) -> Self {
        let mut counts: Vec<(Technique, u32)> = Vec::new();
        let mut crux: Option<(usize, Technique)> = None;
        for (index, technique) in path.into_iter().enumerate() {
            if let Some((_, count)) = counts.iter_mut().find(|(seen, _)| *seen == technique) {
                *count += 1;
                continue;
            }
            counts.push((technique, 1));
            if crux.is_none_or(|(_, hardest)| order.score(technique) > order.score(hardest)) {
                crux = Some((index, technique));
            }
        }
        counts.sort_unstable();
        let score = counts.iter().map(|&(technique, count)| order.score(technique) * count).sum();
        Self { score, band: order.band(score, &counts), crux, counts }
    }

    pub(crate) fn level<'a>(&self, order: &'a Order) -> &'a str {
        &order.bands()[self.band].name
    }
}

pub(crate) fn rate(position: &Position, order: &Order) -> Result<Rating, Unsolvable> {
    Ok(Rating::of(Solver::new(position, order)?.map(|step| step.technique), order))
}
