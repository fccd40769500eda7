//! Near misses: look-alikes whose tempting conclusion is false, and the condition that they fail.

use super::ExampleError;
use crate::brute::{self, Solution};
use crate::catalogue::Technique;
use crate::explain::near_miss::Failure;
use crate::explain::{self, Explanation};
use crate::find::Finder;
use crate::grid::{Candidate, CellSet, Position};
use crate::step::{Effects, Step};

/// A verified near miss.
#[derive(Clone, Debug)]
pub(crate) struct NearMiss {
    pub(crate) solution: Solution,
    /// Its sketch's effects are the tempting ones, and its spoilers are what breaks the pattern.
    pub(crate) explanation: Explanation,
}

/// Verifies that `tempting` is false, and that the technique does not give it although it nearly
/// does. `at` holds cells of the look-alike. The position is taken as it stands.
pub(crate) fn near_miss(
    position: &Position,
    technique: Technique,
    tempting: &Effects,
    at: CellSet,
) -> Result<NearMiss, ExampleError> {
    let geometry = position.geometry();
    let refuse = |why: String| Err(ExampleError::NoNearMiss(why));
    let verdict = brute::examine(position).map_err(ExampleError::Unsolvable)?;
    let solution =
        verdict.solution.ok_or(ExampleError::Unsolvable(brute::Unsolvable::SeveralSolutions))?;
    let text = tempting.text(geometry);
    if let Some(absent) = tempting.candidates().find(|&candidate| !position.has(candidate)) {
        return refuse(format!(
            "{} has no candidate {}; correct `tempting`",
            geometry.cell_name(absent.cell),
            absent.digit
        ));
    }
    if tempting.agree_with(&solution) {
        return refuse(format!(
            "`{text}` is true of the solution; a near miss must tempt the reader into a false move"
        ));
    }
    let real = Finder::new(position, verdict.proper).all(technique).steps;
    if real.iter().any(|step| includes(&step.effects, tempting)) {
        return refuse(format!(
            "`{}` gives `{text}`, which is false; please report the position as a bug",
            technique.id()
        ));
    }
    let failure = overreach(position, &real, at)
        .or_else(|| unswappable(position, technique, at))
        .or_else(|| spoiled(position, &solution, technique, tempting, at))
        .or_else(|| false_grave(position, technique, tempting));
    match failure {
        Some(failure) => {
            let explanation =
                explain::near_miss::explain(position, &solution, technique, tempting, &failure);
            Ok(NearMiss { solution, explanation })
        }
        None => refuse(format!(
            "nothing here is within one candidate of a `{0}` that gives `{text}`; check `at`, or run `pencilmark hunt --technique {0} --near-miss`",
            technique.id()
        )),
    }
}

fn includes(all: &Effects, some: &Effects) -> bool {
    some.placements.iter().all(|c| all.placements.contains(c))
        && some.eliminations.iter().all(|c| all.eliminations.contains(c))
}

/// The pattern is real, and the conclusion goes beyond it.
fn overreach(position: &Position, real: &[Step], at: CellSet) -> Option<Failure> {
    real.iter().find(|step| step.cells(position) == at).cloned().map(Failure::Overreach)
}

/// The steps that would be found if a candidate were overlooked.
pub(crate) fn overlooking(
    position: &Position,
    spoiler: Candidate,
    technique: Technique,
) -> (Position, Vec<Step>) {
    let mut seen = position.clone();
    seen.eliminate(spoiler);
    let steps = Finder::new(&seen, true).all(technique).steps;
    (seen, steps)
}

/// One candidate spoils the pattern. Sound reasoning can reach a false conclusion only by
/// overlooking a true candidate, so only those are tried.
fn spoiled(
    position: &Position,
    solution: &Solution,
    technique: Technique,
    tempting: &Effects,
    at: CellSet,
) -> Option<Failure> {
    let mut cells: Vec<_> =
        position.open().iter().filter(|&cell| position.marks(cell).len() > 1).collect();
    cells.sort_by_key(|&cell| {
        (!at.contains(cell), std::cmp::Reverse((position.geometry().peers(cell) & at).len()))
    });
    cells.into_iter().find_map(|cell| {
        let spoiler = cell.with(solution[cell.index()]);
        let (seen, steps) = overlooking(position, spoiler, technique);
        let step = steps
            .into_iter()
            .find(|step| includes(&step.effects, tempting) && at.is_subset(step.cells(&seen)))?;
        Some(Failure::Spoiled { step, spoiler })
    })
}

/// Four cells share two digits, but some house holds just one of them.
fn unswappable(position: &Position, technique: Technique, at: CellSet) -> Option<Failure> {
    let geometry = position.geometry();
    let digits = at.iter().fold(geometry.digits(), |common, cell| common & position.marks(cell));
    let corners = |house| (geometry.cells_of(house) & at).len();
    let is_rectangle = at.len() == 4
        && geometry.houses().all(|h| !geometry.kind(h).is_line() || matches!(corners(h), 0 | 2));
    let houses: Vec<_> = geometry.houses().filter(|&house| corners(house) == 1).collect();
    (technique.assumes_one_solution() && is_rectangle && digits.len() == 2 && !houses.is_empty())
        .then_some(Failure::Unswappable { cells: at, digits, houses })
}

/// One cell has three candidates and the rest two, but the counts in some house are wrong.
fn false_grave(position: &Position, technique: Technique, tempting: &Effects) -> Option<Failure> {
    let geometry = position.geometry();
    let cell = position
        .open()
        .iter()
        .filter(|&cell| position.marks(cell).len() != 2)
        .collect::<CellSet>()
        .single()?;
    let extra = tempting.placements.iter().copied().find(|placed| placed.cell == cell)?;
    let mut rest = position.clone();
    rest.eliminate(extra);
    let pairs = geometry
        .houses()
        .flat_map(|house| geometry.digits().iter().map(move |digit| (house, digit)));
    let (house, digit) = pairs.max_by_key(|&(house, digit)| rest.places_in(house, digit).len())?;
    let is_look_alike = technique == Technique::BugPlus1 && position.marks(cell).len() == 3;
    (is_look_alike && rest.places_in(house, digit).len() > 2).then_some(Failure::FalseGrave {
        extra,
        house,
        digit,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::sketch::Role;
    use crate::testing::{position, sample};

    #[test]
    fn a_true_conclusion_or_one_that_nothing_suggests_is_refused() {
        let (position, step) = sample(Technique::Skyscraper);
        let refusal = |tempting: &Effects| {
            near_miss(&position, Technique::Leviathan, tempting, CellSet::EMPTY)
                .unwrap_err()
                .to_string()
        };
        assert!(refusal(&step.effects).contains("is true of the solution"));
        assert!(
            refusal(&Effects::place(step.effects.eliminations[0])).contains("within one candidate")
        );
    }

    #[test]
    fn a_lone_three_candidate_cell_need_not_be_a_bug() {
        let grid = position(
            "1689523474791..528235748196.42.1798.9178..6.4.8349.71.721.8946.354..1879896.742.1",
        );
        let tempting = Effects::parse("r4c4=5", grid.geometry()).unwrap();
        let miss = near_miss(&grid, Technique::BugPlus1, &tempting, CellSet::EMPTY).unwrap();
        assert!(miss.explanation.text().contains("r4c4 is 6"), "{}", miss.explanation.text());
        assert!(miss.explanation.sketch.marks.iter().any(|&(_, role)| role == Role::Spoiler));
    }
}
