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
