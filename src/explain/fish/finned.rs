//! Explains a finned fish in two cases: a fin is true, or none is.

use super::{cannibals, common_kind, count};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::LinkRole;
use crate::grid::{CellSet, House, Position};
use crate::messages::{Message, message};
use crate::step::fish::Fish;

/// `victims` are the cells from which this fish removes its digit.
pub(super) fn explain(out: &mut ExplanationBuilder, fish: &Fish, victims: CellSet) {
    a_fin_is_true(out, fish, victims);
    no_fin_is_true(out, fish, victims);
    out.stop_supposing();
    out.say(message!("finned-fish-conclusion", digit = fish.digit, victims))
        .cells(victims)
        .concludes(victims.candidates(fish.digit));
}

fn a_fin_is_true(out: &mut ExplanationBuilder, fish: &Fish, victims: CellSet) {
    let (digit, fins) = (fish.digit, fish.fins);
    for fin in fins.candidates(digit) {
        for victim in victims.candidates(digit) {
            out.link(LinkRole::Sight, &[fin], &[victim]);
        }
    }
    let shared = out.geometry().houses_holding(fins | victims).next();
    let reason = match shared {
        Some(unit) => message!("finned-fish-fin-shares-unit", fins, digit, victims, unit),
        None => message!("finned-fish-fin-is-seen", fins, digit, victims),
    };
    out.suppose(message!("finned-fish-banner-fin", fins, digit));
    out.say(reason)
        .houses(shared)
        .cells(fins | victims)
        .on(fins.single().map(|fin| fin.with(digit)))
        .off(victims.candidates(digit));
}

fn no_fin_is_true(out: &mut ExplanationBuilder, fish: &Fish, victims: CellSet) {
    let (position, geometry) = (out.position, out.geometry());
    let (digit, fins, body) = (fish.digit, fish.fins, fish.body(position));
    let has_endo_fins = !fish.endo_fins(position).is_empty();
    let covered = message!("finned-fish-no-fin", fins, digit, has_endo_fins);
    let sashimi = sashimi_house(position, fish).map(|unit| {
        message!("finned-fish-sashimi", unit, cells = position.places_in(unit, digit) - fins)
    });
    out.suppose(message!("finned-fish-banner-no-fin", fins, digit));
    out.say(Message::sentences([covered].into_iter().chain(sashimi)))
        .houses(fish.base.iter().copied())
        .cells(body)
        .off(fins.candidates(digit));
    count(out, fish);

    let cells = victims - body;
    if !cells.is_empty() {
        let has_victim = |&house: &House| geometry.cells_of(house).intersects(cells);
        let units: Vec<_> = fish.cover.iter().copied().filter(has_victim).collect();
        out.say(message!("finned-fish-outside-base", cells, units = &units[..], digit))
            .houses(units)
            .cells(cells)
            .off(cells.candidates(digit));
    }
    cannibals(out, fish, victims);
}

/// The base house that makes this fish sashimi. The word is kept for fish of rows and columns.
fn sashimi_house(position: &Position, fish: &Fish) -> Option<House> {
    let geometry = position.geometry();
    let is_basic = fish.base.iter().chain(&fish.cover).all(|&house| geometry.kind(house).is_line())
        && common_kind(geometry, &fish.base).is_some();
    fish.thin_houses(position).first().copied().filter(|_| is_basic)
}
