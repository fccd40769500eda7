//! ALS-W-Wing.

use super::bridge::draw_bridge;
use super::ends::{conclude_ends, mark_ends, removed_digits};
use super::lettered::{draw_sets, introduce_sets, sets_code};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::Role;
use crate::grid::{CellSet, Digit, House};
use crate::messages::{Message, message};

pub(super) fn explain(out: &mut ExplanationBuilder, cells: [CellSet; 2], unit: House, x: Digit) {
    let (position, geometry) = (out.position, out.geometry());
    let removed = removed_digits(out);
    let Some(z) = removed.first() else { return };
    let places = position.places_in(unit, x);
    out.mark(Role::Pattern, message!("als-w-wing-legend-candidates"), places.candidates(x));
    let sets = draw_sets(out, &cells);
    let (a, b, link) = (sets[0], sets[1], geometry.house_code(unit));
    let link = out.term(message!("notation-in-unit", pattern = format!("x={x}"), unit = link));
    out.notation(format!("{}, {link}, z={removed}", sets_code(geometry, &sets)));
    out.role("x", x);
    out.role("z", removed);
    mark_ends(out, a.cells | b.cells);
    introduce_sets(out, &sets);
    let [near, far] = draw_bridge(out, cells, unit, x);
    out.say(message!("als-w-wing-link", unit, digit = x, near, far)).houses([unit]).cells(places);

    out.suppose(message!("als-chain-banner", letter = a.letter, digit = z));
    out.say(message!("als-chain-start", letter = a.letter, digit = z, rest = a.digits.without(z)))
        .cells(a.cells)
        .off(a.candidates_for(position, z))
        .on(a.sole_candidate(position, x));
    out.say(message!("als-w-wing-across", unit, digit = x, near, far))
        .cells(places)
        .houses([unit])
        .off(near.candidates(x))
        .on(far.single().map(|cell| cell.with(x)));
    out.say(Message::sentences([
        message!("als-w-wing-takes", digit = x),
        message!("als-chain-locked", letter = b.letter, rest = b.digits.without(x)),
    ]))
    .cells(far | b.cells)
    .off(b.candidates_for(position, x))
    .on(b.sole_candidate(position, z));
    conclude_ends(out, a.cells | b.cells, |digit, places| {
        message!("als-chain-ends", first = a.letter, last = b.letter, digit, places)
    });
}
