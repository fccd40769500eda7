//! Links that an author wants drawn. They need not remove anything, or make a whole chain.

use super::error::ChainError;
use super::resolve::{self, Piece};
use crate::grid::Position;
use crate::notation::WrittenChain;
use crate::step::chain::{Chain, Closure, Node};

/// Each link of the text. As in a chain, a set's links are read by the digits that join up.
pub(crate) fn pieces(
    position: &Position,
    written: &WrittenChain,
) -> Result<Vec<Piece>, ChainError> {
    let chain = resolve::readings(position, written).map(|chains| chains.into_iter().next());
    match chain {
        Ok(Some(chain)) => Ok(of_chain(chain)),
        Err(refusal) if written.is_loop || written.signs.is_empty() => Err(refusal),
        Ok(None) | Err(_) => resolve::each_link(position, written),
    }
    .map_err(ChainError::Links)
}

fn of_chain(Chain { links, closure }: Chain) -> Vec<Piece> {
    let weak = |from: &Node, to: &Node| Piece::Weak(from.clone(), to.clone());
    let mut pieces = Vec::new();
    for (index, link) in links.iter().enumerate() {
        pieces.push(Piece::Strong(link.clone()));
        pieces.extend(links.get(index + 1).map(|next| weak(&link.to, &next.from)));
    }
    if let Some((first, last)) = links.first().zip(links.last()) {
        match closure {
            Closure::Continuous => pieces.push(weak(&last.to, &first.from)),
            Closure::Through(victim) => {
                pieces.extend([weak(&last.to, &victim.into()), weak(&victim.into(), &first.from)]);
            }
            Closure::Open | Closure::Paired | Closure::Meeting => {}
        }
    }
    pieces
}
