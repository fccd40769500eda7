use super::*;
use crate::diagram::Diagram;
use crate::testing::{position, sample};

fn miss(technique: &str, tempting: &str, at: &str, grid: &Position) -> NearMiss {
    let (geometry, technique) = (grid.geometry(), Technique::from_id(technique).unwrap());
    let tempting = Effects::parse(tempting, geometry).unwrap();
    near_miss(
        Messages::english(),
        grid,
        technique,
        &tempting,
        geometry.parse_cell_list(at).unwrap(),
    )
    .unwrap_or_else(|error| panic!("{technique:?}: {error}"))
}

#[test]
fn a_true_conclusion_or_one_that_nothing_suggests_is_refused() {
    let (position, step) = sample(Technique::Skyscraper);
    let refusal = |tempting: &Effects| {
        near_miss(Messages::english(), &position, Technique::Leviathan, tempting, CellSet::EMPTY)
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(&step.effects).contains("is true of the solution"));
    assert!(
        refusal(&Effects::place(step.effects.eliminations[0])).contains("within one candidate")
    );
}

#[test]
fn the_condition_that_fails_is_named() {
    let mut wrong = Vec::new();
    for case in include_str!("cases.txt").lines().skip(1) {
        let [technique, tempting, at, words, grid] = case.split(" | ").collect::<Vec<_>>()[..]
        else {
            panic!("{case}")
        };
        let text = miss(technique, tempting, at, &position(grid)).explanation.text();
        if !text.contains(words) {
            wrong.push(format!("no `{words}` in: {text}"));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn a_real_pattern_and_a_look_alike_are_headed_and_keyed_differently() {
    let show = |tempting, at, grid| {
        let grid = position(grid);
        let miss = miss("skyscraper", tempting, at, &grid);
        let diagram =
            Diagram::step(Messages::english(), &grid, Technique::Skyscraper, &miss.explanation);
        (miss.verdict, diagram.near_miss(&[]).picture().legend)
    };
    let (verdict, key) = show(
        "r1c7<>4",
        "r14c6,r15c8",
        ":0000:x:2+9+3+6+8...+57+6+41+3+5+289+1+58.9+236.+5...6..9+2+6+2...+98.3.49.+2+1+5769...16....1+6+2.3+95..7.9.8+6.+1:444 744 478 498:::",
    );
    assert_eq!(verdict, "Skyscraper: a real pattern, pushed too far");
    assert!(key.contains("rightly removed") && !key.contains("At first sight"));

    let (verdict, key) = show(
        "r2c6<>6",
        "r1c59,r8c69",
        ":0000:x:5.+9+3.8.1.+3...+1...9+1..9+57..3+21+56+39+487+793+8..1+6+546+85+7+1..+264..8+3..+1+8+5.1+9....+9+3+1..5..8:215 617 222 223 723 227 627 228 428 233 277 777 278 778:::",
    );
    assert_eq!(verdict, "It looks like a Skyscraper, and is not");
    let (facts, seeming) = key.split_once("At first sight").unwrap();
    assert!(facts.contains("spoils it") && seeming.contains("only two places"));
}
