//! TOML and YAML into typed values, with errors that point at the line.

use std::ops::Range;

use serde::de::DeserializeOwned;

use super::Diagnostic;
use super::source::Source;

pub(super) fn toml<T: DeserializeOwned>(
    source: &Source,
    part: Range<usize>,
) -> Result<T, Diagnostic> {
    toml::from_str(&source.text[part.clone()]).map_err(|error| {
        let offset = part.start + error.span().map_or(0, |span| span.start);
        explain(source, offset, error.message(), "write `key = \"value\"`, with text in quotes")
    })
}

pub(super) fn yaml<T: DeserializeOwned>(
    source: &Source,
    part: Range<usize>,
) -> Result<T, Diagnostic> {
    let text = &source.text[part.clone()];
    serde_saphyr::from_str(text).map_err(|error| {
        let error = error.without_snippet();
        let line = error.location().map_or(1, |location| location.line() as usize);
        let before = text.split_inclusive('\n').take(line.saturating_sub(1));
        let offset = part.start + before.map(str::len).sum::<usize>();
        // Its own line numbers count from the front matter, not the file.
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        explain(source, offset, message, "write `key: value`; quote a value that holds a colon")
    })
}

/// Rewords serde's messages about keys.
fn explain(source: &Source, offset: usize, message: &str, syntax: &str) -> Diagnostic {
    let quoted = |prefix| message.strip_prefix(prefix)?.split_once('`');
    if let Some((key, rest)) = quoted("unknown field `") {
        let known = (rest.split([',', ' ', '`']))
            .filter(|word| !["", "expected", "one", "of", "or"].contains(word));
        source.error(offset, format!("unknown key `{key}`")).help(suggest(key, known))
    } else if let Some((key, _)) = quoted("missing field `") {
        source.error(offset, format!("the key `{key}` is missing")).help(format!("add `{key}`"))
    } else {
        source.error(offset, message.trim()).help(look_alike(source, offset).unwrap_or(syntax))
    }
}

/// Help for a character that a word processor put in, if the fault is at one.
fn look_alike(source: &Source, offset: usize) -> Option<&'static str> {
    let start = source.text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
    let line = source.text[start..].lines().next()?;
    // Inside straight quotes, either is ordinary text.
    line.split(['"', '\'']).next()?.chars().find_map(|symbol| match symbol {
        '\u{a0}' | '\u{202f}' => Some("this line has a non-breaking space; type an ordinary one"),
        '“' | '”' | '‘' | '’' => Some("this line has curly quotes; type straight ones"),
        _ => None,
    })
}

/// The known name most like `wrong`, if any is much like it.
pub(super) fn nearest<'a>(
    wrong: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let wrong: String = wrong.chars().take(80).flat_map(char::to_lowercase).collect();
    (known.into_iter())
        .map(|name| (strsim::normalized_damerau_levenshtein(&wrong, &name.to_lowercase()), name))
        .filter(|(likeness, _)| *likeness >= 0.55)
        .max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)))
        .map(|(_, name)| name)
}

/// Help for a wrong name: the near one, or else all of them.
pub(super) fn suggest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(wrong, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "remove it: there is none to choose from".into(),
        None => format!("use one of: {}", known.join(", ")),
    }
}
