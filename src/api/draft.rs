//! A puzzle that the reader is still entering: its givens, cages or regions may be unfinished or
//! may clash.

use std::sync::Arc;

use serde::Serialize;

use super::Error;
use super::clash::{Clash, repeat};
use super::hints::cell_names;
use super::puzzle::Puzzle;
use super::request::{self, VariantId};
use super::shape::Shape;
use crate::diagram::{Diagram, Picture, Play};
use crate::formats;
use crate::grid::{Cage, Cell, CellSet, Digit, Digits, Geometry, Position, Variant};
use crate::messages::{Message, Messages, message};

#[derive(Serialize)]
pub(super) struct Drafted {
    #[serde(flatten)]
    picture: Picture,
    clashes: Vec<Clash>,
    /// The cells that still need a cage or a region.
    loose: Vec<String>,
    /// The puzzle as text, unless a digit repeats or the shapes are unfinished.
    position: Option<String>,
}

/// An empty grid to enter a puzzle on: of this variant, or else of the first that has the technique.
pub(super) fn grid(variant: &VariantId, technique: Option<&str>) -> Result<Puzzle, Error> {
    let asked = variant.variant()?;
    let technique = technique.map(request::technique).transpose()?;
    let has_it = |&variant: &Variant| technique.is_none_or(|it| it.why_not_on(variant).is_none());
    let variant = [asked].into_iter().chain(Variant::ALL).find(has_it).unwrap_or(asked);
    Ok(Puzzle::new(&Position::empty(Geometry::standard(variant))))
}

pub(super) fn draft(
    messages: &Messages,
    variant: &VariantId,
    values: &[String],
    shapes: &[Shape],
) -> Result<Drafted, Error> {
    let draft = Draft::new(variant.variant()?, values, shapes).ok_or(Error::PlayDoesNotFit)?;
    let geometry = &draft.geometry;
    let repeats = draft.repeats();
    let repeated = repeats.iter().fold(CellSet::EMPTY, |all, (_, cells)| all | *cells);
    // A position cannot hold digits that repeat, so those are drawn over it.
    let sound = |cell: Cell| draft.values[cell.index()].filter(|_| !repeated.contains(cell));
    let givens: Vec<_> = geometry.cells().map(sound).collect();
    let position = Position::new(geometry.clone(), &givens).map_err(|_| Error::PlayDoesNotFit)?;
    let play = Play { values: draft.values.clone(), ..Play::default() };
    let diagram = Diagram::play(messages, &position, &play);
    let is_whole = repeats.is_empty() && draft.has_enough_shapes();
    let clashes = repeats.into_iter().chain(draft.shape_faults());
    Ok(Drafted {
        picture: diagram.picture(),
        clashes: clashes.map(|(text, cells)| Clash::new(messages, geometry, text, cells)).collect(),
        loose: cell_names(draft.loose, geometry),
        position: is_whole.then(|| formats::exact(&position)),
    })
}

struct Draft {
    geometry: Arc<Geometry>,
    values: Vec<Option<Digit>>,
    /// The cages, or the regions.
    shapes: Vec<Cage>,
    loose: CellSet,
}

impl Draft {
    /// `None` if a digit or a cell is not of this grid, or two shapes overlap.
    fn new(variant: Variant, values: &[String], written: &[Shape]) -> Option<Self> {
        let plain = Geometry::standard(variant);
        let value = |text: &String| match text.chars().next() {
            None => Some(None),
            Some(symbol) => {
                Digit::from_char(symbol).filter(|&d| plain.digits().contains(d)).map(Some)
            }
        };
        let values: Vec<_> = values.iter().map(value).collect::<Option<_>>()?;
        let (mut loose, mut shapes): (CellSet, _) = (plain.cells().collect(), Vec::new());
        for Shape { cells, sum } in written {
            let cells: CellSet =
                cells.iter().map(|&index| plain.cells().nth(index)).collect::<Option<_>>()?;
            if cells.is_empty() || !cells.is_subset(loose) {
                return None;
            }
            loose -= cells;
            shapes.push(Cage { cells, sum: *sum });
        }
        let geometry = match variant {
            Variant::Killer => Geometry::new(variant, None, shapes.clone()),
            Variant::Jigsaw => {
                // Scraps of regions that were drawn over can make more than nine.
                let mut regions: Vec<_> = shapes.iter().map(|shape| shape.cells).collect();
                regions.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
                regions.resize(plain.size(), CellSet::EMPTY);
                Geometry::new(variant, Some(&regions), Vec::new())
            }
            Variant::Classic | Variant::X | Variant::Sixteen | Variant::Samurai => {
                (loose, shapes) = (CellSet::EMPTY, Vec::new());
                plain
            }
        };
        (values.len() == geometry.cell_count()).then_some(Self { geometry, values, shapes, loose })
    }

    /// A jigsaw's regions must cover the grid, but a killer's cages need not.
    fn has_enough_shapes(&self) -> bool {
        match self.geometry.variant() {
            Variant::Jigsaw => {
                let is_whole = |shape: &Cage| shape.cells.len() == self.geometry.size();
                self.loose.is_empty() && self.shapes.iter().all(is_whole)
            }
            Variant::Killer => !self.shapes.is_empty(),
            Variant::Classic | Variant::X | Variant::Sixteen | Variant::Samurai => true,
        }
    }

    /// Each pair of cells that see each other and hold the same digit.
    fn repeats(&self) -> Vec<(Message, CellSet)> {
        let mut repeats = Vec::new();
        for first in self.geometry.cells() {
            let Some(digit) = self.values[first.index()] else { continue };
            for second in self.geometry.peers(first) {
                if first.index() < second.index() && self.values[second.index()] == Some(digit) {
                    repeats.push(repeat(digit, first, second));
                }
            }
        }
        repeats
    }

    fn shape_faults(&self) -> Vec<(Message, CellSet)> {
        let fault = |shape: &Cage| Some((self.fault_of(shape)?, shape.cells));
        let mut faults: Vec<_> = self.shapes.iter().filter_map(fault).collect();
        let total = self.shapes.iter().fold(0_u32, |total, cage| total.saturating_add(cage.sum));
        let expected = self.geometry.digits().sum() * self.geometry.size() as u32;
        if !self.geometry.cages().is_empty() && self.loose.is_empty() && total != expected {
            faults.push((message!("clash-cages-total", total, expected), CellSet::EMPTY));
        }
        faults
    }

    fn fault_of(&self, &Cage { cells, sum }: &Cage) -> Option<Message> {
        let (cell, count, size) = (cells.first()?, cells.len(), self.geometry.size());
        let is_split = self.geometry.pieces(cells).len() > 1;
        if self.geometry.variant() == Variant::Jigsaw {
            return match count == size {
                true => is_split.then(|| message!("clash-region-split", cell)),
                false => Some(message!("clash-region-size", cell, count, size)),
            };
        }
        let digits: Digits = cells.iter().filter_map(|cell| self.values[cell.index()]).collect();
        let fillings = || self.geometry.combinations(count, sum);
        if fillings().next().is_none() {
            Some(message!("clash-cage-sum", cell, count, sum))
        } else if !fillings().any(|filling| (digits - filling).is_empty()) {
            Some(message!("clash-cage-givens", cell, sum, digits))
        } else {
            is_split.then(|| message!("clash-cage-split", cell))
        }
    }
}
