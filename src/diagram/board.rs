//! The empty board: its lines, borders, cages and labels.

use super::canvas::{Canvas, Length, put};
use super::contour::contours;
use super::layout::{Layout, point};
use super::model::Axes;
use super::scene::Scene;
use crate::grid::{Cell, CellSet, Digit, HouseKind, Variant};

/// The lines between cells.
pub(super) fn lines(canvas: &mut Canvas, layout: &Layout) {
    let geometry = &layout.geometry;
    let mut path = canvas.stroke("lines", layout.scale.sqrt());
    // Each unbroken run of a row or a column is ruled along its far side.
    for line in 0..geometry.side() {
        for is_row in [true, false] {
            let order = |line, along| if is_row { (line, along) } else { (along, line) };
            let mut start = None;
            for along in 0..=geometry.side() {
                let (row, column) = order(line, along);
                let cell = geometry.cell_at(row, column);
                let (row, column) = order(line + 1, along);
                let corner = layout.corner(row, column);
                if cell.is_some_and(|cell| layout.shown.contains(cell)) {
                    start = start.or(Some(corner));
                } else if let Some(start) = start.take() {
                    path.line(&[start, corner]);
                }
            }
        }
    }
}

/// The borders of the boxes or regions, and the diagonals where they are houses.
pub(super) fn borders(canvas: &mut Canvas, scene: &Scene, width: f32) {
    let (layout, geometry) = (&scene.layout, &scene.layout.geometry);
    let mut regions = vec![layout.shown];
    for house in geometry.houses().filter(|_| scene.is_upright()) {
        match geometry.kind(house) {
            HouseKind::Box => regions.push(geometry.cells_of(house)),
            HouseKind::Diagonal => {
                let side = geometry.side();
                let left = (geometry.number(house) - 1) * side;
                let ends = [layout.corner(0, left), layout.corner(side, side - left)];
                canvas.stroke("diagonal", width * 3.0).line(&ends);
            }
            HouseKind::Row | HouseKind::Column => {}
        }
    }
    // Irregular regions have to be seen before anything else can be.
    let is_jigsaw = geometry.variant() == Variant::Jigsaw;
    let width = width * layout.scale.sqrt() * if is_jigsaw { 1.5 } else { 1.0 };
    for region in regions {
        for contour in contours(layout, region, 0.0) {
            canvas.stroke("borders", width).polygon(&contour);
        }
    }
}

/// A killer's cages and their sums. A sum in an `outlined` cell gets a blank background, or the
/// outline would run through it.
pub(super) fn cages(canvas: &mut Canvas, layout: &Layout, outlined: CellSet) {
    canvas.layer();
    for cage in layout.geometry.cages() {
        for mut contour in contours(layout, cage.cells, 4.5) {
            // The first cell's corner is left open for the sum.
            let Some(first) = cage.cells.first() else {
                continue;
            };
            let corner = layout.bounds(first).0 + point(4.5, 4.5);
            let sum = cage.sum.to_string();
            if let Some(index) = contour.iter().position(|&at| at == corner) {
                contour.rotate_left(index);
                contour[0] = corner + point(sum.len() as f32 * 9.0 + 1.0, 0.0);
                contour.push(corner + point(0.0, 13.0));
                canvas.path("cage").line(&contour);
                if outlined.contains(first) {
                    let size = point(sum.len() as f32 * 9.0 + 4.0, 15.0);
                    canvas.path("paper").rectangle(corner - point(4.5, 4.5), size);
                }
                canvas.text("sum", 14.0, corner + point(-1.5, 4.5), &sum);
            } else {
                canvas.path("cage").polygon(&contour);
            }
        }
    }
}

/// Names the rows and columns. Those that hold `marked` cells stand out.
pub(super) fn labels(canvas: &mut Canvas, scene: &Scene, marked: CellSet) {
    let (layout, geometry) = (&scene.layout, &scene.layout.geometry);
    let (first, _) = layout.extent();
    let size = (15.0 * layout.scale).round();
    let prefixes = match scene.diagram.axes {
        // Two figures leave no room for a letter.
        _ if geometry.side() > 9 && scene.is_upright() => ["", ""],
        Axes::RowColumn => ["r", "c"],
        Axes::RowDigit => ["r", ""],
        Axes::ColumnDigit => ["c", ""],
    };
    for line in 0..geometry.side() {
        let (near, far) = (layout.corner(line, line), layout.corner(line + 1, line + 1));
        let middle = near.towards(far, 0.5);
        let mut label = |text: String, at, size, holds: &dyn Fn(Cell) -> bool| {
            let is_marked = marked.iter().any(holds);
            canvas.text(if is_marked { "axis used" } else { "axis" }, size, at, &text);
        };
        if far.y > near.y {
            let at = point(first.x / 2.0 - 1.5, middle.y);
            let text = format!("{}{}", prefixes[0], line + 1);
            label(text, at, size, &|cell| geometry.row(cell) == line);
        }
        if far.x > near.x {
            let text = match scene.is_upright() {
                true => format!("{}{}", prefixes[1], line + 1),
                false => format!("d{}", Digit::from_index(line)),
            };
            let at = point(middle.x, first.y / 2.0 - 1.5);
            // Two figures must fit over a folded column.
            label(text, at, size.min((far.x - near.x) * 0.7).round(), &|cell| {
                geometry.column(cell) == line
            });
        }
    }
}

/// An unpainted rectangle on each of these cells, for a page's scripts to find and to tint.
pub(super) fn targets(canvas: &mut Canvas, layout: &Layout, cells: CellSet) {
    let out = canvas.layer();
    *out += r#"<g fill="none" pointer-events="all">"#;
    for cell in cells {
        let (name, (corner, size)) = (layout.geometry.cell_name(cell), layout.bounds(cell));
        let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(Length);
        put(
            out,
            format_args!(
                r#"<rect data-cell="{name}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
            ),
        );
    }
    *out += "</g>";
}
