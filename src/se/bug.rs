//! The bivalue universal grave, in its four types.

use super::board::Board;
use super::found::{Move, Tenths};
use super::layout::{
    Cells, House, Slot, all_cells, all_digits, bits, common_peers, in_peer_order, shared_houses,
    subsets,
};
use crate::grid::{Cell, Digits};

/// A position that would be a grave but for some extra candidates.
struct Grave<'a> {
    board: &'a Board,
    /// The board without the extras.
    bare: Board,
    /// The cells that have extras, and the first of them to be marked.
    cells: Cells,
    first: Cell,
    extras: Digits,
}

pub(super) fn bug(board: &Board) -> Option<Move> {
    let grave = Grave::of(board)?;
    let seeing = common_peers(grave.cells);
    if !grave.cells.has_several() {
        Move::remove(56, board.slots_in(grave.cells, grave.bare.marks(grave.first)))
    } else if grave.extras.len() == 1 {
        Move::remove(57, board.slots_in(seeing, grave.extras)).or_else(|| grave.type_4())
    } else {
        grave.type_4().or_else(|| grave.type_3())
    }
}

impl<'a> Grave<'a> {
    fn of(board: &'a Board) -> Option<Self> {
        let truths = || House::all().flat_map(|house| all_digits().map(move |d| house.truth(d)));
        let mut marked: Vec<Slot> = Vec::new();
        for truth in truths().filter(|&truth| !matches!(board.count(truth), 0 | 2)) {
            let mut crowded =
                board.members(truth).filter(|slot| board.marks(slot.cell()).len() > 2);
            let first = crowded.next()?;
            if crowded.next().is_none() {
                marked.push(first);
            }
        }
        let first = marked.first()?.cell();
        let mut bare = board.clone();
        marked.iter().for_each(|&slot| bare.strike(slot));
        let is_settled = |cell| board.marks(cell).is_empty() || bare.marks(cell).len() == 2;
        let is_grave =
            all_cells().all(is_settled) && truths().all(|truth| matches!(bare.count(truth), 0 | 2));
        is_grave.then(|| Self {
            board,
            bare,
            cells: marked.iter().map(|slot| slot.cell()).collect(),
            first,
            extras: marked.iter().map(|slot| slot.digit()).collect(),
        })
    }

    fn type_4(&self) -> Option<Move> {
        let [a, b] = self.cells.pair()?;
        shared_houses(self.cells).next()?;
        let kept = ((self.board.marks(a) & self.board.marks(b)) - self.extras).single()?;
        Move::remove(57, self.bare.slots_in(self.cells, Digits::up_to(9).without(kept)))
    }

    fn type_3(&self) -> Option<Move> {
        let board = self.board;
        shared_houses(self.cells).find_map(|house| {
            let others = (house.cells() - self.cells) & board.cells_where(|marks| marks.len() >= 2);
            let listed: Vec<_> = in_peer_order(self.first, others).collect();
            (2..=6).find_map(|size| {
                subsets((1 << listed.len()) - 1, size - 1).find_map(|chosen| {
                    let cells: Cells = bits(chosen).map(|index| listed[index]).collect();
                    let digits = board.marks_in(house, house.mask_of(cells));
                    if digits.len() != size || !self.extras.is_subset(digits) {
                        return None;
                    }
                    Move::remove(56 + size as Tenths, board.slots_in(others - cells, digits))
                })
            })
        })
    }
}
