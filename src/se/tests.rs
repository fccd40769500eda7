use super::*;
use crate::generate::{self, Random};
use crate::testing::{position, puzzles};

/// By tarek, and published as 11.4/11.4/10.8. Its first step needs chains inside chains.
const NESTED: &str =
    "5.......7.8...9.3...4...2...1..36.......4.......1.8.6...2...4...9.3...1.7.......5";

/// The rating, once every step is shown to be true and to remove something.
fn soundly_rated(start: &Position) -> Rating {
    let solution = brute::examine(start).unwrap().solution.unwrap();
    let mut now = start.clone();
    let rating = rate_watched(start, &mut |effects, _| {
        assert!(effects.agree_with(&solution), "{effects:?} in {now:?}");
        assert!(!effects.is_empty() && effects.candidates().all(|candidate| now.has(candidate)));
        effects.apply(&mut now);
    });
    assert!(now.is_solved(), "{start:?}");
    rating.unwrap()
}

#[test]
fn known_puzzles_keep_their_ratings() {
    for line in include_str!("ratings.txt").lines().filter(|line| !line.starts_with('#')) {
        let (puzzle, rating) = line.split_once(' ').unwrap();
        assert_eq!(soundly_rated(&position(puzzle)).to_string(), rating, "{puzzle}");
    }
}

#[test]
fn turning_a_puzzle_upside_down_can_change_its_rating() {
    let puzzle =
        "..1.....5.7...5......4.2..6..5...3..2..75...13..1..4.7.3.2...1.9.........58..7.9.";
    let turned: String = puzzle.chars().rev().collect();
    let er = |text: &str| rate(&position(text)).unwrap().er.to_string();
    assert_eq!([er(puzzle), er(&turned)], ["8.4", "8.8"]);
}

#[test]
fn steps_are_true_where_candidates_are_clues_and_the_givens_are_too_few() {
    let mut random = Random::new(3, 0);
    for puzzle in puzzles(3, 40) {
        let solution = brute::examine(&puzzle).unwrap().solution.unwrap();
        // Two givens go, and false candidates are struck until one solution is left again.
        let fewer = puzzle.givens().iter().skip(2).collect();
        let mut loose = puzzle.with_givens(fewer).puzzle();
        let mut spare: Vec<_> = loose.candidates_in(loose.open()).collect();
        spare.retain(|candidate| solution[candidate.cell.index()] != candidate.digit);
        random.shuffle(&mut spare);
        while brute::examine_unique(&loose).is_err() {
            loose.eliminate(spare.pop().unwrap());
        }
        let Rating { er, ep, ed } = soundly_rated(&loose);
        assert!(er >= ep && ep >= ed && ed >= Figure(10));
    }
}

#[test]
fn a_full_grid_rates_zero_and_its_last_cell_one() {
    let solution = brute::examine(&position(NESTED)).unwrap().solution.unwrap();
    let full: String = solution.iter().map(|digit| digit.to_char()).collect();
    assert_eq!(rate(&position(&full)).unwrap().to_string(), "0.0/0.0/0.0");
    assert_eq!(rate(&position(&format!(".{}", &full[1..]))).unwrap().to_string(), "1.0/1.0/1.0");
}

#[test]
fn what_cannot_be_rated_is_refused() {
    let sudoku_x = generate::puzzle(Variant::X, 4, 0);
    assert_eq!(rate(&sudoku_x), Err(Unrated::NotClassic(Variant::X)));
    let empty = position(&".".repeat(81));
    assert_eq!(rate(&empty), Err(Unrated::Unsolvable(Unsolvable::SeveralSolutions)));
}

#[test]
fn a_search_that_stops_at_its_bound_takes_no_step() {
    let mut steps = 0;
    let rated = follow(&position(NESTED), Rules::new(20), &mut |_, _| steps += 1);
    assert_eq!((rated, steps), (Err(Unrated::TooHard), 0));
}
