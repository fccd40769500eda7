//! Chooses the instance that a page or `render` shows.

mod block;
mod near_miss;
pub(crate) mod rank;
mod readings;
mod relations;

use std::fmt;

use crate::brute::{Solution, Unsolvable};
use crate::catalogue::{Family, Technique};
use crate::check::{Flaw, check};
use crate::find::Finder;
use crate::formats::Reading;
use crate::grid::{CellSet, Digit, Position, Variant};
use crate::solve::{Order, Solver};
use crate::step::{Effects, Step};
pub(crate) use block::{block, near_miss_block};
pub(crate) use near_miss::{forgetting_givens, near_miss, overlooking};
pub(crate) use readings::readings;
pub(crate) use relations::broken_relations;

/// What an author asks for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    /// With none, the solver's next step.
    pub(crate) technique: Option<Technique>,
    pub(crate) digit: Option<Digit>,
    /// Cells that the pattern must include.
    pub(crate) at: CellSet,
    /// Exactly what the instance must do.
    pub(crate) expect: Option<Effects>,
}

/// A proved step, on the position where it applies.
#[derive(Clone, Debug)]
pub(crate) struct Example {
    pub(crate) position: Position,
    pub(crate) solution: Solution,
    pub(crate) step: Step,
    /// Nothing earlier in the order applies. Otherwise the technique was asked for.
    pub(crate) needed: bool,
    /// How many instances with different effects meet the request there.
    pub(crate) instances: usize,
    /// Another as simple meets it too, with the same effects from other cells.
    pub(crate) has_twin: bool,
}

/// Why a request cannot be met.
#[derive(Clone, Debug)]
pub(crate) enum ExampleError {
    Unsolvable(Unsolvable),
    Solved,
    NotOnVariant(Technique, Variant),
    UniquenessOff(Technique),
    /// The technique never applies; these do.
    Absent(Technique, Vec<Technique>),
    /// It applies, but not as asked; these are the effects of its instances.
    NoMatch(Technique, Vec<String>),
    Unproved(Technique, Flaw),
    NoNearMiss(String),
}

impl fmt::Display for ExampleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsolvable(why) => why.fmt(f),
            Self::NoNearMiss(why) => why.fmt(f),
            Self::Solved => {
                write!(f, "the puzzle is already solved; use `technique=none` to draw it")
            }
            Self::NotOnVariant(technique, variant) => {
                let why =
                    technique.why_not_on(*variant).map(|why| why.to_string()).unwrap_or_default();
                write!(f, "`{}` is not offered on {}: {why}", technique.id(), variant.name())
            }
            Self::UniquenessOff(technique) => {
                write!(
                    f,
                    "`{}` assumes one solution, and the uniqueness techniques are turned off",
                    technique.id()
                )
            }
            Self::Absent(technique, others) => {
                let ids: Vec<_> = others.iter().map(|other| other.id()).collect();
                write!(
                    f,
                    "`{}` does not apply to this position; what does apply: {}",
                    technique.id(),
                    ids.join(", ")
                )
            }
            Self::NoMatch(technique, effects) => write!(
                f,
                "no `{}` here matches `digit`, `at` and `expect`; its instances are: \"{}\"",
                technique.id(),
                effects.join("\", \"")
            ),
            Self::Unproved(technique, flaw) => {
                write!(
                    f,
                    "the checker refused this `{}`: {flaw}; please report the position as a bug",
                    technique.id()
                )
            }
        }
    }
}

/// At most this many instances are listed in an error.
const LISTED: usize = 12;

/// A position with pencil marks is searched as it stands. Bare digits are solved forwards until
/// the technique is needed; failing that, until it first applies.
pub(crate) fn choose(
    reading: &Reading,
    request: &Request,
    order: &Order,
) -> Result<Example, ExampleError> {
    let mut solver = Solver::new(&reading.position, order).map_err(ExampleError::Unsolvable)?;
    let technique = match request.technique {
        _ if solver.finder().is_solved() => None,
        Some(technique) => Some(technique),
        None => solver.peek().map(|step| step.technique),
    };
    let technique = technique.ok_or(ExampleError::Solved)?;
    let variant = reading.position.geometry().variant();
    if !technique.holds_on(variant) {
        return Err(ExampleError::NotOnVariant(technique, variant));
    }
    if technique.assumes_one_solution() && !order.allows_uniqueness() {
        return Err(ExampleError::UniquenessOff(technique));
    }

    let mut search =
        Search { technique, request, solution: solver.solution().clone(), refused: Vec::new() };
    let start = solver.finder().clone();
    if reading.has_marks {
        let found = search.at(&start, || order.reaches(technique, &start));
        return found.unwrap_or_else(|| Err(search.failure(applicable(&start))));
    }
    let mut path = Vec::new();
    while let Some(step) = solver.peek() {
        let is_next =
            order.rank(technique).is_some_and(|rank| order.rank(step.technique) == Some(rank));
        if is_next && let Some(found) = search.at(solver.finder(), || true) {
            return found;
        }
        solver.apply(&step);
        path.push(step);
    }
    let mut finder = start;
    for step in &path {
        if let Some(found) = search.at(&finder, || order.reaches(technique, &finder)) {
            return found;
        }
        finder.apply(&step.effects);
    }
    let used = Technique::all().filter(|&used| path.iter().any(|step| step.technique == used));
    Err(search.failure(used.collect()))
}

/// The techniques of the default order that apply, as far as the first dozen.
fn applicable(finder: &Finder) -> Vec<Technique> {
    let techniques = Technique::all().filter(|technique| technique.in_default_order());
    techniques.filter(|&technique| finder.first(technique).is_some()).take(LISTED).collect()
}

/// Whether only `at` could tell the other step from this one.
fn is_twin(position: &Position, step: &Step, other: &Step) -> bool {
    other.effects == step.effects
        && other.size() == step.size()
        && !step.cells(position).is_subset(other.cells(position))
}

struct Search<'a> {
    technique: Technique,
    request: &'a Request,
    solution: Solution,
    /// The effects of the instances that were not what was asked for.
    refused: Vec<String>,
}

impl Search<'_> {
    fn at(
        &mut self,
        finder: &Finder,
        needed: impl FnOnce() -> bool,
    ) -> Option<Result<Example, ExampleError>> {
        let position = finder.position();
        let Request { digit, at, expect, .. } = self.request;
        if expect.as_ref().is_some_and(|expect| !expect.candidates().all(|c| position.has(c)))
            && !self.refused.is_empty()
        {
            return None;
        }
        let affects = |step: &Step| {
            digit.is_none_or(|digit| step.effects.candidates().any(|c| c.digit == digit))
        };
        let matches = |step: &Step| {
            expect.as_ref().is_none_or(|expect| step.effects == *expect)
                && (at.is_empty() || at.is_subset(step.cells(position)))
                && (affects(step)
                    || digit.is_some_and(|digit| step.digits(position).contains(digit)))
        };
        let (mut steps, others): (Vec<_>, Vec<_>) =
            finder.all(self.technique).steps.into_iter().partition(matches);
        for text in others.iter().take(LISTED).map(|step| step.effects.text(position.geometry())) {
            if self.refused.len() < LISTED && !self.refused.contains(&text) {
                self.refused.push(text);
            }
        }
        let mut effects: Vec<_> = steps.iter().map(|step| &step.effects).collect();
        effects.sort_unstable();
        effects.dedup();
        let instances = effects.len();
        let chosen = steps.iter().position(affects).unwrap_or(0);
        let step = (!steps.is_empty()).then(|| steps.swap_remove(chosen))?;
        let has_twin = steps.iter().any(|other| is_twin(position, &step, other));
        Some(match check(position, &step) {
            Ok(()) => Ok(Example {
                position: position.clone(),
                solution: self.solution.clone(),
                step,
                needed: needed(),
                instances,
                has_twin,
            }),
            Err(flaw) => Err(ExampleError::Unproved(self.technique, flaw)),
        })
    }

    fn failure(self, applicable: Vec<Technique>) -> ExampleError {
        if self.refused.is_empty() {
            ExampleError::Absent(self.technique, applicable)
        } else {
            ExampleError::NoMatch(self.technique, self.refused)
        }
    }
}

/// The earliest technique in the order, short of this step's own, that has all of its effects.
pub(crate) fn easier_technique(
    position: &Position,
    step: &Step,
    order: &Order,
) -> Option<Technique> {
    let finder =
        Finder::new(position, order.allows_uniqueness() && crate::brute::is_proper(position));
    let geometry = position.geometry();
    let covers = |other: &Step| {
        step.effects.placements.iter().all(|placed| other.effects.placements.contains(placed))
            && step
                .effects
                .eliminations
                .iter()
                .all(|&victim| other.effects.removes(victim, geometry))
    };
    // Scores, not ranks: an order may try a harder pattern early because it is quick to spot.
    let easier =
        |other: &Technique| other.score() < step.technique.score() && *other < step.technique;
    let techniques = order.techniques().filter(easier);
    let mut techniques = techniques.filter(|other| {
        other.family() != Family::Singles || step.technique.family() != Family::Singles
    });
    techniques.find(|&other| finder.all(other).steps.iter().any(covers))
}
