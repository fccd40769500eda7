//! Judges a practice answer against every instance of the technique.

use serde_json::Value;

use super::fields::object;
use super::steps::{houses_in, show};
use super::{Reply, Request};
use crate::catalogue::Technique;
use crate::explain::sketch::{HouseRole, Role};
use crate::explain::{explain, words::Words};
use crate::find::Finder;
use crate::grid::{Candidate, Position};
use crate::messages::Messages;
use crate::step::{Effects, Step};

/// An empty answer says "none here".
pub(super) fn judge(request: &Request) -> Reply {
    let (finder, solution) = request.finder()?;
    let (position, technique) = (finder.position(), request.technique()?);
    let (words, name) = (Words(position.geometry()), technique.name());
    let answer = request.answer(position)?;
    let steps = finder.all(technique).steps;
    let verdict = |verdict: &str, text: String, step: Value| {
        Ok(object! {"verdict": verdict, "text": text, "step": step})
    };
    let fail = |kind, text| verdict(kind, text, Value::Null);

    // The instance that the reader most likely had in mind: one that they gave whole, if any.
    let marks = each(&answer);
    let nearest = steps.iter().min_by_key(|step| {
        let met = marks.iter().filter(|mark| gives(step, mark, position)).count();
        let on_digit =
            step.effects.candidates().any(|a| answer.candidates().any(|b| a.digit == b.digit));
        (missing(step, &answer) > 0, marks.len() - met, !on_digit)
    });
    let why = |mark: &Effects| match nearest {
        Some(step) => failed_condition(position, step, mark),
        None => format!("There is no {name} on this board."),
    };

    if let Some(mark) = marks.iter().find(|mark| !mark.agree_with(&solution)) {
        let Candidate { cell, digit } = only(mark);
        let fact = if mark.placements.is_empty() { "is" } else { "is not" };
        let cell = words.cell(cell);
        return fail("wrong", format!("In the solution, {cell} {fact} {digit}. {}", why(mark)));
    }
    if let Some(mark) = marks.iter().find(|mark| !steps.iter().any(|s| gives(s, mark, position))) {
        let other = other_technique(&finder, mark)
            .map_or(String::new(), |other| format!(" It does follow by {}.", other.name()));
        let claim = words.effects_code(mark);
        return fail("unsupported", format!("No {name} here gives {claim}. {}{other}", why(mark)));
    }
    match nearest {
        None => verdict("right", format!("There is no {name} on this board."), Value::Null),
        Some(_) if answer.is_empty() => {
            fail("wrong", format!("This board has at least one {name}."))
        }
        Some(step) => match missing(step, &answer) {
            0 => {
                let text = format!("By this {name}, {}.", words.effects(&step.effects));
                verdict("right", text, show(position, step, request)?)
            }
            more => {
                let marks = if more == 1 { "mark" } else { "marks" };
                fail(
                    "incomplete",
                    format!(
                        "What you marked follows, but the same pattern gives {more} more {marks}."
                    ),
                )
            }
        },
    }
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
fn failed_condition(position: &Position, step: &Step, mark: &Effects) -> String {
    let geometry = position.geometry();
    let (words, candidate) = (Words(geometry), only(mark));
    let (cell, digit) = (words.cell(candidate.cell), candidate.digit);
    if !mark.placements.is_empty() {
        let others = position.marks(candidate.cell).without(digit);
        return match step.effects.placements.is_empty() {
            true => "Here the pattern removes candidates; it fills no cell.".into(),
            false if others.is_empty() => "The pattern fills a different cell.".into(),
            false => {
                format!("The pattern does not rule out {} in {cell}.", words.digits_or(others))
            }
        };
    }
    if step.effects.eliminations.is_empty() {
        return "Here the pattern fills a cell, so use Place.".into();
    }
    if step.candidates(position).contains(&candidate) {
        return "That candidate is part of the pattern, which allows it to be true.".into();
    }
    if !step.effects.candidates().any(|effect| effect.digit == digit) {
        return format!("The pattern on this board removes no {digit}.");
    }
    let sketch = explain(Messages::english(), position, step).sketch;
    let unseen = sketch.marks.iter().find(|&&(end, role)| {
        matches!(role, Role::End | Role::Extra)
            && end.digit == digit
            && !geometry.conflict(end, candidate)
    });
    if let Some(&(end, _)) = unseen {
        return format!("{cell} does not see {}, which may be the true one.", words.candidate(end));
    }
    let covers = houses_in(&sketch, HouseRole::Cover);
    if !covers.is_empty()
        && !covers.iter().any(|&house| geometry.cells_of(house).contains(candidate.cell))
    {
        return format!(
            "{cell} lies outside {}, where the pattern has its effect.",
            words.houses(&covers)
        );
    }
    format!("The pattern can still be filled in with {digit} in {cell}.")
}
