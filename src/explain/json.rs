//! A step as every JSON output gives it.

use serde::Serialize;

use super::Explanation;
use crate::catalogue::Technique;
use crate::grid::Position;
use crate::step::Step;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct StepJson {
    pub(crate) technique: Technique,
    pub(crate) placements: Vec<String>,
    pub(crate) eliminations: Vec<String>,
    pub(crate) explanation: String,
    pub(crate) notation: String,
}

impl StepJson {
    pub(crate) fn of(position: &Position, step: &Step, explanation: &Explanation) -> Self {
        Self {
            technique: step.technique,
            placements: step.effects.placement_texts(position.geometry()),
            eliminations: step.effects.elimination_texts(position.geometry()),
            explanation: explanation.text(),
            notation: explanation.notation.clone(),
        }
    }
}
