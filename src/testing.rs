//! What the engine's tests share, and the properties that every technique must have.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::brute;
use crate::catalogue::{Family, Technique};
use crate::check::check;
use crate::explain::explain;
use crate::find::Finder;
use crate::formats;
use crate::generate::{self, Random, Symmetry};
use crate::grid::{Candidate, Digit, Position, Variant};
use crate::messages::Messages;
use crate::solve::{Order, Solver};
use crate::step::{Effects, Step};

pub(crate) fn position(text: &str) -> Position {
    formats::read(text, Variant::Classic).unwrap().position
}

pub(crate) fn puzzles(seed: u64, count: u64) -> impl Iterator<Item = Position> {
    (0..count).map(move |index| generate::puzzle(Variant::Classic, seed, index))
}

/// The position once singles, intersections and subsets are exhausted.
pub(crate) fn after_basics(position: &Position) -> Position {
    let mut finder = Finder::new(position, false);
    let basics = Technique::all().filter(|technique| technique.family().is_basic());
    while let Some(step) = basics.clone().find_map(|technique| finder.first(technique)) {
        finder.apply(&step.effects);
    }
    finder.position().clone()
}

/// Positions from generated puzzles at which no single applies, and a few at which one does.
pub(crate) fn positions() -> &'static [Position] {
    static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
        let order = Order::named("graded").unwrap();
        let paths = puzzles(7, 150).flat_map(|puzzle| Solver::new(&puzzle, &order).unwrap().path());
        let kept = paths
            .enumerate()
            .filter(|(i, (_, step))| step.technique.family() != Family::Singles || i % 200 == 0);
        kept.map(|(_, (position, _))| position).collect()
    });
    &POSITIONS
}

/// A position at which the `guide` order takes this technique, with the step.
pub(crate) fn sample(technique: Technique) -> (Position, Step) {
    let order = Order::guide();
    let mut paths =
        puzzles(9, 2000).flat_map(|puzzle| Solver::new(&puzzle, &order).unwrap().path());
    paths.find(|(_, step)| step.technique == technique).unwrap()
}

/// Every instance in a proper puzzle's position, each shown to have the properties below.
pub(crate) fn instances(position: &Position, technique: Technique) -> Vec<Step> {
    let solution = brute::examine(position).unwrap().solution.unwrap();
    let finder = Finder::new(position, true);
    let steps = finder.all(technique).steps;
    let first = finder.first(technique);
    assert_eq!(first.is_some(), !steps.is_empty(), "{technique:?} in {position:?}");
    for step in steps.iter().chain(&first) {
        let context = || format!("{step:?}\nin {position:?}");
        assert_eq!(step.technique, technique);
        assert!(step.effects.agree_with(&solution), "contradicts the solution: {}", context());
        check(position, step).unwrap_or_else(|flaw| panic!("{flaw}: {}", context()));
        let told = explain(Messages::english(), position, step);
        let concluded: BTreeSet<_> =
            told.reasons.iter().flat_map(|reason| reason.concludes.iter().copied()).collect();
        assert_eq!(concluded, step.effects.candidates().collect(), "{}", context());
        assert!(told.notation.contains(" => ") && told.reasons.len() > 1, "{}", context());
    }
    for step in steps.iter().take(2) {
        assert_false_effects_fail(position, step, &solution);
        assert_unproved_effects_fail(position, step, &solution);
    }
    steps
}

/// The checker must refuse the step with any false effect added, and with its result turned round.
fn assert_false_effects_fail(position: &Position, step: &Step, solution: &[Digit]) {
    let with = |effects| Step { effects, ..step.clone() };
    let Effects { placements, eliminations } = step.effects.clone();
    let near = step.cells(position) | step.effects.candidates().map(|c| c.cell).collect();
    let others = (position.open() - near).iter().step_by(7);
    for cell in near.iter().take(8).chain(others).filter(|&cell| position.value(cell).is_none()) {
        let truth = cell.with(solution[cell.index()]);
        let mutant = with(Effects::new(placements.clone(), [&eliminations[..], &[truth]].concat()));
        assert!(check(position, &mutant).is_err(), "accepted {mutant:?}\nin {position:?}");
    }
    let mutant = with(Effects::new(eliminations, placements));
    assert!(check(position, &mutant).is_err(), "accepted {mutant:?}\nin {position:?}");
}

/// The checker must also refuse effects that are true, but that the pattern does not prove.
///
/// The pattern's true candidates are one way to satisfy it. So the pattern cannot eliminate a
/// candidate that conflicts with none of them, nor place one that is outside it.
fn assert_unproved_effects_fail(position: &Position, step: &Step, solution: &[Digit]) {
    let geometry = position.geometry();
    let is_true = |c: &Candidate| solution[c.cell.index()] == c.digit;
    let mut pattern = step.candidates(position);
    pattern.extend(step.truths(position).iter().flat_map(|truth| truth.candidates(position)));
    pattern.extend(&step.effects.placements);
    let witness: Vec<_> = pattern.iter().copied().filter(is_true).collect();
    let conflicts =
        |c, others: &[Candidate]| others.iter().filter(|&&o| geometry.conflict(c, o)).count();

    let (mut placements, mut eliminations): (Vec<_>, Vec<_>) =
        position.candidates_in(position.open()).partition(is_true);
    placements.retain(|c| !pattern.contains(c));
    eliminations
        .retain(|&c| conflicts(c, &witness) == 0 && !step.effects.eliminations.contains(&c));
    for (list, is_placement) in [(&mut placements, true), (&mut eliminations, false)] {
        // Those that touch the pattern most are the likeliest to slip through.
        list.sort_by_cached_key(|&c| Reverse(conflicts(c, &pattern)));
        for &planted in list.iter().take(3).chain(list.last()) {
            let alone =
                if is_placement { Effects::place(planted) } else { Effects::eliminate([planted]) };
            let added = Effects::new(
                [&step.effects.placements[..], &alone.placements].concat(),
                [&step.effects.eliminations[..], &alone.eliminations].concat(),
            );
            for effects in [alone, added] {
                let mutant = Step { effects, ..step.clone() };
                assert!(check(position, &mutant).is_err(), "accepted {mutant:?}\nin {position:?}");
            }
        }
    }
}

/// The positions of a technique's drills in the guide's practice bank, if it has any.
pub(crate) fn drill_positions(technique: Technique) -> Vec<Position> {
    let file = format!("{}/content/practice/{}.jsonl", env!("CARGO_MANIFEST_DIR"), technique.id());
    let read = |line| {
        let drill: serde_json::Value = serde_json::from_str(line).unwrap();
        position(drill["position"].as_str().unwrap())
    };
    std::fs::read_to_string(file).unwrap_or_default().lines().map(read).collect()
}

/// As [`exercise_on`], with every `stride`th of the sample [`positions`].
pub(crate) fn exercise(technique: Technique, stride: usize) -> usize {
    exercise_on(technique, positions().iter().step_by(stride))
}

/// Tries a technique on each position and on a relabelled, shuffled copy, where it must have the
/// same effects, moved. Returns how many instances there were.
pub(crate) fn exercise_on<'a>(
    technique: Technique,
    positions: impl IntoIterator<Item = &'a Position>,
) -> usize {
    let union = |steps: &[Step]| {
        let all = |list: fn(&Step) -> &Vec<_>| steps.iter().flat_map(list).copied().collect();
        Effects::new(all(|step| &step.effects.placements), all(|step| &step.effects.eliminations))
    };
    let mut count = 0;
    for (index, position) in positions.into_iter().enumerate() {
        let steps = instances(position, technique);
        let symmetry = Symmetry::disguising(position, &mut Random::new(11, index as u64));
        let moved = Finder::new(&symmetry.position(position), true).all(technique);
        if !moved.bounded && !Finder::new(position, true).all(technique).bounded {
            assert_eq!(
                symmetry.effects(&union(&steps)),
                union(&moved.steps),
                "{technique:?} in {position:?}"
            );
        }
        count += steps.len();
    }
    count
}
