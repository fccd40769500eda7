//! Verifies an author's chain against a position. `notation` reads it.

mod conclusion;
pub(crate) mod drawn;
mod error;
mod intersection;
mod links;
#[cfg(feature = "site")]
mod pieces;
mod resolve;
#[cfg(test)]
mod tests;

use crate::catalogue::Technique::{self, *};
use crate::check::check;
use crate::grid::{HouseKind, Position};
use crate::messages::message;
pub(crate) use crate::notation::MAX_NODES;
use crate::notation::{self, Sign, WrittenChain};
use crate::step::chain::{Basis, Chain, Closure};
use crate::step::{Effects, Step};
pub(crate) use error::ChainError;
use error::Refusal;
use intersection::as_intersection;
#[cfg(feature = "site")]
pub(crate) use {pieces::pieces, resolve::Piece};

/// What a chain may be called, most specific first. The checker decides which of them fit.
const NAMES: [Technique; 17] = [
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    EmptyRectangle,
    RemotePair,
    WWing,
    ChuteRemotePair,
    XChain,
    XCycle,
    XyChain,
    GroupedXCycle,
    Aic,
    NiceLoop,
    GroupedAic,
    GroupedNiceLoop,
    AlsAic,
    UrAic,
];

/// The chain as a checked step, with all of its effects and its most specific name. `uniqueness`
/// allows rectangle nodes.
pub(crate) fn verify(
    position: &Position,
    text: &str,
    uniqueness: bool,
) -> Result<Step, ChainError> {
    verify_written(position, &notation::chain(text, position.geometry())?, uniqueness)
}

/// As [`verify`], for a chain that has been read.
pub(crate) fn verify_written(
    position: &Position,
    written: &WrittenChain,
    uniqueness: bool,
) -> Result<Step, ChainError> {
    let as_written = || prove(position, written, uniqueness);
    match resolve::closed_on_first_set(written) {
        Some(closed) => {
            prove(position, &closed, uniqueness).or_else(|fault| as_written().or(Err(fault)))
        }
        None => as_written(),
    }
}

fn prove(
    position: &Position,
    written: &WrittenChain,
    uniqueness: bool,
) -> Result<Step, ChainError> {
    let geometry = position.geometry();
    let wrong_conclusion = |why| ChainError::Conclusion(Refusal::new(position, why));
    let chains = resolve::readings(position, written).map_err(ChainError::Links)?;
    let claim = written.conclusion.clone().map(Effects::from).unwrap_or_default();
    if let Some(absent) = claim.candidates().find(|&c| !position.has(c)) {
        return Err(wrong_conclusion(message!("verify-conclusion-absent", absent)));
    }
    // The first reading that proves something, though not all that is claimed.
    let mut other_step = None;
    for chain in chains {
        if !uniqueness && chain.links.iter().any(|link| matches!(link.basis, Basis::Rectangle(_))) {
            let why = message!("verify-needs-uniqueness");
            return Err(ChainError::Links(Refusal::new(position, why).after(written.signs.len())));
        }
        let step = match as_remote_pair(position, &chain).map(|pair| named_step(position, pair)) {
            Some(Ok(Some(step))) => Some(step),
            _ => named_step(position, chain)?,
        };
        let Some(step) = step else { continue };
        if conclusion::unmet(&claim, &step.effects, position).is_empty() {
            return Ok(step);
        }
        other_step.get_or_insert(step);
    }
    Err(wrong_conclusion(match other_step {
        Some(step) => message!(
            "verify-does-not-follow",
            claimed = conclusion::unmet(&claim, &step.effects, position).text(geometry),
            proved = step.effects.text(geometry),
        ),
        None if written.is_loop => message!("verify-loop-removes-nothing"),
        None => message!("verify-chain-removes-nothing"),
    }))
}

/// Verifies the links of a chain that need not remove anything.
#[cfg(feature = "site")]
pub(crate) fn verify_links(position: &Position, written: &WrittenChain) -> Result<(), ChainError> {
    let closed = resolve::closed_on_first_set(written)
        .filter(|_| written.signs.last().is_some_and(Sign::is_weak));
    resolve::readings(position, closed.as_ref().unwrap_or(written))
        .map(drop)
        .map_err(ChainError::Links)
}

/// As [`verify_links`], but a piece of a chain may start or end with a weak link.
#[cfg(feature = "site")]
pub(crate) fn verify_piece(position: &Position, written: &WrittenChain) -> Result<(), ChainError> {
    let mut ends = written.signs.first().into_iter().chain(written.signs.last());
    verify_links(position, written).or_else(|fault| match ends.any(Sign::is_weak) {
        true if !written.is_loop => {
            resolve::each_link(position, written).map(drop).map_err(ChainError::Links)
        }
        true | false => Err(fault),
    })
}

/// The chain read as a remote pair, which is written for one digit but holds for both. A link
/// within a house is moved to its box, as a Chute Remote Pair needs.
fn as_remote_pair(position: &Position, chain: &Chain) -> Option<Chain> {
    let (geometry, mut links) = (position.geometry(), chain.links.clone());
    for link in &mut links {
        if let Basis::House(house, _) = &mut link.basis {
            let mut holders = geometry.houses_holding(link.from.cells() | link.to.cells());
            *house = holders.find(|&holder| geometry.kind(holder) == HouseKind::Box)?;
        }
    }
    let closure = Closure::Paired;
    (chain.closure == Closure::Open && chain.digits().len() == 2)
        .then_some(Chain { links, closure })
}

/// The step under the first name that the checker accepts, if the chain does anything.
fn named_step(position: &Position, chain: Chain) -> Result<Option<Step>, ChainError> {
    let effects = chain.effects(position);
    if effects.is_empty() {
        return Ok(None);
    }
    if let Some(step) = as_intersection(position, &chain, &effects) {
        return Ok(Some(step));
    }
    let (mut step, mut flaws) = (Step::new(Aic, chain, effects), Vec::new());
    for technique in NAMES {
        step.technique = technique;
        match check(position, &step) {
            Ok(()) => return Ok(Some(step)),
            Err(flaw) => flaws.push(flaw),
        }
    }
    // Most names fail for being the wrong name. The rarest flaw is the real one.
    let count = |flaw: &&_| flaws.iter().filter(|other| other == flaw).count();
    let rarest = flaws.iter().rev().min_by_key(count).cloned();
    rarest.map_or(Ok(None), |flaw| Err(ChainError::NotProved(flaw)))
}
