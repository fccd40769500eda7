//! Forcing chains and nets: follow each premise once, then see where the cases agree or fail.

mod aimed;
mod chains;
mod kraken;
mod nets;
mod nodes;
mod proofs;
#[cfg(test)]
mod tests;
mod trace;

use std::cell::OnceCell;

use super::board::{Board, Cached};
use super::{Flow, Sink};
use crate::catalogue::{ForcingTechnique as Name, Technique};
use crate::find::candidates::SLOTS;
use crate::step::Truth;
use crate::step::forcing::Root;
use aimed::Aimed;
use chains::Graph;
use nodes::Source;
use proofs::{Proofs, Splits};
use trace::{Premise, Trace};

/// How a forcing chain splits the position into cases.
#[derive(Clone, Copy)]
enum Cases {
    /// One premise, which fails.
    Contradiction,
    /// A candidate is true, or it is false.
    Candidate,
    Cell,
    House,
}

const ALL_CASES: [Cases; 4] = [Cases::Contradiction, Cases::Candidate, Cases::Cell, Cases::House];

/// What follows from each premise, worked out on first use.
struct Traces {
    /// The chains' graph, or `None` to trace nets.
    graph: Option<Box<Graph>>,
    traces: Vec<OnceCell<Box<Trace>>>,
}

impl Traces {
    fn new(graph: Option<Box<Graph>>) -> Self {
        let traces = (0..2 * SLOTS).map(|_| OnceCell::new()).collect();
        Self { graph, traces }
    }

    fn are_nets(&self) -> bool {
        self.graph.is_none()
    }

    fn get(&self, board: &Board, premise: Premise) -> &Trace {
        self.traces[premise.index()].get_or_init(|| {
            Box::new(match &self.graph {
                Some(graph) => graph.trace(board, premise),
                None => nets::trace(board, premise),
            })
        })
    }
}

/// `max_extras` is the most extra candidates that a rectangle may have.
pub(super) fn find(name: Name, board: &Board, max_extras: usize, sink: &mut Sink) -> Flow {
    let new_chains = || Traces::new(Some(Box::new(Graph::new(board))));
    let chains = board.cached(Cached::ForcingChains, new_chains);
    match (sink.aim(), name) {
        (None, Name::ForcingNet) => find_nets(board, Proofs::new(board, chains), sink),
        (None, _) => find_by(name, board, max_extras, Proofs::new(board, chains), sink),
        (Some(aim), Name::ForcingNet) => {
            find_by(name, board, max_extras, Aimed::new(board, &Traces::new(None), &aim), sink)
        }
        (Some(aim), _) => find_by(name, board, max_extras, Aimed::new(board, chains, &aim), sink),
    }
}

fn find_by(
    name: Name,
    board: &Board,
    max_extras: usize,
    mut proofs: impl Splits,
    sink: &mut Sink,
) -> Flow {
    match name {
        Name::ContradictionChain => offer(Cases::Contradiction, board, &mut proofs),
        Name::DigitForcingChain => offer(Cases::Candidate, board, &mut proofs),
        Name::CellForcingChain => offer(Cases::Cell, board, &mut proofs),
        Name::UnitForcingChain => offer(Cases::House, board, &mut proofs),
        Name::UrForcingChain => offer_rectangles(board, max_extras, &mut proofs),
        Name::KrakenFish => return kraken::find(board, proofs, sink),
        Name::ForcingNet => {
            ALL_CASES.into_iter().for_each(|cases| offer(cases, board, &mut proofs))
        }
    }
    proofs.push(name.into(), sink)
}

/// Nets, for the effects that no chain has.
fn find_nets(board: &Board, mut chains: Proofs, sink: &mut Sink) -> Flow {
    let traces = Traces::new(None);
    let mut nets = Proofs::new(board, &traces);
    for cases in ALL_CASES {
        offer(cases, board, &mut chains);
        offer(cases, board, &mut nets);
    }
    nets.forget(&chains);
    nets.push(Technique::ForcingNet, sink)
}

/// Offers every way to split the position into cases of this kind.
fn offer(cases: Cases, board: &Board, proofs: &mut impl Splits) {
    let both_ways = board
        .all_candidates()
        .iter()
        .map(|candidate| [Premise::on(candidate), Premise::off(candidate)]);
    let mut premises = Vec::new();
    let mut exhaust = |source: Source| {
        premises.clear();
        source.each(board, |candidate| premises.push(Premise::on(candidate)));
        if premises.len() > 1 {
            proofs.agree(&premises, None, 0, || Root::Truth(source.truth()));
        }
    };
    match cases {
        Cases::Cell => board.open().iter().map(Source::Cell).for_each(exhaust),
        Cases::House => {
            for house in board.geometry().houses() {
                for digit in board.digits() {
                    exhaust(Source::House(house, digit));
                }
            }
        }
        Cases::Contradiction => both_ways.flatten().for_each(|case| proofs.refute(case)),
        Cases::Candidate => {
            both_ways.for_each(|cases| proofs.agree(&cases, None, 0, || Root::Candidate));
        }
    }
}

fn offer_rectangles(board: &Board, max_extras: usize, proofs: &mut impl Splits) {
    for rectangle in board.rectangles() {
        let extras = board.candidates(rectangle.cells(), board.digits() - rectangle.digits);
        let premises: Vec<_> = extras.map(Premise::on).collect();
        if (2..=max_extras).contains(&premises.len()) {
            let root = || Root::Truth(Truth::Extras(rectangle.forbidden()));
            proofs.agree(&premises, None, 0, root);
        }
    }
}
