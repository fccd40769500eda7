//! Eureka's syntax. Nothing here looks at the candidates.

use super::MAX_NODES;
use crate::grid::{CellSet, Digit, Geometry, HouseKind};
use crate::step::{Forbidden, Why};

/// Some digits in some cells: one side of a link.
#[derive(Clone)]
pub(super) struct Term {
    /// In the order written.
    pub(super) digits: Vec<Digit>,
    pub(super) cells: CellSet,
    /// Written `(27)UR:r12c14`.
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
pub(super) struct Written {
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

    pub(super) fn forbidden(&self) -> Forbidden {
        Forbidden::uniform(Why::Deadly, self.cells, self.digits.iter().copied().collect())
    }
}

pub(super) fn chain(text: &str, geometry: &Geometry) -> Result<Written, String> {
    let (mut cursor, mut written) = (Cursor::new(text, geometry), Written::default());
    if cursor.is_done() {
        return Err(
            "the chain is empty; write one such as `(7)r1c2 = (7)r1c5 - (7)r4c5 = (7)r4c3`".into(),
        );
    }
    loop {
        cursor.node(&mut written)?;
        if written.terms.len() > MAX_NODES {
            return Err(format!("the chain has more than {MAX_NODES} nodes, which is the limit"));
        }
        if cursor.is_done() {
            return Ok(written);
        }
        let before = cursor.rest;
        let _ = cursor.eat("-") || cursor.eat(",");
        let _ = cursor.eat("loop") || cursor.eat("(loop)") || cursor.eat("@");
        if cursor.is_done() {
            written.is_loop = true;
            return Ok(written);
        }
        cursor.rest = before;
        written.signs.push(cursor.link()?);
    }
}

pub(super) struct Cursor<'a> {
    rest: &'a str,
    geometry: &'a Geometry,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(rest: &'a str, geometry: &'a Geometry) -> Self {
        Self { rest, geometry }
    }

    pub(super) fn is_done(&self) -> bool {
        self.rest.trim().is_empty()
    }

    /// Passes over a word, whatever its case and any space before it.
    pub(super) fn eat(&mut self, word: &str) -> bool {
        let split = self.rest.trim_start().split_at_checked(word.len());
        let found = split.filter(|(start, _)| start.eq_ignore_ascii_case(word));
        found.inspect(|(_, rest)| self.rest = rest).is_some()
    }

    /// Whether the sign that comes next, if any, is `yes`.
    pub(super) fn sign(&mut self, no: &[&str], yes: &str) -> Option<bool> {
        if no.iter().any(|sign| self.eat(sign)) {
            Some(false)
        } else {
            self.eat(yes).then_some(true)
        }
    }

    pub(super) fn expected(&self, what: &str) -> String {
        let found: String = self.rest.trim().chars().take(20).collect();
        if found.is_empty() {
            format!("the text stops where it should have {what}")
        } else {
            format!("cannot read the chain at `{found}`: expected {what}")
        }
    }

    fn require(&mut self, word: &str) -> Result<(), String> {
        if self.eat(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            (self.rest).split_at(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn digits(&mut self) -> Result<Vec<Digit>, String> {
        let all = self.geometry.digits();
        let digit = |symbol| Digit::from_char(symbol).filter(|&digit| all.contains(digit));
        self.rest = self.rest.trim_start();
        let symbols = self.take_while(|symbol| digit(symbol).is_some() || symbol == '|');
        let digits: Vec<_> = symbols.chars().filter_map(digit).collect();
        if digits.is_empty() || digits.len() > all.len() {
            return Err(self.expected("a digit of this grid"));
        }
        Ok(digits)
    }

    pub(super) fn bare_or_bracketed_digits(&mut self) -> Result<Vec<Digit>, String> {
        let (bracketed, digits) = (self.eat("("), self.digits()?);
        if bracketed {
            self.require(")")?;
        }
        Ok(digits)
    }

    fn is_at_cell(&self) -> bool {
        matches!(self.rest.trim_start().as_bytes(), [b'r' | b'R' | b'b' | b'B', b'0'..=b'9', ..])
    }

    /// `r1c23`, `b5p46`, or several joined by commas.
    pub(super) fn cells(&mut self) -> Result<CellSet, String> {
        let mut cells = CellSet::EMPTY;
        loop {
            if !self.is_at_cell() {
                return Err(self.expected("a cell, such as `r4c2` or `b5p6`"));
            }
            self.rest = self.rest.trim_start();
            let name = self.take_while(|c| c.is_ascii_digit() || "rcbpRCBP".contains(c));
            cells |= match name.strip_prefix(['b', 'B']) {
                Some(place) => self.in_box(place).ok_or_else(|| {
                    format!(
                        "`{name}` is not a cell of this grid; write `b5p6` for box 5’s sixth cell"
                    )
                })?,
                None => self.geometry.parse_cells(name)?,
            };
            let before = self.rest;
            if !(self.eat(",") && self.is_at_cell()) {
                self.rest = before;
                return Ok(cells);
            }
        }
    }

    fn in_box(&self, place: &str) -> Option<CellSet> {
        let (geometry, (number, places)) = (self.geometry, place.split_once(['p', 'P'])?);
        let is_it = |&house: &_| {
            geometry.kind(house) == HouseKind::Box && Ok(geometry.number(house)) == number.parse()
        };
        let members = geometry.members(geometry.houses().find(is_it)?);
        let member =
            |figures: &str| members.get(figures.parse::<usize>().ok()?.checked_sub(1)?).copied();
        if geometry.size() > 9 || places.is_empty() {
            return member(places).map(CellSet::of);
        }
        places.split_inclusive(|_| true).map(member).collect()
    }

    /// Passes over `ALS:` or `UR:`, and says whether it was the second.
    fn tag(&mut self) -> bool {
        let is_rectangle = self.sign(&["ALS"], "UR");
        if is_rectangle.is_some() {
            self.eat(":");
        }
        is_rectangle == Some(true)
    }

    /// Reads `(5)r1c2`, `5r1c2` or `(5=9-3)r1c2`. A bare `r1c2` keeps the digit before it.
    fn node(&mut self, written: &mut Written) -> Result<(), String> {
        let (mut is_rectangle, mut sides) = (self.tag(), Vec::new());
        if self.eat("(") {
            sides.push(self.digits()?);
            while let Some(is_strong) = self.sign(&["-"], "=") {
                written.signs.push(if is_strong { Sign::Strong } else { Sign::Weak });
                sides.push(self.digits()?);
            }
            self.require(")")?;
        } else if let Some(last) = written.terms.last().filter(|_| self.is_at_cell()) {
            sides.push(last.digits[last.digits.len() - 1..].to_vec());
        } else {
            sides.push(self.digits().map_err(|_| self.expected("a node, such as `(5)r1c2`"))?);
        }
        is_rectangle |= self.tag();
        let cells = self.cells()?;
        let term = |digits| Term { digits, cells, is_rectangle };
        written.terms.extend(sides.into_iter().map(term));
        Ok(())
    }

    fn close_label(&mut self, sign: &str) -> Result<(), String> {
        self.require("]")?;
        self.require(sign)
    }

    fn link(&mut self) -> Result<Sign, String> {
        let is_strong = self.sign(&["-"], "=");
        let is_strong = is_strong.ok_or_else(|| self.expected("`=` or `-`"))?;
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
                let mut label = Written::default();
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
