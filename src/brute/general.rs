//! The exact solver for any geometry.
//!
//! The generator counts its guesses, so a change to what it deduces or where it guesses would
//! change the puzzles that seeds give.

use std::mem::take;

use super::{Solution, Solutions};
use crate::grid::{Cell, CellSet, Digit, Digits, Geometry, Position};

/// Counts solutions as far as two, in at most this many guesses.
pub(crate) fn solutions_within(position: &Position, guesses: u32) -> Solutions {
    let (found, finished) = search(position, 2, guesses, &mut Digits::first);
    Solutions::of(found, finished)
}

/// Finds up to `wanted` solutions, guessing as `pick` says, and tells whether the guesses sufficed.
pub(crate) fn search(
    position: &Position,
    wanted: usize,
    guesses: u32,
    pick: &mut dyn FnMut(Digits) -> Option<Digit>,
) -> (Vec<Solution>, bool) {
    let geometry = position.geometry();
    let marks =
        geometry.cells().map(|cell| position.value(cell).map_or(position.marks(cell), Digits::of));
    let state = State {
        marks: marks.collect(),
        open: position.open(),
        changed: geometry.cells().collect(),
    };
    let mut search = Backtracking {
        geometry,
        sums: sums(geometry),
        wanted,
        guesses: Some(guesses),
        pick,
        found: Vec::new(),
    };
    search.explore(state);
    (search.found, search.guesses.is_some())
}

/// Cells that hold different digits, with every set of digits that makes their total.
struct Sum {
    area: CellSet,
    cells: Vec<Cell>,
    combinations: Vec<Digits>,
}

/// The cages; and in each house, what its whole cages leave over, which prunes a killer a great deal.
fn sums(geometry: &Geometry) -> Vec<Sum> {
    let cages = geometry.cages();
    let rests = geometry.houses().filter_map(|house| {
        let cells = geometry.cells_of(house);
        let mut inside = cages.iter().filter(|cage| cage.cells.is_subset(cells)).peekable();
        inside.peek()?;
        Some(inside.fold((cells, geometry.digits().sum()), |(rest, total), cage| {
            (rest - cage.cells, total.saturating_sub(cage.sum))
        }))
    });
    let sum = |(cells, total): (CellSet, u32)| Sum {
        area: cells,
        cells: cells.iter().collect(),
        combinations: geometry.combinations(cells.len(), total).collect(),
    };
    cages.iter().map(|cage| (cage.cells, cage.sum)).chain(rests).map(sum).collect()
}

#[derive(Clone)]
struct State {
    /// A filled cell keeps its digit as its one mark.
    marks: Vec<Digits>,
    /// The cells whose digit has not yet been taken from their peers.
    open: CellSet,
    /// The cells that have lost a mark since the rules last looked.
    changed: CellSet,
}

/// Each method gives `None` on a contradiction.
impl State {
    fn restrict(&mut self, cell: Cell, digits: Digits) -> Option<()> {
        let marks = &mut self.marks[cell.index()];
        if !marks.is_subset(digits) {
            *marks &= digits;
            self.changed.insert(cell);
        }
        (!marks.is_empty()).then_some(())
    }

    /// Applies the rules, cheapest first, wherever something has changed.
    fn deduce(&mut self, geometry: &Geometry, sums: &[Sum]) -> Option<()> {
        let (mut for_houses, mut for_sums) = (CellSet::EMPTY, CellSet::EMPTY);
        loop {
            let changed = take(&mut self.changed);
            (for_houses, for_sums) = (for_houses | changed, for_sums | changed);
            if !changed.is_empty() {
                self.naked_singles(geometry, changed)?;
            } else if !for_houses.is_empty() {
                self.hidden_singles(geometry, take(&mut for_houses))?;
            } else if !for_sums.is_empty() {
                self.combinations(sums, take(&mut for_sums))?;
            } else {
                return Some(());
            }
        }
    }

    fn naked_singles(&mut self, geometry: &Geometry, changed: CellSet) -> Option<()> {
        for cell in self.open & changed {
            let marks = self.marks[cell.index()];
            if marks.single().is_some() {
                self.open.remove(cell);
                for peer in geometry.peers(cell) & self.open {
                    self.restrict(peer, geometry.digits() - marks)?;
                }
            }
        }
        Some(())
    }

    fn hidden_singles(&mut self, geometry: &Geometry, changed: CellSet) -> Option<()> {
        for house in geometry.houses().filter(|&house| geometry.cells_of(house).intersects(changed))
        {
            let [mut once, mut twice, mut settled] = [Digits::EMPTY; 3];
            for &cell in geometry.members(house) {
                let marks = self.marks[cell.index()];
                twice |= once & marks;
                once |= marks;
                settled |= if marks.len() == 1 { marks } else { Digits::EMPTY };
            }
            (once == geometry.digits()).then_some(())?;
            for digit in once - twice - settled {
                let has_it = |cell: &&Cell| self.marks[cell.index()].contains(digit);
                let &cell = geometry.members(house).iter().find(has_it)?;
                self.restrict(cell, Digits::of(digit))?;
            }
        }
        Some(())
    }

    fn combinations(&mut self, sums: &[Sum], changed: CellSet) -> Option<()> {
        for Sum { cells, combinations, .. } in
            sums.iter().filter(|sum| sum.area.intersects(changed))
        {
            let marks = cells.iter().map(|cell| self.marks[cell.index()]);
            let union = marks.clone().fold(Digits::EMPTY, |all, marks| all | marks);
            let fit = combinations
                .iter()
                .filter(|c| c.is_subset(union) && marks.clone().all(|marks| marks.intersects(**c)));
            let allowed = fit.fold(Digits::EMPTY, |all, &combination| all | combination);
            for &cell in cells {
                self.restrict(cell, allowed)?;
            }
        }
        Some(())
    }
}

struct Backtracking<'a> {
    geometry: &'a Geometry,
    sums: Vec<Sum>,
    wanted: usize,
    /// How many are left; `None` once one more was needed.
    guesses: Option<u32>,
    pick: &'a mut dyn FnMut(Digits) -> Option<Digit>,
    found: Vec<Solution>,
}

impl Backtracking<'_> {
    /// Ends with `None` on a contradiction, or when there is no more to do.
    fn explore(&mut self, mut state: State) -> Option<()> {
        let geometry = self.geometry;
        while self.found.len() < self.wanted {
            state.deduce(geometry, &self.sums)?;
            let Some(cell) = self.branch_cell(&state) else {
                self.found.push(state.marks.iter().filter_map(|marks| marks.first()).collect());
                return None;
            };
            self.guesses = self.guesses?.checked_sub(1);
            self.guesses?;
            let digit = (self.pick)(state.marks[cell.index()])?;
            let mut guess = state.clone();
            guess.restrict(cell, Digits::of(digit));
            self.explore(guess);
            state.restrict(cell, geometry.digits().without(digit))?;
        }
        None
    }

    /// Among the cells with fewest candidates, the one whose digit would tell most.
    fn branch_cell(&self, state: &State) -> Option<Cell> {
        let count = |cell: Cell| state.marks[cell.index()].len();
        let fewest = state.open.iter().map(count).min()?;
        let tight: CellSet = state.open.iter().filter(|&cell| count(cell) == fewest).collect();
        tight.iter().max_by_key(|&cell| (self.geometry.peers(cell) & tight).len())
    }
}
