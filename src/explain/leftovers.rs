//! Explains the law of leftovers.

use super::ExplanationBuilder;
use super::sketch::{HouseRole, Role};
use crate::grid::{CellSet, Digit, Digits, House};
use crate::messages::message;
use crate::step::leftovers::{Leftovers, Rule};

pub(super) fn explain(out: &mut ExplanationBuilder, pattern: &Leftovers) {
    let geometry = out.geometry();
    let [source, target] = pattern.cells;
    let (lines, regions) = match geometry.kind(pattern.source[0]).is_line() {
        true => (&pattern.source[..], &pattern.target[..]),
        false => (&pattern.target[..], &pattern.source[..]),
    };

    // Tinting only the regions leaves the straight edge of the lines easy to see against them.
    out.house(HouseRole::Base, message!("leftovers-legend-regions"), regions.iter().copied());
    out.outline(Some('A'), message!("leftovers-legend"), source);
    out.outline(Some('B'), message!("leftovers-legend"), target);
    out.legible(source | target);
    out.role("lines", lines);
    out.role("regions", regions);
    let codes = |houses: &[House]| {
        houses.iter().map(|&house| geometry.house_code(house)).collect::<Vec<_>>().join(",")
    };
    out.notation(format!(
        "LoL {} / {}: {} = {}",
        codes(&pattern.source),
        codes(&pattern.target),
        geometry.cells_code(source),
        geometry.cells_code(target)
    ));

    out.say(message!("leftovers-sides", lines, regions)).houses(lines.iter().copied());
    for (side, letter, cells) in [(&pattern.source, 'A', source), (&pattern.target, 'B', target)] {
        let text = match side == lines {
            true => message!("leftovers-of-lines", lines, letter, cells),
            false => message!("leftovers-of-regions", lines, letter, cells),
        };
        out.say(text).cells(cells);
    }
    out.say(message!("leftovers-law")).cells(source | target);
    match pattern.rule {
        Rule::Barred => barred(out, source, target),
        Rule::Owed(digit) => owed(out, source, target, digit),
    }
}

fn barred(out: &mut ExplanationBuilder, source: CellSet, target: CellSet) {
    let position = out.position;
    let digits: Digits = out.effects().eliminations.iter().map(|victim| victim.digit).collect();
    let matched: Digits = source.iter().filter_map(|cell| position.value(cell)).collect();
    out.mark(Role::Pattern, message!("leftovers-legend-source"), position.candidates_in(source));
    if !(digits - matched).is_empty() {
        out.say(message!("leftovers-absent", digits = digits - matched)).cells(source);
    }
    if digits.intersects(matched) {
        out.say(message!("leftovers-matched", digits = digits & matched)).cells(source | target);
    }
    out.conclude(message!("leftovers-barred", result = out.effects())).cells(target);
}

fn owed(out: &mut ExplanationBuilder, source: CellSet, target: CellSet, digit: Digit) {
    let (placed, places) = (out.position.placed(digit), out.position.places(digit) & target);
    let (cells, had) = (placed & source, (placed & target).len());
    out.one_digit(digit);
    out.mark(Role::Pattern, message!("leftovers-legend-owed", digit), cells.candidates(digit));
    out.say(message!("leftovers-owed", digit, cells, had)).cells(cells);
    let result = out.effects();
    if result.placements.is_empty() {
        let ends: Vec<_> = places.candidates(digit).collect();
        out.mark(Role::End, message!("leftovers-legend-places", digit), ends.iter().copied());
        out.few_sight_lines(&ends);
        out.conclude(message!("leftovers-locked", digit, cells = places, result)).cells(places);
    } else {
        out.conclude(message!("leftovers-placed", result)).cells(places);
    }
}
