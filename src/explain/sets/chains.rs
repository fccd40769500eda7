//! ALS-XZ, ALS-XY-Wing and ALS-XY-Chain.

use super::{Set, codes, conclude_ends, draw_sets, introduce, lost_digits, mark_ends, weak_link};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::Role;
use crate::explain::words::list;
use crate::grid::{CellSet, Digit, Digits};

/// Draws a restricted common digit, and says why it is one.
fn restricted(t: &mut ExplanationBuilder, a: Set, b: Set, digit: Digit) -> String {
    let (from, to) = (a.holding(t, digit), b.holding(t, digit));
    weak_link(t, &from, &to);
    let cells = from.iter().chain(&to).map(|c| c.cell).collect();
    let (a, b) = (a.letter, b.letter);
    match t.words.0.houses_holding(cells).next() {
        Some(house) => format!("every {digit} of {a} and {b} is in {}", t.words.house(house)),
        None => format!("every {digit} of {a} sees every {digit} of {b}"),
    }
}

pub(super) fn chain(t: &mut ExplanationBuilder, sets: &[CellSet], links: &[Digit]) {
    let w = t.words;
    let (sets, lost) = (draw_sets(t, sets), lost_digits(t));
    let (first, last) = (sets[0], sets[links.len()]);
    let Some(z) = lost.first() else { return };
    let names: Vec<_> = links.iter().map(Digit::to_string).collect();
    let joins = match links {
        [x] => format!("x={x}"),
        [x, y] => format!("x={x}, y={y}"),
        _ => format!("links={}", names.join("-")),
    };
    t.notation(format!("{}, {joins}, z={lost}", codes(t, &sets)));
    t.role("links", list(&names, "and"));
    t.role("z", w.digits(lost));
    if links.len() < 3 {
        for (name, link) in ["x", "y"].into_iter().zip(links) {
            t.role(name, link);
        }
    }
    mark_ends(t, first.cells | last.cells);
    introduce(t, &sets);
    t.suppose(format!("Suppose {} has no {z}", first.letter));
    let text = format!("If {} has no {z}, then {}.", first.letter, first.locked(t, z));
    let (off, on) = (first.holding(t, z), first.only(t, links[0]));
    t.say(text).cells(first.cells).off(off).on(on);
    for (index, &link) in links.iter().enumerate() {
        let (from, to) = (sets[index], sets[index + 1]);
        let next = links.get(index + 1).copied().unwrap_or(z);
        let why = restricted(t, from, to, link);
        let text = format!(
            "{why}, so {}’s {link} leaves none for {}. Then {}.",
            from.letter,
            to.letter,
            to.locked(t, link)
        );
        let (off, on) = (to.holding(t, link), to.only(t, next));
        t.say(text).cells(from.cells | to.cells).off(off).on(on);
    }
    let opening = format!("So if {} has no {z}, {} has one:", first.letter, last.letter);
    conclude_ends(t, first.cells | last.cells, &opening);
}

pub(super) fn doubly_linked(t: &mut ExplanationBuilder, sets: [CellSet; 2], links: [Digit; 2]) {
    let (w, sets) = (t.words, draw_sets(t, &sets));
    let (a, b, both) = (sets[0], sets[1], Digits::from_iter(links));
    t.notation(format!("{}, x={both} (doubly linked)", codes(t, &sets)));
    t.role("x", w.digits(both));
    t.role("links", w.digits(both));
    introduce(t, &sets);
    for link in links {
        let why = restricted(t, a, b, link);
        let places = [a.holding(t, link), b.holding(t, link)].concat();
        t.mark(Role::End, "digits that only one set can use", places.clone());
        t.suppose(format!("Suppose A uses {link}"));
        let (on, off) = (a.only(t, link), b.holding(t, link));
        t.say(format!("{why}, so if A uses {link}, B cannot. Only one of the sets can use it."))
            .cells(places.iter().map(|c| c.cell))
            .on(on)
            .off(off);
    }
    t.stop_supposing();
    t.say(format!(
        "Neither set can do without both {}, so each takes one and loses the other. Having lost \
         a digit, each must use all the rest.",
        w.digits(both)
    ))
    .cells(a.cells | b.cells);
    let mut rest = t.step.effects.eliminations.clone();
    for (owner, cells, digits) in [
        ("One set or the other", a.cells | b.cells, both),
        ("A", a.cells, a.digits - both),
        ("B", b.cells, b.digits - both),
    ] {
        for digit in digits {
            let places = cells & t.position.places(digit);
            let lost: Vec<_> = rest
                .extract_if(.., |c| c.digit == digit && places.is_subset(w.0.peers(c.cell)))
                .collect();
            let victims: CellSet = lost.iter().map(|c| c.cell).collect();
            if !lost.is_empty() {
                t.say(format!(
                    "{owner} uses {digit}, in {}, so {digit} is removed from {}, which would clash \
                     with it.",
                    w.cells_or(places),
                    w.cells(victims)
                ))
                .cells(places | victims)
                .concludes(lost);
            }
        }
    }
}
