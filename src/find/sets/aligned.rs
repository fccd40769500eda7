//! Aligned pair exclusion: a candidate that goes with no candidate of another cell.

use super::shortlist::Shortlist;
use crate::find::Board;
use crate::find::als::Als;
use crate::find::candidates::{CandidateSet, Cells, SLOTS, slot};
use crate::grid::{Candidate, Cell, Digits};
use crate::step::sets::Sets;

pub(super) fn find(board: &Board, list: &mut Shortlist) {
    let (excluded, cells) = (exclusions(board), board.tally()[1]);
    // The candidates of one cell that leave nothing for the other.
    let without_partner = |cell: Cell, partner: Cell| -> Digits {
        let excludes_all = |&digit: &_| excludes_cell(board, &excluded, cell.with(digit), partner);
        board.marks(cell).iter().filter(excludes_all).collect()
    };
    // Cells that see each other come first, to be preferred at the same size.
    for aligned in [true, false] {
        for first in cells {
            let peers = board.peers(first);
            let partners = if aligned { cells & peers } else { cells - peers };
            for second in partners.iter().filter(|&second| first < second) {
                let lost = [without_partner(first, second), without_partner(second, first)];
                if lost != [Digits::EMPTY; 2] {
                    offer(board, [first, second], lost, list);
                }
            }
        }
    }
}

/// Whether the candidate goes with no candidate of `partner`.
#[inline]
pub(super) fn excludes_cell(
    board: &Board,
    excluded: &[[Cells; 9]],
    candidate: Candidate,
    partner: Cell,
) -> bool {
    let excluded = &excluded[slot(candidate)];
    board.marks(partner).iter().all(|other| excluded[other.index()].contains(partner))
}

/// For each candidate and digit index, the candidates that cannot be true together with it.
pub(super) fn exclusions(board: &Board) -> Vec<[Cells; 9]> {
    let mut excluded = vec![[Cells::EMPTY; 9]; SLOTS];
    for candidate in board.candidates(board.open(), board.digits()) {
        excluded[slot(candidate)][candidate.digit.index()] = board.peers(candidate.cell);
    }
    for set in board.almost_locked_sets() {
        for digit in set.digits {
            for candidate in set.seen_by[digit.index()].candidates(digit) {
                for other in set.digits.without(digit) {
                    excluded[slot(candidate)][other.index()] |= set.seen_by[other.index()];
                }
            }
        }
    }
    excluded
}

fn offer(board: &Board, pair: [Cell; 2], lost: [Digits; 2], list: &mut Shortlist) {
    let mut victims = CandidateSet::default();
    let mut sets: Vec<&Als> = Vec::new();
    for (cell, partner, lost) in [(pair[0], pair[1], lost[0]), (pair[1], pair[0], lost[1])] {
        for digit in lost {
            victims.insert(cell.with(digit));
            for other in board.marks(partner).without(digit) {
                let is_broken_by_pair = |set: &&Als| {
                    let takes = |c: Candidate| set.seen_by[c.digit.index()].contains(c.cell);
                    takes(cell.with(digit)) && takes(partner.with(other))
                };
                if !sets.iter().any(is_broken_by_pair) {
                    sets.extend(board.almost_locked_sets().iter().find(is_broken_by_pair));
                }
            }
        }
    }
    let size = 2 + sets.iter().map(|set| set.cells.len()).sum::<usize>();
    list.offer(size, victims, || Sets::AlignedPair {
        pair,
        sets: sets.iter().map(|set| set.cells.resize()).collect(),
    });
}
