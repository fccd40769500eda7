//! The library's one error type.

use std::fmt;

use crate::brute::Unsolvable;
use crate::se::Unrated;

/// Why a text is not a position, or a question about one has no answer. It displays in English.
///
/// ```
/// use pencilmark::Sudoku;
///
/// let error = "123".parse::<Sudoku>().unwrap_err();
/// assert!(error.to_string().starts_with("found 3 cells, but a sudoku has 81"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct Error {
    kind: ErrorKind,
    text: String,
}

/// What went wrong, for a program to act on.
///
/// ```
/// use pencilmark::{ErrorKind, Sudoku};
///
/// let empty: Sudoku = ".".repeat(81).parse()?;
/// let advice = match empty.rate("guide").map_err(|error| error.kind()) {
///     Ok(_) => "publish it",
///     Err(ErrorKind::SeveralSolutions) => "add a given",
///     Err(_) => "start again",
/// };
/// assert_eq!(advice, "add a given");
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not a position, or has a digit twice in a unit.
    Unreadable,
    /// No variant has this id.
    UnknownVariant,
    /// No technique has this id.
    UnknownTechnique,
    /// No solving order has this name.
    UnknownOrder,
    /// The technique or rating is not offered on this variant.
    NotOnVariant,
    /// The givens, placed digits and candidates together allow no solution.
    NoSolution,
    /// The position has more than one solution.
    SeveralSolutions,
    /// The search for a solution or a rating stopped at its bound.
    SearchLimit,
    /// The checker refused a step that the solver found. This is a bug in pencilmark.
    Unproved,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self { kind, text: cause.to_string() }
    }

    pub(super) fn unsolvable(cause: Unsolvable) -> Self {
        let kind = match cause {
            Unsolvable::NoSolution
            | Unsolvable::WrongDigit { .. }
            | Unsolvable::NoMarks { .. }
            | Unsolvable::MarksLackTrueDigit { .. }
            | Unsolvable::MarksAllowNoSolution => ErrorKind::NoSolution,
            Unsolvable::SeveralSolutions => ErrorKind::SeveralSolutions,
            Unsolvable::TooHard => ErrorKind::SearchLimit,
        };
        Self::new(kind, cause)
    }

    pub(super) fn unrated(cause: Unrated) -> Self {
        match cause {
            Unrated::NotClassic(_) => Self::new(ErrorKind::NotOnVariant, cause),
            Unrated::Unsolvable(cause) => Self::unsolvable(cause),
            Unrated::TooHard => Self::new(ErrorKind::SearchLimit, cause),
        }
    }

    /// What went wrong. The words of an error may change between versions, and its kind will not.
    ///
    /// ```
    /// use pencilmark::{ErrorKind, Sudoku};
    ///
    /// let error = Sudoku::generate(1).find("x-wig").unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::UnknownTechnique);
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}
