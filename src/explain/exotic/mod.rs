//! Explains the rare patterns.

mod exocet;
mod fireworks;
mod guardians;
mod locked;
mod reverse_bug;
mod symmetry;
mod tridagon;

use super::{ExplanationBuilder, Reason};
use crate::grid::{Candidate, CellSet, Digits};
use crate::messages::Message;
use crate::step::Effects;
use crate::step::exotic::Exotic;

pub(super) fn explain(out: &mut ExplanationBuilder, pattern: &Exotic) {
    match pattern {
        Exotic::Locked(set) => locked::explain(out, set),
        Exotic::Fireworks(pattern) => fireworks::explain(out, pattern),
        Exotic::Tridagon(pattern) => tridagon::explain(out, pattern),
        Exotic::Guardians(ring) => guardians::explain(out, ring),
        Exotic::ReverseBug(bug) => reverse_bug::explain(out, bug),
        Exotic::Symmetry(image) => symmetry::explain(out, image),
        Exotic::Exocets(exocets) => exocet::explain(out, exocets),
    }
}

/// The candidates of these cells that are among `digits`.
fn candidates(out: &ExplanationBuilder, cells: CellSet, digits: Digits) -> Vec<Candidate> {
    let all = out.position.candidates_in(cells);
    all.filter(|candidate| digits.contains(candidate.digit)).collect()
}

/// Adds the reason for removing those of `victims` that the step removes, if there are any.
fn say_removed<'o>(
    out: &'o mut ExplanationBuilder,
    mut victims: Vec<Candidate>,
    reason: impl FnOnce(&Effects) -> Message,
) -> Option<&'o mut Reason> {
    victims.retain(|victim| out.effects().eliminations.contains(victim));
    if victims.is_empty() {
        return None;
    }
    let reason = out.say(reason(&Effects::eliminate(victims.iter().copied())));
    Some(reason.cells(victims.iter().map(|victim| victim.cell)).concludes(victims))
}
