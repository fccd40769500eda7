//! Death Blossom.

use super::draw_weak_link;
use super::ends::{conclude_ends, mark_ends, removed_digits};
use super::lettered::{draw_sets, introduce_sets, sets_code};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::Role;
use crate::grid::{Cell, CellSet};
use crate::messages::message;

/// `petals` has a set for each candidate of the stem, in order.
pub(super) fn explain(out: &mut ExplanationBuilder, stem: Cell, petals: &[CellSet]) {
    let (position, geometry) = (out.position, out.geometry());
    let (sets, removed, digits) =
        (draw_sets(out, petals), removed_digits(out), position.marks(stem));
    let Some(z) = removed.first() else { return };
    let cells = petals.iter().fold(CellSet::EMPTY, |all, &set| all | set);
    let lettered_stem = out.letter_cell('S', stem);
    out.role("stem", stem);
    out.role("z", removed);
    let choices: Vec<_> =
        digits.iter().zip(&sets).map(|(digit, set)| format!("{digit}:{}", set.letter)).collect();
    out.notation(format!(
        "{}{{{}}}, {}, z={removed}",
        out.term(message!("notation-stem", cell = stem)),
        choices.join(" "),
        sets_code(geometry, &sets)
    ));
    let legend = message!("death-blossom-legend-stem");
    out.mark(Role::Extra, legend, position.candidates_in(CellSet::of(stem)));
    mark_ends(out, cells);

    out.say(message!("death-blossom-stem", stem = lettered_stem, digits)).cells([stem]);
    introduce_sets(out, &sets);
    for (digit, set) in digits.iter().zip(sets) {
        let taken = set.candidates_for(position, digit);
        let (letter, rest) = (set.letter, set.digits.without(digit));
        draw_weak_link(out, &[stem.with(digit)], &taken);
        out.suppose(message!("sets-banner-cell", cell = stem, digit));
        out.say(message!("death-blossom-petal", digit, letter, rest))
            .cells(set.cells.with(stem))
            .on([stem.with(digit)])
            .on(set.sole_candidate(position, z))
            .off(taken);
    }
    conclude_ends(out, cells, |digit, places| message!("death-blossom-ends", digit, places));
}
