//! Sudoku Explainer's rating, as the library gives it.

use std::fmt;

/// A puzzle's rating by Sudoku Explainer 1.2.1, from 1.0 to about 11.9 in steps of a tenth.
/// It displays as `ER/EP/ED`. A full grid has zero for all three.
///
/// ```
/// use pencilmark::{ExplainerRating, Sudoku};
///
/// let ExplainerRating { er, ep, ed, .. } = Sudoku::generate(1).explainer_rating()?;
/// assert!(er >= ep && ep >= ed);
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExplainerRating {
    /// The rating of the hardest step. This is the figure that people quote.
    pub er: f64,
    /// That of the hardest step up to and including the first that places a digit.
    pub ep: f64,
    /// That of the first step.
    pub ed: f64,
}

impl fmt::Display for ExplainerRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}/{:.1}/{:.1}", self.er, self.ep, self.ed)
    }
}
