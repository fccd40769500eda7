//! The clues of a classic puzzle while they are taken away, and whether each is needed.

use super::bands::Bands;
use crate::grid::{Cell, Digit};

/// A bit for each cell.
type Cells = u128;

const ALL: Cells = (1 << 81) - 1;

/// A cell's row, column and box.
const fn houses(cell: usize) -> [Cells; 3] {
    const COLUMN: Cells = ALL / 0o777;
    let corner = cell / 27 * 27 + cell % 9 / 3 * 3;
    [0o777 << (cell / 9 * 9), COLUMN << (cell % 9), 0o007_007_007 << corner]
}

/// Each cell with its peers.
static SIGHT: [Cells; 81] = {
    let (mut with_peers, mut cell) = ([0; 81], 0);
    while cell < 81 {
        let [row, column, block] = houses(cell);
        with_peers[cell] = row | column | block;
        cell += 1;
    }
    with_peers
};

fn with_peers(mut cells: Cells) -> Cells {
    let mut seen = 0;
    while cells != 0 {
        seen |= SIGHT[cells.trailing_zeros() as usize];
        cells &= cells - 1;
    }
    seen
}

/// Some cells of a full grid, which allow no other.
pub(crate) struct Clues {
    /// By digit: its cells in the full grid, and the cells that its clues rule out or fill.
    solved_cells: [Cells; 9],
    seen: [Cells; 9],
    kept: Cells,
}

impl Clues {
    pub(crate) fn all(solution: &[Digit; 81]) -> Self {
        let mut solved_cells = [0; 9];
        for (cell, digit) in solution.iter().enumerate() {
            solved_cells[digit.index()] |= 1 << cell;
        }
        Self { solved_cells, seen: [ALL; 9], kept: ALL }
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.kept >> cell.index() & 1 != 0
    }

    /// Takes away the clue, whose digit this is, unless that would allow a second solution.
    pub(crate) fn remove_if_needless(&mut self, cell: Cell, digit: Digit) {
        let (cell, digit) = (cell.index(), digit.index());
        let before = (self.kept, self.seen[digit]);
        self.kept &= !(1 << cell);
        self.seen[digit] = with_peers(self.kept & self.solved_cells[digit]);
        // Most clues are settled without a search.
        if !self.is_single(cell, digit)
            && (self.can_swap(cell, digit) || self.allows_another_digit(cell, digit))
        {
            (self.kept, self.seen[digit]) = before;
        }
    }

    fn is_single(&self, cell: usize, digit: usize) -> bool {
        let others = (0..9).filter(|&other| other != digit);
        let places = !(self.kept | self.seen[digit]);
        others.fold(1 << cell, |naked, other| naked & self.seen[other]) != 0
            || houses(cell).iter().any(|house| house & places == 1 << cell)
    }

    /// Whether two digits can change places in some cells, this among them, that hold no clue.
    fn can_swap(&self, cell: usize, digit: usize) -> bool {
        (0..9).filter(|&other| other != digit).any(|other| {
            let both = self.solved_cells[digit] | self.solved_cells[other];
            let (mut swapped, mut fresh) = (0, 1 << cell);
            while fresh != 0 && fresh & self.kept == 0 {
                swapped |= fresh;
                fresh = with_peers(fresh) & both & !swapped;
            }
            fresh == 0
        })
    }

    /// Whether the clues allow a solution with another digit in the cell.
    fn allows_another_digit(&self, cell: usize, digit: usize) -> bool {
        let mut places: [Cells; 9] =
            std::array::from_fn(|d| self.kept & self.solved_cells[d] | !(self.kept | self.seen[d]));
        places[digit] &= !(1 << cell);
        Bands::new(&places, !self.kept).is_solvable(&self.solved_cells)
    }
}
