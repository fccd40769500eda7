//! Alternating chains. The named short ones are looked for directly; the rest are the shortest
//! paths of a link graph.

mod aimed;
mod graph;
mod links;
mod route;
mod search;
mod single_digit;
#[cfg(test)]
mod tests;
mod twins;
mod wings;

use super::{Board, Flow, Sink};
use crate::catalogue::{ChainTechnique as Name, Technique};
use crate::grid::{Candidate, Position};
use crate::step::Step;
use crate::step::chain::{Chain, Closure, Strong};
use graph::Graph;
use links::Links;
use search::Ends;
use single_digit::Turbot;
use wings::Wing;

pub(super) fn find<const W: usize>(name: Name, board: &Board<W>, sink: &mut Sink) -> Flow {
    let turbots = |shape, sink: &mut Sink| single_digit::turbots(name.into(), shape, board, sink);
    let wings = |wing, sink: &mut Sink| wings::find(name.into(), wing, board.nine_by_nine(), sink);
    // A chain counts only if none made of the `plainer` links is as short.
    let (links, plainer, ends) = match name {
        Name::WWing => return twins::w_wings(board, sink),
        Name::MWing => return wings(Wing::M, sink),
        Name::SWing => return wings(Wing::S, sink),
        Name::LWing => return wings(Wing::L, sink),
        Name::HWing => return wings(Wing::H, sink),
        Name::Skyscraper => return turbots(Turbot::Skyscraper, sink),
        Name::TwoStringKite => return turbots(Turbot::Kite, sink),
        Name::TurbotFish => return turbots(Turbot::Any, sink),
        Name::EmptyRectangle => return single_digit::empty_rectangles(board.nine_by_nine(), sink),
        Name::ChuteRemotePair => return twins::chute_remote_pairs(board.nine_by_nine(), sink),
        Name::RemotePair => return twins::remote_pairs(board.nine_by_nine(), sink),
        Name::XChain => (Links::OneDigit, None, Ends::Open),
        Name::XCycle => (Links::OneDigit, None, Ends::Closed),
        Name::GroupedXCycle => (Links::OneDigitGrouped, Some(Links::OneDigit), Ends::Closed),
        Name::XyChain => (Links::Bivalue, None, Ends::Open),
        Name::Aic => (Links::Plain, None, Ends::Open),
        Name::NiceLoop => (Links::Plain, None, Ends::Closed),
        Name::GroupedAic => (Links::Grouped, Some(Links::Plain), Ends::Open),
        Name::GroupedNiceLoop => (Links::Grouped, Some(Links::Plain), Ends::Closed),
        Name::AlsAic => (Links::Sets, Some(Links::Grouped), Ends::Either),
        Name::UrAic => (Links::Rectangles, Some(Links::Grouped), Ends::Either),
    };
    let position = board.position();
    if let Some(aim) = sink.aim() {
        let links = if name == Name::AlsAic { Links::SetsAndCells } else { links };
        let graph = Graph::with_every_link(board, links);
        return aimed::find(name.into(), (links, ends), (position, &graph), &aim, sink);
    }
    let graph = |links| (links, board.graph(links));
    let chains = search::shortest(graph(links), plainer.map(graph), ends, sink);
    push_simplest(name.into(), position, chains, Covered::default(), sink)?;
    if name == Name::AlsAic {
        // A set that forces a cell is harder to follow, so it serves only where no other will.
        let chains = search::shortest(graph(Links::SetsAndCells), Some(graph(links)), ends, sink);
        let covered: Vec<_> =
            sink.steps().iter().flat_map(|step| step.effects.candidates()).collect();
        let covered = std::array::from_fn(|_| covered.clone());
        push_simplest(name.into(), position, chains, covered, sink)?;
    }
    Flow::Continue(())
}

/// The effects had so far from continuous loops, from loops whose ends meet, and from other
/// chains. A loop is listed even where an open chain has the same effect.
type Covered = [Vec<Candidate>; 3];

/// Adds the step's effects, and says whether any is new.
fn cover(covered: &mut Vec<Candidate>, step: &Step) -> bool {
    let before = covered.len();
    for candidate in step.effects.candidates() {
        if !covered.contains(&candidate) {
            covered.push(candidate);
        }
    }
    covered.len() > before
}

fn push_simplest(
    technique: Technique,
    position: &Position,
    chains: Vec<Chain>,
    mut covered: Covered,
    sink: &mut Sink,
) -> Flow {
    let class = |chain: &Chain| match chain.closure {
        Closure::Continuous => 0,
        Closure::Meeting => 1,
        Closure::Open | Closure::Paired | Closure::Through(_) => 2,
    };
    let mut steps: Vec<_> = (chains.into_iter())
        .map(|chain| (class(&chain), step_in(technique, position, chain)))
        .collect();
    steps.sort_by_key(|(_, step)| (step.size(), usize::MAX - step.effects.len()));
    for (class, step) in steps {
        if cover(&mut covered[class], &step) {
            sink.push(step)?;
        }
    }
    Flow::Continue(())
}

fn step<const W: usize>(technique: Technique, board: &Board<W>, chain: Chain) -> Step {
    step_in(technique, board.position(), chain)
}

fn step_in(technique: Technique, position: &Position, chain: Chain) -> Step {
    let effects = chain.effects(position);
    Step::new(technique, chain, effects)
}

fn open(links: impl Into<Vec<Strong>>) -> Chain {
    Chain { links: links.into(), closure: Closure::Open }
}
