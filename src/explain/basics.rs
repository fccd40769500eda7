//! Explains singles, intersections and subsets.

use super::ExplanationBuilder;
use super::sketch::{HouseRole, LinkRole, Role};
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Geometry, House, Position};
use crate::messages::{Value, message};
use crate::step::basics::Basic;

pub(super) fn explain(out: &mut ExplanationBuilder, pattern: &Basic) {
    match *pattern {
        Basic::NakedSingle { cell } => naked_single(out, cell),
        Basic::HiddenSingle { house, digit } if out.step.technique == Technique::FullHouse => {
            full_house(out, house, digit)
        }
        Basic::HiddenSingle { house, digit } => hidden_single(out, house, digit),
        Basic::Intersection { base, cover, digit } => intersection(out, base, cover, digit),
        Basic::NakedSubset { house, cells } => naked_subset(out, house, cells),
        Basic::HiddenSubset { house, digits } => hidden_subset(out, house, digits),
    }
}

/// Sets the roles and notation of a single in a house, and returns its cell.
fn single_in(out: &mut ExplanationBuilder, house: House, digit: Digit) -> CellSet {
    let cell = out.position.places_in(house, digit);
    out.role("cell", cell);
    out.role("unit", house);
    out.notation(format!("({digit}){}", out.geometry().house_code(house)));
    cell
}

fn full_house(out: &mut ExplanationBuilder, unit: House, digit: Digit) {
    let cell = single_in(out, unit, digit);
    out.house(HouseRole::Base, message!("full-house-legend-unit", unit), [unit]);
    out.legible(out.geometry().cells_of(unit));
    out.needs_no_candidates();
    out.say(message!("full-house-one-gap", unit, cell)).houses([unit]).cells(cell);
    out.conclude(message!("full-house-conclusion", digit, result = out.effects())).houses([unit]);
}

fn naked_single(out: &mut ExplanationBuilder, cell: Cell) {
    let (position, geometry) = (out.position, out.geometry());
    let mut unexplained = geometry.digits() - position.marks(cell);
    out.role("cell", cell);
    out.notation(format!("({}){}", position.marks(cell), geometry.cell_name(cell)));
    for &unit in geometry.houses_of(cell) {
        let peers = geometry.members(unit).iter();
        let filled = peers.filter_map(|&peer| Some(peer.with(position.value(peer)?)));
        let blockers: Vec<_> = filled.filter(|peer| unexplained.contains(peer.digit)).collect();
        let digits: Digits = blockers.iter().map(|blocker| blocker.digit).collect();
        if !digits.is_empty() {
            unexplained -= digits;
            out.house(HouseRole::Base, message!("naked-single-legend-units"), [unit]);
            out.mark(Role::Pattern, message!("naked-single-legend-seen"), blockers.iter().copied());
            out.say(message!("naked-single-ruled-out", cell, digits, unit))
                .houses([unit])
                .cells(blockers.iter().map(|blocker| blocker.cell).chain([cell]));
        }
    }
    if unexplained.is_empty() {
        out.needs_no_candidates();
    } else {
        out.say(message!("naked-single-removed-earlier", digits = unexplained, cell)).cells([cell]);
    }
    out.conclude(message!("naked-single-conclusion", result = out.effects()));
}

fn hidden_single(out: &mut ExplanationBuilder, unit: House, digit: Digit) {
    let (position, geometry) = (out.position, out.geometry());
    let cell = single_in(out, unit, digit);
    out.one_digit(digit);
    out.house(HouseRole::Base, message!("hidden-single-legend-unit", unit, digit), [unit]);
    out.say(message!("hidden-single-needs", unit, digit)).houses([unit]);
    let mut others = (geometry.cells_of(unit) & position.open()) - cell;
    while let Some((blocker, blocked)) = best_blocker(position, digit, others) {
        others -= blocked;
        out.mark(Role::Pattern, message!("hidden-single-legend-placed", digit), [blocker]);
        for target in sight_targets(geometry, blocker.cell, blocked).candidates(digit) {
            out.link(LinkRole::Sight, &[blocker], &[target]);
        }
        out.say(message!("hidden-single-ruled-out", blocker, cells = blocked))
            .houses([unit])
            .cells(blocked.with(blocker.cell));
    }
    if others.is_empty() {
        out.needs_no_candidates();
    } else {
        out.absent(others.candidates(digit));
        out.say(message!("hidden-single-removed-earlier", digit, cells = others))
            .houses([unit])
            .cells(others);
    }
    out.conclude(message!("hidden-single-conclusion", unit, result = out.effects())).houses([unit]);
}

/// The placed digit that sees most of these cells, and the ones that it sees.
fn best_blocker(position: &Position, digit: Digit, cells: CellSet) -> Option<(Candidate, CellSet)> {
    let blockers = position
        .placed(digit)
        .candidates(digit)
        .map(|blocker| (blocker, position.geometry().peers(blocker.cell) & cells));
    blockers.filter(|(_, blocked)| !blocked.is_empty()).max_by_key(|(_, blocked)| blocked.len())
}

/// Where to draw sight lines to. Along a row or column, one to the farthest cell passes the rest.
fn sight_targets(geometry: &Geometry, blocker: Cell, blocked: CellSet) -> CellSet {
    let distance = |&cell: &Cell| {
        geometry.row(cell).abs_diff(geometry.row(blocker))
            + geometry.column(cell).abs_diff(geometry.column(blocker))
    };
    let mut shared = geometry.houses_holding(blocked.with(blocker));
    if shared.any(|house| geometry.kind(house).is_line()) {
        blocked.iter().max_by_key(distance).into_iter().collect()
    } else {
        blocked
    }
}

fn intersection(out: &mut ExplanationBuilder, base: House, cover: House, digit: Digit) {
    let geometry = out.geometry();
    let cells = out.position.places_in(base, digit);
    out.one_digit(digit);
    out.role("base", base);
    out.role("cover", cover);
    out.notation(format!("{digit} {}\\{}", geometry.house_code(base), geometry.house_code(cover)));
    out.house(HouseRole::Base, message!("intersection-legend-base", base, digit), [base]);
    out.house(HouseRole::Cover, message!("intersection-legend-cover", cover), [cover]);
    out.mark(Role::Pattern, message!("intersection-legend-places", digit), cells.candidates(digit));
    out.say(message!("intersection-places", base, digit, cells)).houses([base]).cells(cells);
    out.say(message!("intersection-in-cover", cover, digit)).houses([base, cover]).cells(cells);
    out.conclude(message!("intersection-conclusion", cover, digit, result = out.effects()))
        .houses([cover])
        .cells(cells);
}

fn naked_subset(out: &mut ExplanationBuilder, house: House, cells: CellSet) {
    let (position, geometry) = (out.position, out.geometry());
    let (digits, size) = (position.marks_in(cells), cells.len());
    // A locked pair or triple also removes candidates in a second house.
    let mut outside = out.victims() - geometry.cells_of(house);
    let mut units = vec![house];
    for other in geometry.houses_holding(cells) {
        if outside.intersects(geometry.cells_of(other)) {
            outside -= geometry.cells_of(other);
            units.push(other);
        }
    }
    out.role("unit", units.clone());
    out.notation(format!("({digits}){}", geometry.cells_code(cells)));
    out.house(HouseRole::Cover, message!("naked-subset-legend-units", size), units.clone());
    let legend = message!("naked-subset-legend-digits", size);
    out.mark(Role::Pattern, legend, position.candidates_in(cells));
    out.say(message!("naked-subset-candidates", cells, size, digits)).cells(cells);
    out.say(message!("naked-subset-all-used", units = units.clone()))
        .houses(units.clone())
        .cells(cells);
    out.conclude(message!("naked-subset-conclusion", result = out.effects()))
        .houses(units)
        .cells(cells);
}

fn hidden_subset(out: &mut ExplanationBuilder, unit: House, digits: Digits) {
    let (position, geometry) = (out.position, out.geometry());
    let cells: CellSet = digits.iter().flat_map(|digit| position.places_in(unit, digit)).collect();
    let size = cells.len();
    let pattern: Vec<_> =
        position.candidates_in(cells).filter(|c| digits.contains(c.digit)).collect();
    out.role("unit", unit);
    let (cells_code, unit_code) = (geometry.cells_code(cells), geometry.house_code(unit));
    out.notation(out.term(message!(
        "notation-in-unit",
        pattern = format!("({digits}){cells_code}"),
        unit = unit_code
    )));
    out.house(HouseRole::Base, message!("hidden-subset-legend-unit", unit), [unit]);
    out.legible(geometry.cells_of(unit) & position.open());
    out.mark(Role::Pattern, message!("hidden-subset-legend-digits", size), pattern.iter().copied());
    let room = if pattern.len() == size * size {
        message!("hidden-subset-same-places", unit, digits, cells)
    } else {
        let places =
            |digit| message!("hidden-subset-place", digit, cells = position.places_in(unit, digit));
        message!("hidden-subset-places", unit, places = Value::list(digits.iter().map(places)))
    };
    out.say(room).houses([unit]).cells(cells);
    out.say(message!("hidden-subset-fills", size, cells)).cells(cells);
    out.conclude(message!("hidden-subset-conclusion", result = out.effects())).cells(cells);
}
