//! The classic grid as fixed tables, in Sudoku Explainer's order: box, row, column.
//!
//! Every candidate belongs to four truths: its cell, and its digit in each of its houses. So one
//! loop serves for both the links within a cell and those within a house.

use std::sync::LazyLock;

use crate::grid::{Candidate, Cell, CellSet, Digit, Geometry, NARROW};

pub(super) type Cells = CellSet<NARROW>;

pub(super) const SLOTS: usize = 81 * 9;
pub(super) const TRUTHS: usize = 81 * 4;

/// The positions of a mask's bits, lowest first.
#[inline]
pub(super) fn bits(mut mask: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = mask.trailing_zeros() as usize;
        mask &= mask.checked_sub(1)?;
        Some(lowest)
    })
}

/// Whether a mask has two bits or more.
#[inline]
pub(super) fn several(mask: u16) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

/// The ways to choose `size` of a mask's bits, in order of value.
pub(super) fn subsets(among: u16, size: usize) -> impl Iterator<Item = u16> {
    let next = move |&last: &u16| (last != among).then(|| last.wrapping_sub(among) & among);
    std::iter::successors(Some(0), next).filter(move |mask| mask.count_ones() as usize == size)
}

#[inline]
pub(super) fn all_digits() -> impl Iterator<Item = Digit> + Clone {
    (0..9).map(Digit::from_index)
}

#[inline]
pub(super) fn all_cells() -> impl Iterator<Item = Cell> + Clone {
    (0..81).map(Cell::new)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Box,
    Row,
    Column,
}

/// Boxes are `0..9`, rows `9..18` and columns `18..27`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct House(u8);

impl House {
    #[inline]
    pub(super) fn new(kind: Kind, number: usize) -> Self {
        Self(kind as u8 * 9 + number as u8)
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..27).map(Self)
    }

    #[inline]
    pub(super) fn each(kind: Kind) -> impl Iterator<Item = Self> {
        (0..9).map(move |number| Self::new(kind, number))
    }

    /// The order in which patterns are sought, which has columns before rows.
    #[inline]
    pub(super) fn sweep() -> impl Iterator<Item = Self> {
        (0..9).chain(18..27).chain(9..18).map(Self)
    }

    /// A cell's box, row and column.
    #[inline]
    pub(super) const fn of(cell: Cell) -> [Self; 3] {
        let (row, column) = (cell.index() as u8 / 9, cell.index() as u8 % 9);
        [Self(row / 3 * 3 + column / 3), Self(9 + row), Self(18 + column)]
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(super) const fn truth(self, digit: Digit) -> Truth {
        Truth(81 + self.0 as u16 * 9 + digit.index() as u16)
    }

    #[inline]
    pub(super) fn cell(self, place: usize) -> Cell {
        self.truth(Digit::from_index(0)).member(place).cell()
    }

    #[inline]
    pub(super) fn cells(self) -> Cells {
        SETS.houses[self.index()]
    }

    /// The places in this house of some cells.
    pub(super) fn mask_of(self, cells: Cells) -> u16 {
        (0..9).map(|place| u16::from(cells.contains(self.cell(place))) << place).sum()
    }
}

/// A candidate as one number. They sort in reading order, with digits upwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot(u16);

impl Slot {
    /// One past the last candidate.
    pub(super) const NONE: Self = Self(SLOTS as u16);

    #[inline]
    pub(super) const fn new(cell: Cell, digit: Digit) -> Self {
        Self::from_index(cell.index() * 9 + digit.index())
    }

    #[inline]
    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) const fn cell(self) -> Cell {
        Cell::new(self.index() / 9)
    }

    #[inline]
    pub(super) const fn digit(self) -> Digit {
        Digit::from_index(self.index() % 9)
    }

    pub(super) fn candidate(self) -> Candidate {
        self.cell().with(self.digit())
    }

    /// Its truths, each with its own bit there: the cell, box, row and column.
    #[inline]
    pub(super) fn truths(self) -> &'static [(Truth, u16); 4] {
        &TRUTHS_OF[self.index()]
    }

    /// The first truth that holds both candidates.
    #[inline]
    pub(super) fn shared_truth(self, other: Self) -> Option<Truth> {
        let pairs = self.truths().iter().zip(other.truths());
        pairs.map(|(own, others)| (own.0, others.0)).find(|(a, b)| a == b).map(|(truth, _)| truth)
    }
}

/// A cell, or a digit in a house: nine candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Truth(u16);

impl Truth {
    #[inline]
    pub(super) const fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The candidate at a place, or [`Slot::NONE`] past the ninth.
    #[inline]
    pub(super) fn member(self, place: usize) -> Slot {
        MEMBERS[self.index()][place % 16]
    }

    #[inline]
    pub(super) fn members(self, mask: u16) -> impl Iterator<Item = Slot> + Clone {
        bits(mask).map(move |place| self.member(place))
    }
}

/// A candidate's truths, each with its place there.
const fn places_of(slot: Slot) -> [(Truth, usize); 4] {
    let (cell, digit) = (slot.cell(), slot.digit());
    let (row, column, houses) = (cell.index() / 9, cell.index() % 9, House::of(cell));
    [
        (Truth::of_cell(cell), digit.index()),
        (houses[0].truth(digit), row % 3 * 3 + column % 3),
        (houses[1].truth(digit), column),
        (houses[2].truth(digit), row),
    ]
}

static TRUTHS_OF: [[(Truth, u16); 4]; SLOTS] = {
    let (mut table, mut index) = ([[(Truth(0), 0); 4]; SLOTS], 0);
    while index < SLOTS * 4 {
        let (truth, place) = places_of(Slot::from_index(index / 4))[index % 4];
        table[index / 4][index % 4] = (truth, 1 << place);
        index += 1;
    }
    table
};

static MEMBERS: [[Slot; 16]; TRUTHS] = {
    let (mut table, mut index) = ([[Slot::NONE; 16]; TRUTHS], 0);
    while index < SLOTS * 4 {
        let slot = Slot::from_index(index / 4);
        let (truth, place) = places_of(slot)[index % 4];
        table[truth.index()][place] = slot;
        index += 1;
    }
    table
};

struct Sets {
    peers: [Cells; 81],
    houses: [Cells; 27],
}

static SETS: LazyLock<Sets> = LazyLock::new(|| {
    let geometry = Geometry::classic();
    Sets {
        peers: std::array::from_fn(|cell| geometry.peers(Cell::new(cell)).resize()),
        houses: std::array::from_fn(|house| (0..9).map(|at| House(house as u8).cell(at)).collect()),
    }
});

#[inline]
pub(super) fn peers(cell: Cell) -> Cells {
    SETS.peers[cell.index()]
}

/// The cells that see every one of these, of which there must be at least one.
pub(super) fn common_peers(cells: Cells) -> Cells {
    cells.iter().map(peers).reduce(|all, next| all & next).unwrap_or_default()
}

/// The peers of a cell that are among `cells`: in its box, then its row, then its column.
#[inline]
pub(super) fn in_peer_order(cell: Cell, cells: Cells) -> impl Iterator<Item = Cell> + Clone {
    let [block, row, column] = House::of(cell).map(|house| house.cells() & cells.without(cell));
    block.iter().chain(row - block).chain(column - block)
}

/// The houses that hold all of these cells.
pub(super) fn shared_houses(cells: Cells) -> impl Iterator<Item = House> + Clone {
    let houses = cells.first().into_iter().flat_map(House::of);
    houses.filter(move |house| cells.is_subset(house.cells()))
}
