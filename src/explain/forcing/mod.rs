//! Explains forcing chains, forcing nets and kraken fish.

mod branch;
mod cases;
mod inference;
pub(super) mod nested;
mod notation;

use super::ExplanationBuilder;
use super::sketch::{HouseRole, Key, LinkRole, Role};
use crate::grid::{Candidate, CellSet, Digits, cells_of};
use crate::messages::{Message, Value, message};
use crate::step::Truth;
use crate::step::forcing::{Branch, Forcing, Kraken, Root};

pub(super) fn explain(out: &mut ExplanationBuilder, pattern: &Forcing) {
    let branches = &pattern.branches;
    let premises: Vec<_> = branches.iter().map(|branch| branch.premise).collect();
    cases::introduce(out, pattern, &premises);
    for (index, branch) in branches.iter().enumerate() {
        let opening = opening(out, pattern, index);
        branch::explain(out, branch, &branches[..index], opening);
        let legend = match branches.len() {
            1 => message!("forcing-legend-leads-to"),
            _ => message!("forcing-legend-case", premise = branch.premise, holds = branch.holds),
        };
        out.legend(Key::Link(LinkRole::Implies(index as u8)), legend);
        if pattern.root != Root::Contradiction {
            explain_outcome(out, branch);
        }
    }
    mark_candidates(out, pattern, &premises);
    out.notation(notation::write(out.words, pattern));
    let cases = Value::list(branches.iter().map(premise_clause));
    out.role("premise", message!("forcing-role-premises", premises = cases));
    out.role("start", cells_of(&premises));
    out.role("branches", message!("number-word", number = branches.len()));
    out.role("length", message!("number-word", number = pattern.inferences().count()));
    if pattern.root == Root::Contradiction {
        conclude_contradiction(out, &branches[0]);
    } else {
        let cases = branches.len() + usize::from(has_case_without_branch(pattern));
        out.conclude(message!("forcing-cases-agree", cases, result = out.effects()));
    }
}

/// "r1c2 is 5" or "r1c2 is not 5", as an item of a list.
fn premise_clause(branch: &Branch) -> Message {
    message!("forcing-premise", premise = branch.premise, holds = branch.holds)
}

/// "the 5 in r1c2", "the 5 in r1c2 or r1c3".
fn fact_name(members: &[Candidate]) -> Message {
    message!("forcing-fact", digit = members[0].digit, cells = cells_of(members))
}

/// In a kraken of type 1, the case that no fin is true needs no branch.
fn has_case_without_branch(pattern: &Forcing) -> bool {
    matches!(pattern.root, Root::Fish(Kraken { branching: None, .. }))
}

/// The sentence that supposes a branch's premise.
fn opening(out: &mut ExplanationBuilder, pattern: &Forcing, index: usize) -> Message {
    let Branch { premise, holds, .. } = pattern.branches[index];
    let is_last = index + 1 == pattern.branches.len();
    match index {
        0 if has_case_without_branch(pattern) => message!("forcing-suppose-now", premise, holds),
        0 if pattern.root == Root::Contradiction => {
            let start = out.letter_cell('S', premise.cell);
            message!("forcing-suppose-at-start", start, premise, holds)
        }
        0 if is_last => message!("forcing-suppose", premise, holds),
        0 => message!("forcing-suppose-first", premise, holds),
        2.. if is_last => message!("forcing-suppose-lastly", premise, holds),
        _ => message!("forcing-suppose-again", premise, holds),
    }
}

/// Marks what is forced and what is supposed.
fn mark_candidates(out: &mut ExplanationBuilder, pattern: &Forcing, premises: &[Candidate]) {
    // A rectangle or a fish already uses the first set of marks.
    let (forced_role, premise_role, legend) = match &pattern.root {
        Root::Truth(Truth::Extras(_)) => {
            (Role::SecondFilled, Role::Extra, message!("forcing-legend-extras"))
        }
        Root::Fish(Kraken { branching: None, .. }) => {
            (Role::SecondFilled, Role::Extra, message!("kraken-legend-fins"))
        }
        Root::Fish(_) => (Role::SecondFilled, Role::End, message!("kraken-legend-supposed")),
        Root::Contradiction | Root::Candidate | Root::Truth(Truth::Cell(_) | Truth::House(..)) => {
            (Role::Filled, Role::End, message!("forcing-legend-supposed"))
        }
    };
    let forced = pattern.inferences().flat_map(|inference| &inference.left).copied();
    out.mark(
        forced_role,
        message!("forcing-legend-forced", cases = pattern.branches.len()),
        forced,
    );
    out.mark(premise_role, legend, premises.iter().copied());
}

/// Says what a branch's last fact rules out. A placement has been said already.
fn explain_outcome(out: &mut ExplanationBuilder, branch: &Branch) {
    let victims = &out.effects().eliminations;
    if victims.is_empty() {
        return;
    }
    let end = branch.fact(branch.outcome());
    let (in_cell, in_sight): (Vec<Candidate>, Vec<_>) =
        victims.iter().partition(|victim| victim.digit != end[0].digit);
    let mut clauses = Vec::new();
    if let Some(victim) = in_cell.first() {
        let digits: Digits = in_cell.iter().map(|victim| victim.digit).collect();
        clauses.push(message!("forcing-outcome-in-cell", cell = victim.cell, digits));
    }
    if !in_sight.is_empty() {
        let (cells, digit) = (cells_of(&in_sight), end[0].digit);
        clauses.push(message!("forcing-outcome-in-sight", cells, fact = fact_name(end), digit));
    }
    for &victim in &in_sight {
        out.link(LinkRole::Sight, end, &[victim]);
    }
    out.say(message!("forcing-outcome", clauses))
        .cells(cells_of(end) | cells_of(victims))
        .off(victims.iter().copied());
}

/// Marks and names the truth that is left with no candidate.
fn mark_contradiction(out: &mut ExplanationBuilder, broken: &Truth) {
    match *broken {
        Truth::Cell(cell) => {
            out.outline(None, message!("forcing-legend-empty-cell"), CellSet::of(cell));
            out.role("contradiction", message!("forcing-role-empty-cell", cell));
        }
        Truth::House(unit, digit) => {
            out.house(HouseRole::Base, message!("forcing-legend-no-place", unit, digit), [unit]);
            out.role("contradiction", message!("forcing-role-no-place", unit, digit));
        }
        Truth::Extras(_) => {}
    }
}

fn conclude_contradiction(out: &mut ExplanationBuilder, branch: &Branch) {
    if let Some(last) = branch.inferences.last() {
        mark_contradiction(out, &last.truth);
    }
    let Branch { premise, holds, .. } = *branch;
    out.conclude(message!("forcing-premise-wrong", premise, holds, result = out.effects()))
        .cells([premise.cell]);
}
