//! Explains twinned XY-chains, SK loops and multi-sector locked sets, by counting slots. A slot is
//! one digit of one house, which at most one of the cells can take.

use super::{candidates, say_removed};
use crate::catalogue::Technique;
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Role};
use crate::grid::{Candidate, CellSet, Digits, Geometry, House, HouseKind};
use crate::messages::{Value, message};
use crate::step::Effects;
use crate::step::exotic::{Locked, homes};

pub(super) fn explain(out: &mut ExplanationBuilder, set: &Locked) {
    let geometry = out.geometry();
    let links = links_in_order(geometry, set);
    introduce(out, set);
    count_slots(out, set, &links);
    eliminate(out, set, &links);
    let names = links.iter().map(|&(unit, digits)| message!("slots-in-unit", digits, unit));
    out.role("links", message!("slots-role-links", links = Value::list(names)));
    out.role("size", message!("number-word", number = set.cells.len()));
    let codes: Vec<_> =
        links.iter().map(|&(h, digits)| format!("({digits}){}", geometry.house_code(h))).collect();
    out.notation(format!("{} / {}", geometry.cells_code(set.cells), codes.join(" ")));
}

/// An SK loop goes clockwise from its top row. The others keep their order.
fn links_in_order(geometry: &Geometry, set: &Locked) -> Vec<(House, Digits)> {
    let mut links = set.links.clone();
    let corners: Vec<_> = set.pivots.iter().map(|pivot| homes(geometry, pivot)).collect();
    if let [[top, left, top_left], [_, right, top_right], [_, _, bottom_left], last] = corners[..] {
        let [bottom, _, bottom_right] = last;
        let ring = [top, top_right, right, bottom_right, bottom, bottom_left, left, top_left];
        links.sort_by_key(|link| ring.iter().position(|&house| house == link.0));
    }
    links
}

fn introduce(out: &mut ExplanationBuilder, set: &Locked) {
    let (geometry, size, pivots) = (out.geometry(), set.cells.len(), set.pivots);
    // Only an SK loop has pivots.
    if !pivots.is_empty() {
        out.role("pivots", pivots);
        out.say(message!("sk-loop-cells", pivots, size)).cells(set.cells | pivots);
        return;
    }
    let [rows, columns] = [0, 1].map(|axis| {
        let mut lines: Vec<_> = set.cells.iter().map(|cell| homes(geometry, cell)[axis]).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    });
    out.role("rows", &rows[..]);
    out.role("columns", &columns[..]);
    let reason = if out.step.technique == Technique::TwinnedXyChains {
        message!("twinned-chains-cells", rows, columns, digits = out.position.marks_in(set.cells))
    } else {
        message!("multi-sector-cells", size, rows, columns)
    };
    out.say(reason).cells(set.cells);
}

fn count_slots(out: &mut ExplanationBuilder, set: &Locked, links: &[(House, Digits)]) {
    let (geometry, mut total) = (out.geometry(), 0);
    for (index, &(unit, digits)) in links.iter().enumerate() {
        let members = candidates(out, set.cells & geometry.cells_of(unit), digits);
        let role = match geometry.kind(unit) {
            HouseKind::Row => Role::Filled,
            HouseKind::Column => Role::Hollow,
            HouseKind::Box | HouseKind::Diagonal => Role::End,
        };
        out.mark(role, message!("slots-legend-counted", unit), members.iter().copied());
        total += digits.len();
        let reason = match index {
            0 => message!("slots-first", unit, digits),
            _ => message!("slots-next", unit, digits, total),
        };
        out.say(reason).houses([unit]).cells(members.iter().map(|c| c.cell));
    }
    out.say(message!("slots-all-used", size = set.cells.len())).cells(set.cells);
}

/// First the candidates that see every user of a slot, then those that would use two slots at once.
fn eliminate(out: &mut ExplanationBuilder, set: &Locked, links: &[(House, Digits)]) {
    let (position, geometry) = (out.position, out.geometry());
    let mut pending = out.effects().eliminations.clone();
    for &(unit, slots) in links {
        let sees_every_user = |victim: &mut Candidate| {
            slots.contains(victim.digit)
                && set.users(position, unit, victim.digit).is_subset(geometry.peers(victim.cell))
        };
        let victims: Vec<_> = pending.extract_if(.., sees_every_user).collect();
        let digits: Digits = victims.iter().map(|victim| victim.digit).collect();
        let users = candidates(out, set.cells & geometry.cells_of(unit), digits);
        let cells: CellSet = users.iter().map(|user| user.cell).collect();
        let used = |result: &Effects| message!("slots-used", digits, unit, cells, result);
        if let Some(reason) = say_removed(out, victims, used) {
            reason.houses([unit]).cells(cells);
            out.house(HouseRole::Cover, message!("slots-legend-used"), [unit]);
        }
    }
    for candidate in pending {
        let units = set.houses_over(geometry, candidate);
        let overlap =
            |result: &Effects| message!("slots-overlap", candidate, units = &units[..], result);
        if let Some(reason) = say_removed(out, vec![candidate], overlap) {
            reason.houses(units);
        }
    }
}
