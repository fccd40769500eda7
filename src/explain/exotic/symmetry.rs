//! Explains symmetrical placement: the solution has the symmetry of the givens.

use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Role};
use crate::grid::{Candidate, Digits};
use crate::messages::{Value, message};
use crate::step::exotic::{Motion, SelfImage};

pub(super) fn explain(out: &mut ExplanationBuilder, image: &SelfImage) {
    let (position, geometry) = (out.position, out.geometry());
    let (givens, fixed, kept) =
        (position.givens(), image.motion.fixed_cells(), image.fixed_digits());
    let (motion, code) = match image.motion {
        Motion::HalfTurn => ("half-turn", "180°"),
        Motion::FallingMirror => ("falling", "r1c1-r9c9"),
        Motion::RisingMirror => ("rising", "r9c1-r1c9"),
    };
    let lower = geometry.digits().iter().filter(|&digit| digit < image.partners[digit.index()]);
    let pairs: Vec<Digits> = lower.map(|d| Digits::of(d).with(image.partners[d.index()])).collect();
    let swaps = &Value::list(pairs.iter().map(|&digits| message!("symmetry-pair", digits)));

    out.legible(givens);
    out.patch(HouseRole::Base, message!("symmetry-legend-fixed", motion), fixed);
    out.say(message!("symmetry-motion", motion)).cells(givens);
    let mut filled = givens.iter().filter_map(|cell| Some(cell.with(position.value(cell)?)));
    if let Some(given) = filled.find(|given| !kept.contains(given.digit)) {
        let other = image.of(given);
        let (a, b) = (out.letter_cell('A', given.cell), out.letter_cell('B', other.cell));
        out.mark(Role::Pattern, message!("symmetry-legend-example"), [given, other]);
        let (digit, partner) = (given.digit, other.digit);
        out.say(message!("symmetry-partners", a, b, digit, partner, swaps, kept))
            .cells([given.cell, other.cell]);
    }
    out.say(message!("symmetry-solution", motion)).cells(position.open());

    let (result, victims) = (out.effects(), out.victims());
    if victims.is_subset(fixed) {
        out.conclude(message!("symmetry-fixed", motion, kept, result)).cells(fixed);
    } else {
        let images: Vec<Candidate> = result.candidates().map(|victim| image.of(victim)).collect();
        let (victim, gone) = (result.eliminations[0], images[0]);
        out.conclude(message!("symmetry-copied", victim, gone, count = images.len(), result))
            .cells(victims)
            .cells(images.iter().map(|gone| gone.cell));
        out.absent(images.into_iter().filter(|gone| position.value(gone.cell).is_none()));
    }

    out.role("pairs", swaps);
    out.role("kept", kept);
    out.role("fixed", fixed);
    let pairs: String = pairs.iter().map(|digits| format!("({digits})")).collect();
    out.notation(format!("GSP {code} {pairs}"));
}
