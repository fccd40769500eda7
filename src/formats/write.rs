//! The forms in which a position is written. Each reads back as the same position.

use serde::Serialize;

use super::label::{KEYWORD, LIBRARY_PREFIX};
use super::{Reading, variant};
use crate::grid::{Cell, Digit, Digits, Position, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Form {
    /// An object with the cells, the givens and the candidates
    Json,
    /// The digits alone, with a dot for each empty cell
    Line,
    /// A ruled grid, with pencil marks if the input had them
    Grid,
    /// HoDoKu's library line, which holds everything
    Library,
}

impl Form {
    pub(crate) fn write(self, reading: &Reading) -> String {
        let position = &reading.position;
        match self {
            Self::Json => serde_json::to_string(&PositionJson::of(position)).unwrap_or_default(),
            // Only the variant's own form says what its regions, cages and grids are.
            _ if has_own_form(position) => exact(position),
            Self::Line => position.line(),
            Self::Grid => {
                ruled(position, |cell| position.cell_text(cell, reading.has_marks), str::len)
            }
            Self::Library => exact(position),
        }
    }

    /// What this form cannot hold of a position.
    pub(crate) fn loses(self, position: &Position) -> Option<&'static str> {
        if self != Self::Line || has_own_form(position) {
            return None;
        }
        let open = position.open();
        let placed = open.len() + position.givens().len() < position.geometry().cell_count();
        match (open.iter().any(|cell| !struck(position, cell).is_empty()), placed) {
            (true, true) => Some("the pencil marks, or which digits were given"),
            (true, false) => Some("the pencil marks"),
            (false, true) => Some("which digits were given"),
            (false, false) => None,
        }
    }
}

fn has_own_form(position: &Position) -> bool {
    variant::has_own_form(position.geometry().variant())
}

/// A position as every JSON output gives it.
#[derive(Serialize)]
pub(crate) struct PositionJson {
    cells: String,
    givens: String,
    candidates: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    /// The position in its variant's own form, which also describes the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

impl PositionJson {
    pub(crate) fn of(position: &Position) -> Self {
        let geometry = position.geometry();
        let given = |cell| position.value(cell).filter(|_| position.givens().contains(cell));
        Self {
            cells: position.line(),
            givens: geometry.cells().map(|cell| given(cell).map_or('.', Digit::to_char)).collect(),
            candidates: geometry.cells().map(|cell| position.marks(cell).to_string()).collect(),
            variant: (geometry.variant() != Variant::Classic).then(|| geometry.variant().id()),
            text: has_own_form(position).then(|| exact(position)),
        }
    }
}

/// One line that reads back as exactly this position, candidates and givens included.
pub(crate) fn exact(position: &Position) -> String {
    let geometry = position.geometry();
    let cells: String = geometry.cells().map(|cell| position.cell_text(cell, false)).collect();
    if has_own_form(position) {
        let lost = position.open().iter().map(|cell| (cell, struck(position, cell)));
        let lost = lost.filter(|(_, digits)| !digits.is_empty());
        let words: Vec<_> =
            lost.map(|(cell, digits)| format!("{}<>{digits}", geometry.cell_name(cell))).collect();
        return variant::write(position, &cells, &words);
    }
    let codes = position.open().iter().flat_map(|cell| {
        let (row, column) = (geometry.row(cell) + 1, geometry.column(cell) + 1);
        struck(position, cell).iter().map(move |digit| format!("{digit}{row}{column}"))
    });
    format!("{LIBRARY_PREFIX}{cells}:{}:::", codes.collect::<Vec<_>>().join(" "))
}

/// As [`exact`], with a label unless the position is classic.
pub(crate) fn labelled(position: &Position) -> String {
    match position.geometry().variant() {
        Variant::Classic => exact(position),
        variant => format!("{}{KEYWORD}{}", exact(position), variant.id()),
    }
}

/// The digits that an empty cell's peers allow it, but that are not among its marks.
fn struck(position: &Position, cell: Cell) -> Digits {
    let geometry = position.geometry();
    let seen = geometry.peers(cell).iter().filter_map(|peer| position.value(peer));
    geometry.digits() - seen.collect() - position.marks(cell)
}

/// Lays out a text for each cell in columns, with rules between the boxes.
/// `width` measures a text, which may hold colour codes.
pub(crate) fn ruled(
    position: &Position,
    text: impl Fn(Cell) -> String,
    width: impl Fn(&str) -> usize,
) -> String {
    let geometry = position.geometry();
    let side = geometry.side();
    let box_side = match geometry.variant() {
        // Regions do not line up, so there is only an outer border.
        Variant::Jigsaw => side,
        Variant::Classic | Variant::X | Variant::Killer | Variant::Sixteen | Variant::Samurai => {
            geometry.size().isqrt()
        }
    };
    let text_at = |row, column| geometry.cell_at(row, column).map(&text).unwrap_or_default();
    let rows: Vec<Vec<String>> =
        (0..side).map(|row| (0..side).map(|column| text_at(row, column)).collect()).collect();
    let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..side).map(widest).collect();

    let mut rule = String::from("+");
    for stack in widths.chunks(box_side) {
        rule += &"-".repeat(stack.iter().sum::<usize>() + stack.len() + 1);
        rule.push('+');
    }
    let mut grid = rule.clone();
    for (index, row) in rows.iter().enumerate() {
        grid += "\n|";
        for (column, text) in row.iter().enumerate() {
            grid.extend([" ", text, &" ".repeat(widths[column] - width(text))]);
            if (column + 1) % box_side == 0 {
                grid += " |";
            }
        }
        if (index + 1) % box_side == 0 {
            grid.extend(["\n", &rule]);
        }
    }
    grid
}
