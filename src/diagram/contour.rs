//! The edge of a set of cells.

use super::layout::{Layout, Point, point};
use crate::grid::{Cell, CellSet, Geometry};

/// Right, down, left and up, as steps in row and column.
const HEADINGS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn neighbour(geometry: &Geometry, cell: Cell, heading: usize) -> Option<Cell> {
    let (down, right) = HEADINGS[heading % 4];
    geometry.cell_at(
        geometry.row(cell).checked_add_signed(down)?,
        geometry.column(cell).checked_add_signed(right)?,
    )
}

/// The corners of each closed edge of the cells that are in the picture, drawn `inset` inside it.
pub(super) fn contours(layout: &Layout, cells: CellSet, inset: f32) -> Vec<Vec<Point>> {
    let cells = cells & layout.shown;
    let next = |cell, heading| {
        neighbour(&layout.geometry, cell, heading).filter(|&next| cells.contains(next))
    };
    let direction = |heading: usize| {
        let (down, right) = HEADINGS[heading % 4];
        point(right as f32, down as f32)
    };
    // Walk clockwise with the outside on the left. Every edge has a stretch that heads right.
    let (mut walked, mut contours): (CellSet, _) = (CellSet::EMPTY, Vec::new());
    for start in cells {
        if walked.contains(start) || next(start, 3).is_some() {
            continue;
        }
        let (mut cell, mut heading, mut corners) = (start, 0, Vec::new());
        loop {
            if heading == 0 {
                walked.insert(cell);
            }
            let (ahead, left) = (direction(heading), direction(heading + 3));
            let (size, out) = (layout.bounds(cell).1, ahead + left);
            let corner = layout.centre(cell) + point(out.x * size.x, out.y * size.y) * 0.5;
            match next(cell, heading).map(|ahead| (ahead, next(ahead, heading + 3))) {
                None => {
                    corners.push(corner - out * inset);
                    heading = (heading + 1) % 4;
                }
                Some((straight, None)) => cell = straight,
                Some((_, Some(round))) => {
                    corners.push(corner + (ahead - left) * inset);
                    (cell, heading) = (round, (heading + 3) % 4);
                }
            }
            if (cell, heading) == (start, 0) {
                break;
            }
        }
        contours.push(corners);
    }
    contours
}

/// Splits cells into the pieces that touch side to side.
pub(super) fn pieces(geometry: &Geometry, mut cells: CellSet) -> Vec<CellSet> {
    let mut pieces = Vec::new();
    while let Some(first) = cells.first() {
        let (mut piece, mut waiting) = (CellSet::EMPTY, vec![first]);
        while let Some(cell) = waiting.pop() {
            if cells.contains(cell) {
                cells.remove(cell);
                piece.insert(cell);
                waiting.extend((0..4).filter_map(|heading| neighbour(geometry, cell, heading)));
            }
        }
        pieces.push(piece);
    }
    pieces
}
