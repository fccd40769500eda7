//! Forcing chains and nets: follow each premise once, then see where the cases agree or fail.

mod chains;
mod kraken;
mod marks;
mod nets;
mod proofs;
#[cfg(test)]
mod tests;
mod trace;

use std::cell::OnceCell;

use super::{Board, Search, Sink};
use crate::catalogue::Technique::{self, *};
use crate::step::Truth;
use crate::step::forcing::Root;
use chains::Graph;
use marks::{Ground, Marks, SLOTS};
use proofs::Proofs;
use trace::{Premise, Trace};

/// The chains that a net must do better than.
const CHAINS: [Technique; 4] =
    [ContradictionChain, DigitForcingChain, CellForcingChain, UnitForcingChain];

/// A rectangle with more extra candidates has too many cases to follow.
const MAX_EXTRAS: usize = 6;

/// What follows from each premise, worked out on first use.
#[derive(Clone)]
pub(super) struct Traces {
    /// Nets have none.
    graph: Option<Box<Graph>>,
    traces: Vec<OnceCell<Box<Trace>>>,
}

impl Traces {
    fn new(graph: Option<Box<Graph>>) -> Self {
        let traces = vec![OnceCell::new(); 2 * SLOTS];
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

pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) -> Search {
    let new_chains = || Traces::new(Some(Box::new(Graph::new(board))));
    let mut chains = Proofs::new(board, board.shared().forcing_chains.get_or_init(new_chains));
    if technique == KrakenFish {
        return kraken::find(board, chains, sink);
    }
    if technique != ForcingNet {
        offer(technique, board, &mut chains);
        return chains.push(technique, sink);
    }
    let traces = Traces::new(None);
    let mut nets = Proofs::new(board, &traces);
    for kind in CHAINS {
        offer(kind, board, &mut chains);
        offer(kind, board, &mut nets);
    }
    nets.forget(&chains);
    nets.push(technique, sink)
}

/// Offers every way in which this technique splits the position into cases.
fn offer(technique: Technique, board: &Board, proofs: &mut Proofs) {
    let both_ways =
        Marks::all(board).iter().map(|candidate| [Premise::on(candidate), Premise::off(candidate)]);
    let mut premises = Vec::new();
    let mut exhaust = |ground: Ground| {
        premises.clear();
        ground.each(board, |candidate| premises.push(Premise::on(candidate)));
        if premises.len() > 1 {
            proofs.agree(&premises, None, 0, || Root::Truth(ground.truth()));
        }
    };
    match technique {
        CellForcingChain => board.open().iter().map(Ground::Cell).for_each(exhaust),
        UnitForcingChain => {
            for house in board.geometry().houses() {
                for digit in board.digits() {
                    exhaust(Ground::House(house, digit));
                }
            }
        }
        ContradictionChain => both_ways.flatten().for_each(|case| proofs.refute(case)),
        DigitForcingChain => {
            both_ways.for_each(|cases| proofs.agree(&cases, None, 0, || Root::Candidate));
        }
        UrForcingChain => offer_rectangles(board, proofs),
        _ => {}
    }
}

fn offer_rectangles(board: &Board, proofs: &mut Proofs) {
    for rectangle in board.rectangles() {
        let extras = board.candidates(rectangle.cells(), board.digits() - rectangle.digits);
        let premises: Vec<_> = extras.map(Premise::on).collect();
        // A confined search is for a step that is known already, however many its cases.
        if premises.len() >= 2 && (premises.len() <= MAX_EXTRAS || board.confines.is_some()) {
            let root = || Root::Truth(Truth::Extras(rectangle.forbidden()));
            proofs.agree(&premises, None, 0, root);
        }
    }
}
