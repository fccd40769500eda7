//! What the pages that list others know about them.

use std::collections::{BTreeMap, BTreeSet};

use super::lesson::LessonFiles;

#[derive(Default, Hash)]
pub(super) struct Listings<'a> {
    /// By the path of each page that teaches a technique.
    pub(super) lesson_files: BTreeMap<&'a str, LessonFiles>,
    /// The paths of the pages that use each term.
    pub(super) users: BTreeMap<&'a str, BTreeSet<&'a str>>,
}
