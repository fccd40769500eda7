//! Unique, hidden and avoidable rectangles.

use super::escapes::Deadly;
use crate::catalogue::Technique;
use crate::find::Board;
use crate::find::rectangles::Rectangle;
use crate::grid::{CellSet, Digits, NARROW};
use crate::step::Step;
use crate::step::uniqueness::Escape;

/// The types of unique rectangle.
#[derive(Clone, Copy)]
pub(super) enum Type {
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Hidden,
}

/// A bare corner has no extra candidate. Two of them on one side are a floor.
pub(super) fn unique(technique: Technique, wanted: Type, board: &Board, steps: &mut Vec<Step>) {
    for rectangle in board.rectangles_with_bare_corner() {
        let Rectangle { corners, digits } = *rectangle;
        let bare = corners.map(|cell| board.marks(cell).is_subset(digits));
        if !matches!(wanted, Type::Five | Type::Hidden)
            && bare.iter().filter(|&&bare| bare).count() < 2
        {
            continue;
        }
        let cores = corners.map(|cell| (cell, digits));
        let deadly = Deadly::new(board, technique, &cores);
        let two_bare = deadly.roof.len() == 2;
        let has_floor = two_bare && bare[0] != bare[3];
        match wanted {
            Type::One => deadly.one_cell(steps),
            Type::Two if has_floor => deadly.one_digit(steps),
            Type::Three if has_floor => deadly.subset(steps),
            Type::Four if has_floor => deadly.confined(steps),
            Type::Five if !has_floor => deadly.one_digit(steps),
            Type::Six if two_bare && !has_floor => x_wing(board, rectangle, &deadly, steps),
            Type::Hidden if deadly.roof.len() > 1 => hidden(board, rectangle, &deadly, steps),
            Type::Two | Type::Three | Type::Four | Type::Five | Type::Six | Type::Hidden => {}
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

/// Rectangles with this many corners filled by the player: three in type 1, two in type 2.
pub(super) fn avoidable(technique: Technique, filled: usize, board: &Board, steps: &mut Vec<Step>) {
    let position = board.position();
    let all = board.digits().iter().fold(board.open(), |all, digit| all | board.placed(digit));
    let (cells, changed) = (all - position.givens().resize(), board.changes(technique).cells);
    board.each_swappable(cells, changed, |corners| {
        if corners.iter().filter(|&&cell| !board.open().contains(cell)).count() != filled {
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
            if filled == 3 { deadly.one_cell(steps) } else { deadly.one_digit(steps) }
        }
    });
}
