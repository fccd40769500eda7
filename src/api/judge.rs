//! The verdict on a practice answer.

use serde::Serialize;

use super::Error;
use super::request::{self, Answer, Place, View};
use super::steps::Shown;
use crate::judge::{self, Verdict};
use crate::messages::Messages;

#[derive(Serialize)]
pub(super) struct Judgement {
    verdict: Verdict,
    text: String,
    /// The step that a right answer gave.
    step: Option<Shown>,
}

/// An empty answer says "none here".
pub(super) fn judge(
    messages: &Messages,
    place: &Place,
    technique: &str,
    answer: &Answer,
    view: View,
) -> Result<Judgement, Error> {
    let (finder, solution) = place.finder()?;
    let (position, technique) = (finder.position(), request::technique(technique)?);
    let answer = answer.effects(position)?;
    let judge::Judgement { verdict, text, step } =
        judge::judge(messages, &finder, &solution, technique, &answer);
    let step = step.map(|step| Shown::new(messages, position, &step, view)).transpose()?;
    Ok(Judgement { verdict, text, step })
}
