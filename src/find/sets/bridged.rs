//! Patterns that use some digits' places in a house beside their cells: Empty Rectangle Pair,
//! XYZ-Ring, ALS-W-Wing and Almost Locked Candidates.

use super::shortlist::{Shortlist, seen_by_all};
use crate::find::Board;
use crate::find::als::Als;
use crate::find::candidates::{CandidateSet, Cells};
use crate::grid::{Cell, Digit, Digits, HouseKind};
use crate::step::sets::Sets;

/// Whether each of two sides sees some of the places, and only together do they see them all.
fn bridges(places: Cells, [first, second]: [Cells; 2]) -> bool {
    places.is_subset(first | second) && !places.is_subset(first) && !places.is_subset(second)
}

fn candidates(board: &Board, cells: Cells, digits: Digits) -> CandidateSet {
    board.candidates(cells, digits).collect()
}

pub(super) fn crossed_pairs(board: &Board, list: &mut Shortlist) {
    let (geometry, bivalue) = (board.geometry(), board.bivalue());
    let house = |cell, kind: HouseKind| geometry.houses_of(cell)[kind as usize];
    let line = |cell, kind| board.house(house(cell, kind));
    for a in bivalue {
        let digits = board.marks(a);
        for b in (bivalue & board.tally_of(digits)[1]).without(a) {
            let (row, column) = (line(a, HouseKind::Row), line(b, HouseKind::Column));
            let Some(crossing) = (row & column).first() else { continue };
            let (block, pair) = (house(crossing, HouseKind::Box), Cells::of(a).with(b));
            let inside = board.house(block);
            if inside.intersects(pair)
                || !digits.iter().all(|digit| bridges(board.places_in(block, digit), [row, column]))
            {
                continue;
            }
            let opposite = line(a, HouseKind::Column) & line(b, HouseKind::Row);
            let cleared = ((row | column) - inside - pair).with(crossing) | opposite;
            let victims = candidates(board, cleared, digits);
            list.offer(4, victims, || Sets::CrossedPair { pair: [a, b], digits, block });
        }
    }
}

pub(super) fn rings(board: &Board, list: &mut Shortlist) {
    let bivalue = board.bivalue();
    for pivot in board.open().iter().filter(|&cell| board.marks(cell).len() == 3) {
        let pincers = board.peers(pivot) & bivalue & board.tally_of(board.marks(pivot))[1];
        for a in pincers {
            for b in (pincers - board.peers(a)).iter().filter(|&b| a < b) {
                if let Some(z) = (board.marks(a) & board.marks(b)).single() {
                    close_ring(board, pivot, [a, b], z, list);
                }
            }
        }
    }
}

/// Tries each house as the link between the pincers of an XYZ-Wing.
fn close_ring(board: &Board, pivot: Cell, pincers: [Cell; 2], z: Digit, list: &mut Shortlist) {
    let wing = Cells::from_iter(pincers).with(pivot);
    for house in board.geometry().houses() {
        let places = board.places_in(house, z);
        if places.intersects(wing)
            || places.is_subset(board.peers(pivot))
            || !bridges(places, pincers.map(|cell| board.peers(cell)))
        {
            continue;
        }
        let mut victims = CandidateSet::default();
        for digit in board.marks(pivot).without(z) {
            victims.add(board.seeing(wing & board.places(digit), digit), digit);
        }
        // Exactly one cell of the wing is z, and the house has its own z out of that cell's sight.
        let hit = |cell| board.peers(cell) | board.common_peers(places - board.peers(cell));
        let always_hit = wing.iter().fold(board.places(z), |all, cell| all & hit(cell));
        if !victims.is_empty() || always_hit != board.seeing(wing, z) {
            victims.add(always_hit, z);
            list.offer(4, victims, || Sets::Ring { pivot, pincers, house, z });
        }
    }
}

pub(super) fn als_w_wings(board: &Board, list: &mut Shortlist) {
    for link in board.digits() {
        let seen_by = |set: &Als| set.seen_by[link.index()];
        let sets = board.almost_locked_sets().iter();
        let sets: Vec<_> = sets.filter(|set| !seen_by(set).is_empty()).collect();
        for house in board.geometry().houses() {
            let places = board.places_in(house, link);
            let sees_some = |set: &&Als| {
                places.intersects(seen_by(set))
                    && !places.is_subset(seen_by(set))
                    && !places.intersects(set.cells)
            };
            let sides: Vec<_> = sets.iter().copied().filter(sees_some).collect();
            for (index, &a) in sides.iter().enumerate() {
                let unseen = places - seen_by(a);
                for &b in sides[index + 1..].iter().filter(|b| unseen.is_subset(seen_by(b))) {
                    let size = 1 + a.size() + b.size();
                    // Sets that see each other's link digit need no house: they are an ALS-XZ.
                    if list.wants(size) && !(b.cells & board.places(link)).is_subset(seen_by(a)) {
                        let victims = seen_by_all(&[a, b], (a.digits & b.digits).without(link));
                        let sets = [a.cells, b.cells].map(|cells| cells.resize());
                        list.offer(size, victims, || Sets::Bridged { sets, house, link });
                    }
                }
            }
        }
    }
}

pub(super) fn almost_locked_candidates(board: &Board, list: &mut Shortlist) {
    let geometry = board.geometry();
    for house in geometry.houses() {
        let first = board.house(house);
        for set in board.almost_locked_sets().iter().filter(|set| set.cells.is_subset(first)) {
            let (digits, places) = (set.digits, board.tally_of(set.digits)[0]);
            for &(_, other) in geometry.overlaps_of(house) {
                let second = board.house(other);
                let room = places & (second - first);
                if set.cells.intersects(second)
                    || room.len() != set.size()
                    || !digits.is_subset(board.marks_in(room))
                    || !places.intersects(first & second)
                {
                    continue;
                }
                let mut victims = candidates(board, first - second - set.cells, digits);
                board.candidates(room, board.digits() - digits).for_each(|c| victims.insert(c));
                list.offer(set.size() + digits.len(), victims, || Sets::AlmostLockedCandidates {
                    set: set.cells.resize(),
                    digits,
                    houses: [house, other],
                });
            }
        }
    }
}
