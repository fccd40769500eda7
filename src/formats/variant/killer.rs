//! Reads a killer's cages.

use std::sync::Arc;

use super::{cells_by_label, symbols};
use crate::grid::{Cage, CellSet, Geometry, Variant};
use crate::messages::{Message, message};

/// What the digits of a full grid add up to.
const GRID_TOTAL: u32 = 405;

/// The grid with these cages, if they cover it once and their sums are possible.
pub(super) fn read(text: &str) -> Result<Arc<Geometry>, Message> {
    let grid = Geometry::classic();
    let mut cages = match text.trim().strip_prefix("3x3::k:") {
        Some(numbers) => coded_cages(numbers)?,
        None => listed_cages(text, &grid)?,
    };
    let mut covered = CellSet::EMPTY;
    for &Cage { cells, sum } in &cages {
        if let Some(cell) = (covered & cells).first() {
            return Err(message!("read-cages-overlap", cell));
        }
        if cells.is_empty() || grid.combinations(cells.len(), sum).next().is_none() {
            let cage = format!("{sum}={}", grid.cells_code(cells));
            return Err(message!("read-cage-impossible", cage, count = cells.len(), sum));
        }
        covered |= cells;
    }
    if let Some(cell) = grid.cells().find(|&cell| !covered.contains(cell)) {
        return Err(message!("read-cell-in-no-cage", cell));
    }
    let total: u32 = cages.iter().map(|cage| cage.sum).sum();
    if total != GRID_TOTAL {
        return Err(message!("read-cages-total", total, expected = GRID_TOTAL));
    }
    cages.sort_by_key(|cage| cage.cells.first());
    Ok(Geometry::new(Variant::Killer, None, cages))
}

/// `15=r1c12,r2c1` for each cage; or a map of labels, then `a=15` for each.
fn listed_cages(text: &str, grid: &Geometry) -> Result<Vec<Cage>, Message> {
    let (sums, map): (Vec<_>, Vec<_>) =
        text.split_whitespace().partition(|word| word.contains('='));
    let map: Vec<_> = map.into_iter().flat_map(symbols).collect();
    if !matches!(map.len(), 0 | 81) || sums.is_empty() {
        return Err(message!("read-cages-form"));
    }
    let labelled = cells_by_label(map);
    let cage = |word: &str| {
        let (left, right) = word.trim_end_matches([',', ';']).split_once('=').unwrap_or_default();
        let (sum, cells) = match labelled.iter().find(|(label, _)| left.chars().eq([*label])) {
            Some(&(_, cells)) => (right, cells),
            None if labelled.is_empty() => (left, grid.parse_cell_list(right)?),
            None => return Err(message!("read-cage-not-in-map", label = left)),
        };
        let sum = sum.parse().map_err(|_| message!("read-cage-without-sum", word))?;
        Ok(Cage { cells, sum })
    };
    sums.into_iter().map(cage).collect()
}

/// The forums' `3x3::k:` line: for each cell, 256 times its cage's sum plus the cage's number.
fn coded_cages(text: &str) -> Result<Vec<Cage>, Message> {
    let numbers =
        text.split(':').map(str::trim).filter(|number| !number.is_empty()).map(str::parse::<u32>);
    let numbers = numbers.collect::<Result<Vec<_>, _>>().ok().filter(|numbers| numbers.len() == 81);
    let cages = cells_by_label(numbers.ok_or_else(|| message!("read-coded-cages"))?);
    Ok(cages.into_iter().map(|(number, cells)| Cage { cells, sum: number / 256 }).collect())
}
