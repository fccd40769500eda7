//! Requests that give the reader a puzzle.

use serde::Serialize;

use super::Error;
use super::request::{Place, VariantId};
use super::shape::Shape;
use crate::catalogue::level_title;
use crate::formats;
use crate::generate::{Random, Symmetry};
use crate::grid::{Cell, Geometry, Position, Variant};
use crate::messages::Messages;
use crate::solve::Order;

/// Each list but `groups` and `shapes` has one item for each cell.
#[derive(Serialize)]
pub(super) struct Puzzle {
    position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    side: usize,
    digits: String,
    cells: Vec<String>,
    /// The cells of each house and cage.
    groups: Vec<Vec<usize>>,
    shapes: Vec<Shape>,
    givens: Vec<bool>,
    values: Vec<String>,
    candidates: Vec<String>,
    /// It has fewer candidates than its digits allow.
    marked: bool,
}

impl Puzzle {
    pub(super) fn new(position: &Position) -> Self {
        let geometry = position.geometry();
        let houses = geometry.houses().map(|house| geometry.cells_of(house));
        let groups = houses.chain(geometry.cages().iter().map(|cage| cage.cells));
        let value = |cell| position.value(cell).map(|digit| digit.to_string()).unwrap_or_default();
        Self {
            position: formats::exact(position),
            variant: (geometry.variant() != Variant::Classic).then(|| geometry.variant().id()),
            side: geometry.side(),
            digits: geometry.digits().to_string(),
            cells: geometry.cells().map(|cell| geometry.cell_name(cell)).collect(),
            groups: groups.map(|cells| cells.iter().map(Cell::index).collect()).collect(),
            shapes: Shape::all_of(geometry),
            givens: geometry.cells().map(|cell| position.givens().contains(cell)).collect(),
            values: geometry.cells().map(value).collect(),
            candidates: geometry.cells().map(|cell| position.marks(cell).to_string()).collect(),
            marked: *position != unmarked(position),
        }
    }
}

/// The names of the levels, from the easiest.
pub(super) fn levels(messages: &Messages, order: &Order) -> Vec<String> {
    order.bands().iter().map(|band| level_title(messages, &band.name)).collect()
}

pub(super) fn read(place: &Place) -> Result<Puzzle, Error> {
    let (finder, _) = place.finder()?;
    Ok(Puzzle::new(finder.position()))
}

pub(super) fn blank(variant: &VariantId) -> Result<Puzzle, Error> {
    match variant.variant()? {
        variant @ (Variant::Jigsaw | Variant::Killer) => Err(Error::NeedsShape(variant)),
        variant @ (Variant::Classic | Variant::X | Variant::Sixteen | Variant::Samurai) => {
            Ok(Puzzle::new(&Position::empty(Geometry::new(variant, None, Vec::new()))))
        }
    }
}

#[derive(Serialize)]
pub(super) struct Generated {
    puzzle: Puzzle,
    level: String,
}

/// A puzzle that needs no brute force, at the level asked for or else the nearest below it.
pub(super) fn generate(
    messages: &Messages,
    order: &Order,
    variant: &VariantId,
    level: &str,
    seed: u32,
) -> Result<Generated, Error> {
    let (variant, levels) = (variant.variant()?, levels(messages, order));
    let wanted = levels.iter().position(|name| name == level);
    let wanted = wanted.ok_or_else(|| Error::UnknownLevel(level.into()))?;
    // A reader is waiting, so the slower grids get fewer tries.
    let tries = match variant {
        Variant::Classic => 400,
        Variant::X | Variant::Jigsaw => 12,
        Variant::Killer | Variant::Sixteen | Variant::Samurai => 4,
    };
    let (band, puzzle) =
        order.puzzle_at(wanted, variant, seed.into(), tries).ok_or(Error::NoPuzzle)?;
    Ok(Generated { puzzle: Puzzle::new(&puzzle), level: levels[band].clone() })
}

/// A practice position, relabelled and shuffled so that it is not recognised.
pub(super) fn deal(place: &Place, seed: u32) -> Result<Puzzle, Error> {
    let position = place.position()?;
    let symmetry = Symmetry::disguising(&position, &mut Random::new(seed.into(), 0));
    Ok(Puzzle::new(&symmetry.position(&position)))
}

/// The position with every candidate that its digits allow.
fn unmarked(position: &Position) -> Position {
    let mut unmarked = position.puzzle();
    for cell in position.geometry().cells() {
        if let Some(digit) = position.value(cell) {
            unmarked.place(cell.with(digit));
        }
    }
    unmarked
}
