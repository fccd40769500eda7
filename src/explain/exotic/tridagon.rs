//! The tridagon, told by the order in which its digits run.

use super::super::sketch::Role;
use super::super::words::{list, number};
use super::{ExplanationBuilder, candidates};
use crate::grid::{CellSet, House};
use crate::step::Forbidden;
use crate::step::exotic::homes;

pub(super) fn tell(t: &mut ExplanationBuilder, pattern: &Forbidden) {
    let (w, geometry) = (t.words, t.words.0);
    let (cells, digits, guardians) =
        (pattern.cells(), pattern.digits(), pattern.extras(t.position));
    let mut boxes: Vec<House> = cells.iter().map(|cell| homes(geometry, cell)[2]).collect();
    boxes.sort_unstable();
    boxes.dedup();
    let which = w.digits(digits);
    t.outline_each("the twelve cells", cells);
    t.mark(Role::Pattern, "the three digits", candidates(t, cells, digits));
    t.mark(Role::Extra, "guardians", guardians.iter().copied());
    t.say(format!(
        "In each of {}, three cells lie on a diagonal, which may wrap round the edge of its box.",
        w.houses(&boxes)
    ))
    .houses(boxes.iter().copied())
    .cells(cells);
    t.suppose(format!("Suppose the twelve cells hold only {which}"));
    let names: Vec<_> = digits.iter().map(|digit| digit.to_string()).collect();
    let (forwards, backwards) =
        (names.join(", "), names.iter().rev().cloned().collect::<Vec<_>>().join(", "));
    t.say(format!(
        "Suppose they hold only {which}. Each box then has all three. Read round and round, they run either forwards ({forwards}) or backwards ({backwards})."
    ))
    .cells(cells)
    .off(guardians.iter().copied());
    t.say("Two boxes side by side must run the same way when read from top to bottom, or a row would repeat a digit. Two boxes one above the other must run the same way when read from left to right, or a column would.")
        .houses(boxes.iter().copied());
    let part = |block: &House| cells & geometry.cells_of(*block);
    let (rising, falling): (Vec<House>, Vec<House>) = boxes.iter().partition(|block| {
        let columns: Vec<_> = part(block).iter().map(|cell| geometry.column(cell)).collect();
        (columns[0] + 1) % 3 != columns[1] % 3
    });
    for (houses, slope, readings) in
        [(&falling, "falls", "agree"), (&rising, "rises", "are opposite")]
    {
        t.say(format!(
            "In {} the diagonal {slope} to the right, so the two readings {readings}.",
            w.houses(houses)
        ))
        .houses(houses.iter().copied())
        .cells(houses.iter().flat_map(part));
    }
    let times =
        if rising.len() == 1 { "once".into() } else { format!("{} times", number(rising.len())) };
    t.say(format!("Going round the four boxes, the direction is reversed {times}, so it comes back as its own opposite. That is impossible."))
        .cells(cells);
    t.stop_supposing();
    let options: Vec<_> = guardians.iter().map(|&guardian| w.candidate(guardian)).collect();
    let guarded: CellSet = guardians.iter().map(|guardian| guardian.cell).collect();
    t.say(format!(
        "So some other candidate of the twelve cells, a guardian, is true: {}.",
        list(&options, "or")
    ))
    .cells(guarded);
    t.sight_lines(&guardians);
    let why = match guardians.len() {
        1 => "That fills its cell",
        _ if guarded.len() == 1 => "Whichever it is fills that cell",
        _ => "A candidate that clashes with every guardian is false",
    };
    t.conclude(format!("{why}, so {}.", t.result())).cells(guarded);
    t.role("boxes", w.houses(&boxes));
    t.role("cells", w.cells(cells));
    t.role("digits", which);
    t.role("guardians", list(&options, "and"));
    let extras: Vec<_> =
        guardians.iter().map(|g| format!("({}){}", g.digit, w.cell(g.cell))).collect();
    let blocks: Vec<_> = boxes.iter().map(|&block| geometry.number(block).to_string()).collect();
    t.notation(format!("TH({digits})b{}: {}", blocks.concat(), extras.join(" = ")));
}
