//! Techniques that assume one solution: find a deadly pattern, then a way to use its extras.
//! The bivalue oddagon assumes nothing, and is here because its extras are used in the same ways.

mod bug;
mod escapes;
mod large;
mod oddagon;
mod rectangles;
#[cfg(test)]
mod tests;

use super::candidates::Cells;
use super::{Board, Flow, Sink};
use crate::catalogue::UniquenessTechnique as Name;
use crate::step::Step;
use rectangles::Type;

pub(super) fn find(name: Name, board: &Board, sink: &mut Sink) -> Flow {
    let (technique, mut steps) = (name.into(), Vec::new());
    match name {
        Name::UniqueRectangle1 => rectangles::unique(technique, Type::One, board, &mut steps),
        Name::UniqueRectangle2 => rectangles::unique(technique, Type::Two, board, &mut steps),
        Name::UniqueRectangle3 => rectangles::unique(technique, Type::Three, board, &mut steps),
        Name::UniqueRectangle4 => rectangles::unique(technique, Type::Four, board, &mut steps),
        Name::UniqueRectangle5 => rectangles::unique(technique, Type::Five, board, &mut steps),
        Name::UniqueRectangle6 => rectangles::unique(technique, Type::Six, board, &mut steps),
        Name::HiddenRectangle => rectangles::unique(technique, Type::Hidden, board, &mut steps),
        Name::AvoidableRectangle1 => rectangles::avoidable(technique, 3, board, &mut steps),
        Name::AvoidableRectangle2 => rectangles::avoidable(technique, 2, board, &mut steps),
        Name::ExtendedRectangle => large::extended_rectangles(board, &mut steps),
        Name::BugPlus1 => bug::plus_one(board, &mut steps),
        Name::BugPlusN => bug::plus_several(board, &mut steps),
        Name::BivalueOddagon => {
            if oddagon::find(board, &mut steps).is_break() {
                sink.stopped_at_bound();
            }
        }
        Name::BugLite => {
            if large::bug_lite(board, &mut steps).is_break() {
                sink.stopped_at_bound();
            }
        }
    }
    // There are never many, so the simplest is picked from them all.
    steps.sort_by_key(Step::size);
    steps.into_iter().try_for_each(|step| sink.push(step))
}

/// Every house and cage: what a swap must leave as it was.
fn groups(board: &Board) -> Vec<Cells> {
    let geometry = board.geometry();
    let cages = geometry.cages().iter().map(|cage| cage.cells.resize());
    let houses = geometry.houses().map(|house| board.house(house));
    houses.chain(cages).collect()
}
