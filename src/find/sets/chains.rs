//! Almost locked sets joined by restricted common digits: two, three, or a chain of them.

use super::shortlist::{Cells, Shortlist, Victims};
use super::wings::in_one_house;
use crate::find::Board;
use crate::find::als::Als;
use crate::grid::{Digit, Digits};
use crate::step::sets::Sets;

/// Visits each pair of sets that has restricted common digits, which cannot be in both.
fn each_link(board: &Board, mut visit: impl FnMut(usize, usize, Digits)) {
    let sets = board.almost_locked_sets();
    for (second, b) in sets.iter().enumerate() {
        let reach = b.seen_by.iter().fold(Cells::EMPTY, |all, &seen| all | seen);
        for (first, a) in sets[..second].iter().enumerate() {
            if !a.cells.intersects(reach) {
                continue;
            }
            let is_restricted = |&digit: &Digit| {
                (a.cells & board.places(digit)).is_subset(b.seen_by[digit.index()])
            };
            let links: Digits = (a.digits & b.digits).iter().filter(is_restricted).collect();
            if !links.is_empty() {
                visit(first, second, links);
            }
        }
    }
}

/// For each set and digit index, the sets joined to it by that digit, smallest first.
fn neighbours(board: &Board) -> Vec<[Vec<usize>; 9]> {
    let mut neighbours = vec![<[Vec<usize>; 9]>::default(); board.almost_locked_sets().len()];
    each_link(board, |a, b, links| {
        for digit in links {
            neighbours[a][digit.index()].push(b);
            neighbours[b][digit.index()].push(a);
        }
    });
    neighbours
}

fn chain(sets: &[&Als], links: &[Digit]) -> Sets {
    Sets::Chain { sets: sets.iter().map(|set| set.cells.resize()).collect(), links: links.to_vec() }
}

/// What a chain removes, given its end sets and the links that join them to it.
fn between(a: &Als, x: Digit, b: &Als, y: Digit) -> Victims {
    Victims::seeing(&[a, b], (a.digits & b.digits).without(x).without(y))
}

pub(super) fn xz(board: &Board, list: &mut Shortlist) {
    let sets = board.almost_locked_sets();
    each_link(board, |first, second, links| {
        let (a, b) = (&sets[first], &sets[second]);
        let size = a.cells.len() + b.cells.len();
        if (a.digits & b.digits).len() < 2
            || !list.wants(size)
            || in_one_house(board, a.cells | b.cells)
        {
            return;
        }
        if let Some(x) = links.single() {
            list.offer(size, between(a, x, b, x), || chain(&[a, b], &[x]));
        } else if let Some(pair) = links.pair() {
            // Each set gives up one link and is locked on the rest of its digits.
            let mut victims = Victims::seeing(&[a, b], links);
            for set in [a, b] {
                for digit in set.digits - links {
                    victims.add(digit, set.seen_by[digit.index()]);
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
    let sets = board.almost_locked_sets();
    for (hinge, joined) in sets.iter().zip(neighbours(board)) {
        let pairs = (hinge.digits.iter())
            .flat_map(|x| hinge.digits.iter().filter(move |&y| x < y).map(move |y| (x, y)));
        for (x, y) in pairs {
            for a in joined[x.index()].iter().map(|&index| &sets[index]) {
                for b in joined[y.index()].iter().map(|&index| &sets[index]) {
                    let size = a.cells.len() + hinge.cells.len() + b.cells.len();
                    if !list.wants(size) {
                        break;
                    }
                    if a.cells != b.cells {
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
    let (sets, neighbours) = (board.almost_locked_sets(), neighbours(board));
    let mut queue: Vec<Visit> = Vec::new();
    // By set: the digits by which the search has entered it, and left it.
    let mut passed = vec![(Digits::EMPTY, Digits::EMPTY); sets.len()];
    list.keep_by_candidate();
    for (start, first) in sets.iter().enumerate() {
        for z in first.digits {
            let targets = first.seen_by[z.index()];
            if targets.is_empty() {
                continue;
            }
            passed.fill((Digits::EMPTY, Digits::EMPTY));
            passed[start].0 = first.digits;
            queue.clear();
            queue.push(Visit {
                set: start,
                lost: z,
                parent: 0,
                length: 1,
                size: first.cells.len(),
            });
            let mut at = 0;
            while let Some(&visit) = queue.get(at) {
                let last = &sets[visit.set];
                if visit.length > 3
                    && visit.lost != z
                    && last.seen_by[z.index()].intersects(targets)
                {
                    offer_chain(sets, &queue, at, list);
                }
                let exits = last.digits.without(visit.lost) - passed[visit.set].1;
                passed[visit.set].1 |= exits;
                for lost in exits {
                    for &set in &neighbours[visit.set][lost.index()] {
                        let size = visit.size + sets[set].digits.len() - 1;
                        if !passed[set].0.contains(lost) && list.wants(size) {
                            passed[set].0 = passed[set].0.with(lost);
                            queue.push(Visit {
                                set,
                                lost,
                                parent: at,
                                length: visit.length + 1,
                                size,
                            });
                        }
                    }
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
    let victims = Victims::seeing(&ends, Digits::of(queue[0].lost));
    list.offer(last.size, victims, || {
        let members: Vec<_> = back().map(|visit| &sets[visit.set]).collect();
        let links: Vec<_> = back().map(|visit| visit.lost).collect();
        chain(&members, &links[..last.length - 1])
    });
}
