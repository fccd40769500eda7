//! Kraken fish: finned fish whose fins reach their victims by chains.

use super::super::fish::{Kind, each_finned};
use super::proofs::Splits;
use super::trace::Premise;
use super::{Board, Flow, Sink};
use crate::catalogue::Technique;
use crate::find::candidates::CandidateSet;
use crate::grid::CellSet;
use crate::step::fish::Fish;
use crate::step::forcing::{Kraken, Root};

const MAX_SIZE: usize = 4;
const MAX_FINS: usize = 3;
const MAX_NODES: u32 = 2_000_000;

pub(super) fn find(board: &Board, mut proofs: impl Splits, sink: &mut Sink) -> Flow {
    let mut nodes = MAX_NODES;
    for size in 2..=MAX_SIZE {
        for digit in board.digits() {
            let mut visit = |fish, threatened| {
                offer(board, &fish, threatened, &mut proofs);
                Flow::Continue(())
            };
            each_finned(board, digit, (Kind::Basic, size), MAX_FINS, &mut nodes, &mut visit)?;
        }
    }
    if nodes == 0 {
        sink.stopped_at_bound();
    }
    proofs.push(Technique::KrakenFish, sink)
}

fn offer(board: &Board, fish: &Fish, threatened: CellSet, proofs: &mut impl Splits) {
    let mut follow = |cases: CellSet, branching, only| {
        let premises: Vec<_> = cases.candidates(fish.digit).map(Premise::on).collect();
        let root = || Root::Fish(Kraken { fish: fish.clone(), branching });
        proofs.agree(&premises, only, fish.base.len(), root);
    };
    let mut victims = CandidateSet::default();
    victims.add(threatened.resize(), fish.digit);
    follow(fish.fins, None, Some(victims));
    let body = fish.body(board.position());
    for &house in &fish.cover {
        let places = body & board.geometry().cells_of(house);
        if !places.is_empty() {
            follow(fish.fins | places, Some(house), None);
        }
    }
}
