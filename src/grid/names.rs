//! Compact names for sets of cells: `r1c23`, `r12c4`, `r12c14`.

use super::{Candidate, CellSet, Digits, Geometry};

/// A name that stands for no cell of the grid. `messages` words it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnknownCell {
    pub(crate) name: String,
}

impl Geometry {
    /// Reads one name. Each figure is a row or column of its own, except on grids wider than
    /// nine, where `r12c4` is one cell.
    pub(crate) fn parse_cells(&self, name: &str) -> Result<CellSet, UnknownCell> {
        let numbers = |figures: &str| -> Option<Vec<usize>> {
            if figures.is_empty() || !figures.bytes().all(|figure| figure.is_ascii_digit()) {
                None
            } else if self.side() > 9 {
                Some(vec![figures.parse().ok()?])
            } else {
                Some(figures.bytes().take(10).map(|figure| usize::from(figure - b'0')).collect())
                    .filter(|numbers: &Vec<usize>| numbers.len() <= 9)
            }
        };
        let cells = || -> Option<CellSet> {
            let (rows, columns) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            let (rows, columns) = (numbers(rows)?, numbers(columns)?);
            let places =
                rows.iter().flat_map(|row| columns.iter().map(move |column| (row, column)));
            places
                .map(|(row, column)| self.cell_at(row.checked_sub(1)?, column.checked_sub(1)?))
                .collect()
        };
        cells().ok_or_else(|| UnknownCell { name: name.into() })
    }

    /// Reads names separated by commas or spaces.
    pub(crate) fn parse_cell_list(&self, names: &str) -> Result<CellSet, UnknownCell> {
        let mut names = names.split([',', ' ']).filter(|name| !name.is_empty());
        names.try_fold(CellSet::EMPTY, |cells, name| Ok(cells | self.parse_cells(name)?))
    }

    /// The shortest names for these cells, joined by commas.
    pub(crate) fn cells_code(&self, cells: CellSet) -> String {
        if self.side() > 9 {
            return cells.iter().map(|cell| self.cell_name(cell)).collect::<Vec<_>>().join(",");
        }
        let places: Vec<_> = cells.iter().map(|cell| (self.row(cell), self.column(cell))).collect();
        let flipped: Vec<_> = places.iter().map(|&(row, column)| (column, row)).collect();
        let by_row: Vec<_> =
            blocks(&places).iter().map(|(rows, columns)| format!("r{rows}c{columns}")).collect();
        let by_column: Vec<_> =
            blocks(&flipped).iter().map(|(columns, rows)| format!("r{rows}c{columns}")).collect();
        if by_column.len() < by_row.len() { by_column } else { by_row }.join(",")
    }
}

/// Gathers the digits that occur in exactly the same cells.
pub(crate) fn by_cells(candidates: &[Candidate]) -> Vec<(Digits, CellSet)> {
    let mut groups: Vec<(Digits, CellSet)> = Vec::new();
    for digit in candidates.iter().map(|candidate| candidate.digit).collect::<Digits>() {
        let cells = candidates.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect();
        match groups.iter_mut().find(|group| group.1 == cells) {
            Some(group) => group.0 = group.0.with(digit),
            None => groups.push((Digits::of(digit), cells)),
        }
    }
    groups
}

/// Groups the rows whose cells are in the same columns, as `("12", "14")` for `r12c14`.
/// Given flipped places, it groups the columns instead.
fn blocks(places: &[(usize, usize)]) -> Vec<(String, String)> {
    let figure = |n: usize| char::from(b'1' + n as u8);
    let mut blocks: Vec<(String, String)> = Vec::new();
    for line in 0..9 {
        let crossings: String =
            places.iter().filter(|place| place.0 == line).map(|place| figure(place.1)).collect();
        match blocks.iter_mut().find(|block| block.1 == crossings) {
            Some(block) => block.0.push(figure(line)),
            None if crossings.is_empty() => {}
            None => blocks.push((figure(line).into(), crossings)),
        }
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compact_names_read_back() {
        let geometry = Geometry::classic();
        for name in ["r4c2", "r1c23", "r12c4", "r12c14", "r1c12,r2c3"] {
            assert_eq!(geometry.cells_code(geometry.parse_cell_list(name).unwrap()), name);
        }
    }
}
