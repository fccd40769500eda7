//! Aligned pair and triplet exclusion.

use super::board::Board;
use super::found::{Move, Tenths};
use super::layout::{Cells, Slot, all_cells, in_peer_order, peers};
use crate::grid::{Cell, Digits};

/// The search for one size, which remembers where it last found nothing.
pub(super) struct Aligned {
    size: usize,
    rating: Tenths,
    /// Each cell's candidates at that time.
    missed: [Digits; 81],
}

impl Aligned {
    pub(super) fn new(size: usize, rating: Tenths) -> Self {
        Self { size, rating, missed: [Digits::EMPTY; 81] }
    }

    pub(super) fn find(&mut self, board: &Board) -> Option<Move> {
        let victims = self.search(board);
        if victims.is_none() {
            self.missed = std::array::from_fn(|cell| board.marks(Cell::new(cell)));
        }
        Move::remove(self.rating, victims?)
    }

    fn search(&self, board: &Board) -> Option<Vec<Slot>> {
        let open = board.cells_where(|marks| !marks.is_empty());
        let excluders = board.cells_where(|marks| (2..=self.size).contains(&marks.len()));
        // Cells that excluded nothing before still do not, until they or their excluders change.
        let has_changed = |&cell: &Cell| board.marks(cell) != self.missed[cell.index()];
        let changed: Cells = all_cells().filter(has_changed).collect();
        let mut earlier = Cells::EMPTY;
        for second in open {
            let seen = excluders & peers(second);
            for first in earlier {
                let (pair, common) = (Cells::of(first).with(second), seen & peers(first));
                if !common.has_several() {
                    continue;
                }
                let attempt = |third: Option<Cell>| {
                    let cells = third.map_or(pair, |third| pair.with(third));
                    let common = third.map_or(common, |third| common & peers(third));
                    let is_worth_trying =
                        common.has_several() && changed.intersects(cells | common);
                    is_worth_trying.then(|| excluded(board, [first, second], third, common))?
                };
                let victims = if self.size == 2 {
                    attempt(None)
                } else {
                    let thirds = (excluders & seeing_two(common)) - pair;
                    in_peer_order(first, thirds)
                        .chain(in_peer_order(second, thirds - peers(first)))
                        .find_map(|third| attempt(Some(third)))
                };
                if victims.is_some() {
                    return victims;
                }
            }
            earlier.insert(second);
        }
        None
    }
}

/// The cells that see at least two of these.
fn seeing_two(cells: Cells) -> Cells {
    let (mut once, mut twice) = (Cells::EMPTY, Cells::EMPTY);
    for cell in cells {
        twice |= once & peers(cell);
        once |= peers(cell);
    }
    twice
}

/// The candidates of two or three cells that are in no way of filling them all, if there are any.
fn excluded(
    board: &Board,
    [first, second]: [Cell; 2],
    third: Option<Cell>,
    excluders: Cells,
) -> Option<Vec<Slot>> {
    // A pair is a triplet whose third cell always takes a digit that no other cell has.
    let last = third.map_or(Digits::from_bits(1 << 9), |third| board.marks(third));
    let marks = [board.marks(first), board.marks(second), last];
    let (mut sets, mut count) = ([Digits::EMPTY; 20], 0);
    for excluder in excluders {
        sets[count] = board.marks(excluder);
        count += usize::from(sets[count].is_subset(marks[0] | marks[1] | marks[2]));
    }
    // With no excluder to empty, only a naked pair could remove anything, and that comes earlier.
    if count == 0 {
        return None;
    }
    let barred = |cell: Cell, other: Option<Cell>, digit| match other {
        Some(other) if peers(cell).contains(other) => Digits::of(digit),
        Some(_) | None => Digits::EMPTY,
    };
    let mut lost = marks;
    for a in marks[0] {
        for b in marks[1] - barred(first, Some(second), a) {
            let mut allowed = last - barred(first, third, a) - barred(second, third, b);
            for set in &sets[..count] {
                let rest = set.without(a).without(b);
                allowed -= [last, rest, Digits::EMPTY][rest.len().min(2)];
            }
            if !allowed.is_empty() {
                lost = [lost[0].without(a), lost[1].without(b), lost[2] - allowed];
            }
        }
    }
    let cells = [first, second].into_iter().chain(third).zip(lost);
    let slots = |(cell, digits)| board.slots_in(Cells::of(cell), digits);
    (lost != [Digits::EMPTY; 3]).then(|| cells.flat_map(slots).collect())
}
