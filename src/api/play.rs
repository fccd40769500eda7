//! The reader's own digits and marks: checking them, and reasoning from them.

use serde::Serialize;

use super::Error;
use super::clash::{Clash, repeat};
use super::hints::cell_names;
use super::request::{Place, Written};
use crate::brute;
use crate::diagram::Play;
use crate::formats;
use crate::grid::{Cell, CellSet, Digit, Digits, Position};
use crate::messages::{Message, Messages, message};

/// A puzzle with what the reader has written on it, which may break the rules.
#[derive(Clone)]
pub(super) struct Game {
    /// The position that was loaded.
    pub(super) start: Position,
    pub(super) play: Play,
    pub(super) trusted: bool,
}

/// The reader's work, compared with the solution.
pub(super) struct Review {
    wrong: CellSet,
    /// Cells whose centre marks lack the true digit.
    lost: CellSet,
    /// The position that the reader has reached, unless there is a mistake.
    pub(super) reached: Option<Position>,
}

impl Game {
    pub(super) fn new(place: &Place, written: &Written) -> Result<Self, Error> {
        let start = place.position()?;
        let geometry = start.geometry();
        let digit = |symbol| Digit::from_char(symbol).filter(|&d| geometry.digits().contains(d));
        let read = |cells: &[String]| {
            let digits = |cell: &String| cell.chars().map(digit).collect::<Option<Digits>>();
            let cells = cells.iter().map(digits).collect::<Option<Vec<_>>>();
            cells.filter(|cells| cells.len() == geometry.cell_count()).ok_or(Error::PlayDoesNotFit)
        };
        let values = read(&written.values)?;
        let value = |cell: Cell| match start.givens().contains(cell) {
            true => start.value(cell),
            false => values[cell.index()].single(),
        };
        let play = Play {
            values: geometry.cells().map(value).collect(),
            corner: read(&written.corner)?,
            centre: read(&written.centre)?,
        };
        Ok(Self { start, play, trusted: written.trusted })
    }

    /// The digits placed, right or wrong, and the candidates that they leave.
    pub(super) fn placed(&self, proper: bool) -> Position {
        let mut position = self.start.puzzle();
        for cell in position.open() {
            match self.play.values[cell.index()] {
                Some(digit) => position.place(cell.with(digit)),
                // Where the loaded marks are themselves clues, they cannot be rubbed out.
                None if !proper && self.start.value(cell).is_none() => {
                    position.restrict(cell, self.start.marks(cell));
                }
                None => {}
            }
        }
        position
    }

    /// Wrong digits that repeat one they see, then marks that a right digit beside them rules out.
    fn clashes(&self, wrong: CellSet) -> Vec<(Message, CellSet)> {
        let (geometry, Play { values, corner, centre, .. }) = (self.start.geometry(), &self.play);
        let holding =
            |cells: CellSet, digit| cells.iter().find(|cell| values[cell.index()] == Some(digit));
        let mut clashes = Vec::new();
        let mut reported = CellSet::EMPTY;
        for cell in wrong {
            let Some(digit) = values[cell.index()] else { continue };
            clashes.extend(
                holding(geometry.peers(cell) - reported, digit)
                    .map(|other| repeat(digit, cell, other)),
            );
            reported.insert(cell);
        }
        for cell in geometry.cells().filter(|cell| values[cell.index()].is_none()) {
            for digit in (centre[cell.index()] | corner[cell.index()]).iter() {
                if let Some(other) = holding(geometry.peers(cell) - wrong, digit) {
                    clashes.push((
                        message!("clash-mark", cell, digit, other),
                        CellSet::of(cell).with(other),
                    ));
                }
            }
        }
        clashes
    }

    pub(super) fn review(&self) -> Result<Review, Error> {
        let verdict = brute::examine_unique(&self.start)?;
        let (mut wrong, mut lost) = (CellSet::EMPTY, CellSet::EMPTY);
        let mut position = self.placed(verdict.proper);
        for (cell, truth) in self.start.geometry().cells().zip(verdict.solution.unwrap_or_default())
        {
            let marks = self.play.centre[cell.index()];
            match self.play.values[cell.index()] {
                Some(digit) if digit != truth => wrong.insert(cell),
                Some(_) => {}
                None if marks.is_empty() => {}
                None if !marks.contains(truth) => lost.insert(cell),
                None if self.trusted => position.restrict(cell, marks),
                None => {}
            }
        }
        // Marks that are not the reader's candidates are reported, but do not prevent a hint.
        let sound = wrong.is_empty() && (lost.is_empty() || !self.trusted);
        Ok(Review { wrong, lost, reached: sound.then_some(position) })
    }
}

#[derive(Serialize)]
pub(super) struct Checked {
    wrong: Vec<String>,
    lost: Vec<String>,
    clashes: Vec<Clash>,
    solved: bool,
    position: Option<String>,
}

pub(super) fn check(
    messages: &Messages,
    place: &Place,
    written: &Written,
) -> Result<Checked, Error> {
    let game = Game::new(place, written)?;
    let Review { wrong, lost, reached } = game.review()?;
    let geometry = game.start.geometry();
    let clash = |(text, cells)| Clash::new(messages, geometry, text, cells);
    Ok(Checked {
        wrong: cell_names(wrong, geometry),
        lost: cell_names(lost, geometry),
        clashes: game.clashes(wrong).into_iter().map(clash).collect(),
        solved: reached.as_ref().is_some_and(Position::is_solved),
        position: reached.as_ref().map(formats::exact),
    })
}

pub(super) fn candidates(place: &Place, written: &Written) -> Result<Vec<String>, Error> {
    let game = Game::new(place, written)?;
    let position = game.placed(brute::is_proper(&game.start));
    Ok(position.geometry().cells().map(|cell| position.marks(cell).to_string()).collect())
}
