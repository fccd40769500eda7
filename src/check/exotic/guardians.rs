//! An odd loop of one digit, and its guardians.

use crate::check::{Checker, Flaw, MISNAMED, require};
use crate::grid::{Candidate, CellSet};
use crate::step::exotic::OddLoop;

/// The proof by truths tries every way of placing the digit in the loop's houses, so it does not
/// rely on the loop's being odd.
pub(super) fn check(checker: &Checker, ring: &OddLoop) -> Result<(), Flaw> {
    let Checker { position, geometry, step } = checker;
    let OddLoop { digit, links } = ring;
    checker.require_cells(links.iter().map(|link| link.0))?;
    checker.require_houses(links.iter().map(|link| link.1))?;
    let (cells, size) = (ring.cells(), links.len());
    let joins_the_next = |index: usize| {
        let ((cell, house), (next, _)) = (links[index], links[(index + 1) % size]);
        position.places_in(house, *digit) & cells == CellSet::of(cell).with(next)
    };
    require(
        size >= 5 && size % 2 == 1 && cells.len() == size && (0..size).all(joins_the_next),
        MISNAMED,
    )?;
    let guardians = ring.guardians(position);
    let is_lone = |c: &Candidate| c.digit == *digit && guardians.single() == Some(c.cell);
    let sees_all = |c: &Candidate| c.digit == *digit && guardians.is_subset(geometry.peers(c.cell));
    require(
        step.effects.placements.iter().all(is_lone)
            && step.effects.eliminations.iter().all(sees_all),
        "an effect does not follow from the guardians",
    )?;
    checker.prove_by_truths()
}
