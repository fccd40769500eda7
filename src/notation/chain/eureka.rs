//! Eureka notation: `(7)r1c5 = (7-2)r1c1 = (2)r5c1`, and its spellings on the forums.

use super::{RECTANGLE_LABEL, SET_LABELS, Sign, Term, WrittenChain};
use crate::grid::Digit;
use crate::notation::cursor::Cursor;
use crate::notation::error::{Expected, SyntaxError};

/// Some write `~` for a weak link that is not strong as well.
const WEAK: [&str; 2] = ["-", "~"];

pub(super) fn read(mut cursor: Cursor<'_>) -> Result<WrittenChain, SyntaxError> {
    let mut written = WrittenChain::default();
    loop {
        cursor.node(&mut written)?;
        if cursor.is_done() {
            return Ok(written);
        }
        if ends_as_loop(cursor) {
            written.is_loop = true;
            return Ok(written);
        }
        let sign = cursor.link()?;
        if let Some(last) =
            written.signs.last().filter(|_| sign == Sign::Strong && cursor.is_done())
        {
            // A last `=` leads back to the first node. After a strong link it is part of `==>`.
            if last.is_weak() {
                written.push(true, written.terms[0].clone());
            }
            return Ok(written);
        }
        written.signs.push(sign);
    }
}

/// Whether all that remains is a way of saying that the chain is a loop.
fn ends_as_loop(mut cursor: Cursor<'_>) -> bool {
    cursor.eat_any(&["-", "~", ","]);
    cursor.eat_any(&["loop", "(loop)", "ring", "(ring)", "@"]);
    cursor.is_done()
}

impl Cursor<'_> {
    /// Reads `(5)r1c2`, `5r1c2`, `(5=9-3)r1c2` or `(5)(r1c2 = r1c6)`.
    fn node(&mut self, written: &mut WrittenChain) -> Result<(), SyntaxError> {
        let mut is_rectangle = self.label();
        let sides = self.sides(written)?;
        is_rectangle |= self.label();
        let is_bracketed = self.eat("(");
        let cells = self.enclosed_cells()?;
        let shared = Some(&sides[0]).filter(|_| is_bracketed && sides.len() == 1).cloned();
        written.terms.extend(sides.into_iter().map(|digits| Term { digits, cells, is_rectangle }));
        while let Some(digits) = &shared
            && let Some(is_strong) = self.either(&WEAK, "=")
        {
            let cells = self.enclosed_cells()?;
            written.push(is_strong, Term { digits: digits.clone(), cells, is_rectangle });
        }
        if is_bracketed { self.require(")") } else { Ok(()) }
    }

    /// A node's digits on each side of the links in its brackets, which are added to the chain.
    /// Cells with no digit keep the one before them.
    fn sides(&mut self, written: &mut WrittenChain) -> Result<Vec<Vec<Digit>>, SyntaxError> {
        let mut ahead = *self;
        ahead.eat_any(&["(", "{", "["]);
        if ahead.is_at_cell() {
            let last = written.terms.last().and_then(|term| term.digits.last());
            // On a large grid, `(B5)` is two digits.
            if let Some(&digit) = last.filter(|_| !self.is_at_bracketed_digits()) {
                return Ok(vec![vec![digit]]);
            }
        }
        if !self.eat("(") {
            let digits = self.digits(&["|"]);
            return Ok(vec![digits.map_err(|_| self.expected(Expected::Node))?]);
        }
        let mut sides = vec![self.digits(&[",", "|"])?];
        while let Some(is_strong) = self.either(&WEAK, "=") {
            written.signs.push(Sign::plain(is_strong));
            sides.push(self.digits(&[",", "|"])?);
        }
        self.require(")").map(|()| sides)
    }

    fn is_at_bracketed_digits(mut self) -> bool {
        self.eat("(") && self.digits(&[]).is_ok() && self.eat_any(&[")", "=", "-", "~"])
    }

    fn close_label(&mut self, sign: &'static str) -> Result<(), SyntaxError> {
        self.require("]")?;
        self.require(sign)
    }

    fn link(&mut self) -> Result<Sign, SyntaxError> {
        let is_strong = self.either(&WEAK, "=").ok_or_else(|| self.expected(Expected::LinkSign))?;
        match (is_strong, self.eat("[")) {
            (true, false) => {
                self.eat("=");
                Ok(Sign::Strong)
            }
            (false, false) => Ok(Sign::Weak),
            (true, true) if self.eat_any(&SET_LABELS) => {
                self.eat(":");
                let cells = self.enclosed_cells()?;
                self.close_label("=").map(|()| Sign::StrongBySet(cells))
            }
            (true, true) => {
                let mut label = WrittenChain::default();
                self.node(&mut label)?;
                self.close_label("=")?;
                Ok(Sign::StrongByRectangle(label.terms.swap_remove(0)))
            }
            (false, true) => {
                self.require(RECTANGLE_LABEL)?;
                self.close_label("-")?;
                Ok(Sign::WeakByRectangle)
            }
        }
    }
}
