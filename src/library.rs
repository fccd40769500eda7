//! The engine's public face. It is small on purpose: whatever is here must keep working.

use std::fmt;
use std::str::FromStr;

use crate::catalogue::Technique;
use crate::check::check;
use crate::diagram::{Diagram, Theme};
use crate::explain::explain;
use crate::find::Finder;
use crate::formats;
use crate::grid::{Position, Variant};
use crate::messages::Messages;
use crate::solve::{self, Order, Solver};
use crate::step::Step;
use crate::{brute, generate};

/// A position: a puzzle's givens, any placed digits, and the candidates.
///
/// It parses from every form that the command line reads, and displays as one line that parses
/// back to the same position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku(Position);

/// A step that the checker has proved, with the position on which it applies.
#[derive(Clone, Debug)]
pub struct Deduction {
    position: Position,
    step: Step,
}

/// How hard a puzzle is in one solving order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The sum of the steps' scores.
    pub score: u32,
    /// The name of the difficulty band.
    pub level: String,
    /// The id of the technique with the highest score. A solved grid has none.
    pub crux: Option<&'static str>,
}

/// Why a text is not a position, or a question about one has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    fn of(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// The id of every technique, in the catalogue's order.
pub fn techniques() -> impl Iterator<Item = &'static str> {
    Technique::all().map(Technique::id)
}

impl FromStr for Sudoku {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_variant(text, Variant::Classic.id())
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&formats::exact(&self.0))
    }
}

impl Sudoku {
    /// Reads a position of a variant: `classic`, `x`, `jigsaw`, `killer`, `16x16` or `samurai`.
    pub fn parse_variant(text: &str, variant: &str) -> Result<Self, Error> {
        let variant = Variant::from_id(variant)
            .ok_or_else(|| Error(format!("there is no variant `{variant}`")))?;
        Ok(Self(formats::read(text, variant).map_err(Error::of)?.position))
    }

    /// A classic puzzle with one solution and no needless clue.
    pub fn generate(seed: u64) -> Self {
        Self(generate::puzzle(Variant::Classic, seed, 0))
    }

    /// One character a cell in reading order, `.` for an empty one.
    pub fn cells(&self) -> String {
        self.0.line()
    }

    /// The instances of a technique in the position as it stands, simplest first.
    /// Fails if the position has no solution. With several, uniqueness techniques find nothing.
    pub fn find(&self, technique: &str) -> Result<Vec<Deduction>, Error> {
        let technique = Technique::from_id(technique).map_err(Error::of)?;
        if let Some(why) = technique.why_not_on(self.0.geometry().variant()) {
            return Err(Error(format!("`{}` is not offered on this grid: {why}", technique.id())));
        }
        let verdict = brute::examine(&self.0).map_err(Error::of)?;
        let steps = Finder::new(&self.0, verdict.proper).all(technique).steps;
        steps.into_iter().map(|step| Deduction::prove(self.0.clone(), step)).collect()
    }

    /// The solve path in the order `guide`, `hodoku` or `graded`.
    /// Fails unless the position has exactly one solution.
    pub fn solve(&self, order: &str) -> Result<Vec<Deduction>, Error> {
        let path = Solver::new(&self.0, &named_order(order)?).map_err(Error::of)?.path();
        path.into_iter().map(|(position, step)| Deduction::prove(position, step)).collect()
    }

    /// Rates the path that [`Sudoku::solve`] gives.
    pub fn rate(&self, order: &str) -> Result<Difficulty, Error> {
        let order = named_order(order)?;
        let rating = solve::rate(&self.0, &order).map_err(Error::of)?;
        let crux = rating.crux.map(|(_, technique)| technique.id());
        Ok(Difficulty { score: rating.score, level: rating.level(&order).into(), crux })
    }
}

fn named_order(name: &str) -> Result<Order, Error> {
    Order::named(name).ok_or_else(|| {
        Error(format!("there is no order `{name}`; the orders are {}", Order::NAMES.join(", ")))
    })
}

impl Deduction {
    fn prove(position: Position, step: Step) -> Result<Self, Error> {
        check(&position, &step).map_err(Error::of)?;
        Ok(Self { position, step })
    }

    /// The technique's id, such as `x-wing`.
    pub fn technique(&self) -> &'static str {
        self.step.technique.id()
    }

    /// The digits placed, each as `r1c2=3`.
    pub fn placements(&self) -> Vec<String> {
        self.step.effects.placement_texts(self.position.geometry())
    }

    /// The candidates removed, each as `r4c5<>6`.
    pub fn eliminations(&self) -> Vec<String> {
        self.step.effects.elimination_texts(self.position.geometry())
    }

    /// Why the step holds, in plain English.
    pub fn explanation(&self) -> String {
        explain(Messages::english(), &self.position, &self.step).text()
    }

    /// The step in Eureka or fish notation.
    pub fn notation(&self) -> String {
        explain(Messages::english(), &self.position, &self.step).notation
    }

    /// A stand-alone SVG diagram with its legend.
    pub fn svg(&self) -> String {
        let told = explain(Messages::english(), &self.position, &self.step);
        Diagram::step(Messages::english(), &self.position, self.step.technique, &told)
            .standalone(Theme::Auto)
    }

    /// The position once the step is made.
    pub fn after(&self) -> Sudoku {
        let mut position = self.position.clone();
        self.step.effects.apply(&mut position);
        Sudoku(position)
    }
}
