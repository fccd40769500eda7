//! A proof with given effects. Each branch may stop at any fact, not only the first that serves.

use super::proofs::Splits;
use super::trace::{FactId, Premise, Trace};
use super::{Board, Flow, Sink, Traces, nets};
use crate::catalogue::Technique;
use crate::find::Aim;
use crate::find::aim::combinations;
use crate::find::candidates::CandidateSet;
use crate::step::forcing::{Branch, Forcing, Root};
use crate::step::{Effects, Step};

pub(super) struct Aimed<'a> {
    board: &'a Board,
    traces: &'a Traces,
    aim: &'a Aim,
    wanted: CandidateSet,
    found: Option<(Forcing, Effects)>,
    /// A proof had the effects but was too plain for the technique's name. Only the cheapest way to
    /// each fact is traced, so a more roundabout one may exist.
    passed_over: bool,
}

impl<'a> Aimed<'a> {
    pub(super) fn new(board: &'a Board, traces: &'a Traces, aim: &'a Aim) -> Self {
        Self { board, traces, aim, wanted: aim.wanted_victims(), found: None, passed_over: false }
    }

    /// Whether a proof with this branch forces something, and is a net if it should be.
    fn earns_name(&self, branch: &Branch) -> bool {
        let mut forced = branch.inferences.iter().filter(|inference| !inference.left.is_empty());
        forced.any(|inference| inference.causes.len() > 1 || !self.traces.are_nets())
    }

    fn offer(&mut self, root: &Root, branches: Vec<Branch>, effects: Effects) {
        if self.found.is_some() || !self.aim.accepts(&effects) {
            return;
        }
        if branches.iter().any(|branch| self.earns_name(branch)) {
            self.found = Some((Forcing { root: root.clone(), branches }, effects));
        } else {
            self.passed_over = true;
        }
    }

    /// Offers each choice of outcomes that all rule out the victim.
    fn offer_removal(
        &mut self,
        root: &Root,
        traces: &[&Trace],
        victim: Premise,
        only: CandidateSet,
    ) {
        let outcomes = |trace: &&Trace| -> Vec<_> {
            let facts = trace.fact_for(victim)..trace.facts.len() as FactId;
            (facts.map(|fact| (fact, trace.rules_out(self.board, fact))))
                .filter(|(_, removed)| removed.contains(victim.candidate))
                .map(|(fact, removed)| (trace.branch(Some(fact)), removed))
                .collect()
        };
        let cases: Vec<_> = traces.iter().map(outcomes).collect();
        let is_named = |branches: &[&Branch]| branches.iter().any(|b| self.earns_name(b));
        for (branches, victims) in combinations(&cases, only, is_named) {
            if self.aim.accepts_victims(&victims) {
                let branches = branches.into_iter().cloned().collect();
                self.offer(root, branches, Effects::eliminate(victims.iter()));
            }
        }
    }
}

impl Splits for Aimed<'_> {
    fn refute(&mut self, premise: Premise) {
        let effects = match premise.holds {
            true => Effects::eliminate([premise.candidate]),
            false => Effects::place(premise.candidate),
        };
        if self.found.is_some() || !self.aim.accepts(&effects) {
            return;
        }
        let offer = |aimed: &mut Self, trace: &Trace| {
            if trace.clash.is_some() {
                aimed.offer(&Root::Contradiction, vec![trace.branch(None)], effects.clone());
            }
        };
        let (board, traces) = (self.board, self.traces);
        offer(self, traces.get(board, premise));
        if self.found.is_none() && traces.are_nets() {
            let trace = nets::trace_until(board, premise, |t| self.earns_name(&t.branch(None)));
            offer(self, &trace);
        }
    }

    fn agree(
        &mut self,
        premises: &[Premise],
        only: Option<CandidateSet>,
        _weight: usize,
        root: impl FnOnce() -> Root,
    ) {
        let (board, traces) = (self.board, self.traces);
        let only_or_all = only.unwrap_or_else(|| board.all_candidates());
        let mut victims = self.wanted.and(&only_or_all);
        let placements = self.aim.wanted.placements.iter().copied();
        let mut placed: CandidateSet = placements.filter(|_| only.is_none()).collect();
        let mut branches = Vec::new();
        for &premise in premises {
            if self.found.is_some() || victims.is_empty() && placed.is_empty() {
                return;
            }
            let trace = traces.get(board, premise);
            (victims, placed) = (victims.and(&trace.ruled_out), placed.and(&trace.placed));
            branches.push(trace);
        }
        let root = root();
        for candidate in placed.iter() {
            let placing =
                |trace: &&Trace| trace.branch(Some(trace.fact_for(Premise::on(candidate))));
            self.offer(&root, branches.iter().map(placing).collect(), Effects::place(candidate));
        }
        for victim in victims.iter() {
            self.offer_removal(&root, &branches, Premise::off(victim), only_or_all);
        }
    }

    fn push(self, technique: Technique, sink: &mut Sink) -> Flow {
        if let Some((pattern, effects)) = self.found {
            return sink.push(Step::new(technique, pattern, effects));
        }
        if self.passed_over {
            sink.stopped_at_bound();
        }
        Flow::Continue(())
    }
}
