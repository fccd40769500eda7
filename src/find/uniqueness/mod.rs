//! Techniques that assume one solution: find a deadly pattern, then a way to use its extras.

mod escapes;
mod large;
mod rectangles;
#[cfg(test)]
mod tests;

use super::{Board, Search, Sink};
use crate::catalogue::Technique::{self, *};
use crate::step::Step;

pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) -> Search {
    let mut steps = Vec::new();
    match technique {
        BugPlus1 => steps.extend(large::bug_plus_one(board)),
        BugLite => {
            if large::bug_lite(board, &mut steps).is_break() {
                sink.stopped_at_bound();
            }
        }
        ExtendedRectangle => large::extended_rectangles(board, &mut steps),
        AvoidableRectangle1 | AvoidableRectangle2 => {
            rectangles::avoidable(technique, board, &mut steps);
        }
        _ => rectangles::unique(technique, board, &mut steps),
    }
    // There are never many, so the simplest is picked from them all.
    steps.sort_by_key(Step::size);
    steps.into_iter().try_for_each(|step| sink.push(step))
}
