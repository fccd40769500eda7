//! Puts consecutive rows together into grids.

use super::draft::{Draft, Layout, wrong_count};
use super::token::{self, EMPTY_FIELD, Token};
use crate::messages::{Message, message};

/// Grids that follow one another without a gap are taken this many rows at a time.
const BATCH: usize = 900;

struct Row {
    line: usize,
    cells: Vec<Token>,
}

impl Row {
    /// For a row of blanks that may be a border or a spacer, such as `---------` or `,,,,,,,,`:
    /// the symbol that it repeats.
    fn spacer_symbol(&self) -> Option<char> {
        let symbol = self.cells.first()?.blank().filter(|symbol| !".x".contains(*symbol))?;
        self.cells.iter().all(|cell| cell.blank().is_some()).then_some(symbol)
    }

    /// Whether this could be a number or a date above or below a grid.
    fn may_be_number(&self) -> bool {
        self.values().count() < 3 && self.has_empty_fields()
            || !self.has_empty_fields()
                && (self.cells.len() != 9 || token::first_invalid(&self.cells).is_some())
    }

    fn has_empty_fields(&self) -> bool {
        self.cells.contains(&Token::Blank(EMPTY_FIELD))
    }

    fn values(&self) -> impl Iterator<Item = Token> {
        self.cells.iter().copied().filter(|&cell| cell != Token::Blank(EMPTY_FIELD))
    }
}

/// What a group of rows turned out to be.
pub(super) enum Group {
    Nothing,
    /// A few cells alone on this line: a number, a rating or a date.
    Fragment {
        line: usize,
        cells: usize,
    },
    /// Each with its first line.
    Grids(Vec<(usize, Result<Draft, Message>)>),
    Broken {
        line: usize,
        message: Message,
    },
}

#[derive(Default)]
pub(super) struct Rows {
    rows: Vec<Row>,
    /// How many rows there were at the last empty line.
    at_gap: usize,
}

impl Rows {
    /// Adds a row, and says whether the group must be taken now.
    pub(super) fn push(&mut self, line: usize, cells: Vec<Token>) -> bool {
        self.rows.push(Row { line, cells });
        self.rows.len() >= BATCH
    }

    /// Notes an empty line, and says whether it ends the group. Within a grid, one may follow each
    /// row or each band.
    pub(super) fn ends_at_gap(&mut self) -> bool {
        let since = self.rows.len() - std::mem::replace(&mut self.at_gap, self.rows.len());
        let count = self
            .rows
            .iter()
            .filter(|row| {
                row.spacer_symbol().is_none() && (row.has_empty_fields() || !row.may_be_number())
            })
            .count();
        let has_column_numbers = since == 1 && count == 9 && is_one_to_nine(self.rows[0].values());
        since > 4 || since > 0 && count >= 9 && !has_column_numbers
    }

    pub(super) fn take(&mut self) -> Group {
        let mut rows = std::mem::take(self).rows;
        drop_spacers(&mut rows);
        let Some(first) = rows.first() else {
            return Group::Nothing;
        };
        let (line, cells) = (first.line, rows.iter().map(|row| row.cells.len()).sum());
        if rows.len() <= 2 && rows.iter().all(Row::may_be_number) {
            return Group::Fragment { line, cells };
        }
        drop_margins(&mut rows);
        if !rows.len().is_multiple_of(9) {
            let count = rows.len();
            let message = match rows.iter().find(|row| row.cells.len() != 9) {
                _ if count == 1 => wrong_count(cells),
                Some(_) if rows.iter().all(|row| row.cells.len() == count) => {
                    message!("read-other-size", side = count, count = cells)
                }
                _ => message!("read-row-count", rows = count, count = cells),
            };
            return Group::Broken { line, message };
        }
        Group::Grids(rows.chunks_mut(9).map(grid).collect())
    }
}

/// Keeps rows of dashes or of empty fields only where the grid needs them and uses that blank.
fn drop_spacers(rows: &mut Vec<Row>) {
    let not_spacers = || rows.iter().filter(|row| row.spacer_symbol().is_none());
    let blanks: Vec<char> =
        not_spacers().flat_map(|row| &row.cells).filter_map(|cell| cell.blank()).collect();
    let complete = not_spacers().count().is_multiple_of(9) && !rows.len().is_multiple_of(9);
    rows.retain(|row| {
        row.spacer_symbol().is_none_or(|symbol| !complete && blanks.contains(&symbol))
    });
}

/// Drops column numbers, and numbers or dates at either end, if that leaves whole grids.
fn drop_margins(rows: &mut Vec<Row>) {
    let is_margin = |row: &Row| {
        let worded = row.cells.iter().any(|cell| cell.is_stray());
        worded || row.may_be_number() && !row.has_empty_fields() || is_one_to_nine(row.values())
    };
    let extra = rows.len() % 9;
    let above = rows.iter().take(extra).take_while(|row| is_margin(row)).count();
    let below = rows.iter().rev().take(extra - above).take_while(|row| is_margin(row)).count();
    if rows.len() > 9 && extra <= 3 && above + below == extra {
        rows.truncate(rows.len() - below);
        rows.drain(..above);
    }
}

fn is_one_to_nine(cells: impl Iterator<Item = Token>) -> bool {
    cells.map(|cell| cell.digit().map(|digit| digit.get())).eq((1..=9).map(Some))
}

fn grid(rows: &mut [Row]) -> (usize, Result<Draft, Message>) {
    drop_labels(rows);
    drop_padding(rows);
    if let Some(index) = rows.iter().position(|row| row.cells.len() != 9) {
        let Row { line, cells } = &rows[index];
        let message = message!("read-row-length", row = index + 1, count = cells.len());
        return (*line, Err(message));
    }
    let cells: Vec<_> = rows.iter().flat_map(|row| &row.cells).copied().collect();
    let at_fault = token::first_invalid(&cells).map_or(0, |(index, _)| index / 9);
    (rows[at_fault].line, Draft::new(cells, Layout::Grid))
}

/// Drops row numbers on the left or on the right.
fn drop_labels(rows: &mut [Row]) {
    let wide = |rows: &[Row]| rows.iter().all(|row| row.cells.len() > 9);
    if wide(rows) && is_one_to_nine(rows.iter().map(|row| row.cells[0])) {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
    if wide(rows) && is_one_to_nine(rows.iter().filter_map(|row| row.cells.last().copied())) {
        rows.iter_mut().for_each(|row| _ = row.cells.pop());
    }
}

/// Drops the empty fields around a spreadsheet's grid, if the grid can lie in only one place.
fn drop_padding(rows: &mut [Row]) {
    let width = rows[0].cells.len();
    if rows.iter().all(|row| row.values().count() == 9) {
        rows.iter_mut().for_each(|row| row.cells = row.values().collect());
    } else if width > 9 && rows.iter().all(|row| row.cells.len() == width) {
        let is_used =
            |&column: &usize| rows.iter().any(|row| row.cells[column] != Token::Blank(EMPTY_FIELD));
        let used: Vec<usize> = (0..width).filter(is_used).collect();
        let holds_all =
            |start: &usize| used.iter().all(|column| (*start..start + 9).contains(column));
        let columns = match (0..=width - 9).filter(holds_all).collect::<Vec<_>>()[..] {
            [start] => (start..start + 9).collect(),
            _ if used.len() == 9 => used,
            _ => return,
        };
        for row in rows {
            row.cells = columns.iter().map(|&column| row.cells[column]).collect();
        }
    }
}
