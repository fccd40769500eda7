//! A board for the terminal.

use anstyle::Style;

use super::terminal::{BAD, FAINT, GOOD, STRONG};
use crate::formats::ruled;
use crate::grid::{Cell, Position};
use crate::step::Effects;

/// The digits, with a dot for each empty cell.
pub(super) fn digits(position: &Position) -> String {
    draw(position, |_| format!("{FAINT}.{FAINT:#}"))
}

/// The digits and pencil marks. What the effects place is green, and what they eliminate is red.
pub(super) fn marks<'a>(
    position: &Position,
    effects: impl Iterator<Item = &'a Effects> + Clone,
) -> String {
    draw(position, |cell| {
        let mark = |digit| {
            let candidate = cell.with(digit);
            let style = match effects
                .clone()
                .find(|effects| effects.candidates().any(|other| other == candidate))
            {
                Some(effects) if effects.placements.contains(&candidate) => GOOD,
                Some(_) => BAD,
                None => FAINT,
            };
            format!("{style}{digit}{style:#}")
        };
        let marks = position.marks(cell);
        marks.iter().map(mark).collect::<String>() + if marks.len() == 1 { "?" } else { "" }
    })
}

fn draw(position: &Position, open: impl Fn(Cell) -> String) -> String {
    let text = |cell| {
        let style = if position.givens().contains(cell) { STRONG } else { Style::new() };
        position.value(cell).map_or_else(|| open(cell), |digit| format!("{style}{digit}{style:#}"))
    };
    ruled(position, text, |text| anstream::adapter::strip_str(text).map(str::len).sum())
}
