//! Fluent files, and those that are compiled in.

use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;
use include_dir::Dir;

/// A Fluent file, parsed.
pub(crate) type File = Arc<FluentResource>;

#[cfg(not(all(feature = "wasm", target_arch = "wasm32")))]
pub(super) static ENGLISH_FOLDER: Dir<'_> =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/static/locales/en");

/// The browser's module holds no words. Each site sends it those of its own language.
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
pub(super) static ENGLISH_FOLDER: Dir<'_> = Dir::new("", &[]);

/// The other built-in languages.
#[cfg(feature = "cli")]
pub(super) static TRANSLATIONS: [(&str, Dir<'_>); 2] = [
    ("de", include_dir::include_dir!("$CARGO_MANIFEST_DIR/static/locales/de")),
    ("es", include_dir::include_dir!("$CARGO_MANIFEST_DIR/static/locales/es")),
];

/// The built-in English files.
pub(crate) fn english() -> &'static [File] {
    static FILES: LazyLock<Vec<File>> = LazyLock::new(|| parse_folder(&ENGLISH_FOLDER));
    &FILES
}

/// The tags of the built-in languages.
#[cfg(feature = "cli")]
pub(crate) fn languages() -> impl Iterator<Item = &'static str> {
    ["en"].into_iter().chain(TRANSLATIONS.iter().map(|&(tag, _)| tag))
}

/// The built-in files of a language other than English: those of `de` for `de-AT`.
#[cfg(feature = "cli")]
pub(crate) fn translation(tag: &str) -> Vec<File> {
    let folder = TRANSLATIONS.iter().find(|(known, _)| is_language(tag, known));
    folder.map_or_else(Vec::new, |(_, folder)| parse_folder(folder))
}

/// Whether `tag` is this language, in any region or script.
pub(crate) fn is_language(tag: &str, language: &str) -> bool {
    tag.split(['-', '_']).next().is_some_and(|first| first.eq_ignore_ascii_case(language))
}

fn parse_folder(folder: &Dir<'_>) -> Vec<File> {
    let texts = folder.files().filter_map(|file| file.contents_utf8());
    texts.map(|text| parse(text.to_owned()).0).collect()
}

/// A mistake in a Fluent file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SyntaxError {
    /// In bytes from the start of the file.
    pub(crate) offset: usize,
    pub(crate) cause: String,
}

/// Reads a Fluent file. A message with a mistake in it is left out, and the others are kept.
pub(crate) fn parse(text: String) -> (File, Vec<SyntaxError>) {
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
