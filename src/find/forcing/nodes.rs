//! Nodes, and what is left of a cell or a house once some candidates are ruled out.

use super::Board;
use crate::find::candidates::{CandidateSet, Cells};
use crate::grid::{Candidate, Cell, Digit, House};
use crate::step::Truth;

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
    pub(super) fn rules_out(self, board: &Board) -> CandidateSet {
        let mut set = CandidateSet::default();
        set.add(board.seeing(self.cells, self.digit), self.digit);
        if let Some(cell) = self.cells.single() {
            for other in board.marks(cell).without(self.digit) {
                set.insert(cell.with(other));
            }
        }
        set
    }
}

/// The truths that an inference can rest on.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Cell(Cell),
    House(House, Digit),
}

impl Source {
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

/// Visits each truth that has one of the `just_lost` candidates and, of those `live`, has nothing
/// left, or one candidate, or a group that can rule something out.
pub(super) fn each_narrowed_truth(
    board: &Board,
    just_lost: &CandidateSet,
    live: &CandidateSet,
    mut visit: impl FnMut(Source, Option<Node>),
) {
    for cell in just_lost.cells() {
        let candidates = board.marks(cell).iter().map(|digit| cell.with(digit));
        let mut left = candidates.filter(|&candidate| live.contains(candidate));
        if let (first, None) = (left.next(), left.next()) {
            visit(Source::Cell(cell), first.map(Node::of));
        }
    }
    for digit in board.digits() {
        let mut visited = 0u32;
        let homes = |cell| board.geometry().houses_of(cell);
        for &house in just_lost.get(digit).iter().flat_map(homes) {
            if visited & 1 << house.index() != 0 {
                continue;
            }
            visited |= 1 << house.index();
            let cells = live.get(digit) & board.house(house);
            let rules_something_out = || !board.seeing(cells, digit).is_subset(board.house(house));
            if cells.is_empty() {
                visit(Source::House(house, digit), None);
            } else if cells.single().is_some() || rules_something_out() {
                visit(Source::House(house, digit), Some(Node { cells, digit }));
            }
        }
    }
}
