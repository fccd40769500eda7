//! Writing text into HTML, and reading links and anchors back out.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// Safe in an element or a double-quoted attribute, in HTML or XML.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            _ => escaped.push(c),
        }
    }
    escaped
}

fn unescape(value: &str) -> String {
    if !value.contains('&') {
        return value.into();
    }
    let entities =
        [("&#x2F;", "/"), ("&#x27;", "'"), ("&#39;", "'"), ("&quot;", "\""), ("&amp;", "&")];
    entities.iter().fold(value.into(), |text: String, (entity, c)| text.replace(entity, c))
}

/// Calls `visit` with each attribute's name, its value, and the offset of that value.
pub(super) fn attributes<'a>(html: &'a str, mut visit: impl FnMut(&'a str, &'a str, usize)) {
    let bytes = html.as_bytes();
    let until = |from: usize, stop: fn(u8) -> bool| {
        bytes[from..].iter().position(|&byte| stop(byte)).map_or(bytes.len(), |n| from + n)
    };
    let find = |from: usize, end: &str| html[from..].find(end).map_or(html.len(), |n| from + n);
    let mut at = 0;
    while let Some(open) = html[at..].find('<') {
        at += open + 1;
        let tag = &html[at..];
        if tag.starts_with("!--") {
            at = find(at, "-->");
        }
        if !tag.starts_with(|c: char| c.is_ascii_alphabetic()) {
            continue;
        }
        while at < bytes.len() && bytes[at] != b'>' {
            let start = until(at, |byte| !byte.is_ascii_whitespace());
            at = until(start, |byte| byte.is_ascii_whitespace() || byte == b'=' || byte == b'>');
            if bytes.get(at) != Some(&b'=') {
                continue;
            }
            let quoted = matches!(bytes.get(at + 1), Some(b'"' | b'\''));
            let from = at + 1 + usize::from(quoted);
            let to = match bytes[from - 1] {
                b'"' => until(from, |byte| byte == b'"'),
                b'\'' => until(from, |byte| byte == b'\''),
                _ => until(from, |byte| byte.is_ascii_whitespace() || byte == b'>'),
            };
            visit(&html[start..at], &html[from..to], from);
            at = bytes.len().min(to + usize::from(quoted));
        }
        if tag.starts_with("script") {
            at = find(at, "</script");
        }
    }
}

pub(super) fn is_link(attribute: &str) -> bool {
    attribute.eq_ignore_ascii_case("href") || attribute.eq_ignore_ascii_case("src")
}

/// What a finished page offers to links, and where its own lead.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Anchors {
    pub(super) ids: BTreeSet<String>,
    pub(super) links: BTreeSet<String>,
}

impl Anchors {
    pub(super) fn of(html: &str) -> Self {
        let mut found = Self::default();
        attributes(html, |name, value, _| {
            if name == "id" || name == "name" {
                found.ids.insert(unescape(value));
            } else if is_link(name) {
                found.links.insert(unescape(value));
            }
        });
        found
    }
}
