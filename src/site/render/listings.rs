//! What the pages that list others know about them.

use std::collections::{BTreeMap, BTreeSet};

use super::lesson::LessonFiles;
use crate::catalogue::Technique;

#[derive(Default, Hash)]
pub(super) struct Listings<'a> {
    pub(super) lesson_files: BTreeMap<Technique, LessonFiles>,
    /// The paths of the pages that use each term.
    pub(super) users: BTreeMap<&'a str, BTreeSet<&'a str>>,
}
