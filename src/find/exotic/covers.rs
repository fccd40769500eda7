//! The fewest houses that hold a set of cells.

use super::{Board, Cells};
use crate::grid::House;

/// A set of houses, as bits.
pub(super) type Houses = u32;

pub(super) const ANY_HOUSE: Houses = Houses::MAX;

pub(super) fn members(houses: Houses) -> impl Iterator<Item = House> {
    (0..32).filter(move |i| houses >> i & 1 != 0).map(House::new)
}

/// A quick lower bound: cells that do not see one another need a house each.
#[inline]
pub(super) fn at_least(board: &Board, mut cells: Cells) -> usize {
    let mut count = 0;
    while let Some(cell) = cells.first() {
        cells = cells.without(cell) - board.peers(cell);
        count += 1;
    }
    count
}

/// How many of the allowed houses it takes, if no more than `limit`.
pub(super) fn fewest(board: &Board, cells: Cells, allowed: Houses, limit: usize) -> Option<usize> {
    (at_least(board, cells)..=limit)
        .find(|&size| search(board, cells, allowed, size, 0, &mut |_| true))
}

/// Every cover of the fewest houses, which is `size`; rows before columns before boxes.
pub(super) fn all(board: &Board, cells: Cells, allowed: Houses, size: usize) -> Vec<Houses> {
    let mut covers = Vec::new();
    search(board, cells, allowed, size, 0, &mut |cover| {
        covers.push(cover);
        false
    });
    let kinds = |cover: Houses| (0..4).filter(|kind| cover >> (9 * kind) & 0x1ff != 0).count();
    covers.sort_unstable_by_key(|&cover| (kinds(cover), cover));
    covers
}

/// Visits covers until `visit` returns true.
fn search(
    board: &Board,
    cells: Cells,
    mut allowed: Houses,
    spare: usize,
    chosen: Houses,
    visit: &mut dyn FnMut(Houses) -> bool,
) -> bool {
    let Some(cell) = cells.first() else {
        return visit(chosen);
    };
    at_least(board, cells) <= spare
        && board.geometry().houses_of(cell).iter().any(|&house| {
            let (bit, rest) = (1 << house.index(), cells - board.house(house));
            let is_allowed = allowed & bit != 0;
            allowed &= !bit;
            is_allowed && search(board, rest, allowed, spare - 1, chosen | bit, visit)
        })
}
