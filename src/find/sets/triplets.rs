//! Aligned triplet exclusion: a candidate that is in no way of filling three cells.

use super::shortlist::Shortlist;
use crate::find::Board;
use crate::find::candidates::{CandidateSet, Cells};
use crate::grid::{Candidate, Cell, Digits};
use crate::step::sets::Sets;

pub(super) fn find(board: &Board, list: &mut Shortlist) {
    let mut rest = board.usable() & board.tally()[1];
    // Three cells can empty only a cell with three candidates or fewer.
    let small: Cells = rest.iter().filter(|&cell| board.marks(cell).len() <= 3).collect();
    for p in rest {
        rest.remove(p);
        let mut later = rest;
        for q in rest {
            later.remove(q);
            let seeing_both = small & board.peers(p) & board.peers(q);
            let reach = seeing_both.iter().fold(Cells::EMPTY, |all, cell| all | board.peers(cell));
            for r in later & reach {
                offer(board, [p, q, r], seeing_both & board.peers(r), list);
            }
        }
    }
}

fn offer(board: &Board, triplet: [Cell; 3], mut excluders: Cells, list: &mut Shortlist) {
    let victims = excluded(board, triplet, excluders);
    if victims.is_empty() {
        return;
    }
    let cells = Cells::from_iter(triplet);
    let needs_all_three = |victim: Candidate| {
        let partners = cells.without(victim.cell);
        partners.iter().all(|partner| !choices(board, &[victim], partner, excluders).is_empty())
    };
    let suffice = |some: Cells| excluded(board, triplet, some) == victims;
    // What the cells of one house do by themselves is a subset.
    let is_subset =
        board.houses_holding(cells).any(|house| suffice(excluders & board.house(house)));
    if !victims.iter().any(needs_all_three) || suffice(Cells::EMPTY) || is_subset {
        // One excluder alone may still need all three cells, as the pivot of an XYZ-Wing does.
        for cell in excluders.iter().filter(|_| excluders.has_several()) {
            offer(board, triplet, Cells::of(cell), list);
        }
        return;
    }
    for cell in excluders {
        if suffice(excluders.without(cell)) {
            excluders.remove(cell);
        }
    }
    let excluders = excluders.resize();
    list.offer(3 + excluders.len(), victims, || Sets::AlignedTriplet { triplet, excluders });
}

/// The candidates of the three cells that are in no way of filling them.
fn excluded(board: &Board, triplet @ [p, q, r]: [Cell; 3], excluders: Cells) -> CandidateSet {
    let mut unused = triplet.map(|cell| board.marks(cell));
    for first in board.marks(p) {
        for second in choices(board, &[p.with(first)], q, excluders) {
            let thirds = choices(board, &[p.with(first), q.with(second)], r, excluders);
            if !thirds.is_empty() {
                unused = [unused[0].without(first), unused[1].without(second), unused[2] - thirds];
            }
        }
    }
    let lost = triplet.into_iter().zip(unused);
    lost.flat_map(|(cell, digits)| digits.iter().map(move |digit| cell.with(digit))).collect()
}

/// The digits that a cell can have beside the `chosen`, which leave each excluder a candidate.
#[inline]
fn choices(board: &Board, chosen: &[Candidate], cell: Cell, excluders: Cells) -> Digits {
    let (mut choices, mut used) = (board.marks(cell), Digits::EMPTY);
    for candidate in chosen {
        used = used.with(candidate.digit);
        if board.peers(cell).contains(candidate.cell) {
            choices = choices.without(candidate.digit);
        }
    }
    for excluder in excluders {
        if let Some(last) = (board.marks(excluder) - used).single() {
            choices = choices.without(last);
        }
    }
    choices
}
