//! The search behind the proofs: can one candidate be chosen from each set, with no conflict?

use super::{Flaw, require};
use crate::grid::{Candidate, Geometry};

/// The search gives up, and the step fails, after this many choices.
const MAX_CHOICES: u32 = 5_000_000;

/// What remains to be met once `chosen` is true.
pub(super) fn suppose(
    geometry: &Geometry,
    truths: &[Vec<Candidate>],
    chosen: Candidate,
) -> Vec<Vec<Candidate>> {
    let unmet = truths.iter().filter(|truth| !truth.contains(&chosen));
    unmet
        .map(|truth| truth.iter().copied().filter(|&c| !geometry.conflict(c, chosen)).collect())
        .collect()
}

/// Whether some candidates, no two in conflict, include one from each truth.
pub(super) fn can_meet(geometry: &Geometry, truths: &[Vec<Candidate>]) -> Result<bool, Flaw> {
    fn search(
        geometry: &Geometry,
        truths: &[Vec<Candidate>],
        choices: &mut u32,
    ) -> Result<bool, Flaw> {
        let Some(smallest) = truths.iter().min_by_key(|truth| truth.len()) else {
            return Ok(true);
        };
        for &chosen in smallest {
            *choices += 1;
            require(*choices <= MAX_CHOICES, "the proof is too large to check")?;
            if search(geometry, &suppose(geometry, truths, chosen), choices)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
    search(geometry, truths, &mut 0)
}
