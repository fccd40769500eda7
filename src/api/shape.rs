//! Cages and regions, as the browser holds them.

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, CellSet, Geometry, HouseKind, Variant};

/// A killer's cage, or a jigsaw's region, which has no sum.
#[derive(Deserialize, Serialize)]
pub(super) struct Shape {
    pub(super) cells: Vec<usize>,
    #[serde(default)]
    pub(super) sum: u32,
}

impl Shape {
    pub(super) fn all_of(geometry: &Geometry) -> Vec<Self> {
        let is_region = |&house: &_| {
            geometry.variant() == Variant::Jigsaw && geometry.kind(house) == HouseKind::Box
        };
        let regions =
            geometry.houses().filter(is_region).map(|house| (geometry.cells_of(house), 0));
        let cages = geometry.cages().iter().map(|cage| (cage.cells, cage.sum));
        let shape = |(cells, sum): (CellSet, u32)| Self {
            cells: cells.iter().map(Cell::index).collect(),
            sum,
        };
        regions.chain(cages).map(shape).collect()
    }
}
