//! The shape of a grid, as data: its cells, houses, cages and peers.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, CellSet, Digits, Variant};

/// A set of cells that holds every digit exactly once. Readers know it as a unit.
///
/// On a single grid of size n, rows are houses `0..n`, columns `n..2n` and boxes `2n..3n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct House(u8);

impl House {
    #[inline]
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseKind {
    Row,
    Column,
    /// A box, or a jigsaw's region.
    Box,
    Diagonal,
}

impl HouseKind {
    pub(crate) fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

/// A killer cage: no digit repeats in it, but it need not hold any particular one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cage {
    pub(crate) cells: CellSet,
    pub(crate) sum: u32,
}

#[derive(Debug, PartialEq, Eq)]
struct HouseData {
    kind: HouseKind,
    /// From 1. A row or column is numbered as in its cells' names, so up to 21 on a samurai.
    number: usize,
    /// Which of a samurai's five grids it belongs to; 0 elsewhere.
    grid: usize,
    cells: CellSet,
    members: Vec<Cell>,
    /// The range of `Geometry::overlaps` whose pairs begin with this house.
    overlaps: Range<usize>,
}

/// Which cells exist and which of them constrain one another.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    variant: Variant,
    size: usize,
    side: usize,
    /// Zero-based row and column of each cell.
    places: Vec<(u8, u8)>,
    houses: Vec<HouseData>,
    houses_of: Vec<Vec<House>>,
    overlaps: Vec<(House, House)>,
    peers: Vec<CellSet>,
    cages: Vec<Cage>,
}

/// Top-left corners of a samurai's grids, in reading order.
const SAMURAI_GRIDS: [(usize, usize); 5] = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];

impl Geometry {
    pub(crate) fn classic() -> Arc<Self> {
        static CLASSIC: LazyLock<Arc<Geometry>> =
            LazyLock::new(|| Geometry::new(Variant::Classic, None, Vec::new()));
        CLASSIC.clone()
    }

    /// A variant's grid with ordinary boxes and no cages.
    pub(crate) fn standard(variant: Variant) -> Arc<Self> {
        if variant == Variant::Classic {
            Self::classic()
        } else {
            Self::new(variant, None, Vec::new())
        }
    }

    /// Builds a grid. `regions` replace the boxes; the caller has checked them and the cages.
    pub(crate) fn new(
        variant: Variant,
        regions: Option<&[CellSet]>,
        cages: Vec<Cage>,
    ) -> Arc<Self> {
        let (size, side, grids) = match variant {
            Variant::Sixteen => (16, 16, &[(0, 0)][..]),
            Variant::Samurai => (9, 21, &SAMURAI_GRIDS[..]),
            Variant::Classic | Variant::X | Variant::Jigsaw | Variant::Killer => {
                (9, 9, &[(0, 0)][..])
            }
        };
        let on_a_grid = |row: usize, column: usize| {
            let within = |at: usize, start: usize| (start..start + size).contains(&at);
            grids.iter().any(|&(top, left)| within(row, top) && within(column, left))
        };
        let places: Vec<_> = (0..side * side)
            .filter(|i| on_a_grid(i / side, i % side))
            .map(|i| ((i / side) as u8, (i % side) as u8))
            .collect();
        let mut geometry = Self {
            variant,
            size,
            side,
            houses: Vec::new(),
            houses_of: vec![Vec::new(); places.len()],
            overlaps: Vec::new(),
            peers: vec![CellSet::EMPTY; places.len()],
            places,
            cages,
        };
        geometry.add_houses(grids, regions);
        geometry.derive_peers();
        Arc::new(geometry)
    }

    fn add_houses(&mut self, grids: &[(usize, usize)], regions: Option<&[CellSet]>) {
        let (size, box_side) = (self.size, self.size.isqrt());
        let mut boxes = 0;
        for (grid, &(top, left)) in grids.iter().enumerate() {
            let along = |this: &Self, place: &dyn Fn(usize) -> (usize, usize)| -> CellSet {
                let cell = |(row, column)| this.cell_at(top + row, left + column);
                (0..size).map(place).filter_map(cell).collect()
            };
            for n in 0..size {
                self.add_house(HouseKind::Row, top + n + 1, grid, along(self, &|i| (n, i)));
            }
            for n in 0..size {
                self.add_house(HouseKind::Column, left + n + 1, grid, along(self, &|i| (i, n)));
            }
            for n in 0..size {
                let in_box = |i| {
                    (n / box_side * box_side + i / box_side, n % box_side * box_side + i % box_side)
                };
                let cells = regions.map_or_else(|| along(self, &in_box), |regions| regions[n]);
                // A samurai's grids share their corner boxes.
                if !self.houses.iter().any(|h| h.kind == HouseKind::Box && h.cells == cells) {
                    boxes += 1;
                    self.add_house(HouseKind::Box, boxes, grid, cells);
                }
            }
            if self.variant == Variant::X {
                self.add_house(HouseKind::Diagonal, 1, grid, along(self, &|i| (i, i)));
                self.add_house(HouseKind::Diagonal, 2, grid, along(self, &|i| (i, size - 1 - i)));
            }
        }
    }

    fn add_house(&mut self, kind: HouseKind, number: usize, grid: usize, cells: CellSet) {
        for cell in cells {
            self.houses_of[cell.index()].push(House::new(self.houses.len()));
        }
        let members = cells.iter().collect();
        self.houses.push(HouseData { kind, number, grid, cells, members, overlaps: 0..0 });
    }

    fn derive_peers(&mut self) {
        let houses = self.houses.iter().map(|house| house.cells);
        for cells in houses.chain(self.cages.iter().map(|cage| cage.cells)) {
            for cell in cells {
                self.peers[cell.index()] |= cells.without(cell);
            }
        }
        for a in self.houses() {
            let start = self.overlaps.len();
            for b in self.houses() {
                if a != b && (self.cells_of(a) & self.cells_of(b)).len() > 1 {
                    self.overlaps.push((a, b));
                }
            }
            self.houses[a.index()].overlaps = start..self.overlaps.len();
        }
    }

    #[inline]
    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    /// How many digits there are, and so how many cells a house has.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// The width and height of the layout, in cells.
    pub(crate) fn side(&self) -> usize {
        self.side
    }

    #[inline]
    pub(crate) fn digits(&self) -> Digits {
        Digits::up_to(self.size)
    }

    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.places.len()
    }

    #[inline]
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    /// The cell at a zero-based row and column, if there is one.
    #[inline]
    pub(crate) fn cell_at(&self, row: usize, column: usize) -> Option<Cell> {
        if row >= self.side || column >= self.side {
            None
        } else if self.variant == Variant::Samurai {
            self.places.binary_search(&(row as u8, column as u8)).ok().map(Cell::new)
        } else {
            Some(Cell::new(row * self.side + column))
        }
    }

    /// Zero-based.
    #[inline]
    pub(crate) fn row(&self, cell: Cell) -> usize {
        self.places[cell.index()].0.into()
    }

    /// Zero-based.
    #[inline]
    pub(crate) fn column(&self, cell: Cell) -> usize {
        self.places[cell.index()].1.into()
    }

    #[inline]
    pub(crate) fn houses(
        &self,
    ) -> impl DoubleEndedIterator<Item = House> + ExactSizeIterator + Clone + use<> {
        (0..self.houses.len()).map(House::new)
    }

    #[inline]
    pub(crate) fn kind(&self, house: House) -> HouseKind {
        self.houses[house.index()].kind
    }

    /// The house's number among those of its kind, from 1.
    pub(crate) fn number(&self, house: House) -> usize {
        self.houses[house.index()].number
    }

    /// Which of a samurai's grids the house belongs to; 0 on other grids.
    pub(crate) fn grid(&self, house: House) -> usize {
        self.houses[house.index()].grid
    }

    #[inline]
    pub(crate) fn cells_of(&self, house: House) -> CellSet {
        self.houses[house.index()].cells
    }

    /// The cells of a house, in reading order.
    #[inline]
    pub(crate) fn members(&self, house: House) -> &[Cell] {
        &self.houses[house.index()].members
    }

    /// On a single grid: the cell's row, column and box, then any diagonals.
    #[inline]
    pub(crate) fn houses_of(&self, cell: Cell) -> &[House] {
        &self.houses_of[cell.index()]
    }

    /// The houses that hold all of these cells.
    pub(crate) fn houses_holding(&self, cells: CellSet) -> impl Iterator<Item = House> + '_ {
        let houses = cells.first().map_or(&[][..], |cell| self.houses_of(cell));
        houses.iter().copied().filter(move |&house| cells.is_subset(self.cells_of(house)))
    }

    /// Every ordered pair of houses that share more than one cell.
    #[inline]
    pub(crate) fn overlaps(&self) -> &[(House, House)] {
        &self.overlaps
    }

    /// The overlaps that begin with this house.
    #[inline]
    pub(crate) fn overlaps_of(&self, house: House) -> &[(House, House)] {
        &self.overlaps[self.houses[house.index()].overlaps.clone()]
    }

    pub(crate) fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The other cells that share a house or a cage with this one.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    #[inline]
    pub(crate) fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers[a.index()].contains(b)
    }

    /// Whether two candidates cannot both be true.
    #[inline]
    pub(crate) fn conflict(&self, a: Candidate, b: Candidate) -> bool {
        if a.digit == b.digit { self.sees(a.cell, b.cell) } else { a.cell == b.cell }
    }

    /// `r4c2`.
    pub(crate) fn cell_name(&self, cell: Cell) -> String {
        format!("r{}c{}", self.row(cell) + 1, self.column(cell) + 1)
    }

    /// `r4`, `c2`, `b7` or `d1`.
    pub(crate) fn house_code(&self, house: House) -> String {
        let letter = match self.kind(house) {
            HouseKind::Row => 'r',
            HouseKind::Column => 'c',
            HouseKind::Box => 'b',
            HouseKind::Diagonal => 'd',
        };
        format!("{letter}{}", self.number(house))
    }
}
