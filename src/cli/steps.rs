//! Proves steps and puts them into words, for the commands that print them.

use super::error::PositionError;
use super::terminal::{FAINT, STRONG};
use crate::check::check;
use crate::explain::{StepJson, explain};
use crate::formats;
use crate::grid::Position;
use crate::messages::Messages;
use crate::step::Step;

const WIDTH: usize = 80;
const INDENT: &str = "     ";

/// No step is printed unless the checker has proved it.
pub(super) fn proved(
    messages: &Messages,
    position: &Position,
    step: &Step,
) -> Result<StepJson, PositionError> {
    check(position, step).map_err(|flaw| PositionError::Unproved {
        technique: step.technique,
        effects: step.effects.text(position.geometry()),
        flaw,
        position: formats::labelled(position),
    })?;
    Ok(StepJson::of(position, step, &explain(messages, position, step)))
}

/// A numbered step: its name and notation, and its explanation if that is wanted.
pub(super) fn paragraph(
    messages: &Messages,
    number: usize,
    step: &StepJson,
    explained: bool,
) -> String {
    let name = messages.text(step.technique.title());
    let mut text = format!(
        "{FAINT}{number:>3}.{FAINT:#} {STRONG}{name}{STRONG:#}: {}",
        step.notation.replace('\n', &format!("\n{INDENT}"))
    );
    if explained {
        text += &step.explanation.split("\n\n").map(wrapped).collect::<Vec<_>>().join("\n");
    }
    text
}

/// Indented lines, each after a line end.
fn wrapped(text: &str) -> String {
    let (mut lines, mut column) = (String::new(), WIDTH);
    for word in text.split_whitespace() {
        let length = word.chars().count();
        if column + 1 + length > WIDTH {
            lines.extend(["\n", INDENT, word]);
            column = INDENT.len() + length;
        } else {
            lines.extend([" ", word]);
            column += 1 + length;
        }
    }
    lines
}
