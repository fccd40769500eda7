//! What breaks the rules on the reader's board.

use serde::Serialize;

use super::hints::cell_names;
use crate::grid::{Cell, CellSet, Digit, Geometry};
use crate::messages::{Message, Messages, message};

/// Something that breaks the rules as it stands, and the cells to look at.
#[derive(Serialize)]
pub(super) struct Clash {
    text: String,
    cells: Vec<String>,
}

impl Clash {
    pub(super) fn new(
        messages: &Messages,
        geometry: &Geometry,
        message: Message,
        cells: CellSet,
    ) -> Self {
        Self { text: messages.on(geometry).text(message), cells: cell_names(cells, geometry) }
    }
}

/// Two cells that see each other hold the same digit.
pub(super) fn repeat(digit: Digit, first: Cell, second: Cell) -> (Message, CellSet) {
    (message!("clash-repeat", digit, first, second), CellSet::of(first).with(second))
}
