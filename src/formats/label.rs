//! The label `variant: x`, with which the library ends a line so that it says what grid it is on.

use crate::grid::Variant;
use crate::messages::{Message, message, variant_name};

pub(super) const KEYWORD: &str = " variant: ";
/// How our library lines start: with no technique and no digit.
pub(super) const LIBRARY_PREFIX: &str = ":0000:x:";

/// The variant that a labelled line names.
pub(crate) fn labelled_variant(text: &str) -> Option<Variant> {
    split(text).map(|(_, variant)| variant)
}

/// The text without its label. Fails if the label names another variant.
pub(super) fn strip(text: &str, expected: Variant) -> Result<&str, Message> {
    match split(text) {
        None => Ok(text),
        Some((position, variant)) if variant == expected => Ok(position),
        Some((_, variant)) => {
            Err(message!("read-other-variant", variant = variant_name(variant), id = variant.id()))
        }
    }
}

fn split(text: &str) -> Option<(&str, Variant)> {
    let (position, id) = text.rsplit_once(KEYWORD)?;
    // Anywhere else, such as in a title or a comment, the same words are no label.
    let is_exact = position.contains(LIBRARY_PREFIX) || position.contains(" struck:");
    Some((position, Variant::from_id(id.trim())?)).filter(|_| is_exact && !position.contains('#'))
}
