//! Explains the tridagon, by the direction in which its digits run in each box.

use super::candidates;
use crate::explain::ExplanationBuilder;
use crate::explain::builder::one_of;
use crate::explain::sketch::Role;
use crate::grid::{CellSet, House};
use crate::messages::{Value, message};
use crate::step::Forbidden;
use crate::step::exotic::homes;

pub(super) fn explain(out: &mut ExplanationBuilder, pattern: &Forbidden) {
    let geometry = out.geometry();
    let (cells, digits, extras) = (pattern.cells(), pattern.digits(), pattern.extras(out.position));
    let mut boxes: Vec<House> = cells.iter().map(|cell| homes(geometry, cell)[2]).collect();
    boxes.sort_unstable();
    boxes.dedup();
    out.outline_each(message!("tridagon-legend-cells"), cells);
    out.mark(Role::Pattern, message!("tridagon-legend-digits"), candidates(out, cells, digits));
    out.mark(Role::Extra, message!("tridagon-legend-guardians"), extras.iter().copied());
    out.say(message!("tridagon-cells", boxes = &boxes[..])).houses(boxes.clone()).cells(cells);
    show_impossible(out, pattern, &boxes);

    let guardians = &Value::list(extras.iter().copied());
    let guarded: CellSet = extras.iter().map(|guardian| guardian.cell).collect();
    out.say(message!("tridagon-guardians", guardians)).cells(guarded);
    out.sight_lines(&extras);
    let conclusion = match guarded.len() {
        1 => message!("tridagon-guardians-in-one-cell", guardians, result = out.effects()),
        _ => message!("tridagon-guardians-apart", result = out.effects()),
    };
    out.conclude(conclusion).cells(guarded);

    out.role("boxes", &boxes[..]);
    out.role("cells", cells);
    out.role("digits", digits);
    out.role("guardians", guardians);
    let numbers: String = boxes.iter().map(|&house| geometry.number(house).to_string()).collect();
    out.notation(format!("TH({digits})b{numbers}: {}", one_of(geometry, &extras)));
}

/// Shows that the twelve cells cannot hold only the three digits.
fn show_impossible(out: &mut ExplanationBuilder, pattern: &Forbidden, boxes: &[House]) {
    let (geometry, cells, digits) = (out.geometry(), pattern.cells(), pattern.digits());
    let mut backwards: Vec<_> = digits.iter().collect();
    backwards.reverse();
    let guardians = pattern.extras(out.position);
    out.suppose(message!("tridagon-banner", digits));
    out.say(message!("tridagon-directions", digits, backwards = Value::list(backwards)))
        .cells(cells)
        .off(guardians);
    out.say(message!("tridagon-neighbours")).houses(boxes.iter().copied());
    let cells_in = |house: &House| cells & geometry.cells_of(*house);
    let (rising, falling): (Vec<House>, Vec<House>) = boxes.iter().partition(|house| {
        let columns: Vec<_> = cells_in(house).iter().map(|cell| geometry.column(cell)).collect();
        (columns[0] + 1) % 3 != columns[1] % 3
    });
    for (houses, reason) in [
        (&falling, message!("tridagon-falling", boxes = &falling[..])),
        (&rising, message!("tridagon-rising", boxes = &rising[..])),
    ] {
        out.say(reason).houses(houses.iter().copied()).cells(houses.iter().flat_map(cells_in));
    }
    out.say(message!("tridagon-impossible", reversals = rising.len())).cells(cells);
    out.stop_supposing();
}
