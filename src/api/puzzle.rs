//! Requests that give the reader a puzzle.

use serde_json::{Value, json};

use super::{Reply, Request};
use crate::generate::{self, Dice, Symmetry};
use crate::grid::{Cell, CellSet, Geometry, Position, Variant, text};
use crate::solve::{Order, rate};

pub(super) fn levels() -> Vec<String> {
    let order = Order::guide();
    order.bands().iter().map(|band| band.name.clone()).collect()
}

pub(super) fn read(request: &Request) -> Reply {
    Ok(describe(request.finder()?.0.position()))
}

pub(super) fn blank(request: &Request) -> Reply {
    let variant = request.variant()?;
    if matches!(variant, Variant::Jigsaw | Variant::Killer) {
        return Err(format!("a {} has a shape of its own, so paste it as text", variant.name()));
    }
    Ok(describe(&Position::empty(Geometry::new(variant, None, Vec::new()))))
}

/// The first puzzle of the seed's series at the level asked for; failing that, the nearest.
pub(super) fn generate(request: &Request) -> Reply {
    let (variant, order) = (request.variant()?, Order::guide());
    let wanted = levels().iter().position(|level| *level == request.level);
    let wanted = wanted.ok_or_else(|| format!("there is no level `{}`", request.level))?;
    let tries = match variant {
        Variant::Classic => 400,
        Variant::X | Variant::Jigsaw => 40,
        Variant::Killer | Variant::Sixteen | Variant::Samurai => 4,
    };
    let mut nearest: Option<(usize, Position)> = None;
    for index in 0..tries {
        let puzzle = generate::puzzle(variant, request.seed.into(), index);
        let band = rate(&puzzle, &order).map_err(|why| why.to_string())?.band;
        if nearest.as_ref().is_none_or(|(best, _)| band.abs_diff(wanted) < best.abs_diff(wanted)) {
            nearest = Some((band, puzzle));
        }
        if band == wanted {
            break;
        }
    }
    let (band, puzzle) = nearest.ok_or("no puzzle was made")?;
    Ok(json!({"puzzle": describe(&puzzle), "level": order.bands()[band].name}))
}

/// A practice position in disguise.
pub(super) fn deal(request: &Request) -> Reply {
    let symmetry = Symmetry::random(&mut Dice::new(request.seed.into(), 0));
    Ok(describe(&symmetry.position(&request.position()?)))
}

/// The position with every candidate that its digits allow.
fn unmarked(position: &Position) -> Position {
    let mut unmarked = position.puzzle();
    for cell in position.geometry().cells() {
        if let Some(digit) = position.value(cell) {
            unmarked.place(cell.with(digit));
        }
    }
    unmarked
}

fn describe(position: &Position) -> Value {
    let geometry = position.geometry();
    let each = |of: &dyn Fn(Cell) -> Value| geometry.cells().map(of).collect::<Value>();
    let houses = geometry.houses().map(|house| geometry.cells_of(house));
    let groups = houses.chain(geometry.cages().iter().map(|cage| cage.cells));
    let numbers = |cells: CellSet| cells.iter().map(Cell::index).collect::<Value>();
    let value = |cell| position.value(cell).map(|digit| digit.to_string());
    let mut puzzle = json!({
        "position": text::exact(position),
        "side": geometry.side(),
        "digits": geometry.digits().to_string(),
        "cells": each(&|cell| geometry.cell_name(cell).into()),
        "groups": groups.map(numbers).collect::<Value>(),
        "givens": each(&|cell| position.givens().contains(cell).into()),
        "values": each(&|cell| value(cell).unwrap_or_default().into()),
        "candidates": each(&|cell| position.marks(cell).to_string().into()),
        "marked": *position != unmarked(position),
    });
    if geometry.variant() != Variant::Classic {
        puzzle["variant"] = geometry.variant().id().into();
    }
    puzzle
}
