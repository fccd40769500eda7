//! Explains a digit that was found by search.

use super::ExplanationBuilder;
use super::sketch::Role;
use crate::grid::Candidate;
use crate::messages::message;
use crate::step::Guess;

pub(super) fn explain(out: &mut ExplanationBuilder, &Guess(Candidate { cell, digit }): &Guess) {
    let others = out.position.marks(cell).without(digit);
    let wrong: Vec<_> = others.iter().map(|other| cell.with(other)).collect();
    out.mark(Role::Pattern, message!("brute-force-legend-wrong"), wrong.iter().copied());
    out.role("cell", cell);
    out.notation(out.term(message!("notation-search", cell)));
    out.say(message!("brute-force-search", cell)).cells([cell]);
    if !others.is_empty() {
        out.say(message!("brute-force-wrong", digits = others)).off(wrong);
    }
    out.conclude(message!("brute-force-conclusion", digit, cell));
}
