//! The shapes of fish.

use super::{Checker, Flaw, require};
use crate::catalogue::Technique::{self, *};
use crate::grid::{CellSet, Geometry, House, HouseKind};
use crate::step::fish::Fish;

pub(super) fn check(checker: &Checker, fish: &Fish) -> Result<(), Flaw> {
    let Checker { position, step, .. } = checker;
    check_parts(checker, fish)?;
    checker.prove_by_truths()?;
    let removed: CellSet = checker.step.effects.eliminations.iter().map(|c| c.cell).collect();
    let mut victims = fish.victims(position);
    let mut name = name_of(checker, fish);
    if let Some(second) = fish.second() {
        check_parts(checker, &second)?;
        let theirs = second.victims(position);
        let differing = second.cover.iter().filter(|house| !fish.cover.contains(house));
        require(differing.count() == 1, "siamese fish differ in one cover house")?;
        require(
            removed.intersects(victims - theirs) && removed.intersects(theirs - victims),
            "each half of a siamese fish removes something of its own",
        )?;
        let is_finned_basic = |half: &Fish| {
            !half.fins.is_empty() && mixture(checker.geometry, half) == Mixture::Basic
        };
        name = (is_finned_basic(fish) && is_finned_basic(&second)).then_some(SiameseFish);
        victims |= theirs;
    }
    let on_digit = step.effects.candidates().all(|c| c.digit == fish.digit);
    require(
        on_digit && step.effects.placements.is_empty() && removed.is_subset(victims),
        "an effect is not one of the fish's victims",
    )?;
    require(name == Some(step.technique), "the pattern is not the technique that it is called")
}

/// Shows that the base, the cover and the fins make a fish: unless a fin is true, each cover house
/// has its digit in the body, and `Fish::threatened` are false.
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

fn name_of(checker: &Checker, fish: &Fish) -> Option<Technique> {
    let is_sashimi = !fish.thin_houses(checker.position).is_empty();
    let by_size: &[Technique] = match (mixture(checker.geometry, fish), fish.fins.is_empty()) {
        (Mixture::Basic, true) => &[XWing, Swordfish, Jellyfish, Squirmbag, Whale, Leviathan],
        (Mixture::Basic, false) if is_sashimi => {
            &[SashimiXWing, SashimiSwordfish, SashimiJellyfish]
        }
        (Mixture::Basic, false) => &[FinnedXWing, FinnedSwordfish, FinnedJellyfish],
        (Mixture::Franken, true) => &[FrankenXWing, FrankenSwordfish, FrankenJellyfish],
        (Mixture::Franken, false) => {
            &[FinnedFrankenXWing, FinnedFrankenSwordfish, FinnedFrankenJellyfish]
        }
        (Mixture::Mutant, true) => return Some(MutantFish),
        (Mixture::Mutant, false) => return Some(FinnedMutantFish),
    };
    by_size.get(fish.base.len() - 2).copied()
}
