//! Unique rectangles and the longer loops of two digits.

use super::board::Board;
use super::found::{Move, Tenths, shaded};
use super::layout::{Cells, House, Slot, bits, common_peers, shared_houses, subsets};
use crate::grid::{Cell, Digits};

const ALL: Digits = Digits::up_to(9);

/// The step with the lowest rating, then the lowest type, then the first found.
pub(super) fn unique_loop(board: &Board) -> Option<Move> {
    let mut search = Search { board, pair: Digits::EMPTY, path: Vec::new(), best: None };
    for start in board.cells_where(|marks| marks.len() == 2) {
        search.pair = board.marks(start);
        search.extend(start, None, Trail::default());
    }
    search.best.map(|(_, step)| step)
}

struct Search<'a> {
    board: &'a Board,
    pair: Digits,
    path: Vec<Cell>,
    /// With its shaded rating and its type.
    best: Option<((u16, u8), Move)>,
}

/// What a path has gathered.
#[derive(Clone, Copy, Default)]
struct Trail {
    cells: Cells,
    /// How many of the cells have extra digits.
    roofs: usize,
    /// The extra digits of the path, and of the cells that were tried before it went this way.
    /// Sudoku Explainer misses a few loops by keeping those, so the rater must too.
    tally: Digits,
    /// The houses of the cells at even and at odd places, as bits.
    houses: [u32; 2],
}

fn house_bits(cell: Cell) -> u32 {
    House::of(cell).iter().map(|house| 1 << house.index()).sum()
}

impl Search<'_> {
    fn extend(&mut self, cell: Cell, entered_by: Option<House>, mut trail: Trail) {
        trail.cells.insert(cell);
        trail.houses[self.path.len() % 2] |= house_bits(cell);
        self.path.push(cell);
        for house in House::of(cell).into_iter().filter(|&house| Some(house) != entered_by) {
            let places = self.pair.iter().map(|digit| self.board.mask(house.truth(digit)));
            for next in bits(places.fold(!0, |all, one| all & one)).map(|place| house.cell(place)) {
                if next == self.path[0] && self.path.len() >= 4 {
                    if trail.houses[0] == trail.houses[1] {
                        self.offer_steps();
                    }
                } else if !trail.cells.contains(next) {
                    let extras = self.board.marks(next) - self.pair;
                    trail.tally |= extras;
                    let is_allowed = extras.is_empty() || trail.roofs < 2 || trail.tally.len() == 1;
                    // No loop counts that has two cells of one parity in a house.
                    if is_allowed && trail.houses[self.path.len() % 2] & house_bits(next) == 0 {
                        let roofs = trail.roofs + usize::from(!extras.is_empty());
                        self.extend(next, Some(house), Trail { roofs, ..trail });
                    }
                }
            }
        }
        self.path.pop();
    }

    fn offer_steps(&mut self) {
        let (board, pair) = (self.board, self.pair);
        let is_roof = |&cell: &Cell| board.marks(cell) != pair;
        let in_order: Vec<_> = self.path.iter().copied().filter(is_roof).collect();
        let roofs: Cells = in_order.iter().copied().collect();
        let extras = roofs.iter().fold(Digits::EMPTY, |all, cell| all | board.marks(cell)) - pair;
        if in_order.len() == 1 {
            self.offer(1, 0, board.slots_in(roofs, pair));
        } else if extras.len() == 1 {
            self.offer(2, 0, board.slots_in(common_peers(roofs), extras));
        }
        let [p, q] = in_order[..] else { return };
        if extras.len() >= 2 {
            // A larger set would need more empty cells than a house has.
            for size in extras.len()..=4 {
                for house in shared_houses(roofs) {
                    self.offer_naked_sets(house, [p, q], size);
                    self.offer_hidden_sets(house, [p, q], size);
                }
            }
        }
        let is_locked =
            |digit| shared_houses(roofs).any(|house| board.count(house.truth(digit)) == 2);
        if let Some(locked) = pair.iter().find(|&digit| is_locked(digit)) {
            self.offer(4, 0, board.slots_in(roofs, pair.without(locked)));
        }
    }

    fn offer_naked_sets(&mut self, house: House, [p, q]: [Cell; 2], size: usize) {
        let board = self.board;
        if board.empty_cells(house) < 2 * size {
            return;
        }
        let extras = [p, q].map(|roof| board.marks(roof) - self.pair);
        let others = house.cells().without(p).without(q);
        let fits = |&cell: &Cell| (2..=size).contains(&board.marks(cell).len());
        for chosen in subsets(house.mask_of(others.iter().filter(fits).collect()), size - 1) {
            let digits = board.marks_in(house, chosen) | extras[0] & extras[1];
            if digits.len() == size && (extras[0] | extras[1]).is_subset(digits) {
                let rest = others - bits(chosen).map(|place| house.cell(place)).collect();
                self.offer(3, size - 1, board.slots_in(rest, digits));
            }
        }
    }

    fn offer_hidden_sets(&mut self, house: House, [p, q]: [Cell; 2], size: usize) {
        let board = self.board;
        if board.empty_cells(house) <= 2 * size {
            return;
        }
        let roofs = house.mask_of(Cells::of(p).with(q));
        let spare = board.marks_in(house, 0o777) - board.marks(p) - board.marks(q);
        for chosen in subsets(spare.bits(), size - 2) {
            let digits = Digits::from_bits(chosen) | self.pair;
            let places = digits.iter().fold(0, |all, digit| all | board.mask(house.truth(digit)));
            if (places & !roofs).count_ones() as usize == size - 1 {
                let cells = bits(places & !roofs).map(|place| house.cell(place)).collect();
                self.offer(3, size - 2, board.slots_in(cells, ALL - digits));
            }
        }
    }

    /// `kind` is the type, from 1 to 4, and `extra` what its set adds to the rating.
    fn offer(&mut self, kind: u8, extra: usize, victims: Vec<Slot>) {
        let length = self.path.len();
        let base = if length >= 10 { 50 } else { 43 + length / 2 };
        let rating = (base + extra) as Tenths;
        let merit = (shaded(rating, length == 6 && matches!(rating, 47 | 49)), kind);
        if self.best.as_ref().is_none_or(|(best, _)| merit < *best)
            && let Some(step) = Move::remove(rating, victims)
        {
            self.best = Some((merit, step));
        }
    }
}
