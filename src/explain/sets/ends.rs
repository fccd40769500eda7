//! The ending that most of these patterns share: the pattern must hold a digit in one of some
//! places, its ends, so a cell that sees them all loses that digit.

use super::candidates_for;
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::Role;
use crate::grid::{CellSet, Digit, Digits};
use crate::messages::{Message, message};

pub(super) fn removed_digits(out: &ExplanationBuilder) -> Digits {
    out.effects().candidates().map(|candidate| candidate.digit).collect()
}

/// Marks the places in `cells` of the digits removed, with sight lines to the eliminations.
pub(super) fn mark_ends(out: &mut ExplanationBuilder, cells: CellSet) {
    let digits = removed_digits(out);
    let ends: Vec<_> =
        digits.iter().flat_map(|digit| candidates_for(out.position, cells, digit)).collect();
    out.mark(Role::End, message!("sets-legend-ends", digits), ends.iter().copied());
    out.few_sight_lines(&ends);
}

/// Gives a last reason for each digit removed. `first_reason` says why the first such digit must be
/// in one of its places in `cells`.
pub(super) fn conclude_ends(
    out: &mut ExplanationBuilder,
    cells: CellSet,
    first_reason: impl Fn(Digit, CellSet) -> Message,
) {
    out.stop_supposing();
    for (index, digit) in removed_digits(out).iter().enumerate() {
        let places = cells & out.position.places(digit);
        let removed: Vec<_> = out.effects().candidates().filter(|c| c.digit == digit).collect();
        let victims: CellSet = removed.iter().map(|candidate| candidate.cell).collect();
        let reason = match index {
            0 => first_reason(digit, places),
            _ => message!("sets-ends-likewise", digit, places),
        };
        let conclusion = message!("sets-ends-conclusion", digit, places, victims);
        out.say(Message::sentences([reason, conclusion]))
            .cells(places | victims)
            .concludes(removed);
    }
}
