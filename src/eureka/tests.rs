use super::*;
use crate::explain::explain;
use crate::find::Finder;
use crate::generate::Random;
use crate::grid::{Digit, Digits, Geometry};
use crate::messages::Messages;
use crate::step::Truth;
use crate::testing::{self, positions};

/// An empty grid, but for `r1c1 12`, a cell's only candidates, and `7 r2 r2c15`, a digit's only
/// places in a row.
fn sketch(facts: &str) -> Position {
    let geometry = Geometry::classic();
    let mut position = Position::empty(geometry.clone());
    let digits = |text: &str| -> Digits { text.chars().filter_map(Digit::from_char).collect() };
    for fact in facts.split("; ") {
        match fact.split(' ').collect::<Vec<_>>()[..] {
            [cell, only] => position
                .restrict(geometry.parse_cells(cell).unwrap().first().unwrap(), digits(only)),
            [digit, house, places] => {
                let house = geometry.houses().find(|&h| geometry.house_code(h) == house).unwrap();
                let others = geometry.cells_of(house) - geometry.parse_cell_list(places).unwrap();
                others
                    .candidates(digits(digit).first().unwrap())
                    .for_each(|c| position.eliminate(c));
            }
            _ => panic!("{fact}"),
        }
    }
    position
}

fn outcome(position: &Position, text: &str) -> String {
    match verify(position, text, true) {
        Ok(step) => {
            assert!(explain(Messages::english(), position, &step).reasons.len() > 1);
            format!("{} {}", step.technique.id(), step.effects.text(position.geometry()))
        }
        Err(fault) => fault.to_string(),
    }
}

const SKYSCRAPER: &str = "7 r1 r1c15; 7 r5 r5c16";

#[test]
fn our_own_notation_verifies() {
    for (index, position) in positions().iter().step_by(5).enumerate() {
        let finder = Finder::new(position, true);
        for technique in NAMES.into_iter().filter(|&t| index % 9 == 0 || t.score() < 200) {
            for step in finder.all(technique).steps {
                let notation = explain(Messages::english(), position, &step).notation;
                // A paired chain is written once for each digit, unless one of them makes no chain.
                for notation in notation.split("; ").filter(|text| !text.starts_with("CRP")) {
                    let read = verify(position, notation, true)
                        .unwrap_or_else(|fault| panic!("{notation}: {fault}\nin {position:?}"));
                    let rank = |technique| NAMES.iter().position(|&name| name == technique);
                    let same = read.effects == step.effects;
                    assert!(!same || rank(read.technique) <= rank(technique), "{notation}");
                }
            }
        }
    }
}

#[test]
fn forum_spellings_mean_the_same() {
    for text in [
        "(7)r1c5 = (7)r1c1 - (7)r5c1 = (7)r5c6",
        "(7)r1c5=r1c1-r5c1=r5c6 => r23c6,r46c5<>7",
        "7r1c5 = 7r1c1 – 7R5C1 = 7r5c6 => -7 r2c6, -7r4c5; stte",
        "(7)b2p2 = (7)b1p1 - (7)b4p4 = (7)b5p6 → r2c6 ≠ 7",
    ] {
        let expected = "skyscraper r2c6<>7, r3c6<>7, r4c5<>7, r6c5<>7";
        assert_eq!(outcome(&sketch(SKYSCRAPER), text), expected, "{text}");
    }
}

#[test]
fn loops_may_be_written_in_any_way() {
    let position = sketch("7 r1 r1c15; 7 r5 r5c15");
    let open = "(7)r1c5 = r1c1 - r5c1 = r5c5";
    let whole = outcome(&position, &format!("{open} - Loop"));
    assert!(whole.starts_with("x-cycle") && whole.matches("<>").count() == 14, "{whole}");
    for text in [
        format!("{open} -"),
        format!("{open} loop"),
        format!("{open} - r1c5"),
        format!("(7)r5c5 - {open}"),
    ] {
        assert_eq!(outcome(&position, &text), whole, "{text}");
    }
    assert_eq!(outcome(&position, &format!("(7)r9c5 - {open} - r9c5")), "x-cycle r9c5<>7");
}

#[test]
fn a_set_links_by_whichever_digits_fit() {
    let position = sketch("r1c1 15; r1c5 59; r2c5 19");
    for text in
        ["(1=5)r1c1 - (5=91)ALS:r12c5", "(1=5)r1c1 - (5=19)r12c5", "(91=5)b2p25 - (5=1)r1c1"]
    {
        let expected = "als-aic r1c4<>1, r1c6<>1, r2c1<>1, r2c2<>1, r2c3<>1";
        assert_eq!(outcome(&position, text), expected, "{text}");
    }
}

#[test]
fn a_loop_locks_the_other_digits_of_its_sets() {
    let position = sketch("r1c1 15; r1c5 59; r1c6 19");
    let result = outcome(&position, "(1=5)r1c1 - (5=91)r1c56 - Loop");
    assert!(
        ["r1c9<>1", "r1c9<>5", "r1c9<>9", "r3c4<>9"].iter().all(|e| result.contains(e)),
        "{result}"
    );
    assert!(!result.contains("r3c4<>1"), "{result}");
}

#[test]
fn a_loop_may_close_by_repeating_its_first_set() {
    let position = sketch("r1c1 15; r1c5 59; r1c6 19");
    let whole = outcome(&position, "(1=5)r1c1 - (5=91)r1c56 - Loop");
    for end in ["(59=1)r1c56", "(5)r1c56"] {
        let text = format!("(59=1)r1c56 - (1=5)r1c1 - {end} => r3c4<>9");
        assert_eq!(outcome(&position, &text), whole, "{text}");
    }
}

#[test]
fn a_set_can_force_a_cell() {
    let position = sketch("r1c1 15; r1c4 256; r1c5 26; r2c6 126");
    let text = "(1=5)r1c1 - (5)r1c4 =[ALS:r1c45]= (1)r2c6";
    assert!(outcome(&position, text).starts_with("als-aic r1c6<>1, r2c1<>1"));
    let position = sketch("r1c1 15; r1c4 256; r1c5 26; r2c6 1267");
    assert!(outcome(&position, text).ends_with("r2c6 can still be 7"));
}

#[test]
fn the_first_link_that_fails_is_named() {
    let position = sketch(&format!("{SKYSCRAPER}; 3 b9 r7c789,r8c7; 3 c1 r18c1; r9c2 123"));
    for (text, expected) in [
        (
            "(7)r1c5 = r1c1 - r6c1 = r6c6 - r2c2 = r2c3",
            "link 3, `(7)r6c1 = (7)r6c6`, does not hold: in row 6, 7 can also go in r6c2",
        ),
        (
            "(7)r1c1 = r1c5 - r5c1 = r5c6",
            "link 2, `(7)r1c5 - (7)r5c1`, does not hold: the 7 in r1c5 and the 7 in r5c1 can both",
        ),
        (
            "(7)r1c5 = r1c1 - r5c2 = r5c6",
            "link 2, `(7)r1c1 - (7)r5c2`, does not hold: 7 is not a candidate in r5c2",
        ),
        // Only one cell of this group sees r8c1.
        ("(3)r1c1 = r8c1 - r78c7 = r7c89", "link 2, `(3)r8c1 - (3)r78c7`, does not hold"),
        ("(1=2)r9c2", "r9c2 can also be 3"),
        ("(1=2)r9c23", "no almost locked set"),
        ("(7)r1c5 = r1c1 = r5c1", "link 2, `(7)r1c1 = (7)r5c1`, is the second strong link"),
        ("(7)r1c5 = r1c1 - r5c1", "must start and end with a strong link"),
        ("(7)r1c5 = r1c1 - r5c1 = r5c6 - loop", "closes the loop does not hold"),
        ("(7)r1c5 = r1c1 - r5c1 = r5c6 => r9c9<>7", "r9c9<>7 does not follow"),
        ("(7)r1c5 = r1c1", "every link holds, but the chain removes nothing"),
        ("(7)r1c5 = r0c1", "`r0c1` is not a cell"),
        ("(7 r1c5", "expected `)`"),
        (" ", "the chain is empty"),
        (&"(7)r1c5 = r1c1 - ".repeat(150), "more than 200 nodes"),
        (&"(".repeat(9000), "the limit is 8000"),
    ] {
        let result = outcome(&position, text);
        assert!(result.contains(expected), "{text}: {result}");
    }
}

#[test]
fn a_broken_link_can_be_worded_by_other_messages() {
    let position = sketch("r9c2 123");
    let Err(ChainError::Links(refusal)) = verify(&position, "(1=2)r9c2", true) else {
        panic!("the link should not hold");
    };
    let file = "verify-link-fails = { $number }: { $why }\n\
                link-cell-has-others = { $others } fits { $cell } too";
    let messages = Messages::replacing([crate::messages::parse(file.into()).0]);
    assert_eq!(messages.on(position.geometry()).text(refusal.message), "1: 3 fits r9c2 too");
    assert!(matches!(verify(&position, "(1=2", true), Err(ChainError::Syntax(_))));
}

#[test]
fn rectangles_need_one_solution() {
    let (position, step) = testing::sample(UniqueRectangle1);
    let (geometry, corner) = (position.geometry(), step.effects.eliminations[0].cell);
    let Some(Truth::Extras(pattern)) =
        step.truths(&position).into_iter().find(|t| matches!(t, Truth::Extras(_)))
    else {
        panic!("{step:?} has no rectangle");
    };
    let extra =
        format!("({}){}", position.marks(corner) - pattern.digits(), geometry.cell_name(corner));
    let rectangle = format!("({})UR:{}", pattern.digits(), geometry.cells_code(pattern.cells()));
    for text in [format!("{extra} = {rectangle}"), format!("{rectangle} = {extra}")] {
        let read = verify(&position, &text, true).unwrap();
        assert!(step.effects.eliminations.iter().all(|&c| read.effects.removes(c, geometry)));
        assert!(explain(Messages::english(), &position, &read).text().contains("one solution"));
        assert!(verify(&position, &text, false).is_err());
    }
    let several = sketch("r1c1 27; r2c1 27; r1c4 257; r2c4 279; r5c4 35; r2c8 39");
    let text = "(3=5)r5c4 - (5)r1c4 =[(27)UR:r12c14]= (9)r2c4 - (9=3)r2c8";
    assert!(outcome(&several, text).contains("exactly one solution"));
    let four_boxes = "(5)r1c4 =[(27)UR:r15c14]= (9)r2c4";
    assert!(outcome(&several, four_boxes).contains("two boxes"));
    let sides = sketch("r1c1 27; r2c1 257; r1c4 257; r2c4 257");
    assert!(
        outcome(&sides, "(5=27)ALS:r12c1 -[UR]- (27=5)ALS:r12c4").contains("exactly one solution")
    );
}

#[test]
fn damaged_chains_never_prove_a_falsehood() {
    let symbols: Vec<_> = "123456789123456789rcbp()=-,[]U→é ".chars().collect();
    let (mut random, mut accepted) = (Random::new(5, 0), 0);
    for position in positions().iter().step_by(40) {
        let solution = crate::brute::examine(position).unwrap().solution.unwrap();
        let finder = Finder::new(position, true);
        for step in NAMES.into_iter().filter_map(|technique| finder.first(technique)) {
            let notation = explain(Messages::english(), position, &step).notation;
            for _ in 0..40 {
                let mut text: Vec<_> = notation.split("=>").next().unwrap().chars().collect();
                let at = random.below(text.len());
                text[at] = symbols[random.below(symbols.len())];
                if let Ok(read) = verify(position, &String::from_iter(text), true) {
                    assert!(read.effects.agree_with(&solution));
                    explain(Messages::english(), position, &read);
                    accepted += 1;
                }
            }
        }
    }
    assert!(accepted > 0);
}
