//! Bivalue oddagons: an odd loop of cells, which two digits cannot fill.

use super::escapes::Deadly;
use crate::catalogue::Technique;
use crate::find::candidates::Cells;
use crate::find::{Board, Flow};
use crate::grid::{Cell, Digits};
use crate::step::Step;

/// The search gives up after adding this many cells.
const MAX_NODES: usize = 200_000;

/// Breaks if the search reaches its bound.
pub(super) fn find(board: &Board, steps: &mut Vec<Step>) -> Flow {
    let mut search = OddagonSearch { board, ring: Vec::new(), nodes: 0, steps };
    let usable = board.usable();
    for first in board.digits() {
        for second in board.digits().iter().filter(|&second| second > first) {
            let mut free = usable & board.places(first) & board.places(second);
            for start in free {
                // Every loop through this cell is about to be seen.
                free.remove(start);
                search.add(start, Digits::of(first).with(second), free, Cells::EMPTY)?;
            }
        }
    }
    Flow::Continue(())
}

/// Grows a loop in which a cell sees only its two neighbours. Any other loop holds a shorter one.
struct OddagonSearch<'a> {
    board: &'a Board,
    ring: Vec<(Cell, Digits)>,
    nodes: usize,
    steps: &'a mut Vec<Step>,
}

impl OddagonSearch<'_> {
    /// `roof` is the loop's cells that have extra candidates.
    fn add(&mut self, cell: Cell, pair: Digits, free: Cells, mut roof: Cells) -> Flow {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Flow::Break(());
        }
        let board = self.board;
        if board.marks(cell) != pair {
            roof.insert(cell);
        }
        if !self.may_give_a_step(roof, pair) {
            return Flow::Continue(());
        }
        self.ring.push((cell, pair));
        let (start, size) = (self.ring[0].0, self.ring.len());
        if size > 2 && board.peers(start).contains(cell) {
            // Each loop is met in both directions.
            if size >= 5 && size % 2 == 1 && self.ring[1].0 < cell {
                let oddagon = Deadly::new(board, Technique::BivalueOddagon, &self.ring);
                oddagon.one_cell(self.steps);
                oddagon.one_digit(self.steps);
                oddagon.subset(self.steps);
            }
        } else {
            // The first cell's peers stay free, since the loop must close on one of them.
            let onward = if size == 1 { free } else { free - board.peers(cell) };
            for next in free & board.peers(cell) {
                self.add(next, pair, onward.without(next), roof)?;
            }
        }
        self.ring.pop();
        Flow::Continue(())
    }

    fn may_give_a_step(&self, roof: Cells, pair: Digits) -> bool {
        let board = self.board;
        match (board.marks_in(roof) - pair).single() {
            _ if !roof.has_several() => true,
            Some(extra) => !board.seeing(roof, extra).is_empty(),
            None => board.houses_holding(roof).next().is_some(),
        }
    }
}
