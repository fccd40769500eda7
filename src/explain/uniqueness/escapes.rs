//! From "one of the extra candidates is true" to the eliminations.

use super::DeadlyPattern;
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Key, LinkRole, Role};
use crate::grid::{Candidate, CellSet, Digit, Digits, House};
use crate::messages::message;

/// Type 1.
pub(super) fn one_cell(out: &mut ExplanationBuilder, pattern: &DeadlyPattern) {
    let (geometry, cell, digits) = (out.geometry(), pattern.extras[0].cell, pattern.extra_digits());
    let lettered = out.letter_cell('A', cell);
    out.role("cell", cell);
    out.notation(match pattern.eureka_node(geometry) {
        Some(node) => format!("({digits}){} = {node}", geometry.cell_name(cell)),
        None => pattern.code_with_extras(out),
    });
    let (shape, result) = (pattern.shape, out.effects());
    out.conclude(message!("escape-one-cell", cell = lettered, shape, digits, result)).cells([cell]);
}

/// Types 2 and 5.
pub(super) fn one_digit(out: &mut ExplanationBuilder, pattern: &DeadlyPattern) {
    let (geometry, roof, digit) = (out.geometry(), pattern.roof, pattern.extras[0].digit);
    // A node of a Eureka chain is one cell, or cells that share a unit.
    let leaves_a_node = |&cell: &_| geometry.houses_holding(roof.without(cell)).next().is_some();
    out.notation(match (pattern.eureka_node(geometry), roof.iter().filter(leaves_a_node).last()) {
        (Some(node), Some(last)) => format!(
            "({digit}){} =[{node}]= ({digit}){}",
            geometry.cells_code(roof.without(last)),
            geometry.cell_name(last)
        ),
        _ => pattern.code_with_extras(out),
    });
    out.few_sight_lines(&pattern.extras);
    let victims = out.victims();
    out.conclude(message!("escape-one-digit", digit, cells = roof, result = out.effects()))
        .cells(roof | victims);
}

/// Type 3. `cells` make a naked subset with the extra candidates.
pub(super) fn subset(
    out: &mut ExplanationBuilder,
    pattern: &DeadlyPattern,
    house: House,
    cells: CellSet,
) {
    let (position, geometry, victims) = (out.position, out.geometry(), out.victims());
    let digits = position.marks_in(cells) | pattern.extra_digits();
    let outside = victims - geometry.cells_of(house);
    let units: &[House] = &geometry
        .houses_holding(cells | pattern.roof)
        .filter(|&other| other == house || geometry.cells_of(other).intersects(outside))
        .collect::<Vec<_>>();
    out.role("unit", units);
    out.role("subset", cells);
    out.role("subset-digits", digits);
    let subset = format!("{}{{{}}}", geometry.cells_code(cells), position.marks_in(cells));
    let subset = out.term(message!("notation-subset", cells = subset));
    out.notation(format!("{}, {subset}", pattern.code_with_extras(out)));
    let legend = message!("naked-subset-legend-units", size = digits.len());
    out.house(HouseRole::Cover, legend, units.iter().copied());
    out.mark(Role::End, message!("escape-subset-legend"), position.candidates_in(cells));

    let count = pattern.roof.len();
    out.say(message!("escape-subset-as-one-cell", count, units, digits = pattern.extra_digits()))
        .houses(units.iter().copied())
        .cells(pattern.roof);
    out.say(message!("escape-subset-count", cells, digits))
        .houses(units.iter().copied())
        .cells(pattern.roof | cells);
    out.conclude(message!("escape-subset-conclusion", units, result = out.effects()))
        .houses(units.iter().copied())
        .cells(victims);
}

/// Says where the digit is confined to the pattern, and draws its strong links.
pub(super) fn confinement(
    out: &mut ExplanationBuilder,
    pattern: &DeadlyPattern,
    digit: Digit,
    houses: &[House],
) {
    let geometry = out.geometry();
    let codes: Vec<_> = houses.iter().map(|&house| geometry.house_code(house)).collect();
    out.role("unit", houses);
    out.role("confined", digit);
    let locked = out.term(message!("notation-locked-in", digit, units = codes.join(",")));
    out.notation(format!("{}, {locked}", pattern.code(geometry)));
    let legend = message!("escape-confined-legend-unit", digit, shape = pattern.shape);
    out.house(HouseRole::Base, legend, houses.iter().copied());
    for &unit in houses {
        let cells = out.position.places_in(unit, digit);
        if let Some([a, b]) = cells.pair() {
            out.link(LinkRole::Strong, &[a.with(digit)], &[b.with(digit)]);
            out.legend(Key::Link(LinkRole::Strong), message!("escape-confined-legend-link", digit));
        }
        out.say(message!("escape-confined", unit, digit, cells)).houses([unit]).cells(cells);
    }
}

/// Type 4: the digit is confined to the two cells with extra candidates.
pub(super) fn confined_roof(out: &mut ExplanationBuilder, pattern: &DeadlyPattern, digit: Digit) {
    let result = out.effects();
    let removed: Digits = result.candidates().map(|candidate| candidate.digit).collect();
    // A digit removed from one cell may stay in the other, as its extra candidate.
    let conclusion = match removed.intersects(pattern.extra_digits()) {
        true => message!("escape-confined-conclusion-own-extras", digit, result),
        false => message!("escape-confined-conclusion", digit, removed, result),
    };
    out.conclude(conclusion).cells(pattern.roof);
}

/// Type 6: the digit is confined to the rectangle in two parallel lines.
pub(super) fn x_wing(
    out: &mut ExplanationBuilder,
    pattern: &DeadlyPattern,
    digit: Digit,
    units: [House; 2],
) {
    let (position, floor, roof) = (out.position, pattern.floor(), pattern.roof);
    out.say(message!("escape-x-wing-diagonals", digit, units = &units[..], floor, roof))
        .houses(units)
        .cells(pattern.cells);
    out.suppose(message!("escape-x-wing-banner", roof, digit));
    let other = pattern.digits.without(digit);
    out.say(message!("escape-x-wing-filled", digit, roof, floor, other))
        .cells(pattern.cells)
        .on(roof.candidates(digit).filter(|&c| position.has(c)))
        .on(position.candidates_in(floor).filter(|c| c.digit != digit))
        .off(pattern.extras.iter().copied());
    out.conclude(message!("escape-x-wing-conclusion", result = out.effects(), digit, floor))
        .cells(roof);
}

/// A hidden rectangle: the digit is confined to the rectangle in two units that meet at a corner.
pub(super) fn hidden(
    out: &mut ExplanationBuilder,
    pattern: &DeadlyPattern,
    digit: Digit,
    units: [House; 2],
) {
    let (position, geometry) = (out.position, out.geometry());
    let victim = out.effects().eliminations[0];
    let Candidate { cell, digit: other } = victim;
    let corners = pattern.cells.without(cell);
    let neighbours = (geometry.cells_of(units[0]) | geometry.cells_of(units[1])) & corners;
    let Some(opposite) = (corners - neighbours).first() else { return };
    let (a, b) = (out.letter_cell('A', opposite), out.letter_cell('B', cell));

    out.suppose(message!("hidden-rectangle-banner", cell, other));
    out.say(message!("hidden-rectangle-neighbours", cell = b, other, digit, neighbours))
        .houses(units)
        .cells(neighbours.with(cell))
        .on([victim])
        .on(neighbours.candidates(digit).filter(|&c| position.has(c)));
    out.say(message!("hidden-rectangle-opposite", cell = a, other))
        .cells([opposite])
        .on(Some(opposite.with(other)).filter(|&c| position.has(c)))
        .off(pattern.extras.iter().copied());
    out.conclude(message!("hidden-rectangle-conclusion", result = out.effects())).cells([cell]);
}
