//! Explains an odd loop of one digit: without its guardians, it could not alternate.

use crate::explain::ExplanationBuilder;
use crate::explain::builder::one_of;
use crate::explain::sketch::{Key, LinkRole, Role};
use crate::grid::{Candidate, CellSet, House};
use crate::messages::{Value, message};
use crate::step::exotic::OddLoop;

pub(super) fn explain(out: &mut ExplanationBuilder, ring: &OddLoop) {
    let (position, geometry, digit) = (out.position, out.geometry(), ring.digit);
    let (cells, guardians, size) = (ring.cells(), ring.guardians(position), ring.links.len());
    let members: Vec<Candidate> = ring.links.iter().map(|link| link.0.with(digit)).collect();
    let units: Vec<House> = ring.links.iter().map(|link| link.1).collect();
    let is_guarded = |&unit: &House| geometry.cells_of(unit).intersects(guardians);
    let guarded: Vec<House> = units.iter().copied().filter(is_guarded).collect();
    let extras: Vec<Candidate> = guardians.candidates(digit).collect();

    out.one_digit(digit);
    out.mark(Role::Pattern, message!("guardians-legend-loop"), members.iter().copied());
    let legend = message!("guardians-legend-guardians", count = extras.len());
    out.mark(Role::Extra, legend, extras.iter().copied());
    for (index, unit) in units.iter().enumerate() {
        let (role, legend) = match is_guarded(unit) {
            true => (LinkRole::Weak, message!("guardians-legend-guarded")),
            false => (LinkRole::Strong, message!("guardians-legend-unguarded", digit)),
        };
        out.link(role, &[members[index]], &[members[(index + 1) % size]]);
        out.legend(Key::Link(role), legend);
    }
    let in_order = &Value::list(members.iter().map(|member| member.cell));
    out.say(message!("guardians-loop", digit, size, cells = in_order, units = in_turn(&units)))
        .cells(cells);
    out.say(message!("guardians-named", digit, guardians, units = &guarded[..]))
        .houses(guarded)
        .cells(guardians);

    out.suppose(message!("guardians-banner", digit, guardians));
    out.say(message!("guardians-alternate", digit)).cells(cells).off(extras.iter().copied());
    let (first, last, unit) = (members[0].cell, members[size - 1].cell, units[size - 1]);
    out.say(message!("guardians-impossible", digit, size, first, last, unit))
        .houses([unit])
        .cells([first, last])
        .on(members.iter().copied().step_by(2))
        .off(members.iter().copied().skip(1).step_by(2));

    out.few_sight_lines(&extras);
    let (result, victims): (_, CellSet) = (out.effects(), out.victims());
    out.conclude(message!("guardians-conclusion", digit, guardians, result))
        .cells(guardians | victims);

    out.role("loop", in_order);
    out.role("size", size);
    out.role("units", in_turn(&units));
    out.role("guardians", guardians);
    let names: Vec<_> = members.iter().map(|member| geometry.cell_name(member.cell)).collect();
    out.notation(format!("Oddagon({digit}){}: {}", names.join(","), one_of(geometry, &extras)));
}

/// The units in the loop's order, and not gathered by kind.
fn in_turn(units: &[House]) -> Value {
    Value::list(units.iter().map(|&unit| message!("guardians-unit", unit)))
}
