//! The exact solver for any geometry.

use super::{Solution, Solutions};
use crate::grid::{Cell, CellSet, Digit, Digits, Geometry, Position};

/// The search gives up after this many guesses.
pub(super) const MAX_GUESSES: u32 = 200_000;

pub(super) fn solutions(position: &Position) -> Solutions {
    solutions_within(position, MAX_GUESSES)
}

/// Counts solutions as far as two, in at most this many guesses.
pub(crate) fn solutions_within(position: &Position, guesses: u32) -> Solutions {
    let (found, finished) = search(position, 2, guesses, &mut Digits::first);
    match (found.len(), found.into_iter().next()) {
        (2.., Some(first)) => Solutions::Several(first),
        _ if !finished => Solutions::Unknown,
        (_, Some(only)) => Solutions::One(only),
        _ => Solutions::None,
    }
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
    let state = State { marks: marks.collect(), open: position.open() };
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
}

impl State {
    /// Says whether that changed anything. `None` if it empties the cell.
    fn restrict(&mut self, cell: Cell, digits: Digits) -> Option<bool> {
        let marks = &mut self.marks[cell.index()];
        let before = std::mem::replace(marks, *marks & digits);
        (!marks.is_empty()).then_some(*marks != before)
    }

    fn naked_singles(&mut self, geometry: &Geometry) -> Option<bool> {
        let mut changed = false;
        for cell in self.open {
            let marks = self.marks[cell.index()];
            if marks.single().is_some() {
                self.open.remove(cell);
                for peer in geometry.peers(cell) & self.open {
                    changed |= self.restrict(peer, geometry.digits() - marks)?;
                }
            }
        }
        Some(changed)
    }

    fn hidden_singles(&mut self, geometry: &Geometry) -> Option<bool> {
        let mut changed = false;
        for house in geometry.houses() {
            let (mut once, mut twice) = (Digits::EMPTY, Digits::EMPTY);
            for &cell in geometry.members(house) {
                twice |= once & self.marks[cell.index()];
                once |= self.marks[cell.index()];
            }
            (once == geometry.digits()).then_some(())?;
            for cell in geometry.cells_of(house) & self.open {
                if let Some(lone) = (self.marks[cell.index()] - twice).first() {
                    changed |= self.restrict(cell, Digits::of(lone))?;
                }
            }
        }
        Some(changed)
    }

    fn combinations(&mut self, sums: &[Sum]) -> Option<bool> {
        let mut changed = false;
        for Sum { cells, combinations } in sums {
            let marks = cells.iter().map(|cell| self.marks[cell.index()]);
            let union = marks.clone().fold(Digits::EMPTY, |all, marks| all | marks);
            let fit = combinations
                .iter()
                .filter(|c| c.is_subset(union) && marks.clone().all(|marks| marks.intersects(**c)));
            let allowed = fit.fold(Digits::EMPTY, |all, &combination| all | combination);
            for &cell in cells {
                changed |= self.restrict(cell, allowed)?;
            }
        }
        Some(changed)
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
            while state.naked_singles(geometry)?
                || state.hidden_singles(geometry)?
                || state.combinations(&self.sums)?
            {}
            let Some(cell) = self.branch_cell(&state) else {
                self.found.push(state.marks.iter().filter_map(|marks| marks.first()).collect());
                return None;
            };
            self.guesses = self.guesses?.checked_sub(1);
            self.guesses?;
            let digit = (self.pick)(state.marks[cell.index()])?;
            let mut guess = state.clone();
            guess.marks[cell.index()] = Digits::of(digit);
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
