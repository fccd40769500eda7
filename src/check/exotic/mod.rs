//! The proofs and shapes of the rare patterns.

mod exocet;
mod guardians;
mod locked;
mod twins;

use super::{Checker, Flaw, MISNAMED, require};
use crate::catalogue::ExoticTechnique as Name;
use crate::grid::CellSet;
use crate::step::exotic::{Exotic, Fireworks, Locked, homes};
use crate::step::{Forbidden, Why};

pub(super) fn check(checker: &Checker, name: Name, pattern: &Exotic) -> Result<(), Flaw> {
    let may_place = name == Name::Guardians;
    require(may_place || checker.step.effects.placements.is_empty(), "the pattern places nothing")?;
    match pattern {
        Exotic::Locked(set) => locked::check(checker, set)?,
        Exotic::Fireworks(pattern) => check_fireworks(checker, pattern)?,
        Exotic::Tridagon(pattern) => check_tridagon(checker, pattern)?,
        Exotic::Guardians(ring) => guardians::check(checker, ring)?,
        Exotic::ReverseBug(bug) => twins::check_reverse_bug(checker, bug)?,
        Exotic::Symmetry(image) => twins::check_symmetry(checker, image)?,
        Exotic::Exocets(exocets) => {
            require(matches!(exocets.len(), 1 | 2), MISNAMED)?;
            exocet::check(checker, exocets)?;
        }
    }
    let is_locked = |has_shape: fn(&Checker, &Locked) -> bool| matches!(pattern, Exotic::Locked(set) if has_shape(checker, set));
    let named = match name {
        Name::TwinnedXyChains => is_locked(locked::is_twinned),
        Name::SkLoop => is_locked(locked::is_loop),
        Name::MultiSectorLockedSet => is_locked(locked::is_multi_sector),
        Name::Fireworks => matches!(pattern, Exotic::Fireworks(_)),
        Name::Tridagon => matches!(pattern, Exotic::Tridagon(_)),
        Name::Guardians => matches!(pattern, Exotic::Guardians(_)),
        Name::ReverseBug => matches!(pattern, Exotic::ReverseBug(_)),
        Name::SymmetricalPlacement => matches!(pattern, Exotic::Symmetry(_)),
        Name::Exocet => matches!(pattern, Exotic::Exocets(exocets) if exocets.len() == 1),
        Name::DoubleExocet => matches!(pattern, Exotic::Exocets(exocets) if exocets.len() == 2),
    };
    require(named, MISNAMED)
}

/// How many rows, columns and boxes these cells touch.
fn count_houses(checker: &Checker, cells: CellSet) -> [usize; 3] {
    [0, 1, 2].map(|kind| {
        let bit = |cell| 1u32 << homes(checker.geometry, cell)[kind].index();
        cells.iter().fold(0, |all, cell| all | bit(cell)).count_ones() as usize
    })
}

fn check_fireworks(checker: &Checker, pattern: &Fireworks) -> Result<(), Flaw> {
    let Checker { position, geometry, .. } = checker;
    checker.require_cells(pattern.hubs.iter().map(|hub| hub.0).chain(pattern.wings))?;
    let sizes: Vec<_> = pattern.hubs.iter().map(|hub| hub.1.len()).collect();
    let (cells, count) = (pattern.cells(), sizes.iter().sum());
    require(
        matches!(sizes[..], [3] | [2, 2])
            && pattern.digits().len() == count
            && cells.is_subset(position.open())
            && count_houses(checker, cells) == [2, 2, count],
        MISNAMED,
    )?;
    for &(hub, digits) in &pattern.hubs {
        let [row, column, block] = homes(geometry, hub).map(|house| geometry.cells_of(house));
        let wings: CellSet = pattern.wings.into_iter().collect();
        require(
            wings.is_subset(row | column)
                && !position.marks_in((row | column) - block - wings).intersects(digits),
            "a digit can leave the box by another cell than a wing",
        )?;
    }
    checker.prove_by_truths()
}

/// The proof by truths tries every filling, so it does not rely on the rule of parity.
fn check_tridagon(checker: &Checker, pattern: &Forbidden) -> Result<(), Flaw> {
    checker.require_cells(pattern.cores.iter().map(|core| core.0))?;
    let (geometry, cells) = (checker.geometry, pattern.cells());
    let is_on_a_diagonal = |cell| {
        let fellows = cells & geometry.cells_of(homes(geometry, cell)[2]);
        fellows.len() == 3 && count_houses(checker, fellows) == [3, 3, 1]
    };
    require(
        pattern.why == Why::Unfillable
            && pattern.digits().len() == 3
            && pattern.cores.iter().all(|core| core.1 == pattern.digits())
            && count_houses(checker, cells) == [6, 6, 4]
            && cells.iter().all(is_on_a_diagonal),
        MISNAMED,
    )?;
    checker.prove_by_truths()
}
