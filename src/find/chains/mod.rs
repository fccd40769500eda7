//! Alternating chains. The named short ones are looked for directly; the rest are the shortest
//! paths of a link graph.

mod graph;
mod links;
mod search;
mod single_digit;
#[cfg(test)]
mod tests;
mod twins;

use super::{Board, Search, Sink};
use crate::catalogue::Technique;
use crate::grid::{CellSet, NARROW};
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
    let chains = search::shortest(board, links, lesser, ends, sink);
    push_simplest(technique, board, chains, Covered::default(), sink)?;
    if technique == Technique::AlsAic {
        // A set that forces a cell is harder to follow, so it serves only where no other will.
        let chains = search::shortest(board, Links::SetsAndCells, Some(links), ends, sink);
        let mut covered = [CellSet::EMPTY; 9];
        sink.has(|step| {
            cover(&mut covered, step);
            false
        });
        push_simplest(technique, board, chains, [covered; 3], sink)?;
    }
    Search::Continue(())
}

/// By digit, the effects had so far from continuous loops, from loops whose ends meet, and from
/// other chains. A loop is listed even where an open chain has the same effect.
type Covered = [[CellSet<NARROW>; 9]; 3];

/// Adds the step's effects, and says whether any is new.
fn cover(covered: &mut [CellSet<NARROW>; 9], step: &Step) -> bool {
    let before = *covered;
    for candidate in step.effects.candidates() {
        covered[candidate.digit.index()].insert(candidate.cell);
    }
    before != *covered
}

fn push_simplest(
    technique: Technique,
    board: &Board,
    chains: Vec<Chain>,
    mut covered: Covered,
    sink: &mut Sink,
) -> Search {
    let class = |chain: &Chain| match chain.closure {
        Closure::Continuous => 0,
        Closure::Meeting => 1,
        _ => 2,
    };
    let mut steps: Vec<_> =
        (chains.into_iter()).map(|chain| (class(&chain), step(technique, board, chain))).collect();
    steps.sort_by_key(|(_, step)| (step.size(), usize::MAX - step.effects.len()));
    for (class, step) in steps {
        if cover(&mut covered[class], &step) {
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
    Chain { links: links.into(), closure: Closure::Open }
}
