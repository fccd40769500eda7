//! The shapes of fish.

use super::{Checker, Flaw, MISNAMED, TOO_SMALL, require};
use crate::catalogue::FishTechnique as Name;
use crate::grid::{CellSet, Geometry, House, HouseKind};
use crate::step::fish::Fish;

pub(super) fn check(checker: &Checker, name: Name, fish: &Fish) -> Result<(), Flaw> {
    let Checker { position, step, .. } = checker;
    check_parts(checker, fish)?;
    checker.prove_by_truths()?;
    let has_a_choice = |&house: &House| position.places_in(house, fish.digit).len() > 1;
    require(fish.base.iter().all(has_a_choice), TOO_SMALL)?;
    let removed: CellSet = checker.step.effects.eliminations.iter().map(|c| c.cell).collect();
    let mut victims = fish.victims(position);
    if let Some(second) = fish.second() {
        check_parts(checker, &second)?;
        let theirs = second.victims(position);
        let differing = second.cover.iter().filter(|house| !fish.cover.contains(house));
        require(differing.count() == 1, "siamese fish differ in one cover house")?;
        require(
            removed.intersects(victims - theirs) && removed.intersects(theirs - victims),
            "each half of a siamese fish removes something of its own",
        )?;
        victims |= theirs;
    }
    let on_digit = step.effects.candidates().all(|c| c.digit == fish.digit);
    require(
        on_digit && step.effects.placements.is_empty() && removed.is_subset(victims),
        "an effect is not one of the fish's victims",
    )?;
    require(is_named(checker, name, fish), MISNAMED)
}

/// Shows that the base, the cover and the fins have the shape of a fish. It proves no effect.
pub(super) fn check_parts(checker: &Checker, fish: &Fish) -> Result<(), Flaw> {
    let Checker { position, geometry, .. } = checker;
    let mut houses = [&fish.base[..], &fish.cover].concat();
    checker.require_houses(houses.iter().copied())?;
    houses.sort_unstable();
    houses.dedup();
    require(
        fish.base.len() > 1 && fish.base.len() == fish.cover.len(),
        "a fish has as many cover houses as base houses, and at least two",
    )?;
    require(houses.len() == 2 * fish.base.len(), "a house is used twice")?;
    require(
        houses.iter().all(|&house| geometry.grid(house) == geometry.grid(houses[0])),
        "the houses are not of one grid",
    )?;
    let places = fish.places(position);
    require(
        houses.iter().all(|&house| geometry.cells_of(house).intersects(places)),
        "a house has none of the fish's candidates",
    )?;
    require(
        fish.fins == (places - fish.covered(position)) | fish.endo_fins(position),
        "the fins are not those of this base and cover",
    )
}

/// Which kinds of house a fish mixes.
#[derive(PartialEq, Eq)]
enum Mixture {
    Basic,
    Franken,
    Mutant,
}

fn mixture(geometry: &Geometry, fish: &Fish) -> Mixture {
    use HouseKind::{Box, Column, Diagonal, Row};
    let has = |houses: &[House], kind| houses.iter().any(|&house| geometry.kind(house) == kind);
    let (base, cover) = (|kind| has(&fish.base, kind), |kind| has(&fish.cover, kind));
    let both_ways = (base(Row) || cover(Column)) && (base(Column) || cover(Row));
    if both_ways || base(Diagonal) || cover(Diagonal) {
        Mixture::Mutant
    } else if base(Box) || cover(Box) {
        Mixture::Franken
    } else {
        Mixture::Basic
    }
}

fn is_named(checker: &Checker, name: Name, fish: &Fish) -> bool {
    use Mixture::{Basic, Franken, Mutant};
    let (kind, size) = (mixture(checker.geometry, fish), fish.base.len());
    let finless = fish.twin.is_none() && fish.fins.is_empty();
    let finned = fish.twin.is_none() && !fish.fins.is_empty();
    let sashimi = !fish.thin_houses(checker.position).is_empty();
    match name {
        Name::XWing => finless && (kind, size) == (Basic, 2),
        Name::Swordfish => finless && (kind, size) == (Basic, 3),
        Name::Jellyfish => finless && (kind, size) == (Basic, 4),
        Name::Squirmbag => finless && (kind, size) == (Basic, 5),
        Name::Whale => finless && (kind, size) == (Basic, 6),
        Name::Leviathan => finless && (kind, size) == (Basic, 7),
        Name::FinnedXWing => finned && !sashimi && (kind, size) == (Basic, 2),
        Name::FinnedSwordfish => finned && !sashimi && (kind, size) == (Basic, 3),
        Name::FinnedJellyfish => finned && !sashimi && (kind, size) == (Basic, 4),
        Name::SashimiXWing => finned && sashimi && (kind, size) == (Basic, 2),
        Name::SashimiSwordfish => finned && sashimi && (kind, size) == (Basic, 3),
        Name::SashimiJellyfish => finned && sashimi && (kind, size) == (Basic, 4),
        Name::FrankenXWing => finless && (kind, size) == (Franken, 2),
        Name::FrankenSwordfish => finless && (kind, size) == (Franken, 3),
        Name::FrankenJellyfish => finless && (kind, size) == (Franken, 4),
        Name::FinnedFrankenXWing => finned && (kind, size) == (Franken, 2),
        Name::FinnedFrankenSwordfish => finned && (kind, size) == (Franken, 3),
        Name::FinnedFrankenJellyfish => finned && (kind, size) == (Franken, 4),
        Name::MutantFish => finless && kind == Mutant,
        Name::FinnedMutantFish => finned && kind == Mutant,
        Name::SiameseFish => fish.second().is_some_and(|second| {
            let is_finned_basic =
                |half: &Fish| !half.fins.is_empty() && mixture(checker.geometry, half) == Basic;
            is_finned_basic(fish) && is_finned_basic(&second)
        }),
    }
}
