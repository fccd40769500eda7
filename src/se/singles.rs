//! The rules that place a digit at sight: singles, and the "direct" patterns that leave one.

use std::ops::ControlFlow;

use super::board::Board;
use super::found::{Move, Tenths};
use super::layout::{House, Slot, Truth, all_cells, all_digits, bits, several};
use super::patterns::{self, Intersection, POINTING};
use crate::grid::Digit;

fn sole_member(board: &Board, truth: Truth) -> Option<Slot> {
    let mask = board.mask(truth);
    mask.is_power_of_two().then(|| truth.member(mask.trailing_zeros() as usize))
}

fn single_in(board: &Board, house: House) -> Option<Slot> {
    all_digits().find_map(|digit| sole_member(board, house.truth(digit)))
}

pub(super) fn last_cell(board: &Board) -> Option<Move> {
    let house = House::sweep().find(|&house| board.empty_cells(house) == 1)?;
    Some(Move::place(10, single_in(board, house)?))
}

pub(super) fn hidden_single(board: &Board) -> Option<Move> {
    House::sweep().find_map(|house| {
        let is_box = house.index() < 9;
        Some(Move::place(if is_box { 12 } else { 15 }, single_in(board, house)?))
    })
}

pub(super) fn naked_single(board: &Board) -> Option<Move> {
    let slot = all_cells().find_map(|cell| sole_member(board, Truth::of_cell(cell)))?;
    Some(Move::place(23, slot))
}

/// The one candidate that a truth of several has outside some places.
fn left_outside(board: &Board, truth: Truth, places: u16) -> Option<Slot> {
    let (all, rest) = (board.mask(truth), board.mask(truth) & !places);
    (several(all) && rest.is_power_of_two()).then(|| truth.member(rest.trailing_zeros() as usize))
}

/// Direct claiming, at 1.9, is not sought: wherever it applies, so does an earlier rule.
pub(super) fn direct_pointing(board: &Board) -> Option<Move> {
    let single = |Intersection { base, cover, digit, overlap }| {
        let boxes = [0, 3, 6].map(|place| House::of(cover.cell(place))[0]);
        let mut others = boxes.into_iter().filter(|&other| other != base);
        let slot = others.find_map(|other| left_outside(board, other.truth(digit), overlap));
        slot.map_or(ControlFlow::Continue(()), ControlFlow::Break)
    };
    let search = |&pass| patterns::each_intersection(board, pass, single).break_value();
    Some(Move::place(17, POINTING.iter().find_map(search)?))
}

pub(super) fn direct_hidden_set(board: &Board, size: usize, rating: Tenths) -> Option<Move> {
    let mut sets = Vec::new();
    House::sweep().filter(|&house| board.empty_cells(house) > size).find_map(|house| {
        patterns::hidden_sets_in(board, house, size, &mut sets);
        let slot = sets.drain(..).find_map(|set| {
            let mut others = bits(0o777 & !set.chosen).map(Digit::from_index);
            others.find_map(|digit| left_outside(board, house.truth(digit), set.places))
        })?;
        Some(Move::place(rating, slot))
    })
}
