//! One grammar for cells, effects, claims and chains, in every dialect.
//!
//! It is syntax only. It knows which cells and digits a grid has, but nothing here looks at the
//! candidates.

mod chain;
#[cfg(feature = "site")]
mod claim;
mod cursor;
mod error;
#[cfg(feature = "site")]
mod fish;
mod spot;
mod statement;
#[cfg(all(test, feature = "site"))]
mod tests;

pub(crate) use chain::{Sign, Term, WrittenChain, read as chain};
#[cfg(feature = "site")]
pub(crate) use claim::{Claim, read as claim};
pub(crate) use error::SyntaxError;
#[cfg(feature = "site")]
pub(crate) use fish::WrittenFish;
#[cfg(feature = "site")]
pub(crate) use spot::{cell_names, claims_in, looks_like_claim};
#[cfg(feature = "site")]
pub(crate) use statement::{Fact, Statement, Verb};
pub(crate) use statement::{WrittenEffects, effects};

/// The longest chain or claim that is read, in bytes.
const MAX_BYTES: usize = 8_000;
/// The most nodes in a chain.
pub(crate) const MAX_NODES: usize = 200;

const DASHES: [char; 6] = ['‐', '‑', '‒', '–', '—', '−'];

/// The text with its dashes and arrows as typed on a keyboard.
fn plain_signs(text: &str) -> String {
    let text = text.replace(DASHES, "-").replace(['⇒', '→', '⟹'], "=>");
    text.replace("-->", "=>").replace("->", "=>")
}

/// A chain or claim with plain signs and no name in front, if it is short enough.
fn prepare(text: &str) -> Result<String, SyntaxError> {
    if text.len() > MAX_BYTES {
        return Err(SyntaxError::TooLong { bytes: text.len() });
    }
    Ok(without_name(&plain_signs(text)).trim().into())
}

/// Drops a name such as `XY-Chain:`, but not the label of a first node, as in `ALS:r1c23`.
fn without_name(text: &str) -> &str {
    let Some((name, rest)) = text.trim_start().split_once(':') else { return text };
    let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let is_label = chain::ends_with_label(name)
        && (!rest.starts_with(char::is_whitespace) || name.eq_ignore_ascii_case("UR"));
    let is_name = name.starts_with(char::is_alphanumeric)
        && is_word(name)
        && !is_label
        && !name.contains(['=', '[', '<'])
        && spot::cell_names(name).next().is_none();
    if is_name { rest } else { text }
}
