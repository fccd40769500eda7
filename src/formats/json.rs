//! Positions in JSON: our own object, or rows and cells as arrays.

use serde_json::{Map, Value};

use super::clean::quoted;
use super::draft::{CELLS, Draft, Layout};
use super::entry::{self, EMPTY_FIELD, Entry};
use super::line::{Line, WRAPPED, classify};
use crate::grid::Digits;

/// The keys under which an object may hold its position, in order of preference.
const KEYS: [&str; 8] =
    ["position", "puzzle", "grid", "board", "cells", "quiz", "sudoku", "puzzles"];

type Drafts = Vec<Result<Draft, String>>;

/// Whether a line starts like JSON, rather than like a heading or a bracketed cell.
pub(super) fn starts(text: &str) -> bool {
    let mut symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    match (symbols.next(), symbols.next()) {
        (Some('{'), None | Some('"' | '}')) | (Some('['), None | Some('[' | '{' | '"')) => true,
        (Some('['), Some('0'..='9' | 'n')) => text.contains(','),
        _ => false,
    }
}

/// How many brackets a line leaves open.
pub(super) fn depth(text: &str) -> isize {
    let (mut depth, mut quoted, mut escaped) = (0, false, false);
    for byte in text.bytes() {
        match byte {
            b'"' if !escaped => quoted = !quoted,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth -= 1,
            _ => {}
        }
        escaped = byte == b'\\' && !escaped;
    }
    depth
}

/// The positions in the text; none if it should be read line by line instead.
pub(super) fn read(text: &str) -> Option<Drafts> {
    match serde_json::from_str(text) {
        Ok(Value::Array(row)) if row.len() == 9 && row.iter().all(is_plain_cell) => None,
        Ok(value) => Some(drafts(&value)),
        Err(error) if text.contains('{') => {
            Some(vec![Err(format!("this is not valid JSON: {error}"))])
        }
        Err(_) => None,
    }
}

fn drafts(value: &Value) -> Drafts {
    let draft = match value {
        Value::Object(object) if object.get("cells").is_some_and(Value::is_string) => position(object),
        Value::Object(object) if object.contains_key("candidates") => {
            Err("pencil marks in JSON need \"cells\", as 81 characters, beside \"candidates\"".into())
        }
        Value::Object(object) => match KEYS.iter().find_map(|&key| object.get(key)) {
            Some(inner) => return drafts(inner),
            None => Err("this JSON object has no \"cells\", \"position\", \"puzzle\", \"grid\" or \"board\"".into()),
        },
        Value::String(text) => match classify(&text.replace(['\r', '\n'], " ")) {
            Line::Whole(draft) => draft,
            _ => Draft::new(entry::run(text), Layout::Line),
        },
        Value::Array(items) if items.len() > WRAPPED && items.iter().all(|item| cell(item).is_some()) => {
            Draft::new(items.iter().filter_map(cell).collect(), Layout::Line)
        }
        Value::Array(items) if items.iter().all(is_row) => grid(items),
        Value::Array(items) if items.iter().all(|item| !item.is_number() && !item.is_null()) => {
            return items.iter().flat_map(drafts).collect();
        }
        _ => Err("this JSON is not a position; give 9 rows of 9 cells, or 81 cells, each from 0 to 9".into()),
    };
    vec![draft.map(|draft| Draft { layout: Layout::Record, ..draft })]
}

fn is_plain_cell(value: &Value) -> bool {
    !value.is_array() && value.as_str().is_none_or(|text| text.len() < 9) && cell(value).is_some()
}

/// Whether a value is about one row long, and so neither a cell nor a whole position.
fn is_row(value: &Value) -> bool {
    match value {
        Value::String(text) => text.len() < WRAPPED,
        Value::Array(cells) => {
            cells.len() < WRAPPED && cells.iter().any(|value| cell(value).is_some())
        }
        _ => false,
    }
}

fn grid(rows: &[Value]) -> Result<Draft, String> {
    let mut entries = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = match row {
            Value::Array(cells) => cells.iter().map(cell).collect(),
            _ => row.as_str().map(entry::run),
        };
        let wrong =
            || format!("row {} of this JSON should be 9 cells, each from 0 to 9", index + 1);
        entries.extend(cells.filter(|cells| cells.len() == 9).ok_or_else(wrong)?);
    }
    Draft::new(entries, Layout::Record)
}

/// A digit, a blank, or pencil marks as a string or as an array.
fn cell(value: &Value) -> Option<Entry> {
    match value {
        Value::Null => Some(Entry::Blank(EMPTY_FIELD)),
        Value::String(text) if text.trim().is_empty() => Some(Entry::Blank(EMPTY_FIELD)),
        Value::String(text) => entry::word(text),
        Value::Number(number) => {
            entry::word(&number.as_u64().filter(|&digit| digit <= 9)?.to_string())
        }
        Value::Array(_) => marks(value).map(Entry::listing),
        _ => None,
    }
}

fn marks(value: &Value) -> Option<Digits> {
    match value {
        Value::String(text) => text.chars().map(entry::digit).collect(),
        Value::Array(items) => items
            .iter()
            .map(|item| entry::digit(char::from_digit(item.as_u64()?.try_into().ok()?, 10)?))
            .collect(),
        _ => None,
    }
}

/// The object that `convert --to json` writes. Only `cells` is required.
fn position(object: &Map<String, Value>) -> Result<Draft, String> {
    let line = |key: &str| {
        let text = object[key].as_str().unwrap_or_default();
        Draft::new(entry::run(text), Layout::Record)
            .map_err(|message| format!("in {}, {message}", quoted(key)))
    };
    let mut draft = line("cells")?;
    let givens = if object.contains_key("givens") { line("givens")? } else { draft.clone() };
    if !draft.follows(&givens) {
        return Err("\"givens\" has a digit that \"cells\" lacks".into());
    }
    draft = draft.played_from(&givens);
    let Some(candidates) = object.get("candidates") else {
        return Ok(draft);
    };
    let candidates: Option<Vec<_>> =
        candidates.as_array().and_then(|all| all.iter().map(marks).collect());
    let candidates = candidates
        .filter(|all| all.len() == CELLS)
        .ok_or("\"candidates\" should be 81 strings of digits from 1 to 9")?;
    for (entry, marks) in draft.entries.iter_mut().zip(candidates) {
        match entry {
            Entry::Filled { digit, sure, .. } if marks.without(*digit).is_empty() => *sure = true,
            Entry::Filled { .. } => {
                return Err(
                    "\"candidates\" has pencil marks for a cell that \"cells\" fills".into()
                );
            }
            _ => *entry = Entry::Marks(marks),
        }
    }
    Ok(Draft { marked: true, ..draft })
}
