//! Proof by truths: suppose an effect false, and show that no choice of candidates free of
//! conflicts then meets every truth.

use super::choices::{can_meet, suppose};
use super::{Checker, Flaw, forbidden, require};
use crate::grid::Candidate;
use crate::step::Truth;

impl Checker<'_> {
    /// Proves every effect of the step from its pattern's truths.
    pub(super) fn prove_by_truths(&self) -> Result<(), Flaw> {
        let truths = self.step.truths(self.position);
        let truths =
            truths.iter().map(|truth| self.rebuild(truth)).collect::<Result<Vec<_>, _>>()?;
        self.prove_from(&truths)
    }

    /// Proves every effect from sets of candidates that are each known to hold a true one.
    pub(super) fn prove_from(&self, truths: &[Vec<Candidate>]) -> Result<(), Flaw> {
        let (geometry, effects) = (self.geometry, &self.step.effects);
        let unproved = |candidate: Candidate, sign: &str| {
            let name = geometry.cell_name(candidate.cell);
            Err(Flaw(format!("{name}{sign}{} does not follow from the pattern", candidate.digit)))
        };
        // Truths that contradict one another would prove anything.
        require(can_meet(geometry, truths)?, "the pattern's truths cannot all be met")?;
        for &eliminated in &effects.eliminations {
            if can_meet(geometry, &suppose(geometry, truths, eliminated))? {
                return unproved(eliminated, "<>");
            }
        }
        for &placed in &effects.placements {
            if can_meet(geometry, &keep(truths, |candidate| candidate != placed))? {
                return unproved(placed, "=");
            }
        }
        Ok(())
    }

    /// The candidates of a truth, once it is shown to be one.
    pub(super) fn rebuild(&self, truth: &Truth) -> Result<Vec<Candidate>, Flaw> {
        match truth {
            Truth::Cell(cell) => self.require_cells([*cell])?,
            Truth::House(house, _) => self.require_houses([*house])?,
            Truth::Extras(pattern) => forbidden::check(self, pattern)?,
        }
        // A filled cell, or a digit already in its house, has no candidates left.
        let candidates = truth.candidates(self.position);
        require(!candidates.is_empty(), "a truth has no candidates")?;
        Ok(candidates)
    }
}

fn keep(truths: &[Vec<Candidate>], allowed: impl Fn(Candidate) -> bool) -> Vec<Vec<Candidate>> {
    truths.iter().map(|truth| truth.iter().copied().filter(|&c| allowed(c)).collect()).collect()
}
