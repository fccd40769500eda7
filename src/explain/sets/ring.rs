//! XYZ-Ring.

use super::bridge::draw_bridge;
use super::wings;
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::Role;
use crate::grid::{Candidate, Cell, CellSet, Digit, House};
use crate::messages::{Message, message};

pub(super) fn explain(
    out: &mut ExplanationBuilder,
    pivot: Cell,
    pincers: [Cell; 2],
    unit: House,
    z: Digit,
) {
    let (position, geometry) = (out.position, out.geometry());
    let [(x, a), (y, b)] = wings::introduce(out, pivot, pincers, z);
    let (wing, places) = (CellSet::from_iter([pivot, a, b]), position.places_in(unit, z));
    let code = |cell| format!("{}{{{}}}", geometry.cell_name(cell), position.marks(cell));
    let link = geometry.house_code(unit);
    let link = out.term(message!("notation-in-unit", pattern = format!("z={z}"), unit = link));
    out.notation(format!("P={}, A={}, B={}, {link}", code(pivot), code(a), code(b)));
    out.outline_each(message!("wing-legend-cells"), wing);
    out.mark(Role::End, message!("ring-legend-ends"), position.candidates_in(wing));
    let legend = message!("chain-legend-places", digits = z);
    out.mark(Role::Pattern, legend, (wing | places).candidates(z));
    let [near, far] = draw_bridge(out, [a, b].map(CellSet::of), unit, z);
    out.say(message!("ring-link", unit, z, near, far)).houses([unit]).cells(places);

    let removes_z = out.effects().candidates().any(|victim| victim.digit == z);
    for (digits, holder, reason) in [
        ([x, z, y], a, message!("ring-case", digit = x, letter = 'A', z, other = 'B', rest = y)),
        ([y, x, z], b, message!("ring-case", digit = y, letter = 'B', z, other = 'A', rest = x)),
        ([z, x, y], pivot, message!("ring-case-z", x, y, z)),
    ] {
        let left = places - geometry.peers(holder);
        let in_unit = removes_z.then(|| message!("ring-case-unit", unit, z, places = left));
        out.suppose(message!("sets-banner-cell", cell = pivot, digit = digits[0]));
        out.say(Message::sentences([reason].into_iter().chain(in_unit)))
            .cells(wing | places)
            .on([pivot, a, b].into_iter().zip(digits).map(Candidate::from))
            .on(left.single().map(|cell| cell.with(z)))
            .off((places - left).candidates(z));
    }
    out.stop_supposing();
    conclude(out, wing, places, z);
}

/// Gives a reason for each group of victims that see the same places of their digit.
fn conclude(out: &mut ExplanationBuilder, wing: CellSet, link: CellSet, z: Digit) {
    let (position, geometry) = (out.position, out.geometry());
    let places_seen = |victim: Candidate| -> CellSet {
        let holders = wing & position.places(victim.digit);
        // Where z is in a cell of the wing that the victim misses, the unit's own z hits it.
        let in_case = |cell| match victim.digit == z && !geometry.sees(victim.cell, cell) {
            true => link - geometry.peers(cell),
            false => CellSet::of(cell),
        };
        holders.iter().flat_map(in_case).collect()
    };
    let (mut unexplained, mut sources) = (out.effects().eliminations.clone(), Vec::new());
    unexplained.sort_by_key(|victim| (victim.digit == z, victim.digit));
    while let Some(&first) = unexplained.first() {
        let (digit, places) = (first.digit, places_seen(first));
        let is_alike =
            |other: &mut Candidate| other.digit == digit && places_seen(*other) == places;
        let removed: Vec<_> = unexplained.extract_if(.., is_alike).collect();
        let victims: CellSet = removed.iter().map(|victim| victim.cell).collect();
        sources.extend(places.candidates(digit));
        out.say(Message::sentences([
            message!("xyz-wing-ends", digit, places),
            message!("sets-ends-conclusion", digit, places, victims),
        ]))
        .cells(places | victims)
        .concludes(removed);
    }
    out.few_sight_lines(&sources);
}
