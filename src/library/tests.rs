use super::*;

#[test]
fn every_variant_displays_as_a_line_that_parses_back() {
    for variant in Variant::ALL {
        let path = Sudoku(generate::puzzle(variant, 4, 0)).solve("guide").unwrap();
        for sudoku in path.iter().step_by(20).map(Deduction::after) {
            let line = sudoku.to_string();
            assert_eq!(line.parse().as_ref(), Ok(&sudoku), "{line}");
            assert_eq!(Sudoku::parse_variant(&line, variant.id()).as_ref(), Ok(&sudoku));
            assert_eq!(sudoku.variant(), variant);
        }
    }
}

#[test]
fn typed_effects_say_what_the_notation_says() {
    for variant in [Variant::Classic, Variant::Sixteen, Variant::Samurai] {
        for step in Sudoku(generate::puzzle(variant, 4, 0)).solve("guide").unwrap() {
            let written = step.effects().map(|effect| {
                let (sign, Candidate { row, column, digit }) = match effect {
                    Effect::Place(candidate) => ("=", candidate),
                    Effect::Eliminate(candidate) => ("<>", candidate),
                };
                format!("r{row}c{column}{sign}{}", crate::grid::Digit::new(digit).unwrap())
            });
            assert!(written.eq([step.placements(), step.eliminations()].concat()));
        }
    }
}

#[test]
fn each_mistake_has_its_kind() {
    let puzzle = Sudoku::generate(1);
    let padded = |start: &str| format!("{start:.<81}").parse::<Sudoku>();
    for (error, kind) in [
        (padded("11").err(), ErrorKind::Unreadable),
        (Sudoku::parse_variant("", "y").err(), ErrorKind::UnknownVariant),
        (puzzle.find("y").err(), ErrorKind::UnknownTechnique),
        (puzzle.solve("y").err(), ErrorKind::UnknownOrder),
        (
            Sudoku(generate::puzzle(Variant::X, 4, 0)).find("cage-combinations").err(),
            ErrorKind::NotOnVariant,
        ),
        (padded("12345678.......9").unwrap().find("x-wing").err(), ErrorKind::NoSolution),
        (puzzle.rate("se").err(), ErrorKind::UnknownOrder),
        (
            Sudoku(generate::puzzle(Variant::X, 4, 0)).explainer_rating().err(),
            ErrorKind::NotOnVariant,
        ),
        (padded("1").unwrap().explainer_rating().err(), ErrorKind::SeveralSolutions),
        (padded("1").unwrap().solve("guide").err(), ErrorKind::SeveralSolutions),
    ] {
        assert_eq!(error.unwrap().kind(), kind);
    }
}
