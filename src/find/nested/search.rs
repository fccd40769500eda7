//! Refutes one premise, by trying a second supposition wherever the first has stalled.

use super::trial::{Event, Trial};
use super::trim;
use crate::find::board::Board;
use crate::find::candidates::{CandidateSet, SLOTS, slot};
use crate::grid::Candidate;
use crate::step::nested::Nested;
use crate::step::{Shape, Truth};

/// The most moves to try in refuting one premise, and in shortening one proof.
const WORK_PER_PREMISE: usize = 25_000;

pub(super) struct Search<'a> {
    trial: Trial<'a>,
    /// The candidates of each cell, and of each digit in each house.
    truths: Vec<Vec<Candidate>>,
    /// The candidates of every full grid that a trial has reached. No net can refute them.
    safe: CandidateSet,
    /// Some premise was given up with more to try, or for the size of its proof.
    pub(super) is_bounded: bool,
}

/// What comes of supposing a candidate.
#[derive(Clone, Copy)]
pub(super) enum Probe {
    /// It breaks a rule, by a proof of this size.
    Fails(usize),
    /// It rules out this many candidates, and stalls.
    Stalls(usize),
}

impl<'a> Search<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let mut truths: Vec<_> = board.open().iter().map(Truth::Cell).collect();
        for house in board.geometry().houses() {
            truths.extend(board.digits().iter().map(|digit| Truth::House(house, digit)));
        }
        let truths = truths.iter().map(|truth| truth.candidates(board.position())).collect();
        Self { trial: Trial::new(board), truths, safe: CandidateSet::default(), is_bounded: false }
    }

    /// How many moves have been tried.
    pub(super) fn work(&self) -> usize {
        self.trial.work
    }

    pub(super) fn probe(&mut self, candidate: Candidate) -> Probe {
        let (start, live) = (self.trial.trail.len(), self.trial.state.live);
        let probe = match self.trial.follow(Event::Supposed(candidate), &CandidateSet::default()) {
            Err(broken) => Probe::Fails(trim::needed(&self.trial, start, &broken).len()),
            Ok(()) => {
                let left = self.trial.state.live;
                if self.trial.state.open.is_empty() {
                    left.iter().for_each(|candidate| self.safe.insert(candidate));
                }
                Probe::Stalls(live.minus(&left).len())
            }
        };
        self.trial.rewind(start);
        probe
    }

    /// A proof that the premise is false, whose lemmas refute only these `targets`.
    pub(super) fn refute(
        &mut self,
        premise: Candidate,
        targets: CandidateSet,
        banned: CandidateSet,
    ) -> Option<Nested> {
        let broken = self.pursue(premise, targets, banned).err();
        let proof = broken.map(|broken| trim::proof(&mut self.trial, premise, broken));
        self.is_bounded |= proof == Some(None);
        self.trial.rewind(0);
        proof.flatten()
    }

    /// Looks for a smaller proof that uses no new lemma.
    pub(super) fn shorten(&mut self, proof: Nested) -> Nested {
        let (premise, limit) = (proof.main.premise, self.work() + WORK_PER_PREMISE);
        let targets: CandidateSet = proof.lemmas.iter().map(|lemma| lemma.premise).collect();
        let results = |proof: &Nested| trim::results(&proof.main, &proof.lemmas);
        trim::shorten(proof, Shape::size, results, |banned| {
            let is_within_bound = self.work() < limit;
            is_within_bound.then(|| self.refute(premise, targets.minus(&banned), banned))?
        })
    }

    /// Adds lemmas to the premise until a rule is broken, or no inner net is left.
    fn pursue(
        &mut self,
        premise: Candidate,
        targets: CandidateSet,
        banned: CandidateSet,
    ) -> Result<(), Truth> {
        let limit = self.work() + WORK_PER_PREMISE;
        self.trial.follow(Event::Supposed(premise), &banned)?;
        while !self.safe.contains(premise) {
            if self.work() >= limit {
                self.is_bounded = true;
                break;
            }
            let refuted = self.worth_refuting(targets);
            if refuted.is_empty() {
                break;
            }
            for candidate in refuted {
                if self.trial.undecided().contains(candidate) {
                    self.trial.follow(Event::Denied(candidate), &banned)?;
                }
            }
        }
        Ok(())
    }

    /// Candidates that inner nets refute, cheapest first. Best are all those of one truth, which
    /// ends the proof; next, all but one, which places a digit. Failing both, it is every one.
    fn worth_refuting(&mut self, targets: CandidateSet) -> Vec<Candidate> {
        let undecided = self.trial.undecided();
        let mut probes = vec![Probe::Stalls(0); SLOTS];
        for candidate in undecided.and(&targets).iter() {
            probes[slot(candidate)] = self.probe(candidate);
        }
        let cost = |candidate: &Candidate| match probes[slot(*candidate)] {
            Probe::Fails(cost) => Some(cost),
            Probe::Stalls(_) => None,
        };
        let rank = |truth: &Vec<Candidate>| {
            let (mut total, mut survivors, mut gain) = (0, 0, 0);
            for &candidate in truth.iter().filter(|&&candidate| undecided.contains(candidate)) {
                match probes[slot(candidate)] {
                    Probe::Fails(cost) => total += cost,
                    Probe::Stalls(ruled_out) => (survivors, gain) = (survivors + 1, ruled_out),
                }
            }
            (total > 0 && survivors < 2).then(|| (survivors, total * SLOTS / (gain + 1)))
        };
        let ranked = self.truths.iter().filter_map(|truth| Some((rank(truth)?, truth)));
        let mut refuted = match ranked.min_by_key(|&(rank, _)| rank) {
            Some((_, truth)) => truth.clone(),
            None => undecided.iter().collect(),
        };
        refuted.retain(|candidate| cost(candidate).is_some());
        refuted.sort_by_key(cost);
        refuted
    }
}
