//! f-puzzles: JSON packed by lz-string. SudokuPad reads the same data.

use serde_json::{Value, json};

use super::address::Address;
use super::fields::{self, list, number, other_keys};
use super::refusal::Refusal;
use super::sheet::{self, Sheet, box_of, filled, marks_or_blank};
use super::unpack;
use crate::formats::draft::Draft;
use crate::formats::token::Token;
use crate::grid::{Cage, Cell, CellSet, Digit, Digits, Position, Variant};
use crate::messages::message;

pub(super) const NAME: &str = "f-puzzles";

const FALLING: &str = "diagonal-";
const RISING: &str = "diagonal+";
const CAGES: &str = "killercage";
const MARKS: &str = "centerPencilMarks";

/// The keys that are read, then those that add no rule.
const KEYS: &[&str] = &[
    "size",
    "grid",
    FALLING,
    RISING,
    CAGES,
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "highlightConflicts",
    "truecandidatesoptions",
];
const CELL_KEYS: &[&str] =
    &["value", "given", "region", MARKS, "cornerPencilMarks", "candidates", "c", "highlight"];

pub(super) fn read(address: &Address) -> Option<Result<Draft, Refusal>> {
    if !address.is_on("f-puzzles.com") {
        return None;
    }
    match address.parameter("load") {
        Some(packed) => Some(read_packed(&(packed + address.after))),
        None => address.encoded("id").map(|_| Err(Refusal::OnlyAnId)),
    }
}

pub(super) fn read_packed(packed: &str) -> Result<Draft, Refusal> {
    draft(&fields::parse(&unpack::from_lz(packed)?)?)
}

/// Gives `None` for any other JSON.
pub(super) fn read_unpacked(text: &str) -> Option<Result<Draft, Refusal>> {
    // Most JSON is told apart without parsing it twice.
    let puzzle = text.contains("\"grid\"").then(|| fields::parse(text))?.ok()?;
    puzzle["grid"][0][0].is_object().then(|| draft(&puzzle))
}

fn draft(puzzle: &Value) -> Result<Draft, Refusal> {
    let rows = puzzle["grid"].as_array().ok_or(Refusal::Damaged)?;
    let cells = fields::square(rows)?;
    let in_cells = cells.iter().flat_map(|cell| other_keys(cell, CELL_KEYS));
    Refusal::if_any(other_keys(puzzle, KEYS).chain(in_cells))?;
    let side = sheet::check_side(rows.len())?;
    // Some tools never say which digits are given.
    let all_given = cells.iter().all(|cell| cell["given"].is_null());
    let region = |(index, cell): (usize, &&Value)| match cell.get("region") {
        Some(region) => number(region).ok_or_else(|| message!("link-no-regions")),
        None => Ok(box_of(index, side)),
    };
    let cages = list(&puzzle[CAGES])?.iter().map(|written| cage(written, side));
    let sheet = Sheet {
        cells: cells.iter().map(|cell| token(cell, all_given)).collect::<Result<_, _>>()?,
        regions: Some(cells.iter().enumerate().map(region).collect::<Result<_, _>>()?),
        cages: cages.collect::<Result<_, _>>()?,
        falling_diagonal: other_keys(puzzle, &[]).any(|key| key == FALLING),
        rising_diagonal: other_keys(puzzle, &[]).any(|key| key == RISING),
    };
    sheet.draft()
}

fn token(cell: &Value, all_given: bool) -> Result<Token, Refusal> {
    if !cell.is_object() {
        return Err(Refusal::Damaged);
    }
    if let Some(digit) = fields::digit(&cell["value"])? {
        return Ok(filled(digit, all_given || cell["given"] == true));
    }
    let marks = list(&cell[MARKS])?.iter().map(|mark| number(mark).and_then(fields::digit_of));
    Ok(marks_or_blank(marks.collect::<Option<Digits>>().ok_or(Refusal::Damaged)?))
}

fn cage(written: &Value, side: usize) -> Result<Cage, Refusal> {
    let place = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < side);
    let cell = |name: &Value| {
        let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some(Cell::new(place(row)? * side + place(column)?))
    };
    let cells: Option<CellSet> = list(&written["cells"])?.iter().map(cell).collect();
    sheet::cage(cells.ok_or(Refusal::Damaged)?, number(&written["value"]))
}

/// The packed data, unless the grid is not square.
pub(super) fn write(position: &Position) -> Option<String> {
    let geometry = position.geometry();
    let (side, regions) = (geometry.side(), sheet::regions_of(geometry));
    let mut puzzle = json!({"size": side});
    match geometry.variant() {
        Variant::Classic | Variant::Jigsaw | Variant::Sixteen => {}
        Variant::X => {
            puzzle[FALLING] = true.into();
            puzzle[RISING] = true.into();
        }
        Variant::Killer => {
            let cage = |cage: &Cage| {
                let name = |cell| geometry.cell_name(cell).to_ascii_uppercase();
                let cells: Value = cage.cells.iter().map(name).collect();
                json!({"cells": cells, "value": cage.sum.to_string()})
            };
            puzzle[CAGES] = geometry.cages().iter().map(cage).collect();
        }
        Variant::Samurai => return None,
    }
    let marked = sheet::needs_marks(position);
    let object = |cell: Cell| {
        let mut object = match position.value(cell) {
            Some(digit) => json!({"value": digit.get(), "given": position.givens().contains(cell)}),
            None => json!({}),
        };
        if marked && position.value(cell).is_none() {
            object[MARKS] = position.marks(cell).iter().map(Digit::get).collect();
        }
        if regions[cell.index()] != box_of(cell.index(), side) {
            object["region"] = regions[cell.index()].into();
        }
        object
    };
    let cells: Vec<_> = geometry.cells().map(object).collect();
    puzzle["grid"] = cells.chunks(side).map(<[Value]>::to_vec).collect();
    Some(unpack::to_lz(&puzzle.to_string()))
}
