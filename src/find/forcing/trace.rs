//! Everything that follows from one premise, with the reasons. A proof is a part of it.

use super::Board;
use super::nodes::{Node, Source};
use crate::find::candidates::{CandidateSet, Cells, SLOTS, slot};
use crate::grid::Candidate;
use crate::step::forcing::{Branch, Inference};

/// A candidate supposed true or false.
#[derive(Clone, Copy)]
pub(super) struct Premise {
    pub(super) candidate: Candidate,
    pub(super) holds: bool,
}

impl Premise {
    pub(super) fn on(candidate: Candidate) -> Self {
        let holds = true;
        Self { candidate, holds }
    }

    pub(super) fn off(candidate: Candidate) -> Self {
        let holds = false;
        Self { candidate, holds }
    }

    /// Below `2 * SLOTS`; placements come first.
    pub(super) fn index(self) -> usize {
        slot(self.candidate) + if self.holds { 0 } else { SLOTS }
    }

    pub(super) fn rules_out(self, board: &Board) -> CandidateSet {
        if self.holds {
            return Node::of(self.candidate).rules_out(board);
        }
        let mut marks = CandidateSet::default();
        marks.insert(self.candidate);
        marks
    }
}

/// The place of a fact in its trace. The premise is 0.
pub(super) type FactId = u16;

pub(super) struct Fact {
    pub(super) node: Node,
    /// How many facts its proof has, itself and the premise included.
    pub(super) cost: u16,
    source: Source,
    /// Where its causes end in the trace's list. They start where the last fact's end.
    causes_end: u16,
}

/// A truth with nothing left.
pub(super) struct Clash {
    pub(super) cost: usize,
    source: Source,
    causes: Vec<FactId>,
}

pub(super) struct Trace {
    premise: Premise,
    pub(super) facts: Vec<Fact>,
    causes: Vec<FactId>,
    pub(super) placed: CandidateSet,
    pub(super) ruled_out: CandidateSet,
    /// By candidate: the first fact to rule it out.
    ruled_out_by: [FactId; SLOTS],
    /// The smallest contradiction offered.
    pub(super) clash: Option<Clash>,
}

impl Trace {
    pub(super) fn new(board: &Board, premise: Premise) -> Self {
        let mut placed = CandidateSet::default();
        if premise.holds {
            placed.insert(premise.candidate);
        }
        let mut facts = Vec::with_capacity(32);
        facts.push(Fact {
            node: Node::of(premise.candidate),
            cost: 1,
            source: Source::Cell(premise.candidate.cell),
            causes_end: 0,
        });
        Self {
            premise,
            facts,
            causes: Vec::with_capacity(32),
            placed,
            ruled_out: premise.rules_out(board),
            ruled_out_by: [0; SLOTS],
            clash: None,
        }
    }

    /// Records a fact. `seen` are the candidates for its digit that see all of it.
    #[inline]
    pub(super) fn add(
        &mut self,
        board: &Board,
        (node, seen): (Node, Cells),
        source: Source,
        causes: &[FactId],
        cost: u16,
    ) {
        let id = self.facts.len() as FactId;
        self.causes.extend_from_slice(causes);
        self.facts.push(Fact { node, cost, source, causes_end: self.causes.len() as u16 });
        for candidate in (seen - self.ruled_out.get(node.digit)).candidates(node.digit) {
            self.ruled_out_by[slot(candidate)] = id;
        }
        self.ruled_out.add(seen, node.digit);
        if let Some(single @ Candidate { cell, digit }) = node.single() {
            self.placed.insert(single);
            for other in board.marks(cell).without(digit) {
                if !self.ruled_out.contains(cell.with(other)) {
                    self.ruled_out.insert(cell.with(other));
                    self.ruled_out_by[slot(cell.with(other))] = id;
                }
            }
        }
    }

    /// The fact that places this candidate, or else that first rules it out.
    #[inline]
    pub(super) fn fact_for(&self, effect: Premise) -> FactId {
        if !effect.holds {
            return self.ruled_out_by[slot(effect.candidate)];
        }
        let node = Node::of(effect.candidate);
        self.facts.iter().position(|f| f.node == node).unwrap_or(0) as FactId
    }

    #[inline]
    pub(super) fn cost_of(&self, effect: Premise) -> usize {
        self.facts[usize::from(self.fact_for(effect))].cost.into()
    }

    pub(super) fn rules_out(&self, board: &Board, fact: FactId) -> CandidateSet {
        match fact {
            0 => self.premise.rules_out(board),
            _ => self.facts[usize::from(fact)].node.rules_out(board),
        }
    }

    fn causes_of(&self, fact: FactId) -> &[FactId] {
        let end = |fact: FactId| usize::from(self.facts[usize::from(fact)].causes_end);
        &self.causes[end(fact.saturating_sub(1))..end(fact)]
    }

    /// Facts that together rule out all of a truth but `left`, each of them needed.
    pub(super) fn causes_for(
        &self,
        board: &Board,
        source: Source,
        left: Option<Node>,
    ) -> Vec<FactId> {
        let (mut causes, mut gone) = (Vec::new(), CandidateSet::default());
        source.each(board, |c| {
            if !left.is_some_and(|node| node.digit == c.digit && node.cells.contains(c.cell)) {
                gone.insert(c);
                causes.push(self.ruled_out_by[slot(c)]);
            }
        });
        causes.sort_unstable();
        causes.dedup();
        // The latest cause is the first to rule out its candidate, so it is always needed.
        for index in (0..causes.len().saturating_sub(1)).rev() {
            let others = causes.iter().filter(|&&cause| cause != causes[index]);
            let rest = others.fold(gone, |rest, &id| rest.minus(&self.rules_out(board, id)));
            if rest.cells().is_empty() {
                causes.remove(index);
            }
        }
        causes
    }

    /// These facts and all that they rest on.
    pub(super) fn support(&self, facts: &[FactId]) -> Vec<FactId> {
        let mut support = Vec::with_capacity(16);
        support.extend_from_slice(facts);
        let mut next = 0;
        while let Some(&fact) = support.get(next) {
            for &cause in self.causes_of(fact) {
                if !support.contains(&cause) {
                    support.push(cause);
                }
            }
            next += 1;
        }
        support
    }

    /// Takes a truth whose candidates are all ruled out, if it is the smallest contradiction yet.
    pub(super) fn offer_clash(&mut self, board: &Board, source: Source) {
        let best = self.clash.as_ref().map_or(usize::MAX, |clash| clash.cost);
        let mut least = 0;
        source.each(board, |c| least = least.max(self.cost_of(Premise::off(c))));
        if least + 1 < best {
            let causes = self.causes_for(board, source, None);
            let cost = self.support(&causes).len() + 1;
            if cost < best {
                self.clash = Some(Clash { cost, source, causes });
            }
        }
    }

    /// The proof of one fact, or else of the contradiction, and nothing more.
    pub(super) fn branch(&self, outcome: Option<FactId>) -> Branch {
        let clash = self.clash.as_ref().filter(|_| outcome.is_none());
        let mut order = vec![0];
        for &end in clash.map_or(outcome.as_slice(), |clash| &clash.causes) {
            self.arrange(end, &mut order);
        }
        let inference = |source: Source, causes: &[FactId], left| {
            let number = |cause| order.iter().position(|fact| fact == cause);
            let mut causes: Vec<_> = causes.iter().filter_map(number).collect();
            causes.sort_unstable();
            Inference { truth: source.truth(), causes, left }
        };
        let forced = order[1..].iter().map(|&id| {
            let Fact { node, source, .. } = self.facts[usize::from(id)];
            let left = node.cells.candidates(node.digit).collect();
            inference(source, self.causes_of(id), left)
        });
        let broken = clash.map(|clash| inference(clash.source, &clash.causes, Vec::new()));
        Branch {
            premise: self.premise.candidate,
            holds: self.premise.holds,
            inferences: forced.chain(broken).collect(),
        }
    }

    /// Depth first, so that a reader follows one line of thought to its end.
    fn arrange(&self, fact: FactId, order: &mut Vec<FactId>) {
        if !order.contains(&fact) {
            for &cause in self.causes_of(fact) {
                self.arrange(cause, order);
            }
            order.push(fact);
        }
    }
}
