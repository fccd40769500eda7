//! Where the cells go. A large grid is cropped or folded to the part that matters.

use std::ops::{Add, Mul, Range, Sub};
use std::sync::Arc;

use crate::grid::{Cell, CellSet, Geometry};

/// The side of a cell. Every other length is chosen to suit it.
pub(super) const CELL: f32 = 60.0;
/// The width of a folded row or column, which has room for a digit but not for candidates.
const FOLDED: f32 = 26.0;
/// Room outside the grid for its border.
const MARGIN: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(super) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(super) fn unit(self) -> Self {
        self * (1.0 / self.length().max(0.001))
    }

    /// A quarter turn clockwise.
    pub(super) fn turned(self) -> Self {
        point(-self.y, self.x)
    }

    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone)]
pub(super) struct Layout {
    pub(super) geometry: Arc<Geometry>,
    /// The edges of the columns and the rows. One that is cropped away has no width.
    xs: Vec<f32>,
    ys: Vec<f32>,
    /// The cells in the picture.
    pub(super) shown: CellSet,
    /// How much to enlarge labels and lines, so that they keep their size on the screen.
    pub(super) scale: f32,
}

impl Layout {
    /// Shows the boxes round `wanted`, or on a grid that fits a phone, all of it. If there are
    /// `detailed` cells, a large grid's rows and columns that hold none of them are folded.
    pub(super) fn new(geometry: &Arc<Geometry>, wanted: CellSet, detailed: CellSet) -> Self {
        let side = geometry.side();
        let framed = grid_holding(geometry, wanted).unwrap_or(wanted);
        let widths = |line: fn(&Geometry, Cell) -> usize| -> Vec<f32> {
            let lines = |cells: CellSet| cells.iter().map(|cell| line(geometry, cell));
            let kept = match (lines(framed).min(), lines(framed).max()) {
                (Some(first), Some(last)) => window(geometry, first, last),
                _ => 0..side,
            };
            let folds = kept.len() > 9 && !detailed.is_empty();
            let width = |index| match kept.contains(&index) {
                false => 0.0,
                true if folds && lines(detailed).all(|line| line != index) => FOLDED,
                true => CELL,
            };
            (0..side).map(width).collect()
        };
        let (columns, rows) = (widths(Geometry::column), widths(Geometry::row));
        let scale = (columns.iter().sum::<f32>() / (9.0 * CELL)).max(1.0);
        let edges = |widths: &[f32], gutter: f32| {
            let mut edges = vec![(gutter * scale).round()];
            for (index, width) in widths.iter().enumerate() {
                edges.push(edges[index] + width);
            }
            edges
        };
        let is_shown =
            |&cell: &Cell| columns[geometry.column(cell)] * rows[geometry.row(cell)] > 0.0;
        Self {
            xs: edges(&columns, 25.0),
            ys: edges(&rows, 22.0),
            shown: geometry.cells().filter(is_shown).collect(),
            scale,
            geometry: geometry.clone(),
        }
    }

    /// The top-left corner of the cell at a row and column, either of which may be one past the last.
    pub(super) fn corner(&self, row: usize, column: usize) -> Point {
        point(self.xs[column], self.ys[row])
    }

    /// A cell's top-left corner and its size.
    pub(super) fn bounds(&self, cell: Cell) -> (Point, Point) {
        let (row, column) = (self.geometry.row(cell), self.geometry.column(cell));
        let corner = self.corner(row, column);
        (corner, self.corner(row + 1, column + 1) - corner)
    }

    pub(super) fn centre(&self, cell: Cell) -> Point {
        let (corner, size) = self.bounds(cell);
        corner + size * 0.5
    }

    pub(super) fn is_folded(&self, cell: Cell) -> bool {
        self.bounds(cell).1 != point(CELL, CELL)
    }

    /// The grid's top-left and bottom-right corners.
    pub(super) fn extent(&self) -> (Point, Point) {
        let side = self.geometry.side();
        (self.corner(0, 0), self.corner(side, side))
    }

    /// The size of the picture, labels included.
    pub(super) fn size(&self) -> Point {
        self.extent().1 + point(MARGIN, MARGIN) * self.scale.round()
    }
}

/// The cells of the first whole grid that holds these, if there are any. A samurai has five.
fn grid_holding(geometry: &Geometry, cells: CellSet) -> Option<CellSet> {
    let (size, starts) = (geometry.size(), (0..=geometry.side() - geometry.size()).step_by(6));
    let corners = starts.clone().flat_map(|top| starts.clone().map(move |left| (top, left)));
    let grid = |(top, left): (usize, usize)| -> Option<CellSet> {
        (0..size * size).map(|at| geometry.cell_at(top + at / size, left + at % size)).collect()
    };
    corners.filter_map(grid).find(|&grid| !cells.is_empty() && cells.is_subset(grid))
}

/// The lines to keep so as to show `first..=last`: whole boxes, and at least one grid's worth.
fn window(geometry: &Geometry, first: usize, last: usize) -> Range<usize> {
    let (side, size) = (geometry.side(), geometry.size());
    // A samurai's grids start every six lines.
    let mut starts = (0..=side - size).step_by(6);
    match starts.find(|start| *start <= first && last < start + size) {
        Some(start) => start..start + size,
        None => {
            let start = (first / 3 * 3).min(side - size);
            start..(last / 3 * 3 + 3).max(start + size)
        }
    }
}
