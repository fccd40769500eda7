//! The second stage: what exists in the site, and where.

mod course;
mod lookup;
mod relations;

pub(super) use lookup::{Index, Link, Target};
pub(super) use relations::{complements, generalisations};
