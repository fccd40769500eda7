//! HoDoKu's library line: `:technique:digits:cells:struck:eliminations:placements:extra`.

use super::draft::{CELLS, Draft, Layout};
use super::error::visible;
use super::token;
use crate::grid::{Candidate, Cell};
use crate::messages::{Message, message};

/// Reads the line if it has this shape. What its step would eliminate or place is not applied.
pub(super) fn read(text: &str) -> Option<Result<Draft, Message>> {
    let start = text
        .find(':')
        .filter(|&at| at == 0 || text[..at].ends_with([' ', '\t', '"', '\'', ',', ';']))?;
    let mut fields = text[start..].split(':').skip(3);
    let cells = token::per_character(fields.next()?.trim());
    let looks_like_a_grid = cells.iter().any(|cell| cell.digit().is_some())
        || cells.iter().all(|cell| cell.blank() == Some('.'));
    if cells.len() < CELLS / 2
        || !looks_like_a_grid
        || !token::mostly_cells(&cells)
        || text.starts_with(['#', '/'])
    {
        return None;
    }
    Some(Draft::new(cells, Layout::Record).and_then(|draft| {
        // Without the colon after them, the struck candidates may have been cut short.
        let (Some(struck), Some(_)) = (fields.next(), fields.next()) else {
            return Err(message!("read-library-stops-early"));
        };
        let struck = struck.split_whitespace().map(candidate).collect::<Result<_, _>>()?;
        Ok(Draft { struck, marked: true, ..draft })
    }))
}

/// `436` is digit 4 in r3c6.
fn candidate(text: &str) -> Result<Candidate, Message> {
    match text.chars().map(token::digit).collect::<Vec<_>>()[..] {
        [Some(digit), Some(row), Some(column)] => {
            Ok(Cell::new(row.index() * 9 + column.index()).with(digit))
        }
        _ => Err(message!("read-library-candidate", text = visible(text.chars().take(12)))),
    }
}
