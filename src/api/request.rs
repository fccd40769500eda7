//! A request's fields, and the engine's values for them.

use serde::Deserialize;

use crate::brute::{self, Solution};
use crate::catalogue::Technique;
use crate::find::Finder;
use crate::grid::text::{self, Reading};
use crate::grid::{Position, Variant};
use crate::step::Effects;

/// The fields of every kind of request. One flat type keeps the module small.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Request {
    pub(super) op: String,
    variant: Option<String>,
    position: String,
    pub(super) before: Option<String>,
    pub(super) play: Option<Play>,
    pub(super) step: Option<Choice>,
    technique: String,
    answer: Answer,
    pub(super) level: String,
    pub(super) seed: u32,
    /// Another technique to read the step as, and which of that reading's steps, from 0.
    pub(super) reading: Option<String>,
    pub(super) part: usize,
    pub(super) all: bool,
    pub(super) frames: bool,
}

/// What the reader has written, one entry a cell.
#[derive(Deserialize)]
pub(super) struct Play {
    pub(super) values: Vec<String>,
    pub(super) corner: Vec<String>,
    pub(super) centre: Vec<String>,
    /// The centre marks are the reader's candidates.
    pub(super) trusted: bool,
}

/// Picks out one step in a position.
#[derive(Deserialize)]
pub(super) struct Choice {
    pub(super) technique: String,
    pub(super) effects: Option<String>,
    pub(super) chain: Option<String>,
    /// Tells apart instances with the same effects.
    pub(super) notation: Option<String>,
}

/// Candidates, each written `r1c2=3`.
#[derive(Default, Deserialize)]
struct Answer {
    eliminations: Vec<String>,
    placements: Vec<String>,
}

pub(super) fn technique(id: &str) -> Result<Technique, String> {
    let known = Technique::all().find(|technique| technique.id() == id);
    known.ok_or_else(|| format!("there is no technique `{id}`"))
}

impl Request {
    pub(super) fn variant(&self) -> Result<Variant, String> {
        let Some(id) = &self.variant else {
            return Ok(Variant::Classic);
        };
        Variant::from_id(id).ok_or_else(|| format!("there is no kind of grid called `{id}`"))
    }

    pub(super) fn read(&self, text: &str) -> Result<Reading, String> {
        text::read(text, self.variant()?).map_err(|error| error.to_string())
    }

    pub(super) fn position(&self) -> Result<Position, String> {
        Ok(self.read(&self.position)?.position)
    }

    /// The position made ready for searching, and its one solution.
    pub(super) fn finder(&self) -> Result<(Finder, Solution), String> {
        let position = self.position()?;
        let verdict = brute::examine_unique(&position).map_err(|why| why.to_string())?;
        let finder = Finder::new(&position, verdict.proper);
        Ok((finder, verdict.solution.unwrap_or_default()))
    }

    pub(super) fn technique(&self) -> Result<Technique, String> {
        technique(&self.technique)
    }

    pub(super) fn answer(&self, position: &Position) -> Result<Effects, String> {
        let geometry = position.geometry();
        let read = |names: &[String]| match names {
            [] => Ok(Vec::new()),
            _ => Effects::parse(&names.join(","), geometry).map(|read| read.placements),
        };
        let (placements, eliminations) = (&self.answer.placements, &self.answer.eliminations);
        let answer = Effects::new(read(placements)?, read(eliminations)?);
        let on_board = answer.candidates().all(|candidate| position.has(candidate));
        on_board
            .then_some(answer)
            .ok_or("the answer marks a candidate that is not on the board".into())
    }
}
