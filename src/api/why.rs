//! Why a digit cannot go in a cell: the simplest reason that can be proved.

use serde::Serialize;

use super::hints::cell_names;
use super::play::Game;
use super::request::{Place, View, Written};
use super::steps::{Shown, prove};
use super::{Error, names};
use crate::brute;
use crate::catalogue::{Family, Technique};
use crate::check::check;
use crate::find::Finder;
use crate::grid::{Candidate, CellSet, Digit, Digits, Position};
use crate::messages::{Message, Messages, message};
use crate::solve::Order;
use crate::step::Step;

/// A step with a greater [`Step::size`] is no short reason. This is a chain of eight strong links.
const LARGEST_STEP: usize = 16;
/// The most steps in a reason.
const MOST_STEPS: usize = 4;
/// How many basic steps are made in the search for the few that matter.
const LOOK_AHEAD: usize = 60;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    /// The digit does go there.
    True,
    /// The board shows it, with no step.
    Plain,
    Proved,
    /// It is false, for no short reason.
    Deep,
}

#[derive(Serialize)]
pub(super) struct Why {
    outcome: Outcome,
    text: String,
    /// The cells that a plain reason speaks of.
    cells: Vec<String>,
    /// The proof. Each step applies where the one before it ends.
    steps: Vec<Shown>,
}

pub(super) fn why(
    messages: &Messages,
    order: &Order,
    place: &Place,
    written: &Written,
    name: &str,
) -> Result<Why, Error> {
    let game = Game::new(place, written)?;
    let geometry = game.start.geometry();
    let candidate = names::candidate(name, geometry)?;
    let Candidate { cell, digit } = candidate;
    let verdict = brute::examine_unique(&game.start)?;
    let solution = verdict.solution.unwrap_or_default();
    let answer = |outcome, text: Message, cells| Why {
        outcome,
        text: messages.on(geometry).sentence(text),
        cells: cell_names(cells, geometry),
        steps: Vec::new(),
    };
    let here = CellSet::of(cell);
    if solution[cell.index()] == digit {
        return Ok(answer(Outcome::True, message!("why-true", candidate), here));
    }
    if game.start.givens().contains(cell) {
        let given = solution[cell.index()];
        return Ok(answer(Outcome::Plain, message!("why-given", cell, given), here));
    }
    let mut position = grounds(&game, &solution, verdict.proper, candidate);
    if let Some(other) = (position.placed(digit) & geometry.peers(cell)).first() {
        let unit = messages.on(geometry).shared(here.with(other));
        let text = message!("why-seen", candidate, other, unit);
        return Ok(answer(Outcome::Plain, text, here.with(other)));
    }
    if !position.has(candidate) {
        return Ok(answer(Outcome::Plain, message!("why-not-loaded", candidate), here));
    }
    let finder = Finder::new(&position, verdict.proper && order.allows_uniqueness());
    let Some(steps) = reason(&finder, order, candidate) else {
        return Ok(answer(Outcome::Deep, message!("why-deep", candidate), here));
    };
    // A placement's proof never names the candidates that it displaces.
    let placements = steps.iter().flat_map(|step| &step.effects.placements);
    let text = match placements.copied().find(|&placed| geometry.conflict(placed, candidate)) {
        Some(placed) => message!("why-displaced", candidate, placed, count = steps.len()),
        None => message!("why-proved", candidate, count = steps.len()),
    };
    let mut why = answer(Outcome::Proved, text, CellSet::EMPTY);
    for step in &steps {
        why.steps.push(Shown::new(messages, &position, step, View { all: false, frames: true })?);
        step.effects.apply(&mut position);
    }
    Ok(why)
}

/// What a reason may rest on: the reader's work, less its mistakes and all that it says of the
/// candidate. A digit that is taken off the board goes back into the marks that it rubbed out.
fn grounds(game: &Game, solution: &[Digit], proper: bool, asked: Candidate) -> Position {
    let geometry = game.start.geometry();
    let mut sound = game.clone();
    let mut restored = vec![Digits::EMPTY; geometry.cell_count()];
    restored[asked.cell.index()] = Digits::of(asked.digit);
    for cell in geometry.cells() {
        let is_unsound = |digit: &mut Digit| cell == asked.cell || *digit != solution[cell.index()];
        if let Some(digit) = sound.play.values[cell.index()].take_if(is_unsound) {
            for peer in geometry.peers(cell).with(cell) {
                restored[peer.index()] |= Digits::of(digit);
            }
        }
    }
    let mut position = sound.placed(proper);
    for cell in position.open().iter().filter(|_| game.trusted) {
        let own = game.play.centre[cell.index()];
        let marks = own | restored[cell.index()];
        if !own.is_empty() && marks.contains(solution[cell.index()]) {
            position.restrict(cell, marks);
        }
    }
    position
}

/// One step, or a few basic ones if they cost less.
fn reason(finder: &Finder, order: &Order, candidate: Candidate) -> Option<Vec<Step>> {
    let basic = basic_steps(finder, order, candidate);
    let cost = |steps: &Vec<Step>| steps.iter().map(|step| order.score(step.technique)).sum();
    let ceiling = basic.as_ref().map_or(u32::MAX, cost);
    let is_worth_trying = |&technique: &Technique| {
        technique.family() != Family::LastResort && order.score(technique) <= ceiling
    };
    let single = removal(finder, order.techniques().filter(is_worth_trying), candidate);
    single.map(|step| vec![step]).or(basic)
}

/// The smallest step that removes the candidate, by the first of these techniques that has one.
fn removal(
    finder: &Finder,
    mut techniques: impl Iterator<Item = Technique>,
    candidate: Candidate,
) -> Option<Step> {
    let position = finder.position();
    let serves = |step: &Step| {
        step.effects.removes(candidate, position.geometry())
            && step.size() <= LARGEST_STEP
            && prove(position, step).is_ok()
    };
    techniques.find_map(|technique| finder.all(technique).steps.into_iter().find(serves))
}

/// Makes basic steps until one removes the candidate, then drops those that it does not need.
fn basic_steps(start: &Finder, order: &Order, candidate: Candidate) -> Option<Vec<Step>> {
    let basics: Vec<_> = order.techniques().filter(|one| one.family().is_basic()).collect();
    let (mut finder, mut steps) = (start.clone(), Vec::new());
    while finder.position().has(candidate) {
        let step = removal(&finder, basics.iter().copied(), candidate)
            .or_else(|| basics.iter().find_map(|&technique| finder.first(technique)))
            .filter(|_| steps.len() < LOOK_AHEAD)?;
        finder.apply(&step.effects);
        steps.push(step);
    }
    for index in (0..steps.len().saturating_sub(1)).rev() {
        let dropped = steps.remove(index);
        if !follow(start.position(), &steps) {
            steps.insert(index, dropped);
        }
    }
    (steps.len() <= MOST_STEPS).then_some(steps)
}

/// Whether each step is proved where the one before it ends.
fn follow(start: &Position, steps: &[Step]) -> bool {
    let mut position = start.clone();
    steps.iter().all(|step| {
        let holds = check(&position, step).is_ok();
        if holds {
            step.effects.apply(&mut position);
        }
        holds
    })
}
