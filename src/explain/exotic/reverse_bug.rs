//! Explains a reverse BUG: one more digit would leave the rest of two digits free to change places.

use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Role};
use crate::grid::{Candidate, Digits, House};
use crate::messages::message;
use crate::step::exotic::ReverseBug;

pub(super) fn explain(out: &mut ExplanationBuilder, &ReverseBug { last, partner }: &ReverseBug) {
    let (position, geometry) = (out.position, out.geometry());
    let Candidate { cell, digit } = last;
    let digits = Digits::of(digit).with(partner);
    let (own, others) = (position.placed(digit), position.placed(partner));
    let units: &[House] = geometry.houses_of(cell);
    let rest = (position.places(digit) | position.places(partner)) - geometry.peers(cell);

    let lettered = out.letter_cell('A', cell);
    let placed = own.candidates(digit).chain(others.candidates(partner));
    out.mark(Role::Pattern, message!("reverse-bug-legend-placed", digits), placed);
    let legend = message!("reverse-bug-legend-units", digit, partner);
    out.house(HouseRole::Base, legend, units.iter().copied());

    out.say(message!("reverse-bug-placed", digit, own, partner, others)).cells(own | others);
    out.say(message!("reverse-bug-exceptions", units, digit, partner, cell = lettered))
        .houses(units.iter().copied())
        .cells([cell]);
    out.suppose(message!("reverse-bug-banner", cell, digit));
    out.say(message!("reverse-bug-both-or-neither", digit, digits))
        .cells((own | others).with(cell))
        .on([last]);
    out.say(message!("reverse-bug-exchange", digits)).cells(rest.without(cell));
    out.conclude(message!("reverse-bug-conclusion", result = out.effects())).cells([cell]);

    out.role("cell", cell);
    out.role("cells", own | others);
    out.role("digits", digits);
    out.role("partner", partner);
    out.role("units", units);
    out.notation(format!("RevBUG({digits}){}", geometry.cells_code((own | others).with(cell))));
}
