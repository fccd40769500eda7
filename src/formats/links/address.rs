//! The words of a line, each taken apart as a web address.

use percent_encoding::percent_decode_str;

/// No link or code is shorter.
const SHORTEST: usize = 5;

pub(super) struct Address<'a> {
    pub(super) word: &'a str,
    /// The rest of the line. Packed data goes on there if its plus signs have become spaces.
    pub(super) after: &'a str,
    host: &'a str,
    /// Without its first slash.
    pub(super) path: &'a str,
    /// The query and the fragment.
    parameters: &'a str,
}

impl<'a> Address<'a> {
    pub(super) fn all_in(line: &'a str) -> impl Iterator<Item = Self> {
        let mut end = 0;
        line.split([' ', '\t', '"', '\'', '<', '>', '[', ']', '(', ')']).filter_map(move |word| {
            let after = &line[end + word.len()..];
            end += word.len() + 1;
            (word.len() >= SHORTEST).then(|| Self::new(word, after))
        })
    }

    fn new(word: &'a str, after: &'a str) -> Self {
        let word = word.strip_prefix("url=").unwrap_or(word);
        let rest = word.split_once("://").map_or(word, |(_, rest)| rest);
        let (place, parameters) = rest.split_once(['?', '#']).unwrap_or((rest, ""));
        let (host, path) = place.split_once('/').unwrap_or((place, ""));
        Self { word, after, host, path, parameters }
    }

    /// Whether the host is this one, or under it.
    pub(super) fn is_on(&self, site: &str) -> bool {
        let start = self.host.len().saturating_sub(site.len());
        self.host.split_at_checked(start).is_some_and(|(before, end)| {
            end.eq_ignore_ascii_case(site) && (before.is_empty() || before.ends_with('.'))
        })
    }

    /// A parameter's value as it is written.
    pub(super) fn encoded(&self, name: &str) -> Option<&'a str> {
        let mut pairs = self.parameters.split(['&', '#']).filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub(super) fn parameter(&self, name: &str) -> Option<String> {
        self.encoded(name).map(decoded)
    }
}

pub(super) fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Drops the punctuation of a sentence that ends in a code. Not for cells, where a dot is a blank.
pub(super) fn unpunctuated(code: &str) -> &str {
    code.trim_end_matches(['.', ',', ';', ':', '!', '?'])
}
