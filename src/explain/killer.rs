//! Killer sudoku's own steps, told.

use super::ExplanationBuilder;
use super::sketch::{HouseRole, Role};
use super::words::{list, number};
use crate::grid::{Candidate, CellSet, Digit, Digits, House};
use crate::step::Effects;
use crate::step::killer::{Killer, counted_cages, each_filling};

/// More combinations than this are counted rather than listed.
const MAX_LISTED: usize = 8;

pub(super) fn tell(t: &mut ExplanationBuilder, pattern: &Killer) {
    match *pattern {
        Killer::Combinations { cage } => {
            let total = introduce(t, cage);
            conclude_sum(t, cage, total);
        }
        Killer::Locked { cage, digit } => locked(t, cage, digit),
        Killer::RuleOf45 { ref houses, cells, outies } => rule_of_45(t, houses, cells, outies),
    }
}

/// Says what a cage adds up to, and returns that.
fn introduce(t: &mut ExplanationBuilder, cage: CellSet) -> u32 {
    let geometry = t.position.geometry();
    let total =
        geometry.cages().iter().find(|other| other.cells == cage).map_or(0, |cage| cage.sum);
    t.outline(None, "the cage", cage);
    t.role("cage", t.words.cells(cage));
    t.role("sum", total);
    t.notation(format!("cage {total}={}", geometry.cells_code(cage)));
    let distinct = if cage.len() > 1 { ", with no digit twice" } else { "" };
    t.say(format!("The cage of {} adds up to {total}{distinct}.", t.words.cells(cage))).cells(cage);
    total
}

/// Takes the filled cells off the total. Returns a sentence on the ways to make the rest, if
/// there are several cells to fill, and the candidates that those ways use.
fn ways(t: &mut ExplanationBuilder, cells: CellSet, total: u32) -> (String, Vec<Candidate>) {
    let (w, position) = (t.words, t.position);
    let (open, filled) = (cells & position.open(), position.total(cells));
    let rest = total.saturating_sub(filled);
    if filled > 0 {
        t.say(format!(
            "With {filled} already filled in, that leaves {rest} for {}.",
            w.cells(open)
        ))
        .cells(open);
    }
    let (mut ways, mut used) = (Vec::new(), Vec::new());
    each_filling(position, cells, total, &mut |filling| {
        let mut digits: Vec<_> = filling.iter().map(|c| c.digit).collect();
        digits.sort_unstable();
        if !ways.contains(&digits) {
            ways.push(digits);
        }
        used.extend(filling.iter().filter(|c| !used.contains(*c)).collect::<Vec<_>>());
    });
    ways.sort_unstable();
    let sums: Vec<_> = ways
        .iter()
        .map(|way| way.iter().map(Digit::to_string).collect::<Vec<_>>().join("+"))
        .collect();
    t.role("combinations", list(&sums, "or"));
    if t.step.effects.placements.is_empty() {
        t.mark(Role::Pattern, "candidates that can help to make the sum", used.iter().copied());
    }
    let text = match sums.len() {
        _ if open.len() < 2 => String::new(),
        1 => format!("From these cells’ candidates, the only way to make {rest} is {}.", sums[0]),
        count if count > MAX_LISTED => {
            format!("These cells’ candidates can make {rest} in {} ways.", number(count))
        }
        _ => format!("From these cells’ candidates, {rest} can only be {}.", list(&sums, "or")),
    };
    (text, used)
}

fn conclude_sum(t: &mut ExplanationBuilder, cells: CellSet, total: u32) {
    let (w, step) = (t.words, t.step);
    let (text, used) = ways(t, cells, total);
    if (cells & t.position.open()).len() == 1 {
        t.conclude(format!("So {}.", t.result())).cells(cells);
        return;
    }
    let digits: Digits = used.iter().map(|c| c.digit).collect();
    let unused = t.position.candidates_in(cells).filter(|c| !used.contains(c));
    t.say(text).cells(used.iter().map(|c| c.cell)).off(unused);
    let (misplaced, absent): (Vec<_>, Vec<_>) =
        step.effects.eliminations.iter().partition(|c| digits.contains(c.digit));
    if !absent.is_empty() {
        let effects = Effects::eliminate(absent.iter().copied());
        t.say(format!("No other digit has a part in the sum, so {}.", w.effects(&effects)))
            .cells(cells)
            .concludes(absent);
    }
    if !misplaced.is_empty() {
        let effects = w.effects(&Effects::eliminate(misplaced));
        t.conclude(format!("A digit also needs the rest of its combination to fit in the other cells. Where it does not, the digit goes: {effects}.")).cells(cells);
    }
}

fn locked(t: &mut ExplanationBuilder, cage: CellSet, digit: Digit) {
    let total = introduce(t, cage);
    let (text, _) = ways(t, cage, total);
    let places = t.position.places(digit) & cage;
    let ends: Vec<_> = places.candidates(digit).collect();
    t.mark(Role::End, &format!("one of these is the cage’s {digit}"), ends.iter().copied());
    t.few_sight_lines(&ends);
    t.suppose(format!("Suppose the cage has no {digit}"));
    let text = format!(
        "{text} The sum cannot be made without {digit}, which must be in {}.",
        t.words.cells_or(places)
    );
    t.say(text.trim_start()).cells(places).off(ends);
    t.conclude(format!(
        "A cell that sees every one of those places cannot be {digit}, so {}.",
        t.result()
    ))
    .cells(places);
}

fn rule_of_45(t: &mut ExplanationBuilder, houses: &[House], cells: CellSet, outies: bool) {
    let (w, geometry) = (t.words, t.position.geometry());
    let region: CellSet = houses.iter().flat_map(|&house| geometry.cells_of(house)).collect();
    let cages = counted_cages(geometry, region, outies);
    let (in_cages, in_houses): (u32, _) =
        (cages.clone().map(|cage| cage.sum).sum(), 45 * houses.len() as u32);
    let total = in_cages.abs_diff(in_houses);
    let (names, one) = (w.houses(houses), cells.len() == 1);
    let kind = format!("{}{}", if outies { "outie" } else { "innie" }, if one { "" } else { "s" });
    let codes: Vec<_> = houses.iter().map(|&house| geometry.house_code(house)).collect();
    t.house(HouseRole::Base, &format!("adds up to {in_houses}"), houses.iter().copied());
    for cage in cages.clone() {
        t.patch(HouseRole::Cover, &format!("cages that add up to {in_cages}"), cage.cells);
    }
    t.outline(None, &format!("the {kind}"), cells);
    t.role("units", &names);
    t.role("cells", w.cells(cells));
    t.role("sum", total);
    t.notation(format!("45 in {}: {kind} {total}={}", codes.join(","), geometry.cells_code(cells)));
    let text = match houses.len() {
        1 => format!("{names} holds 1 to 9, which add up to 45."),
        count => format!("{names} each hold 1 to 9, so they add up to {count} × 45 = {in_houses}."),
    };
    t.say(text).houses(houses.iter().copied());
    let sums: Vec<_> = cages.clone().map(|cage| cage.sum.to_string()).collect();
    let sum = if sums.len() > 1 {
        format!("{} = {in_cages}", sums.join(" + "))
    } else {
        in_cages.to_string()
    };
    let (which, where_) = if outies {
        ("that cover that area", "stick out of it by")
    } else {
        ("wholly inside that area", "cover all of it except")
    };
    t.say(format!("The cages {which} come to {sum}."))
        .houses(houses.iter().copied())
        .cells(cages.flat_map(|cage| cage.cells));
    let (larger, smaller) = (in_cages.max(in_houses), in_cages.min(in_houses));
    let verb = if one { "is" } else { "add up to" };
    t.say(format!(
        "They {where_} {}, so the {kind} {verb} {larger} − {smaller} = {total}.",
        w.cells(cells)
    ))
    .cells(cells);
    conclude_sum(t, cells, total);
}
