//! The shapes of singles, intersections and subsets.

use super::{Checker, Flaw, MISNAMED, TOO_SMALL, require};
use crate::catalogue::BasicTechnique as Name;
use crate::grid::{CellSet, House, HouseKind};
use crate::step::basics::Basic;

pub(super) fn check(checker: &Checker, name: Name, pattern: &Basic) -> Result<(), Flaw> {
    checker.prove_by_truths()?;
    check_shape(checker, pattern)?;
    require(!holds_a_single(checker, pattern), TOO_SMALL)?;
    require(is_named(checker, name, pattern), MISNAMED)
}

/// Whether an intersection or a subset is only a single, or has one inside it.
fn holds_a_single(checker: &Checker, pattern: &Basic) -> bool {
    let Checker { position, step, .. } = checker;
    let has_one_place = |house, digit| position.places_in(house, digit).len() < 2;
    let places = !step.effects.placements.is_empty();
    match *pattern {
        Basic::NakedSingle { .. } | Basic::HiddenSingle { .. } => false,
        Basic::Intersection { base, cover, digit } => {
            places || base == cover || has_one_place(base, digit)
        }
        Basic::NakedSubset { cells, .. } => {
            places || cells.iter().any(|cell| position.marks(cell).len() < 2)
        }
        Basic::HiddenSubset { house, digits } => {
            places || digits.iter().any(|digit| has_one_place(house, digit))
        }
    }
}

fn check_shape(checker: &Checker, pattern: &Basic) -> Result<(), Flaw> {
    let Checker { position, geometry, step } = checker;
    match *pattern {
        Basic::NakedSingle { .. } | Basic::HiddenSingle { .. } => {
            require(step.effects.eliminations.is_empty(), MISNAMED)
        }
        Basic::Intersection { base, cover, digit } => {
            checker.require_houses([cover])?;
            let covered = position.places_in(base, digit).is_subset(geometry.cells_of(cover));
            require(
                covered && eliminates_within(checker, cover),
                "the digit is not confined to the cover",
            )
        }
        Basic::NakedSubset { house, cells } => {
            checker.require_houses([house])?;
            require(cells.is_subset(geometry.cells_of(house)), "the cells are not in the house")?;
            require(
                position.marks_in(cells).len() == cells.len(),
                "there are more digits than cells",
            )
        }
        Basic::HiddenSubset { house, digits } => {
            let cells: CellSet =
                digits.iter().flat_map(|digit| position.places_in(house, digit)).collect();
            require(cells.len() == digits.len(), "there are more cells than digits")
        }
    }
}

fn is_named(checker: &Checker, name: Name, pattern: &Basic) -> bool {
    let Checker { position, geometry, .. } = checker;
    let is_box = |house| geometry.kind(house) == HouseKind::Box;
    let naked = |size| matches!(pattern, Basic::NakedSubset { cells, .. } if cells.len() == size);
    let hidden =
        |size| matches!(pattern, Basic::HiddenSubset { digits, .. } if digits.len() == size);
    let clears_two_houses = matches!(*pattern, Basic::NakedSubset { house, cells }
        if geometry.houses_holding(cells).count() > 1 && !eliminates_within(checker, house));
    match name {
        Name::FullHouse => matches!(*pattern, Basic::HiddenSingle { house, .. }
            if (geometry.cells_of(house) & position.open()).len() == 1),
        Name::NakedSingle => matches!(pattern, Basic::NakedSingle { .. }),
        Name::HiddenSingle => matches!(pattern, Basic::HiddenSingle { .. }),
        Name::Pointing => matches!(*pattern, Basic::Intersection { base, .. } if is_box(base)),
        Name::Claiming => matches!(*pattern, Basic::Intersection { base, .. } if !is_box(base)),
        Name::LockedPair => naked(2) && clears_two_houses,
        Name::LockedTriple => naked(3) && clears_two_houses,
        Name::NakedPair => naked(2),
        Name::NakedTriple => naked(3),
        Name::NakedQuad => naked(4),
        Name::HiddenPair => hidden(2),
        Name::HiddenTriple => hidden(3),
        Name::HiddenQuad => hidden(4),
    }
}

fn eliminates_within(checker: &Checker, house: House) -> bool {
    checker.step.effects.candidates().all(|c| checker.geometry.cells_of(house).contains(c.cell))
}
