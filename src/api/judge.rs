//! Judges a practice answer against every instance of the technique.

use serde::Serialize;

use super::Error;
use super::hints::houses_in;
use super::request::{self, Answer, Place, View};
use super::steps::Shown;
use crate::catalogue::Technique;
use crate::explain::explain;
use crate::explain::sketch::{HouseRole, Role};
use crate::find::Finder;
use crate::grid::{Candidate, Position};
use crate::messages::{Message, Messages, message};
use crate::step::{Effects, Step};

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Right,
    Incomplete,
    /// True, but this technique does not give it.
    Unsupported,
    Wrong,
}

#[derive(Serialize)]
pub(super) struct Judgement {
    verdict: Verdict,
    text: String,
    /// The step that a right answer gave.
    step: Option<Shown>,
}

/// An empty answer says "none here".
pub(super) fn judge(
    messages: &Messages,
    place: &Place,
    technique: &str,
    answer: &Answer,
    view: View,
) -> Result<Judgement, Error> {
    let (finder, solution) = place.finder()?;
    let (position, technique) = (finder.position(), request::technique(technique)?);
    let answer = answer.effects(position)?;
    let steps = finder.all(technique).steps;
    let marks = each(&answer);
    let nearest = nearest(&steps, &answer, position);

    let (words, technique) = (messages.on(position.geometry()), &technique.title());
    let judgement = |verdict, sentences: &[Message]| {
        let texts: Vec<_> = sentences.iter().map(|sentence| words.text(sentence)).collect();
        Judgement { verdict, text: texts.join(" "), step: None }
    };
    let why = |mark: &Effects| match nearest {
        Some(step) => failed_condition(messages, position, step, mark),
        None => message!("verdict-none-here", technique),
    };

    if let Some(mark) = marks.iter().find(|mark| !mark.agree_with(&solution)) {
        let fact = match mark.placements.is_empty() {
            true => message!("verdict-wrong-removal", candidate = only(mark)),
            false => message!("verdict-wrong-placement", candidate = only(mark)),
        };
        return Ok(judgement(Verdict::Wrong, &[fact, why(mark)]));
    }
    if let Some(mark) = marks.iter().find(|mark| !steps.iter().any(|s| gives(s, mark, position))) {
        let code = mark.code(position.geometry());
        let mut sentences =
            vec![message!("verdict-unsupported", technique, mark = code), why(mark)];
        if let Some(other) = other_technique(&finder, mark) {
            sentences.push(message!("verdict-other-technique", technique = other.title()));
        }
        return Ok(judgement(Verdict::Unsupported, &sentences));
    }
    let Some(step) = nearest else {
        return Ok(judgement(Verdict::Right, &[message!("verdict-none-here", technique)]));
    };
    if answer.is_empty() {
        return Ok(judgement(Verdict::Wrong, &[message!("verdict-overlooked", technique)]));
    }
    Ok(match missing(step, &answer) {
        0 => {
            let right = message!("verdict-right", technique, effects = &step.effects);
            let step = Some(Shown::new(messages, position, step, view)?);
            Judgement { step, ..judgement(Verdict::Right, &[right]) }
        }
        count => judgement(Verdict::Incomplete, &[message!("verdict-incomplete", count)]),
    })
}

/// The instance that the reader most likely had in mind: one that they gave whole, if any.
fn nearest<'a>(steps: &'a [Step], answer: &Effects, position: &Position) -> Option<&'a Step> {
    let marks = each(answer);
    steps.iter().min_by_key(|step| {
        let unexplained = marks.iter().filter(|mark| !gives(step, mark, position)).count();
        let shares_digit =
            step.effects.candidates().any(|a| answer.candidates().any(|b| a.digit == b.digit));
        (missing(step, answer) > 0, unexplained, !shares_digit)
    })
}

/// The effects, one at a time.
fn each(effects: &Effects) -> Vec<Effects> {
    let placed = effects.placements.iter().map(|&placed| Effects::place(placed));
    placed.chain(effects.eliminations.iter().map(|&gone| Effects::eliminate([gone]))).collect()
}

fn only(mark: &Effects) -> Candidate {
    mark.candidates().next().expect("`each` gives one effect")
}

fn gives(step: &Step, mark: &Effects, position: &Position) -> bool {
    match mark.placements.is_empty() {
        true => step.effects.removes(only(mark), position.geometry()),
        false => step.effects.placements.contains(&only(mark)),
    }
}

/// How many of the step's effects the answer leaves out.
fn missing(step: &Step, answer: &Effects) -> usize {
    let absent =
        |all: &[Candidate], given: &[Candidate]| all.iter().filter(|c| !given.contains(c)).count();
    absent(&step.effects.placements, &answer.placements)
        + absent(&step.effects.eliminations, &answer.eliminations)
}

/// Techniques that score more than this take too long to try, and help a learner little.
const SUGGESTED_SCORE: u32 = 200;

fn other_technique(finder: &Finder, mark: &Effects) -> Option<Technique> {
    let mut simple = Technique::all().filter(|technique| technique.score() <= SUGGESTED_SCORE);
    simple.find(|&other| {
        finder.all(other).steps.iter().any(|step| gives(step, mark, finder.position()))
    })
}

/// Why this instance does not give the mark.
fn failed_condition(
    messages: &Messages,
    position: &Position,
    step: &Step,
    mark: &Effects,
) -> Message {
    let (geometry, candidate) = (position.geometry(), only(mark));
    let Candidate { cell, digit } = candidate;
    if !mark.placements.is_empty() {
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
    let covers = houses_in(&sketch, HouseRole::Cover);
    if !covers.is_empty() && !covers.iter().any(|&house| geometry.cells_of(house).contains(cell)) {
        return message!("verdict-outside", cell, units = covers);
    }
    message!("verdict-still-possible", digit, cell)
}
