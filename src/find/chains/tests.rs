use crate::catalogue::Engine;
use crate::catalogue::Technique::{self, *};
use crate::explain::explain;
use crate::find::{Aim, Finder};
use crate::grid::Variant;
use crate::messages::Messages;
use crate::solve::{Order, Solver};
use crate::testing::{after_basics, exercise, instances, positions};
use crate::{brute, generate};

fn techniques() -> impl Iterator<Item = Technique> {
    Technique::all().filter(|technique| technique.engine() == Engine::Chains)
}

#[test]
fn short_patterns_are_sound() {
    for technique in
        [Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, WWing, ChuteRemotePair, RemotePair]
    {
        assert!(exercise(technique, 2) > 0, "{technique:?}");
    }
}

#[test]
fn chains_and_loops_are_sound() {
    for technique in
        [XChain, XCycle, GroupedXCycle, XyChain, Aic, NiceLoop, GroupedAic, GroupedNiceLoop]
    {
        assert!(exercise(technique, 23) > 0, "{technique:?}");
    }
}

#[test]
fn chains_through_sets_and_rectangles_are_sound() {
    assert!(exercise(AlsAic, 61) > 0);
    assert!(exercise(UrAic, 23) > 0);
}

#[test]
fn chains_hold_on_other_grids() {
    for variant in [Variant::X, Variant::Jigsaw, Variant::Killer] {
        let mut count = 0;
        for index in 0..3 {
            // A killer has no links until its sums have done some work.
            let order = Order::guide();
            let path = Solver::new(&generate::puzzle(variant, 3, index), &order).unwrap().path();
            let position = &path[path.len() / 3].0;
            count += techniques().map(|t| instances(position, t).len()).sum::<usize>();
        }
        assert!(count > 0, "{variant:?}");
    }
}

#[test]
fn a_position_with_no_solution_can_be_searched() {
    let mut count = 0;
    for position in positions().iter().step_by(53) {
        let solution = brute::examine(position).unwrap().solution.unwrap();
        let mut broken = position.clone();
        for cell in position.open().iter().step_by(9) {
            broken.eliminate(cell.with(solution[cell.index()]));
        }
        let finder = Finder::new(&broken, true);
        for step in techniques().flat_map(|technique| finder.all(technique).steps) {
            assert!(!explain(Messages::english(), &broken, &step).reasons.is_empty());
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn chains_hold_on_the_large_grids() {
    for variant in [Variant::Sixteen, Variant::Samurai] {
        let offered = || techniques().filter(|technique| technique.holds_on(variant));
        let mut missing: Vec<_> =
            [Skyscraper, TwoStringKite, XChain, XyChain, Aic, GroupedAic].into();
        for index in 0..12 {
            let position = after_basics(&generate::puzzle(variant, 3, index));
            for technique in offered().filter(|_| !position.is_solved()) {
                let steps = instances(&position, technique);
                missing.retain(|&other| other != technique || steps.is_empty());
                // The judge asks for a chain by its effects.
                if let Some(step) = steps.last() {
                    let aim = Aim::any_of(step.effects.clone());
                    assert!(!Finder::new(&position, true).aimed(technique, &aim).steps.is_empty());
                }
            }
            if missing.is_empty() {
                break;
            }
        }
        assert_eq!(missing, [], "{variant:?}");
    }
}
