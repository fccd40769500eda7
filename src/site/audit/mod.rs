//! The fifth stage: the checks that need every page.

mod course;
mod links;
mod prose;

pub(super) use course::course;
pub(super) use links::{clashes, links};
pub(super) use prose::{claims_in_names, reused_paragraphs, unused_terms};
