//! Rectangles that would be deadly without their extra candidates, listed once for each position.

use super::board::{Board, Cached};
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
        self.cached::<Vec<_>>(Cached::Rectangles, || self.list_rectangles(self.open()))
    }

    /// Those of [`Board::rectangles`] that have a corner with no extra candidate.
    pub(super) fn rectangles_with_bare_corner(&self) -> &[Rectangle] {
        self.cached::<Vec<_>>(Cached::RectanglesWithBareCorner, || {
            let mut rectangles = self.list_rectangles(self.open() - self.tally()[2]);
            rectangles.retain(|Rectangle { corners, digits }| {
                corners.iter().any(|&cell| self.marks(cell).is_subset(*digits))
            });
            rectangles
        })
    }

    fn list_rectangles(&self, anchors: CellSet<NARROW>) -> Vec<Rectangle> {
        let mut rectangles = Vec::with_capacity(32);
        self.each_swappable(self.open(), anchors, |corners| {
            let [a, b, c, d] = corners.map(|cell| self.marks(cell));
            let (falling, rising) = (a & d, b & c);
            for x in if rising.is_empty() { rising } else { falling } {
                for y in rising.without(x) {
                    let seen_already = y < x && falling.contains(y) && rising.contains(x);
                    if !seen_already {
                        rectangles.push(Rectangle { corners, digits: Digits::of(x).with(y) });
                    }
                }
            }
        });
        rectangles
    }

    /// Visits each rectangle with corners among `cells`, one of them among `anchors`, whose digits
    /// could be swapped without breaking a rule: every house and cage holds none of it, or one side.
    pub(super) fn each_swappable(
        &self,
        cells: CellSet<NARROW>,
        anchors: CellSet<NARROW>,
        mut visit: impl FnMut([Cell; 4]),
    ) {
        let (rows, anchors) = (cells.rows(), anchors.rows());
        let classic = self.geometry().variant() == Variant::Classic;
        for top in 0..9 {
            for bottom in top + 1..9 {
                let mut columns = rows[top] & rows[bottom];
                let anchored = (anchors[top] | anchors[bottom]) & columns;
                while columns & anchored != 0 {
                    let left = columns.trailing_zeros() as usize;
                    columns &= columns - 1;
                    let mut rights =
                        if anchored >> left & 1 != 0 { columns } else { columns & anchored };
                    if classic {
                        // It lies in two boxes.
                        let stack = 0o7 << (left / 3 * 3);
                        rights &= if top / 3 == bottom / 3 { !stack } else { stack };
                    }
                    while rights != 0 {
                        let right = rights.trailing_zeros() as usize;
                        rights &= rights - 1;
                        let corners = [
                            top * 9 + left,
                            top * 9 + right,
                            bottom * 9 + left,
                            bottom * 9 + right,
                        ]
                        .map(Cell::new);
                        if classic || self.keeps_every_rule(corners) {
                            visit(corners);
                        }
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
