//! The board on which an exercise is set: the example's position, with nothing of its step marked.

use serde_json::json;

use super::keys::View;
use super::model::{Panel, Question};
use crate::catalogue::Family;
use crate::check::check;
use crate::diagram::{Annotations, Diagram};
use crate::example::Example;
use crate::grid::Position;
use crate::messages::Messages;
use crate::site::base::Fault;

pub(super) fn question(
    messages: &Messages,
    example: &Example,
    view: Option<View>,
    annotations: &Annotations,
) -> Result<Question, Fault> {
    let view = match view {
        None if annotations.candidates().next().is_some() => View::All,
        None | Some(View::None) if is_bare_single(example) => View::None,
        Some(View::None) => {
            return Err(Fault::new(
                "this exercise cannot be answered without its candidates",
                "remove `view`, or choose a single that the filled cells alone give",
            ));
        }
        view => view.unwrap_or(View::All),
    };
    let board = Diagram::board(messages, &example.position).annotated(annotations);
    let (diagram, view) = match view {
        View::All => (board.all_candidates(true), "all".into()),
        View::None => (board, "none".into()),
        View::Digit(digit) => (board.one_digit(digit), digit.to_char().into()),
    };
    let places = !example.step.effects.placements.is_empty();
    let annotations =
        (*annotations != Annotations::default()).then(|| json!(annotations).to_string());
    Ok(Question { panel: Panel::new(&diagram, None, None), view, places, annotations })
}

/// Whether the step is a single that owes nothing to an earlier elimination.
fn is_bare_single(Example { position, step, .. }: &Example) -> bool {
    step.technique.family() == Family::Singles
        && Position::new(position.geometry().clone(), position.values())
            .is_ok_and(|unmarked| check(&unmarked, step).is_ok())
}
