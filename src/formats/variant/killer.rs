//! Reads a killer's cages.

use std::sync::Arc;

use super::{cells_by_label, is_separator};
use crate::grid::{Cage, CellSet, Geometry, Variant};
use crate::messages::{Message, Value, message};

/// Starts the forums' form.
pub(super) const CODED: &str = "3x3::k:";
/// What the digits of a full grid add up to.
const GRID_TOTAL: u32 = 405;
/// Cells in no cage are listed with this sum, so that a forgotten cage is still noticed.
pub(super) const NO_CAGE: u32 = 0;

/// The grid with these cages, which must cover it. A cage with the sum 0 is cells in no cage.
pub(super) fn read(text: &str) -> Result<Arc<Geometry>, Message> {
    let grid = Geometry::classic();
    let cages = match text.trim().strip_prefix(CODED) {
        Some(numbers) => coded_cages(numbers)?,
        None => listed_cages(text, &grid)?,
    };
    checked(cages)
}

/// The grid with these cages, whatever cells they leave out.
pub(in crate::formats) fn partly_caged_grid(
    mut cages: Vec<Cage>,
) -> Result<Arc<Geometry>, Message> {
    let all: CellSet = Geometry::classic().cells().collect();
    let rest = cages.iter().fold(all, |rest, cage| rest - cage.cells);
    cages.extend((!rest.is_empty()).then_some(Cage { cells: rest, sum: NO_CAGE }));
    checked(cages)
}

fn checked(mut cages: Vec<Cage>) -> Result<Arc<Geometry>, Message> {
    let grid = Geometry::classic();
    let mut covered = CellSet::EMPTY;
    let name = |cage: &Cage| format!("{}={}", cage.sum, grid.cells_code(cage.cells));
    for cage @ &Cage { cells, sum } in &cages {
        if let Some(cell) = (covered & cells).first() {
            let both = cages.iter().filter(|cage| cage.cells.contains(cell)).take(2).map(name);
            return Err(message!("read-cages-overlap", cell, cages = Value::list(both)));
        }
        if cells.is_empty()
            || sum != NO_CAGE && grid.combinations(cells.len(), sum).next().is_none()
        {
            let cage = name(cage);
            return Err(message!("read-cage-impossible", cage, count = cells.len(), sum));
        }
        covered |= cells;
    }
    if let Some(cell) = grid.cells().find(|&cell| !covered.contains(cell)) {
        return Err(message!("read-cell-in-no-cage", cell));
    }
    let total: u32 = cages.iter().map(|cage| cage.sum).sum();
    let count = cages.len();
    cages.retain(|cage| cage.sum != NO_CAGE);
    if cages.len() == count && total != GRID_TOTAL {
        return Err(message!("read-cages-total", total, expected = GRID_TOTAL));
    }
    cages.sort_by_key(|cage| cage.cells.first());
    Ok(Geometry::new(Variant::Killer, None, cages))
}

/// `15=r1c12,r2c1` for each cage; or a map of labels, then `a=15` for each.
fn listed_cages(text: &str, grid: &Geometry) -> Result<Vec<Cage>, Message> {
    let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let (mut listed, mut map) = (Vec::<String>::new(), Vec::new());
    for line in text.lines() {
        let mut row = Vec::new();
        for word in line.split(is_separator).filter(|word| !word.is_empty()) {
            let open = listed.last_mut().filter(|cage| cage.to_lowercase().contains("=r"));
            match open {
                _ if word.contains('=') => listed.push(word.into()),
                Some(cage) => cage.extend([",", word]),
                None => row.push(word),
            }
        }
        map.extend(Some(row).filter(|row| !row.is_empty()));
    }
    if listed.is_empty() {
        return Err(message!("read-cages-form"));
    }
    let labelled = cells_by_label(labels(&map)?);
    let cage = |word: &String| {
        let (left, right) = word.split_once('=').unwrap_or_default();
        let exact = labelled.iter().find(|(label, _)| label == left);
        let found = exact.or(labelled.iter().find(|(label, _)| label.eq_ignore_ascii_case(left)));
        let (sum, cells) = match found {
            Some(&(_, cells)) => (right, cells),
            None if labelled.is_empty() => {
                let in_cage = |why| message!("read-in-cage", cage = word, why = Message::from(why));
                (left, grid.parse_cell_list(right).map_err(in_cage)?)
            }
            None => return Err(message!("read-cage-not-in-map", label = left)),
        };
        let sum = sum.parse().map_err(|_| message!("read-cage-without-sum", word))?;
        Ok(Cage { cells, sum })
    };
    let cages = listed.iter().map(cage).collect::<Result<Vec<_>, _>>()?;
    match labelled.iter().find(|(_, cells)| cages.iter().all(|cage| cage.cells != *cells)) {
        Some((label, _)) => Err(message!("read-label-without-sum", label)),
        None => Ok(cages),
    }
}

/// A map's 81 labels: its words, as when cages are numbered, or else its symbols.
fn labels(rows: &[Vec<&str>]) -> Result<Vec<String>, Message> {
    let words = rows.concat();
    let has_gaps = words.len() == 81 || rows.len() > 1 && rows.iter().any(|row| row.len() == 9);
    let is_in_words = has_gaps && words.concat().chars().count() != 81;
    let of_row = |row: &Vec<&str>| -> Vec<String> {
        match is_in_words {
            true => row.iter().map(|&word| word.into()).collect(),
            false => row.concat().chars().map(String::from).collect(),
        }
    };
    let rows: Vec<_> = rows.iter().map(of_row).collect();
    let labels = rows.concat();
    match rows.iter().position(|row| row.len() != 9) {
        _ if matches!(labels.len(), 0 | 81) => Ok(labels),
        Some(index) if rows.len() == 9 => {
            Err(message!("read-map-row", row = index + 1, count = rows[index].len()))
        }
        Some(_) | None => Err(message!("read-map-count", count = labels.len())),
    }
}

/// The forums' `3x3::k:` line: for each cell, 256 times its cage's sum plus the cage's number.
fn coded_cages(text: &str) -> Result<Vec<Cage>, Message> {
    let numbers =
        text.split(':').map(str::trim).filter(|number| !number.is_empty()).map(str::parse::<u32>);
    let numbers = numbers.collect::<Result<Vec<_>, _>>().ok().filter(|numbers| numbers.len() == 81);
    let cages = cells_by_label(numbers.ok_or_else(|| message!("read-coded-cages"))?);
    Ok(cages.into_iter().map(|(number, cells)| Cage { cells, sum: number / 256 }).collect())
}
