//! Classic puzzles.

use super::Random;
use crate::brute::{self, Clues, Solutions};
use crate::grid::{Cell, CellSet, Digit, Geometry, Position};

pub(super) fn puzzle(random: &mut Random) -> Position {
    minimise(&full_grid(random), random)
}

/// A puzzle with one solution that differs from this one in a few clues, if a few tries find one.
pub(crate) fn neighbour(parent: &Position, random: &mut Random) -> Option<Position> {
    const TRIES: usize = 40;
    (0..TRIES).find_map(|_| {
        let mut givens = parent.givens();
        let changes = 1 + random.below(2);
        for _ in 0..changes {
            givens.remove(random.pick(givens)?);
        }
        let mut child = parent.clone().with_givens(givens).puzzle();
        for _ in 0..changes + random.below(2) {
            let cell = random.pick(child.open())?;
            child.place(cell.with(random.pick(child.marks(cell))?));
            givens.insert(cell);
        }
        matches!(brute::solutions(&child), Solutions::One(_)).then(|| child.with_givens(givens))
    })
}

/// Fills the cells in turn, each with a random digit that its houses allow, backing up when stuck.
pub(super) fn full_grid(random: &mut Random) -> [Digit; 81] {
    const ALL: u16 = 0o777;
    let mut grid = [Digit::from_index(0); 81];
    let (mut used, mut untried) = ([0u16; 27], [ALL; 81]);
    let houses = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
    let mut cell = 0;
    while cell < 81 {
        let mut free = houses(cell).iter().fold(untried[cell], |free, &house| free & !used[house]);
        let forwards = free != 0;
        if forwards {
            // Skips a random number of the free digits, each time clearing the lowest bit.
            for _ in 0..random.below(free.count_ones() as usize) {
                free &= free - 1;
            }
            grid[cell] = Digit::from_index(free.trailing_zeros() as usize);
            untried[cell] &= !(1 << grid[cell].index());
        } else {
            untried[cell] = ALL;
            cell -= 1;
        }
        // Going forwards this marks the digit as used, and going back it frees it.
        houses(cell).iter().for_each(|&house| used[house] ^= 1 << grid[cell].index());
        cell += usize::from(forwards);
    }
    grid
}

/// Takes away, in random order, each clue that the others make needless.
fn minimise(solution: &[Digit; 81], random: &mut Random) -> Position {
    let mut cells: [Cell; 81] = std::array::from_fn(Cell::new);
    random.shuffle(&mut cells);
    let mut clues = Clues::all(solution);
    for cell in cells {
        clues.remove_if_needless(cell, solution[cell.index()]);
    }
    let mut position = Position::empty(Geometry::classic());
    let givens: CellSet = cells.into_iter().filter(|&cell| clues.contains(cell)).collect();
    givens.iter().for_each(|cell| position.place(cell.with(solution[cell.index()])));
    position.with_givens(givens)
}
