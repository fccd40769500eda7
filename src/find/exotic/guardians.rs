//! Guardians: an odd loop of one digit, whose units must have the digit somewhere else.

use super::{Board, Cells, Flow, Sink};
use crate::catalogue::Technique;
use crate::grid::{Cell, Digit, House};
use crate::step::exotic::{Exotic, OddLoop};
use crate::step::{Effects, Step};

/// The most cells in a loop.
const MAX_CELLS: usize = 11;
/// The search gives up after adding this many cells.
const MAX_NODES: usize = 200_000;

/// Lists the shortest loop for each result.
pub(super) fn find(board: &Board, sink: &mut Sink) -> Flow {
    let mut found = Vec::new();
    for digit in board.digits() {
        let places = board.places(digit);
        let usable = board.confines.as_ref().map_or(places, |confines| confines.get(digit));
        let ring = OddLoop { digit, links: Vec::new() };
        let mut search = LoopSearch { board, usable, ring, nodes: 0, found: &mut found };
        let mut free = usable & places;
        for start in free {
            // Every loop through this cell is about to be seen.
            free.remove(start);
            if search.leave(start, free, Cells::of(start), Cells::EMPTY).is_break() {
                sink.stopped_at_bound();
                break;
            }
        }
    }
    found.sort_by_key(|&(_, guardians, ref ring)| (ring.links.len(), guardians.len()));
    for (effects, _, ring) in found {
        if !sink.has(|step| step.effects == effects) {
            sink.push(Step::new(Technique::Guardians, Exotic::Guardians(ring), effects))?;
        }
    }
    Flow::Continue(())
}

struct LoopSearch<'a> {
    board: &'a Board,
    usable: Cells,
    ring: OddLoop,
    nodes: usize,
    found: &'a mut Vec<(Effects, Cells, OddLoop)>,
}

impl LoopSearch<'_> {
    /// Goes on from `cell`, the latest of the loop's `cells`, by each of its houses.
    fn leave(&mut self, cell: Cell, free: Cells, cells: Cells, guardians: Cells) -> Flow {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Flow::Break(());
        }
        let (board, digit) = (self.board, self.ring.digit);
        let (start, size) = (self.ring.links.first().map_or(cell, |link| link.0), cells.len());
        for &house in board.geometry().houses_of(cell) {
            let others = board.places_in(house, digit).without(cell);
            if !others.is_subset(self.usable) {
                continue;
            }
            // A house holds two of the loop's cells, and no more.
            if !others.intersects(cells) && size < MAX_CELLS {
                for next in others & free {
                    let guardians = guardians | others.without(next);
                    if !guardians.has_several() || !board.seeing(guardians, digit).is_empty() {
                        self.ring.links.push((cell, house));
                        self.leave(next, free - others, cells.with(next), guardians)?;
                        self.ring.links.pop();
                    }
                }
            } else if others & cells == Cells::of(start) && size >= 5 && size % 2 == 1 {
                self.close(cell, house, guardians | others.without(start));
            }
        }
        Flow::Continue(())
    }

    fn close(&mut self, last: Cell, house: House, guardians: Cells) {
        let effects = effects(self.board, guardians, self.ring.digit);
        // Each loop is met in both directions.
        if !effects.is_empty() && self.ring.links[1].0 < last {
            let mut ring = self.ring.clone();
            ring.links.push((last, house));
            self.found.push((effects, guardians, ring));
        }
    }
}

fn effects(board: &Board, guardians: Cells, digit: Digit) -> Effects {
    match guardians.single() {
        Some(lone) => Effects::place(lone.with(digit)),
        // Only a position with no solution has a loop with no guardian.
        None if guardians.is_empty() => Effects::default(),
        None => Effects::eliminate(board.seeing(guardians, digit).candidates(digit)),
    }
}
