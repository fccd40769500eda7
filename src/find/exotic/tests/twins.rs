use crate::catalogue::Technique::{self, ReverseBug, SymmetricalPlacement};
use crate::check::check;
use crate::find::Finder;
use crate::grid::{Digit, Position};
use crate::step::exotic::{self, Exotic, Motion, SelfImage};
use crate::step::{Effects, Pattern, Step};
use crate::testing::{drill_positions, exercise, exercise_on, instances, position};

/// "Shining Mirror", SudokuWiki's example.
const MIRROR: &str =
    "000001002003000040050060700000800070007003800900050001006080200040600007200009060";
/// From kyoyama-kazusa's Sudoku (MIT).
const REVERSE_BUG: &str = ":0000:x:.1..69+2...8.153.+4.....+7.1......4+1.25+17..28+493...3+9..6+152+7+9+1+6+3+8+4.31.8..724.8.+3.+5+1.:727 231 632 932 233 333 533:::";

fn first(text: &str, technique: Technique) -> (Position, Step) {
    let position = position(text);
    let step = instances(&position, technique).remove(0);
    (position, step)
}

fn image_of(step: &Step) -> SelfImage {
    let Pattern::Exotic(Exotic::Symmetry(image)) = &step.pattern else { panic!("{step:?}") };
    image.clone()
}

#[test]
fn reverse_bugs_are_found_proved_and_symmetric() {
    let (position, step) = first(REVERSE_BUG, ReverseBug);
    assert_eq!(step.effects.text(position.geometry()), "r5c4<>6");
    assert!(exercise(ReverseBug, 3) + exercise_on(ReverseBug, &drill_positions(ReverseBug)) > 0);
}

#[test]
fn a_reverse_bug_needs_its_own_partner() {
    let (position, step) = first(REVERSE_BUG, ReverseBug);
    let last = step.effects.eliminations[0];
    for partner in (1..=10).filter_map(Digit::new) {
        let pattern = Exotic::ReverseBug(exotic::ReverseBug { last, partner });
        let other = Step::new(ReverseBug, pattern, step.effects.clone());
        assert_eq!(check(&position, &other).is_ok(), partner.get() == 9);
    }
}

#[test]
fn the_last_of_two_digits_is_no_reverse_bug() {
    let mut position = position(MIRROR);
    let solution = crate::brute::examine(&position).unwrap().solution.unwrap();
    let mut rest = position.open().iter().map(|cell| cell.with(solution[cell.index()]));
    let last = rest.next().unwrap();
    rest.for_each(|candidate| position.place(candidate));
    assert_eq!(instances(&position, ReverseBug), []);
    let partner = position.geometry().digits().without(last.digit).first().unwrap();
    let pattern = Exotic::ReverseBug(exotic::ReverseBug { last, partner });
    assert!(check(&position, &Step::new(ReverseBug, pattern, Effects::eliminate([last]))).is_err());
}

#[test]
fn a_mirror_line_keeps_only_the_digits_that_do_not_change() {
    let (position, step) = first(MIRROR, SymmetricalPlacement);
    let expected = "r1c1<>67 r2c2<>1679 r3c3<>19 r5c5<>19 r6c6<>67 r8c8<>1359 r9c9<>35";
    assert_eq!(step.effects, Effects::parse(expected, position.geometry()).unwrap());
}

#[test]
fn every_motion_is_found_and_proved() {
    let steps: Vec<_> = (drill_positions(SymmetricalPlacement).iter())
        .flat_map(|position| instances(position, SymmetricalPlacement))
        .collect();
    for motion in Motion::ALL {
        assert!(steps.iter().any(|step| image_of(step).motion == motion), "{motion:?}");
    }
}

#[test]
fn an_elimination_carries_over_to_its_image() {
    let (mut position, step) = first(MIRROR, SymmetricalPlacement);
    step.effects.apply(&mut position);
    assert_eq!(instances(&position, SymmetricalPlacement), []);
    let solution = crate::brute::examine(&position).unwrap().solution.unwrap();
    let moving = position.open() - Motion::FallingMirror.fixed_cells();
    let gone =
        position.candidates_in(moving).find(|c| solution[c.cell.index()] != c.digit).unwrap();
    position.eliminate(gone);
    let copied = instances(&position, SymmetricalPlacement).remove(0);
    assert_eq!(copied.effects, Effects::eliminate([image_of(&step).of(gone)]));
}

#[test]
fn only_the_givens_show_a_symmetry() {
    let (mut position, step) = first(MIRROR, SymmetricalPlacement);
    let solution = crate::brute::examine(&position).unwrap().solution.unwrap();
    let cell = (position.open() - Motion::FallingMirror.fixed_cells()).first().unwrap();
    position.place(cell.with(solution[cell.index()]));
    assert!(!instances(&position, SymmetricalPlacement).is_empty());

    let mut step = Finder::new(&position, true).first(step.technique).unwrap();
    let givens = position.givens().with(cell);
    let lopsided = position.clone().with_givens(givens);
    assert_eq!(instances(&lopsided, SymmetricalPlacement), []);
    assert!(check(&lopsided, &step).is_err());

    let mut image = image_of(&step);
    image.partners = std::array::from_fn(|index| Digit::from_index(8 - index));
    step.pattern = Exotic::Symmetry(image).into();
    assert!(check(&position, &step).is_err());
}

#[test]
fn a_puzzle_with_several_solutions_gives_neither_step() {
    for (text, technique) in [(MIRROR, SymmetricalPlacement), (REVERSE_BUG, ReverseBug)] {
        let (position, step) = first(text, technique);
        let kept = position.givens() & Motion::FallingMirror.fixed_cells();
        let flaw = check(&position.with_givens(kept), &step).unwrap_err();
        assert!(flaw.to_string().contains("exactly one solution"), "{flaw}");
    }
}
