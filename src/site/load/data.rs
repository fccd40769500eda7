//! TOML and YAML into typed values, with errors that point at the line.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use crate::site::base::{Diagnostic, Source, suggest};

pub(crate) fn toml<T: DeserializeOwned>(
    source: &Source,
    part: Range<usize>,
) -> Result<T, Diagnostic> {
    toml::from_str(&source.text[part.clone()]).map_err(|error| {
        let offset = part.start + error.span().map_or(0, |span| span.start);
        reword(source, offset, error.message(), "write `key = \"value\"`, with text in quotes")
    })
}

pub(crate) fn yaml<T: DeserializeOwned>(
    source: &Source,
    part: Range<usize>,
) -> Result<T, Diagnostic> {
    let text = &source.text[part.clone()];
    serde_saphyr::from_str(text).map_err(|error| {
        let error = error.without_snippet();
        let line = error.location().map_or(1, |location| location.line() as usize);
        let before = text.split_inclusive('\n').take(line.saturating_sub(1));
        let start = before.map(str::len).sum::<usize>();
        let column = error.location().map_or(1, |location| location.column() as usize);
        let indent =
            text[start..].chars().take(column.saturating_sub(1)).take_while(|&c| c != '\n');
        let offset = part.start + start + indent.map(char::len_utf8).sum::<usize>();
        // Its own line numbers count from the front matter, not the file.
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        reword(source, offset, message, "write `key: value`; quote a value that holds a colon")
    })
}

/// Where the first line that sets `key` starts, in TOML or YAML.
pub(crate) fn key_offset(text: &str, key: &str) -> Option<usize> {
    let sets_it = |&offset: &usize| {
        let rest = text[offset..].trim_start_matches([' ', '\t']).strip_prefix(key);
        rest.is_some_and(|rest| rest.trim_start().starts_with(['=', ':']))
    };
    [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).find(sets_it)
}

/// Reads a list of texts, of which a single one needs no brackets.
pub(crate) fn one_or_more<'de, D: Deserializer<'de>>(reader: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected text, or a list of texts")]
    enum Texts {
        One(String),
        More(Vec<String>),
    }
    Ok(match Option::deserialize(reader)? {
        Some(Texts::One(text)) => vec![text],
        Some(Texts::More(texts)) => texts,
        None => Vec::new(),
    })
}

/// Rewords serde's messages about keys.
fn reword(source: &Source, offset: usize, message: &str, syntax: &str) -> Diagnostic {
    let quoted = |prefix| message.strip_prefix(prefix)?.split_once('`');
    if let Some((key, rest)) = quoted("unknown field `") {
        let known = (rest.split([',', ' ', '`']))
            .filter(|word| !["", "expected", "one", "of", "or"].contains(word));
        source.error(offset, format!("unknown key `{key}`")).help(suggest::choices(key, known))
    } else if let Some((key, _)) = quoted("missing field `") {
        source.error(offset, format!("the key `{key}` is missing")).help(format!("add `{key}`"))
    } else if message.starts_with("cannot deserialize null") {
        source.error(offset, "this key has no value").help("give one, or remove the line")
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
