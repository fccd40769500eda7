//! Shows that a pattern really is forbidden.

use super::choices::can_meet;
use super::{Checker, Flaw, require};
use crate::brute;
use crate::grid::{Candidate, CellSet, Digits};
use crate::step::{Forbidden, Why};

/// Patterns whose cores are not pairs are checked filling by filling, up to this many cells.
const MAX_ENUMERATED_CELLS: usize = 8;

pub(super) fn check(checker: &Checker, pattern: &Forbidden) -> Result<(), Flaw> {
    checker.require_cells(pattern.cores.iter().map(|&(cell, _)| cell))?;
    let distinct = pattern.cells().len() == pattern.cores.len();
    require(distinct && !pattern.cores.is_empty(), "the pattern's cells are not distinct")?;
    require(pattern.digits().is_subset(checker.geometry.digits()), "the grid has no such digit")?;
    let in_core = |&(cell, core): &(_, Digits)| {
        checker.position.value(cell).is_none_or(|digit| core.contains(digit))
    };
    require(pattern.cores.iter().all(in_core), "a filled cell has already broken the pattern")?;
    match pattern.why {
        Why::Unfillable => {
            require(!can_meet(checker.geometry, &choices(pattern))?, "the pattern can be filled")
        }
        Why::Deadly => check_deadly(checker, pattern),
    }
}

fn choices(pattern: &Forbidden) -> Vec<Vec<Candidate>> {
    pattern
        .cores
        .iter()
        .map(|&(cell, core)| core.iter().map(|digit| cell.with(digit)).collect())
        .collect()
}

fn check_deadly(checker: &Checker, pattern: &Forbidden) -> Result<(), Flaw> {
    let Checker { position, geometry, step } = checker;
    require(step.technique.assumes_one_solution(), "the technique may not assume one solution")?;
    require(!pattern.cells().intersects(position.givens()), "a given cannot be swapped")?;
    // A swap must leave the contents of every house and every cage as they were.
    let houses = geometry.houses().map(|house| geometry.cells_of(house));
    let groups = houses.chain(geometry.cages().iter().map(|cage| cage.cells));
    let groups: Vec<_> = groups.filter(|group| group.intersects(pattern.cells())).collect();
    let deadly = if pattern.cores.iter().all(|(_, core)| core.len() == 2) {
        groups.iter().all(|&group| flips(pattern, group))
    } else {
        require(pattern.cores.len() <= MAX_ENUMERATED_CELLS, "the pattern is too large to check")?;
        every_filling_has_a_twin(checker, pattern, &groups)
    };
    require(deadly, "the pattern's digits cannot be swapped")?;
    require(brute::is_proper(position), "the puzzle is not known to have exactly one solution")
}

/// If each digit is in no core of the group or in two, the group has as many digits as cells, so
/// giving every cell its other digit leaves its contents unchanged.
fn flips(pattern: &Forbidden, group: CellSet) -> bool {
    let cores = pattern.cores.iter().filter(|(cell, _)| group.contains(*cell));
    let count = |digit| cores.clone().filter(|(_, core)| core.contains(digit)).count();
    pattern.digits().iter().all(|digit| matches!(count(digit), 0 | 2))
}

fn every_filling_has_a_twin(checker: &Checker, pattern: &Forbidden, groups: &[CellSet]) -> bool {
    let mut fillings: Vec<Vec<Candidate>> = vec![Vec::new()];
    for cell in choices(pattern) {
        if cell.len() > 4 {
            return false;
        }
        let extend = |filling: &Vec<Candidate>| -> Vec<Vec<Candidate>> {
            let fits =
                |next: &&Candidate| filling.iter().all(|&c| !checker.geometry.conflict(c, **next));
            cell.iter().filter(fits).map(|&next| [&filling[..], &[next]].concat()).collect()
        };
        fillings = fillings.iter().flat_map(extend).collect();
    }
    let contents = |filling: &Vec<Candidate>| -> Vec<Digits> {
        let within = |group: &CellSet| {
            filling.iter().filter(|c| group.contains(c.cell)).map(|c| c.digit).collect()
        };
        groups.iter().map(within).collect()
    };
    let mut contents: Vec<_> = fillings.iter().map(contents).collect();
    contents.sort_unstable();
    contents.chunk_by(|a, b| a == b).all(|alike| alike.len() > 1)
}
