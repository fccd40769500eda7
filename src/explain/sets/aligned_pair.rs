//! Aligned pair exclusion.

use super::draw_weak_link;
use super::lettered::{Set, draw_sets, introduce_sets, sets_code};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::Role;
use crate::grid::{Candidate, Cell, CellSet, Digits, Position};
use crate::messages::message;

pub(super) fn explain(out: &mut ExplanationBuilder, [p, q]: [Cell; 2], sets: &[CellSet]) {
    let (position, geometry) = (out.position, out.geometry());
    let (sets, pair) = (draw_sets(out, sets), CellSet::of(p).with(q));
    let (first, second) = (out.letter_cell('P', p), out.letter_cell('Q', q));
    let code = |cell| format!("{}{{{}}}", geometry.cell_name(cell), position.marks(cell));
    out.role("pair", pair);
    out.notation(format!("P={}, Q={}, {}", code(p), code(q), sets_code(geometry, &sets)));
    out.mark(Role::End, message!("aligned-pair-legend"), position.candidates_in(pair));
    let (first_digits, second_digits) = (position.marks(p), position.marks(q));
    out.say(message!("aligned-pair-cells", first, first_digits, second, second_digits)).cells(pair);
    introduce_sets(out, &sets);

    for &victim in &out.effects().eliminations {
        let Candidate { cell, digit } = victim;
        let (own, other, partner) = if cell == p { ('P', 'Q', q) } else { ('Q', 'P', p) };
        out.suppose(message!("sets-banner-cell", cell, digit));
        for candidate in position.candidates_in(CellSet::of(partner)) {
            let (choice, both) = (candidate.digit, [victim, candidate]);
            let reason = match sets.iter().find(|set| cannot_lose_both(position, set, both)) {
                Some(set) => {
                    for taker in both {
                        draw_weak_link(out, &[taker], &set.candidates_for(position, taker.digit));
                    }
                    out.say(message!(
                        "aligned-pair-empties-set",
                        own,
                        digit,
                        other,
                        choice,
                        digits = Digits::of(digit).with(choice),
                        letter = set.letter,
                        size = set.cells.len(),
                    ))
                    .cells(set.cells)
                }
                None => {
                    let unit = out.words.shared(pair);
                    out.say(message!("aligned-pair-same-digit", own, digit, other, choice, unit))
                }
            };
            reason.cells(pair).on([victim]).off([candidate]);
        }
        out.stop_supposing();
        out.say(message!("aligned-pair-conclusion", other, digit, cell))
            .cells(pair)
            .concludes([victim]);
    }
}

/// Whether the two candidates would take two different digits from the set, which can spare one.
fn cannot_lose_both(position: &Position, set: &Set, [a, b]: [Candidate; 2]) -> bool {
    let takes_digit = |candidate: Candidate| {
        let places = set.cells & position.places(candidate.digit);
        !places.is_empty() && places.is_subset(position.geometry().peers(candidate.cell))
    };
    a.digit != b.digit && takes_digit(a) && takes_digit(b)
}
