//! The independent checker. It proves a step from its own pattern alone, and shares no code
//! with the finders.
//!
//! In a proper puzzle every true elimination follows from the whole grid, so agreeing with the
//! solution proves nothing about a technique. Only brute force is checked that way.

mod basics;
mod chains;
mod colouring;
mod exotic;
mod fish;
mod forbidden;
mod forcing;
mod killer;
mod sets;
mod templates;
mod truths;
mod uniqueness;

use std::fmt;

use crate::brute::{self, Solutions};
use crate::catalogue::Technique;
use crate::grid::{Cell, Geometry, House, Position};
use crate::step::{Effects, Guess, Pattern, Step};

/// Why a step is not proved. The browser's module makes every check, but leaves out the reasons,
/// which a reader could not act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    #[cfg(not(target_arch = "wasm32"))]
    why: String,
}

impl Flaw {
    fn new(_why: &str) -> Self {
        Self {
            #[cfg(not(target_arch = "wasm32"))]
            why: _why.into(),
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(not(target_arch = "wasm32"))]
        return f.write_str(&self.why);
        #[cfg(target_arch = "wasm32")]
        f.write_str("the checker refused it")
    }
}

/// Proves that a step is sound, and that it has the shape which its technique's name promises.
pub(crate) fn check(position: &Position, step: &Step) -> Result<(), Flaw> {
    let checker = Checker { position, geometry: position.geometry(), step };
    require(!step.effects.is_empty(), "the step does nothing")?;
    require(
        step.effects.candidates().all(|c| position.has(c)),
        "an effect is on a candidate that is not there",
    )?;
    require(
        step.technique.holds_on(checker.geometry.variant()),
        "the technique does not hold on this grid",
    )?;
    match &step.pattern {
        Pattern::Basic(pattern) => basics::check(&checker, pattern),
        Pattern::Fish(pattern) => fish::check(&checker, pattern),
        Pattern::Templates(pattern) => templates::check(&checker, pattern),
        Pattern::Chain(pattern) => chains::check(&checker, pattern),
        Pattern::Colouring(pattern) => colouring::check(&checker, pattern),
        Pattern::Sets(pattern) => sets::check(&checker, pattern),
        Pattern::Uniqueness(pattern) => uniqueness::check(&checker, pattern),
        Pattern::Exotic(pattern) => exotic::check(&checker, pattern),
        Pattern::Forcing(pattern) => forcing::check(&checker, pattern),
        Pattern::Killer(pattern) => killer::check(&checker, pattern),
        Pattern::Guess(guess) => check_guess(&checker, guess),
    }
}

/// A step under examination.
struct Checker<'a> {
    position: &'a Position,
    geometry: &'a Geometry,
    step: &'a Step,
}

impl Checker<'_> {
    // Steps are also read from files, so an index is never trusted.
    fn require_houses(&self, houses: impl IntoIterator<Item = House>) -> Result<(), Flaw> {
        let count = self.geometry.houses().len();
        require(houses.into_iter().all(|house| house.index() < count), "the grid has no such house")
    }

    fn require_cells(&self, cells: impl IntoIterator<Item = Cell>) -> Result<(), Flaw> {
        let count = self.geometry.cell_count();
        require(cells.into_iter().all(|cell| cell.index() < count), "the grid has no such cell")
    }
}

fn require(holds: bool, otherwise: &str) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw::new(otherwise)) }
}

fn check_guess(checker: &Checker, &Guess(guess): &Guess) -> Result<(), Flaw> {
    require(checker.step.technique == Technique::BruteForce, "only brute force may guess")?;
    require(checker.step.effects == Effects::place(guess), "brute force places its one digit")?;
    let mut without = checker.position.clone();
    without.eliminate(guess);
    require(brute::solutions(&without) == Solutions::None, "the cell can hold another digit")
}
