//! A position as a mask for each truth.

use super::layout::{Cells, House, Kind, Slot, TRUTHS, Truth, all_cells, all_digits, bits};
use crate::grid::{Cell, Digit, Digits, Position};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Board {
    masks: [u16; TRUTHS],
    /// How many empty cells each house has.
    empty: [u8; 27],
    /// How often each digit has been placed.
    placed: [u8; 9],
}

impl Board {
    pub(super) const BLANK: Self = Self { masks: [0; TRUTHS], empty: [9; 27], placed: [0; 9] };

    /// The position must be on the classic grid.
    pub(super) fn new(position: &Position) -> Self {
        let mut board = Self::BLANK;
        for cell in all_cells() {
            if let Some(digit) = position.value(cell) {
                board.count_as_placed(Slot::new(cell, digit));
            }
            for digit in position.marks(cell) {
                for &(truth, bit) in Slot::new(cell, digit).truths() {
                    board.masks[truth.index()] |= bit;
                }
            }
        }
        board
    }

    /// One digit's places and nothing else, so that no cell links anything.
    pub(super) fn only(&self, digit: Digit) -> Self {
        let mut board = Self::BLANK;
        for truth in House::all().map(|house| house.truth(digit)) {
            board.masks[truth.index()] = self.mask(truth);
        }
        board
    }

    #[inline]
    pub(super) fn mask(&self, truth: Truth) -> u16 {
        self.masks[truth.index()]
    }

    #[inline]
    pub(super) fn set_mask(&mut self, truth: Truth, mask: u16) {
        self.masks[truth.index()] = mask;
    }

    /// How many candidates a truth has left.
    #[inline]
    pub(super) fn count(&self, truth: Truth) -> usize {
        Digits::from_bits(self.mask(truth)).len()
    }

    #[inline]
    pub(super) fn members(&self, truth: Truth) -> impl Iterator<Item = Slot> + Clone + use<> {
        truth.members(self.mask(truth))
    }

    #[inline]
    pub(super) fn marks(&self, cell: Cell) -> Digits {
        Digits::from_bits(self.mask(Truth::of_cell(cell)))
    }

    /// Every digit in some places of a house.
    pub(super) fn marks_in(&self, house: House, places: u16) -> Digits {
        bits(places).fold(Digits::EMPTY, |all, place| all | self.marks(house.cell(place)))
    }

    /// Calls `visit` on every candidate, in no order that a rule may rely on.
    #[inline]
    pub(super) fn each_slot(&self, mut visit: impl FnMut(Slot)) {
        for row in House::each(Kind::Row) {
            all_digits().for_each(|digit| self.members(row.truth(digit)).for_each(&mut visit));
        }
    }

    /// The cells whose candidates pass a test.
    #[inline]
    pub(super) fn cells_where(&self, test: impl Fn(Digits) -> bool) -> Cells {
        all_cells().filter(|&cell| test(self.marks(cell))).collect()
    }

    /// The candidates of these cells that are among `digits`.
    pub(super) fn slots_in(&self, cells: Cells, digits: Digits) -> Vec<Slot> {
        let slots = |cell| Truth::of_cell(cell).members((self.marks(cell) & digits).bits());
        cells.iter().flat_map(slots).collect()
    }

    #[inline]
    pub(super) fn empty_cells(&self, house: House) -> usize {
        self.empty[house.index()].into()
    }

    pub(super) fn times_placed(&self, digit: Digit) -> usize {
        self.placed[digit.index()].into()
    }

    pub(super) fn is_full(&self) -> bool {
        self.empty == [0; 27]
    }

    pub(super) fn strike(&mut self, slot: Slot) {
        for &(truth, bit) in slot.truths() {
            self.masks[truth.index()] &= !bit;
        }
    }

    pub(super) fn place(&mut self, slot: Slot) {
        for &(truth, _) in slot.truths() {
            self.members(truth).for_each(|member| self.strike(member));
        }
        self.count_as_placed(slot);
    }

    fn count_as_placed(&mut self, slot: Slot) {
        self.placed[slot.digit().index()] += 1;
        for house in House::of(slot.cell()) {
            self.empty[house.index()] -= 1;
        }
    }
}
