//! A chain of one link, which is pointing or claiming.

use crate::catalogue::Technique;
use crate::check::check;
use crate::grid::{CellSet, Position};
use crate::step::basics::Basic;
use crate::step::chain::{Basis, Chain};
use crate::step::{Effects, Step};

/// The checked intersection that has all of the chain's effects, if the chain is no more than that.
pub(super) fn as_intersection(
    position: &Position,
    chain: &Chain,
    effects: &Effects,
) -> Option<Step> {
    let first = chain.links.first()?;
    let Basis::House(base, digit) = first.basis else { return None };
    if chain.nodes().any(|node| *node != first.from && *node != first.to) {
        return None;
    }
    let victims: CellSet = effects.candidates().map(|candidate| candidate.cell).collect();
    let cells = victims | position.places_in(base, digit);
    let cover = position.geometry().houses_holding(cells).next()?;
    [Technique::Pointing, Technique::Claiming]
        .into_iter()
        .map(|name| Step::new(name, Basic::Intersection { base, cover, digit }, effects.clone()))
        .find(|step| check(position, step).is_ok())
}
