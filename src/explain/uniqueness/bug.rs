//! BUG+1.

use super::unit_kinds;
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Role};
use crate::grid::{Candidate, CellSet, House};
use crate::messages::{Value, message};

pub(super) fn explain(out: &mut ExplanationBuilder, extra: Candidate) {
    let (position, geometry) = (out.position, out.geometry());
    let Candidate { cell, digit } = extra;
    let (digits, others) = (position.marks(cell), position.marks(cell).without(digit));
    let houses = geometry.houses_of(cell);
    let (row, rest) = (houses[0], &houses[1..]);
    let places_in = |houses: &[House]| -> CellSet {
        houses.iter().flat_map(|&house| position.places_in(house, digit)).collect()
    };
    let lettered = out.letter_cell('A', cell);
    out.role("cell", cell);
    out.role("candidates", digits);
    out.role("others", others);
    out.role("row", row);
    out.role("column", houses[1]);
    out.role("box", houses[2]);
    let code = format!("{}{{{digit}}}", geometry.cell_name(cell));
    out.notation(format!("BUG, {}", out.term(message!("notation-extra", cells = code))));
    out.house(HouseRole::Base, message!("bug-legend-units", digit), houses.iter().copied());
    let legend = message!("bug-legend-places", digit);
    out.mark(Role::Pattern, legend, places_in(houses).candidates(digit));
    out.mark(Role::Extra, message!("bug-legend-extra"), [extra]);

    out.say(message!("bug-one-cell", cell = lettered, digits)).cells([cell]);
    let places = position.places_in(row, digit);
    out.say(message!("bug-count-row", row, others, digit, places)).houses([row]).cells(places);
    let (units, last) = (Value::list(rest[..rest.len() - 1].iter().copied()), rest[rest.len() - 1]);
    out.say(message!("bug-count-others", digit, units, last, kinds = unit_kinds(geometry)))
        .houses(rest.iter().copied())
        .cells(places_in(rest));
    out.suppose(message!("bug-banner", cell, digit));
    out.say(message!("bug-definition", digit)).cells([cell]).off([extra]);
    out.say(message!("bug-second-solution")).cells(position.open());
    out.conclude(message!("bug-conclusion", digit, result = out.effects())).cells([cell]);
}
