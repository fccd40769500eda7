//! The kinds of grid.

/// A kind of grid.
///
/// ```
/// use pencilmark::{Sudoku, Variant};
///
/// let empty = Sudoku::parse_variant(&".".repeat(256), Variant::Sixteen.id())?;
/// assert_eq!(empty.variant(), Variant::Sixteen);
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Nine rows, nine columns and nine boxes.
    #[default]
    Classic,
    /// Each long diagonal also holds every digit once.
    X,
    /// Irregular regions take the place of the boxes.
    Jigsaw,
    /// The grid is also divided into cages, each with a sum.
    Killer,
    /// Sixteen rows, columns and boxes, with the digits 1 to 9 and A to G.
    Sixteen,
    /// Five classic grids that share corner boxes, on a square of 21 by 21 cells.
    Samurai,
}

impl Variant {
    pub(crate) const ALL: [Self; 6] =
        [Self::Classic, Self::X, Self::Jigsaw, Self::Killer, Self::Sixteen, Self::Samurai];

    /// The name by which pages, the command line and [`Sudoku::parse_variant`] know it.
    ///
    /// ```
    /// assert_eq!(pencilmark::Variant::Sixteen.id(), "16x16");
    /// ```
    ///
    /// [`Sudoku::parse_variant`]: crate::Sudoku::parse_variant
    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::X => "x",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::Sixteen => "16x16",
            Self::Samurai => "samurai",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.id().eq_ignore_ascii_case(id))
    }
}

// A new variant needs an arm here, and so does not compile until it is in `ALL` too.
const _: fn(Variant) -> Variant = |variant| {
    let [classic, x, jigsaw, killer, sixteen, samurai] = Variant::ALL;
    match variant {
        Variant::Classic => classic,
        Variant::X => x,
        Variant::Jigsaw => jigsaw,
        Variant::Killer => killer,
        Variant::Sixteen => sixteen,
        Variant::Samurai => samurai,
    }
};
