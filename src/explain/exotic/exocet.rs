//! Junior and double Exocets, told.

use super::super::sketch::{HouseRole, Key, Role};
use super::super::words::number;
use super::{ExplanationBuilder, candidates, remove};
use crate::grid::{Candidate, CellSet, Digits};
use crate::step::exotic::{Exocet, Rule, disjoining, findings};

/// Each Exocet's base, its targets and its companions.
const LETTERS: [[char; 4]; 2] = [['A', 'P', 'Q', 'C'], ['B', 'R', 'S', 'D']];

pub(super) fn tell(t: &mut ExplanationBuilder, exocets: &[Exocet]) {
    let (w, geometry, position) = (t.words, t.words.0, t.position);
    for (index, exocet) in exocets.iter().enumerate() {
        let is_told = |told: &Exocet| {
            told.outside(geometry) == exocet.outside(geometry)
                && told.digits(position) == exocet.digits(position)
        };
        prove(t, exocet, LETTERS[index], exocets[..index].iter().any(is_told));
    }
    let bases: CellSet = exocets.iter().flat_map(|exocet| exocet.base).collect();
    let digits = position.marks_in(bases);
    if let [first, second] = exocets
        && let Some((index, cells)) = disjoining(geometry, [first, second])
    {
        t.say(format!(
            "{} hold the digits of base {} and see both cells of base {}, so the two bases share no digit. Between them they hold all four of {}.",
            w.cells(cells), LETTERS[index][0], LETTERS[1 - index][0], w.digits(digits)
        ))
        .cells(cells | bases);
    }
    let mut certain = if exocets.len() == 2 { digits } else { Digits::EMPTY };
    for (rule, victims) in findings(position, exocets) {
        let digit = victims[0].digit;
        if matches!(rule, Rule::InBase(_) | Rule::InTargets(_) | Rule::Covered(..))
            && !certain.contains(digit)
        {
            certain = certain.with(digit);
            t.say(format!("Every pair that the base and the targets can both still hold includes {digit}, so {digit} is in the base."))
                .cells(bases | exocets[0].target_cells());
        }
        apply(t, &rule, victims);
    }
    t.role("base", w.cells(bases));
    t.role("targets", w.cells(exocets.iter().flat_map(|exocet| exocet.targets).collect()));
    t.role("companions", w.cells(exocets.iter().flat_map(|e| e.companions(geometry)).collect()));
    t.role("cross-lines", w.houses(&exocets[0].cross_lines));
    t.role("digits", w.digits(digits));
    let code = |e: &Exocet| {
        format!(
            "JE({}){} -> {},{}",
            e.digits(position),
            geometry.cells_code(e.base),
            w.cell(e.targets[0]),
            w.cell(e.targets[1])
        )
    };
    t.notation(exocets.iter().map(code).collect::<Vec<_>>().join(" + "));
}

/// Tells why the targets repeat the base. `is_counted` if its cross-lines have been told already.
fn prove(
    t: &mut ExplanationBuilder,
    exocet: &Exocet,
    [base, p, q, c]: [char; 4],
    is_counted: bool,
) {
    let (w, geometry, position) = (t.words, t.words.0, t.position);
    let (digits, outside, lines) =
        (exocet.digits(position), exocet.outside(geometry), exocet.cross_lines);
    let (chute, line) =
        if exocet.is_in_band(geometry) { ("band", "row") } else { ("stack", "column") };
    t.outline(Some(base), "base cells", exocet.base);
    t.house(HouseRole::Base, "cross-lines", lines);
    t.mark(
        Role::End,
        "base digits in the base and the targets",
        candidates(t, exocet.base | exocet.target_cells(), digits),
    );
    t.say(format!("Base {base} ({}) holds two of {}.", w.cells(exocet.base), w.digits(digits)))
        .cells(exocet.base);
    if !is_counted {
        t.say(format!(
            "{} are the cross-lines. Between them they need each of those digits three times.",
            w.houses(&lines)
        ))
        .houses(lines);
        let room = |digit| {
            let holders = outside & (position.places(digit) | position.placed(digit));
            (holders, exocet.covers_of(digit).next().unwrap_or_default())
        };
        let each: Vec<_> = digits.iter().collect();
        for alike in each.chunk_by(|&a, &b| room(a) == room(b)) {
            let ((holders, cover), alike) =
                (room(alike[0]), Digits::from_iter(alike.iter().copied()));
            t.mark(
                Role::Pattern,
                &format!("base digits on the cross-lines outside the {chute}"),
                alike.iter().flat_map(|digit| holders.candidates(digit)),
            );
            let text = match cover.len() {
                0 => format!(
                    "Outside the base’s {chute}, they have no place for {}.",
                    w.digits_or(alike)
                ),
                room => format!(
                    "Outside the base’s {chute}, they can have {} only in {}: {}{} at most.",
                    w.digits(alike),
                    w.houses(cover),
                    number(room),
                    if alike.len() > 1 { " of each" } else { "" }
                ),
            };
            t.house(HouseRole::Cover, "covers of the base digits", cover.iter().copied());
            t.say(text).houses(cover.iter().copied()).cells(holders);
        }
    }
    let targets = [t.letter(p, exocet.targets[0]), t.letter(q, exocet.targets[1])];
    let companions = exocet.companions(geometry);
    t.outline(Some(c), "", companions);
    t.legend(Key::Lettered(c), &format!("the companions of {p} and {q}"));
    let lead = if is_counted { "The same cross-lines serve it: each" } else { "So each" };
    t.say(format!(
        "{lead} digit is on a cross-line inside the {chute} at least once. If it is in the base, it is nowhere else in the base’s {line} or box, and the companions {c} ({}) cannot hold it. That leaves the targets, {} and {}.",
        w.cells(companions), targets[0], targets[1]
    ))
    .cells(companions | exocet.target_cells());
    t.say(format!(
        "Whichever two digits base {base} holds, {p} and {q} hold the same two, one each."
    ))
    .cells(exocet.base | exocet.target_cells());
}

fn apply(t: &mut ExplanationBuilder, rule: &Rule, victims: Vec<Candidate>) {
    let (w, Candidate { cell, digit }) = (t.words, victims[0]);
    let (mut cells, mut houses) = (CellSet::EMPTY, &[][..]);
    let why = match rule {
        Rule::Foreign => "A target can hold only a digit of its base".into(),
        Rule::Scarce(_) => format!(
            "With room for fewer than two {digit}s elsewhere on the cross-lines, {digit} in the base would need both targets and leave none for the other base digit"
        ),
        Rule::Mirror(mirror) => {
            cells = *mirror;
            let digits: Digits = victims.iter().map(|victim| victim.digit).collect();
            format!(
                "The digit of {} is also in the base, which forces it into {} in the third box. Neither of them can hold {}",
                w.cell(cell),
                w.cells_or(cells),
                w.digits_or(digits)
            )
        }
        Rule::Unwanted(_) => format!("Neither target can take {digit}"),
        Rule::InBase(places) | Rule::InTargets(places) => {
            cells = *places;
            let part = if matches!(rule, Rule::InBase(_)) { "base cell" } else { "target" };
            format!(
                "The {digit} of the {part}s is in {}. Any cell that sees every such place loses it",
                w.cells_or(cells)
            )
        }
        Rule::Covered(_, cover) => {
            houses = cover;
            format!(
                "With {digit} in a base and in just one of its targets, the other two cross-lines use up the {digit}s of {}",
                w.houses(cover)
            )
        }
    };
    if let Some(reason) = remove(t, &why, victims) {
        reason.cells(cells).houses(houses.iter().copied());
    }
}
