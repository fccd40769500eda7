//! What a picture shows, before anything is placed or drawn.

use std::sync::Arc;

use crate::catalogue::Technique;
use crate::explain::sketch::{HouseRole, Key, Outline, Role, Sketch};
use crate::explain::{Explanation, Reason};
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Geometry, House, Position};
use crate::messages::{Message, Messages, Value, message, variant_name};
use crate::step::Effects;

/// More cells than this are outlined together, and counted rather than named.
const FEW_CELLS: usize = 6;

/// A board, and what is marked on it.
#[derive(Clone)]
pub(crate) struct Diagram<'a> {
    pub(super) messages: &'a Messages,
    pub(super) geometry: Arc<Geometry>,
    pub(super) values: Vec<Option<Digit>>,
    pub(super) candidates: Vec<Digits>,
    /// A player's corner marks; otherwise empty.
    pub(super) corner: Vec<Digits>,
    pub(super) givens: CellSet,
    pub(super) axes: Axes,
    pub(super) kind: Kind,
    pub(super) all_candidates: bool,
    pub(super) sketch: Sketch,
    pub(super) marking: Marking,
    pub(super) reasons: Vec<Reason>,
    /// What the text alternative calls it.
    pub(super) name: Message,
    /// A heading drawn above the board.
    pub(super) banner: Option<Message>,
    /// The houses and cells that an author picks out beside a step.
    pub(super) noted: Vec<CellSet>,
    pub(super) noted_candidates: Vec<Candidate>,
    /// Sentences that end the text alternative.
    pub(super) remarks: Vec<Message>,
    /// Written in place of every marked digit.
    pub(super) symbol: Option<char>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Board,
    /// A reader's own digits and marks.
    Play,
    /// The effects are a reader's answer, which nothing has proved.
    Answer,
    Step,
    /// The effects are tempting and false.
    NearMiss,
    /// A one-digit pattern with no puzzle.
    Schematic,
}

/// What runs down and across the picture. The candidates stand for the third thing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axes {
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

/// What a reader has lit and coloured. Each role here is one of the four colours.
#[derive(Clone, Default)]
pub(crate) struct Marking {
    /// The digit that is lit.
    pub(crate) digit: Option<Digit>,
    /// The lit cells, each with the candidates that it is lit for.
    pub(crate) lit: Vec<(Cell, Digits)>,
    pub(crate) cells: Vec<(Cell, Role)>,
    pub(crate) candidates: Vec<(Candidate, Role)>,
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
            marking: Marking::default(),
            reasons: Vec::new(),
            name: message!("diagram-board", variant = variant_name(geometry.variant())),
            banner: None,
            noted: Vec::new(),
            noted_candidates: Vec::new(),
            remarks: Vec::new(),
            symbol: None,
            geometry,
        }
    }

    /// A step on the position where it applies.
    pub(crate) fn step(
        messages: &'a Messages,
        position: &Position,
        technique: Technique,
        explanation: &Explanation,
    ) -> Self {
        Self {
            kind: Kind::Step,
            sketch: explanation.sketch.clone(),
            reasons: explanation.reasons.clone(),
            name: technique.title(),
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
            let are_few = cells.len() <= FEW_CELLS;
            self.sketch.outlines.push(Outline { cells, letter: None, apart: are_few });
            let names = match are_few {
                true => self.text(cells),
                false => self.text(message!("legend-many-cells", cells)),
            };
            self.sketch.legend.push((Key::Outline, names));
        }
        self
    }

    /// Picks out some houses.
    pub(crate) fn houses(mut self, houses: &[House]) -> Self {
        if !houses.is_empty() {
            let role = HouseRole::Base;
            let names = self.text(houses);
            let bands = houses.iter().map(|&house| (house, role));
            self.sketch.houses.extend(bands);
            self.sketch.legend.push((Key::House(role), names));
        }
        self
    }

    /// Picks out some candidates.
    pub(crate) fn candidates(mut self, candidates: &[Candidate]) -> Self {
        if !candidates.is_empty() {
            let names = self.text(candidates);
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

    /// Whether the pattern is made of placed digits, and of no candidates.
    pub(super) fn rests_on_filled_cells(&self) -> bool {
        let mut pattern = self.sketch.marks.iter().filter(|mark| mark.1 == Role::Pattern);
        pattern.all(|mark| self.values[mark.0.cell.index()].is_some())
    }

    /// How a marked digit is written.
    pub(super) fn symbol_of(&self, digit: Digit) -> char {
        self.symbol.unwrap_or(digit.to_char())
    }

    /// The text alternative.
    pub(crate) fn alt(&self) -> String {
        if self.remarks.is_empty() {
            return self.subject();
        }
        let remarks = self.remarks.iter().map(Value::from);
        let list = Value::list([self.subject().into()].into_iter().chain(remarks));
        self.text(message!("sentences", list))
    }

    /// The technique, its digit and its result.
    fn subject(&self) -> String {
        let (name, result) = (&self.name, &self.sketch.effects);
        if self.axes != Axes::RowColumn {
            return self.text(message!("alt-cube-face", name));
        }
        self.text(match (self.kind, self.sketch.digit) {
            (Kind::Step, None) => message!("alt-step", name, result),
            (Kind::Step, Some(digit)) => message!("alt-step-on-digit", name, digit, result),
            (Kind::NearMiss, None) => message!("alt-near-miss", name, result),
            (Kind::NearMiss, Some(digit)) => {
                message!("alt-near-miss-on-digit", name, digit, result)
            }
            (Kind::Answer, _) if !result.is_empty() => message!("alt-answer", name, result),
            (Kind::Schematic, _) => name.clone(),
            (Kind::Board | Kind::Play | Kind::Answer, _) => return self.board_alt(),
        })
    }

    /// How full the board is, and what is picked out on it.
    fn board_alt(&self) -> String {
        let (filled, all) = (self.values.iter().flatten().count(), self.values.len());
        let board = message!("alt-board", name = &self.name, filled, all);
        let marked = self.sketch.legend.iter().map(|(_, things)| message!("alt-marked", things));
        self.sentences([board].into_iter().chain(marked))
    }

    pub(super) fn text(&self, value: impl Into<Value>) -> String {
        self.messages.on(&self.geometry).text(value)
    }

    /// Whole sentences, one after another.
    pub(super) fn sentences(&self, sentences: impl IntoIterator<Item = Message>) -> String {
        self.messages.on(&self.geometry).paragraph(sentences)
    }
}
