//! Positions in JSON: our own object, or rows and cells as arrays.

use serde_json::{Map, Value};

use super::draft::{CELLS, Draft, Layout};
use super::line::{Line, WRAPPED, classify};
use super::token::{self, EMPTY_FIELD, Token};
use crate::grid::Digits;
use crate::messages::{Message, message};

/// The keys under which an object may hold its position, in order of preference.
const KEYS: [&str; 8] =
    ["position", "puzzle", "grid", "board", "cells", "quiz", "sudoku", "puzzles"];

type Drafts = Vec<Result<Draft, Message>>;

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
pub(super) fn open_brackets(text: &str) -> isize {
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
            Some(vec![Err(message!("read-json-invalid", cause = error.to_string()))])
        }
        Err(_) => None,
    }
}

fn drafts(value: &Value) -> Drafts {
    let draft = match value {
        Value::Object(object) if object.get("cells").is_some_and(Value::is_string) => {
            position(object)
        }
        Value::Object(object) if object.contains_key("candidates") => {
            Err(message!("read-json-marks-without-cells"))
        }
        Value::Object(object) => match KEYS.iter().find_map(|&key| object.get(key)) {
            Some(inner) => return drafts(inner),
            None => Err(message!("read-json-no-key")),
        },
        Value::String(text) => match classify(&text.replace(['\r', '\n'], " ")) {
            Line::Whole(draft) => draft,
            _ => Draft::new(token::per_character(text), Layout::Line),
        },
        Value::Array(items)
            if items.len() > WRAPPED && items.iter().all(|item| cell(item).is_some()) =>
        {
            Draft::new(items.iter().filter_map(cell).collect(), Layout::Line)
        }
        Value::Array(items) if items.iter().all(is_row) => grid(items),
        Value::Array(items) if items.iter().all(|item| !item.is_number() && !item.is_null()) => {
            return items.iter().flat_map(drafts).collect();
        }
        _ => Err(message!("read-json-not-a-position")),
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

fn grid(rows: &[Value]) -> Result<Draft, Message> {
    let mut tokens = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = match row {
            Value::Array(cells) => cells.iter().map(cell).collect(),
            _ => row.as_str().map(token::per_character),
        };
        let wrong = || message!("read-json-row", row = index + 1);
        tokens.extend(cells.filter(|cells| cells.len() == 9).ok_or_else(wrong)?);
    }
    Draft::new(tokens, Layout::Record)
}

/// A digit, a blank, or pencil marks as a string or as an array.
fn cell(value: &Value) -> Option<Token> {
    match value {
        Value::Null => Some(Token::Blank(EMPTY_FIELD)),
        Value::String(text) if text.trim().is_empty() => Some(Token::Blank(EMPTY_FIELD)),
        Value::String(text) => token::word(text),
        Value::Number(number) => {
            token::word(&number.as_u64().filter(|&digit| digit <= 9)?.to_string())
        }
        Value::Array(_) => marks(value).map(Token::listing),
        _ => None,
    }
}

fn marks(value: &Value) -> Option<Digits> {
    match value {
        Value::String(text) => text.chars().map(token::digit).collect(),
        Value::Array(items) => items
            .iter()
            .map(|item| token::digit(char::from_digit(item.as_u64()?.try_into().ok()?, 10)?))
            .collect(),
        _ => None,
    }
}

/// The object that `convert --to json` writes. Only `cells` is required.
fn position(object: &Map<String, Value>) -> Result<Draft, Message> {
    let line = |key: &str| {
        let text = object[key].as_str().unwrap_or_default();
        Draft::new(token::per_character(text), Layout::Record)
            .map_err(|error| message!("read-json-in-key", key, error))
    };
    let mut draft = line("cells")?;
    let givens = if object.contains_key("givens") { line("givens")? } else { draft.clone() };
    if !draft.follows(&givens) {
        return Err(message!("read-json-givens"));
    }
    draft = draft.played_from(&givens);
    let Some(candidates) = object.get("candidates") else {
        return Ok(draft);
    };
    let candidates: Option<Vec<_>> =
        candidates.as_array().and_then(|all| all.iter().map(marks).collect());
    let candidates = candidates
        .filter(|all| all.len() == CELLS)
        .ok_or_else(|| message!("read-json-candidates"))?;
    for (token, marks) in draft.tokens.iter_mut().zip(candidates) {
        match token {
            Token::Filled { digit, certain, .. } if marks.without(*digit).is_empty() => {
                *certain = true
            }
            Token::Filled { .. } => {
                return Err(message!("read-json-marks-in-filled-cell"));
            }
            Token::Blank(_) | Token::Marks(_) | Token::Stray(_) => *token = Token::Marks(marks),
        }
    }
    Ok(Draft { marked: true, ..draft })
}
