//! Almost locked sets joined by restricted common digits: two, three, or a chain of them.

use super::shortlist::{Shortlist, seen_by_all};
use super::wings::in_one_house;
use crate::find::als::Als;
use crate::find::board::{Board, Cached};
use crate::find::candidates::{CandidateSet, Cells, SLOTS, slot};
use crate::find::matrix::{Matrix, missing, ones};
use crate::grid::{Digit, Digits};
use crate::step::sets::Sets;

/// A row for each set and digit: the sets with which that digit is a restricted common, one that
/// cannot be in both.
pub(super) fn restricted_commons(board: &Board) -> &Matrix {
    board.cached(Cached::RestrictedCommons, || {
        let sets = board.almost_locked_sets();
        // By candidate: the sets in which it sees every place of its digit.
        let mut seen = Matrix::new(SLOTS, sets.len());
        for (index, set) in sets.iter().enumerate() {
            for digit in set.digits {
                for candidate in set.seen_by[digit.index()].candidates(digit) {
                    seen.set(slot(candidate), index);
                }
            }
        }
        let mut commons = Matrix::new(9 * sets.len(), sets.len());
        for (index, set) in sets.iter().enumerate() {
            for digit in set.digits.iter().filter(|digit| !set.seen_by[digit.index()].is_empty()) {
                let places = (set.cells & board.places(digit)).candidates(digit);
                seen.intersect_rows(places.map(slot), commons.row_mut(row(index, digit)));
            }
        }
        commons
    })
}

pub(super) fn row(set: usize, digit: Digit) -> usize {
    set * 9 + digit.index()
}

/// Visits each pair of sets that share a restricted common and some other digit.
fn each_link(board: &Board, mut visit: impl FnMut(usize, usize, Digits)) {
    let (sets, commons) = (board.almost_locked_sets(), restricted_commons(board));
    let mut joined = Matrix::new(1, sets.len());
    for (second, b) in sets.iter().enumerate() {
        joined.row_mut(0).fill(0);
        commons.unite_rows(b.digits.iter().map(|digit| row(second, digit)), joined.row_mut(0));
        for first in ones(joined.row(0)).take_while(|&first| first < second) {
            let shared = sets[first].digits & b.digits;
            if shared.single().is_none() {
                let is_restricted = |&digit: &Digit| commons.has(row(second, digit), first);
                visit(first, second, shared.iter().filter(is_restricted).collect());
            }
        }
    }
}

pub(super) fn chain(sets: &[&Als], links: &[Digit]) -> Sets {
    Sets::Chain { sets: sets.iter().map(|set| set.cells.resize()).collect(), links: links.to_vec() }
}

/// What a chain removes, given its end sets and the links that join them to it.
fn between(a: &Als, x: Digit, b: &Als, y: Digit) -> CandidateSet {
    seen_by_all(&[a, b], (a.digits & b.digits).without(x).without(y))
}

/// Whether `between` would find anything; it seldom does, and this is quicker.
fn removes(a: &Als, x: Digit, b: &Als, y: Digit) -> bool {
    let digits = (a.digits & b.digits).without(x).without(y);
    digits.iter().any(|z| a.seen_by[z.index()].intersects(b.seen_by[z.index()]))
}

pub(super) fn xz(board: &Board, list: &mut Shortlist) {
    let sets = board.almost_locked_sets();
    each_link(board, |first, second, links| {
        let (a, b) = (&sets[first], &sets[second]);
        let size = a.size() + b.size();
        if !list.wants(size)
            || links.single().is_some_and(|x| !removes(a, x, b, x))
            || in_one_house(board, a.cells | b.cells)
        {
            return;
        }
        if let Some(x) = links.single() {
            list.offer(size, between(a, x, b, x), || chain(&[a, b], &[x]));
        } else if let Some(pair) = links.pair() {
            // Each set gives up one link and is locked on the rest of its digits.
            let mut victims = seen_by_all(&[a, b], links);
            for set in [a, b] {
                for digit in set.digits - links {
                    victims.add(set.seen_by[digit.index()], digit);
                }
            }
            list.offer(size, victims, || Sets::DoublyLinked {
                sets: [a.cells.resize(), b.cells.resize()],
                links: pair,
            });
        }
    });
}

pub(super) fn xy_wing(board: &Board, list: &mut Shortlist) {
    let (sets, commons) = (board.almost_locked_sets(), restricted_commons(board));
    for (index, hinge) in sets.iter().enumerate() {
        if !list.wants(hinge.size() + 2) {
            return;
        }
        let joined = |digit| ones(commons.row(row(index, digit))).map(|other| &sets[other]);
        // By link and digit: the candidates that some set joined by that link could remove.
        let mut reach = [[Cells::EMPTY; 9]; 9];
        for link in hinge.digits.iter().skip(1) {
            for set in joined(link) {
                for (all, &seen) in reach[link.index()].iter_mut().zip(&set.seen_by) {
                    *all |= seen;
                }
            }
        }
        let pairs = (hinge.digits.iter())
            .flat_map(|x| hinge.digits.iter().filter(move |&y| x < y).map(move |y| (x, y)));
        for (x, y) in pairs {
            let is_in_reach = |a: &&Als| {
                let mut digits = a.digits.without(x).without(y).iter();
                digits.any(|z| a.seen_by[z.index()].intersects(reach[y.index()][z.index()]))
            };
            for a in joined(x).filter(is_in_reach) {
                for b in joined(y) {
                    let size = a.size() + hinge.size() + b.size();
                    if !list.wants(size) {
                        break;
                    }
                    if a.cells != b.cells && removes(a, x, b, y) {
                        list.offer(size, between(a, x, b, y), || chain(&[a, hinge, b], &[x, y]));
                    }
                }
            }
        }
    }
}

/// A set that a chain has reached.
#[derive(Clone, Copy)]
struct Visit {
    set: usize,
    /// The digit that the chain takes from the set, and the visit that does so.
    lost: Digit,
    parent: usize,
    /// The sets and cells of the chain so far.
    length: usize,
    size: usize,
}

/// Chains of four sets or more, where no shorter chain joins the same ends.
pub(super) fn xy_chain(board: &Board, list: &mut Shortlist) {
    let (sets, commons) = (board.almost_locked_sets(), restricted_commons(board));
    let mut queue: Vec<Visit> = Vec::new();
    // By digit, the sets that the search has entered by it; by set, the digits it has left by.
    let (mut entered, mut left) = (Matrix::new(9, sets.len()), vec![Digits::EMPTY; sets.len()]);
    list.keep_by_candidate();
    for (start, first) in sets.iter().enumerate() {
        for z in first.digits {
            let targets = first.seen_by[z.index()];
            if targets.is_empty() {
                continue;
            }
            left.fill(Digits::EMPTY);
            entered.clear();
            first.digits.iter().for_each(|digit| entered.set(digit.index(), start));
            queue.clear();
            queue.push(Visit { set: start, lost: z, parent: 0, length: 1, size: first.size() });
            let mut at = 0;
            while let Some(&visit) = queue.get(at) {
                let last = &sets[visit.set];
                if visit.length > 3
                    && visit.lost != z
                    && last.seen_by[z.index()].intersects(targets)
                {
                    offer_chain(sets, &queue, at, list);
                }
                let exits = last.digits.without(visit.lost) - left[visit.set];
                left[visit.set] |= exits;
                for lost in if list.wants(visit.size + 1) { exits } else { Digits::EMPTY } {
                    let known = queue.len();
                    for set in missing(commons.row(row(visit.set, lost)), entered.row(lost.index()))
                    {
                        let size = visit.size + sets[set].size();
                        if !list.wants(size) {
                            break;
                        }
                        queue.push(Visit { set, lost, parent: at, length: visit.length + 1, size });
                    }
                    queue[known..].iter().for_each(|visit| entered.set(lost.index(), visit.set));
                }
                at += 1;
            }
        }
    }
}

fn offer_chain(sets: &[Als], queue: &[Visit], end: usize, list: &mut Shortlist) {
    let last = queue[end];
    let back = || std::iter::successors(Some(last), |v| Some(queue[v.parent])).take(last.length);
    // Only the digit that the search began with: a shorter chain may serve for another.
    let ends = [&sets[queue[0].set], &sets[last.set]];
    let victims = seen_by_all(&ends, Digits::of(queue[0].lost));
    list.offer(last.size, victims, || {
        let members: Vec<_> = back().map(|visit| &sets[visit.set]).collect();
        let links: Vec<_> = back().map(|visit| visit.lost).collect();
        chain(&members, &links[..last.length - 1])
    });
}
