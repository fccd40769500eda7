use crate::catalogue::Technique::{BivalueOddagon, Guardians};
use crate::check::check;
use crate::find::Finder;
use crate::grid::{Cell, House};
use crate::step::exotic::{Exotic, OddLoop};
use crate::step::{Effects, Pattern, Step, Why};
use crate::testing::{drill_positions, exercise, exercise_on, instances, position};

/// From kyoyama-kazusa's Sudoku (MIT).
const TWO_GUARDIANS: &str = ":0000:x:+71..+8...4..27..83.+3+85..6+19+7+1.8.+625+7+35+2.13+7.+8..37+85..1..+7.5.836.2+5.6..+7+48+86..7....::::";

#[test]
fn guardians_are_found_proved_and_symmetric() {
    assert!(exercise(Guardians, 11) > 0);
    let position = position(TWO_GUARDIANS);
    let effects = Effects::parse("r5c9<>6, r6c7<>6", position.geometry()).unwrap();
    assert!(instances(&position, Guardians).iter().any(|step| step.effects == effects));
}

#[test]
fn a_damaged_loop_is_refused() {
    let position = position(TWO_GUARDIANS);
    let step = Finder::new(&position, false).first(Guardians).unwrap();
    let Pattern::Exotic(Exotic::Guardians(ring)) = &step.pattern else { panic!("{step:?}") };
    let damages: [fn(&mut OddLoop); 5] = [
        |ring| ring.links.truncate(4),
        |ring| ring.links.clear(),
        |ring| ring.links.swap(0, 2),
        |ring| ring.links[0].0 = Cell::new(200),
        |ring| ring.links[0].1 = House::new(99),
    ];
    for damage in damages {
        let mut ring = ring.clone();
        damage(&mut ring);
        let mutant = Step::new(Guardians, Exotic::Guardians(ring), step.effects.clone());
        assert!(check(&position, &mutant).is_err(), "{mutant:?}");
    }
}

#[test]
fn an_oddagon_does_not_assume_one_solution() {
    let positions = drill_positions(BivalueOddagon);
    assert!(exercise_on(BivalueOddagon, &positions) >= positions.len());
    let position = &positions[0];
    let mut step = Finder::new(position, false).first(BivalueOddagon).unwrap();
    check(position, &step).unwrap();
    let Pattern::Uniqueness(pattern) = &mut step.pattern else { panic!("{step:?}") };
    pattern.deadly.why = Why::Deadly;
    assert!(check(position, &step).is_err());
}
