//! Words and draws one inference of a chain or a net.

use super::fact_name;
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{LinkRole, Role};
use crate::grid::{Candidate, CellSet, Geometry, Position, cells_of};
use crate::messages::{Message, Value, message};
use crate::step::Truth;
use crate::step::forcing::{Branch, Inference};
use crate::step::nested::{Fact, Held};

/// A larger proof is drawn without the candidates that it rules out on the way.
const MAX_DRAWN_IN_FULL: usize = 12;

/// The candidates that one earlier fact rules out.
pub(super) struct Loss {
    cause: Fact,
    pub(super) candidates: Vec<Candidate>,
}

pub(super) fn losses(position: &Position, branch: &Branch, inference: &Inference) -> Vec<Loss> {
    let fact = |&cause: &usize| match branch.fact(cause) {
        _ if branch.denies(cause) => Fact::Not(branch.premise),
        members => Fact::Held(Held::group(members[0].digit, cells_of(members))),
    };
    let causes: Vec<_> = inference.causes.iter().map(fact).collect();
    share_out(position, std::slice::from_ref(&inference.truth), &inference.left, &causes)
}

/// Shares out the candidates that some truths lose among these facts. The latest takes all that it
/// can, since the reader has just met it.
pub(super) fn share_out(
    position: &Position,
    truths: &[Truth],
    left: &[Candidate],
    facts: &[Fact],
) -> Vec<Loss> {
    let mut rest: Vec<_> = truths.iter().flat_map(|truth| truth.candidates(position)).collect();
    rest.retain(|candidate| !left.contains(candidate));
    let mut losses = Vec::new();
    for cause in facts.iter().rev().flat_map(|&fact| parts(fact)) {
        let is_lost = |&mut c: &mut Candidate| cause.rules_out(c, position.geometry());
        let candidates: Vec<_> = rest.extract_if(.., is_lost).collect();
        if !candidates.is_empty() {
            losses.push(Loss { cause, candidates });
        }
    }
    losses
}

/// Outside its own cells, a pair acts as a group for each of its digits.
fn parts(fact: Fact) -> Vec<Fact> {
    match fact {
        Fact::Held(Held { digits, cells }) if digits.len() > 1 => {
            digits.iter().map(|digit| Fact::Held(Held::group(digit, cells))).chain([fact]).collect()
        }
        Fact::Held(_) | Fact::Not(_) => vec![fact],
    }
}

pub(super) fn explain(
    out: &mut ExplanationBuilder,
    branch: &Branch,
    inference: &Inference,
    arrow: LinkRole,
) {
    let Inference { truth, left, .. } = inference;
    let losses = losses(out.position, branch, inference);
    let text = sentence(out.position, truth, left, &losses);
    present(out, text, std::slice::from_ref(truth), left, &losses, arrow);
}

/// Says `text`, and shows the truths losing all but the candidates `left`.
pub(super) fn present(
    out: &mut ExplanationBuilder,
    text: Message,
    truths: &[Truth],
    left: &[Candidate],
    losses: &[Loss],
    arrow: LinkRole,
) {
    draw(out, left, losses, arrow);
    let position = out.position;
    let house = match truths.first() {
        Some(&Truth::House(house, _)) => Some(house),
        Some(Truth::Cell(_) | Truth::Extras(_)) | None => None,
    };
    out.say(text)
        .houses(house)
        .cells(losses.iter().flat_map(|loss| cells_of(&loss.cause.candidates())))
        .cells(truths.iter().flat_map(|truth| cells_of(&truth.candidates(position))))
        .off(losses.iter().flat_map(|loss| loss.candidates.iter().copied()))
        .on(left.iter().copied());
}

/// Why a truth has only the candidates `left`, or none.
pub(super) fn sentence(
    position: &Position,
    truth: &Truth,
    left: &[Candidate],
    losses: &[Loss],
) -> Message {
    if let Truth::House(unit, digit) = *truth {
        let causes = clauses(losses);
        return message!("forcing-unit", causes, unit, digit, cells = cells_of(left));
    }
    let cell = cells_of(&truth.candidates(position));
    let causes = cell_causes(cell, losses);
    match left.first() {
        Some(left) => message!("forcing-cell-forced", cell, causes, digit = left.digit),
        None => message!("forcing-cell-emptied", cell, causes),
    }
}

/// Why each loss happens, as a clause that names its cells.
pub(super) fn clauses(losses: &[Loss]) -> Value {
    Value::list(losses.iter().map(|loss| {
        let (cells, digit) = (cells_of(&loss.candidates), loss.candidates[0].digit);
        match loss.cause {
            Fact::Not(premise) => message!("forcing-premise", premise, holds = false),
            Fact::Held(held) if held.digits.contains(digit) => {
                message!("forcing-places-see", cells, fact = fact_name(&held.candidates()))
            }
            Fact::Held(Held { digits, .. }) => match digits.single() {
                Some(digit) => message!("forcing-place-taken", cells, digit),
                None => message!("nested-places-taken-by-pair", cells, digits),
            },
        }
    }))
}

/// Why a cell loses candidates.
fn cell_causes(cell: CellSet, losses: &[Loss]) -> Vec<Message> {
    let (mut causes, mut seen) = (Vec::new(), Vec::new());
    for loss in losses {
        match loss.cause {
            Fact::Not(denied) => causes.push(message!("forcing-cell-is-not", digit = denied.digit)),
            Fact::Held(Held { digits, cells }) if cells.intersects(cell) => {
                causes.push(match digits.single() {
                    Some(digit) => message!("forcing-cell-is-already", digit),
                    None => message!("nested-cell-is-in-pair", digits),
                });
            }
            Fact::Held(held) => seen.push(fact_name(&held.candidates())),
        }
    }
    if !seen.is_empty() {
        causes.push(message!("forcing-cell-sees", facts = seen));
    }
    causes
}

/// Draws an arrow from each cause to the candidates that are `left`.
fn draw(out: &mut ExplanationBuilder, left: &[Candidate], losses: &[Loss], arrow: LinkRole) {
    let (geometry, left) = (out.geometry(), &link_end(left));
    let is_full = left.is_empty() || out.step.size() <= MAX_DRAWN_IN_FULL;
    for Loss { cause, candidates: lost } in losses {
        let from = &link_end(&cause.candidates());
        if is_full {
            out.mark(Role::Hollow, message!("forcing-legend-ruled-out"), lost.iter().copied());
        }
        // The arrow goes by way of the nearest lost candidate, unless one is in a cell at its ends.
        let is_straight =
            !left.is_empty() && cells_of(lost).intersects(cells_of(from) | cells_of(left));
        match lost.iter().min_by_key(|&&c| distance(geometry, c, from[0])) {
            Some(&turn) if is_full && !is_straight => {
                if let Fact::Held(_) = cause {
                    out.link(arrow, from, &[turn]);
                }
                if !left.is_empty() {
                    out.link(arrow, &[turn], left);
                }
            }
            _ => out.link(arrow, from, left),
        }
    }
}

/// Where an arrow meets a fact. A link's end is drawn as a group, so a pair lends it one digit.
pub(super) fn link_end(fact: &[Candidate]) -> Vec<Candidate> {
    fact.iter().copied().filter(|candidate| candidate.digit == fact[0].digit).collect()
}

/// Rows apart plus columns apart.
fn distance(geometry: &Geometry, a: Candidate, b: Candidate) -> usize {
    geometry.row(a.cell).abs_diff(geometry.row(b.cell))
        + geometry.column(a.cell).abs_diff(geometry.column(b.cell))
}
