//! Why a mark does not follow, and what it does follow from.

use super::marks::Mark;
use crate::catalogue::Technique;
use crate::check::check;
use crate::explain::explain;
use crate::explain::sketch::{HouseRole, Role};
use crate::find::Finder;
use crate::grid::{Candidate, Position};
use crate::messages::{Message, Messages, message};
use crate::step::Step;

/// Techniques that score more than this take too long to try, and help a learner little.
const SUGGESTED_SCORE: u32 = 200;

pub(super) fn other_technique(finder: &Finder, mark: Mark) -> Option<Technique> {
    let position = finder.position();
    let gives =
        |step: &Step| mark.is_given_by(&step.effects, position) && check(position, step).is_ok();
    let simple = Technique::all().filter(|technique| technique.score() <= SUGGESTED_SCORE);
    // The solver's own techniques are the ones that a learner is likelier to know.
    let (usual, others): (Vec<_>, Vec<_>) = simple.partition(|one| one.in_default_order());
    usual.into_iter().chain(others).find(|&other| finder.all(other).steps.iter().any(gives))
}

/// Why this instance does not give the mark.
pub(super) fn failed_condition(
    messages: &Messages,
    position: &Position,
    step: &Step,
    mark: Mark,
) -> Message {
    let geometry = position.geometry();
    let (Mark::Placement(candidate) | Mark::Removal(candidate)) = mark;
    let Candidate { cell, digit } = candidate;
    if let Mark::Placement(_) = mark {
        let others = position.marks(cell).without(digit);
        return match step.effects.placements.is_empty() {
            true => message!("verdict-only-removes"),
            false if others.is_empty() => message!("verdict-other-cell"),
            false => message!("verdict-digits-remain", digits = others, cell),
        };
    }
    if step.effects.eliminations.is_empty() {
        return message!("verdict-only-places");
    }
    if step.candidates(position).contains(&candidate) {
        return message!("verdict-in-pattern");
    }
    if !step.effects.candidates().any(|effect| effect.digit == digit) {
        return message!("verdict-other-digit", digit);
    }
    let sketch = explain(messages, position, step).sketch;
    let unseen = sketch.marks.iter().find(|&&(end, role)| {
        matches!(role, Role::End | Role::Extra)
            && end.digit == digit
            && !geometry.conflict(end, candidate)
    });
    if let Some(&(end, _)) = unseen {
        return message!("verdict-unseen", cell, candidate = end);
    }
    let covers = sketch.houses_in(HouseRole::Cover);
    if !covers.is_empty() && !covers.iter().any(|&house| geometry.cells_of(house).contains(cell)) {
        return message!("verdict-outside", cell, units = covers);
    }
    message!("verdict-still-possible", digit, cell)
}
