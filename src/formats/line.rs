//! Tells what one line is, by its shape.

use super::clean::is_letter;
use super::draft::{CELLS, Draft, Layout};
use super::entry::{self, Entry};
use super::{library, row};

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
    Row(Vec<Entry>),
    /// Cells that may continue on the next line.
    Piece(Vec<Entry>),
    Whole(Result<Draft, String>),
}

/// Classifies a cleaned line.
pub(super) fn classify(text: &str) -> Line {
    let trimmed = text.trim();
    if let Some(line) = section(trimmed) {
        return line;
    }
    if let Some(draft) = library::read(trimmed) {
        return Line::Whole(draft);
    }
    if is_comment(trimmed) {
        return Line::Heading;
    }
    if trimmed.contains("://") || trimmed.contains('?') && trimmed.contains('=') {
        if trimmed.contains("=S9B") {
            return Line::Whole(Err(
                "this link holds a packed position; copy the grid as text instead".into(),
            ));
        }
        if let Some(line) = in_fields(&percent_decoded(trimmed)) {
            return line;
        }
    }
    let unruled = row::without_rules(trimmed);
    if unruled.trim().is_empty() && !trimmed.is_empty() {
        return Line::Rule;
    }
    if let Some(line) = in_fields(trimmed) {
        return match line {
            Line::Whole(Err(_)) if is_piece(trimmed) => Line::Piece(entry::run(trimmed)),
            _ => line,
        };
    }
    let cells = row::delimited(text).or_else(|| row::spaced(&unruled));
    let is_sound = |cells: &Vec<Entry>| entry::misfit(cells).is_none();
    let bordered = || row::between_borders(trimmed);
    match cells.clone().filter(is_sound).or_else(bordered).or(cells) {
        Some(cells) => of_cells(cells, is_piece(trimmed)),
        None if trimmed.is_empty() => Line::Empty,
        None if !trimmed.contains(|c: char| c.is_ascii_digit() || is_letter(c)) => Line::Rule,
        None => Line::Prose,
    }
}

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

fn is_piece(text: &str) -> bool {
    let cells = entry::run(text);
    cells.len() < CELLS && entry::misfit(&cells).is_none()
}

fn of_cells(cells: Vec<Entry>, unbroken: bool) -> Line {
    if cells.len() == CELLS
        && let Some(row) = entry::slots(&cells)
    {
        return Line::Row(row);
    }
    match cells.len() {
        WRAPPED.. if unbroken => Line::Piece(cells),
        // A spreadsheet's row may be padded with any number of empty fields.
        count
            if count < WRAPPED
                || count < LONG && cells.contains(&Entry::Blank(entry::EMPTY_FIELD)) =>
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
    let is_position = |cells: &Vec<Entry>| {
        let drawn = cells.iter().any(|cell| cell.digit().is_some() || cell.blank() == Some('.'));
        cells.len() >= LONG && drawn && entry::mostly_cells(cells)
    };
    let long = fields().filter(|field| field.len() >= LONG).map(entry::run);
    let mut found: Vec<_> = long.filter(is_position).collect();
    found.dedup();
    let is_full =
        |cells: &[Entry]| cells.len() == CELLS && cells.iter().all(|cell| cell.digit().is_some());
    let refuse = |message: &str| Some(Line::Whole(Err(message.into())));
    if found.iter().all(|cells| is_full(cells)) {
        // A solution must not pass for the puzzle beside it that could not be read.
        if fields().any(is_rounded) {
            return refuse(
                "a spreadsheet has rounded this puzzle to a number; format its column as text and enter it again",
            );
        }
        let is_part = |cells: Vec<Entry>| {
            cells.len() >= WRAPPED && !is_full(&cells) && entry::mostly_cells(&cells)
        };
        if !found.is_empty() && fields().map(entry::run).any(is_part) {
            return refuse(
                "the puzzle beside this solution is broken; it needs 81 cells without a gap",
            );
        }
    } else {
        found.retain(|cells| !is_full(cells));
    }
    if found.len() > 1 {
        return refuse("this line holds several positions; put each on a line of its own");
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

fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut decoded = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => decoded.extend([char::from(byte)].into_iter().chain(part[2..].chars())),
            None => decoded.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    decoded
}
