//! Almost locked sets, listed once for each position.

use super::board::{Board, Cached};
use crate::grid::{CellSet, Digits, House, NARROW};

/// N cells of one house with N + 1 digits among them.
#[derive(Debug)]
pub(super) struct Als {
    pub(super) cells: CellSet<NARROW>,
    pub(super) digits: Digits,
    /// By digit index: the candidates outside the set that see all of that digit's places in it.
    /// Empty for a digit that the set lacks.
    pub(super) seen_by: [CellSet<NARROW>; 9],
}

impl Als {
    #[inline]
    pub(super) fn size(&self) -> usize {
        self.digits.len() - 1
    }
}

impl Board {
    /// Each set once, smallest first. A bivalue cell is the smallest.
    pub(super) fn almost_locked_sets(&self) -> &[Als] {
        self.cached::<Vec<Als>>(Cached::AlmostLockedSets, || {
            let (mut found, usable) = (Vec::with_capacity(256), self.usable());
            for house in self.geometry().houses() {
                let open = self.house(house) & usable;
                self.grow(
                    house,
                    (CellSet::EMPTY, 0),
                    Digits::EMPTY,
                    (open, open.len()),
                    &mut found,
                );
            }
            found.sort_by_key(|(_, digits)| digits.len());
            let complete = |(cells, digits): (CellSet<NARROW>, Digits)| {
                let mut seen_by = [CellSet::EMPTY; 9];
                for digit in digits {
                    seen_by[digit.index()] = self.seeing(cells & self.places(digit), digit);
                }
                Als { cells, digits, seen_by }
            };
            found.into_iter().map(complete).collect()
        })
    }

    /// Visits each non-empty subset of `cells` with its candidates' digits, after its own subsets.
    pub(super) fn each_subset(
        &self,
        cells: CellSet<NARROW>,
        visit: &mut dyn FnMut(CellSet<NARROW>, Digits),
    ) {
        let mut subsets = Vec::with_capacity(1 << cells.len());
        subsets.push((CellSet::EMPTY, Digits::EMPTY));
        for cell in cells {
            for index in 0..subsets.len() {
                let (cells, digits) = subsets[index];
                let (cells, digits) = (cells.with(cell), digits | self.marks(cell));
                visit(cells, digits);
                subsets.push((cells, digits));
            }
        }
    }

    /// Adds each of `rest` in turn to `cells`. Both come with their sizes, to save counting.
    fn grow(
        &self,
        house: House,
        (cells, size): (CellSet<NARROW>, usize),
        digits: Digits,
        (mut rest, mut left): (CellSet<NARROW>, usize),
        found: &mut Vec<(CellSet<NARROW>, Digits)>,
    ) {
        for cell in rest {
            (rest, left) = (rest.without(cell), left - 1);
            let (cells, size, digits) = (cells.with(cell), size + 1, digits | self.marks(cell));
            if digits.len() == size + 1 && self.houses_holding(cells).next() == Some(house) {
                found.push((cells, digits));
            }
            if left > 0 && digits.len() <= size + left + 1 {
                self.grow(house, (cells, size), digits, (rest, left), found);
            }
        }
    }
}
