//! Reads an author's chain in Eureka notation, and verifies it against a position.

mod conclusion;
mod cursor;
pub(crate) mod drawn;
mod error;
mod intersection;
mod links;
mod parse;
mod resolve;
#[cfg(test)]
mod tests;

use crate::catalogue::Technique::{self, *};
use crate::check::check;
use crate::grid::{HouseKind, Position};
use crate::messages::message;
use crate::step::chain::{Basis, Chain, Closure};
use crate::step::{Effects, Step};
pub(crate) use error::ChainError;
use error::{Refusal, SyntaxError};
use intersection::as_intersection;
use parse::WrittenChain;

/// The longest text that is read, in bytes.
const MAX_BYTES: usize = 8_000;
/// The most nodes in a chain.
pub(crate) const MAX_NODES: usize = 200;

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
    let geometry = position.geometry();
    let wrong_conclusion = |why| ChainError::Conclusion(Refusal::new(position, why));
    let text = plain_signs(text)?;
    let (body, claim) = match text.split_once("=>") {
        Some((body, claim)) => (body, conclusion::read(claim, geometry)?),
        None => (&text[..], Effects::default()),
    };
    let written = parse::chain(body, geometry)?;
    if let Some(absent) = claim.candidates().find(|&c| !position.has(c)) {
        return Err(wrong_conclusion(message!("verify-conclusion-absent", absent)));
    }
    // The first reading that proves something, though not all that is claimed.
    let mut other_step = None;
    for chain in readings(position, &written)? {
        if !uniqueness && chain.links.iter().any(|link| matches!(link.basis, Basis::Rectangle(_))) {
            let why = message!("verify-needs-uniqueness");
            return Err(ChainError::Links(Refusal::new(position, why)));
        }
        let step = match as_remote_pair(position, &chain).map(|pair| named_step(position, pair)) {
            Some(Ok(Some(step))) => Some(step),
            _ => named_step(position, chain)?,
        };
        let Some(step) = step else { continue };
        if conclusion::unmet(&claim, &step.effects, geometry).is_empty() {
            return Ok(step);
        }
        other_step.get_or_insert(step);
    }
    Err(wrong_conclusion(match other_step {
        Some(step) => message!(
            "verify-does-not-follow",
            claimed = conclusion::unmet(&claim, &step.effects, geometry).text(geometry),
            proved = step.effects.text(geometry),
        ),
        None if written.is_loop => message!("verify-loop-removes-nothing"),
        None => message!("verify-chain-removes-nothing"),
    }))
}

/// Verifies the links of a chain that need not remove anything.
#[cfg(feature = "site")]
pub(crate) fn verify_links(position: &Position, text: &str) -> Result<(), ChainError> {
    let written = parse::chain(&plain_signs(text)?, position.geometry())?;
    readings(position, &written).map(drop)
}

fn readings(position: &Position, written: &WrittenChain) -> Result<Vec<Chain>, ChainError> {
    resolve::readings(position, written)
        .map_err(|why| ChainError::Links(Refusal::new(position, why)))
}

/// The text with its dashes and arrows as typed on a keyboard, if it is short enough.
fn plain_signs(text: &str) -> Result<String, SyntaxError> {
    if text.len() > MAX_BYTES {
        return Err(SyntaxError::TooLong { bytes: text.len() });
    }
    Ok(text.replace(['–', '—', '−'], "-").replace(['⇒', '→'], "=>").replace("->", "=>"))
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
