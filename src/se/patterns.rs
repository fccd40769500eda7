//! Intersections, subsets and fish. Each search lists every instance, in Sudoku Explainer's order.

use std::ops::ControlFlow;

use super::board::Board;
use super::found::Instance;
use super::layout::{House, Kind, Slot, Truth, all_digits, bits, several};
use crate::find::each_locked_set;
use crate::grid::Digit;

/// The kinds of the base and the cover.
pub(super) const POINTING: [[Kind; 2]; 2] = [[Kind::Box, Kind::Column], [Kind::Box, Kind::Row]];
pub(super) const CLAIMING: [[Kind; 2]; 2] = [[Kind::Column, Kind::Box], [Kind::Row, Kind::Box]];

/// A digit whose places in one house all lie in another.
pub(super) struct Intersection {
    pub(super) base: House,
    pub(super) cover: House,
    pub(super) digit: Digit,
    /// The places of the base that the cover crosses.
    pub(super) overlap: u16,
}

/// Visits each intersection, whether or not it removes anything.
pub(super) fn each_intersection<T>(
    board: &Board,
    [base_kind, cover_kind]: [Kind; 2],
    mut visit: impl FnMut(Intersection) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let overlaps = match cover_kind {
        Kind::Column => [0o111, 0o222, 0o444],
        Kind::Box | Kind::Row => [0o007, 0o070, 0o700],
    };
    for base in House::each(base_kind) {
        let masks: [u16; 9] =
            std::array::from_fn(|index| board.mask(base.truth(Digit::from_index(index))));
        for overlap in overlaps {
            let is_confined = |mask: u16| several(mask) & (mask & !overlap == 0);
            let confined = (0..9).map(|index| u16::from(is_confined(masks[index])) << index).sum();
            for digit in bits(confined).map(Digit::from_index) {
                let corner = base.cell(overlap.trailing_zeros() as usize);
                let cover = House::of(corner)[cover_kind as usize];
                visit(Intersection { base, cover, digit, overlap })?;
            }
        }
    }
    ControlFlow::Continue(())
}

pub(super) fn intersections(board: &Board, passes: &[[Kind; 2]]) -> Vec<Instance> {
    let mut found = Vec::new();
    for &pass in passes {
        let _ = each_intersection(board, pass, |Intersection { base, cover, digit, overlap }| {
            let (inside, across) = (base.truth(digit), cover.truth(digit));
            if board.count(across) > board.count(inside) {
                let is_outside = |slot: &Slot| !base.cells().contains(slot.cell());
                let victims = board.members(across).filter(is_outside).collect();
                found.push(Instance { victims, bases: vec![inside], cover: overlap, chain: None });
            }
            ControlFlow::<()>::Continue(())
        });
    }
    found
}

/// Some of nine parallel truths that have only as many places between them. Subsets and fish
/// differ only in what the nine are.
pub(super) struct LockedSet {
    lines: [Truth; 9],
    pub(super) chosen: u16,
    pub(super) places: u16,
}

impl LockedSet {
    fn instance(&self, board: &Board) -> Instance {
        let lost =
            |line: usize| self.lines[line].members(board.mask(self.lines[line]) & self.places);
        let mut victims: Vec<_> = bits(0o777 & !self.chosen).flat_map(lost).collect();
        victims.sort_unstable();
        let bases = bits(self.chosen).map(|line| self.lines[line]).collect();
        Instance { victims, bases, cover: self.places, chain: None }
    }
}

/// Adds the locked sets that remove something, by the value of their choice.
fn locked_sets(board: &Board, lines: [Truth; 9], size: usize, sets: &mut Vec<LockedSet>) {
    let (masks, first) = (lines.map(|line| board.mask(line)), sets.len());
    let _ = each_locked_set(&masks, size, &mut |chosen, places| {
        if bits(0o777 & !chosen).any(|line| masks[line] & places != 0) {
            sets.push(LockedSet { lines, chosen, places });
        }
        ControlFlow::Continue(())
    });
    put_in_order(&mut sets[first..]);
}

/// By choice, and then for fish by digit.
fn put_in_order(sets: &mut [LockedSet]) {
    sets.sort_unstable_by_key(|set| (set.chosen, set.lines[0]));
}

fn instances(board: &Board, sets: &[LockedSet]) -> Vec<Instance> {
    sets.iter().map(|set| set.instance(board)).collect()
}

pub(super) fn naked_sets(board: &Board, size: usize) -> Vec<Instance> {
    let mut sets = Vec::new();
    for house in House::sweep().filter(|&house| board.empty_cells(house) >= 2 * size) {
        let cells = std::array::from_fn(|place| Truth::of_cell(house.cell(place)));
        locked_sets(board, cells, size, &mut sets);
    }
    instances(board, &sets)
}

/// Adds a house's hidden sets, which choose digits.
pub(super) fn hidden_sets_in(board: &Board, house: House, size: usize, sets: &mut Vec<LockedSet>) {
    let digits = std::array::from_fn(|index| house.truth(Digit::from_index(index)));
    locked_sets(board, digits, size, sets);
}

pub(super) fn hidden_sets(board: &Board, size: usize) -> Vec<Instance> {
    let mut sets = Vec::new();
    for house in House::sweep().filter(|&house| board.empty_cells(house) > 2 * size) {
        hidden_sets_in(board, house, size, &mut sets);
    }
    instances(board, &sets)
}

pub(super) fn fish(board: &Board, size: usize) -> Vec<Instance> {
    let mut sets = Vec::new();
    for kind in [Kind::Column, Kind::Row] {
        let first = sets.len();
        for digit in all_digits().filter(|&digit| board.times_placed(digit) + 2 * size <= 9) {
            let lines = std::array::from_fn(|number| House::new(kind, number).truth(digit));
            locked_sets(board, lines, size, &mut sets);
        }
        put_in_order(&mut sets[first..]);
    }
    instances(board, &sets)
}
