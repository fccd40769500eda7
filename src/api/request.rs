//! A request's fields, and the engine's values for them.

use serde_json::Value;

use super::fields::Fields;
use crate::brute::{self, Solution};
use crate::catalogue::Technique;
use crate::find::Finder;
use crate::formats::{self, Reading};
use crate::grid::{Position, Variant};
use crate::step::Effects;

/// The fields of every kind of request.
pub(super) struct Request<'a> {
    pub(super) op: &'a str,
    variant: Option<&'a str>,
    position: &'a str,
    pub(super) before: Option<&'a str>,
    play: Option<&'a Value>,
    step: Option<&'a Value>,
    technique: &'a str,
    answer: Option<&'a Value>,
    pub(super) level: &'a str,
    pub(super) seed: u32,
    /// Another technique to read the step as, and which of that reading's steps, from 0.
    pub(super) reading: Option<&'a str>,
    pub(super) part: usize,
    pub(super) all: bool,
    pub(super) frames: bool,
}

/// Picks out one step in a position.
pub(super) struct Choice<'a> {
    pub(super) technique: &'a str,
    pub(super) effects: Option<&'a str>,
    pub(super) chain: Option<&'a str>,
    /// Tells apart instances with the same effects.
    pub(super) notation: Option<&'a str>,
}

pub(super) fn technique(id: &str) -> Result<Technique, String> {
    let known = Technique::all().find(|technique| technique.id() == id);
    known.ok_or_else(|| format!("there is no technique `{id}`"))
}

impl<'a> Request<'a> {
    pub(super) fn of(request: &'a Value) -> Result<Self, String> {
        let known = "op variant position before play step technique answer level seed reading part all frames";
        let fields = Fields::of(request, known)?;
        Ok(Self {
            op: fields.text("op")?.unwrap_or_default(),
            variant: fields.text("variant")?,
            position: fields.text("position")?.unwrap_or_default(),
            before: fields.text("before")?,
            play: fields.get("play"),
            step: fields.get("step"),
            technique: fields.text("technique")?.unwrap_or_default(),
            answer: fields.get("answer"),
            level: fields.text("level")?.unwrap_or_default(),
            seed: fields.number("seed")?,
            reading: fields.text("reading")?,
            part: fields.number("part")? as usize,
            all: fields.flag("all")?,
            frames: fields.flag("frames")?,
        })
    }

    /// What the reader has written.
    pub(super) fn play(&self) -> Option<Fields<'a>> {
        self.play.map(Fields)
    }

    pub(super) fn choice(&self) -> Result<Option<Choice<'a>>, String> {
        let Some(fields) = self.step.map(Fields) else {
            return Ok(None);
        };
        Ok(Some(Choice {
            technique: fields.text("technique")?.unwrap_or_default(),
            effects: fields.text("effects")?,
            chain: fields.text("chain")?,
            notation: fields.text("notation")?,
        }))
    }

    pub(super) fn variant(&self) -> Result<Variant, String> {
        let Some(id) = self.variant else {
            return Ok(Variant::Classic);
        };
        Variant::from_id(id).ok_or_else(|| format!("there is no kind of grid called `{id}`"))
    }

    pub(super) fn read(&self, text: &str) -> Result<Reading, String> {
        formats::read(text, self.variant()?).map_err(|error| error.to_string())
    }

    pub(super) fn position(&self) -> Result<Position, String> {
        Ok(self.read(self.position)?.position)
    }

    /// The position made ready for searching, and its one solution.
    pub(super) fn finder(&self) -> Result<(Finder, Solution), String> {
        let position = self.position()?;
        let verdict = brute::examine_unique(&position).map_err(|why| why.to_string())?;
        let finder = Finder::new(&position, verdict.proper);
        Ok((finder, verdict.solution.unwrap_or_default()))
    }

    pub(super) fn technique(&self) -> Result<Technique, String> {
        technique(self.technique)
    }

    pub(super) fn answer(&self, position: &Position) -> Result<Effects, String> {
        let geometry = position.geometry();
        let fields = Fields(self.answer.unwrap_or(&Value::Null));
        // Each candidate is written `r1c2=3`.
        let read = |list| match &fields.texts(list)?[..] {
            [] => Ok(Vec::new()),
            names => Effects::parse(&names.join(","), geometry).map(|read| read.placements),
        };
        let answer = Effects::new(read("placements")?, read("eliminations")?);
        let on_board = answer.candidates().all(|candidate| position.has(candidate));
        on_board
            .then_some(answer)
            .ok_or("the answer marks a candidate that is not on the board".into())
    }
}
