//! The rare patterns, told.

mod exocet;
mod fireworks;
mod locked;
mod tridagon;

use super::ExplanationBuilder;
use super::Reason;
use crate::grid::{Candidate, CellSet, Digits};
use crate::step::Effects;
use crate::step::exotic::Exotic;

pub(super) fn tell(t: &mut ExplanationBuilder, pattern: &Exotic) {
    match pattern {
        Exotic::Locked(set) => locked::tell(t, set),
        Exotic::Fireworks(pattern) => fireworks::tell(t, pattern),
        Exotic::Tridagon(pattern) => tridagon::tell(t, pattern),
        Exotic::Exocets(exocets) => exocet::tell(t, exocets),
    }
}

/// The candidates of these cells that are among `digits`.
fn candidates(t: &ExplanationBuilder, cells: CellSet, digits: Digits) -> Vec<Candidate> {
    let all = t.position.candidates_in(cells);
    all.filter(|candidate| digits.contains(candidate.digit)).collect()
}

/// Says `why` and then "so … is removed from …", for those of `victims` that the step removes.
fn remove<'t>(
    t: &'t mut ExplanationBuilder,
    why: &str,
    mut victims: Vec<Candidate>,
) -> Option<&'t mut Reason> {
    victims.retain(|victim| t.step.effects.eliminations.contains(victim));
    if victims.is_empty() {
        return None;
    }
    let result = t.words.effects(&Effects::eliminate(victims.iter().copied()));
    let reason = t.say(format!("{why}, so {result}."));
    Some(reason.cells(victims.iter().map(|victim| victim.cell)).concludes(victims))
}
