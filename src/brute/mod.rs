//! The exact solver. It counts solutions by search, and explains nothing.

mod bands;
mod clues;
mod general;
mod killer;

use crate::grid::{Digit, Position, Variant};
use crate::messages::{Message, message};
pub(crate) use clues::Clues;
pub(crate) use general::{search, solutions_within};

/// The search on a variant gives up after this many guesses.
const MAX_GUESSES: u32 = 500_000;

/// A digit for every cell.
pub(crate) type Solution = Vec<Digit>;

/// How many solutions a position has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One(Solution),
    /// Holds the first that was found.
    Several(Solution),
    /// The search stopped at its bound.
    Unknown,
}

impl Solutions {
    /// What a search for two solutions has shown, given whether it ran to its end.
    fn of(found: Vec<Solution>, finished: bool) -> Self {
        match (found.len(), found.into_iter().next()) {
            (2.., Some(first)) => Self::Several(first),
            _ if !finished => Self::Unknown,
            (_, Some(only)) => Self::One(only),
            _ => Self::None,
        }
    }
}

/// Counts the ways to finish a position from its candidates, as far as two.
pub(crate) fn solutions(position: &Position) -> Solutions {
    match position.geometry().variant() {
        Variant::Classic => bands::solutions(position),
        Variant::Killer => killer::solutions(position),
        Variant::X | Variant::Jigsaw | Variant::Sixteen | Variant::Samurai => {
            general::solutions_within(position, MAX_GUESSES)
        }
    }
}

/// Whether the givens alone allow exactly one solution: the premise of the uniqueness techniques.
pub(crate) fn is_proper(position: &Position) -> bool {
    matches!(solutions(&position.puzzle()), Solutions::One(_))
}

/// What the exact solver says of a position that can be finished.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    /// The way to finish it, if there is only one.
    pub(crate) solution: Option<Solution>,
    /// See [`is_proper`]. A position whose candidates are themselves clues may lack this.
    pub(crate) proper: bool,
    /// The search of the givens alone stopped at its bound, so they may be proper after all.
    pub(crate) undecided: bool,
}

/// Why a position cannot be reasoned about.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) enum Unsolvable {
    NoSolution,
    SeveralSolutions,
    WrongDigit { cell: String, digit: Digit },
    NoMarks { cell: String },
    MarksLackTrueDigit { cell: String, digit: Digit },
    MarksAllowNoSolution,
    TooHard,
}

impl Unsolvable {
    /// What is wrong and what to do about it, as a clause with no capital and no full stop.
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::NoSolution => message!("unsolvable-no-solution"),
            Self::SeveralSolutions => message!("unsolvable-several-solutions"),
            Self::WrongDigit { cell, digit } => message!("unsolvable-wrong-digit", cell, digit),
            Self::NoMarks { cell } => message!("unsolvable-no-marks", cell),
            Self::MarksLackTrueDigit { cell, digit } => {
                message!("unsolvable-marks-lack-true-digit", cell, digit)
            }
            Self::MarksAllowNoSolution => message!("unsolvable-marks-allow-no-solution"),
            Self::TooHard => message!("unsolvable-too-hard", guesses = MAX_GUESSES),
        }
    }
}

/// Counts solutions before any reasoning, and says what is wrong with a position that has none.
pub(crate) fn examine(position: &Position) -> Result<Verdict, Unsolvable> {
    match solutions(position) {
        Solutions::One(solution) => {
            let puzzle = position.puzzle();
            let of_givens = (*position != puzzle).then(|| solutions(&puzzle));
            let proper = matches!(of_givens, None | Some(Solutions::One(_)));
            let undecided = of_givens == Some(Solutions::Unknown);
            Ok(Verdict { solution: Some(solution), proper, undecided })
        }
        Solutions::Several(_) => Ok(Verdict { solution: None, proper: false, undecided: false }),
        Solutions::None => Err(diagnose(position)),
        Solutions::Unknown => Err(Unsolvable::TooHard),
    }
}

/// As [`examine`], but refuses a position with several solutions.
pub(crate) fn examine_unique(position: &Position) -> Result<Verdict, Unsolvable> {
    let verdict = examine(position)?;
    if verdict.solution.is_some() { Ok(verdict) } else { Err(Unsolvable::SeveralSolutions) }
}

fn diagnose(position: &Position) -> Unsolvable {
    let geometry = position.geometry();
    match solutions(&position.puzzle()) {
        Solutions::None => Unsolvable::NoSolution,
        Solutions::One(solution) => {
            let truth = |cell: crate::grid::Cell| solution[cell.index()];
            let wrong = geometry.cells().find_map(|cell| {
                let digit = position.value(cell).filter(|&digit| digit != truth(cell))?;
                Some(Unsolvable::WrongDigit { cell: geometry.cell_name(cell), digit })
            });
            let lacking =
                position.open().iter().find(|&cell| !position.has(cell.with(truth(cell))));
            let lacking = lacking.map(|cell| match position.marks(cell).is_empty() {
                true => Unsolvable::NoMarks { cell: geometry.cell_name(cell) },
                false => Unsolvable::MarksLackTrueDigit {
                    cell: geometry.cell_name(cell),
                    digit: truth(cell),
                },
            });
            wrong.or(lacking).unwrap_or(Unsolvable::MarksAllowNoSolution)
        }
        Solutions::Several(_) | Solutions::Unknown => {
            match position.open().iter().find(|&cell| position.marks(cell).is_empty()) {
                Some(cell) => Unsolvable::NoMarks { cell: geometry.cell_name(cell) },
                None => Unsolvable::MarksAllowNoSolution,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{position, puzzles};

    #[test]
    fn both_solvers_agree_as_clues_go() {
        for puzzle in puzzles(1, 30) {
            assert!(matches!(bands::solutions(&puzzle), Solutions::One(_)));
            assert_eq!(bands::solutions(&puzzle), solutions_within(&puzzle, MAX_GUESSES));
            let fewer = puzzle.givens().without(puzzle.givens().first().unwrap());
            let loose = puzzle.with_givens(fewer).puzzle();
            assert!(matches!(bands::solutions(&loose), Solutions::Several(_)));
            assert!(matches!(solutions_within(&loose, MAX_GUESSES), Solutions::Several(_)));
        }
    }

    #[test]
    fn an_empty_grid_has_several_solutions() {
        let empty = position(&".".repeat(81));
        assert_eq!(examine_unique(&empty).unwrap_err(), Unsolvable::SeveralSolutions);
    }

    #[test]
    fn a_lost_candidate_and_a_wrong_digit_are_named() {
        let puzzle = puzzles(2, 1).next().unwrap();
        let solution = examine(&puzzle).unwrap().solution.unwrap();
        let cell = puzzle.open().iter().find(|&cell| puzzle.marks(cell).len() > 1).unwrap();
        let (name, digit) = (puzzle.geometry().cell_name(cell), solution[cell.index()]);

        let mut lacking = puzzle.clone();
        lacking.eliminate(cell.with(digit));
        assert_eq!(
            examine(&lacking).unwrap_err(),
            Unsolvable::MarksLackTrueDigit { cell: name.clone(), digit }
        );

        let digit = lacking.marks(cell).first().unwrap();
        lacking.place(cell.with(digit));
        assert_eq!(examine(&lacking).unwrap_err(), Unsolvable::WrongDigit { cell: name, digit });
    }
}
