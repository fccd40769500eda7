//! sudoku.coach: a code, alone or at the end of a link, that is compressed JSON.

use serde_json::{Value, json};

use super::address::Address;
use super::fields::{self, list, number};
use super::refusal::Refusal;
use super::sheet::{self, Sheet, filled, marks_or_blank};
use super::unpack;
use crate::formats::draft::{CELLS, Draft};
use crate::formats::token;
use crate::grid::{Cage, Cell, CellSet, Digit, Digits, Position, Variant};
use crate::messages::message;

pub(super) const NAME: &str = "sudoku.coach";

const PREFIX: &str = "SCv7_32_";
const FALLING: &str = "diagonalNegative";
const RISING: &str = "diagonalPositive";

pub(super) fn read(address: &Address) -> Option<Result<Draft, Refusal>> {
    if let Some((_, code)) = address.word.split_once(PREFIX) {
        let code = code.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()?;
        return Some(unpack::from_zlib(code).and_then(|text| draft(&fields::parse(&text)?)));
    }
    let is_other_version = |part: &str| {
        let version = part.strip_prefix("SCv").and_then(|rest| rest.split_once('_'));
        version.is_some_and(|(number, _)| number.parse::<u8>().is_ok())
    };
    if address.word.split(['/', '=']).any(is_other_version) {
        return Some(Err(message!("link-coach-version").into()));
    }
    (address.is_on(NAME) && address.path.contains("/s/")).then_some(Err(Refusal::OnlyAnId))
}

fn draft(game: &Value) -> Result<Draft, Refusal> {
    if let Some(side) = number(&game["gridSize"]).filter(|&side| side != 9) {
        return Err(message!("link-coach-size", side).into());
    }
    let (givens, placed) = (digits(&game["givenDigits"])?, digits(&game["userDigits"])?);
    let marks = marks(&game["userCellCandidates"])?;
    let cell = |index: usize| match givens[index].or(placed[index]) {
        Some(digit) => filled(digit, givens[index].is_some()),
        None => marks_or_blank(marks[index]),
    };
    let mut sheet = Sheet::of((0..CELLS).map(cell).collect());
    let mut unknown = Vec::new();
    for constraint in list(&game["givenConstraints"])? {
        match constraint["type"].as_str().ok_or(Refusal::Damaged)? {
            "cage" => {
                for segment in list(&constraint["segments"])? {
                    sheet.cages.push(cage(segment)?);
                }
            }
            FALLING => sheet.falling_diagonal = true,
            RISING => sheet.rising_diagonal = true,
            kind if kind.starts_with("cosmetic") => {}
            kind => unknown.push(kind),
        }
    }
    Refusal::if_any(unknown)?;
    if !game["regions"].is_null() {
        let labels = list(&game["regions"])?.iter().map(number).collect::<Option<Vec<_>>>();
        let labels = labels.filter(|labels| !labels.is_empty());
        sheet.regions = Some(labels.ok_or_else(|| message!("link-no-regions"))?);
    }
    sheet.draft()
}

fn digits(value: &Value) -> Result<Vec<Option<Digit>>, Refusal> {
    let is_whole = |text: &str| text.len() == CELLS && text.bytes().all(|b| b.is_ascii_digit());
    match value.as_str() {
        Some(text) if is_whole(text) => Ok(text.chars().map(token::digit).collect()),
        None if value.is_null() => Ok(vec![None; CELLS]),
        Some(_) | None => Err(Refusal::Damaged),
    }
}

/// In each mask, digit d is bit d.
fn marks(value: &Value) -> Result<Vec<Digits>, Refusal> {
    let Some(text) = value.as_str().filter(|text| !text.is_empty()) else {
        return Ok(vec![Digits::EMPTY; CELLS]);
    };
    let mask = |mask: &str| Some(Digits::from_bits(mask.parse::<u16>().ok()? >> 1));
    let marks: Option<Vec<_>> = text.split('-').map(mask).collect();
    marks.filter(|marks| marks.len() == CELLS).ok_or(Refusal::Damaged)
}

fn cage(segment: &Value) -> Result<Cage, Refusal> {
    let cell = |value: &Value| number(value).filter(|&index| index < CELLS).map(Cell::new);
    let cells: Option<CellSet> = list(&segment["cells"])?.iter().map(cell).collect();
    sheet::cage(cells.ok_or(Refusal::Damaged)?, number(&segment["parameters"]["sum"]))
}

pub(super) fn write(position: &Position) -> Option<String> {
    let geometry = position.geometry();
    let digits = |given: bool| -> String {
        let digit =
            |cell| position.value(cell).filter(|_| position.givens().contains(cell) == given);
        geometry.cells().map(|cell| digit(cell).map_or('0', Digit::to_char)).collect()
    };
    let mut game = json!({"gridSize": 9, "givenDigits": digits(true), "userDigits": digits(false)});
    match geometry.variant() {
        Variant::Classic => {}
        Variant::X => {
            let diagonal = |id: u8, kind: &str| json!({"id": id, "type": kind, "segments": []});
            game["givenConstraints"] = json!([diagonal(1, FALLING), diagonal(2, RISING)]);
        }
        Variant::Jigsaw => game["regions"] = sheet::regions_of(geometry).into(),
        Variant::Killer => {
            let segment = |cage: &Cage| {
                let cells: Vec<_> = cage.cells.iter().map(Cell::index).collect();
                json!({"cells": cells, "parameters": {"sum": cage.sum}})
            };
            let segments: Value = geometry.cages().iter().map(segment).collect();
            game["givenConstraints"] = json!([{"id": 1, "type": "cage", "segments": segments}]);
        }
        Variant::Sixteen | Variant::Samurai => return None,
    }
    if sheet::needs_marks(position) {
        let masks = geometry.cells().map(|cell| (position.marks(cell).bits() << 1).to_string());
        game["userCellCandidates"] = masks.collect::<Vec<_>>().join("-").into();
    }
    Some(format!("https://sudoku.coach/en/play/{PREFIX}{}", unpack::to_zlib(&game.to_string())))
}
