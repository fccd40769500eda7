//! The shape of an aligned triplet exclusion.

use super::{Checker, Flaw, TOO_SMALL, require};
use crate::grid::{Candidate, Cell, CellSet, Digits};

pub(super) fn check(checker: &Checker, triplet: [Cell; 3], excluders: CellSet) -> Result<(), Flaw> {
    let cells = CellSet::from_iter(triplet);
    require(cells.len() == 3, "a triplet is three cells")?;
    require(
        excluders.iter().all(|cell| cells.is_subset(checker.geometry.peers(cell))),
        "a cell to be emptied does not see all of the triplet",
    )?;
    require(!excluders.is_empty() && !checker.share_a_house(cells | excluders), TOO_SMALL)?;
    let is_excluded = |victim: Candidate, others| !has_way(checker, &[victim], others, excluders);
    checker.require_victims(|cell, digit| {
        cells.contains(cell) && is_excluded(cell.with(digit), cells.without(cell))
    })?;
    let needs_all_three = |victim: Candidate| {
        cells.without(victim.cell).iter().all(|other| !is_excluded(victim, CellSet::of(other)))
    };
    require(checker.step.effects.candidates().any(needs_all_three), TOO_SMALL)
}

/// Whether the `rest` can be filled beside the `chosen`, with no clash and no excluder emptied.
fn has_way(checker: &Checker, chosen: &[Candidate], rest: CellSet, excluders: CellSet) -> bool {
    let Checker { position, geometry, .. } = checker;
    let Some(cell) = rest.first() else {
        let used: Digits = chosen.iter().map(|candidate| candidate.digit).collect();
        return excluders.iter().all(|cell| !position.marks(cell).is_subset(used));
    };
    position.candidates_in(CellSet::of(cell)).any(|next| {
        chosen.iter().all(|&earlier| !geometry.conflict(earlier, next))
            && has_way(checker, &[chosen, &[next]].concat(), rest.without(cell), excluders)
    })
}
