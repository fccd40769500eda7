//! Whether a chain proves what its author says that it does.

use crate::grid::{Candidate, CellSet, Position};
use crate::step::Effects;

/// The part of the claim that the effects do not give.
pub(super) fn unmet(claim: &Effects, effects: &Effects, position: &Position) -> Effects {
    let unplaced =
        |c: &&Candidate| !effects.placements.contains(c) && !leaves_single(effects, **c, position);
    let kept = |c: &&Candidate| !effects.removes(**c, position.geometry());
    Effects::new(
        claim.placements.iter().filter(unplaced).copied().collect(),
        claim.eliminations.iter().filter(kept).copied().collect(),
    )
}

/// Whether the effects remove all of the candidate's rivals in its cell or in one of its houses.
/// People write the placement that this leaves, where we write the eliminations.
fn leaves_single(effects: &Effects, candidate: Candidate, position: &Position) -> bool {
    let (geometry, Candidate { cell, digit }) = (position.geometry(), candidate);
    let are_removed = |rivals: Vec<Candidate>| {
        rivals.len() > 1 && rivals.iter().all(|&c| effects.removes(c, geometry) == (c != candidate))
    };
    let in_house = |&house| position.places_in(house, digit).candidates(digit).collect();
    are_removed(position.candidates_in(CellSet::of(cell)).collect())
        || geometry.houses_of(cell).iter().map(in_house).any(are_removed)
}
