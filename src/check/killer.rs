//! Proof by sum: the total of some cells is worked out afresh, and no filling of them that makes
//! it survives the supposition that an effect is false.

use super::{Checker, Flaw, MISNAMED, require};
use crate::catalogue::KillerTechnique as Name;
use crate::grid::{Candidate, Cell, CellSet, House};
use crate::step::killer::Killer;

/// No sum over more empty cells than this is checked.
const MAX_OPEN_CELLS: usize = 9;

pub(super) fn check(checker: &Checker, name: Name, pattern: &Killer) -> Result<(), Flaw> {
    let Checker { position, geometry, step } = checker;
    let cells = pattern.cells();
    checker.require_cells(cells)?;
    let cage_sum = || {
        geometry
            .cages()
            .iter()
            .find(|cage| cage.cells == cells)
            .map(|cage| cage.sum)
            .ok_or_else(|| Flaw("there is no such cage".into()))
    };
    let total = match pattern {
        Killer::Combinations { .. } | Killer::Locked { .. } => cage_sum()?,
        Killer::RuleOf45 { houses, outies, .. } => {
            total_by_difference(checker, houses, cells, *outies)?
        }
    };
    let mut effects = step.effects.candidates();
    let named = match name {
        Name::CageCombinations => {
            matches!(pattern, Killer::Combinations { .. })
                && effects.all(|c| cells.contains(c.cell))
        }
        Name::CageLockedDigit => matches!(*pattern, Killer::Locked { digit, .. }
            if effects.all(|c| c.digit == digit && !cells.contains(c.cell))),
        Name::RuleOf45 => matches!(pattern, Killer::RuleOf45 { .. }),
    };
    require(named, MISNAMED)?;
    let open: Vec<_> = (cells & position.open()).iter().collect();
    require(open.len() <= MAX_OPEN_CELLS, "the sum is too large to check")?;
    let rest = i64::from(total) - i64::from(position.total(cells));
    require(can_make(checker, &open, rest, &|_| true), "the sum cannot be made at all")?;
    let survives =
        |&victim: &Candidate| can_make(checker, &open, rest, &|c| !geometry.conflict(c, victim));
    require(
        !step.effects.eliminations.iter().any(survives),
        "an elimination does not follow from the sum",
    )?;
    let avoidable = |&placed: &Candidate| can_make(checker, &open, rest, &|c| c != placed);
    require(
        !step.effects.placements.iter().any(avoidable),
        "a placement does not follow from the sum",
    )
}

/// The total of `cells`, once they are shown to be all that houses and whole cages differ by.
fn total_by_difference(
    checker: &Checker,
    houses: &[House],
    cells: CellSet,
    outies: bool,
) -> Result<u32, Flaw> {
    let geometry = checker.geometry;
    checker.require_houses(houses.iter().copied())?;
    let region: CellSet = houses.iter().flat_map(|&house| geometry.cells_of(house)).collect();
    require(region.len() == houses.len() * geometry.size(), "the houses overlap")?;
    require(
        if outies { !cells.intersects(region) } else { cells.is_subset(region) },
        "the cells are on the wrong side",
    )?;
    let caged = if outies { region | cells } else { region - cells };
    let cages = geometry.cages().iter().filter(|cage| cage.cells.is_subset(caged));
    require(
        cages.clone().map(|cage| cage.cells.len()).sum::<usize>() == caged.len(),
        "the cages do not fit the houses",
    )?;
    let (in_cages, in_houses): (u32, _) =
        (cages.map(|cage| cage.sum).sum(), geometry.digits().sum() * houses.len() as u32);
    let total =
        if outies { in_cages.checked_sub(in_houses) } else { in_houses.checked_sub(in_cages) };
    total.ok_or_else(|| Flaw("the sums are impossible".into()))
}

fn can_make(
    checker: &Checker,
    cells: &[Cell],
    total: i64,
    allowed: &dyn Fn(Candidate) -> bool,
) -> bool {
    let Some((&cell, rest)) = cells.split_first() else {
        return total == 0;
    };
    let mut choices =
        checker.position.candidates_in(CellSet::of(cell)).filter(|&c| total > 0 && allowed(c));
    choices.any(|chosen| {
        let left = total - i64::from(chosen.digit.get());
        can_make(checker, rest, left, &|c| !checker.geometry.conflict(c, chosen) && allowed(c))
    })
}
