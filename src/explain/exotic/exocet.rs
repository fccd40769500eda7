//! Explains junior and double Exocets.

use super::{candidates, say_removed};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Key, Role};
use crate::grid::{Candidate, CellSet, Digits, Position};
use crate::messages::{Message, message};
use crate::step::Effects;
use crate::step::exotic::{Exocet, Rule, disjoining, findings};

/// The letters of one Exocet's parts on the diagram.
#[derive(Clone, Copy)]
struct Letters {
    base: char,
    targets: [char; 2],
    companions: char,
}

const LETTERS: [Letters; 2] = [
    Letters { base: 'A', targets: ['P', 'Q'], companions: 'C' },
    Letters { base: 'B', targets: ['R', 'S'], companions: 'D' },
];

pub(super) fn explain(out: &mut ExplanationBuilder, exocets: &[Exocet]) {
    let (position, geometry) = (out.position, out.geometry());
    for (index, exocet) in exocets.iter().enumerate() {
        let shares_cross_lines = exocets[..index].iter().any(|earlier| {
            earlier.outside(geometry) == exocet.outside(geometry)
                && earlier.digits(position) == exocet.digits(position)
        });
        introduce_base(out, exocet, LETTERS[index].base);
        if !shares_cross_lines {
            count_cross_lines(out, exocet);
        }
        introduce_targets(out, exocet, LETTERS[index], shares_cross_lines);
    }
    let bases: CellSet = exocets.iter().flat_map(|exocet| exocet.base).collect();
    let digits = position.marks_in(bases);
    if let [first, second] = exocets
        && let Some((index, cells)) = disjoining(geometry, [first, second])
    {
        let (base, other) = (LETTERS[index].base, LETTERS[1 - index].base);
        out.say(message!("exocet-bases-differ", cells, base, other, digits)).cells(cells | bases);
    }
    let mut known_in_base = if exocets.len() == 2 { digits } else { Digits::EMPTY };
    for (rule, victims) in findings(position, exocets) {
        let digit = victims[0].digit;
        if matches!(rule, Rule::InBase(_) | Rule::InTargets(_) | Rule::Covered(..))
            && !known_in_base.contains(digit)
        {
            known_in_base = known_in_base.with(digit);
            out.say(message!("exocet-digit-in-base", digit))
                .cells(bases | exocets[0].target_cells());
        }
        apply(out, &rule, victims);
    }
    let targets: CellSet = exocets.iter().flat_map(|exocet| exocet.targets).collect();
    let companions: CellSet = exocets.iter().flat_map(|e| e.companions(geometry)).collect();
    out.role("base", bases);
    out.role("targets", targets);
    out.role("companions", companions);
    out.role("cross-lines", &exocets[0].cross_lines[..]);
    out.role("digits", digits);
    out.notation(exocets.iter().map(|e| notation(position, e)).collect::<Vec<_>>().join(" + "));
}

fn notation(position: &Position, exocet: &Exocet) -> String {
    let geometry = position.geometry();
    let [p, q] = exocet.targets.map(|cell| geometry.cell_name(cell));
    format!("JE({}){} -> {p},{q}", exocet.digits(position), geometry.cells_code(exocet.base))
}

/// The key by which messages tell a band from a stack.
fn chute_id(position: &Position, exocet: &Exocet) -> &'static str {
    if exocet.is_in_band(position.geometry()) { "band" } else { "stack" }
}

fn introduce_base(out: &mut ExplanationBuilder, exocet: &Exocet, base: char) {
    let (cells, digits) = (exocet.base, exocet.digits(out.position));
    out.outline(Some(base), message!("exocet-legend-base"), cells);
    out.house(HouseRole::Base, message!("exocet-legend-cross-lines"), exocet.cross_lines);
    let marked = candidates(out, cells | exocet.target_cells(), digits);
    out.mark(Role::End, message!("exocet-legend-base-digits"), marked);
    out.say(message!("exocet-base", base, cells, digits)).cells(cells);
}

/// Shows that, outside the base's chute, the cross-lines hold each base digit twice at most.
fn count_cross_lines(out: &mut ExplanationBuilder, exocet: &Exocet) {
    let position = out.position;
    let (outside, chute) = (exocet.outside(position.geometry()), chute_id(position, exocet));
    out.say(message!("exocet-cross-lines", lines = &exocet.cross_lines[..]))
        .houses(exocet.cross_lines);
    let places_and_covers = |digit| {
        let places = outside & (position.places(digit) | position.placed(digit));
        (places, exocet.covers_of(digit).next().unwrap_or_default())
    };
    let base_digits: Vec<_> = exocet.digits(position).iter().collect();
    for alike in base_digits.chunk_by(|&a, &b| places_and_covers(a) == places_and_covers(b)) {
        let (places, covers) = places_and_covers(alike[0]);
        let digits: Digits = alike.iter().copied().collect();
        let marked = digits.iter().flat_map(|digit| places.candidates(digit));
        out.mark(Role::Pattern, message!("exocet-legend-outside", chute), marked);
        out.house(HouseRole::Cover, message!("exocet-legend-covers"), covers.iter().copied());
        let reason = if covers.is_empty() {
            message!("exocet-no-place-outside", chute, digits)
        } else {
            message!("exocet-covers", chute, digits, covers = covers.to_vec())
        };
        out.say(reason).houses(covers.iter().copied()).cells(places);
    }
}

/// Says why the targets repeat the digits of the base.
fn introduce_targets(
    out: &mut ExplanationBuilder,
    exocet: &Exocet,
    letters: Letters,
    shares_cross_lines: bool,
) {
    let Letters { base, targets: [p, q], companions } = letters;
    let (cells, chute) = (exocet.companions(out.geometry()), chute_id(out.position, exocet));
    let targets =
        vec![out.letter_cell(p, exocet.targets[0]), out.letter_cell(q, exocet.targets[1])];
    let legend = message!("exocet-legend-companions", p, q);
    out.outline(Some(companions), legend.clone(), cells);
    out.legend(Key::Lettered(companions), legend);
    out.say(message!("exocet-targets", shares_cross_lines, chute, companions, cells, targets))
        .cells(cells | exocet.target_cells());
    out.say(message!("exocet-targets-repeat-base", base, p, q))
        .cells(exocet.base | exocet.target_cells());
}

fn apply(out: &mut ExplanationBuilder, rule: &Rule, victims: Vec<Candidate>) {
    let reason = say_removed(out, victims.clone(), |result| rule_reason(rule, &victims, result));
    let Some(reason) = reason else { return };
    match rule {
        Rule::Mirror(cells) | Rule::InBase(cells) | Rule::InTargets(cells) => {
            reason.cells(*cells);
        }
        Rule::Covered(_, covers) => {
            reason.houses(covers.iter().copied());
        }
        Rule::Foreign | Rule::Scarce(_) | Rule::Unwanted(_) => {}
    }
}

fn rule_reason(rule: &Rule, victims: &[Candidate], result: &Effects) -> Message {
    let Candidate { cell, digit } = victims[0];
    match *rule {
        Rule::Foreign => message!("exocet-foreign", result),
        Rule::Scarce(_) => message!("exocet-scarce", digit, result),
        Rule::Mirror(mirror) => {
            let digits: Digits = victims.iter().map(|victim| victim.digit).collect();
            message!("exocet-mirror", cell, mirror, digits, result)
        }
        Rule::Unwanted(_) => message!("exocet-unwanted", digit, result),
        Rule::InBase(cells) => message!("exocet-seen-in-base", digit, cells, result),
        Rule::InTargets(cells) => message!("exocet-seen-in-targets", digit, cells, result),
        Rule::Covered(_, ref covers) => {
            message!("exocet-covers-used", digit, covers = &covers[..], result)
        }
    }
}
