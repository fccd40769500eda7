//! The wings and sets that the solver leaves out, and finds only when asked.

use crate::catalogue::Technique::{self, *};
use crate::check::check;
use crate::eureka;
use crate::explain::explain;
use crate::find::Finder;
use crate::generate;
use crate::grid::{Cell, House, Position, Variant};
use crate::messages::Messages;
use crate::solve::{Order, Solver};
use crate::step::chain::Closure;
use crate::step::sets::Sets;
use crate::step::{Effects, Pattern, Step};
use crate::testing::{drill_positions, exercise, exercise_on, instances, position, positions};

const WINGS: [Technique; 4] = [MWing, SWing, LWing, HWing];
const SETS: [Technique; 5] =
    [EmptyRectanglePair, XyzRing, AlsWWing, AlmostLockedCandidates, AlignedTripletExclusion];

/// A test position of kyoyama-kazusa/Sudoku (MIT licence).
const PUBLISHED: &str = ":0000:x:.9.2.+8.5.7..+4...891+85+9.6....4.59+72...+7.+6+4+3..+8..9+182.7....3..7.163......5.1...4.3.:417 419 157 883 785 891 893 795:::";

fn steps(position: &Position, technique: Technique) -> Vec<Step> {
    Finder::new(position, true).all(technique).steps
}

#[test]
fn each_is_proved_true_and_symmetric() {
    for technique in WINGS {
        assert!(exercise(technique, 7) > 0, "{technique:?}");
    }
    for technique in SETS {
        let drills = drill_positions(technique);
        assert!(
            exercise(technique, 41) + exercise_on(technique, &drills[..4]) > 3,
            "{technique:?}"
        );
    }
}

#[test]
fn each_holds_on_other_grids() {
    for variant in [Variant::X, Variant::Jigsaw, Variant::Killer] {
        let order = Order::guide();
        let path = Solver::new(&generate::puzzle(variant, 3, 0), &order).unwrap().path();
        let sample = path.iter().skip(path.len() / 3).step_by(12);
        let count = |position| -> usize {
            WINGS.into_iter().chain(SETS).map(|one| instances(position, one).len()).sum()
        };
        assert!(sample.map(|(position, _)| count(position)).sum::<usize>() > 0, "{variant:?}");
    }
}

#[test]
fn published_steps_are_found() {
    let position = position(PUBLISHED);
    for (technique, notation) in [
        (MWing, "(9=5)r7c6 - (5)r9c5 = (5-9)r9c1 = (9)r9c7 => r7c8<>9"),
        (HWing, "(9)r9c1 = (9)r9c7 - (9=5)r5c7 - (5=2)r5c1 => r9c1<>2"),
        (AlmostLockedCandidates, "A=r7c6{59}, B=r9c1, C=r7c123 => r9c1<>2, r7c5<>5, r7c8<>9"),
    ] {
        let written = |step: &Step| explain(Messages::english(), &position, step).notation;
        let found: Vec<_> = instances(&position, technique).iter().map(written).collect();
        assert!(found.iter().any(|one| one == notation), "{found:#?}");
    }
}

#[test]
fn a_wing_has_one_name_and_its_notation_verifies() {
    let mut rings = 0;
    for position in positions().iter().step_by(11) {
        for step in WINGS.into_iter().flat_map(|wing| steps(position, wing)) {
            let others = WINGS.into_iter().chain([WWing, XyChain, XChain]);
            for technique in others.filter(|&other| other != step.technique) {
                assert!(check(position, &Step { technique, ..step.clone() }).is_err(), "{step:?}");
            }
            let notation = explain(Messages::english(), position, &step).notation;
            assert!(eureka::verify(position, &notation, false).is_ok(), "{notation}");
            let Pattern::Chain(chain) = &step.pattern else { panic!("{step:?}") };
            rings += usize::from(chain.closure == Closure::Continuous);
        }
    }
    assert!(rings > 0);
}

#[test]
fn an_xyz_ring_can_remove_z_but_must_do_more_than_its_wing() {
    let (mut beyond_the_wing, mut within_it) = (0, 0);
    for position in drill_positions(XyzRing).iter().chain(positions()) {
        for step in steps(position, XyzRing) {
            let Pattern::Sets(Sets::Ring { pivot, pincers: [a, b], z, .. }) = step.pattern else {
                panic!("{step:?}");
            };
            for victim in step.effects.candidates().filter(|victim| victim.digit == z) {
                let sees = |cell| position.geometry().sees(victim.cell, cell);
                let is_the_wings = [pivot, a, b].into_iter().all(sees);
                let alone = Step { effects: Effects::eliminate([victim]), ..step.clone() };
                assert_eq!(check(position, &alone).is_err(), is_the_wings, "{alone:?}");
                *(if is_the_wings { &mut within_it } else { &mut beyond_the_wing }) += 1;
            }
        }
    }
    assert!(beyond_the_wing > 0 && within_it > 0);
}

#[test]
fn a_pair_with_an_idle_third_cell_is_not_a_triplet() {
    let mut tried = 0;
    for position in drill_positions(XyWing) {
        let wing = steps(&position, XyWing).swap_remove(0);
        let Pattern::Sets(Sets::Wing { pivot, pincers }) = wing.pattern else { panic!("{wing:?}") };
        let victim = wing.effects.eliminations[0];
        let sees_pincers =
            |&cell: &Cell| pincers.iter().all(|&p| position.geometry().sees(cell, p));
        let others = position.open().without(pivot).without(victim.cell);
        for idle in others.iter().filter(sees_pincers) {
            let excluders = pincers.into_iter().collect();
            let pattern = Sets::AlignedTriplet { triplet: [victim.cell, pivot, idle], excluders };
            let step = Step::new(AlignedTripletExclusion, pattern, Effects::eliminate([victim]));
            assert!(check(&position, &step).unwrap_err().to_string().contains("smaller"));
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn a_step_holds_only_with_its_own_house() {
    for technique in [EmptyRectanglePair, XyzRing, AlsWWing, AlmostLockedCandidates] {
        let position = &drill_positions(technique)[0];
        let step = steps(position, technique).swap_remove(0);
        let holds_in = |&other: &_| {
            let mut moved = step.clone();
            let Pattern::Sets(
                Sets::CrossedPair { block: house, .. }
                | Sets::Ring { house, .. }
                | Sets::Bridged { house, .. }
                | Sets::AlmostLockedCandidates { houses: [_, house], .. },
            ) = &mut moved.pattern
            else {
                panic!("{step:?}");
            };
            *house = other;
            check(position, &moved).is_ok()
        };
        // Two places can be all that a line has, and all that a box has.
        let houses = (0..40).map(House::new);
        assert!(matches!(houses.filter(holds_in).count(), 1 | 2), "{technique:?}");
    }
}
