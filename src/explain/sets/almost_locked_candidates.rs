//! Almost Locked Candidates.

use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Role};
use crate::grid::{CellSet, Digits, House};
use crate::messages::message;
use crate::step::Effects;

/// `set` is in the first house. The second is the one that is short of room for the digits.
pub(super) fn explain(
    out: &mut ExplanationBuilder,
    set: CellSet,
    digits: Digits,
    houses @ [first, second]: [House; 2],
) {
    let (position, geometry) = (out.position, out.geometry());
    let crossing = geometry.cells_of(first) & geometry.cells_of(second);
    let places: CellSet = digits.iter().flat_map(|d| position.places_in(second, d)).collect();
    let room = places - crossing;
    for (letter, cells) in [('A', set), ('B', room), ('C', crossing)] {
        out.outline(Some(letter), message!("alc-legend-parts"), cells);
    }
    out.role("crossing", crossing);
    out.role("first-unit", first);
    out.role("second-unit", second);
    let [a, b, c] = [set, room, crossing].map(|cells| geometry.cells_code(cells));
    out.notation(format!("A={a}{{{digits}}}, B={b}, C={c}"));
    let own = |cells| position.candidates_in(cells).filter(|c| digits.contains(c.digit));
    out.mark(Role::Pattern, message!("alc-legend-outside", digits), own(set | room));
    out.mark(Role::End, message!("alc-legend-crossing"), own(crossing));
    out.house(HouseRole::Cover, message!("alc-legend-first", unit = first), [first]);
    out.house(HouseRole::Base, message!("alc-legend-second", unit = second, digits), [second]);

    out.say(message!("alc-crossing", cells = crossing, first, second))
        .houses(houses)
        .cells(crossing);
    out.say(message!("alc-at-most-one", cells = set, digits, unit = first))
        .houses([first])
        .cells(set | crossing);
    out.say(message!("alc-at-least-one", cells = room, digits, unit = second))
        .houses([second])
        .cells(room | crossing);
    out.say(message!("alc-exactly-one", digits, size = set.len())).cells(set | room | crossing);
    let (in_room, in_first): (Vec<_>, Vec<_>) =
        out.effects().candidates().partition(|victim| room.contains(victim.cell));
    if !in_first.is_empty() {
        let result = &Effects::eliminate(in_first);
        out.say(message!("alc-clears-unit", unit = first, digits, result))
            .houses([first])
            .cells(result.candidates().map(|victim| victim.cell))
            .concludes(result.candidates());
    }
    if !in_room.is_empty() {
        let result = &Effects::eliminate(in_room);
        out.conclude(message!("alc-clears-cells", result)).cells(room);
    }
}
