//! Chains. Each dialect is read into the nodes and links of Eureka notation.

mod eureka;
mod hodoku;
mod sudokuwiki;

use super::cursor::Cursor;
use super::error::SyntaxError;
use super::statement::{WrittenEffects, effects};
use super::{MAX_NODES, prepare};
use crate::grid::{CellSet, Digit, Digits, Geometry};

/// What may stand before an almost locked set, which some call an almost naked set.
const SET_LABELS: [&str; 2] = ["ALS", "ANS"];
const RECTANGLE_LABEL: &str = "UR";

/// Some digits in some cells: one side of a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    /// In the order written.
    pub(crate) digits: Vec<Digit>,
    pub(crate) cells: CellSet,
    /// Written as `(27)UR:r12c14`.
    pub(crate) is_rectangle: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Strong,
    Weak,
    /// `=[(27)UR:r12c14]=`.
    StrongByRectangle(Term),
    /// `=[ALS:r1c234]=`.
    StrongBySet(CellSet),
    /// `-[UR]-`.
    WeakByRectangle,
}

/// A chain as written. `signs[i]` follows `terms[i]`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct WrittenChain {
    pub(crate) terms: Vec<Term>,
    pub(crate) signs: Vec<Sign>,
    /// Whether it says that a weak link leads from its last node back to its first.
    pub(crate) is_loop: bool,
    /// What follows `=>`.
    pub(crate) conclusion: Option<WrittenEffects>,
}

impl Term {
    fn of(digit: Digit, cells: CellSet) -> Self {
        Self { digits: vec![digit], cells, is_rectangle: false }
    }

    pub(crate) fn digit_set(&self) -> Digits {
        self.digits.iter().copied().collect()
    }

    pub(crate) fn text(&self, geometry: &Geometry) -> String {
        let digits: String = self.digits.iter().map(|digit| digit.to_char()).collect();
        let tag = if self.is_rectangle { "UR:" } else { "" };
        format!("({digits}){tag}{}", geometry.cells_code(self.cells))
    }
}

impl Sign {
    fn plain(is_strong: bool) -> Self {
        if is_strong { Self::Strong } else { Self::Weak }
    }

    pub(crate) fn is_weak(&self) -> bool {
        match self {
            Self::Weak | Self::WeakByRectangle => true,
            Self::Strong | Self::StrongByRectangle(_) | Self::StrongBySet(_) => false,
        }
    }
}

impl WrittenChain {
    /// Whether it passes through a rectangle, and so assumes one solution.
    #[cfg(feature = "site")]
    pub(crate) fn has_rectangle(&self) -> bool {
        let is_rectangle =
            |sign: &Sign| matches!(sign, Sign::StrongByRectangle(_) | Sign::WeakByRectangle);
        self.terms.iter().any(|term| term.is_rectangle) || self.signs.iter().any(is_rectangle)
    }

    /// Adds a term, and the link that leads to it unless it is the first.
    fn push(&mut self, is_strong: bool, term: Term) {
        if !self.terms.is_empty() {
            self.signs.push(Sign::plain(is_strong));
        }
        self.terms.push(term);
    }
}

/// Reads a chain in any dialect, with any name in front and any conclusion.
pub(crate) fn read(text: &str, geometry: &Geometry) -> Result<WrittenChain, SyntaxError> {
    let text = prepare(text)?;
    let (body, conclusion) = match text.split_once("=>") {
        Some((body, conclusion)) => (body, Some(conclusion)),
        None => (text.trim_end_matches('.'), None),
    };
    let cursor = Cursor::new(body, geometry);
    let mut written = if cursor.is_done() {
        return Err(SyntaxError::Empty);
    } else if sudokuwiki::is_used_in(body) {
        sudokuwiki::read(cursor)?
    } else if hodoku::is_used_in(body) {
        hodoku::read(cursor)?
    } else {
        eureka::read(cursor)?
    };
    if written.terms.len() > MAX_NODES {
        return Err(SyntaxError::TooManyNodes);
    }
    written.conclusion = conclusion.map(|text| effects(text, geometry)).transpose()?;
    Ok(written)
}

/// Whether the text is more like a chain than a statement about a cell.
#[cfg(feature = "site")]
pub(super) fn is_likely(text: &str) -> bool {
    text.starts_with(|c: char| c == '(' || c.is_ascii_digit())
        || sudokuwiki::is_used_in(text)
        || hodoku::is_used_in(text)
}

pub(super) fn ends_with_label(text: &str) -> bool {
    let text = text.to_ascii_uppercase();
    SET_LABELS.iter().chain([&RECTANGLE_LABEL]).any(|label| text.ends_with(label))
}

impl Cursor<'_> {
    /// Passes over a label such as `ALS:` or `UR:`, and says whether it was a rectangle's.
    fn label(&mut self) -> bool {
        let is_rectangle = self.either(&SET_LABELS, RECTANGLE_LABEL);
        if is_rectangle.is_some() {
            self.eat(":");
        }
        is_rectangle == Some(true)
    }
}
