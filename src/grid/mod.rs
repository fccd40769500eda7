//! The model: cells, digits, houses and positions.

mod cell;
mod cell_set;
mod digit;
mod geometry;
mod names;
mod position;
mod shapes;
mod variant;

pub(crate) use cell::{Candidate, Cell};
pub(crate) use cell_set::{CellSet, NARROW, WIDE, cells_of};
pub(crate) use digit::{Digit, Digits};
pub(crate) use geometry::{Cage, Geometry, House, HouseKind};
pub(crate) use names::{UnknownCell, by_cells};
pub(crate) use position::{Conflict, Position};
pub use variant::Variant;
