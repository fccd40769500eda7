//! Simon Tatham's Solo: `PARAMS:GRID[,REGIONS][,CAGES,SUMS]`, alone or after the `#` of a link.

use super::address::{Address, decoded, unpunctuated};
use super::fields::digit_of;
use super::refusal::Refusal;
use super::sheet::{self, BLANK, Sheet, filled};
use crate::formats::draft::{CELLS, Draft};
use crate::formats::token;
use crate::grid::{Cage, Cell, CellSet};

pub(super) const NAME: &str = "Solo";

/// What the start of an id says: `3x3`, `9j`, and then letters.
struct Parameters<'a> {
    side: usize,
    flags: &'a str,
}

pub(super) fn read(address: &Address) -> Option<Result<Draft, Refusal>> {
    let word = address.word;
    let id = if word.contains('/') { word.split_once('#')?.1 } else { word };
    let id = id.starts_with(|first: char| first.is_ascii_digit()).then(|| decoded(id))?;
    let (start, rest) = id.split_at(id.find([':', '#'])?);
    let (parameters, body) = (parameters(start)?, unpunctuated(&rest[1..]));
    if rest.starts_with('#') {
        let is_seed = !body.is_empty() && body.bytes().all(|byte| byte.is_ascii_digit());
        return is_seed.then_some(Err(Refusal::OnlyAnId));
    }
    // `9x9:` and then 81 cells is a line with a label.
    let is_line = token::first_invalid(&token::per_character(body)).is_none();
    let is_id = body.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','))
        && body.contains(|symbol: char| symbol.is_ascii_digit());
    (is_id && !is_line).then(|| draft(&parameters, body))
}

fn parameters(text: &str) -> Option<Parameters<'_>> {
    let (width, rest) = leading_number(text)?;
    let (side, flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some((height, flags)) => (width.checked_mul(height)?, flags),
        None => rest.starts_with('j').then_some((width, rest))?,
    };
    flags.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some(Parameters { side, flags })
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn draft(parameters: &Parameters, body: &str) -> Result<Draft, Refusal> {
    let side = sheet::check_side(parameters.side)?;
    // A `d` and the letter after it are the difficulty, which comes last.
    let flags = parameters.flags.split('d').next().unwrap_or_default();
    let mut parts = body.split(',');
    let mut part = || parts.next().ok_or(Refusal::Damaged);
    let cell = |number| match number {
        0 => Ok(BLANK),
        _ => digit_of(number).map(|digit| filled(digit, true)).ok_or(Refusal::Damaged),
    };
    let cells = numbers(part()?, side)?.into_iter().map(cell).collect::<Result<_, _>>()?;
    let mut sheet = Sheet::of(cells).with_diagonals(flags.contains('x'));
    if flags.contains('j') {
        sheet.regions = Some(labels(part()?, side)?);
    }
    if flags.contains('k') {
        sheet.cages = cages(&labels(part()?, side)?, &numbers(part()?, side)?)?;
    }
    if parts.next().is_some() {
        return Err(Refusal::Damaged);
    }
    sheet.draft()
}

/// A number for each cell. A letter is a run of zeros, and `_` only separates.
fn numbers(mut text: &str, side: usize) -> Result<Vec<usize>, Refusal> {
    let mut numbers = Vec::with_capacity(CELLS);
    while let Some(first) = text.bytes().next().filter(|_| numbers.len() <= side * side) {
        if let Some((number, rest)) = leading_number(text) {
            numbers.push(number);
            text = rest;
        } else {
            numbers.resize(numbers.len() + run(first)?, 0);
            text = &text[1..];
        }
    }
    (numbers.len() == side * side).then_some(numbers).ok_or(Refusal::Damaged)
}

fn run(symbol: u8) -> Result<usize, Refusal> {
    match symbol {
        b'_' => Ok(0),
        b'a'..=b'z' => Ok(usize::from(symbol - b'a') + 1),
        _ => Err(Refusal::Damaged),
    }
}

/// Labels the cells so that those joined by open edges agree. Each symbol is a run of open edges
/// and then a wall, over the edges along each row, then down each column, then one more wall.
fn labels(text: &str, side: usize) -> Result<Vec<usize>, Refusal> {
    /// The open edges of `z`, which has no wall after it.
    const LONG_RUN: usize = 25;
    let steps = || (0..side).flat_map(move |line| (0..side - 1).map(move |step| (line, step)));
    let along = steps().map(|(row, column)| (row * side + column, 1));
    let mut edges = along.chain(steps().map(|(column, row)| (row * side + column, side)));
    let mut labels: Vec<_> = (0..side * side).collect();
    let mut closed = false;
    for symbol in text.bytes() {
        if closed {
            return Err(Refusal::Damaged);
        }
        for _ in 0..run(symbol)?.min(LONG_RUN) {
            let (cell, step) = edges.next().ok_or(Refusal::Damaged)?;
            let (kept, joined) = (labels[cell], labels[cell + step]);
            labels.iter_mut().filter(|label| **label == joined).for_each(|label| *label = kept);
        }
        closed = symbol != b'z' && edges.next().is_none();
    }
    closed.then_some(labels).ok_or(Refusal::Damaged)
}

fn cages(labels: &[usize], sums: &[usize]) -> Result<Vec<Cage>, Refusal> {
    let all = 0..labels.len();
    let of_label =
        |label| -> CellSet { all.clone().filter(|&i| labels[i] == label).map(Cell::new).collect() };
    let groups = all.clone().map(of_label).filter(|cells| !cells.is_empty());
    groups.map(|cells| sheet::cage_among(cells, sums)).collect()
}
