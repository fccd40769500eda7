//! The independent checker. It proves a step from its own pattern alone, and shares no code
//! with the finders.
//!
//! In a proper puzzle every true elimination follows from the whole grid, so agreeing with the
//! solution proves nothing about a technique. Only brute force is checked that way.

mod basics;
mod chains;
mod choices;
mod colouring;
mod exotic;
mod fish;
mod forbidden;
mod forcing;
mod killer;
mod leftovers;
mod nested;
mod sets;
mod templates;
#[cfg(test)]
mod tests;
mod truths;
mod uniqueness;

use crate::brute::{self, Solutions};
use crate::catalogue::{
    BruteForceTechnique, ByEngine, LeftoverTechnique, NestedTechnique, TemplateTechnique,
};
use crate::grid::{Cell, Geometry, House, Position};
use crate::step::{Effects, Guess, Pattern, Step};

/// Why a step is not proved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Flaw(String);

const MISNAMED: &str = "the pattern is not the technique that it is called";
const TOO_SMALL: &str =
    "the pattern is smaller than its name promises: a simpler technique does this";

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
    match step.technique.by_engine() {
        ByEngine::Basics(name) => basics::check(&checker, name, checker.pattern()?),
        ByEngine::Killer(name) => killer::check(&checker, name, checker.pattern()?),
        ByEngine::Leftovers(LeftoverTechnique::LawOfLeftovers) => {
            leftovers::check(&checker, checker.pattern()?)
        }
        ByEngine::Fish(name) => fish::check(&checker, name, checker.pattern()?),
        ByEngine::Templates(TemplateTechnique::PatternOverlay) => {
            templates::check(&checker, checker.pattern()?)
        }
        ByEngine::Chains(name) => chains::check(&checker, name, checker.pattern()?),
        ByEngine::Colouring(name) => colouring::check(&checker, name, checker.pattern()?),
        ByEngine::Sets(name) => sets::check(&checker, name, checker.pattern()?),
        ByEngine::Uniqueness(name) => uniqueness::check(&checker, name, checker.pattern()?),
        ByEngine::Exotic(name) => exotic::check(&checker, name, checker.pattern()?),
        ByEngine::Forcing(name) => forcing::check(&checker, name, checker.pattern()?),
        ByEngine::Nested(NestedTechnique::NestedForcingNet) => {
            nested::check(&checker, checker.pattern()?)
        }
        ByEngine::BruteForce(BruteForceTechnique::BruteForce) => {
            check_guess(&checker, checker.pattern()?)
        }
    }
}

/// A step under examination.
struct Checker<'a> {
    position: &'a Position,
    geometry: &'a Geometry,
    step: &'a Step,
}

impl<'a> Checker<'a> {
    /// The step's pattern, if it is of the kind that the technique's engine makes.
    fn pattern<T>(&self) -> Result<&'a T, Flaw>
    where
        &'a T: TryFrom<&'a Pattern>,
    {
        (&self.step.pattern).try_into().map_err(|_| Flaw(MISNAMED.into()))
    }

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
    if holds { Ok(()) } else { Err(Flaw(otherwise.into())) }
}

fn check_guess(checker: &Checker, &Guess(guess): &Guess) -> Result<(), Flaw> {
    require(checker.step.effects == Effects::place(guess), "brute force places its one digit")?;
    let mut without = checker.position.clone();
    without.eliminate(guess);
    let others = brute::solutions(&without);
    require(others != Solutions::Unknown, "the search for another digit stopped at its bound")?;
    require(others == Solutions::None, "the cell can hold another digit")
}
