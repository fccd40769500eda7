//! Finds the instance of a technique that an author asks for.

use super::error::ExampleError;
use crate::brute::Solution;
use crate::catalogue::Technique;
use crate::check::check;
use crate::find::Finder;
use crate::formats::Reading;
use crate::grid::{Candidate, CellSet, Digit, Position};
use crate::solve::{Order, Solver};
use crate::step::{Effects, Step};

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

impl Request {
    /// Whether an instance of the technique has the digit, cells and effects that are asked for.
    pub(crate) fn accepts(&self, position: &Position, step: &Step) -> bool {
        self.expect.as_ref().is_none_or(|expect| has_effects(position, step, expect))
            && (self.at.is_empty() || self.at.is_subset(step.cells(position)))
            && (self.affects(step)
                || self.digit.is_some_and(|digit| step.digits(position).contains(digit)))
    }

    /// Whether the step removes or places the digit, if one is asked for.
    fn affects(&self, step: &Step) -> bool {
        self.digit.is_none_or(|digit| step.effects.candidates().any(|c| c.digit == digit))
    }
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
    /// Another instance of the same size meets it too, with the same effects from other cells.
    pub(crate) has_twin: bool,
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

    let mut search = InstanceSearch {
        technique,
        request,
        solution: solver.solution().clone(),
        refused: Vec::new(),
    };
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

/// A cage of one cell places its digit, but pages may name it by the candidates that this clears.
fn has_effects(position: &Position, step: &Step, expect: &Effects) -> bool {
    let clears = |&placed: &Candidate| {
        let others = position.marks(placed.cell).without(placed.digit);
        *expect == Effects::eliminate(others.iter().map(|digit| placed.cell.with(digit)))
    };
    step.effects == *expect
        || step.technique == Technique::CageCombinations
            && step.effects.placements.iter().any(clears)
}

/// Whether only `at` could tell the other step from this one.
pub(super) fn is_twin(position: &Position, step: &Step, other: &Step) -> bool {
    other.effects == step.effects
        && other.size() == step.size()
        && !step.cells(position).is_subset(other.cells(position))
}

/// Looks for the requested instance at one position after another.
struct InstanceSearch<'a> {
    technique: Technique,
    request: &'a Request,
    solution: Solution,
    /// The effects of the instances that were not what was asked for.
    refused: Vec<String>,
}

impl InstanceSearch<'_> {
    /// `None` if no instance here meets the request.
    fn at(
        &mut self,
        finder: &Finder,
        needed: impl FnOnce() -> bool,
    ) -> Option<Result<Example, ExampleError>> {
        let position = finder.position();
        let expect = &self.request.expect;
        // The expected effects are no longer possible, and there are instances to list already.
        if expect.as_ref().is_some_and(|expect| !expect.candidates().all(|c| position.has(c)))
            && !self.refused.is_empty()
        {
            return None;
        }
        let matches = |step: &Step| self.request.accepts(position, step);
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
        let chosen = steps.iter().position(|step| self.request.affects(step)).unwrap_or(0);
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
