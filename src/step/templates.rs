//! Pattern overlay: every way to place one digit.

use serde::{Deserialize, Serialize};

use super::{Shape, Truth};
use crate::grid::{CellSet, Digit, House, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Templates {
    pub(crate) digit: Digit,
}

impl Templates {
    /// The houses that do not have the digit yet.
    pub(crate) fn houses(&self, position: &Position) -> Vec<House> {
        let (geometry, placed) = (position.geometry(), position.placed(self.digit));
        geometry
            .houses()
            .filter(|&house| !geometry.cells_of(house).intersects(placed))
            .collect()
    }

    /// Visits every template, as the empty cells that it uses. The finder does not use this.
    pub(crate) fn each(&self, position: &Position, visit: &mut dyn FnMut(CellSet)) {
        fn extend(
            position: &Position,
            houses: &[House],
            chosen: CellSet,
            free: CellSet,
            visit: &mut dyn FnMut(CellSet),
        ) {
            let geometry = position.geometry();
            let is_met = |&house: &House| geometry.cells_of(house).intersects(chosen);
            let Some(next) = houses.iter().position(|house| !is_met(house)) else {
                return visit(chosen);
            };
            for cell in geometry.cells_of(houses[next]) & free {
                extend(
                    position,
                    &houses[next + 1..],
                    chosen.with(cell),
                    free - geometry.peers(cell),
                    visit,
                );
            }
        }
        extend(
            position,
            &self.houses(position),
            CellSet::EMPTY,
            position.places(self.digit),
            visit,
        );
    }
}

impl Shape for Templates {
    fn truths(&self, position: &Position) -> Vec<Truth> {
        self.houses(position)
            .into_iter()
            .map(|house| Truth::House(house, self.digit))
            .collect()
    }

    fn size(&self) -> usize {
        1
    }
}
