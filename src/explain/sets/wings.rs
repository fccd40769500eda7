//! XY-, XYZ-, WXYZ- and VWXYZ-Wings.

use super::ends::{conclude_ends, mark_ends};
use super::{candidates_for, draw_weak_link};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Role};
use crate::grid::{Cell, CellSet, Digit, Digits, Position};
use crate::messages::{Value, message};

/// A pincer's cell, after the digit that joins it to the pivot.
pub(super) type Arm = (Digit, Cell);

/// Letters and describes a wing's cells. Returns the arms of the pincers A and B.
pub(super) fn introduce(
    out: &mut ExplanationBuilder,
    pivot: Cell,
    pincers: [Cell; 2],
    z: Digit,
) -> [Arm; 2] {
    let position = out.position;
    let mut arms = pincers.map(|cell| (position.marks(cell).without(z).first().unwrap_or(z), cell));
    arms.sort_unstable();
    let [(x, a), (y, b)] = arms;
    let cells = CellSet::of(pivot).with(a).with(b);
    let introduction = message!(
        "wing-cells",
        pivot = out.letter_cell('P', pivot),
        pivot_digits = position.marks(pivot),
        first = out.letter_cell('A', a),
        first_digits = position.marks(a),
        second = out.letter_cell('B', b),
        second_digits = position.marks(b),
    );
    out.role("pivot", pivot);
    out.role("pincers", cells.without(pivot));
    for (name, digit) in [("x", x), ("y", y), ("z", z)] {
        out.role(name, digit);
    }
    out.say(introduction).cells(cells);
    arms
}

/// An XY-Wing or an XYZ-Wing.
pub(super) fn pivoted(out: &mut ExplanationBuilder, pivot: Cell, pincers: [Cell; 2]) {
    let position = out.position;
    let z = out.effects().eliminations[0].digit;
    let (arms, cells) =
        (introduce(out, pivot, pincers, z), CellSet::from_iter(pincers).with(pivot));
    out.notation(pivoted_code(position, pivot, arms, z));
    out.mark(Role::Pattern, message!("wing-legend-links"), position.candidates_in(cells));
    mark_ends(out, cells);
    out.outline_each(message!("wing-legend-cells"), cells);

    for ((digit, pincer), letter) in arms.into_iter().zip(['A', 'B']) {
        let both = CellSet::of(pivot).with(pincer);
        // If they share a line and a box, name the box: the other pincer is then in a line.
        let house = out.geometry().houses_holding(both).last();
        let unit = house.map_or_else(|| out.words.shared(both), Value::House);
        draw_weak_link(out, &[pivot.with(digit)], &[pincer.with(digit)]);
        out.suppose(message!("sets-banner-cell", cell = pivot, digit));
        out.say(message!("wing-pincer", digit, letter, unit, z))
            .cells(both)
            .houses(house)
            .on([pivot.with(digit), pincer.with(z)])
            .off([pincer.with(digit)]);
    }
    if position.marks(pivot).contains(z) {
        out.suppose(message!("sets-banner-cell", cell = pivot, digit = z));
        out.say(message!("xyz-wing-pivot", z)).cells([pivot]).on([pivot.with(z)]);
        conclude_ends(out, cells, |digit, places| message!("xyz-wing-ends", digit, places));
    } else {
        conclude_ends(out, cells, |digit, places| message!("xy-wing-ends", digit, places));
    }
}

/// The wing as a Eureka chain, where it can be written as one.
fn pivoted_code(position: &Position, pivot: Cell, [(x, a), (y, b)]: [Arm; 2], z: Digit) -> String {
    let (geometry, marks) = (position.geometry(), position.marks(pivot));
    let (start, set) = (format!("({z}={x}){}", geometry.cell_name(a)), CellSet::of(pivot).with(b));
    if !marks.contains(z) {
        let (pivot, b) = (geometry.cell_name(pivot), geometry.cell_name(b));
        format!("{start} - ({x}={y}){pivot} - ({y}={z}){b}")
    } else if geometry.houses_holding(set).next().is_some() {
        format!("{start} - ({x}={y}{z})ALS:{}", geometry.cells_code(set))
    } else {
        // Eureka has no way to write a set whose cells share only a cage.
        format!("{}{{{marks}}}, z={z}", geometry.cells_code(set.with(a)))
    }
}

/// A WXYZ-Wing or a VWXYZ-Wing: as many digits as cells, of which one at most can repeat.
pub(super) fn bent(out: &mut ExplanationBuilder, cells: CellSet) {
    let (position, geometry) = (out.position, out.geometry());
    let (digits, size) = (position.marks_in(cells), cells.len());
    let places_of = |digit: Digit| cells & position.places(digit);
    let is_restricted = |&digit: &Digit| {
        let sees_rest = |cell| places_of(digit).without(cell).is_subset(geometry.peers(cell));
        places_of(digit).iter().all(sees_rest)
    };
    let restricted: Digits = digits.iter().filter(is_restricted).collect();
    let code = format!("{}{{{digits}}}", geometry.cells_code(cells));
    out.role("restricted", restricted);
    out.outline_each(message!("bent-wing-legend-cells", size), cells);
    out.mark(Role::Pattern, message!("bent-wing-legend-restricted"), position.candidates_in(cells));

    out.say(message!("bent-wing-cells", size, cells, digits)).cells(cells);
    for digit in restricted {
        let places = places_of(digit);
        let house = geometry.houses_holding(places).next();
        let reason = match house {
            Some(unit) => message!("bent-wing-once-in-unit", digit, places, unit),
            None => message!("bent-wing-once-by-sight", digit, places),
        };
        out.say(reason).cells(places).houses(house);
    }

    if let Some(z) = (digits - restricted).first() {
        out.role("z", z);
        out.notation(format!("{code}, z={z}"));
        mark_ends(out, cells);
        out.suppose(message!("bent-wing-banner", size, z));
        out.say(message!("bent-wing-too-few", z, count = restricted.len(), size))
            .cells(cells)
            .off(candidates_for(position, cells, z));
        conclude_ends(out, cells, |digit, places| message!("bent-wing-ends", digit, places));
    } else {
        out.notation(format!("{code}, {}", out.term(message!("notation-locked"))));
        for victim in &out.effects().eliminations {
            let houses = geometry.houses_holding(places_of(victim.digit).with(victim.cell));
            out.house(HouseRole::Cover, message!("bent-wing-legend-used-up"), houses.take(1));
        }
        conclude_ends(out, cells, |digit, places| {
            message!("bent-wing-locked-ends", size, digit, places)
        });
    }
}
