//! Explains fish. This file has the parts that every fish shares: the base, the cover and the count.

mod finless;
mod finned;
mod notation;

use super::ExplanationBuilder;
use super::sketch::{HouseRole, Role};
use crate::grid::{Cell, CellSet, Geometry, House, HouseKind};
use crate::messages::{Message, Value, message};
use crate::step::fish::Fish;
pub(super) use notation::code;

pub(super) fn explain(out: &mut ExplanationBuilder, fish: &Fish) {
    out.one_digit(fish.digit);
    out.notation(code(out.geometry(), fish));
    introduce(out, fish);
    match fish.second() {
        Some(second) => siamese(out, fish, &second),
        None if fish.fins.is_empty() => finless::explain(out, fish),
        None => finned::explain(out, fish, out.victims()),
    }
}

/// Two finned fish with one base, explained one after the other.
fn siamese(out: &mut ExplanationBuilder, first: &Fish, second: &Fish) {
    let first_victims = out.victims() & first.victims(out.position);
    finned::explain(out, first, first_victims);
    cover_and_fins(out, second, true);
    finned::explain(out, second, out.victims() - first_victims);
}

/// Draws the fish, sets its roles, and describes its base, its cover and its fins.
pub(super) fn introduce(out: &mut ExplanationBuilder, fish: &Fish) {
    let (position, digit, size) = (out.position, fish.digit, fish.base.len());
    let kind = kind_name(out.geometry(), &fish.base);
    let legend = message!("fish-legend-base", kind = &kind, digit);
    out.house(HouseRole::Base, legend, fish.base.iter().copied());
    let legend = message!("fish-legend-body", digit);
    out.mark(Role::Pattern, legend, fish.body(position).candidates(digit));
    out.role("base", &fish.base[..]);
    out.role("size", message!("number-word", number = size));
    for (index, &unit) in fish.base.iter().enumerate() {
        let cells = position.places_in(unit, digit);
        let reason = if index == 0 {
            message!("fish-base-first", unit, digit, cells)
        } else if index + 1 < size {
            message!("fish-base-next", unit, digit, cells)
        } else {
            message!("fish-base-last", unit, digit, cells, size, kind = &kind)
        };
        out.say(reason).houses([unit]).cells(cells);
    }
    cover_and_fins(out, fish, false);
}

/// `is_second` is set for the second fish of a Siamese pair.
fn cover_and_fins(out: &mut ExplanationBuilder, fish: &Fish, is_second: bool) {
    let (position, digit, cover) = (out.position, fish.digit, &fish.cover[..]);
    let (body, endo_fins) = (fish.body(position), fish.endo_fins(position));
    let legend = message!("fish-legend-cover", kind = kind_name(out.geometry(), cover), digit);
    out.house(HouseRole::Cover, legend, cover.iter().copied());
    out.mark(Role::Extra, message!("fish-legend-fins"), fish.fins.candidates(digit));
    let prefix = if is_second { "second-" } else { "" };
    out.role(format!("{prefix}cover"), cover);
    for (name, cells) in [("body", body), ("fins", fish.fins), ("endo-fins", endo_fins)] {
        if !cells.is_empty() {
            out.role(format!("{prefix}{name}"), cells);
        }
    }

    let uncovered = fish.fins - fish.covered(position);
    let opening = is_second.then(|| message!("fish-second-cover"));
    let covered = if uncovered.is_empty() {
        message!("fish-cover", cover)
    } else {
        message!("fish-cover-except", cover, cells = uncovered)
    };
    out.say(Message::sentences(opening.into_iter().chain([covered])))
        .houses(cover.iter().copied())
        .cells(body);
    let fins = fish.fins - endo_fins;
    if !fins.is_empty() {
        out.say(message!("fish-fins", fins)).cells(fins);
    }
    for fin in endo_fins {
        let units = houses_with(out.geometry(), &fish.base, fin);
        out.say(message!("fish-endo-fin", fin, units = &units[..], digit))
            .cells([fin])
            .houses(units);
    }
}

/// Says why, if no fin is true, every cover house has its digit in the body.
pub(super) fn count(out: &mut ExplanationBuilder, fish: &Fish) {
    let (geometry, digit, body) = (out.geometry(), fish.digit, fish.body(out.position));
    out.say(message!(
        "fish-count",
        finned = !fish.fins.is_empty(),
        size = fish.base.len(),
        digit,
        base_kind = kind_name(geometry, &fish.base),
        cover_kind = kind_name(geometry, &fish.cover),
    ))
    .houses(fish.base.iter().chain(&fish.cover).copied())
    .cells(body)
    .off(fish.fins.candidates(digit));
}

/// Says why, if no fin is true, a cell of the body that lies in two cover houses is false.
fn cannibals(out: &mut ExplanationBuilder, fish: &Fish, victims: CellSet) {
    let (digit, cannibals) = (fish.digit, victims & fish.body(out.position));
    if !cannibals.is_empty() {
        out.role("cannibals", cannibals);
    }
    for cell in cannibals {
        let units = houses_with(out.geometry(), &fish.cover, cell);
        out.say(message!("fish-cannibal", cell, units = &units[..], digit))
            .houses(units)
            .cells([cell])
            .off([cell.with(digit)]);
    }
}

fn houses_with(geometry: &Geometry, houses: &[House], cell: Cell) -> Vec<House> {
    houses.iter().copied().filter(|&house| geometry.cells_of(house).contains(cell)).collect()
}

/// The kind of these houses, if they are all of one kind.
fn common_kind(geometry: &Geometry, houses: &[House]) -> Option<HouseKind> {
    let kind = geometry.kind(houses[0]);
    houses.iter().all(|&house| geometry.kind(house) == kind).then_some(kind)
}

/// "row" if these are all rows, and "unit" if they are of mixed kinds.
fn kind_name(geometry: &Geometry, houses: &[House]) -> Value {
    common_kind(geometry, houses).map_or_else(|| message!("fish-kind-mixed").into(), Value::Kind)
}
