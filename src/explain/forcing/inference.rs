//! Words and draws one inference of a branch.

use super::{fact_name, premise_clause};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{LinkRole, Role};
use crate::grid::{Candidate, CellSet, Digit, Geometry, House, Position, cells_of};
use crate::messages::{Message, Value, message};
use crate::step::Truth;
use crate::step::forcing::{Branch, Inference};

/// A larger proof is drawn without the candidates that it rules out on the way.
const MAX_DRAWN_IN_FULL: usize = 12;

/// The candidates that one earlier fact rules out.
pub(super) struct Loss {
    /// The number of the fact.
    cause: usize,
    pub(super) candidates: Vec<Candidate>,
}

/// Shares out the candidates that an inference rules out among its causes. The latest cause takes
/// all that it can, since the reader has just met it.
pub(super) fn losses(position: &Position, branch: &Branch, inference: &Inference) -> Vec<Loss> {
    let mut rest = inference.truth.candidates(position);
    rest.retain(|candidate| !inference.left.contains(candidate));
    let mut losses = Vec::new();
    for &cause in inference.causes.iter().rev() {
        let is_lost = |&mut c: &mut Candidate| branch.rules_out(cause, c, position.geometry());
        let candidates: Vec<_> = rest.extract_if(.., is_lost).collect();
        if !candidates.is_empty() {
            losses.push(Loss { cause, candidates });
        }
    }
    losses
}

pub(super) fn explain(
    out: &mut ExplanationBuilder,
    branch: &Branch,
    inference: &Inference,
    arrow: LinkRole,
) {
    let (losses, left) = (losses(out.position, branch, inference), &inference.left);
    draw(out, branch, left, &losses, arrow);
    let cells = cells_of(&inference.truth.candidates(out.position));
    let (reason, house) = match inference.truth {
        Truth::House(house, digit) => (in_house(branch, house, digit, left, &losses), Some(house)),
        Truth::Cell(_) | Truth::Extras(_) => (in_cell(branch, cells, left, &losses), None),
    };
    out.say(reason)
        .houses(house)
        .cells(losses.iter().flat_map(|loss| cells_of(branch.fact(loss.cause))))
        .cells(cells)
        .off(losses.into_iter().flat_map(|loss| loss.candidates))
        .on(left.iter().copied());
}

/// Why a house has only the places `left` for a digit.
fn in_house(
    branch: &Branch,
    unit: House,
    digit: Digit,
    left: &[Candidate],
    losses: &[Loss],
) -> Message {
    let causes = Value::list(losses.iter().map(|loss| {
        let (fact, cells) = (branch.fact(loss.cause), cells_of(&loss.candidates));
        if branch.denies(loss.cause) {
            premise_clause(branch)
        } else if fact[0].digit == digit {
            message!("forcing-places-see", cells, fact = fact_name(fact))
        } else {
            message!("forcing-place-taken", cells, digit = fact[0].digit)
        }
    }));
    message!("forcing-unit", causes, unit, digit, cells = cells_of(left))
}

/// Why a cell has only the candidate `left`, or none.
fn in_cell(branch: &Branch, cell: CellSet, left: &[Candidate], losses: &[Loss]) -> Message {
    let (mut causes, mut seen) = (Vec::new(), Vec::new());
    for loss in losses {
        let fact = branch.fact(loss.cause);
        if branch.denies(loss.cause) {
            causes.push(message!("forcing-cell-is-not", digit = fact[0].digit));
        } else if cells_of(fact) == cell {
            causes.push(message!("forcing-cell-is-already", digit = fact[0].digit));
        } else {
            seen.push(fact_name(fact));
        }
    }
    if !seen.is_empty() {
        causes.push(message!("forcing-cell-sees", facts = seen));
    }
    match left.first() {
        Some(left) => message!("forcing-cell-forced", cell, causes, digit = left.digit),
        None => message!("forcing-cell-emptied", cell, causes),
    }
}

/// Draws an arrow from each cause to the candidates that are `left`.
fn draw(
    out: &mut ExplanationBuilder,
    branch: &Branch,
    left: &[Candidate],
    losses: &[Loss],
    arrow: LinkRole,
) {
    let geometry = out.geometry();
    let is_full = left.is_empty() || out.step.size() <= MAX_DRAWN_IN_FULL;
    for Loss { cause, candidates: lost } in losses {
        let from = branch.fact(*cause);
        if is_full {
            out.mark(Role::Hollow, message!("forcing-legend-ruled-out"), lost.iter().copied());
        }
        // The arrow goes by way of the nearest lost candidate, unless one is in a cell at its ends.
        let is_straight =
            !left.is_empty() && cells_of(lost).intersects(cells_of(from) | cells_of(left));
        match lost.iter().min_by_key(|&&c| distance(geometry, c, from[0])) {
            Some(&turn) if is_full && !is_straight => {
                if !branch.denies(*cause) {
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

/// Rows apart plus columns apart.
fn distance(geometry: &Geometry, a: Candidate, b: Candidate) -> usize {
    geometry.row(a.cell).abs_diff(geometry.row(b.cell))
        + geometry.column(a.cell).abs_diff(geometry.column(b.cell))
}
