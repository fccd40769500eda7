//! Work on many puzzles at once, on every core: hunting examples, the survey and the soak.
//! Results do not depend on the number of cores.

pub(crate) mod hunt;
#[cfg(feature = "site")]
pub(crate) mod lesson;
mod look_alikes;
pub(crate) mod soak;
pub(crate) mod survey;

/// Told how many more puzzles are done.
pub(crate) type Progress<'a> = &'a (dyn Fn(u64) + Sync);

/// Told of each puzzle that a search has tried, and whether it gave anything.
pub(crate) type Tried<'a> = &'a (dyn Fn(bool) + Sync);
