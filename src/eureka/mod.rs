//! Reads an author's chain in Eureka notation, and verifies it against a position.

mod conclusion;
mod links;
mod parse;
mod resolve;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::catalogue::Technique::{self, *};
use crate::check::check;
use crate::grid::{HouseKind, Position};
use crate::step::chain::{Basis, Chain, Closure};
use crate::step::{Effects, Step};

/// The longest text that is read, in bytes.
const MAX_BYTES: usize = 8_000;
/// The most nodes in a chain.
const MAX_NODES: usize = 200;

/// Most specific first. The checker decides which of them a chain may be called.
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

/// Why a chain is refused, as a sentence for its author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault(String);

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

/// The chain as a checked step, with all of its effects and its most specific name. `uniqueness`
/// allows rectangle nodes.
pub(crate) fn verify(position: &Position, text: &str, uniqueness: bool) -> Result<Step, Fault> {
    read(position, text, uniqueness).map_err(Fault)
}

/// Verifies the links of a chain that need not remove anything.
#[cfg(feature = "site")]
pub(crate) fn verify_links(position: &Position, text: &str) -> Result<(), Fault> {
    let written =
        parse::chain(&plain_signs(text).map_err(Fault)?, position.geometry()).map_err(Fault)?;
    resolve::readings(position, &written).map(drop).map_err(Fault)
}

/// The text with its dashes and arrows as typed on a keyboard, if it is short enough.
fn plain_signs(text: &str) -> Result<String, String> {
    if text.len() > MAX_BYTES {
        return Err(format!(
            "the chain is {} bytes long, and the limit is {MAX_BYTES}",
            text.len()
        ));
    }
    Ok((text.replace(['–', '—', '−'], "-").replace(['⇒', '→'], "=>")).replace("->", "=>"))
}

fn read(position: &Position, text: &str, uniqueness: bool) -> Result<Step, String> {
    let geometry = position.geometry();
    let text = plain_signs(text)?;
    let (body, claim) = match text.split_once("=>") {
        Some((body, claim)) => (body, conclusion::read(claim, geometry)?),
        None => (&text[..], Effects::default()),
    };
    let written = parse::chain(body, geometry)?;
    if let Some(absent) = claim.candidates().find(|&c| !position.has(c)) {
        let cell = geometry.cell_name(absent.cell);
        return Err(format!(
            "the conclusion is about {0} in {cell}, but {0} is not a candidate there",
            absent.digit
        ));
    }
    let mut best: Option<Step> = None;
    for chain in resolve::readings(position, &written)? {
        if !uniqueness && (chain.links.iter()).any(|l| matches!(l.basis, Basis::Rectangle(_))) {
            return Err("the chain uses a unique rectangle, which needs a puzzle with one solution and uniqueness techniques turned on".into());
        }
        let paired = paired(position, &chain);
        let step = match paired.map(|chain| name(position, chain)) {
            Some(Ok(Some(step))) => Some(step),
            _ => name(position, chain)?,
        };
        let Some(step) = step else { continue };
        if conclusion::unmet(&claim, &step.effects, geometry).is_empty() {
            return Ok(step);
        }
        best.get_or_insert(step);
    }
    Err(match best {
        Some(step) => format!(
            "every link holds, but {} does not follow; the chain gives {}",
            conclusion::unmet(&claim, &step.effects, geometry).text(geometry),
            step.effects.text(geometry)
        ),
        None if written.is_loop => "every link holds, but the loop removes nothing: no candidate is ruled out by both sides of a weak link".into(),
        None => "every link holds, but the chain removes nothing: no candidate is ruled out by both of its ends".into(),
    })
}

/// A remote pair is written for one digit and holds for both. In a chute, it rests on the box.
fn paired(position: &Position, chain: &Chain) -> Option<Chain> {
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
fn name(position: &Position, chain: Chain) -> Result<Option<Step>, String> {
    let effects = chain.effects(position);
    if effects.is_empty() {
        return Ok(None);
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
    let flaw = flaws.iter().rev().min_by_key(count).map(ToString::to_string);
    Err(format!("the chain is not proved: {}", flaw.unwrap_or_default()))
}
