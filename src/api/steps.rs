//! Requests that find steps. Each step passes the checker before the reader sees its proof.

use serde::Serialize;

use super::hints::{Hint, hints};
use super::request::{self, Choice, Place, View};
use super::{Error, names};
use crate::catalogue::{Family, Technique};
use crate::check::check;
use crate::diagram::{Diagram, Picture};
use crate::example::{self, ExampleError};
use crate::explain::explain;
use crate::find::Finder;
use crate::formats::{self, Reading};
use crate::grid::Position;
use crate::messages::{Messages, message};
use crate::solve::{Order, Rating, Solver};
use crate::step::Step;
use crate::{brute, eureka};

/// A step, and the position in which it applies.
#[derive(Serialize)]
pub(super) struct Brief {
    technique: &'static str,
    name: String,
    effects: String,
    position: String,
}

impl Brief {
    fn new(messages: &Messages, position: &Position, step: &Step) -> Self {
        Self {
            technique: step.technique.id(),
            name: messages.text(step.technique.title()),
            effects: step.effects.text(position.geometry()),
            position: formats::exact(position),
        }
    }
}

/// A step that is proved, explained and drawn.
#[derive(Serialize)]
pub(super) struct Shown {
    #[serde(flatten)]
    brief: Brief,
    after: String,
    eliminates: bool,
    stages: [Hint; 3],
    reasons: Vec<String>,
    notation: String,
    #[serde(flatten)]
    picture: Picture,
    frames: Vec<String>,
    /// How many steps the reading that was asked for takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<usize>,
}

impl Shown {
    pub(super) fn new(
        messages: &Messages,
        position: &Position,
        step: &Step,
        view: View,
    ) -> Result<Self, Error> {
        prove(position, step)?;
        let explanation = explain(messages, position, step);
        let diagram = Diagram::step(messages, position, step.technique, &explanation)
            .all_candidates(view.all);
        let mut after = position.clone();
        step.effects.apply(&mut after);
        Ok(Self {
            brief: Brief::new(messages, position, step),
            after: formats::exact(&after),
            eliminates: !step.effects.eliminations.is_empty(),
            stages: hints(messages, position, step, &explanation.sketch),
            reasons: explanation.reasons.iter().map(|reason| reason.text.clone()).collect(),
            notation: explanation.notation.clone(),
            picture: diagram.picture(),
            frames: if view.frames { diagram.frames() } else { Vec::new() },
            parts: None,
        })
    }
}

/// The chosen step, or one part of it when it is read as another technique.
pub(super) fn step(
    messages: &Messages,
    place: &Place,
    choice: &Choice,
    reading: Option<&str>,
    part: usize,
    view: View,
) -> Result<Option<Shown>, Error> {
    let (finder, _) = place.finder()?;
    let position = finder.position();
    let mut parts = Vec::from_iter(choose(messages, &finder, choice)?);
    if let (Some(id), Some(own)) = (reading, parts.first()) {
        parts = example::readings(position, own);
        parts.retain(|part| part.technique.id() == id);
    }
    let Some(step) = parts.get(part) else {
        return Ok(None);
    };
    Ok(Some(Shown { parts: Some(parts.len()), ..Shown::new(messages, position, step, view)? }))
}

#[derive(Serialize)]
pub(super) struct Next {
    step: Option<Shown>,
    /// The move from `before` made this step possible.
    unlocked: bool,
    solved: bool,
    /// No known technique applies, so the step uses another.
    beyond: bool,
    /// Says that the order has no technique for this position.
    note: Option<String>,
}

pub(super) fn next(
    messages: &Messages,
    order: &Order,
    place: &Place,
    before: Option<&str>,
    known: Option<&[String]>,
    view: View,
) -> Result<Next, Error> {
    let finder = place.finder_for(order)?;
    let is_known =
        |technique: Technique| known.is_none_or(|ids| ids.iter().any(|id| id == technique.id()));
    let own = known.and_then(|_| known_step(&finder, order, is_known));
    let Some(step) = own.or_else(|| order.next_step(&finder)) else {
        let solved = finder.is_solved();
        return Ok(Next { step: None, unlocked: false, solved, beyond: false, note: None });
    };
    let beyond = !is_known(step.technique);
    let is_stuck = step.technique == Technique::BruteForce;
    let note = is_stuck.then(|| messages.text(message!("order-stuck")));
    let unlocked = match before {
        Some(before) if step.technique != Technique::BruteForce => {
            check(&place.read(before)?, &step).is_err()
        }
        _ => false,
    };
    let step = Shown::new(messages, finder.position(), &step, view)?;
    Ok(Next { step: Some(step), unlocked, solved: false, beyond, note })
}

/// The first step by a known technique. A course may teach some that the order leaves out.
fn known_step(
    finder: &Finder,
    order: &Order,
    is_known: impl Fn(Technique) -> bool,
) -> Option<Step> {
    let others = Technique::all().filter(|&technique| order.rank(technique).is_none());
    let techniques = order.techniques().chain(others);
    let mut known = techniques.filter(|&one| one != Technique::BruteForce && is_known(one));
    known.find_map(|technique| finder.first(technique))
}

#[derive(Serialize)]
pub(super) struct Singles {
    count: usize,
    after: String,
    text: String,
}

/// Fills in singles until none is left.
pub(super) fn singles(messages: &Messages, place: &Place) -> Result<Singles, Error> {
    let (mut finder, _) = place.finder()?;
    let singles = Technique::all().filter(|technique| technique.family() == Family::Singles);
    let mut count = 0_usize;
    while let Some(step) = singles.clone().find_map(|technique| finder.first(technique)) {
        prove(finder.position(), &step)?;
        finder.apply(&step.effects);
        count += 1;
    }
    let text = messages.text(message!("singles-filled", count));
    Ok(Singles { count, after: formats::exact(finder.position()), text })
}

#[derive(Serialize)]
pub(super) struct Found {
    step: Shown,
    /// It is the solver's own next step.
    needed: bool,
}

/// Solves forwards to a technique, as a page's block would.
pub(super) fn seek(
    messages: &Messages,
    order: &Order,
    place: &Place,
    technique: &str,
    view: View,
) -> Result<Option<Found>, Error> {
    let reading = Reading { position: place.position()?, has_marks: false };
    let technique = Some(request::technique(technique)?);
    let wanted = example::Request { technique, ..Default::default() };
    match example::choose(&reading, &wanted, order) {
        Ok(found) => {
            let step = Shown::new(messages, &found.position, &found.step, view)?;
            Ok(Some(Found { step, needed: found.needed }))
        }
        Err(ExampleError::Absent(..) | ExampleError::UniquenessOff(_)) => Ok(None),
        Err(error) => Err(Error::Example(error)),
    }
}

#[derive(Serialize)]
pub(super) struct Path {
    steps: Vec<Brief>,
    score: u32,
    level: String,
    /// The index of the hardest step.
    crux: Option<usize>,
    /// Says that the order's techniques cannot finish the puzzle.
    note: Option<String>,
}

pub(super) fn path(messages: &Messages, order: &Order, place: &Place) -> Result<Path, Error> {
    let path = Solver::new(&place.position()?, order)?.path();
    path.iter().try_for_each(|(position, step)| prove(position, step))?;
    let search = path.iter().position(|(_, step)| step.technique == Technique::BruteForce);
    let rating = Rating::of(path.iter().map(|(_, step)| step.technique), order);
    Ok(Path {
        steps: path.iter().map(|(position, step)| Brief::new(messages, position, step)).collect(),
        score: rating.score,
        level: super::puzzle::levels(messages, order).swap_remove(rating.band),
        crux: rating.crux.map(|(index, _)| index),
        note: search.map(|index| messages.text(message!("order-unfinished", number = index + 1))),
    })
}

/// The simplest instance of each of the order's techniques. The guide's has the whole catalogue.
pub(super) fn scan(messages: &Messages, order: &Order, place: &Place) -> Result<Vec<Brief>, Error> {
    let finder = place.finder_for(order)?;
    let position = finder.position();
    let mut techniques: Vec<_> = match order.name() == Order::guide().name() {
        true => Technique::all().collect(),
        false => order.techniques().collect(),
    };
    techniques.retain(|&technique| technique != Technique::BruteForce);
    let steps = techniques.into_iter().filter_map(|technique| finder.first(technique));
    steps
        .map(|step| prove(position, &step).map(|()| Brief::new(messages, position, &step)))
        .collect()
}

pub(super) fn choose(
    messages: &Messages,
    finder: &Finder,
    choice: &Choice,
) -> Result<Option<Step>, Error> {
    let position = finder.position();
    if let Some(chain) = &choice.chain {
        let step = eureka::verify(position, chain, brute::is_proper(position));
        return step.map(Some).map_err(|fault| Error::Malformed(fault.to_string()));
    }
    let technique = request::technique(&choice.technique)?;
    let Some(effects) = &choice.effects else {
        return Ok(finder.first(technique));
    };
    let effects = names::effects(effects, position.geometry())?;
    let has_notation = |step: &Step| {
        let wanted = choice.notation.as_ref();
        wanted.is_none_or(|wanted| explain(messages, position, step).notation == *wanted)
    };
    // The solver's own instance is the usual one, and far quicker to find than all of them.
    let first = finder.first(technique);
    if let Some(first) = first.filter(|step| step.effects == effects && has_notation(step)) {
        return Ok(Some(first));
    }
    // A chain that the reader drew is in no list.
    let drawn =
        choice.notation.as_ref().and_then(|text| eureka::verify(position, text, false).ok());
    if let Some(drawn) =
        drawn.filter(|step| (step.technique, &step.effects) == (technique, &effects))
    {
        return Ok(Some(drawn));
    }
    let mut steps = finder.all(technique).steps;
    steps.retain(|step| step.effects == effects);
    Ok(steps.iter().find(|step| has_notation(step)).or(steps.first()).cloned())
}

pub(super) fn prove(position: &Position, step: &Step) -> Result<(), Error> {
    check(position, step)
        .map_err(|flaw| Error::Example(ExampleError::Unproved(step.technique, flaw)))
}
