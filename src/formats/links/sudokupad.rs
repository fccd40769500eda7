//! SudokuPad: the id in a link is f-puzzles data, its own JSON, runs of digits, or only an id.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use super::address::{Address, decoded, unpunctuated};
use super::fields::{self, list, number, other_keys};
use super::refusal::Refusal;
use super::sheet::{self, Sheet, given_or_blank};
use super::{exchange, fpuzzles, unpack};
use crate::formats::draft::Draft;
use crate::grid::Position;
use crate::messages::message;

pub(super) const NAME: &str = "SudokuPad";

const SITES: [&str; 3] = ["sudokupad.app", "sudokupad.svencodes.com", "app.crackingthecryptic.com"];
/// A shorter id is kept on the server, whatever it starts with.
const SHORTEST_PUZZLE: usize = 17;

/// Any other key is a drawing, and most rules are only drawings here.
const KEYS: &[&str] = &["cells", "regions", "cages", "metadata", "id", "cellSize", "settings"];
/// What metadata may say without adding a rule.
const METADATA: &[&str] = &["title", "author", "rules", "solution", "source", "msgcorrect"];

pub(super) fn read(address: &Address) -> Option<Result<Draft, Refusal>> {
    if !SITES.iter().any(|site| address.is_on(site)) {
        return None;
    }
    let path = ["sudoku/", "puzzle/"].into_iter().find_map(|it| address.path.strip_prefix(it));
    let id = decoded(address.encoded("puzzleid").or(path).unwrap_or(address.path));
    let packed = |prefix: &str| Some(format!("{}{}", id.strip_prefix(prefix)?, address.after));
    if id.is_empty() {
        return None;
    }
    Some(if id.len() < SHORTEST_PUZZLE {
        Err(Refusal::OnlyAnId)
    } else if let Some(data) = packed("fpuzzles").or_else(|| packed("fpuz")) {
        fpuzzles::read_packed(&data)
    } else if let Some(data) = packed("scl") {
        unpack::from_lz(&data).and_then(|text| draft(&fields::parse(&lengthened(&text))?))
    } else if let Some(runs) = id.strip_prefix("scf") {
        exchange::read_runs(unpunctuated(runs))
    } else {
        Err(Refusal::OnlyAnId)
    })
}

fn draft(puzzle: &Value) -> Result<Draft, Refusal> {
    let rows = puzzle["cells"].as_array().ok_or(Refusal::Damaged)?;
    let cells = fields::square(rows)?;
    let mut unknown: Vec<_> = other_keys(puzzle, KEYS).collect();
    unknown.extend(other_keys(&puzzle["metadata"], METADATA));
    unknown.extend(cells.iter().flat_map(|cell| other_keys(cell, &["value", "given"])));
    for cage in list(&puzzle["cages"])? {
        // A cage with no cells is metadata, as in `title: Sample`.
        let key = cage["value"].as_str().and_then(|text| Some(text.split_once(':')?.0));
        let is_drawn = !list(&cage["cells"])?.is_empty();
        unknown.extend(if is_drawn {
            Some("cages")
        } else {
            key.filter(|key| !METADATA.contains(key))
        });
    }
    Refusal::if_any(unknown)?;
    let side = sheet::check_side(rows.len())?;
    let tokens = cells.iter().map(|cell| fields::digit(&cell["value"]).map(given_or_blank));
    let sheet = Sheet::of(tokens.collect::<Result<_, _>>()?);
    Sheet { regions: Some(regions(&puzzle["regions"], side)?), ..sheet }.draft()
}

fn regions(written: &Value, side: usize) -> Result<Vec<usize>, Refusal> {
    let mut labels = vec![None; side * side];
    let place = |value: &Value| number(value).filter(|&at| at < side).ok_or(Refusal::Damaged);
    for (label, region) in list(written)?.iter().enumerate() {
        for cell in list(region)? {
            if labels[place(&cell[0])? * side + place(&cell[1])?].replace(label).is_some() {
                return Err(message!("link-overlapping-regions").into());
            }
        }
    }
    labels.into_iter().collect::<Option<_>>().ok_or_else(|| message!("link-no-regions").into())
}

/// Makes JSON of the shortened text, which has bare keys, strings in single quotes, and nothing
/// between commas for `{}`. JSON itself comes through unchanged.
fn lengthened(text: &str) -> String {
    let (mut json, mut symbols) = (String::new(), text.chars().peekable());
    while let Some(symbol) = symbols.next() {
        match symbol {
            '"' | '\'' => {
                json.push('"');
                while let Some(inner) = symbols.next().filter(|&inner| inner != symbol) {
                    match inner {
                        '\\' if symbols.next_if_eq(&'\'').is_some() => json.push('\''),
                        '\\' => json.extend([inner].into_iter().chain(symbols.next())),
                        '"' => json.push_str("\\\""),
                        _ if inner.is_control() => json.push(' '),
                        _ => json.push(inner),
                    }
                }
                json.push('"');
            }
            ',' if json.ends_with(['[', ',']) => json.push_str("{},"),
            ']' if json.ends_with(',') => json.push_str("{}]"),
            _ if symbol.is_whitespace() => {}
            _ if symbol.is_alphanumeric() || "#.-".contains(symbol) => {
                let is_part = |next: &char| next.is_alphanumeric() || "_.-+".contains(*next);
                let mut word = String::from(symbol);
                word.extend(std::iter::from_fn(|| symbols.next_if(is_part)));
                json += &long_word(&word, symbols.peek() == Some(&':')).to_string();
            }
            _ => json.push(symbol),
        }
    }
    json
}

fn long_word(word: &str, is_key: bool) -> Value {
    match (word, is_key) {
        ("ce", true) => "cells".into(),
        ("v", true) => "value".into(),
        ("re", true) => "regions".into(),
        ("ca", true) => "cages".into(),
        ("cs", true) => "cellSize".into(),
        (_, true) => word.into(),
        (_, false) => serde_json::from_str(word).unwrap_or_else(|_| word.into()),
    }
}

pub(super) fn write(position: &Position) -> Option<String> {
    let data = fpuzzles::write(position)?;
    Some(format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&data, NON_ALPHANUMERIC)))
}
