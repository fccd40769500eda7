//! The proofs and shapes of the rare patterns.

mod exocet;
mod locked;

use super::{Checker, Flaw, require};
use crate::catalogue::Technique;
use crate::grid::CellSet;
use crate::step::exotic::{Exotic, Fireworks, homes};
use crate::step::{Forbidden, Why};

const MISNAMED: &str = "the pattern is not the technique that it is called";

pub(super) fn check(checker: &Checker, pattern: &Exotic) -> Result<(), Flaw> {
    require(checker.step.effects.placements.is_empty(), "the pattern places nothing")?;
    match (pattern, checker.step.technique) {
        (Exotic::Locked(set), _) => locked::check(checker, set),
        (Exotic::Fireworks(pattern), Technique::Fireworks) => check_fireworks(checker, pattern),
        (Exotic::Tridagon(pattern), Technique::Tridagon) => check_tridagon(checker, pattern),
        (Exotic::Exocets(one), Technique::Exocet) if one.len() == 1 => exocet::check(checker, one),
        (Exotic::Exocets(two), Technique::DoubleExocet) if two.len() == 2 => {
            exocet::check(checker, two)
        }
        _ => require(false, MISNAMED),
    }
}

/// How many rows, columns and boxes these cells touch.
fn spread(checker: &Checker, cells: CellSet) -> [usize; 3] {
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
            && spread(checker, cells) == [2, 2, count],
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
        fellows.len() == 3 && spread(checker, fellows) == [3, 3, 1]
    };
    require(
        pattern.why == Why::Unfillable
            && pattern.digits().len() == 3
            && pattern.cores.iter().all(|core| core.1 == pattern.digits())
            && spread(checker, cells) == [6, 6, 4]
            && cells.iter().all(is_on_a_diagonal),
        MISNAMED,
    )?;
    checker.prove_by_truths()
}
