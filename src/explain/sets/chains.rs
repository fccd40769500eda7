//! ALS-XZ, ALS-XY-Wing and ALS-XY-Chain.

use super::draw_weak_link;
use super::ends::{conclude_ends, mark_ends, removed_digits};
use super::lettered::{Set, draw_sets, introduce_sets, sets_code};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::Role;
use crate::grid::{CellSet, Digit, Digits, House};
use crate::messages::{Message, Value, message};

/// Draws a restricted common digit, and returns the house that holds all its places, if one does.
fn draw_link(out: &mut ExplanationBuilder, a: Set, b: Set, digit: Digit) -> Option<House> {
    let position = out.position;
    draw_weak_link(out, &a.candidates_for(position, digit), &b.candidates_for(position, digit));
    out.geometry().houses_holding((a.cells | b.cells) & position.places(digit)).next()
}

pub(super) fn chain(out: &mut ExplanationBuilder, sets: &[CellSet], links: &[Digit]) {
    let (position, sets, removed) = (out.position, draw_sets(out, sets), removed_digits(out));
    let (first, last) = (sets[0], sets[links.len()]);
    let Some(z) = removed.first() else { return };
    let links_code = match links {
        [x] => format!("x={x}"),
        [x, y] => format!("x={x}, y={y}"),
        _ => {
            let digits: Vec<_> = links.iter().map(Digit::to_string).collect();
            out.term(message!("notation-links", digits = digits.join("-")))
        }
    };
    out.notation(format!("{}, {links_code}, z={removed}", sets_code(out.geometry(), &sets)));
    out.role("links", Value::list(links));
    out.role("z", removed);
    if links.len() < 3 {
        for (name, link) in ["x", "y"].into_iter().zip(links) {
            out.role(name, link);
        }
    }
    mark_ends(out, first.cells | last.cells);
    introduce_sets(out, &sets);

    let (letter, rest) = (first.letter, first.digits.without(z));
    out.suppose(message!("als-chain-banner", letter, digit = z));
    out.say(message!("als-chain-start", letter, digit = z, rest))
        .cells(first.cells)
        .off(first.candidates_for(position, z))
        .on(first.sole_candidate(position, links[0]));
    for (index, &digit) in links.iter().enumerate() {
        let (previous, set) = (sets[index], sets[index + 1]);
        let (from, to) = (previous.letter, set.letter);
        let link = match draw_link(out, previous, set, digit) {
            Some(unit) => message!("als-chain-link-in-unit", digit, from, to, unit),
            None => message!("als-chain-link-by-sight", digit, from, to),
        };
        let locked = message!("als-chain-locked", letter = to, rest = set.digits.without(digit));
        let next_digit = links.get(index + 1).copied().unwrap_or(z);
        out.say(Message::sentences([link, locked]))
            .cells(previous.cells | set.cells)
            .off(set.candidates_for(position, digit))
            .on(set.sole_candidate(position, next_digit));
    }
    conclude_ends(out, first.cells | last.cells, |digit, places| {
        message!("als-chain-ends", first = first.letter, last = last.letter, digit, places)
    });
}

pub(super) fn doubly_linked(out: &mut ExplanationBuilder, sets: [CellSet; 2], links: [Digit; 2]) {
    let (position, sets) = (out.position, draw_sets(out, &sets));
    let (a, b, both) = (sets[0], sets[1], Digits::from_iter(links));
    let doubly = out.term(message!("notation-doubly-linked"));
    out.notation(format!("{}, x={both} ({doubly})", sets_code(out.geometry(), &sets)));
    out.role("x", both);
    out.role("links", both);
    introduce_sets(out, &sets);
    for digit in links {
        let reason = match draw_link(out, a, b, digit) {
            Some(unit) => message!("als-double-link-in-unit", digit, unit),
            None => message!("als-double-link-by-sight", digit),
        };
        let places = [a, b].map(|set| set.candidates_for(position, digit)).concat();
        out.mark(Role::End, message!("als-double-legend"), places.iter().copied());
        out.suppose(message!("als-double-banner", digit));
        out.say(reason)
            .cells(places.iter().map(|place| place.cell))
            .on(a.sole_candidate(position, digit))
            .off(b.candidates_for(position, digit));
    }
    out.stop_supposing();
    out.say(message!("als-double-locked", digits = both)).cells(a.cells | b.cells);
    conclude_doubly_linked(out, a, b, both);
}

/// Gives a reason for each digit that removes something: the two links, then each set's own digits.
fn conclude_doubly_linked(out: &mut ExplanationBuilder, a: Set, b: Set, links: Digits) {
    let mut unexplained = out.effects().eliminations.clone();
    for (owner, cells, digits) in [
        (None, a.cells | b.cells, links),
        (Some(a.letter), a.cells, a.digits - links),
        (Some(b.letter), b.cells, b.digits - links),
    ] {
        for digit in digits {
            let places = cells & out.position.places(digit);
            let sees_all = |cell| places.is_subset(out.geometry().peers(cell));
            let removed: Vec<_> =
                unexplained.extract_if(.., |c| c.digit == digit && sees_all(c.cell)).collect();
            if removed.is_empty() {
                continue;
            }
            let victims: CellSet = removed.iter().map(|candidate| candidate.cell).collect();
            let reason = match owner {
                Some(letter) => message!("als-double-own-digit", letter, digit, places, victims),
                None => message!("als-double-shared-digit", digit, places, victims),
            };
            out.say(reason).cells(places | victims).concludes(removed);
        }
    }
}
