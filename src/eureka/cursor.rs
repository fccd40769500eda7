//! Reads the small parts of Eureka notation: signs, digits and cells.

use super::error::{Expected, SyntaxError};
use crate::grid::{CellSet, Digit, Geometry, HouseKind};

/// The text that is still to be read.
#[derive(Clone, Copy)]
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

    /// Passes over the first of these words that comes next, if any does.
    pub(super) fn eat_any(&mut self, words: &[&str]) -> bool {
        words.iter().any(|word| self.eat(word))
    }

    /// Passes over one of `no`, giving false, or over `yes`, giving true.
    pub(super) fn either(&mut self, no: &[&str], yes: &str) -> Option<bool> {
        if self.eat_any(no) { Some(false) } else { self.eat(yes).then_some(true) }
    }

    /// The error for finding something else here.
    pub(super) fn expected(&self, expected: Expected) -> SyntaxError {
        let found: String = self.rest.trim().chars().take(20).collect();
        if found.is_empty() {
            SyntaxError::EndsEarly(expected)
        } else {
            SyntaxError::Unexpected { found, expected }
        }
    }

    pub(super) fn require(&mut self, word: &'static str) -> Result<(), SyntaxError> {
        if self.eat(word) { Ok(()) } else { Err(self.expected(Expected::Exactly(word))) }
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    pub(super) fn digits(&mut self) -> Result<Vec<Digit>, SyntaxError> {
        let all = self.geometry.digits();
        let digit = |symbol| Digit::from_char(symbol).filter(|&digit| all.contains(digit));
        self.rest = self.rest.trim_start();
        let symbols = self.take_while(|symbol| digit(symbol).is_some() || symbol == '|');
        let digits: Vec<_> = symbols.chars().filter_map(digit).collect();
        if digits.is_empty() || digits.len() > all.len() {
            return Err(self.expected(Expected::Digit));
        }
        Ok(digits)
    }

    pub(super) fn bare_or_bracketed_digits(&mut self) -> Result<Vec<Digit>, SyntaxError> {
        let (bracketed, digits) = (self.eat("("), self.digits()?);
        if bracketed {
            self.require(")")?;
        }
        Ok(digits)
    }

    pub(super) fn is_at_cell(&self) -> bool {
        matches!(self.rest.trim_start().as_bytes(), [b'r' | b'R' | b'b' | b'B', b'0'..=b'9', ..])
    }

    /// `r1c23`, `b5p46`, or several joined by commas.
    pub(super) fn cells(&mut self) -> Result<CellSet, SyntaxError> {
        let mut cells = CellSet::EMPTY;
        loop {
            if !self.is_at_cell() {
                return Err(self.expected(Expected::Cell));
            }
            self.rest = self.rest.trim_start();
            let name = self.take_while(|c| c.is_ascii_digit() || "rcbpRCBP".contains(c));
            cells |= match name.strip_prefix(['b', 'B']) {
                Some(place) => {
                    self.in_box(place).ok_or_else(|| SyntaxError::UnknownCellInBox(name.into()))?
                }
                None => {
                    let cells = self.geometry.parse_cells(name);
                    cells.map_err(|_| SyntaxError::UnknownCell(name.into()))?
                }
            };
            let before = self.rest;
            if !(self.eat(",") && self.is_at_cell()) {
                self.rest = before;
                return Ok(cells);
            }
        }
    }

    /// The cells of `b5p46`, given `5p46`.
    fn in_box(&self, place: &str) -> Option<CellSet> {
        let (geometry, (number, places)) = (self.geometry, place.split_once(['p', 'P'])?);
        let is_named_box = |&house: &_| {
            geometry.kind(house) == HouseKind::Box && Ok(geometry.number(house)) == number.parse()
        };
        let members = geometry.members(geometry.houses().find(is_named_box)?);
        let member =
            |figures: &str| members.get(figures.parse::<usize>().ok()?.checked_sub(1)?).copied();
        if geometry.size() > 9 || places.is_empty() {
            return member(places).map(CellSet::of);
        }
        places.split_inclusive(|_| true).map(member).collect()
    }
}
