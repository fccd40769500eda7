//! Every word that a reader sees. The code decides what is said, as a [`Message`]; the Fluent files
//! under `static/locales/` decide how.

mod message;
mod problem;
#[cfg(test)]
mod tests;
mod values;
mod words;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::{Entry, Pattern};
use include_dir::{Dir, include_dir};

use crate::grid::Geometry;
pub(crate) use message::{Message, Value, message};
pub(crate) use problem::Problem;
pub(crate) use values::{house_name, variant_name};
pub(crate) use words::{Words, capitalise};

static ENGLISH_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/static/locales/en");

static ENGLISH: LazyLock<Vec<Arc<FluentResource>>> = LazyLock::new(|| {
    let texts = ENGLISH_FILES.files().filter_map(|file| file.contents_utf8());
    texts.map(|text| parse(text.to_owned()).0).collect()
});

/// The built-in files.
#[cfg(feature = "site")]
pub(crate) fn built_in() -> &'static [Arc<FluentResource>] {
    &ENGLISH
}

/// A mistake in a Fluent file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SyntaxError {
    /// In bytes from the start of the file.
    pub(crate) offset: usize,
    pub(crate) cause: String,
}

/// Reads a Fluent file. A message with a mistake in it is left out, and the others are kept.
pub(crate) fn parse(text: String) -> (Arc<FluentResource>, Vec<SyntaxError>) {
    let (resource, errors) =
        FluentResource::try_new(text).map_or_else(|failed| failed, |read| (read, Vec::new()));
    let errors = errors
        .iter()
        .map(|error| SyntaxError { offset: error.pos.start, cause: error.kind.to_string() });
    (Arc::new(resource), errors.collect())
}

/// The ids of a file's messages. Each is a slice of the file's text.
pub(crate) fn ids(file: &FluentResource) -> impl Iterator<Item = &str> {
    file.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    })
}

/// The messages of one language.
pub(crate) struct Messages {
    bundle: FluentBundle<Arc<FluentResource>>,
    /// Whether a site has replaced any. If not, a problem is a bug of ours.
    is_replaced: bool,
    problems: Mutex<BTreeSet<Problem>>,
}

impl Messages {
    /// The built-in messages, which the library and the command line use.
    pub(crate) fn english() -> &'static Self {
        static BUILT_IN: LazyLock<Messages> = LazyLock::new(|| Messages::replacing([]));
        &BUILT_IN
    }

    /// The built-in messages, with those of `files` in their place.
    pub(crate) fn replacing(files: impl IntoIterator<Item = Arc<FluentResource>>) -> Self {
        let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
        // Isolation marks would be copied along with a cell's name.
        bundle.set_use_isolating(false);
        // A long sentence is wrapped in its file, but is one line to the reader.
        bundle.set_transform(Some(|text| match text.contains('\n') {
            true => text.replace('\n', " ").into(),
            false => Cow::Borrowed(text),
        }));
        let mut files = files.into_iter().peekable();
        let is_replaced = files.peek().is_some();
        for file in ENGLISH.iter().cloned().chain(files) {
            bundle.add_resource_overriding(file);
        }
        Self { bundle, is_replaced, problems: Mutex::default() }
    }

    /// Words things on this grid.
    pub(crate) fn on<'a>(&'a self, geometry: &'a Geometry) -> Words<'a> {
        Words { messages: self, geometry }
    }

    /// Words something that names no cell and no house.
    pub(crate) fn text(&self, value: impl Into<Value>) -> String {
        self.on(&Geometry::classic()).text(value)
    }

    pub(crate) fn built_in_ids<'a>() -> impl Iterator<Item = &'a str> {
        ENGLISH.iter().flat_map(|file| ids(file))
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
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
