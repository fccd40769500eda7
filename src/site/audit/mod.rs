//! The fifth stage: the checks that need every page.

mod links;
mod prose;

pub(super) use links::{clashes, links};
pub(super) use prose::{reused_paragraphs, unused_terms};
