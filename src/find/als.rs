//! Almost locked sets, listed once for each position.

use super::Board;
use crate::grid::{CellSet, Digits, House, NARROW};

/// N cells of one house with N + 1 digits among them.
#[derive(Clone, Debug)]
pub(super) struct Als {
    pub(super) cells: CellSet<NARROW>,
    pub(super) digits: Digits,
    /// By digit index: the candidates outside the set that see all of that digit's places in it.
    /// Empty for a digit that the set lacks.
    pub(super) seen_by: [CellSet<NARROW>; 9],
}

impl Board {
    /// Each set once, smallest first. A bivalue cell is the smallest.
    pub(super) fn almost_locked_sets(&self) -> &[Als] {
        self.shared.almost_locked_sets.get_or_init(|| {
            let (mut sets, usable) = (Vec::new(), self.usable());
            for house in self.geometry().houses() {
                let open = self.house(house) & usable;
                self.grow(house, CellSet::EMPTY, Digits::EMPTY, open, &mut sets);
            }
            sets.sort_by_key(|set| set.digits.len());
            sets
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

    fn grow(
        &self,
        house: House,
        cells: CellSet<NARROW>,
        digits: Digits,
        mut rest: CellSet<NARROW>,
        sets: &mut Vec<Als>,
    ) {
        while let Some(cell) = rest.first() {
            rest.remove(cell);
            let (cells, digits) = (cells.with(cell), digits | self.marks(cell));
            if digits.len() > cells.len() + rest.len() + 1 {
                continue;
            }
            let is_first_home = || {
                self.geometry().houses_of(cell).iter().find(|&&h| cells.is_subset(self.house(h)))
                    == Some(&house)
            };
            if digits.len() == cells.len() + 1 && is_first_home() {
                let mut seen_by = [CellSet::EMPTY; 9];
                for digit in digits {
                    seen_by[digit.index()] = self.seeing(cells & self.places(digit), digit);
                }
                sets.push(Als { cells, digits, seen_by });
            }
            self.grow(house, cells, digits, rest, sets);
        }
    }
}
