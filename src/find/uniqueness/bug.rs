//! BUGs: every empty cell is part of the deadly pattern.

use super::escapes::Deadly;
use super::groups;
use crate::catalogue::Technique;
use crate::find::Board;
use crate::find::candidates::Cells;
use crate::grid::{Cell, Digits};
use crate::step::uniqueness::Escape;
use crate::step::{Effects, Step};

/// The most cells that may have extra candidates.
const MAX_ROOF: usize = 6;

/// Each empty cell, with the candidates that it keeps.
type Cores = [(Cell, Digits)];

pub(super) fn plus_one(board: &Board, steps: &mut Vec<Step>) {
    let Some(odd) = (board.open() - board.bivalue()).single() else { return };
    if board.marks(odd).len() != 3 {
        return;
    }
    each_bug(board, &mut |cores| {
        let deadly = Deadly::new(board, Technique::BugPlus1, cores);
        let extra = deadly.forbidden().extras(board.position())[0];
        steps.push(deadly.step(Escape::OneCell, Effects::place(extra)));
    });
}

pub(super) fn plus_several(board: &Board, steps: &mut Vec<Step>) {
    each_bug(board, &mut |cores| {
        let deadly = Deadly::new(board, Technique::BugPlusN, cores);
        if deadly.forbidden().extras(board.position()).len() > 1 {
            deadly.every_way(steps);
        }
    });
}

/// Visits each way of keeping two candidates in every empty cell that leaves each digit two places
/// in every unit, or none.
fn each_bug(board: &Board, visit: &mut dyn FnMut(&Cores)) {
    let roof = board.open() - board.bivalue();
    if roof.len() <= MAX_ROOF && roof.is_subset(board.tally()[2]) {
        let mut cores: Vec<_> = board.open().iter().map(|cell| (cell, board.marks(cell))).collect();
        choose_cores(&groups(board), &mut cores, roof, visit);
    }
}

/// The `undecided` cells still have all their candidates as their cores.
fn choose_cores(
    groups: &[Cells],
    cores: &mut Cores,
    undecided: Cells,
    visit: &mut dyn FnMut(&Cores),
) {
    let can_be_even = Digits::up_to(9).iter().all(|digit| {
        let places: Cells = cores.iter().filter(|c| c.1.contains(digit)).map(|c| c.0).collect();
        groups.iter().all(|&group| {
            let (sure, possible) = (((group & places) - undecided).len(), (group & places).len());
            sure == 0 || sure <= 2 && possible >= 2
        })
    });
    if !can_be_even {
        return;
    }
    let Some(index) = cores.iter().position(|core| undecided.contains(core.0)) else {
        return visit(cores);
    };
    let (cell, marks) = cores[index];
    for first in marks {
        for second in marks.iter().filter(|&second| second > first) {
            cores[index].1 = Digits::of(first).with(second);
            choose_cores(groups, cores, undecided.without(cell), visit);
        }
    }
    cores[index].1 = marks;
}
