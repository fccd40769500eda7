use std::sync::Arc;

use crate::catalogue::Engine;
use crate::catalogue::Technique::{self, *};
use crate::check::check;
use crate::eureka;
use crate::explain::explain;
use crate::find::Finder;
use crate::grid::{Cage, CellSet, Digit, Geometry, Position, Variant};
use crate::messages::Messages;
use crate::step::uniqueness::{Escape, Uniqueness};
use crate::step::{Effects, Forbidden, Step, Why};
use crate::testing::{exercise, exercise_on, instances, position, positions, sample};

const COMMON: [Technique; 7] = [
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle3,
    UniqueRectangle4,
    UniqueRectangle6,
    HiddenRectangle,
    BugPlus1,
];

const RARE: [(Technique, &str, &str); 9] = [
    (
        UniqueRectangle5,
        "r2c2<>9",
        ":0000:x:..+4+2+537+6.2.5+7+86.+4.76+3914+8+2+5...+8.+5.3..48.2+15+7.+5...79.+8....+5.+24184+5..+3+8+29+7..2..+7.+5.:111 127 941 142 942 143 643 647 149 649 949 651 162 664 169 669 972 673 391 691 991 192 392 694 695:::",
    ),
    (
        AvoidableRectangle1,
        "r6c1<>4",
        ":0000:x:+6.4..987.9.+87.+6.+5..5+7.+8..+6+9...87+569.+8+95.6..+3+7.+7+6.935+2+8.8...+7.4.56..4+178.+7+43.2+8+91.:114 134 437 141 279 379:::",
    ),
    (
        AvoidableRectangle2,
        "r2c4<>1, r8c5<>1",
        ":0000:x:6+9+52....+8+32+7..8+96.+148+9+632+75...+8...4..7..4.89.9+8+46.2...7.....+6+83+869......+4..+78+61.9:116 542 243 145 345 545 146 546 747 149 749 153 253 159 165 765 367 568 174 175 176 576 484 486 587 289:::",
    ),
    (
        ExtendedRectangle,
        "r5c4<>2, r5c4<>6",
        ":0000:x:+97....3+1+5+41.39.+8+7+2.+2+3..+1+964.+3...4+62...9...+4+3..+4+2.135+8...4+1+3729+83+9+785+2+1+46+28+1..+97+53:614 615 815 755 855 656:::",
    ),
    (
        BugLite,
        "r7c7<>7, r7c9<>7, r8c3<>7",
        ":0000:x:9.6+1...+2.+27+495.+6....1+2.+6....9.4.+5+8.2+46871+2+39+55.2+8.+9+47..2+5.81.......9+4+25..+4+95+2718.:315 319 329 335 339 739 378 379 381 681 781 382:::",
    ),
    // These four are from kyoyama-kazusa's Sudoku (MIT). The BUGs are of types 2, 3 and 4.
    (
        BugPlusN,
        "r8c3<>6",
        ":0000:x:.7.+9+8534.8+9.+2..+5+71+5+3.7.18.9..38+927+542+49+5....+8+75+8+4+162+9+3.+85+629..+7...1.+8+9.59..+35..8.:425 633 171 681 283 483 293 493 693 197:::",
    ),
    (
        BugPlusN,
        "r4c2<>6, r6c2<>3",
        ":0000:x:..9..+8+4+7+6..4.+69+531...+45.+9824.1.8+2.9+5..+2+9...4+8..85+4+62+1+7...+69+5+12..1+5+8+247+6.+2.61+738+5.:311 312 722 331 731 732 342 351 751 352 371 772:::",
    ),
    (
        BugPlusN,
        "r3c2<>4, r3c3<>6",
        ":0000:x:+20008+3+76+9009072+1+343000005+2+800013+7+2+967+9+2+8+564+1+3+1002+9+4+85+702004+50+716003+2+89+4+5005+70008+2:412 522 132 133 634 841 442 192:::",
    ),
    (
        BivalueOddagon,
        "r6c2<>1",
        ":0000:x:.5.+1+2+6+39+81+6+9+3+5+8+2+74+3+824796+1+5..+8735..+6.3.6+41.8.+6..+9+8+2.+5+38...6...9..6.1.8...23+89.56+1:441 751 773 476 481 781:::",
    ),
];

fn family() -> impl Iterator<Item = Technique> {
    Technique::all().filter(|technique| technique.engine() == Engine::Uniqueness)
}

/// An empty grid but for the candidates of some cells, written `r1c12 27, r2c1 257`.
fn fragment(geometry: Arc<Geometry>, marks: &str) -> Position {
    let mut position = Position::empty(geometry.clone());
    for (cells, digits) in marks.split(", ").map(|part| part.split_once(' ').unwrap()) {
        for cell in geometry.parse_cell_list(cells).unwrap() {
            position.restrict(cell, digits.chars().filter_map(Digit::from_char).collect());
        }
    }
    position
}

fn results(position: &Position, technique: Technique) -> Vec<String> {
    let steps = Finder::new(position, true).all(technique).steps;
    let text = |step: &Step| step.effects.text(position.geometry());
    steps.iter().map(text).collect()
}

#[test]
fn every_instance_is_proved_and_true() {
    for technique in family() {
        let known = RARE.iter().filter(|example| example.0 == technique);
        let known: Vec<_> = known.map(|example| position(example.2)).collect();
        assert!(exercise(technique, 1) + exercise_on(technique, &known) > 0, "{technique:?}");
    }
}

#[test]
fn rare_patterns_are_found() {
    for (technique, effects, text) in RARE {
        let position = position(text);
        let effects = Effects::parse(effects, position.geometry()).unwrap();
        let steps = instances(&position, technique);
        assert!(steps.iter().any(|s| s.effects == effects), "{technique:?}");
    }
}

#[test]
fn a_step_has_one_name() {
    let rare = RARE.map(|(technique, _, text)| {
        let position = position(text);
        let step = instances(&position, technique).remove(0);
        (position, step)
    });
    for (position, step) in COMMON.map(sample).into_iter().chain(rare) {
        for technique in family().filter(|&other| other != step.technique) {
            let renamed = Step { technique, ..step.clone() };
            assert!(check(&position, &renamed).is_err(), "{renamed:?}");
        }
    }
}

#[test]
fn eureka_notation_verifies() {
    let type_5 = [position(RARE[0].2)];
    for technique in [UniqueRectangle1, UniqueRectangle2, UniqueRectangle5] {
        let mut count = 0;
        for position in positions().iter().chain(&type_5) {
            for step in Finder::new(position, true).all(technique).steps {
                let notation = explain(Messages::english(), position, &step).notation;
                eureka::verify(position, &notation, true)
                    .unwrap_or_else(|fault| panic!("{notation}: {fault}"));
                count += 1;
            }
        }
        assert!(count > 0, "{technique:?}");
    }
}

/// Whether a type 1 on these corners is deadly. The finder and the checker must agree.
fn is_deadly(geometry: &Arc<Geometry>, corners: &str) -> bool {
    let cells = geometry.parse_cells(corners).unwrap();
    let first = geometry.cell_name(cells.first().unwrap());
    let rest = geometry.cells_code(cells.without(cells.first().unwrap()));
    let position = fragment(geometry.clone(), &format!("{first} 257, {rest} 27"));
    let digits = position.marks(cells.iter().last().unwrap());
    let pattern = Uniqueness {
        deadly: Forbidden::uniform(Why::Deadly, cells, digits),
        escape: Escape::OneCell,
    };
    let effects = Effects::parse(&format!("{first}<>27"), geometry).unwrap();
    let step = Step::new(UniqueRectangle1, pattern, effects);
    let found = Finder::new(&position, true).all(UniqueRectangle1).steps == [step.clone()];
    // A fragment has many solutions, which is the last thing that the checker objects to.
    let flaw = check(&position, &step).unwrap_err().to_string();
    let expected = if found { "one solution" } else { "cannot be swapped" };
    assert!(flaw.contains(expected), "{corners}: {flaw}");
    found
}

#[test]
fn a_rectangle_over_four_boxes_is_not_deadly() {
    assert!(is_deadly(&Geometry::classic(), "r12c14"));
    assert!(!is_deadly(&Geometry::classic(), "r14c14"));
}

#[test]
fn a_diagonal_blocks_the_swap() {
    let x = Geometry::new(Variant::X, None, Vec::new());
    assert!(is_deadly(&x, "r12c34"));
    assert!(!is_deadly(&x, "r12c14"));
    assert!(!is_deadly(&x, "r12c48"));
}

#[test]
fn a_killer_needs_one_side_in_each_of_two_cages() {
    let is_deadly_in = |cages: &[&str]| {
        let cage = |cells: &&str| Cage {
            cells: Geometry::classic().parse_cell_list(cells).unwrap(),
            sum: 9,
        };
        let cages = cages.iter().map(cage).collect();
        is_deadly(&Geometry::new(Variant::Killer, None, cages), "r12c34")
    };
    assert!(is_deadly_in(&["r1c34", "r2c34"]));
    assert!(is_deadly_in(&["r12c3", "r12c4"]));
    assert!(!is_deadly_in(&["r1c34,r2c3", "r2c4"]));
    assert!(!is_deadly_in(&["r1c34", "r2c23", "r2c45"]));
    assert!(!is_deadly_in(&["r12c34"]));
}

#[test]
fn a_jigsaw_needs_one_side_in_each_of_two_regions() {
    let classic = Geometry::classic();
    let mut regions: Vec<_> = (classic.houses().skip(18).map(|h| classic.cells_of(h))).collect();
    let cells = |names| classic.parse_cell_list(names).unwrap();
    regions[0] = (regions[0] - cells("r3c3")) | cells("r1c4");
    regions[1] = (regions[1] - cells("r1c4")) | cells("r3c3");
    let jigsaw = Geometry::new(Variant::Jigsaw, Some(&regions), Vec::new());
    assert!(is_deadly(&jigsaw, "r12c15"));
    assert!(!is_deadly(&jigsaw, "r12c14"));
}

#[test]
fn larger_patterns_keep_every_rule_too() {
    let x = Geometry::new(Variant::X, None, Vec::new());
    for technique in [ExtendedRectangle, BugLite] {
        let fires = |geometry: &Arc<Geometry>, marks| {
            let results = results(&fragment(geometry.clone(), marks), technique);
            results.iter().any(|result| result == "r1c1<>1, r1c1<>2")
        };
        let three_boxes = "r1c1 129, r2c1 12, r12c4 23, r12c7 13";
        let two_boxes = "r1c1 129, r1c4 12, r2c14 23, r3c14 13";
        let six_boxes = "r1c1 129, r4c1 12, r14c4 23, r14c7 13";
        let classic = Geometry::classic();
        assert!(fires(&classic, three_boxes) && fires(&classic, two_boxes));
        assert!(!fires(&classic, six_boxes) && !fires(&x, three_boxes));
    }
}

#[test]
fn two_extra_digits_are_not_type_2() {
    let found = |marks| results(&fragment(Geometry::classic(), marks), UniqueRectangle2).len();
    assert_eq!(found("r12c1 12, r12c4 123"), 1);
    assert_eq!(found("r12c1 12, r1c4 123, r2c4 124"), 0);
}

#[test]
fn a_corner_may_have_lost_a_digit() {
    let position = fragment(Geometry::classic(), "r12c1,r1c4 27, r2c4 259");
    assert_eq!(results(&position, UniqueRectangle1), ["r2c4<>2"]);
}

#[test]
fn givens_cannot_be_swapped() {
    for (technique, _, text) in &RARE[1..3] {
        let position = position(text);
        let step = instances(&position, *technique).remove(0);
        let filled = position.geometry().cells().collect::<CellSet>() - position.open();
        let all_given = position.with_givens(filled);
        assert!(results(&all_given, *technique).is_empty());
        assert!(check(&all_given, &step).unwrap_err().to_string().contains("a given"));
    }
}

#[test]
fn a_puzzle_with_several_solutions_has_no_deadly_pattern() {
    let position = position(
        "..58972417841526391923465875.728.196..951.872218769354873421965426935718951678423",
    );
    assert!(Finder::new(&position, false).first(UniqueRectangle1).is_none());
    let step = Finder::new(&position, true).first(UniqueRectangle1).unwrap();
    assert!(check(&position, &step).unwrap_err().to_string().contains("one solution"));
}

#[test]
fn one_cell_with_three_candidates_is_not_always_a_bug() {
    let position = position(
        "963.4.125147592638528163974..14.9267692...45175462138921698..43.79..4.164.5.16.92",
    );
    let has_three = |&cell: &_| position.marks(cell).len() != 2;
    assert_eq!(position.open().iter().filter(has_three).count(), 1);
    assert!(results(&position, BugPlus1).is_empty());
}

#[test]
fn bug_plus_one_places_the_digit_that_appears_three_times() {
    let (position, step) = sample(BugPlus1);
    let placed = step.effects.placements[0];
    for &house in position.geometry().houses_of(placed.cell) {
        for digit in position.marks(placed.cell) {
            let expected = if digit == placed.digit { 3 } else { 2 };
            assert_eq!(position.places_in(house, digit).len(), expected);
        }
    }
}
