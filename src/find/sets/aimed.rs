//! Patterns of sets with given effects, where the ordinary search tries only the smallest sets or
//! the shortest chain.

use super::aligned;
use super::chains::{chain, restricted_commons, row};
use super::shortlist::seen_by_all;
use crate::catalogue::Technique;
use crate::find::aim::combinations;
use crate::find::als::Als;
use crate::find::candidates::CandidateSet;
use crate::find::matrix::{Matrix, missing};
use crate::find::{Aim, Board, Flow, Sink};
use crate::grid::{Candidate, Cell, Digit, Digits};
use crate::step::sets::Sets;
use crate::step::{Effects, Step};

/// With fewer sets, a chain is an ALS-XZ or an ALS-XY-Wing.
const MIN_CHAIN: usize = 4;
/// The search for an aligned pair gives up after choosing this many sets.
const MAX_CHOICES: usize = 100_000;

fn step(technique: Technique, pattern: Sets, victims: CandidateSet) -> Step {
    Step::new(technique, pattern, Effects::eliminate(victims.iter()))
}

/// Whether the candidate sees every place of its digit in the set.
fn locks(candidate: Candidate, set: &Als) -> bool {
    set.seen_by[candidate.digit.index()].contains(candidate.cell)
}

pub(super) fn xy_chain(board: &Board, aim: &Aim, sink: &mut Sink) -> Flow {
    let (sets, wanted) = (board.almost_locked_sets(), aim.wanted_victims());
    for (start, first) in sets.iter().enumerate() {
        for z in first.digits.iter().filter(|&z| first.seen_by[z.index()].intersects(wanted.get(z)))
        {
            let victims = |last: &Als| seen_by_all(&[first, last], Digits::of(z));
            let is_end = |last: &Als| {
                last.seen_by[z.index()].intersects(wanted.get(z))
                    && aim.accepts_victims(&victims(last))
            };
            let ends: Vec<_> = sets.iter().map(is_end).collect();
            if !ends.contains(&true) || walk(board, (start, z), &ends, Repeats::Allowed).is_none() {
                continue;
            }
            match walk(board, (start, z), &ends, Repeats::Forbidden) {
                Some((members, links)) => {
                    let (pattern, victims) = (chain(&members, &links), victims(members[0]));
                    sink.push(step(Technique::AlsXyChain, pattern, victims))?;
                }
                // It keeps one way to each set, and another might have left the end open.
                None => sink.stopped_at_bound(),
            }
        }
    }
    Flow::Continue(())
}

/// Whether a chain may pass through a set twice.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repeats {
    Allowed,
    Forbidden,
}

#[derive(Clone, Copy)]
struct Visit {
    set: usize,
    /// The digit that the chain takes from the set.
    lost: Digit,
    parent: Option<usize>,
    length: usize,
}

/// The sets and links of a chain from `start` without `z` to one of the `ends`, last set first.
fn walk<'a>(
    board: &'a Board,
    (start, z): (usize, Digit),
    ends: &[bool],
    repeats: Repeats,
) -> Option<(Vec<&'a Als>, Vec<Digit>)> {
    let (sets, commons) = (board.almost_locked_sets(), restricted_commons(board));
    // By length and digit, the sets entered. A set that was reached too soon may be reached again.
    let mut entered = Matrix::new(9 * (MIN_CHAIN + 1), sets.len());
    let mut queue = vec![Visit { set: start, lost: z, parent: None, length: 1 }];
    let mut at = 0;
    while let Some(&visit) = queue.get(at) {
        let back = std::iter::successors(Some(visit), |visit| visit.parent.map(|i| queue[i]));
        let path: Vec<_> = back.collect();
        if visit.length >= MIN_CHAIN && visit.lost != z && ends[visit.set] {
            let links = path[..path.len() - 1].iter().map(|visit| visit.lost);
            return Some((path.iter().map(|visit| &sets[visit.set]).collect(), links.collect()));
        }
        let length = visit.length + 1;
        for lost in sets[visit.set].digits.without(visit.lost) {
            let (known, layer) = (queue.len(), row(length.min(MIN_CHAIN), lost));
            let joined = missing(commons.row(row(visit.set, lost)), entered.row(layer));
            let is_free =
                |&set: &usize| repeats == Repeats::Allowed || path.iter().all(|v| v.set != set);
            queue.extend(joined.filter(is_free).map(|set| Visit {
                set,
                lost,
                parent: Some(at),
                length,
            }));
            queue[known..].iter().for_each(|visit| entered.set(layer, visit.set));
        }
        at += 1;
    }
    None
}

pub(super) fn blossom(board: &Board, aim: &Aim, sink: &mut Sink) -> Flow {
    let is_varied = |petals: &[&&Als]| petals.iter().any(|set| set.cells != petals[0].cells);
    for &victim in &aim.wanted.eliminations {
        let sets = board.almost_locked_sets().iter();
        let sets: Vec<_> = sets.filter(|set| locks(victim, set)).collect();
        for stem in board.tally()[1] - board.places(victim.digit) {
            let others = board.digits() - board.marks(stem);
            let petals_for = |digit| -> Vec<_> {
                let locked = sets.iter().filter(|set| locks(stem.with(digit), set));
                locked.map(|&set| (set, seen_by_all(&[set], others))).collect()
            };
            let cases: Vec<_> = board.marks(stem).iter().map(petals_for).collect();
            let sole_petal = |petals: &[&&Als]| (!is_varied(petals)).then_some(petals[0].cells);
            for (petals, victims) in combinations(&cases, board.all_candidates(), sole_petal) {
                if is_varied(&petals) && aim.accepts_victims(&victims) {
                    let petals = petals.iter().map(|set| set.cells.resize()).collect();
                    let pattern = Sets::Blossom { stem, petals };
                    sink.push(step(Technique::DeathBlossom, pattern, victims))?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// A pair with only some of the sets that it sees may remove less than it does with them all.
pub(super) fn aligned_pair(board: &Board, aim: &Aim, sink: &mut Sink) -> Flow {
    let (excluded, cells) = (aligned::exclusions(board), board.tally()[1]);
    let mut choices = MAX_CHOICES;
    for &victim in aim.wanted.eliminations.iter().filter(|victim| cells.contains(victim.cell)) {
        for partner in cells.without(victim.cell) {
            if aligned::excludes_cell(board, &excluded, victim, partner) {
                let search = PairSearch { board, aim, victim, partner };
                search.extend(&mut Vec::new(), &mut choices, sink)?;
            }
        }
    }
    if choices == 0 {
        sink.stopped_at_bound();
    }
    Flow::Continue(())
}

struct PairSearch<'a> {
    board: &'a Board,
    aim: &'a Aim,
    victim: Candidate,
    partner: Cell,
}

impl<'a> PairSearch<'a> {
    /// A candidate of `partner` that these sets let be true together with `candidate`.
    fn companion(&self, sets: &[&Als], candidate: Candidate, partner: Cell) -> Option<Candidate> {
        self.board.marks(partner).iter().map(|digit| partner.with(digit)).find(|&other| {
            if other.digit == candidate.digit {
                !self.board.peers(partner).contains(candidate.cell)
            } else {
                !sets.iter().any(|set| locks(candidate, set) && locks(other, set))
            }
        })
    }

    /// Adds sets until the victim has no companion. More sets never remove less.
    fn extend(&self, sets: &mut Vec<&'a Als>, choices: &mut usize, sink: &mut Sink) -> Flow {
        let (board, pair) = (self.board, [self.victim.cell, self.partner]);
        let mut victims = CandidateSet::default();
        for [cell, partner] in [pair, [pair[1], pair[0]]] {
            let candidates = board.marks(cell).iter().map(|digit| cell.with(digit));
            let lost = candidates.filter(|&c| self.companion(sets, c, partner).is_none());
            lost.for_each(|candidate| victims.insert(candidate));
        }
        if !victims.iter().all(|victim| self.aim.allows(victim)) {
            return Flow::Continue(());
        }
        let Some(other) = self.companion(sets, self.victim, self.partner) else {
            let sets = sets.iter().map(|set| set.cells.resize()).collect();
            let pattern = Sets::AlignedPair { pair, sets };
            return sink.push(step(Technique::AlignedPairExclusion, pattern, victims));
        };
        for set in board.almost_locked_sets() {
            if *choices > 0 && locks(self.victim, set) && locks(other, set) {
                *choices -= 1;
                sets.push(set);
                self.extend(sets, choices, sink)?;
                sets.pop();
            }
        }
        Flow::Continue(())
    }
}
