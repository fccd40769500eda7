//! Pictures of positions and steps: a [`Diagram`] says what to show, a scene places it, and a
//! canvas writes its SVG.

mod board;
mod canvas;
#[cfg(feature = "site")]
mod card;
mod contour;
mod cube;
mod document;
mod draw;
mod frames;
mod layout;
mod legend;
mod marks;
#[cfg(feature = "site")]
mod raster;
mod route;
mod scene;
mod slots;
mod style;
#[cfg(test)]
mod tests;
mod truths;

use std::sync::Arc;

use crate::catalogue::Technique;
use crate::explain::sketch::{HouseRole, Key, Outline, Role, Sketch};
use crate::explain::words::Words;
use crate::explain::{Explanation, Reason};
use crate::grid::{Candidate, CellSet, Digit, Digits, Geometry, House, Position};
use crate::messages::Messages;
use crate::step::Effects;
#[cfg(feature = "site")]
pub(crate) use card::card;
pub(crate) use cube::cube;
pub(crate) use style::{STYLESHEET, Theme};
pub(crate) use truths::truths_and_links;

/// A board, and what is marked on it.
#[derive(Clone)]
pub(crate) struct Diagram<'a> {
    messages: &'a Messages,
    geometry: Arc<Geometry>,
    values: Vec<Option<Digit>>,
    candidates: Vec<Digits>,
    /// A player's corner marks; otherwise empty.
    corner: Vec<Digits>,
    givens: CellSet,
    axes: Axes,
    kind: Kind,
    all_candidates: bool,
    sketch: Sketch,
    reasons: Vec<Reason>,
    /// What the text alternative calls it.
    name: String,
    banner: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Board,
    Play,
    /// The effects are a reader's answer, which nothing has proved.
    Answer,
    Step,
    /// The effects are tempting and false.
    NearMiss,
}

/// What runs down and across the picture. The candidates stand for the third thing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Axes {
    RowColumn,
    RowDigit,
    ColumnDigit,
}

/// What a reader has written. Each list has one entry a cell; a missing entry is blank.
#[derive(Clone, Debug, Default)]
pub(crate) struct Play {
    pub(crate) values: Vec<Option<Digit>>,
    pub(crate) corner: Vec<Digits>,
    pub(crate) centre: Vec<Digits>,
}

/// A diagram with a heading, and a sentence or two on how to read it.
pub(crate) struct Panel<'a> {
    pub(crate) label: String,
    pub(crate) note: String,
    pub(crate) diagram: Diagram<'a>,
}

impl<'a> Diagram<'a> {
    /// A position's digits, with nothing marked.
    pub(crate) fn board(messages: &'a Messages, position: &Position) -> Self {
        let geometry = position.geometry().clone();
        Self {
            messages,
            values: position.values().to_vec(),
            candidates: geometry.cells().map(|cell| position.marks(cell)).collect(),
            corner: Vec::new(),
            givens: position.givens(),
            axes: Axes::RowColumn,
            kind: Kind::Board,
            all_candidates: false,
            sketch: Sketch::default(),
            reasons: Vec::new(),
            name: format!("A board of {}", geometry.variant().name()),
            banner: None,
            geometry,
        }
    }

    /// A step on the position where it applies.
    pub(crate) fn step(
        messages: &'a Messages,
        position: &Position,
        technique: Technique,
        told: &Explanation,
    ) -> Self {
        Self {
            kind: Kind::Step,
            sketch: told.sketch.clone(),
            reasons: told.reasons.clone(),
            name: technique.name().into(),
            ..Self::board(messages, position)
        }
    }

    /// A position's givens under a reader's own digits and marks, which may be wrong.
    pub(crate) fn play(messages: &'a Messages, position: &Position, play: &Play) -> Self {
        let mut diagram = Self::board(messages, position);
        diagram.kind = Kind::Play;
        for cell in position.geometry().cells() {
            let index = cell.index();
            let written = |marks: &[Digits]| marks.get(index).copied().unwrap_or_default();
            if !position.givens().contains(cell) {
                diagram.values[index] = play.values.get(index).copied().flatten();
            }
            diagram.candidates[index] = written(&play.centre);
            diagram.corner.push(written(&play.corner));
        }
        diagram
    }

    /// Shows every candidate of the whole grid, with none muted.
    pub(crate) fn all_candidates(mut self, all: bool) -> Self {
        self.all_candidates = all;
        self
    }

    /// Picks out some cells.
    pub(crate) fn cells(mut self, cells: CellSet) -> Self {
        if !cells.is_empty() {
            self.sketch.outlines.push(Outline { cells, letter: None, apart: cells.len() <= 6 });
            let names = match cells.len() {
                ..=6 => Words(&self.geometry).cells(cells),
                count => format!("{count} cells"),
            };
            self.sketch.legend.push((Key::Outline, names));
        }
        self
    }

    /// Picks out some houses.
    pub(crate) fn houses(mut self, houses: &[House]) -> Self {
        if !houses.is_empty() {
            let role = HouseRole::Base;
            let names = Words(&self.geometry).houses(houses);
            let bands = houses.iter().map(|&house| (house, role));
            self.sketch.houses.extend(bands);
            self.sketch.legend.push((Key::House(role), names));
        }
        self
    }

    /// Picks out some candidates.
    pub(crate) fn candidates(mut self, candidates: &[Candidate]) -> Self {
        if !candidates.is_empty() {
            let names = Words(&self.geometry).candidates(candidates);
            let marks = candidates.iter().map(|&one| (one, Role::Pattern));
            self.sketch.marks.extend(marks);
            self.sketch.legend.push((Key::Mark(Role::Pattern), names));
        }
        self
    }

    /// Shows the places of one digit alone.
    pub(crate) fn one_digit(mut self, digit: Digit) -> Self {
        self.sketch.digit = Some(digit);
        self
    }

    /// Draws the effects as tempting rather than proved, and marks what breaks the pattern.
    pub(crate) fn near_miss(mut self, spoilers: &[Candidate]) -> Self {
        self.kind = Kind::NearMiss;
        self.reasons.clear();
        let marks = &mut self.sketch.marks;
        marks.retain(|(candidate, _)| !spoilers.contains(candidate));
        marks.extend(spoilers.iter().map(|&spoiler| (spoiler, Role::Spoiler)));
        self
    }

    /// Marks the candidates that a reader has chosen to remove or place.
    pub(crate) fn chosen(mut self, answer: &Effects) -> Self {
        self.kind = Kind::Answer;
        self.all_candidates = true;
        self.sketch.effects = answer.clone();
        self
    }

    /// The text alternative: the technique, its digit and its result.
    pub(crate) fn alt(&self) -> String {
        let (name, effects) = (&self.name, &self.sketch.effects);
        let result = Words(&self.geometry).effects(effects);
        let digit = self.sketch.digit;
        let on = digit.map_or(String::new(), |digit| format!(" on {digit}"));
        match self.kind {
            _ if self.axes != Axes::RowColumn => format!("{name}."),
            Kind::Step => format!("{name}{on}: {result}."),
            Kind::NearMiss => format!("A near miss of {name}{on}. It is not true that {result}."),
            Kind::Answer if !effects.is_empty() => format!("{name}. Your answer: {result}."),
            _ => {
                let (filled, all) = (self.values.iter().flatten().count(), self.values.len());
                let mut alt = format!("{name}, with {filled} of its {all} cells filled.");
                for (_, picked) in &self.sketch.legend {
                    alt += &format!(" Marked: {picked}.");
                }
                alt
            }
        }
    }
}
