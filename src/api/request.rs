//! The requests, and the engine's values for their fields.

use serde::Deserialize;

use super::Error;
use super::names::effects;
use super::notes::Notes;
use super::settings::Settings;
use super::shape::Shape;
use crate::brute::{self, Solution};
use crate::catalogue::Technique;
use crate::diagram::Annotations;
use crate::find::Finder;
use crate::formats;
use crate::grid::{Position, Variant};
use crate::solve::Order;
use crate::step::Effects;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
pub(super) enum Request {
    Messages {
        /// A Fluent file, with the site's messages.
        source: String,
        language: Option<String>,
        /// Another, with the English for whatever `source` lacks.
        #[serde(default)]
        fallback: String,
    },
    Settings(Settings),
    About,
    Read {
        #[serde(flatten)]
        place: Place,
        /// The variant is only what a menu happened to show, so a link may name another.
        #[serde(default)]
        pasted: bool,
    },
    Links {
        #[serde(flatten)]
        place: Place,
        play: Written,
    },
    Blank {
        #[serde(default)]
        variant: VariantId,
    },
    Grid {
        #[serde(default)]
        variant: VariantId,
        technique: Option<String>,
    },
    Draft {
        #[serde(default)]
        variant: VariantId,
        values: Vec<String>,
        #[serde(default)]
        shapes: Vec<Shape>,
    },
    Generate {
        #[serde(default)]
        variant: VariantId,
        level: String,
        #[serde(default)]
        seed: u32,
    },
    Deal {
        #[serde(flatten)]
        place: Place,
        #[serde(default)]
        seed: u32,
    },
    Check {
        #[serde(flatten)]
        place: Place,
        play: Written,
    },
    Candidates {
        #[serde(flatten)]
        place: Place,
        play: Written,
    },
    Step {
        #[serde(flatten)]
        place: Place,
        step: Choice,
        /// Another technique to read the step as.
        reading: Option<String>,
        /// Which of that reading's steps, from 0.
        #[serde(default)]
        part: usize,
        #[serde(flatten)]
        view: View,
    },
    Next {
        #[serde(flatten)]
        place: Place,
        before: Option<String>,
        /// The techniques to try before any other.
        known: Option<Vec<String>>,
        #[serde(flatten)]
        view: View,
    },
    Seek {
        #[serde(flatten)]
        place: Place,
        technique: String,
        #[serde(flatten)]
        view: View,
    },
    Path {
        #[serde(flatten)]
        place: Place,
    },
    Rate {
        #[serde(flatten)]
        place: Place,
    },
    Scan {
        #[serde(flatten)]
        place: Place,
    },
    Draw {
        #[serde(flatten)]
        place: Place,
        play: Option<Written>,
        notes: Option<Notes>,
        #[serde(default)]
        answer: Answer,
        /// With an answer, the only digit whose candidates are drawn.
        digit: Option<char>,
        /// An exercise's own marks, letters and links, as its page holds them.
        #[serde(default)]
        annotations: Annotations,
    },
    Chain {
        #[serde(flatten)]
        place: Place,
        /// The candidates of each node.
        nodes: Vec<Vec<String>>,
        #[serde(default)]
        notes: Notes,
    },
    Why {
        #[serde(flatten)]
        place: Place,
        play: Written,
        candidate: String,
    },
    Singles {
        #[serde(flatten)]
        place: Place,
    },
    Export {
        #[serde(flatten)]
        place: Place,
        step: Option<Choice>,
        play: Option<Written>,
    },
    Judge {
        #[serde(flatten)]
        place: Place,
        technique: String,
        #[serde(default)]
        answer: Answer,
        #[serde(flatten)]
        view: View,
    },
}

/// Left out for a classic grid.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(super) struct VariantId(Option<String>);

impl VariantId {
    pub(super) fn variant(&self) -> Result<Variant, Error> {
        Ok(self.stated()?.unwrap_or_default())
    }

    fn stated(&self) -> Result<Option<Variant>, Error> {
        let known = |id: &String| Variant::from_id(id).ok_or(Error::UnknownVariant(id.clone()));
        self.0.as_ref().map(known).transpose()
    }
}

/// A position as text.
#[derive(Deserialize)]
pub(super) struct Place {
    position: String,
    #[serde(default)]
    variant: VariantId,
}

impl Place {
    /// Leaves the variant to a link, if the text holds one.
    pub(super) fn pasted(self) -> Self {
        match formats::names_its_variant(&self.position) {
            true => Self { variant: VariantId(None), ..self },
            false => self,
        }
    }

    pub(super) fn position(&self) -> Result<Position, Error> {
        self.read(&self.position)
    }

    /// Reads any position on the same kind of grid.
    pub(super) fn read(&self, text: &str) -> Result<Position, Error> {
        Ok(formats::read(text, self.variant.stated()?).map_err(Error::Unreadable)?.position)
    }

    /// The position made ready for searching, and its one solution.
    pub(super) fn finder(&self) -> Result<(Finder, Solution), Error> {
        self.prepare(true)
    }

    /// The same, for only what this order allows.
    pub(super) fn finder_for(&self, order: &Order) -> Result<Finder, Error> {
        Ok(self.prepare(order.allows_uniqueness())?.0)
    }

    fn prepare(&self, uniqueness: bool) -> Result<(Finder, Solution), Error> {
        let position = self.position()?;
        let verdict = brute::examine_unique(&position)?;
        let finder = Finder::new(&position, uniqueness && verdict.proper);
        Ok((finder, verdict.solution.unwrap_or_default()))
    }
}

/// How a step is drawn.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(super) struct View {
    /// Show every candidate.
    pub(super) all: bool,
    /// Add a picture for each reason.
    pub(super) frames: bool,
}

/// What the reader has written, as one string of digits for each cell.
#[derive(Deserialize)]
pub(super) struct Written {
    pub(super) values: Vec<String>,
    pub(super) corner: Vec<String>,
    pub(super) centre: Vec<String>,
    /// The centre marks are the reader's candidates.
    #[serde(default)]
    pub(super) trusted: bool,
}

/// Picks out one step in a position.
#[derive(Deserialize)]
pub(super) struct Choice {
    /// Not needed with a `chain`.
    #[serde(default)]
    pub(super) technique: String,
    pub(super) effects: Option<String>,
    pub(super) chain: Option<String>,
    /// Tells apart instances with the same effects.
    pub(super) notation: Option<String>,
}

/// The candidates marked in a practice answer, each written `r1c2=3`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Answer {
    eliminations: Vec<String>,
    placements: Vec<String>,
}

impl Answer {
    pub(super) fn effects(&self, position: &Position) -> Result<Effects, Error> {
        let read = |names: &[String]| match names {
            [] => Ok(Vec::new()),
            _ => effects(&names.join(","), position.geometry()).map(|read| read.placements),
        };
        let answer = Effects::new(read(&self.placements)?, read(&self.eliminations)?);
        let on_board = answer.candidates().all(|candidate| position.has(candidate));
        on_board.then_some(answer).ok_or(Error::AnswerOffBoard)
    }
}

pub(super) fn technique(id: &str) -> Result<Technique, Error> {
    Technique::with_id(id).ok_or_else(|| Error::UnknownTechnique(id.into()))
}
