//! The reader's own digits and marks: checking them, and reasoning from them.

use serde_json::Value;

use super::fields::object;
use super::{Reply, Request};
use crate::brute;
use crate::diagram::Play;
use crate::formats;
use crate::grid::{Cell, CellSet, Digit, Digits, Position};

/// A puzzle with what the reader has written on it, which may break the rules.
pub(super) struct Written {
    /// The position that was loaded.
    pub(super) start: Position,
    pub(super) play: Play,
    trusted: bool,
}

/// What Check finds.
pub(super) struct Checked {
    wrong: CellSet,
    /// Cells whose centre marks lack the true digit.
    lost: CellSet,
    /// The position that the reader has reached, unless there is a mistake.
    pub(super) reached: Option<Position>,
}

impl Written {
    pub(super) fn of(request: &Request) -> Result<Self, String> {
        let start = request.position()?;
        let play = request.play().ok_or("the request has no `play`")?;
        let geometry = start.geometry();
        let digit = |symbol| Digit::from_char(symbol).filter(|&d| geometry.digits().contains(d));
        let read = |list| -> Result<_, String> {
            let cells = play.texts(list)?;
            let digits = |cell: &&str| cell.chars().map(digit).collect::<Option<Digits>>();
            let cells = cells.iter().map(digits).collect::<Option<Vec<_>>>();
            let cells = cells.filter(|cells| cells.len() == geometry.cell_count());
            Ok(cells.ok_or("the digits and marks do not fit this grid")?)
        };
        let written = read("values")?;
        let value = |cell: Cell| match start.givens().contains(cell) {
            true => start.value(cell),
            false => written[cell.index()].single(),
        };
        Ok(Self {
            play: Play {
                values: geometry.cells().map(value).collect(),
                corner: read("corner")?,
                centre: read("centre")?,
            },
            trusted: play.flag("trusted")?,
            start,
        })
    }

    /// The digits placed, right or wrong, and the candidates that they leave.
    fn placed(&self, proper: bool) -> Position {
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

    pub(super) fn check(&self) -> Result<Checked, String> {
        let verdict = brute::examine_unique(&self.start).map_err(|why| why.to_string())?;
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
        // Marks that are not the reader's candidates are reported, but stop no hint.
        let sound = wrong.is_empty() && (lost.is_empty() || !self.trusted);
        Ok(Checked { wrong, lost, reached: sound.then_some(position) })
    }
}

pub(super) fn check(request: &Request) -> Reply {
    let written = Written::of(request)?;
    let Checked { wrong, lost, reached } = written.check()?;
    let geometry = written.start.geometry();
    Ok(object! {
        "wrong": super::steps::names(wrong, geometry),
        "lost": super::steps::names(lost, geometry),
        "solved": reached.as_ref().is_some_and(Position::is_solved),
        "position": reached.as_ref().map(formats::exact),
    })
}

pub(super) fn candidates(request: &Request) -> Reply {
    let written = Written::of(request)?;
    let position = written.placed(brute::is_proper(&written.start));
    let cells = position.geometry().cells();
    Ok(cells.map(|cell| position.marks(cell).to_string()).collect::<Value>())
}
