//! Techniques made of whole cells: wings and almost locked sets.

mod aligned;
mod blossom;
mod chains;
mod shortlist;
mod sue_de_coq;
#[cfg(test)]
mod tests;
mod wings;

use super::{Board, Search, Sink};
use crate::catalogue::Technique::{self, *};
use shortlist::Shortlist;

pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) -> Search {
    let mut list = Shortlist::new(technique, sink);
    match technique {
        AlsXz => chains::xz(board, &mut list),
        AlsXyWing => chains::xy_wing(board, &mut list),
        AlsXyChain => chains::xy_chain(board, &mut list),
        DeathBlossom => blossom::find(board, &mut list),
        SueDeCoq => sue_de_coq::find(board, &mut list),
        AlignedPairExclusion => aligned::find(board, &mut list),
        _ => {}
    }
    list.finish(sink)
}

/// The techniques that hold on 16×16 and samurai grids too.
pub(super) fn find_anywhere<const W: usize>(
    technique: Technique,
    board: &Board<W>,
    sink: &mut Sink,
) -> Search {
    match technique {
        XyWing | XyzWing => wings::pivoted(technique, board, sink),
        WxyzWing => wings::bent(technique, 4, board, sink),
        VwxyzWing => wings::bent(technique, 5, board, sink),
        _ => Search::Continue(()),
    }
}
