//! Alternating chains. The named short ones are looked for directly; the rest are the shortest
//! paths of a link graph.

mod graph;
mod links;
mod matrix;
mod search;
mod single_digit;
#[cfg(test)]
mod tests;
mod twins;

use std::mem::replace;

use super::{Board, Search, Sink};
use crate::catalogue::Technique;
use crate::step::Step;
use crate::step::chain::{Chain, Closure, Strong};
pub(super) use graph::Graphs;
use links::Links;
use search::Ends;

pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) -> Search {
    // `lesser` lacks what the name promises: a chain counts only if no lesser one is as short.
    let (links, lesser, ends) = match technique {
        Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish => {
            return single_digit::turbots(technique, board, sink);
        }
        Technique::EmptyRectangle => return single_digit::empty_rectangles(board, sink),
        Technique::ChuteRemotePair => return twins::chute_remote_pairs(board, sink),
        Technique::RemotePair => return twins::remote_pairs(board, sink),
        Technique::XChain => (Links::OneDigit, None, Ends::Open),
        Technique::XCycle => (Links::OneDigit, None, Ends::Closed),
        Technique::GroupedXCycle => (Links::OneDigitGrouped, Some(Links::OneDigit), Ends::Closed),
        Technique::XyChain => (Links::Bivalue, None, Ends::Open),
        Technique::Aic => (Links::Plain, None, Ends::Open),
        Technique::NiceLoop => (Links::Plain, None, Ends::Closed),
        Technique::GroupedAic => (Links::Grouped, Some(Links::Plain), Ends::Open),
        Technique::GroupedNiceLoop => (Links::Grouped, Some(Links::Plain), Ends::Closed),
        Technique::AlsAic => (Links::Sets, Some(Links::Grouped), Ends::Either),
        Technique::UrAic => (Links::Rectangles, Some(Links::Grouped), Ends::Either),
        _ => return Search::Continue(()),
    };
    let mut steps: Vec<_> = search::shortest(board, links, lesser, ends, sink)
        .into_iter()
        .map(|chain| (chain.closure, step(technique, board, chain)))
        .collect();
    steps.sort_by_key(|(_, step)| (step.size(), usize::MAX - step.effects.len()));
    // Loops of each kind are listed even where an open chain has the same effect.
    let mut covered = [[[false; 9]; 81]; 3];
    for (closure, step) in steps {
        let covered = &mut covered[match closure {
            Closure::Continuous => 0,
            Closure::Meeting => 1,
            _ => 2,
        }];
        let mut is_new = false;
        for candidate in step.effects.candidates() {
            is_new |= !replace(
                &mut covered[candidate.cell.index()][candidate.digit.index()],
                true,
            );
        }
        if is_new {
            sink.push(step)?;
        }
    }
    Search::Continue(())
}

/// The techniques that hold on 16×16 and samurai grids too.
pub(super) fn find_anywhere<const W: usize>(
    technique: Technique,
    board: &Board<W>,
    sink: &mut Sink,
) -> Search {
    match technique {
        Technique::WWing => twins::w_wings(board, sink),
        _ => Search::Continue(()),
    }
}

fn step<const W: usize>(technique: Technique, board: &Board<W>, chain: Chain) -> Step {
    let effects = chain.effects(board.position());
    Step::new(technique, chain, effects)
}

fn open(links: impl Into<Vec<Strong>>) -> Chain {
    Chain {
        links: links.into(),
        closure: Closure::Open,
    }
}
