//! Classic puzzles.

use super::Dice;
use crate::brute::{self, Bands, Solutions};
use crate::grid::{Candidate, Cell, CellSet, Digit, Geometry, NARROW, Position};

pub(super) fn puzzle(dice: &mut Dice) -> Position {
    let solution = full_grid(dice);
    minimise(&solution, Geometry::classic().cells().collect(), dice)
}

/// A proper puzzle that differs from this classic one in a few clues, if the changes tried give one.
pub(crate) fn neighbour(parent: &Position, dice: &mut Dice) -> Option<Position> {
    const TRIES: usize = 40;
    (0..TRIES).find_map(|_| {
        let mut givens = parent.givens();
        let changes = 1 + dice.below(2);
        for _ in 0..changes {
            givens.remove(dice.pick(givens)?);
        }
        let mut child = parent.clone().with_givens(givens).puzzle();
        for _ in 0..changes + dice.below(2) {
            let cell = dice.pick(child.open())?;
            child.place(cell.with(dice.pick(child.marks(cell))?));
            givens.insert(cell);
        }
        matches!(brute::solutions(&child), Solutions::One(_)).then(|| child.with_givens(givens))
    })
}

/// Fills the cells in turn, each with a random digit that its houses allow, backing up when stuck.
pub(super) fn full_grid(dice: &mut Dice) -> [Digit; 81] {
    const ALL: u16 = 0o777;
    let mut grid = [Digit::from_index(0); 81];
    let (mut used, mut untried) = ([0u16; 27], [ALL; 81]);
    let houses = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
    let mut cell = 0;
    while cell < 81 {
        let mut free = houses(cell).iter().fold(untried[cell], |free, &house| free & !used[house]);
        let forwards = free != 0;
        if forwards {
            for _ in 0..dice.below(free.count_ones() as usize) {
                free &= free - 1;
            }
            grid[cell] = Digit::from_index(free.trailing_zeros() as usize);
            untried[cell] &= !(1 << grid[cell].index());
        } else {
            untried[cell] = ALL;
            cell -= 1;
        }
        houses(cell).iter().for_each(|&house| used[house] ^= 1 << grid[cell].index());
        cell += usize::from(forwards);
    }
    grid
}

/// Takes away, in random order, each clue that the others make needless.
/// The clues must have `solution` as their only one.
fn minimise(solution: &[Digit], mut clues: CellSet<NARROW>, dice: &mut Dice) -> Position {
    let geometry = Geometry::classic();
    let clue = |cell: Cell| cell.with(solution[cell.index()]);
    let mut cells: Vec<Cell> = clues.iter().collect();
    dice.shuffle(&mut cells);
    for cell in cells {
        let others = clues.without(cell);
        if is_plain(&geometry, solution, others, clue(cell))
            || !has_rival(others.iter().map(clue), clue(cell))
        {
            clues = others;
        }
    }
    let mut position = Position::empty(geometry);
    clues.iter().for_each(|cell| position.place(clue(cell)));
    position.with_givens(clues.resize())
}

/// Whether the clue is a naked or hidden single among the others, which spares a search.
fn is_plain(
    geometry: &Geometry,
    solution: &[Digit],
    others: CellSet<NARROW>,
    clue: Candidate,
) -> bool {
    let seen = (others & geometry.peers(clue.cell).resize())
        .iter()
        .fold(0u16, |seen, peer| seen | 1 << solution[peer.index()].index());
    if seen.count_ones() == 8 {
        return true;
    }
    let twins = others.iter().filter(|cell| solution[cell.index()] == clue.digit);
    let closed =
        twins.fold(others.with(clue.cell), |closed, twin| closed | geometry.peers(twin).resize());
    geometry
        .houses_of(clue.cell)
        .iter()
        .any(|&house| geometry.cells_of(house).resize().is_subset(closed))
}

/// Whether the other clues allow a solution in which `clue` is false.
fn has_rival(others: impl Iterator<Item = Candidate>, clue: Candidate) -> bool {
    let mut bands = Bands::EMPTY;
    others.for_each(|other| bands.place(other));
    bands.eliminate(clue);
    bands.is_solvable()
}
