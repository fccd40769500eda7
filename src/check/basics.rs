//! The shapes of singles, intersections and subsets.

use super::{Checker, Flaw, require};
use crate::catalogue::Technique::{self, *};
use crate::grid::{CellSet, House, HouseKind};
use crate::step::basics::Basic;

pub(super) fn check(checker: &Checker, pattern: &Basic) -> Result<(), Flaw> {
    let Checker { position, geometry, step } = checker;
    checker.prove_by_truths()?;
    let places = step.effects.eliminations.is_empty();
    let is = |techniques: &[Technique]| techniques.contains(&step.technique);
    let named = match *pattern {
        Basic::NakedSingle { .. } => places && is(&[NakedSingle]),
        Basic::HiddenSingle { house, .. } => {
            let is_last = (geometry.cells_of(house) & position.open()).len() == 1;
            places && (is(&[HiddenSingle]) || is(&[FullHouse]) && is_last)
        }
        Basic::Intersection { base, cover, digit } => {
            checker.require_houses([cover])?;
            let covered = position.places_in(base, digit).is_subset(geometry.cells_of(cover));
            require(
                covered && eliminates_within(checker, cover),
                "the digit is not confined to the cover",
            )?;
            is(&[if geometry.kind(base) == HouseKind::Box { Pointing } else { Claiming }])
        }
        Basic::NakedSubset { house, cells } => {
            checker.require_houses([house])?;
            require(cells.is_subset(geometry.cells_of(house)), "the cells are not in the house")?;
            require(
                position.marks_in(cells).len() == cells.len(),
                "there are more digits than cells",
            )?;
            let locked =
                geometry.houses_holding(cells).count() > 1 && !eliminates_within(checker, house);
            match cells.len() {
                2 => is(&[NakedPair]) || is(&[LockedPair]) && locked,
                3 => is(&[NakedTriple]) || is(&[LockedTriple]) && locked,
                size => size == 4 && is(&[NakedQuad]),
            }
        }
        Basic::HiddenSubset { house, digits } => {
            let cells = digits
                .iter()
                .fold(CellSet::EMPTY, |all, digit| all | position.places_in(house, digit));
            require(cells.len() == digits.len(), "there are more cells than digits")?;
            matches!(
                (step.technique, digits.len()),
                (HiddenPair, 2) | (HiddenTriple, 3) | (HiddenQuad, 4)
            )
        }
    };
    require(named, "the pattern is not the technique that it is called")
}

fn eliminates_within(checker: &Checker, house: House) -> bool {
    checker.step.effects.candidates().all(|c| checker.geometry.cells_of(house).contains(c.cell))
}
