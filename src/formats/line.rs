//! Tells what one line is, by its shape.

use percent_encoding::percent_decode_str;

use super::draft::{CELLS, Draft, Layout};
use super::links::{self, Link};
use super::token::{self, Token};
use super::{hodoku, row};
use crate::messages::{Message, message};

/// Anything this long and made of cells was meant as a position, or as part of one.
const LONG: usize = 50;
/// A line of cells shorter than this is a row; a longer one is part of a wrapped line.
pub(super) const WRAPPED: usize = 16;

pub(super) enum Line {
    Empty,
    /// A border.
    Rule,
    /// A comment or a `[Puzzle]` heading, after which a new position starts.
    Heading,
    /// `[State]`: the next grid is the last one, played further.
    State,
    /// A section of a saved game that says nothing about the position.
    Colours,
    /// `[PencilMarks]`.
    SavedMarks,
    Prose,
    /// Prose with a link that holds only an id, and the words for that.
    Id(Message),
    Row(Vec<Token>),
    /// Cells that may continue on the next line.
    Piece(Vec<Token>),
    /// A whole position, or what was meant as one.
    Whole(Result<Draft, Message>),
}

/// Classifies a cleaned line.
pub(super) fn classify(text: &str) -> Line {
    let trimmed = text.trim();
    if let Some(line) = section(trimmed) {
        return line;
    }
    if let Some(draft) = hodoku::read(trimmed) {
        return Line::Whole(draft);
    }
    if is_comment(trimmed) {
        return Line::Heading;
    }
    let in_link = || in_fields(&percent_decode_str(trimmed).decode_utf8_lossy());
    match links::read(trimmed) {
        Some(Link::Puzzle(draft)) => return Line::Whole(draft),
        Some(Link::Id(message)) => return in_link().unwrap_or(Line::Id(message)),
        None => {}
    }
    if (trimmed.contains("://") || trimmed.contains('?') && trimmed.contains('='))
        && let Some(line) = in_link()
    {
        return line;
    }
    let unruled = row::without_rules(trimmed);
    if unruled.trim().is_empty() && !trimmed.is_empty() {
        return Line::Rule;
    }
    if let Some(line) = in_fields(trimmed) {
        return match line {
            Line::Whole(Err(_)) if is_piece(trimmed) => Line::Piece(token::per_character(trimmed)),
            _ => line,
        };
    }
    let cells = row::delimited(text).or_else(|| row::spaced(&unruled));
    let is_valid = |cells: &Vec<Token>| token::first_invalid(cells).is_none();
    let bordered = || row::between_borders(trimmed);
    match cells.clone().filter(is_valid).or_else(bordered).or(cells) {
        Some(cells) => of_cells(cells, is_piece(trimmed)),
        None if trimmed.is_empty() => Line::Empty,
        None if !trimmed.contains(char::is_alphanumeric) => Line::Rule,
        None => Line::Prose,
    }
}

/// A code fence, or a heading in a saved game.
fn section(text: &str) -> Option<Line> {
    if text.starts_with("'''") || text.starts_with("~~~") {
        return Some(Line::Empty);
    }
    match text.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
        "puzzle" => Some(Line::Heading),
        "state" => Some(Line::State),
        "colours" | "colors" => Some(Line::Colours),
        "pencilmarks" => Some(Line::SavedMarks),
        _ => None,
    }
}

/// `#38 5 4 …` is a row with a marked cell, and `#12 PUZZLE` is a numbered puzzle.
fn is_comment(text: &str) -> bool {
    let numbered = text.split_once([' ', '\t']).is_some_and(|(first, rest)| {
        let number = first.strip_prefix('#').is_some_and(|number| number.parse::<u32>().is_ok());
        number
            && (in_fields(rest).is_some()
                || row::spaced(text).is_some_and(|cells| cells.len() == 9))
    });
    text.starts_with("//") || text.starts_with('#') && !numbered
}

/// Whether a line is only cells, with no gaps, and too few for a position.
fn is_piece(text: &str) -> bool {
    let cells = token::per_character(text);
    cells.len() < CELLS && token::first_invalid(&cells).is_none()
}

/// Tells a row from a piece and from a whole position, by the number of cells.
fn of_cells(cells: Vec<Token>, may_be_piece: bool) -> Line {
    if cells.len() == CELLS
        && let Some(row) = token::as_sukaku(&cells)
    {
        return Line::Row(row);
    }
    match cells.len() {
        WRAPPED.. if may_be_piece => Line::Piece(cells),
        // A spreadsheet's row may be padded with any number of empty fields.
        count
            if count < WRAPPED
                || count < LONG && cells.contains(&Token::Blank(token::EMPTY_FIELD)) =>
        {
            Line::Row(cells)
        }
        _ => Line::Whole(Draft::new(cells, Layout::Line)),
    }
}

/// Finds a position that is one field of the line, among ids, ratings, comments or a link's parts.
fn in_fields(text: &str) -> Option<Line> {
    let fields = || {
        text.split(|symbol: char| symbol.is_whitespace() || ",;|:=#&?/\"'()[]{}<>".contains(symbol))
    };
    let is_position = |cells: &Vec<Token>| {
        let looks_like_a_grid =
            cells.iter().any(|cell| cell.digit().is_some() || cell.blank() == Some('.'));
        cells.len() >= LONG && looks_like_a_grid && token::mostly_cells(cells)
    };
    let long = fields().filter(|field| field.len() >= LONG).map(token::per_character);
    let mut found: Vec<_> = long.filter(is_position).collect();
    found.dedup();
    let is_full =
        |cells: &[Token]| cells.len() == CELLS && cells.iter().all(|cell| cell.digit().is_some());
    let refuse = |message| Some(Line::Whole(Err(message)));
    if found.iter().all(|cells| is_full(cells)) {
        // A solution must not pass for the puzzle beside it that could not be read.
        if fields().any(is_rounded) {
            return refuse(message!("read-rounded-number"));
        }
        let is_part = |cells: Vec<Token>| {
            cells.len() >= WRAPPED && !is_full(&cells) && token::mostly_cells(&cells)
        };
        if !found.is_empty() && fields().map(token::per_character).any(is_part) {
            return refuse(message!("read-broken-beside-solution"));
        }
    } else {
        found.retain(|cells| !is_full(cells));
    }
    if found.len() > 1 {
        return refuse(message!("read-several-on-a-line"));
    }
    let cells = found.pop()?;
    if cells.len() < CELLS && row::spaced(text).is_some_and(|joined| joined.len() == CELLS) {
        return None;
    }
    Some(of_cells(cells, false))
}

/// `5.00726E+79`: what a spreadsheet makes of 81 digits.
fn is_rounded(field: &str) -> bool {
    field.split_once(['E', 'e']).is_some_and(|(number, exponent)| {
        let exponent = exponent.strip_prefix('+').and_then(|exponent| exponent.parse().ok());
        matches!(exponent, Some(60..=80u8))
            && number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    })
}
