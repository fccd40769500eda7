//! Every word that a reader sees. The code decides what is said, as a [`Message`]; the Fluent files
//! under `static/locales/` decide how.

#[cfg(feature = "site")]
mod coverage;
mod fallback;
mod files;
mod message;
mod problem;
mod search;
#[cfg(test)]
mod tests;
mod values;
mod words;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::Pattern;

use crate::grid::Geometry;
#[cfg(feature = "site")]
pub(crate) use coverage::argument_of;
pub(crate) use fallback::unbracketed;
#[cfg(feature = "site")]
pub(crate) use fallback::{ENGLISH_ENDS, ENGLISH_STARTS};
#[cfg(feature = "site")]
pub(crate) use files::ids;
pub(crate) use files::{File, english as built_in, is_language, parse};
#[cfg(feature = "cli")]
pub(crate) use files::{languages, translation};
pub(crate) use message::{Message, Value, message};
pub(crate) use problem::Problem;
pub(crate) use values::{house_name, variant_name};
pub(crate) use words::{Words, capitalise};

/// The messages of one language.
pub(crate) struct Messages {
    /// The English, with `files` over it.
    bundle: FluentBundle<File>,
    files: Vec<File>,
    /// The English alone, if this is another language.
    fallback: Option<Box<Self>>,
    /// Whether a site has replaced any. If not, a problem is a bug of ours.
    is_replaced: bool,
    problems: Mutex<BTreeSet<Problem>>,
}

impl Messages {
    /// The built-in English, which the library and every diagnostic use.
    pub(crate) fn english() -> &'static Self {
        static BUILT_IN: LazyLock<Messages> =
            LazyLock::new(|| Messages::new("en", built_in(), Vec::new()));
        &BUILT_IN
    }

    /// The built-in messages of a language, if it has any, with those of `own` in their place.
    #[cfg(feature = "cli")]
    pub(crate) fn of_language(tag: &str, own: impl IntoIterator<Item = File>) -> Self {
        let mut own = own.into_iter().peekable();
        let is_replaced = own.peek().is_some();
        let files = translation(tag).into_iter().chain(own).collect();
        Self { is_replaced, ..Self::new(tag, built_in(), files) }
    }

    /// The built-in English, with the messages of `files` in their place.
    #[cfg(test)]
    pub(crate) fn replacing(files: impl IntoIterator<Item = File>) -> Self {
        Self::new("en", built_in(), files.into_iter().collect())
    }

    /// The messages of `files`, under the plural rules of `tag`. `english` gives what they lack.
    pub(crate) fn new(tag: &str, english: &[File], files: Vec<File>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // Isolation marks would be copied along with a cell's name.
        bundle.set_use_isolating(false);
        // A long sentence is wrapped in its file, but is one line to the reader.
        bundle.set_transform(Some(|text| match text.contains('\n') {
            true => text.replace('\n', " ").into(),
            false => Cow::Borrowed(text),
        }));
        for file in english.iter().chain(&files) {
            bundle.add_resource_overriding(file.clone());
        }
        let fallback =
            (!is_language(tag, "en")).then(|| Box::new(Self::new("en", english, Vec::new())));
        Self { bundle, is_replaced: !files.is_empty(), files, fallback, problems: Mutex::default() }
    }

    /// Words things on this grid.
    pub(crate) fn on<'a>(&'a self, geometry: &'a Geometry) -> Words<'a> {
        Words { messages: self, geometry }
    }

    /// Words something that names no cell and no house.
    pub(crate) fn text(&self, value: impl Into<Value>) -> String {
        self.on(&Geometry::classic()).text(value)
    }

    #[cfg(feature = "site")]
    pub(crate) fn built_in_ids<'a>() -> impl Iterator<Item = &'a str> {
        built_in().iter().flat_map(|file| ids(file))
    }

    /// The tag whose plural rules are followed.
    #[cfg(feature = "cli")]
    pub(crate) fn language(&self) -> String {
        self.bundle.locales.first().map_or_else(|| "en".into(), ToString::to_string)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_right_to_left(&self) -> bool {
        let direction = self.bundle.locales.first().map(|tag| tag.character_direction());
        direction == Some(unic_langid::CharacterDirection::RTL)
    }

    /// As HTML's `dir` has it.
    #[cfg(feature = "cli")]
    pub(crate) fn direction(&self) -> &'static str {
        if self.is_right_to_left() { "rtl" } else { "ltr" }
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// Whether the message is there, and in this language.
    pub(crate) fn has_own(&self, id: &str) -> bool {
        self.has(id) && self.english_for(id, None).is_none()
    }

    /// The messages to word this one with, if the language lacks it. A whole English sentence reads
    /// better than one with another language's lists and names in it.
    pub(crate) fn fallback_for(&self, id: &str, attribute: Option<&str>) -> Option<&Self> {
        let english = self.english_for(id, attribute)?;
        // A pattern such as `{ $name }: { $result }.` serves any language.
        let has_words = english.search(english.pattern(id, attribute)).has_words;
        (has_words || self.pattern(id, attribute).is_none()).then_some(english)
    }

    /// The English messages, if only they have this pattern.
    fn english_for(&self, id: &str, attribute: Option<&str>) -> Option<&Self> {
        let english = self.fallback.as_deref()?;
        let pattern = english.pattern(id, attribute)?;
        // Both bundles hold the same English files.
        self.pattern(id, attribute).is_none_or(|own| std::ptr::eq(own, pattern)).then_some(english)
    }

    /// The names of a message's attributes.
    fn attributes(&self, id: &str) -> Vec<&str> {
        let message = self.bundle.get_message(id);
        message.iter().flat_map(|message| message.attributes()).map(|one| one.id()).collect()
    }

    /// Keeps problems for whoever loaded the messages to report.
    pub(crate) fn record(&self, problems: Vec<Problem>) {
        debug_assert!(self.is_replaced || problems.is_empty(), "{problems:?}");
        if !problems.is_empty() {
            self.problems().extend(problems);
        }
    }

    #[cfg(feature = "site")]
    pub(crate) fn has_problems(&self) -> bool {
        !self.problems().is_empty()
    }

    #[cfg(feature = "site")]
    pub(crate) fn take_problems(&self) -> BTreeSet<Problem> {
        std::mem::take(&mut self.problems())
    }

    fn problems(&self) -> MutexGuard<'_, BTreeSet<Problem>> {
        self.problems.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn pattern(&self, id: &str, attribute: Option<&str>) -> Option<&Pattern<&str>> {
        let message = self.bundle.get_message(id)?;
        match attribute {
            Some(attribute) => Some(message.get_attribute(attribute)?.value()),
            None => message.value(),
        }
    }
}
