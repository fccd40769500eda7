//! Sudoku Exchange: `s` is 81 digits, or runs that are each a cell and the blanks after it.

use super::address::{Address, unpunctuated};
use super::fields::digit_of;
use super::refusal::Refusal;
use super::sheet::{BLANK, Sheet, given_or_blank};
use crate::formats::draft::{CELLS, Draft, Layout};
use crate::formats::token;
use crate::grid::Geometry;

pub(super) const NAME: &str = "Sudoku Exchange";

/// The symbol at place n stands for the digit n mod 10, and then n div 10 blanks.
const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(super) fn read(address: &Address) -> Option<Result<Draft, Refusal>> {
    let text = address.parameter("s").filter(|_| address.is_on("sudokuexchange.com"))?;
    if text.len() < CELLS && text.contains(char::is_alphabetic) {
        return Some(read_runs(unpunctuated(&text)));
    }
    let cells = token::per_character(text.trim_end_matches([',', ';', ':', '!', '?']));
    let classic = |draft| Draft { grid: Some(Geometry::classic()), ..draft };
    Some(Draft::new(cells, Layout::Line).map(classic).map_err(Refusal::from))
}

pub(super) fn read_runs(runs: &str) -> Result<Draft, Refusal> {
    let mut cells = Vec::new();
    for symbol in runs.chars().take(CELLS + 1) {
        let place = SYMBOLS.find(symbol).ok_or(Refusal::Damaged)?;
        cells.push(given_or_blank(digit_of(place % 10)));
        cells.resize(cells.len() + place / 10, BLANK);
    }
    if cells.len() != CELLS {
        return Err(Refusal::Damaged);
    }
    Sheet::of(cells).draft()
}
