//! A one-digit pattern, drawn with no puzzle.

use serde::{Deserialize, Serialize};

use super::model::{Diagram, Kind};
use crate::explain::sketch::{Key, Role};
use crate::grid::{CellSet, Digit, Digits, Geometry, Position};
use crate::messages::{Message, Messages, message};
use crate::step::Effects;

/// The cells of a classic grid, by what is known of one digit in each.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Schematic {
    /// With none, the pattern is drawn for any digit.
    pub(crate) named_digit: Option<Digit>,
    pub(crate) pattern: CellSet,
    pub(crate) fins: CellSet,
    /// Where the digit cannot be.
    pub(crate) absent: CellSet,
    pub(crate) removed: CellSet,
}

impl Schematic {
    /// The digit that it names, or one that stands for any.
    pub(crate) fn digit(&self) -> Digit {
        self.named_digit.unwrap_or(Digit::from_index(0))
    }

    /// The cells in which the digit is drawn.
    pub(crate) fn drawn(&self) -> CellSet {
        self.pattern | self.fins | self.removed
    }

    /// An empty grid, with the digit struck from where it cannot be.
    pub(crate) fn position(&self) -> Position {
        let mut position = Position::empty(Geometry::classic());
        self.absent.candidates(self.digit()).for_each(|candidate| position.eliminate(candidate));
        position
    }

    /// The text alternative, after its first sentence.
    fn sentences(&self, geometry: &Geometry) -> Vec<Message> {
        let allowed = self.pattern | self.fins | self.absent;
        let (mut units, mut elsewhere) = (Vec::new(), self.absent);
        for house in geometry.houses() {
            let cells = geometry.cells_of(house);
            if cells.is_subset(allowed) && cells.intersects(elsewhere) {
                units.push(house);
                elsewhere -= cells;
            }
        }
        let sentences = [
            (self.pattern.is_empty(), message!("alt-schematic-pattern", cells = self.pattern)),
            (self.fins.is_empty(), message!("alt-schematic-fins", cells = self.fins)),
            (units.is_empty(), message!("alt-schematic-units", units)),
            (elsewhere.is_empty(), message!("alt-schematic-absent", cells = elsewhere)),
            (self.removed.is_empty(), message!("alt-schematic-removed", cells = self.removed)),
        ];
        sentences.into_iter().filter(|(is_empty, _)| !is_empty).map(|(_, text)| text).collect()
    }
}

impl<'a> Diagram<'a> {
    pub(crate) fn schematic(messages: &'a Messages, schematic: &Schematic) -> Self {
        let digit = schematic.digit();
        let mut diagram = Self::board(messages, &schematic.position()).one_digit(digit);
        diagram.kind = Kind::Schematic;
        diagram.candidates.fill(Digits::EMPTY);
        for cell in schematic.drawn() {
            diagram.candidates[cell.index()] = Digits::of(digit);
        }
        (diagram.name, diagram.symbol) = match schematic.named_digit {
            Some(digit) => (message!("alt-schematic-on-digit", digit), None),
            None => (message!("alt-schematic"), Some('X')),
        };
        diagram.remarks = schematic.sentences(&diagram.geometry);
        let fin = diagram.text(message!("legend-schematic-fin"));
        let sketch = &mut diagram.sketch;
        for (cells, role) in [(schematic.pattern, Role::Pattern), (schematic.fins, Role::Extra)] {
            sketch.marks.extend(cells.candidates(digit).map(|candidate| (candidate, role)));
        }
        sketch.legend.push((Key::Mark(Role::Extra), fin));
        sketch.absent = schematic.absent.candidates(digit).collect();
        sketch.effects = Effects::eliminate(schematic.removed.candidates(digit));
        diagram
    }
}
