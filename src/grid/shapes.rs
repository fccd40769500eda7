//! Regions and cages as shapes on the page, and the sums that cages make.

use super::{CellSet, Digits, Geometry};

impl Geometry {
    /// The cells outside a set that share an edge with it.
    pub(crate) fn border(&self, cells: CellSet) -> CellSet {
        let beside = cells.iter().flat_map(|cell| {
            let (row, column) = (self.row(cell), self.column(cell));
            [
                (row.wrapping_sub(1), column),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
                (row, column + 1),
            ]
        });
        beside.filter_map(|(row, column)| self.cell_at(row, column)).collect::<CellSet>() - cells
    }

    /// The cells that are in no cage.
    pub(crate) fn uncaged(&self) -> CellSet {
        self.cages().iter().fold(self.cells().collect(), |rest: CellSet, cage| rest - cage.cells)
    }

    /// Splits a set into its connected pieces.
    pub(crate) fn pieces(&self, mut cells: CellSet) -> Vec<CellSet> {
        let mut pieces = Vec::new();
        while let Some(first) = cells.first() {
            let (mut piece, mut edge) = (CellSet::EMPTY, CellSet::of(first));
            while !edge.is_empty() {
                piece |= edge;
                cells -= edge;
                edge = self.border(edge) & cells;
            }
            pieces.push(piece);
        }
        pieces
    }

    /// Every set of `count` different digits that adds up to `total`.
    pub(crate) fn combinations(
        &self,
        count: usize,
        total: u32,
    ) -> impl Iterator<Item = Digits> + use<> {
        let sets = (0..=self.digits().bits()).map(Digits::from_bits);
        sets.filter(move |digits| digits.len() == count && digits.sum() == total)
    }
}
