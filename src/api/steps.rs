//! Requests that find steps. Each step passes the checker before the reader sees its proof.

use serde_json::Value;

use super::fields::object;
use super::request::{self, Choice};
use super::{Reply, Request};
use crate::catalogue::Technique;
use crate::check::check;
use crate::diagram::Diagram;
use crate::example::{self, ExampleError};
use crate::explain::sketch::{HouseRole, Sketch};
use crate::explain::{explain, words::Words};
use crate::find::Finder;
use crate::formats::{self, Reading};
use crate::grid::{CellSet, Geometry, House, HouseKind, Position};
use crate::messages::Messages;
use crate::solve::{Order, Rating, Solver};
use crate::step::{Effects, Step};
use crate::{brute, eureka};

pub(super) fn step(request: &Request) -> Reply {
    let (finder, _) = request.finder()?;
    let choice = request.choice()?.ok_or("the request has no `step`")?;
    let position = finder.position();
    let mut parts = Vec::from_iter(choose(&finder, &choice)?);
    if let (Some(id), Some(own)) = (request.reading, parts.first()) {
        parts = example::readings(position, own);
        parts.retain(|part| part.technique.id() == id);
    }
    let Some(step) = parts.get(request.part) else {
        return Ok(Value::Null);
    };
    let mut shown = show(position, step, request)?;
    shown["parts"] = parts.len().into();
    Ok(shown)
}

/// The solver's next step, and whether the move from `before` made it possible.
pub(super) fn next(request: &Request) -> Reply {
    let (finder, _) = request.finder()?;
    let Some(step) = Order::guide().next_step(&finder) else {
        return Ok(object! {"step": Value::Null, "unlocked": false, "solved": finder.is_solved()});
    };
    let unlocked = match request.before {
        Some(before) if step.technique != Technique::BruteForce => {
            check(&request.read(before)?.position, &step).is_err()
        }
        _ => false,
    };
    let step = show(finder.position(), &step, request)?;
    Ok(object! {"step": step, "unlocked": unlocked, "solved": false})
}

/// Solves forwards to a technique, as a page's block would.
pub(super) fn seek(request: &Request) -> Reply {
    let reading = Reading { position: request.position()?, has_marks: false };
    let wanted = example::Request { technique: Some(request.technique()?), ..Default::default() };
    match example::choose(&reading, &wanted, &Order::guide()) {
        Ok(found) => {
            let step = show(&found.position, &found.step, request)?;
            Ok(object! {"step": step, "needed": found.needed})
        }
        Err(ExampleError::Absent(..)) => Ok(Value::Null),
        Err(error) => Err(error.to_string()),
    }
}

pub(super) fn path(request: &Request) -> Reply {
    let order = Order::guide();
    let mut solver = Solver::new(&request.position()?, &order).map_err(|why| why.to_string())?;
    let path = solver.path();
    let rating = Rating::of(path.iter().map(|(_, step)| step.technique), &order);
    Ok(object! {
        "steps": path.iter().map(|(position, step)| brief(position, step)).collect::<Value>(),
        "score": rating.score,
        "level": rating.level(&order),
        "crux": rating.crux.map(|(index, _)| index),
    })
}

/// The simplest instance of each technique that has one.
pub(super) fn scan(request: &Request) -> Reply {
    let (finder, _) = request.finder()?;
    let techniques = Technique::all().filter(|&technique| technique != Technique::BruteForce);
    let steps = techniques.filter_map(|technique| finder.first(technique));
    Ok(steps.map(|step| brief(finder.position(), &step)).collect())
}

pub(super) fn choose(finder: &Finder, choice: &Choice) -> Result<Option<Step>, String> {
    let position = finder.position();
    if let Some(chain) = choice.chain {
        let step = eureka::verify(position, chain, brute::is_proper(position));
        return step.map(Some).map_err(|fault| fault.to_string());
    }
    let technique = request::technique(choice.technique)?;
    let Some(effects) = choice.effects else {
        return Ok(finder.first(technique));
    };
    let effects = Effects::parse(effects, position.geometry())?;
    let is_written = |step: &Step| {
        choice.notation.is_none_or(|notation| {
            explain(Messages::english(), position, step).notation == notation
        })
    };
    // The solver's own instance is the usual one, and far quicker to find than all of them.
    if let Some(first) = finder.first(technique).filter(|s| s.effects == effects && is_written(s)) {
        return Ok(Some(first));
    }
    let mut steps = finder.all(technique).steps;
    steps.retain(|step| step.effects == effects);
    let index = steps.iter().position(is_written).unwrap_or(0);
    Ok(steps.into_iter().nth(index))
}

fn brief(position: &Position, step: &Step) -> Value {
    object! {
        "technique": step.technique.id(),
        "name": step.technique.name(),
        "effects": step.effects.text(position.geometry()),
        "position": formats::exact(position),
    }
}

pub(super) fn prove(position: &Position, step: &Step) -> Result<(), String> {
    let flaw = |flaw| ExampleError::Unproved(step.technique, flaw).to_string();
    check(position, step).map_err(flaw)
}

/// A step proved, explained and drawn.
pub(super) fn show(position: &Position, step: &Step, request: &Request) -> Reply {
    prove(position, step)?;
    let explanation = explain(Messages::english(), position, step);
    let mut after = position.clone();
    step.effects.apply(&mut after);
    let mut shown = brief(position, step);
    shown["after"] = formats::exact(&after).into();
    shown["eliminates"] = (!step.effects.eliminations.is_empty()).into();
    shown["stages"] = stages(position, step, &explanation.sketch);
    shown["reasons"] = explanation.reasons.iter().map(|reason| reason.text.as_str()).collect();
    shown["notation"] = explanation.notation.as_str().into();
    let diagram = Diagram::step(Messages::english(), position, step.technique, &explanation)
        .all_candidates(request.all);
    shown["svg"] = diagram.svg().into();
    shown["legend"] = diagram.legend().into();
    shown["frames"] = if request.frames { diagram.frames() } else { Vec::new() }.into();
    Ok(shown)
}

pub(super) fn names(cells: CellSet, geometry: &Geometry) -> Value {
    cells.iter().map(|cell| geometry.cell_name(cell)).collect()
}

/// With more digits than this in a pattern, a hint names the digits that it affects.
const HINTED_DIGITS: usize = 4;
/// A hint tints cells beyond this many without naming them.
const HINTED_CELLS: usize = 10;

/// Hints that stop short of the answer: the digit, the houses, the pattern.
fn stages(position: &Position, step: &Step, sketch: &Sketch) -> Value {
    let geometry = position.geometry();
    let words = Words(geometry);
    let stage = |text: String, cells| object! {"text": text, "cells": names(cells, geometry)};
    let (digits, cells) = (step.digits(position), step.cells(position));
    let digit = match digits.len() {
        1 => format!("Look at the digit {digits}."),
        2..=HINTED_DIGITS => format!("It uses the digits {}.", words.digits(digits)),
        _ => {
            let affected = step.effects.candidates().map(|effect| effect.digit).collect();
            format!("It uses many digits, and its result concerns {}.", words.digits(affected))
        }
    };
    let mut houses = houses_in(sketch, HouseRole::Base);
    if houses.is_empty() {
        houses = houses_around(cells, geometry);
    }
    let within = houses.iter().flat_map(|&house| geometry.cells_of(house)).collect();
    let pattern = match cells.len() {
        1 => format!("The cell is {}.", words.cells(cells)),
        2..=HINTED_CELLS => format!("The pattern is in {}.", words.cells(cells)),
        count => format!("The pattern is in the {count} tinted cells."),
    };
    Value::Array(vec![
        stage(digit, CellSet::EMPTY),
        stage(format!("Look in {}.", words.houses(&houses)), within),
        stage(pattern, cells),
    ])
}

pub(super) fn houses_in(sketch: &Sketch, wanted: HouseRole) -> Vec<House> {
    let houses = sketch.houses.iter().filter(|&&(_, role)| role == wanted);
    houses.map(|&(house, _)| house).collect()
}

/// One house that holds all the cells; failing that, their boxes.
fn houses_around(cells: CellSet, geometry: &Geometry) -> Vec<House> {
    if let Some(house) = geometry.houses_holding(cells).last() {
        return vec![house];
    }
    let boxes = geometry.houses().filter(|&house| geometry.kind(house) == HouseKind::Box);
    boxes.filter(|&house| geometry.cells_of(house).intersects(cells)).collect()
}
