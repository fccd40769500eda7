//! Requests that give the reader a puzzle.

use serde_json::Value;

use super::fields::object;
use super::{Reply, Request};
use crate::brute;
use crate::formats;
use crate::generate::{self, Random, Symmetry};
use crate::grid::{Cell, CellSet, Geometry, Position, Variant};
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
/// A variant takes too long to make for many tries, so one that is too hard gets more givens.
pub(super) fn generate(request: &Request) -> Reply {
    let (variant, order) = (request.variant()?, Order::guide());
    let wanted = levels().iter().position(|level| *level == request.level);
    let wanted = wanted.ok_or_else(|| format!("there is no level `{}`", request.level))?;
    let tries = match variant {
        Variant::Classic => 400,
        Variant::X | Variant::Jigsaw => 12,
        Variant::Killer | Variant::Sixteen | Variant::Samurai => 4,
    };
    let band_of = |puzzle: &Position| {
        rate(puzzle, &order).map(|rating| rating.band).map_err(|why| why.to_string())
    };
    let mut nearest: Option<(usize, Position)> = None;
    for index in 0..tries {
        let mut puzzle = generate::puzzle(variant, request.seed.into(), index);
        let mut band = band_of(&puzzle)?;
        if band > wanted && variant != Variant::Classic {
            let easy = |puzzle: &Position| band_of(puzzle).is_ok_and(|band| band <= wanted);
            puzzle = eased(&puzzle, request.seed, &easy)?;
            band = band_of(&puzzle)?;
        }
        if nearest.as_ref().is_none_or(|(best, _)| band.abs_diff(wanted) < best.abs_diff(wanted)) {
            nearest = Some((band, puzzle));
        }
        if band == wanted {
            break;
        }
    }
    let (band, puzzle) = nearest.ok_or("no puzzle was made")?;
    Ok(object! {"puzzle": describe(&puzzle), "level": order.bands()[band].name.as_str()})
}

/// The puzzle with about as few more givens as make it `easy`, found by halving.
fn eased(
    puzzle: &Position,
    seed: u32,
    easy: &dyn Fn(&Position) -> bool,
) -> Result<Position, String> {
    let verdict = brute::examine_unique(puzzle).map_err(|why| why.to_string())?;
    let solution = verdict.solution.unwrap_or_default();
    let mut open: Vec<Cell> = puzzle.open().iter().collect();
    Random::new(seed.into(), 0).shuffle(&mut open);
    let with = |count: usize| {
        let (mut eased, mut givens) = (puzzle.clone(), puzzle.givens());
        for &cell in &open[..count] {
            eased.place(cell.with(solution[cell.index()]));
            givens.insert(cell);
        }
        eased.with_givens(givens)
    };
    let (mut too_few, mut enough) = (0, open.len().saturating_sub(1));
    while too_few + 1 < enough {
        let middle = too_few.midpoint(enough);
        match easy(&with(middle)) {
            true => enough = middle,
            false => too_few = middle,
        }
    }
    Ok(with(enough))
}

/// A practice position in disguise.
pub(super) fn deal(request: &Request) -> Reply {
    let symmetry = Symmetry::random(&mut Random::new(request.seed.into(), 0));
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
    let mut puzzle = object! {
        "position": formats::exact(position),
        "side": geometry.side(),
        "digits": geometry.digits().to_string(),
        "cells": each(&|cell| geometry.cell_name(cell).into()),
        "groups": groups.map(numbers).collect::<Value>(),
        "givens": each(&|cell| position.givens().contains(cell).into()),
        "values": each(&|cell| value(cell).unwrap_or_default().into()),
        "candidates": each(&|cell| position.marks(cell).to_string().into()),
        "marked": *position != unmarked(position),
    };
    if geometry.variant() != Variant::Classic {
        puzzle["variant"] = geometry.variant().id().into();
    }
    puzzle
}
