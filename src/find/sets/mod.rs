//! Techniques made of whole cells: wings and almost locked sets.

mod aimed;
mod aligned;
mod blossom;
mod bridged;
mod chains;
mod shortlist;
mod sue_de_coq;
#[cfg(test)]
mod tests;
mod triplets;
mod wings;

use super::{Board, Flow, Sink};
use crate::catalogue::SetTechnique as Name;
use shortlist::Shortlist;

pub(super) fn find<const W: usize>(name: Name, board: &Board<W>, sink: &mut Sink) -> Flow {
    let technique = name.into();
    if let Some(aim) = sink.aim() {
        // The other searches pass over no set of effects.
        match name {
            Name::AlsXyChain => return aimed::xy_chain(board.nine_by_nine(), &aim, sink),
            Name::DeathBlossom => return aimed::blossom(board.nine_by_nine(), &aim, sink),
            Name::AlignedPairExclusion => {
                return aimed::aligned_pair(board.nine_by_nine(), &aim, sink);
            }
            Name::XyWing
            | Name::XyzWing
            | Name::WxyzWing
            | Name::VwxyzWing
            | Name::AlsXz
            | Name::AlsXyWing
            | Name::SueDeCoq
            | Name::EmptyRectanglePair
            | Name::XyzRing
            | Name::AlsWWing
            | Name::AlmostLockedCandidates
            | Name::AlignedTripletExclusion => {}
        }
    }
    let fill_shortlist = match name {
        Name::XyWing => return wings::pivoted(technique, 2, board, sink),
        Name::XyzWing => return wings::pivoted(technique, 3, board, sink),
        Name::WxyzWing => return wings::bent(technique, 4, board, sink),
        Name::VwxyzWing => return wings::bent(technique, 5, board, sink),
        Name::AlsXz => chains::xz,
        Name::AlsXyWing => chains::xy_wing,
        Name::AlsXyChain => chains::xy_chain,
        Name::DeathBlossom => blossom::find,
        Name::SueDeCoq => sue_de_coq::find,
        Name::AlignedPairExclusion => aligned::find,
        Name::AlignedTripletExclusion => triplets::find,
        Name::EmptyRectanglePair => bridged::crossed_pairs,
        Name::XyzRing => bridged::rings,
        Name::AlsWWing => bridged::als_w_wings,
        Name::AlmostLockedCandidates => bridged::almost_locked_candidates,
    };
    let mut list = Shortlist::new(technique, sink);
    fill_shortlist(board.nine_by_nine(), &mut list);
    list.finish(sink)
}
