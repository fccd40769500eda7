//! From a step to its sentences, its notation and a sketch of what to draw.

mod basics;
mod brute_force;
mod builder;
mod chains;
mod colouring;
mod exotic;
mod fish;
mod forcing;
mod json;
mod killer;
mod leftovers;
pub(crate) mod near_miss;
mod reason;
mod sets;
pub(crate) mod sketch;
mod templates;
#[cfg(test)]
mod tests;
mod uniqueness;

use crate::grid::Position;
use crate::messages::Messages;
use crate::step::{Pattern, Step};
use builder::ExplanationBuilder;
pub(crate) use json::StepJson;
pub(crate) use reason::Reason;
use sketch::Sketch;

/// Everything that is said and drawn about a step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Explanation {
    /// The proof, one reason at a time. Each is a frame of the walkthrough.
    pub(crate) reasons: Vec<Reason>,
    /// Eureka or fish notation, ending in `=>` and the effects.
    pub(crate) notation: String,
    pub(crate) sketch: Sketch,
    /// What a page may quote, by name: `("roof", "r1c2 and r3c4")`.
    pub(crate) roles: Vec<(String, String)>,
}

impl Explanation {
    /// The reasons as one paragraph, except that each lemma has its own.
    pub(crate) fn text(&self) -> String {
        let paragraph = |reasons: &[Reason]| {
            reasons.iter().map(|reason| reason.text.as_str()).collect::<Vec<_>>().join(" ")
        };
        let paragraphs = self.reasons.chunk_by(|a, b| a.lemma == b.lemma).map(paragraph);
        paragraphs.collect::<Vec<_>>().join("\n\n")
    }

    pub(crate) fn role(&self, name: &str) -> Option<&str> {
        self.roles.iter().find(|(role, _)| role == name).map(|(_, text)| text.as_str())
    }
}

/// Explains a step that has passed the checker on this position.
pub(crate) fn explain(messages: &Messages, position: &Position, step: &Step) -> Explanation {
    let mut builder = ExplanationBuilder::new(messages, position, step);
    match &step.pattern {
        Pattern::Basic(pattern) => basics::explain(&mut builder, pattern),
        Pattern::Fish(pattern) => fish::explain(&mut builder, pattern),
        Pattern::Templates(pattern) => templates::explain(&mut builder, pattern),
        Pattern::Chain(pattern) => chains::explain(&mut builder, pattern),
        Pattern::Colouring(pattern) => colouring::explain(&mut builder, pattern),
        Pattern::Sets(pattern) => sets::explain(&mut builder, pattern),
        Pattern::Uniqueness(pattern) => uniqueness::explain(&mut builder, pattern),
        Pattern::Exotic(pattern) => exotic::explain(&mut builder, pattern),
        Pattern::Forcing(pattern) => forcing::explain(&mut builder, pattern),
        Pattern::Nested(pattern) => forcing::nested::explain(&mut builder, pattern),
        Pattern::Killer(pattern) => killer::explain(&mut builder, pattern),
        Pattern::Leftovers(pattern) => leftovers::explain(&mut builder, pattern),
        Pattern::Guess(guess) => brute_force::explain(&mut builder, guess),
    }
    builder.finish()
}
