//! Rare patterns: locked sets over many houses, fireworks, tridagons, Exocets, odd loops, and
//! arguments from the filled cells alone.

mod exocet;
mod symmetry;

use serde::{Deserialize, Serialize};

use super::{Forbidden, Shape, Truth};
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Geometry, House, Position};
pub(crate) use exocet::{Exocet, Rule, disjoining, findings};
pub(crate) use symmetry::{Motion, SelfImage};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Exotic {
    Locked(Locked),
    Fireworks(Fireworks),
    /// Twelve cells that three digits cannot fill.
    Tridagon(Forbidden),
    /// One junior Exocet, or the two of a double.
    Exocets(Vec<Exocet>),
    Guardians(OddLoop),
    ReverseBug(ReverseBug),
    Symmetry(SelfImage),
}

/// An odd number of a digit's places, in a ring.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OddLoop {
    pub(crate) digit: Digit,
    /// Each cell, with the house that joins it to the next.
    pub(crate) links: Vec<(Cell, House)>,
}

impl OddLoop {
    pub(crate) fn cells(&self) -> CellSet {
        self.links.iter().map(|link| link.0).collect()
    }

    /// The digit's other places in the loop's houses.
    pub(crate) fn guardians(&self, position: &Position) -> CellSet {
        let places = self.links.iter().flat_map(|link| position.places_in(link.1, self.digit));
        places.collect::<CellSet>() - self.cells()
    }
}

/// Placing `last` would leave every house with both its digit and `partner`, or with neither.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReverseBug {
    pub(crate) last: Candidate,
    pub(crate) partner: Digit,
}

/// Cells whose candidates all lie in as many links, a link being one digit in one house.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Locked {
    pub(crate) cells: CellSet,
    /// Each house once, with its digits.
    pub(crate) links: Vec<(House, Digits)>,
    /// The four filled corners of an SK loop.
    #[serde(default)]
    pub(crate) pivots: CellSet,
}

impl Locked {
    /// The set's cells that could use a link.
    pub(crate) fn users(&self, position: &Position, house: House, digit: Digit) -> CellSet {
        position.places_in(house, digit) & self.cells
    }

    /// The houses whose links hold this candidate.
    pub(crate) fn houses_over(&self, geometry: &Geometry, candidate: Candidate) -> Vec<House> {
        let holds = |&&(house, digits): &&(House, Digits)| {
            digits.contains(candidate.digit) && geometry.cells_of(house).contains(candidate.cell)
        };
        self.links.iter().filter(holds).map(|link| link.0).collect()
    }
}

/// Each hub's digits must be in that hub or a wing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fireworks {
    /// One hub with three digits, or two with two each.
    pub(crate) hubs: Vec<(Cell, Digits)>,
    pub(crate) wings: [Cell; 2],
}

impl Fireworks {
    pub(crate) fn cells(&self) -> CellSet {
        self.hubs.iter().map(|hub| hub.0).chain(self.wings).collect()
    }

    pub(crate) fn digits(&self) -> Digits {
        self.hubs.iter().flat_map(|hub| hub.1).collect()
    }
}

/// The row, column and box of a cell of a 9×9 grid.
pub(crate) fn homes(geometry: &Geometry, cell: Cell) -> [House; 3] {
    std::array::from_fn(|index| geometry.houses_of(cell)[index])
}

impl Shape for Exotic {
    fn truths(&self, position: &Position) -> Vec<Truth> {
        let geometry = position.geometry();
        let needs = |house, digits: Digits| digits.iter().map(move |d| Truth::House(house, d));
        let mut truths = Vec::new();
        match self {
            Self::Locked(locked) => truths.extend(locked.cells.iter().map(Truth::Cell)),
            Self::Tridagon(pattern) => truths.push(Truth::Extras(pattern.clone())),
            Self::Guardians(ring) => {
                truths.extend(ring.links.iter().map(|link| Truth::House(link.1, ring.digit)));
            }
            Self::ReverseBug(bug) => truths.push(Truth::Cell(bug.last.cell)),
            Self::Symmetry(image) => truths.extend(image.cells.iter().map(Truth::Cell)),
            Self::Fireworks(fireworks) => {
                for &(hub, digits) in &fireworks.hubs {
                    let [row, column, _] = homes(geometry, hub);
                    truths.extend(needs(row, digits).chain(needs(column, digits)));
                }
            }
            Self::Exocets(exocets) => {
                for exocet in exocets {
                    truths.extend(exocet.base.iter().map(Truth::Cell));
                    for line in exocet.cross_lines {
                        let unplaced = position.marks_in(geometry.cells_of(line));
                        truths.extend(needs(line, exocet.digits(position) & unplaced));
                    }
                }
                truths.sort_unstable();
                truths.dedup();
            }
        }
        truths
    }

    fn size(&self) -> usize {
        match self {
            Self::Locked(locked) => locked.cells.len(),
            Self::Fireworks(fireworks) => fireworks.cells().len(),
            Self::Tridagon(pattern) => pattern.cores.len(),
            Self::Exocets(exocets) => exocets.iter().map(Exocet::size).sum(),
            Self::Guardians(ring) => ring.links.len(),
            Self::ReverseBug(_) | Self::Symmetry(_) => 1,
        }
    }
}
