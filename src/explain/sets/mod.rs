//! Explains wings and almost locked sets.

mod aligned_pair;
mod aligned_triplet;
mod almost_locked_candidates;
mod als_w_wing;
mod bridge;
mod chains;
mod crossed_pair;
mod death_blossom;
mod ends;
mod lettered;
mod ring;
mod sue_de_coq;
mod wings;

use super::ExplanationBuilder;
use super::sketch::{Key, LinkRole};
use crate::grid::{Candidate, CellSet, Digit, Position};
use crate::messages::message;
use crate::step::sets::Sets;

pub(super) fn explain(out: &mut ExplanationBuilder, pattern: &Sets) {
    match pattern {
        Sets::Wing { pivot, pincers } => wings::pivoted(out, *pivot, *pincers),
        Sets::Bent { cells } => wings::bent(out, *cells),
        Sets::Chain { sets, links } => chains::chain(out, sets, links),
        Sets::DoublyLinked { sets, links } => chains::doubly_linked(out, *sets, *links),
        Sets::Blossom { stem, petals } => death_blossom::explain(out, *stem, petals),
        Sets::SueDeCoq { crossing, sides } => sue_de_coq::explain(out, *crossing, *sides),
        Sets::AlignedPair { pair, sets } => aligned_pair::explain(out, *pair, sets),
        Sets::AlignedTriplet { triplet, excluders } => {
            aligned_triplet::explain(out, *triplet, *excluders)
        }
        Sets::CrossedPair { pair, digits, block } => {
            crossed_pair::explain(out, *pair, *digits, *block)
        }
        Sets::Ring { pivot, pincers, house, z } => ring::explain(out, *pivot, *pincers, *house, *z),
        Sets::Bridged { sets, house, link } => als_w_wing::explain(out, *sets, *house, *link),
        Sets::AlmostLockedCandidates { set, digits, houses } => {
            almost_locked_candidates::explain(out, *set, *digits, *houses)
        }
    }
}

/// The candidates for a digit in these cells.
fn candidates_for(position: &Position, cells: CellSet, digit: Digit) -> Vec<Candidate> {
    (cells & position.places(digit)).candidates(digit).collect()
}

fn draw_weak_link(out: &mut ExplanationBuilder, from: &[Candidate], to: &[Candidate]) {
    out.link(LinkRole::Weak, from, to);
    out.legend(Key::Link(LinkRole::Weak), message!("sets-legend-weak-link"));
}
