//! Whether a fish that prose names is on the board, and gives its conclusion.

use crate::grid::{CellSet, House, Position};
use crate::notation::{Fact, Statement, Verb, WrittenFish};

#[derive(Debug, thiserror::Error)]
pub(super) enum FishError {
    #[error("a fish has as many cover units as base units")]
    Sizes,
    #[error("the digit is already placed in {0}")]
    Placed(String),
    #[error("the digit is not a candidate in the fin {0}")]
    NoFin(String),
    #[error("the base also has the digit in {0}, which is neither covered nor written as a fin")]
    Uncovered(String),
    #[error("the conclusion does not follow from this fish")]
    DoesNotFollow,
}

pub(super) fn check(
    position: &Position,
    fish: &WrittenFish,
    conclusion: &[Fact],
) -> Result<(), FishError> {
    let (geometry, places) = (position.geometry(), position.places(fish.digit));
    // The digit's places in any of the houses, and those in more than one.
    let places_in = |houses: &[House]| {
        houses.iter().fold(
            (CellSet::EMPTY, CellSet::EMPTY),
            |(any, twice): (CellSet, CellSet), &house| {
                let here = position.places_in(house, fish.digit);
                (any | here, twice | (any & here))
            },
        )
    };
    let ((base, in_two_bases), (cover, in_two_covers)) =
        (places_in(&fish.base), places_in(&fish.cover));
    if fish.base.len() != fish.cover.len() {
        return Err(FishError::Sizes);
    }
    if let Some(&house) = fish.base.iter().find(|&&house| places_in(&[house]).0.is_empty()) {
        return Err(FishError::Placed(geometry.house_code(house)));
    }
    if let Some(cell) = (fish.fins - places).first() {
        return Err(FishError::NoFin(geometry.cell_name(cell)));
    }
    if let Some(cell) = (((base - cover) | in_two_bases) - fish.fins).first() {
        return Err(FishError::Uncovered(geometry.cell_name(cell)));
    }
    let victims = fish
        .fins
        .iter()
        .fold((cover - base) | in_two_covers, |victims, fin| victims & geometry.peers(fin));
    let follows = |one: &Statement| {
        one.verb == Verb::IsNot && one.digits == [fish.digit] && one.cells.is_subset(victims)
    };
    conclusion
        .iter()
        .all(|fact| fact.iter().any(follows))
        .then_some(())
        .ok_or(FishError::DoesNotFollow)
}
