//! Anything that prose may say of a board in notation.

use super::chain::{self, WrittenChain};
use super::error::SyntaxError;
use super::fish::{self, WrittenFish};
use super::prepare;
use super::statement::{Fact, facts};
use crate::grid::Geometry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// `r4c2<>7, r5c5{14}`.
    Facts(Vec<Fact>),
    Chain(WrittenChain),
    /// A fish and its conclusion, which may be empty.
    Fish(WrittenFish, Vec<Fact>),
    /// A conclusion, after a pattern that cannot be read for this reason.
    Conclusion(SyntaxError, Vec<Fact>),
}

pub(crate) fn read(written: &str, geometry: &Geometry) -> Result<Claim, SyntaxError> {
    let text = prepare(written)?;
    let not_facts = match facts(&text, geometry) {
        Ok(facts) => return Ok(Claim::Facts(facts)),
        Err(error) => error,
    };
    let error = match chain::read(written, geometry) {
        Ok(chain) if !chain.signs.is_empty() => return Ok(Claim::Chain(chain)),
        Err(not_a_chain) if chain::is_likely(&text) => not_a_chain,
        Ok(_) | Err(_) => not_facts,
    };
    let Some((pattern, conclusion)) = text.rsplit_once("=>") else {
        return fish::read(&text, geometry).map(|fish| Claim::Fish(fish, Vec::new())).ok_or(error);
    };
    let conclusion = facts(conclusion, geometry)?;
    Ok(match fish::read(pattern, geometry) {
        Some(fish) => Claim::Fish(fish, conclusion),
        None => Claim::Conclusion(error, conclusion),
    })
}
