//! Nested forcing nets: one supposition, followed with pairs and with inner nets.

mod search;
#[cfg(test)]
mod tests;
mod trial;
mod trim;

use std::cmp::Reverse;

use super::board::Board;
use super::candidates::CandidateSet;
use super::{Flow, Sink};
use crate::catalogue::Technique;
use crate::grid::Candidate;
use crate::step::nested::Nested;
use crate::step::{Effects, Shape, Step};
use search::{Probe, Search};

/// The smallest proof is chosen from those of this many premises.
const SHORTLIST: usize = 4;
/// No new premise is tried after this many moves. In the hardest published puzzles, the first
/// proof takes about an eighth of them.
const MAX_WORK: usize = 100_000;
/// The same, once there is a proof.
const ENOUGH_WORK: usize = 40_000;

pub(super) fn find(board: &Board, sink: &mut Sink) -> Flow {
    let (all, wanted) = (board.all_candidates(), if sink.aim().is_some() { 1 } else { SHORTLIST });
    let mut search = Search::new(board);
    let mut proofs: Vec<Nested> = Vec::new();
    for premise in premises(&mut search, all, sink) {
        let bound = if proofs.is_empty() { MAX_WORK } else { ENOUGH_WORK };
        if proofs.len() == wanted || search.work() > bound {
            search.is_bounded = true;
            break;
        }
        proofs.extend(search.refute(premise, all, CandidateSet::default()));
    }
    if search.is_bounded {
        sink.stopped_at_bound();
    }
    let mut proofs: Vec<_> = proofs.into_iter().map(|proof| search.shorten(proof)).collect();
    proofs.sort_by_key(Shape::size);
    for proof in proofs {
        let effects = Effects::eliminate([proof.main.premise]);
        sink.push(Step::new(Technique::NestedForcingNet, proof, effects))?;
    }
    Flow::Continue(())
}

/// The candidates to try. Those that force most come first, being the likeliest to fail soon.
fn premises(search: &mut Search, all: CandidateSet, sink: &Sink) -> Vec<Candidate> {
    let aim = sink.aim();
    let is_wanted = |&c: &Candidate| aim.as_ref().is_none_or(|aim| aim.wants(c) && aim.allows(c));
    let mut ranked = Vec::new();
    for premise in all.iter().filter(is_wanted) {
        match search.probe(premise) {
            Probe::Stalls(ruled_out) => ranked.push((Reverse(ruled_out), premise)),
            Probe::Fails(_) => match search.refute(premise, all, CandidateSet::default()) {
                Some(proof) if !proof.is_plain() => ranked.push((Reverse(usize::MAX), premise)),
                // A roundabout proof may exist, but only the plain one is traced.
                _ if aim.is_some() => search.is_bounded = true,
                // A chain or an ordinary net makes progress here, so the long search is spared.
                Some(proof) if !proof.main.moves.is_empty() => return Vec::new(),
                _ => {}
            },
        }
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, premise)| premise).collect()
}
