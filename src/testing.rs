//! What the engine's tests share, and the properties that every technique must have.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::brute;
use crate::catalogue::{Family, Technique};
use crate::check::check;
use crate::explain::explain;
use crate::find::Finder;
use crate::formats;
use crate::generate::{self, Random, Symmetry};
use crate::grid::{Position, Variant};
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
    let basics = Technique::all().filter(|technique| technique.family() <= Family::Subsets);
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
        assert_mutants_fail(position, step, &solution);
    }
    steps
}

/// The checker must refuse the step with any false effect added, and with its result turned round.
fn assert_mutants_fail(position: &Position, step: &Step, solution: &[crate::grid::Digit]) {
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

/// Tries a technique on every `stride`th sample position and on a relabelled, shuffled copy,
/// where it must have the same effects, moved. Returns how many instances there were.
pub(crate) fn exercise(technique: Technique, stride: usize) -> usize {
    let union = |steps: &[Step]| {
        let all = |list: fn(&Step) -> &Vec<_>| steps.iter().flat_map(list).copied().collect();
        Effects::new(all(|step| &step.effects.placements), all(|step| &step.effects.eliminations))
    };
    let mut count = 0;
    for (index, position) in positions().iter().step_by(stride).enumerate() {
        let steps = instances(position, technique);
        let symmetry = Symmetry::random(&mut Random::new(11, index as u64));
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
