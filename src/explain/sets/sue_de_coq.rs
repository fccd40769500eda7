//! Sue de Coq.

use super::lettered::{Set, sets_code};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Role};
use crate::grid::{CellSet, House};
use crate::messages::message;
use crate::step::Effects;

/// `sides` are the line and then the box, each with its cells outside the crossing.
pub(super) fn explain(
    out: &mut ExplanationBuilder,
    crossing: CellSet,
    sides: [(House, CellSet); 2],
) {
    let (position, geometry) = (out.position, out.geometry());
    let [(line, in_line), (block, in_block)] = sides;
    let [a, b, c] = [('A', in_line), ('B', in_block), ('C', crossing)]
        .map(|(letter, cells)| Set::draw(out, letter, message!("sue-de-coq-legend-sets"), cells));
    out.role("crossing", crossing);
    out.role("line", line);
    out.role("box", block);
    out.notation(sets_code(geometry, &[c, a, b]));
    out.house(HouseRole::Cover, message!("sue-de-coq-legend-units"), [line, block]);
    out.say(message!("sue-de-coq-crossing", cells = crossing, line, block, digits = c.digits))
        .houses([line, block])
        .cells(crossing);

    for (set, unit, role) in [(a, line, Role::Filled), (b, block, Role::Hollow)] {
        let Set { letter, cells, digits } = set;
        let own = position.candidates_in(cells | crossing).filter(|c| digits.contains(c.digit));
        out.mark(role, message!("sue-de-coq-legend-side", unit), own);
        out.say(message!("sue-de-coq-side", letter, cells, digits, unit))
            .houses([unit])
            .cells(cells | crossing);
    }
    let crossing_only = c.digits - a.digits - b.digits;
    if !crossing_only.is_empty() {
        let own = position.candidates_in(crossing).filter(|c| crossing_only.contains(c.digit));
        out.mark(Role::End, message!("sue-de-coq-legend-crossing"), own);
        out.say(message!("sue-de-coq-crossing-only", digits = crossing_only)).cells(crossing);
    }
    let (all, in_both) = (a.cells | b.cells | crossing, a.digits & b.digits);
    let count = if in_both.is_empty() {
        message!("sue-de-coq-count", size = all.len())
    } else {
        message!("sue-de-coq-count-twice", size = all.len(), digits = in_both)
    };
    out.say(count).cells(all);

    let mut unexplained = out.effects().eliminations.clone();
    for (set, unit) in [(a, line), (b, block)] {
        let (digits, others) = (set.digits | crossing_only, geometry.cells_of(unit) - set.cells);
        let result = &Effects::eliminate(
            unexplained.extract_if(.., |c| digits.contains(c.digit) && others.contains(c.cell)),
        );
        if !result.is_empty() {
            out.say(message!("sue-de-coq-conclusion", unit, digits, letter = set.letter, result))
                .houses([unit])
                .cells(result.candidates().map(|candidate| candidate.cell))
                .concludes(result.candidates());
        }
    }
}
