//! SudokuWiki's notation: `-5[A3]+8[A3]-8[A6]+8[D6|E6]`.
//!
//! Each node is turned on or off by the one before. So a strong link leads to a `+`, and a weak
//! link to a `-`.

use super::{Term, WrittenChain};
use crate::grid::{CellSet, Geometry};
use crate::notation::cursor::Cursor;
use crate::notation::error::{Expected, SyntaxError};

/// Whether the text starts as `+4[` does.
pub(super) fn is_used_in(text: &str) -> bool {
    let mut symbols = text.chars().filter(|c| !c.is_whitespace());
    matches!([symbols.next(), symbols.nth(1)], [Some('+' | '-'), Some('[' | '{')])
}

pub(super) fn read(mut cursor: Cursor<'_>) -> Result<WrittenChain, SyntaxError> {
    let mut written = WrittenChain::default();
    let mut is_on = cursor.either(&["-"], "+") == Some(true);
    loop {
        let digit = cursor.digit()?;
        let close = cursor.opening().ok_or_else(|| cursor.expected(Expected::Exactly("[")))?;
        let mut cells = cursor.lettered_cells()?;
        while cursor.eat_any(&["|", ","]) {
            cells |= cursor.lettered_cells()?;
        }
        cursor.require(close)?;
        // Braces hold an almost locked set. The node before may name only where its digit is lost.
        let is_entry = |term: &&mut Term| close == "}" && is_on && term.cells.is_subset(cells);
        if let Some(entry) = written.terms.last_mut().filter(is_entry) {
            entry.cells = cells;
        }
        written.push(is_on, Term::of(digit, cells));
        if cursor.is_done() {
            return Ok(written);
        }
        is_on = !is_on;
        cursor.require(if is_on { "+" } else { "-" })?;
    }
}

impl Cursor<'_> {
    /// `D3`, `DF3` or `D13`. The site can also be set to write `r4c3`.
    fn lettered_cells(&mut self) -> Result<CellSet, SyntaxError> {
        let name = self.take_while(|c| c.is_ascii_alphanumeric());
        if name.is_empty() {
            return Err(self.expected(Expected::Cell));
        }
        let geometry = self.geometry();
        (geometry.parse_cells(name).ok().or_else(|| lettered(name, geometry)))
            .ok_or_else(|| SyntaxError::UnknownLetteredCell(name.into()))
    }
}

fn lettered(name: &str, geometry: &Geometry) -> Option<CellSet> {
    let (letters, columns) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    // The ninth row is J, since I looks like 1.
    let row = |letter: char| match letter.to_ascii_uppercase() {
        'J' => Some('9'),
        letter => char::from_digit("ABCDEFGHI".find(letter)? as u32 + 1, 10),
    };
    let rows: String = letters.chars().map(row).collect::<Option<_>>()?;
    geometry.parse_cells(&format!("r{rows}c{columns}")).ok().filter(|_| geometry.side() <= 9)
}
