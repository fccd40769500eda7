//! Pattern overlay: every way to place one digit.

use serde::{Deserialize, Serialize};

use super::{Shape, Truth};
use crate::grid::{Candidate, CellSet, Digit, Digits, House, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Templates {
    pub(crate) digit: Digit,
    /// Candidates that every template of their own digit uses, given the claims before them.
    /// No other digit's template can use their cells.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) claims: Vec<Candidate>,
}

/// The houses that do not have the digit yet.
pub(crate) fn houses_lacking(position: &Position, digit: Digit) -> Vec<House> {
    let (geometry, placed) = (position.geometry(), position.placed(digit));
    geometry.houses().filter(|&house| !geometry.cells_of(house).intersects(placed)).collect()
}

/// Visits every template, as the empty cells that it uses. The finder does not use this.
pub(crate) fn each_template(position: &Position, digit: Digit, visit: &mut dyn FnMut(CellSet)) {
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
        &houses_lacking(position, digit),
        CellSet::EMPTY,
        position.places(digit),
        visit,
    );
}

impl Shape for Templates {
    fn truths(&self, position: &Position) -> Vec<Truth> {
        let digits: Digits = self.claims.iter().map(|claim| claim.digit).collect();
        let of = |digit| {
            houses_lacking(position, digit).into_iter().map(move |house| Truth::House(house, digit))
        };
        digits.with(self.digit).iter().flat_map(of).collect()
    }

    fn size(&self) -> usize {
        1 + self.claims.len()
    }
}
