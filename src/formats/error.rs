//! Why a text is not a position. The words are in `static/locales/en/formats.ftl`.

use std::sync::Arc;

use crate::grid::{Conflict, Digit, Geometry, Position};
use crate::messages::{Message, house_name, message};

/// Why a text is not a position. It displays in English, without its line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub(crate) struct ReadError {
    /// The line of the text, from 1, where that is known.
    pub(crate) line: Option<usize>,
    /// The cause, and what to do. It needs no grid to be worded.
    pub(crate) message: Message,
}

impl ReadError {
    pub(super) fn new(line: usize, message: Message) -> Self {
        Self { line: Some(line), message }
    }
}

/// A position with these digits, or the words for their conflict.
pub(super) fn position_of(
    geometry: &Arc<Geometry>,
    values: &[Option<Digit>],
) -> Result<Position, Message> {
    Position::new(geometry.clone(), values).map_err(|conflict| match conflict {
        Conflict::DigitTooLarge { cell, digit } => {
            message!("read-digit-too-large", cell = geometry.cell_name(cell), digit)
        }
        Conflict::Repeated { digit, cells, house } => {
            let [first, second] = cells.map(|cell| geometry.cell_name(cell));
            match house.map(|house| house_name(geometry, house)) {
                Some(unit) => message!("read-twice-in-unit", unit, digit, first, second),
                None => message!("read-twice-in-cage", digit, first, second),
            }
        }
    })
}

/// The user's text for a message, with an escape in place of each character that would not show.
pub(super) fn visible(text: impl IntoIterator<Item = char>) -> String {
    let shown = |symbol: char| match symbol {
        '\'' | '"' | '\\' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    text.into_iter().map(shown).collect()
}
