//! The smallest proof of each effect.

use super::nodes::Node;
use super::trace::{Premise, Trace};
use super::{Board, Flow, Sink, Traces};
use crate::catalogue::Technique;
use crate::find::candidates::{CandidateSet, SLOTS};
use crate::step::forcing::{Forcing, Root};
use crate::step::{Effects, Step};

/// An effect has the form of a premise: a candidate is true, or false.
type Effect = Premise;

/// Takes each way to split a position into cases, and keeps the proofs that it wants.
pub(super) trait Splits {
    /// Offers the opposite of a premise, if the premise breaks a rule.
    fn refute(&mut self, premise: Premise);

    /// Offers what all these premises lead to. `weight` is what the root adds to a proof's size.
    fn agree(
        &mut self,
        premises: &[Premise],
        only: Option<CandidateSet>,
        weight: usize,
        root: impl FnOnce() -> Root,
    );

    /// Pushes the proofs as steps.
    fn push(self, technique: Technique, sink: &mut Sink) -> Flow;
}

/// Cases that cover every possibility.
struct Split {
    root: Root,
    premises: Vec<Premise>,
    /// The only eliminations that it can prove, where the root has a case without a branch.
    only: Option<CandidateSet>,
}

#[derive(Clone, Copy)]
struct Proof {
    cost: usize,
    effect: Effect,
    split: usize,
}

pub(super) struct Proofs<'a> {
    board: &'a Board,
    traces: &'a Traces,
    splits: Vec<Split>,
    /// By the effect's index.
    best: Vec<Option<Proof>>,
}

impl<'a> Proofs<'a> {
    pub(super) fn new(board: &'a Board, traces: &'a Traces) -> Self {
        Self { board, traces, splits: Vec::new(), best: vec![None; 2 * SLOTS] }
    }

    fn trace(&self, premise: Premise) -> &'a Trace {
        self.traces.get(self.board, premise)
    }

    /// Keeps a proof by the split that is about to be added, if it is the best yet.
    fn offer(&mut self, effect: Effect, cost: usize) -> bool {
        let (best, split) = (&mut self.best[effect.index()], self.splits.len());
        let is_better = best.is_none_or(|best| cost < best.cost);
        if is_better {
            *best = Some(Proof { cost, effect, split });
        }
        is_better
    }

    /// Forgets the effects that other proofs have.
    pub(super) fn forget(&mut self, others: &Self) {
        for Proof { effect, .. } in others.best.iter().flatten() {
            self.best[effect.index()] = None;
            if effect.holds {
                for victim in effect.rules_out(self.board).iter() {
                    self.best[Effect::off(victim).index()] = None;
                }
            }
        }
    }

    fn build(&self, &Proof { effect, split, .. }: &Proof) -> (Forcing, Effects) {
        let Split { root, premises, only } = &self.splits[split];
        let mut victims = only.unwrap_or_else(|| self.board.all_candidates());
        let mut branches = Vec::new();
        for &premise in premises {
            let trace = self.trace(premise);
            let outcome = (*root != Root::Contradiction).then(|| trace.fact_for(effect));
            branches.push(trace.branch(outcome));
            victims = outcome.map_or_else(CandidateSet::default, |fact| {
                victims.and(&trace.rules_out(self.board, fact))
            });
        }
        let effects = if effect.holds {
            Effects::place(effect.candidate)
        } else {
            let is_wanted = |&victim: &_| self.best[Effect::off(victim).index()].is_some();
            Effects::eliminate(victims.iter().filter(is_wanted).chain([effect.candidate]))
        };
        let root = root.clone();
        (Forcing { root, branches }, effects)
    }
}

impl Splits for Proofs<'_> {
    fn refute(&mut self, premise: Premise) {
        let opposite = Effect { holds: !premise.holds, ..premise };
        // A premise that breaks a rule by itself is a single or an intersection.
        let clash = self.trace(premise).clash.as_ref().filter(|c| c.cost > 2);
        if clash.is_some_and(|clash| self.offer(opposite, clash.cost)) {
            self.splits.push(Split {
                root: Root::Contradiction,
                premises: vec![premise],
                only: None,
            });
        }
    }

    fn agree(
        &mut self,
        premises: &[Premise],
        only: Option<CandidateSet>,
        weight: usize,
        root: impl FnOnce() -> Root,
    ) {
        let (board, traces) = (self.board, self.traces);
        let branches = premises.iter().map(|&premise| traces.get(board, premise));
        let mut ruled_out = only.unwrap_or_else(|| board.all_candidates());
        let mut placed = only.map_or(ruled_out, |_| CandidateSet::default());
        for trace in branches.clone() {
            (ruled_out, placed) = (ruled_out.and(&trace.ruled_out), placed.and(&trace.placed));
            // A net stops at a contradiction, which is a proof of its own.
            let is_dead = traces.are_nets() && trace.clash.is_some();
            if is_dead || (ruled_out.cells() | placed.cells()).is_empty() {
                return;
            }
        }
        let cost = |effect| -> usize { branches.clone().map(|trace| trace.cost_of(effect)).sum() };
        let mut is_kept = false;
        let mut offer = |effect, cost| {
            is_kept |= cost > premises.len() && self.offer(effect, cost + weight);
        };
        let mut implied = CandidateSet::default();
        for candidate in placed.iter() {
            let placing_cost = cost(Effect::on(candidate));
            offer(Effect::on(candidate), placing_cost);
            for victim in Node::of(candidate).rules_out(board).and(&ruled_out).iter() {
                if traces.are_nets() || placing_cost <= cost(Effect::off(victim)) {
                    implied.insert(victim);
                }
            }
        }
        for victim in ruled_out.minus(&implied).iter() {
            offer(Effect::off(victim), cost(Effect::off(victim)));
        }
        if is_kept {
            self.splits.push(Split { root: root(), premises: premises.to_vec(), only });
        }
    }

    /// Smallest first, but none whose effect an earlier one has.
    fn push(self, technique: Technique, sink: &mut Sink) -> Flow {
        let mut proofs: Vec<_> = self.best.iter().flatten().collect();
        proofs.retain(|proof| proof.cost < sink.ceiling());
        proofs.sort_by_key(|proof| proof.cost);
        let mut removed = CandidateSet::default();
        for proof in proofs {
            if !proof.effect.holds && removed.contains(proof.effect.candidate) {
                continue;
            }
            let (pattern, effects) = self.build(proof);
            if pattern.is_net() == self.traces.are_nets() {
                effects.eliminations.iter().for_each(|&c| removed.insert(c));
                sink.push(Step::new(technique, pattern, effects))?;
            }
        }
        Flow::Continue(())
    }
}
