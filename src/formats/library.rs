//! HoDoKu's library line: `:technique:digits:cells:struck:eliminations:placements:extra`.

use super::clean::quoted;
use super::draft::{CELLS, Draft, Layout};
use super::entry;
use crate::grid::{Candidate, Cell};

/// Reads the line if it has this shape. What its step would eliminate or place is not applied.
pub(super) fn read(text: &str) -> Option<Result<Draft, String>> {
    let start = text
        .find(':')
        .filter(|&at| at == 0 || text[..at].ends_with([' ', '\t', '"', '\'', ',', ';']))?;
    let mut fields = text[start..].split(':').skip(3);
    let cells = entry::run(fields.next()?.trim());
    let drawn = cells.iter().any(|cell| cell.digit().is_some())
        || cells.iter().all(|cell| cell.blank() == Some('.'));
    if cells.len() < CELLS / 2
        || !drawn
        || !entry::mostly_cells(&cells)
        || text.starts_with(['#', '/'])
    {
        return None;
    }
    Some(Draft::new(cells, Layout::Record).and_then(|draft| {
        // Without the colon after them, the struck candidates may have been cut short.
        let (Some(struck), Some(_)) = (fields.next(), fields.next()) else {
            return Err("this library line stops early; its struck candidates must end with a colon, on the same line".into());
        };
        let struck = struck.split_whitespace().map(candidate).collect::<Result<_, _>>()?;
        Ok(Draft { struck, marked: true, ..draft })
    }))
}

/// `436` is digit 4 in r3c6.
fn candidate(text: &str) -> Result<Candidate, String> {
    match text.chars().map(entry::digit).collect::<Vec<_>>()[..] {
        [Some(digit), Some(row), Some(column)] => {
            Ok(Cell::new(row.index() * 9 + column.index()).with(digit))
        }
        _ => Err(format!(
            "the struck candidate {} should be a digit, a row and a column, each from 1 to 9",
            quoted(&text.chars().take(12).collect::<String>())
        )),
    }
}
