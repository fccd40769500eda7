//! Explains a nested forcing net: each lemma with a picture of its own, and then the main net.

use super::inference::{self, Loss};
use super::{mark_contradiction, notation};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{Key, LinkRole, Role};
use crate::grid::{Candidate, Digits, cells_of};
use crate::messages::{Message, Value, message};
use crate::step::Truth;
use crate::step::nested::{Fact, Held, Move, Nested, Net};

const ARROW: LinkRole = LinkRole::Implies(0);
/// With more conditions than this in all, arrows from them would swamp the main net's picture.
const MAX_CONDITIONS_DRAWN: usize = 6;

pub(in crate::explain) fn explain(out: &mut ExplanationBuilder, pattern: &Nested) {
    let Nested { lemmas, main } = pattern;
    let (premise, holds, count) = (main.premise, true, lemmas.len());
    let start = out.letter_cell('S', premise.cell);
    let opening = if lemmas.is_empty() {
        message!("forcing-suppose-at-start", start, premise, holds)
    } else {
        out.say(message!("nested-plan", start, premise, count)).cells([premise.cell]);
        message!("nested-main", premise)
    };
    for (index, lemma) in lemmas.iter().enumerate() {
        out.lemma(|out| {
            let (number, premise) = (index + 1, lemma.premise);
            out.suppose(message!("nested-lemma-banner", number, premise));
            let opening = message!("nested-lemma", number, premise, conditions = conditions(lemma));
            follow(out, lemma, lemmas, opening, Some(message!("nested-lemma-proved", number)));
        });
    }
    out.suppose(message!("forcing-banner", premise, holds));
    follow(out, main, lemmas, opening, None);
    out.conclude(message!("forcing-premise-wrong", premise, holds, result = out.effects()))
        .cells([premise.cell]);
    out.notation(notation::write_nested(out.words, pattern));
    out.role("premise", message!("forcing-premise", premise, holds));
    out.role("start", premise.cell);
    out.role("lemmas", message!("number-word", number = count));
    let length: usize = pattern.nets().map(|net| net.moves.len() + 1).sum();
    out.role("length", message!("number-word", number = length));
}

/// Says `opening`, each move, and the contradiction with its `closing`.
fn follow(
    out: &mut ExplanationBuilder,
    net: &Net,
    lemmas: &[Net],
    opening: Message,
    closing: Option<Message>,
) {
    let mut known = net.suppositions();
    let (on, off) = on_and_off(&known);
    out.say(opening).on(on.clone()).off(off);
    for &step in &net.moves {
        match step {
            Move::Lemma(index) => apply_lemma(out, lemmas, index),
            Move::Naked(held) | Move::Hidden(_, held) => {
                narrow(out, &known, &step.truths(), &held.candidates(), None);
            }
        }
        known.push(step.fact(lemmas));
    }
    narrow(out, &known, std::slice::from_ref(&net.broken), &[], closing);
    let (forced, denied) = on_and_off(&known);
    out.mark(Role::Filled, message!("forcing-legend-forced", cases = 1_usize), forced);
    out.mark(Role::SecondHollow, message!("nested-legend-denied"), denied);
    out.mark(Role::End, message!("forcing-legend-supposed"), on);
    out.legend(Key::Link(ARROW), message!("forcing-legend-leads-to"));
    mark_contradiction(out, &net.broken);
}

/// The candidates that these facts keep, and those that they deny.
fn on_and_off(facts: &[Fact]) -> (Vec<Candidate>, Vec<Candidate>) {
    let (mut on, mut off) = (Vec::new(), Vec::new());
    for fact in facts {
        match fact {
            Fact::Held(held) => on.extend(held.candidates()),
            Fact::Not(denied) => off.push(*denied),
        }
    }
    (on, off)
}

fn conditions(lemma: &Net) -> Value {
    Value::list(lemma.conditions.iter().map(|&fact| match fact {
        Fact::Not(premise) => message!("forcing-premise", premise, holds = false),
        Fact::Held(Held { digits, cells }) if digits.len() == 1 => {
            message!("nested-condition-digit", cells, digit = digits)
        }
        Fact::Held(Held { digits, cells }) => message!("nested-condition-pair", cells, digits),
    }))
}

fn apply_lemma(out: &mut ExplanationBuilder, lemmas: &[Net], index: usize) {
    let (lemma, number) = (&lemmas[index], index + 1);
    let premise = lemma.premise;
    if lemmas.iter().map(|lemma| lemma.conditions.len()).sum::<usize>() <= MAX_CONDITIONS_DRAWN {
        for condition in &lemma.conditions {
            out.link(ARROW, &inference::link_end(&condition.candidates()), &[premise]);
        }
    }
    out.say(message!("nested-by-lemma", number, premise, conditions = conditions(lemma)))
        .cells(lemma.conditions.iter().flat_map(|condition| cells_of(&condition.candidates())))
        .off([premise]);
}

/// Says why one truth, or the two of a pair, have only the candidates `left`.
fn narrow(
    out: &mut ExplanationBuilder,
    known: &[Fact],
    truths: &[Truth],
    left: &[Candidate],
    closing: Option<Message>,
) {
    let position = out.position;
    let losses = inference::share_out(position, truths, left, known);
    let text = match truths {
        [truth] => inference::sentence(position, truth, left, &losses),
        _ => pair(truths, left, &losses),
    };
    let text = message!("sentences", list = Value::list([text].into_iter().chain(closing)));
    inference::present(out, text, truths, left, &losses, ARROW);
}

fn pair(truths: &[Truth], left: &[Candidate], losses: &[Loss]) -> Message {
    let (cells, causes) = (cells_of(left), inference::clauses(losses));
    let digits: Digits = left.iter().map(|candidate| candidate.digit).collect();
    match truths.first() {
        Some(&Truth::House(unit, _)) => message!("nested-hidden-pair", causes, unit, cells, digits),
        _ => message!("nested-naked-pair", causes, cells, digits),
    }
}
