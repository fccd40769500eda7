//! Sets of candidates, and what is left of a cell or a house once some have gone.

use super::Board;
use crate::grid::{Candidate, Cell, CellSet, Digit, House, NARROW};
use crate::step::Truth;

pub(super) type Cells = CellSet<NARROW>;

/// How many candidates a 9×9 grid has room for.
pub(super) const SLOTS: usize = 81 * 9;

#[inline]
pub(super) fn slot(candidate: Candidate) -> usize {
    candidate.cell.index() * 9 + candidate.digit.index()
}

/// A set of candidates, as the cells of each digit.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks([Cells; 9]);

impl Marks {
    pub(super) fn all(board: &Board) -> Self {
        Self(std::array::from_fn(|i| board.places(Digit::from_index(i))))
    }

    #[inline]
    pub(super) fn get(&self, digit: Digit) -> Cells {
        self.0[digit.index()]
    }

    #[inline]
    pub(super) fn add(&mut self, cells: Cells, digit: Digit) {
        self.0[digit.index()] |= cells;
    }

    #[inline]
    pub(super) fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].insert(candidate.cell);
    }

    #[inline]
    pub(super) fn contains(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()].contains(candidate.cell)
    }

    #[inline]
    pub(super) fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & other.0[i]))
    }

    #[inline]
    pub(super) fn minus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] - other.0[i]))
    }

    #[inline]
    pub(super) fn cells(&self) -> Cells {
        self.0.iter().fold(Cells::EMPTY, |all, &cells| all | cells)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Candidate> {
        (0..9).flat_map(move |i| self.0[i].candidates(Digit::from_index(i)))
    }
}

/// The digit is in one of these cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) cells: Cells,
    pub(super) digit: Digit,
}

impl Node {
    pub(super) fn of(candidate: Candidate) -> Self {
        Self { cells: Cells::of(candidate.cell), digit: candidate.digit }
    }

    #[inline]
    pub(super) fn single(self) -> Option<Candidate> {
        self.cells.single().map(|cell| cell.with(self.digit))
    }

    /// The candidates that it rules out.
    pub(super) fn strikes(self, board: &Board) -> Marks {
        let mut marks = Marks::default();
        marks.add(board.seeing(self.cells, self.digit), self.digit);
        if let Some(cell) = self.cells.single() {
            for other in board.marks(cell).without(self.digit) {
                marks.insert(cell.with(other));
            }
        }
        marks
    }
}

/// The truths that an inference can rest on.
#[derive(Clone, Copy)]
pub(super) enum Ground {
    Cell(Cell),
    House(House, Digit),
}

impl Ground {
    pub(super) fn truth(self) -> Truth {
        match self {
            Self::Cell(cell) => Truth::Cell(cell),
            Self::House(house, digit) => Truth::House(house, digit),
        }
    }

    #[inline]
    pub(super) fn each(self, board: &Board, mut visit: impl FnMut(Candidate)) {
        match self {
            Self::Cell(cell) => board.marks(cell).iter().for_each(|d| visit(cell.with(d))),
            Self::House(house, d) => board.places_in(house, d).candidates(d).for_each(visit),
        }
    }
}

/// Visits each truth that has just lost `fresh` candidates and, of those `live`, has nothing
/// left, or one candidate, or a group that can rule something out.
pub(super) fn weakened(
    board: &Board,
    fresh: &Marks,
    live: &Marks,
    mut visit: impl FnMut(Ground, Option<Node>),
) {
    for cell in fresh.cells() {
        let candidates = board.marks(cell).iter().map(|digit| cell.with(digit));
        let mut left = candidates.filter(|&candidate| live.contains(candidate));
        if let (first, None) = (left.next(), left.next()) {
            visit(Ground::Cell(cell), first.map(Node::of));
        }
    }
    for digit in board.digits() {
        let mut visited = 0u32;
        let homes = |cell| board.geometry().houses_of(cell);
        for &house in fresh.get(digit).iter().flat_map(homes) {
            if visited & 1 << house.index() != 0 {
                continue;
            }
            visited |= 1 << house.index();
            let cells = live.get(digit) & board.house(house);
            let is_of_use = || !board.seeing(cells, digit).is_subset(board.house(house));
            if cells.is_empty() {
                visit(Ground::House(house, digit), None);
            } else if cells.single().is_some() || is_of_use() {
                visit(Ground::House(house, digit), Some(Node { cells, digit }));
            }
        }
    }
}
