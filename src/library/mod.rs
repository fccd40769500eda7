//! The public API. It is small on purpose: whatever is here must keep working.

mod candidate;
mod error;
mod rating;
#[cfg(test)]
mod tests;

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
use crate::step::{Effects, Step};
use crate::{brute, generate, se};
pub use candidate::{Candidate, Effect};
pub use error::{Error, ErrorKind};
pub use rating::ExplainerRating;

/// A position: a puzzle's givens, any placed digits, and the candidates.
///
/// It parses from every form that the command line reads, and displays as one line that parses
/// back to the same position, whatever its variant.
///
/// ```
/// use pencilmark::Sudoku;
///
/// let puzzle: Sudoku =
///     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
/// assert_eq!(puzzle.to_string().parse::<Sudoku>()?, puzzle);
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku(Position);

/// A step that the checker has proved, with the position on which it applies.
///
/// ```
/// use pencilmark::Sudoku;
///
/// for step in Sudoku::generate(1).solve("guide")? {
///     println!("{}: {}", step.technique(), step.explanation());
/// }
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Deduction {
    position: Position,
    step: Step,
}

/// How hard a puzzle is in one solving order.
///
/// ```
/// use pencilmark::{Difficulty, Sudoku};
///
/// let Difficulty { score, level, .. } = Sudoku::generate(1).rate("graded")?;
/// println!("{level}, with a score of {score}");
/// # Ok::<(), pencilmark::Error>(())
/// ```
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

/// The id of every technique, in the catalogue's order.
///
/// ```
/// assert!(pencilmark::techniques().any(|id| id == "x-wing"));
/// ```
pub fn techniques() -> impl Iterator<Item = &'static str> {
    Technique::all().map(Technique::id)
}

impl FromStr for Sudoku {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, formats::labelled_variant(text))
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&formats::labelled(&self.0))
    }
}

impl Sudoku {
    /// Reads a position of a variant: `classic`, `x`, `jigsaw`, `killer`, `16x16` or `samurai`.
    ///
    /// ```
    /// use pencilmark::Sudoku;
    ///
    /// let text = ".3....7....4.........7..14..1..........9516...75.........2....3......2..9...3...7";
    /// let sudoku_x = Sudoku::parse_variant(text, "x")?;
    /// assert_eq!(sudoku_x.to_string().parse::<Sudoku>()?, sudoku_x);
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn parse_variant(text: &str, variant: &str) -> Result<Self, Error> {
        let unknown =
            || Error::new(ErrorKind::UnknownVariant, format!("there is no variant `{variant}`"));
        Self::read(text, Some(Variant::from_id(variant).ok_or_else(unknown)?))
    }

    fn read(text: &str, variant: Option<Variant>) -> Result<Self, Error> {
        match formats::read(text, variant) {
            Ok(reading) => Ok(Self(reading.position)),
            Err(error) => Err(Error::new(ErrorKind::Unreadable, error)),
        }
    }

    /// A classic puzzle with one solution and no needless clue.
    /// A seed gives the same puzzle on every machine and in every version.
    ///
    /// ```
    /// use pencilmark::Sudoku;
    ///
    /// assert!(Sudoku::generate(7).cells().starts_with("...7.......25..1.."));
    /// ```
    pub fn generate(seed: u64) -> Self {
        Self(generate::puzzle(Variant::Classic, seed, 0))
    }

    /// The kind of grid.
    ///
    /// ```
    /// use pencilmark::{Sudoku, Variant};
    ///
    /// assert_eq!(Sudoku::generate(1).variant(), Variant::Classic);
    /// ```
    pub fn variant(&self) -> Variant {
        self.0.geometry().variant()
    }

    /// One character a cell in reading order, `.` for an empty one.
    ///
    /// ```
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// assert_eq!(&puzzle.cells()[..9], "78.5....4");
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn cells(&self) -> String {
        self.0.line()
    }

    /// The candidates of the empty cells, in reading order and then by digit.
    ///
    /// ```
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// let in_r1c3 = puzzle.candidates().filter(|mark| (mark.row, mark.column) == (1, 3));
    /// assert!(in_r1c3.map(|mark| mark.digit).eq([1, 6, 9]));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> + '_ {
        let candidates = self.0.candidates_in(self.0.open());
        candidates.map(|candidate| Candidate::on(self.0.geometry(), candidate))
    }

    /// The instances of a technique in the position as it stands, simplest first.
    /// Fails if the position has no solution. With several, uniqueness techniques find nothing.
    ///
    /// ```
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// let singles = puzzle.find("hidden-single")?;
    /// assert!(singles.iter().any(|step| step.placements() == ["r1c8=3"]));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn find(&self, technique: &str) -> Result<Vec<Deduction>, Error> {
        let technique = Technique::from_id(technique)
            .map_err(|unknown| Error::new(ErrorKind::UnknownTechnique, unknown))?;
        if let Some(why) = technique.why_not_on(self.variant()) {
            let text = format!("`{}` is not offered on this grid: {why}", technique.id());
            return Err(Error::new(ErrorKind::NotOnVariant, text));
        }
        let verdict = brute::examine(&self.0).map_err(Error::unsolvable)?;
        let steps = Finder::new(&self.0, verdict.proper).all(technique).steps;
        steps.into_iter().map(|step| Deduction::prove(self.0.clone(), step)).collect()
    }

    /// The solve path in the order `guide`, `hodoku` or `graded`.
    /// Fails unless the position has exactly one solution.
    ///
    /// ```
    /// use pencilmark::Sudoku;
    ///
    /// let path = Sudoku::generate(1).solve("hodoku")?;
    /// assert!(!path.last().unwrap().after().cells().contains('.'));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn solve(&self, order: &str) -> Result<Vec<Deduction>, Error> {
        let path = Solver::new(&self.0, &named_order(order)?).map_err(Error::unsolvable)?.path();
        path.into_iter().map(|(position, step)| Deduction::prove(position, step)).collect()
    }

    /// Rates the path that [`Sudoku::solve`] gives.
    ///
    /// ```
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// assert_eq!(puzzle.rate("graded")?.level, "Expert");
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn rate(&self, order: &str) -> Result<Difficulty, Error> {
        let order = named_order(order)?;
        let rating = solve::rate(&self.0, &order).map_err(Error::unsolvable)?;
        let crux = rating.crux.map(|(_, technique)| technique.id());
        Ok(Difficulty { score: rating.score, level: rating.level(&order).into(), crux })
    }

    /// Sudoku Explainer's rating of the position as it stands. Fails unless it is a classic sudoku
    /// with exactly one solution. The hardest puzzles take a few seconds.
    ///
    /// ```
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// assert_eq!(puzzle.explainer_rating()?.to_string(), "4.5/1.2/1.2");
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn explainer_rating(&self) -> Result<ExplainerRating, Error> {
        let se::Rating { er, ep, ed } = se::rate(&self.0).map_err(Error::unrated)?;
        Ok(ExplainerRating { er: er.get(), ep: ep.get(), ed: ed.get() })
    }
}

fn named_order(name: &str) -> Result<Order, Error> {
    Order::named(name).ok_or_else(|| {
        let text = if name == se::NAME {
            format!("{}; call `Sudoku::explainer_rating` for it", se::NOT_AN_ORDER)
        } else {
            format!("there is no order `{name}`; the orders are {}", Order::NAMES.join(", "))
        };
        Error::new(ErrorKind::UnknownOrder, text)
    })
}

impl Deduction {
    fn prove(position: Position, step: Step) -> Result<Self, Error> {
        check(&position, &step).map_err(|flaw| Error::new(ErrorKind::Unproved, flaw))?;
        Ok(Self { position, step })
    }

    /// The technique's id, such as `x-wing`.
    ///
    /// ```
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// assert_eq!(puzzle.find("pointing")?[0].technique(), "pointing");
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn technique(&self) -> &'static str {
        self.step.technique.id()
    }

    /// What the step does: its placements, then its eliminations.
    ///
    /// ```
    /// use pencilmark::{Candidate, Effect};
    ///
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// # let path = puzzle.solve("guide")?;
    /// # let skyscraper = path.iter().find(|step| step.technique() == "skyscraper").unwrap();
    /// let seven_in_r4c2 = Candidate { row: 4, column: 2, digit: 7 };
    /// assert_eq!(skyscraper.effects().next(), Some(Effect::Eliminate(seven_in_r4c2)));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn effects(&self) -> impl Iterator<Item = Effect> + '_ {
        let Effects { placements, eliminations } = &self.step.effects;
        let public = |&candidate| Candidate::on(self.position.geometry(), candidate);
        let placed = placements.iter().map(public).map(Effect::Place);
        placed.chain(eliminations.iter().map(public).map(Effect::Eliminate))
    }

    /// The digits placed, each as `r1c2=3`.
    ///
    /// ```
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// let singles = puzzle.find("hidden-single")?;
    /// assert!(singles.iter().all(|step| step.placements().len() == 1));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn placements(&self) -> Vec<String> {
        self.step.effects.placement_texts(self.position.geometry())
    }

    /// The candidates removed, each as `r4c5<>6`.
    ///
    /// ```
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// # let path = puzzle.solve("guide")?;
    /// # let skyscraper = path.iter().find(|step| step.technique() == "skyscraper").unwrap();
    /// assert_eq!(skyscraper.eliminations(), ["r4c2<>7", "r9c3<>7"]);
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn eliminations(&self) -> Vec<String> {
        self.step.effects.elimination_texts(self.position.geometry())
    }

    /// Why the step holds, in plain English.
    ///
    /// ```
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// # let path = puzzle.solve("guide")?;
    /// # let skyscraper = path.iter().find(|step| step.technique() == "skyscraper").unwrap();
    /// assert!(skyscraper.explanation().contains("r4c2"));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn explanation(&self) -> String {
        explain(Messages::english(), &self.position, &self.step).text()
    }

    /// The step in Eureka or fish notation.
    ///
    /// ```
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// # let path = puzzle.solve("guide")?;
    /// # let skyscraper = path.iter().find(|step| step.technique() == "skyscraper").unwrap();
    /// assert!(skyscraper.notation().ends_with("=> r4c2,r9c3<>7"));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn notation(&self) -> String {
        explain(Messages::english(), &self.position, &self.step).notation
    }

    /// A stand-alone SVG diagram with its legend.
    ///
    /// ```
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// # let path = puzzle.solve("guide")?;
    /// # let skyscraper = path.iter().find(|step| step.technique() == "skyscraper").unwrap();
    /// assert!(skyscraper.svg().contains("<svg"));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn svg(&self) -> String {
        let explanation = explain(Messages::english(), &self.position, &self.step);
        Diagram::step(Messages::english(), &self.position, self.step.technique, &explanation)
            .standalone(Theme::Auto)
    }

    /// The position once the step is made.
    ///
    /// ```
    /// use pencilmark::Candidate;
    ///
    /// # let puzzle: pencilmark::Sudoku =
    /// #     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
    /// # let path = puzzle.solve("guide")?;
    /// # let skyscraper = path.iter().find(|step| step.technique() == "skyscraper").unwrap();
    /// let removed = Candidate { row: 4, column: 2, digit: 7 };
    /// assert!(skyscraper.after().candidates().all(|candidate| candidate != removed));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn after(&self) -> Sudoku {
        let mut position = self.position.clone();
        self.step.effects.apply(&mut position);
        Sudoku(position)
    }
}
