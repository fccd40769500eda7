//! All that a page shows of a `sudoku` block, in a form that can be cached.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::keys::Hidden;
use crate::catalogue::Technique;
use crate::diagram::{Diagram, Picture, Schematic};
use crate::explain::{Explanation, explain};
use crate::formats::{self, ReadError};
use crate::grid::{Cell, Digit, Geometry, Position, Variant};
use crate::messages::Messages;
use crate::site::base::Fault;

use crate::step::{Effects, Step};

pub(crate) type Drawn = Result<Figure, Fault>;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Example,
    NearMiss,
    Board,
    Schematic,
}

/// All that a page shows of a block, or may say about it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Figure {
    pub(crate) kind: Kind,
    pub(crate) technique: Option<Technique>,
    pub(crate) needed: Option<bool>,
    /// What kind of near miss it is.
    pub(crate) verdict: Option<String>,
    pub(crate) panels: Vec<Panel>,
    /// With this it is an exercise, and all the rest is its answer.
    pub(crate) question: Option<Question>,
    pub(crate) reasons: Vec<String>,
    /// As highlighted HTML.
    pub(crate) notation: Option<String>,
    pub(crate) readings: Vec<Technique>,
    /// As text that reads back exactly.
    pub(crate) position: String,
    pub(crate) variant: Option<String>,
    pub(crate) effects: Option<String>,
    /// What prose may quote, by name.
    pub(crate) roles: Vec<(String, String)>,
    pub(crate) board: Board,
    pub(crate) proved: Option<Proved>,
    /// Those played since the block that it goes on from, in notation.
    pub(crate) singles: Vec<String>,
    /// With its rows as text.
    pub(crate) schematic: Option<(String, Schematic)>,
    pub(crate) warnings: Vec<Fault>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Panel {
    label: Option<String>,
    pub(crate) svg: String,
    legend: String,
    note: Option<String>,
}

/// How an exercise is set.
#[derive(Serialize, Deserialize)]
pub(crate) struct Question {
    pub(crate) panel: Panel,
    /// Which candidates are drawn, as the key `view` says it.
    pub(crate) view: String,
    /// Whether the step places a digit.
    pub(crate) places: bool,
    /// The author's marks, letters and links as JSON, for the board on which a reader answers.
    pub(crate) annotations: Option<String>,
}

/// What only an example has.
#[derive(Serialize, Deserialize)]
pub(crate) struct Proved {
    pub(crate) step: Step,
    /// Its object in `examples.json`, without the paths.
    pub(crate) json: serde_json::Value,
    pub(crate) stand_alone: String,
}

/// Why what prose says about a figure cannot be confirmed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FigureError {
    #[error("its position cannot be read back: {0}")]
    Position(#[from] ReadError),
}

impl Panel {
    pub(crate) fn new(diagram: &Diagram, label: Option<String>, note: Option<String>) -> Self {
        let Picture { svg, legend } = diagram.picture();
        Self { label, svg, legend, note }
    }
}

impl Figure {
    pub(crate) fn new(
        kind: Kind,
        position: &Position,
        solution: Option<&[Digit]>,
        effects: &Effects,
    ) -> Self {
        let variant = position.geometry().variant();
        Self {
            kind,
            technique: None,
            needed: None,
            verdict: None,
            panels: Vec::new(),
            question: None,
            reasons: Vec::new(),
            notation: None,
            readings: Vec::new(),
            position: formats::exact(position),
            variant: (variant != Variant::Classic).then(|| variant.id().into()),
            effects: (!effects.is_empty()).then(|| effects.text(position.geometry())),
            roles: Vec::new(),
            board: Board::new(position, solution, effects),
            proved: None,
            singles: Vec::new(),
            schematic: None,
            warnings: Vec::new(),
        }
    }

    pub(crate) fn set_explanation(
        &mut self,
        messages: &Messages,
        technique: Technique,
        explanation: &Explanation,
    ) {
        self.technique = Some(technique);
        self.reasons = explanation.reasons.iter().map(|reason| reason.text.clone()).collect();
        self.roles.clone_from(&explanation.roles);
        self.roles.push(("technique".into(), messages.text(technique.title())));
    }

    /// Lets the prose quote each cell that the author has lettered.
    pub(super) fn add_letters(&mut self, letters: &[(Cell, char)], geometry: &Geometry) {
        for &(cell, letter) in letters {
            let letter = letter.to_string();
            self.roles.retain(|(role, _)| *role != letter);
            self.roles.push((letter, geometry.cell_name(cell)));
        }
    }

    /// Leaves out an explanation whose letters the author has taken for other cells.
    pub(super) fn give_up_letters(&mut self, taken: &[char], hidden: Hidden) {
        let Some(letter) = taken.first() else { return };
        self.hide(Hidden { explanation: true, ..Hidden::default() });
        self.roles.retain(|(role, _)| role.chars().count() > 1);
        if !hidden.explanation {
            self.warnings.push(Fault::new(
                format!("the solver's explanation is left out, as it has its own {letter}"),
                "choose other letters for `labels`, or add `hide=explanation`",
            ));
        }
    }

    pub(super) fn hide(&mut self, hidden: Hidden) {
        if hidden.explanation {
            (self.reasons, self.notation) = (Vec::new(), None);
            // Several boards of readings are switched by this list.
            if self.panels.len() < 2 {
                self.readings.clear();
            }
        }
        self.needed = self.needed.filter(|_| !hidden.needed);
        let question = self.question.iter_mut().map(|question| &mut question.panel);
        for panel in self.panels.iter_mut().chain(question).filter(|_| hidden.key) {
            panel.legend.clear();
        }
    }

    /// The position once its step, if it has one, is made.
    pub(super) fn end(&self) -> Result<Position, FigureError> {
        let mut position = self.position()?;
        if let Some(proved) = &self.proved {
            proved.step.effects.apply(&mut position);
        }
        Ok(position)
    }

    /// A role by its name, or what a cell holds by its name.
    pub(crate) fn quote(&self, name: &str) -> Option<String> {
        let role = self.roles.iter().find(|(role, _)| role == name).map(|(_, text)| text.clone());
        role.or_else(|| {
            let cell = self.board.cell(name)?;
            Some(cell.value.map_or_else(|| cell.marks.clone(), String::from))
        })
    }

    pub(crate) fn position(&self) -> Result<Position, FigureError> {
        let variant =
            self.variant.as_deref().and_then(Variant::from_id).unwrap_or(Variant::Classic);
        Ok(formats::read(&self.position, variant)?.position)
    }

    /// Its step, unless that is an answer which the reader is to find.
    pub(crate) fn open_step(&self) -> Option<&Step> {
        self.proved.as_ref().filter(|_| self.question.is_none()).map(|proved| &proved.step)
    }

    /// Its diagram, drawn again for a social card or a thumbnail.
    pub(crate) fn diagram<'m>(&self, messages: &'m Messages) -> Option<Diagram<'m>> {
        if let Some((_, schematic)) = &self.schematic {
            return Some(Diagram::schematic(messages, schematic));
        }
        let position = self.position().ok()?;
        Some(match self.open_step() {
            Some(step) => Diagram::step(
                messages,
                &position,
                step.technique,
                &explain(messages, &position, step),
            ),
            None => Diagram::board(messages, &position),
        })
    }
}
