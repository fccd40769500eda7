//! Twinned XY-chains, SK loops and multi-sector locked sets, told by counting.

use super::super::sketch::{HouseRole, Role};
use super::super::words::number;
use super::{ExplanationBuilder, candidates, remove};
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet, Digits, House, HouseKind};
use crate::step::exotic::{Locked, homes};

pub(super) fn tell(t: &mut ExplanationBuilder, set: &Locked) {
    let (w, geometry) = (t.words, t.words.0);
    let count = number(set.cells.len());
    let links = in_telling_order(t, set);
    open(t, set);
    let mut total = 0;
    for (index, &(house, digits)) in links.iter().enumerate() {
        let members = candidates(t, set.cells & geometry.cells_of(house), digits);
        let role = match geometry.kind(house) {
            HouseKind::Row => Role::Filled,
            HouseKind::Column => Role::Hollow,
            _ => Role::End,
        };
        t.mark(role, &format!("counted by its {}", w.kind(house)), members.iter().copied());
        total += digits.len();
        let (name, which) = (w.house(house), w.digits(digits));
        let text = match (index, digits.len()) {
            (0, 1) => format!(
                "A unit holds a digit only once, so {name} can supply these cells with one {which} at most. Call that one slot."
            ),
            (0, slots) => format!(
                "A unit holds a digit only once, so {name} can supply these cells with {which} once each at most. Call that {} slots.",
                number(slots)
            ),
            (_, 1) => format!("{name} has a slot for {which}, which makes {}.", number(total)),
            _ => format!("{name} has slots for {which}, which makes {}.", number(total)),
        };
        t.say(text).houses([house]).cells(members.iter().map(|c| c.cell));
    }
    t.say(format!(
        "Every candidate of the cells is in one of those slots. With {count} cells to fill and only {count} slots, every slot must be used by one of the cells."
    ))
    .cells(set.cells);
    let mut rest = t.step.effects.eliminations.clone();
    for &(house, digits) in &links {
        let users = |victim: &Candidate| set.users(t.position, house, victim.digit);
        let is_lost = |v: &mut Candidate| {
            digits.contains(v.digit) && users(v).is_subset(geometry.peers(v.cell))
        };
        let victims: Vec<_> = rest.extract_if(.., is_lost).collect();
        let used: Digits = victims.iter().map(|victim| victim.digit).collect();
        let sources = candidates(t, set.cells & geometry.cells_of(house), used);
        let places: CellSet = sources.iter().map(|source| source.cell).collect();
        if !victims.is_empty() {
            t.house(HouseRole::Cover, "units whose slots the cells use up", [house]);
        }
        let (verb, among) = if used.len() == 1 {
            ("is in", w.cells_or(places))
        } else {
            ("are among", w.cells(places))
        };
        let why = format!("The {} of {} {verb} {among}", w.digits(used), w.house(house));
        if let Some(reason) = remove(t, &why, victims) {
            reason.houses([house]).cells(places);
        }
    }
    for victim in rest {
        let houses = set.houses_over(geometry, victim);
        let why = format!(
            "{} would use the slots of {} at once and leave too few for the other cells",
            w.candidate(victim),
            w.houses(&houses)
        );
        if let Some(reason) = remove(t, &why, vec![victim]) {
            reason.houses(houses);
        }
    }
    let named =
        |&(house, digits): &(House, Digits)| format!("{} in {}", w.digits(digits), w.house(house));
    t.role("links", links.iter().map(named).collect::<Vec<_>>().join("; "));
    t.role("size", count);
    let codes: Vec<_> =
        links.iter().map(|&(h, digits)| format!("({digits}){}", geometry.house_code(h))).collect();
    t.notation(format!("{} / {}", geometry.cells_code(set.cells), codes.join(" ")));
}

/// An SK loop is told clockwise from its top row.
fn in_telling_order(t: &ExplanationBuilder, set: &Locked) -> Vec<(House, Digits)> {
    let mut links = set.links.clone();
    let corners: Vec<_> = set.pivots.iter().map(|pivot| homes(t.words.0, pivot)).collect();
    if let [a, b, c, d] = corners[..] {
        let ring = [a[0], b[2], b[1], d[2], d[0], c[2], c[1], a[2]];
        links.sort_by_key(|link| ring.iter().position(|&house| house == link.0));
    }
    links
}

fn open(t: &mut ExplanationBuilder, set: &Locked) {
    let (w, geometry, count) = (t.words, t.words.0, number(set.cells.len()));
    let [rows, columns] = [0, 1].map(|kind| {
        let mut lines: Vec<_> = set.cells.iter().map(|cell| homes(geometry, cell)[kind]).collect();
        lines.sort_unstable();
        lines.dedup();
        w.houses(&lines)
    });
    let text = match t.step.technique {
        Technique::SkLoop => {
            t.role("pivots", w.cells(set.pivots));
            format!(
                "The filled cells {} are the corners of a rectangle. In each corner’s box, take the empty cells of its row and column. These {count} cells form a loop.",
                w.cells(set.pivots)
            )
        }
        technique => {
            t.role("rows", &rows);
            t.role("columns", &columns);
            let digits = t.position.marks_in(set.cells);
            if technique == Technique::TwinnedXyChains {
                format!(
                    "The six cells where {rows} cross {columns} have only six digits between them: {}.",
                    w.digits(digits)
                )
            } else {
                format!(
                    "Take the {count} empty cells where {rows} cross {columns}, and count the ways to supply their digits."
                )
            }
        }
    };
    t.say(text).cells(set.cells | set.pivots);
}
