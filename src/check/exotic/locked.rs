//! Proof by counting. Each cell uses a link and no link can be used twice, so with as many links
//! as cells every link is used, and no cell uses two.

use super::{Checker, Flaw, count_houses, require};
use crate::grid::{Candidate, CellSet};
use crate::step::exotic::{Locked, homes};

pub(super) fn check(checker: &Checker, set: &Locked) -> Result<(), Flaw> {
    let Checker { position, geometry, step } = checker;
    checker.require_cells(set.cells | set.pivots)?;
    checker.require_houses(set.links.iter().map(|link| link.0))?;
    require(set.cells.is_subset(position.open()), "a cell of the set is filled")?;
    require(
        set.links.is_sorted_by(|a, b| a.0 < b.0),
        "the houses are not listed once each, in order",
    )?;
    let links: Vec<Vec<Candidate>> = set
        .links
        .iter()
        .flat_map(|&(house, digits)| digits.iter().map(move |digit| (house, digit)))
        .map(|(house, digit)| set.users(position, house, digit).candidates(digit).collect())
        .collect();
    require(
        links.len() == set.cells.len() && links.iter().all(|link| !link.is_empty()),
        "the set does not have as many links as cells",
    )?;
    let uses = |candidate| links.iter().filter(|link| link.contains(&candidate)).count();
    require(
        position.candidates_in(set.cells).all(|c| uses(c) > 0),
        "a candidate of the set is in no link",
    )?;
    let is_false = |&victim: &Candidate| {
        let is_emptied = |link: &Vec<Candidate>| {
            link.iter().all(|c| c.digit == victim.digit && geometry.sees(c.cell, victim.cell))
        };
        uses(victim) > 1 || links.iter().any(is_emptied)
    };
    require(
        step.effects.eliminations.iter().all(is_false),
        "an effect does not follow from the count",
    )
}

pub(super) fn is_twinned(checker: &Checker, set: &Locked) -> bool {
    let [rows, columns, _] = count_houses(checker, set.cells);
    set.pivots.is_empty()
        && matches!((rows, columns), (2, 3) | (3, 2))
        && set.cells.len() == 6
        && checker.position.marks_in(set.cells).len() == 6
}

pub(super) fn is_multi_sector(checker: &Checker, set: &Locked) -> bool {
    set.pivots.is_empty()
        && set.cells.len() >= 6
        && checker.geometry.houses_holding(set.cells).next().is_none()
}

pub(super) fn is_loop(checker: &Checker, set: &Locked) -> bool {
    let (geometry, open) = (checker.geometry, checker.position.open());
    let (mut ring, mut houses) = (CellSet::EMPTY, Vec::new());
    for pivot in set.pivots {
        let [row, column, block] = homes(geometry, pivot).map(|house| geometry.cells_of(house));
        ring |= (row | column) & block & open;
        houses.extend(homes(geometry, pivot));
    }
    set.pivots.len() == 4
        && count_houses(checker, set.pivots) == [2, 2, 4]
        && !set.pivots.intersects(open)
        && set.cells == ring
        && set.links.iter().all(|link| houses.contains(&link.0))
}
