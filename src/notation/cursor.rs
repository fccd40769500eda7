//! Reads the small parts of notation: signs, digits and cells.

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

    pub(super) fn geometry(&self) -> &'a Geometry {
        self.geometry
    }

    /// Reads something that may not be there, and stays put if it is not.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// Whether what comes next, with no space before it, passes the test.
    pub(super) fn touches(&self, test: impl Fn(char) -> bool) -> bool {
        self.rest.starts_with(test)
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

    /// Passes over any space, and then takes the characters that are wanted.
    pub(super) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.rest = self.rest.trim_start();
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// `139`, or with any of the `separators` between: `1,3,9`.
    pub(super) fn digits(&mut self, separators: &[&str]) -> Result<Vec<Digit>, SyntaxError> {
        let mut digits = self.run_of_digits()?;
        let more = |ahead: &mut Self| {
            (ahead.eat_any(separators) && !ahead.is_at_cell()).then_some(())?;
            // The `a` of `and` is a digit of a large grid.
            ahead.run_of_digits().ok().filter(|_| !ahead.touches(|c| matches!(c, 'n' | 'N')))
        };
        while let Some(more) = self.attempt(more) {
            digits.extend(more);
        }
        if digits.len() > self.geometry.size() {
            return Err(self.expected(Expected::Digit));
        }
        Ok(digits)
    }

    fn run_of_digits(&mut self) -> Result<Vec<Digit>, SyntaxError> {
        let all = self.geometry.digits();
        let digit = |symbol| Digit::from_char(symbol).filter(|&digit| all.contains(digit));
        let symbols = self.take_while(|symbol| digit(symbol).is_some());
        match self.rest.chars().next() {
            Some(figure) if figure.is_ascii_digit() => Err(SyntaxError::UnknownDigit(figure)),
            _ if symbols.is_empty() => Err(self.expected(Expected::Digit)),
            _ => Ok(symbols.chars().filter_map(digit).collect()),
        }
    }

    pub(super) fn digit(&mut self) -> Result<Digit, SyntaxError> {
        let before = *self;
        match self.run_of_digits()?[..] {
            [digit] => Ok(digit),
            _ => Err(before.expected(Expected::Digit)),
        }
    }

    /// `139` or `(139)`.
    pub(super) fn bare_or_bracketed_digits(
        &mut self,
        separators: &[&str],
    ) -> Result<Vec<Digit>, SyntaxError> {
        let (bracketed, digits) = (self.eat("("), self.digits(separators)?);
        if bracketed {
            self.require(")")?;
        }
        Ok(digits)
    }

    pub(super) fn is_at_cell(&self) -> bool {
        matches!(self.rest.trim_start().as_bytes(), [b'r' | b'R' | b'b' | b'B', b'0'..=b'9', ..])
    }

    /// `r1c23`, `b5p46`, or several joined by commas or bars.
    pub(super) fn cells(&mut self) -> Result<CellSet, SyntaxError> {
        let mut cells = CellSet::EMPTY;
        loop {
            if !self.is_at_cell() {
                return Err(self.expected(Expected::Cell));
            }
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
            if !(self.eat_any(&[",", "|"]) && self.is_at_cell()) {
                self.rest = before;
                return Ok(cells);
            }
        }
    }

    /// Cells that may stand in braces or square brackets: `{r7c1,r8c12}`.
    pub(super) fn enclosed_cells(&mut self) -> Result<CellSet, SyntaxError> {
        let (close, cells) = (self.opening(), self.cells()?);
        close.map_or(Ok(()), |close| self.require(close)).map(|()| cells)
    }

    /// Passes over `{` or `[`, and gives what closes it.
    pub(super) fn opening(&mut self) -> Option<&'static str> {
        self.either(&["["], "{").map(|is_brace| if is_brace { "}" } else { "]" })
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
