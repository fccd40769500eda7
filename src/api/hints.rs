//! Hints that stop short of the answer.

use serde::Serialize;

use crate::explain::sketch::{HouseRole, Sketch};
use crate::grid::{CellSet, Digits, Geometry, House, HouseKind, Position};
use crate::messages::{Message, Messages, message};
use crate::step::Step;

/// With more digits than this in a pattern, a hint names only the digits that it affects.
const MOST_DIGITS_NAMED: usize = 4;
/// With more cells than this in a pattern, a hint tints them without naming them.
const MOST_CELLS_NAMED: usize = 10;
/// A pattern in more boxes than this is nearly everywhere, so a hint points to its result instead.
const MOST_BOXES_NAMED: usize = 6;

#[derive(Serialize)]
pub(super) struct Hint {
    text: String,
    /// The cells to tint.
    cells: Vec<String>,
}

/// From the vaguest: the digits, the houses, the pattern's cells.
pub(super) fn hints(
    messages: &Messages,
    position: &Position,
    step: &Step,
    sketch: &Sketch,
) -> [Hint; 3] {
    let geometry = position.geometry();
    let hint = |message: Message, cells| Hint {
        text: messages.on(geometry).text(message),
        cells: cell_names(cells, geometry),
    };
    let (digits, cells) = (step.digits(position), step.cells(position));
    let which_digits = if (1..=MOST_DIGITS_NAMED).contains(&digits.len()) {
        message!("hint-digits", digits)
    } else {
        let affected: Digits = step.effects.candidates().map(|effect| effect.digit).collect();
        message!("hint-many-digits", digits = affected)
    };
    let mut units = sketch.houses_in(HouseRole::Base);
    if units.is_empty() {
        units = houses_around(cells, geometry);
        if units.len() > MOST_BOXES_NAMED {
            units = houses_around(step.effects.candidates().map(|c| c.cell).collect(), geometry);
        }
    }
    let within = units.iter().flat_map(|&house| geometry.cells_of(house)).collect();
    let which_cells = if (1..=MOST_CELLS_NAMED).contains(&cells.len()) {
        message!("hint-cells", cells)
    } else {
        message!("hint-many-cells", cells)
    };
    [
        hint(which_digits, CellSet::EMPTY),
        hint(message!("hint-units", units), within),
        hint(which_cells, cells),
    ]
}

pub(super) fn cell_names(cells: CellSet, geometry: &Geometry) -> Vec<String> {
    cells.iter().map(|cell| geometry.cell_name(cell)).collect()
}

/// One house that holds all the cells; failing that, their boxes.
fn houses_around(cells: CellSet, geometry: &Geometry) -> Vec<House> {
    if let Some(house) = geometry.houses_holding(cells).last() {
        return vec![house];
    }
    let boxes = geometry.houses().filter(|&house| geometry.kind(house) == HouseKind::Box);
    boxes.filter(|&house| geometry.cells_of(house).intersects(cells)).collect()
}
