//! XY-Wings and XYZ-Wings.

use super::board::Board;
use super::found::{Move, Tenths};
use super::layout::{in_peer_order, peers};

/// The pivot of an XY-Wing has two candidates, and that of an XYZ-Wing three.
pub(super) fn wing(board: &Board, pivot_size: usize, rating: Tenths) -> Option<Move> {
    let bivalue = board.cells_where(|marks| marks.len() == 2);
    board.cells_where(|marks| marks.len() == pivot_size).iter().find_map(|pivot| {
        let own = board.marks(pivot);
        let fits = |&cell: &_| (board.marks(cell) & own).len() == pivot_size - 1;
        let pincers = (bivalue & peers(pivot)).iter().filter(fits).collect();
        in_peer_order(pivot, pincers).find_map(|first| {
            in_peer_order(pivot, pincers).find_map(|second| {
                let (a, b) = (board.marks(first), board.marks(second));
                if a == b || (a | b | own).len() != 3 {
                    return None;
                }
                let mut cells = peers(first) & peers(second);
                if pivot_size == 3 {
                    cells &= peers(pivot);
                } else if own.intersects(a & b) {
                    return None;
                }
                Move::remove(rating, board.slots_in(cells, a & b))
            })
        })
    })
}
