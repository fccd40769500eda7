//! Rectangles that would be deadly without their extra candidates, listed once for each position.

use super::Board;
use crate::grid::{Cell, CellSet, Digits, NARROW, Variant};
use crate::step::{Forbidden, Why};

/// Four empty cells that could still be filled with two digits alone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rectangle {
    /// In reading order, so that corner `i` is opposite corner `3 - i`.
    pub(super) corners: [Cell; 4],
    pub(super) digits: Digits,
}

impl Rectangle {
    pub(super) fn cells(&self) -> CellSet<NARROW> {
        self.corners.into_iter().collect()
    }

    pub(super) fn forbidden(&self) -> Forbidden {
        Forbidden::uniform(Why::Deadly, self.cells().resize(), self.digits)
    }
}

impl Board {
    /// A corner may have lost one of the two digits, so long as one way round remains open.
    pub(super) fn rectangles(&self) -> &[Rectangle] {
        self.shared.rectangles.get_or_init(|| {
            let mut rectangles = Vec::new();
            self.each_swappable(self.open(), |corners| {
                let [a, b, c, d] = corners.map(|cell| self.marks(cell));
                let (falling, rising) = (a & d, b & c);
                for x in falling {
                    for y in rising.without(x) {
                        let seen_already = y < x && falling.contains(y) && rising.contains(x);
                        if !seen_already {
                            rectangles.push(Rectangle { corners, digits: Digits::of(x).with(y) });
                        }
                    }
                }
            });
            rectangles
        })
    }

    /// Visits each rectangle with corners among `cells` whose digits could be swapped without
    /// breaking a rule: every house and cage holds none of it, or one side.
    pub(super) fn each_swappable(&self, cells: CellSet<NARROW>, mut visit: impl FnMut([Cell; 4])) {
        let mut rows = [0u16; 9];
        cells.iter().for_each(|cell| rows[cell.index() / 9] |= 1 << (cell.index() % 9));
        let classic = self.geometry().variant() == Variant::Classic;
        for (top, bottom) in (0..9).flat_map(|top| (top + 1..9).map(move |bottom| (top, bottom))) {
            let mut columns = rows[top] & rows[bottom];
            while columns != 0 {
                let left = columns.trailing_zeros() as usize;
                columns &= columns - 1;
                for right in (left + 1..9).filter(|right| columns >> right & 1 != 0) {
                    let corners =
                        [top * 9 + left, top * 9 + right, bottom * 9 + left, bottom * 9 + right]
                            .map(Cell::new);
                    let two_boxes = (top / 3 == bottom / 3) != (left / 3 == right / 3);
                    if if classic { two_boxes } else { self.keeps_every_rule(corners) } {
                        visit(corners);
                    }
                }
            }
        }
    }

    fn keeps_every_rule(&self, corners: [Cell; 4]) -> bool {
        let geometry = self.geometry();
        let houses = corners
            .iter()
            .flat_map(|&cell| geometry.houses_of(cell))
            .map(|&house| geometry.cells_of(house));
        houses.chain(geometry.cages().iter().map(|cage| cage.cells)).all(|group| {
            let [a, b, c, d] = corners.map(|cell| group.contains(cell));
            !(a && d || b && c) && (a || d) == (b || c)
        })
    }
}
