//! Eureka's syntax. Nothing here looks at the candidates.

use super::MAX_NODES;
use super::cursor::Cursor;
use super::error::{Expected, SyntaxError};
use crate::grid::{CellSet, Digit, Geometry};
use crate::step::{Forbidden, Why};

/// Some digits in some cells: one side of a link.
#[derive(Clone)]
pub(super) struct Term {
    /// In the order written.
    pub(super) digits: Vec<Digit>,
    pub(super) cells: CellSet,
    /// WrittenChain `(27)UR:r12c14`.
    pub(super) is_rectangle: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Sign {
    Strong,
    Weak,
    /// `=[(27)UR:r12c14]=`.
    StrongByRectangle(Forbidden),
    /// `=[ALS:r1c234]=`.
    StrongBySet(CellSet),
    /// `-[UR]-`.
    WeakByRectangle,
}

/// A chain as written. `signs[i]` follows `terms[i]`.
#[derive(Clone, Default)]
pub(super) struct WrittenChain {
    pub(super) terms: Vec<Term>,
    pub(super) signs: Vec<Sign>,
    pub(super) is_loop: bool,
}

impl Term {
    pub(super) fn text(&self, geometry: &Geometry) -> String {
        let digits: String = self.digits.iter().map(|digit| digit.to_char()).collect();
        let tag = if self.is_rectangle { "UR:" } else { "" };
        format!("({digits}){tag}{}", geometry.cells_code(self.cells))
    }

    /// The term as a unique rectangle.
    pub(super) fn forbidden(&self) -> Forbidden {
        Forbidden::uniform(Why::Deadly, self.cells, self.digits.iter().copied().collect())
    }
}

pub(super) fn chain(text: &str, geometry: &Geometry) -> Result<WrittenChain, SyntaxError> {
    let (mut cursor, mut written) = (Cursor::new(text, geometry), WrittenChain::default());
    if cursor.is_done() {
        return Err(SyntaxError::Empty);
    }
    loop {
        cursor.node(&mut written)?;
        if written.terms.len() > MAX_NODES {
            return Err(SyntaxError::TooManyNodes);
        }
        if cursor.is_done() {
            return Ok(written);
        }
        if ends_as_loop(cursor) {
            written.is_loop = true;
            return Ok(written);
        }
        written.signs.push(cursor.link()?);
    }
}

/// Whether all that remains is a way of saying that the chain is a loop.
fn ends_as_loop(mut cursor: Cursor) -> bool {
    cursor.eat_any(&["-", ","]);
    cursor.eat_any(&["loop", "(loop)", "@"]);
    cursor.is_done()
}

impl Cursor<'_> {
    /// Passes over `ALS:` or `UR:`, and says whether it was the second.
    fn tag(&mut self) -> bool {
        let is_rectangle = self.either(&["ALS"], "UR");
        if is_rectangle.is_some() {
            self.eat(":");
        }
        is_rectangle == Some(true)
    }

    /// Reads `(5)r1c2`, `5r1c2` or `(5=9-3)r1c2`. A bare `r1c2` keeps the digit before it.
    fn node(&mut self, written: &mut WrittenChain) -> Result<(), SyntaxError> {
        let (mut is_rectangle, mut sides) = (self.tag(), Vec::new());
        if self.eat("(") {
            sides.push(self.digits()?);
            while let Some(is_strong) = self.either(&["-"], "=") {
                written.signs.push(if is_strong { Sign::Strong } else { Sign::Weak });
                sides.push(self.digits()?);
            }
            self.require(")")?;
        } else if let Some(last) = written.terms.last().filter(|_| self.is_at_cell()) {
            sides.push(last.digits[last.digits.len() - 1..].to_vec());
        } else {
            sides.push(self.digits().map_err(|_| self.expected(Expected::Node))?);
        }
        is_rectangle |= self.tag();
        let cells = self.cells()?;
        let term = |digits| Term { digits, cells, is_rectangle };
        written.terms.extend(sides.into_iter().map(term));
        Ok(())
    }

    fn close_label(&mut self, sign: &'static str) -> Result<(), SyntaxError> {
        self.require("]")?;
        self.require(sign)
    }

    fn link(&mut self) -> Result<Sign, SyntaxError> {
        let is_strong = self.either(&["-"], "=");
        let is_strong = is_strong.ok_or_else(|| self.expected(Expected::LinkSign))?;
        match (is_strong, self.eat("[")) {
            (true, false) => {
                self.eat("=");
                Ok(Sign::Strong)
            }
            (false, false) => Ok(Sign::Weak),
            (true, true) if self.eat("ALS") => {
                self.eat(":");
                let cells = self.cells()?;
                self.close_label("=").map(|()| Sign::StrongBySet(cells))
            }
            (true, true) => {
                let mut label = WrittenChain::default();
                self.node(&mut label)?;
                self.close_label("=")?;
                Ok(Sign::StrongByRectangle(label.terms[0].forbidden()))
            }
            (false, true) => {
                self.require("UR")?;
                self.close_label("-")?;
                Ok(Sign::WeakByRectangle)
            }
        }
    }
}
