//! Tridagons: a diagonal of three cells in each of four boxes, which three digits cannot fill.

use super::{Board, Cells, Flow, Sink};
use crate::catalogue::Technique;
use crate::grid::{Cell, Digits};
use crate::step::exotic::Exotic;
use crate::step::{Effects, Forbidden, Step, Why};

/// With guardians in more cells than this, no candidate is likely to clash with them all.
const MAX_GUARDIAN_CELLS: usize = 4;

/// A box's columns, row by row: three falling diagonals, then three rising ones.
const DIAGONALS: [[usize; 3]; 6] =
    [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 1], [1, 0, 2], [2, 1, 0]];

const CHUTE_PAIRS: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

pub(super) fn find(board: &Board, sink: &mut Sink) -> Flow {
    let diagonals: [[Cells; 6]; 9] = std::array::from_fn(|block| {
        let corner = block / 3 * 27 + block % 3 * 3;
        DIAGONALS
            .map(|columns| (0..3).map(|row| Cell::new(corner + 9 * row + columns[row])).collect())
    });
    for digits in (0..512).map(Digits::from_bits).filter(|digits| digits.len() == 3) {
        let (mut once, mut twice, mut guarded) = (Cells::EMPTY, Cells::EMPTY, Cells::EMPTY);
        for digit in board.digits() {
            if digits.contains(digit) {
                twice |= once & board.places(digit);
                once |= board.places(digit);
            } else {
                guarded |= board.places(digit);
            }
        }
        // Twelve cells cannot be found with too few that are free of guardians.
        if (twice - guarded).len() + MAX_GUARDIAN_CELLS < 12 {
            continue;
        }
        let search = TridagonSearch { board, digits, eligible: twice, guarded };
        for bands in CHUTE_PAIRS {
            for stacks in CHUTE_PAIRS {
                let boxes = [0, 1, 2, 3].map(|i| &diagonals[3 * bands[i / 2] + stacks[i % 2]]);
                search.extend(&boxes, Cells::EMPTY, 0, sink)?;
            }
        }
    }
    Flow::Continue(())
}

struct TridagonSearch<'a> {
    board: &'a Board,
    digits: Digits,
    /// The cells with two or three of the digits.
    eligible: Cells,
    /// The cells with any other digit.
    guarded: Cells,
}

impl TridagonSearch<'_> {
    fn extend(&self, boxes: &[&[Cells; 6]], cells: Cells, rising: usize, sink: &mut Sink) -> Flow {
        let Some((diagonals, rest)) = boxes.split_first() else {
            return if rising % 2 == 1 { self.push(cells, sink) } else { Flow::Continue(()) };
        };
        for (index, &diagonal) in diagonals.iter().enumerate() {
            if diagonal.is_subset(self.eligible)
                && ((cells | diagonal) & self.guarded).len() <= MAX_GUARDIAN_CELLS
                && self.digits.is_subset(self.board.marks_in(diagonal))
            {
                self.extend(rest, cells | diagonal, rising + index / 3, sink)?;
            }
        }
        Flow::Continue(())
    }

    fn push(&self, cells: Cells, sink: &mut Sink) -> Flow {
        let board = self.board;
        let guardians: Vec<_> = board.candidates(cells, board.digits() - self.digits).collect();
        let Some(first) = guardians.first() else {
            return Flow::Continue(());
        };
        // Once a lone guardian's cell is cleared, it is a single.
        let reach = match (cells & self.guarded).single() {
            Some(cell) => Cells::of(cell),
            None => board.peers(first.cell).with(first.cell),
        };
        let clashes = |&victim: &_| guardians.iter().all(|&g| board.geometry().conflict(g, victim));
        let effects = Effects::eliminate(board.candidates(reach, board.digits()).filter(clashes));
        let pattern = Forbidden::uniform(Why::Unfillable, cells.resize(), self.digits);
        sink.push(Step::new(Technique::Tridagon, Exotic::Tridagon(pattern), effects))
    }
}
