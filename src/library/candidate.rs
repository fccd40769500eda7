//! Candidates and effects as plain numbers, for callers that do not want to parse notation.

use crate::grid::{self, Geometry};

/// A digit in a cell. Everything counts from 1, so `r4c2` is row 4 and column 2.
///
/// ```
/// use pencilmark::Candidate;
///
/// # let puzzle: pencilmark::Sudoku =
/// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
/// let one_in_r1c3 = Candidate { row: 1, column: 3, digit: 1 };
/// assert_eq!(puzzle.candidates().next(), Some(one_in_r1c3));
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// From the top. A samurai has 21 rows.
    pub row: u8,
    /// From the left.
    pub column: u8,
    /// On a 16×16 grid, 10 to 16 are written as A to G.
    pub digit: u8,
}

impl Candidate {
    pub(super) fn on(geometry: &Geometry, candidate: grid::Candidate) -> Self {
        Self {
            row: geometry.row(candidate.cell) as u8 + 1,
            column: geometry.column(candidate.cell) as u8 + 1,
            digit: candidate.digit.get(),
        }
    }
}

/// One change that a step makes.
///
/// ```
/// use pencilmark::Effect;
///
/// # let puzzle: pencilmark::Sudoku =
/// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
/// let path = puzzle.solve("guide")?;
/// let effects = path.iter().flat_map(|step| step.effects());
/// let placed = effects.filter(|effect| matches!(effect, Effect::Place(_))).count();
/// assert_eq!(placed, puzzle.cells().matches('.').count());
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// The cell is filled with the digit. The candidates that this rules out are not listed.
    Place(Candidate),
    /// The candidate is removed.
    Eliminate(Candidate),
}
