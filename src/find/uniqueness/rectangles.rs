//! Unique, hidden and avoidable rectangles.

use super::escapes::Deadly;
use crate::catalogue::Technique::{self, *};
use crate::find::Board;
use crate::find::rectangles::Rectangle;
use crate::grid::{CellSet, Digits, NARROW};
use crate::step::Step;
use crate::step::uniqueness::Escape;

pub(super) fn unique(technique: Technique, board: &Board, steps: &mut Vec<Step>) {
    for rectangle in board.nearly_deadly() {
        let Rectangle { corners, digits } = *rectangle;
        let bare = corners.map(|cell| board.marks(cell).is_subset(digits));
        if !matches!(technique, UniqueRectangle5 | HiddenRectangle)
            && bare.iter().filter(|&&bare| bare).count() < 2
        {
            continue;
        }
        let cores = corners.map(|cell| (cell, digits));
        let deadly = Deadly::new(board, technique, &cores);
        let two_bare = deadly.roof.len() == 2;
        let has_floor = two_bare && bare[0] != bare[3];
        match technique {
            UniqueRectangle1 => deadly.one_cell(steps),
            UniqueRectangle2 if has_floor => deadly.one_digit(steps),
            UniqueRectangle3 if has_floor => deadly.subset(steps),
            UniqueRectangle4 if has_floor => deadly.confined(steps),
            UniqueRectangle5 if !has_floor => deadly.one_digit(steps),
            UniqueRectangle6 if two_bare && !has_floor => x_wing(board, rectangle, &deadly, steps),
            HiddenRectangle if deadly.roof.len() > 1 => hidden(board, rectangle, &deadly, steps),
            _ => {}
        }
    }
}

/// Type 6: a digit is confined to the rectangle in both rows, or in both columns.
fn x_wing(board: &Board, rectangle: &Rectangle, deadly: &Deadly, steps: &mut Vec<Step>) {
    let [first, .., last] = rectangle.corners;
    let lines = |kind: usize| [first, last].map(|cell| board.geometry().houses_of(cell)[kind]);
    for digit in rectangle.digits {
        let confines = |&house: &_| deadly.is_confined(digit, house, rectangle.cells());
        let mut both = [lines(0), lines(1)].into_iter();
        if let Some(houses) = both.find(|houses| houses.iter().all(confines)) {
            let escape = || Escape::Confined { digit, houses: houses.to_vec() };
            let victims = deadly.roof & board.places(digit);
            deadly.offer(escape, victims.candidates(digit), steps);
        }
    }
}

/// A digit is confined to both of the sides that meet opposite a bare corner.
fn hidden(board: &Board, rectangle: &Rectangle, deadly: &Deadly, steps: &mut Vec<Step>) {
    let Rectangle { corners, digits } = *rectangle;
    for index in (0..4).filter(|&index| !deadly.roof.contains(corners[3 - index])) {
        let target = corners[index];
        for digit in digits {
            let link = |neighbour: usize| {
                let side = CellSet::<NARROW>::of(target).with(corners[neighbour]);
                let mut houses = board.geometry().houses_holding(side.resize());
                houses.find(|&house| deadly.is_confined(digit, house, side))
            };
            if let (Some(across), Some(down)) = (link(index ^ 1), link(index ^ 2)) {
                let escape = || Escape::Confined { digit, houses: vec![across, down] };
                let victims = board.candidates(CellSet::of(target), digits.without(digit));
                deadly.offer(escape, victims, steps);
            }
        }
    }
}

/// Rectangles in which the player has filled three corners (type 1) or one side (type 2).
pub(super) fn avoidable(technique: Technique, board: &Board, steps: &mut Vec<Step>) {
    let position = board.position();
    let all = board.digits().iter().fold(board.open(), |all, digit| all | board.placed(digit));
    let (cells, changed) = (all - position.givens().resize(), board.changes(technique).cells);
    let wanted = if technique == AvoidableRectangle1 { 3 } else { 2 };
    board.each_swappable(cells, changed, |corners| {
        if corners.iter().filter(|&&cell| !board.open().contains(cell)).count() != wanted {
            return;
        }
        let values = corners.map(|cell| position.value(cell));
        let digits: Digits = values.into_iter().flatten().collect();
        if digits.len() != 2 {
            return;
        }
        // Opposite corners must be able to match.
        let matches = |index: usize| match (values[index], values[3 - index]) {
            (Some(digit), Some(opposite)) => digit == opposite,
            (None, Some(opposite)) => board.marks(corners[index]).contains(opposite),
            (own, None) => own.is_some(),
        };
        if (0..4).all(matches) {
            let cores = corners.map(|cell| (cell, digits));
            let deadly = Deadly::new(board, technique, &cores);
            match technique {
                AvoidableRectangle1 => deadly.one_cell(steps),
                _ => deadly.one_digit(steps),
            }
        }
    });
}
