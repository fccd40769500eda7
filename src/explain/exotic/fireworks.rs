//! Explains fireworks.

use super::{candidates, say_removed};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Role};
use crate::grid::CellSet;
use crate::messages::message;
use crate::step::exotic::{Fireworks, homes};

const HUB_LETTERS: [char; 2] = ['X', 'W'];

pub(super) fn explain(out: &mut ExplanationBuilder, pattern: &Fireworks) {
    let geometry = out.geometry();
    let (cells, wings) = (pattern.cells(), CellSet::from_iter(pattern.wings));
    introduce(out, pattern);
    let mut codes = Vec::new();
    for &(hub, digits) in &pattern.hubs {
        let marked = candidates(out, wings.with(hub), digits);
        out.mark(Role::End, message!("fireworks-legend-cells"), marked);
        codes.push(format!("FW({digits}){}", geometry.cells_code(wings.with(hub))));
    }
    eliminate(out, pattern);
    out.role("hub", cells - wings);
    out.role("wings", wings);
    out.role("cells", cells);
    out.notation(codes.join(" + "));
}

/// Shows that each of a hub's digits is in the hub or in a wing.
fn introduce(out: &mut ExplanationBuilder, pattern: &Fireworks) {
    let (geometry, wings) = (out.geometry(), pattern.wings);
    let wing_names = [out.letter_cell('Y', wings[0]), out.letter_cell('Z', wings[1])];
    for (&(hub, digits), letter) in pattern.hubs.iter().zip(HUB_LETTERS) {
        let [row, column, unit] = homes(geometry, hub);
        let hub_name = out.letter_cell(letter, hub);
        let on_lines = candidates(out, geometry.cells_of(row) | geometry.cells_of(column), digits);
        out.house(HouseRole::Base, message!("fireworks-legend-lines"), [row, column]);
        out.mark(Role::Pattern, message!("fireworks-legend-in-box"), on_lines);
        for line in [row, column] {
            let index = usize::from(!geometry.cells_of(line).contains(wings[0]));
            out.say(message!("fireworks-line", line, digits, unit, wing = &wing_names[index]))
                .houses([line])
                .cells([wings[index]]);
        }
        out.say(message!("fireworks-hub", unit, hub = hub_name, digits, letter))
            .houses([unit])
            .cells(wings)
            .cells([hub]);
    }
}

fn eliminate(out: &mut ExplanationBuilder, pattern: &Fireworks) {
    let (geometry, cells, all) = (out.geometry(), pattern.cells(), pattern.digits());
    let (others, size) = (candidates(out, cells, geometry.digits() - all), cells.len());
    if say_removed(out, others, |result| message!("fireworks-full-so", size, result)).is_none() {
        out.say(message!("fireworks-full", size)).cells(cells);
    }
    for (&(hub, digits), letter) in pattern.hubs.iter().zip(HUB_LETTERS) {
        let in_hub = candidates(out, CellSet::of(hub), all - digits);
        say_removed(out, in_hub, |result| {
            message!("fireworks-other-hub", digits = all - digits, letter, result)
        });
        let [row, column, unit] = homes(geometry, hub);
        let off_lines =
            geometry.cells_of(unit) - geometry.cells_of(row) - geometry.cells_of(column);
        let in_box = candidates(out, off_lines, digits);
        let reason =
            say_removed(out, in_box, |result| message!("fireworks-box", digits, unit, result));
        if let Some(reason) = reason {
            reason.houses([unit]);
        }
    }
}
