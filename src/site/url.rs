//! Where the site lives, and how paths in it become URLs and back.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ENCODED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');

/// `base_url`, taken apart.
#[derive(Clone, Debug, Hash)]
pub(super) struct BaseUrl {
    /// `https://example.org`, or empty.
    pub(super) origin: String,
    /// Starts and ends with `/`.
    pub(super) path: String,
}

impl BaseUrl {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (origin, path) = match text.split_once("://") {
            Some(("http" | "https", rest)) => {
                let host = rest.split('/').next().filter(|host| !host.is_empty())?;
                text.split_at(text.len() - rest.len() + host.len())
            }
            None if text.starts_with('/') && !text.starts_with("//") => ("", text),
            _ => return None,
        };
        let odd = |c: char| c.is_whitespace() || "\"'<>\\".contains(c);
        if text.contains(['?', '#']) || origin.contains(odd) {
            return None;
        }
        let path = resolve("", &format!("{}/", decode(path)))?;
        Some(Self { origin: origin.into(), path: format!("/{}", encode(&path)) })
    }

    /// The URL of a path from the output's root.
    pub(super) fn url(&self, path: &str) -> String {
        format!("{}{}", self.path, encode(path))
    }

    pub(super) fn absolute(&self, path: &str) -> String {
        format!("{}{}", self.origin, self.url(path))
    }

    /// A link as an author writes it: a leading `/` means the site's root.
    pub(super) fn rebase(&self, link: &str) -> String {
        match link.strip_prefix('/') {
            Some(rest) if !is_external(link) => format!("{}{rest}", self.path),
            _ => link.into(),
        }
    }
}

pub(super) fn encode(path: &str) -> String {
    utf8_percent_encode(path, ENCODED).to_string()
}

pub(super) fn decode(url: &str) -> String {
    percent_decode_str(url).decode_utf8_lossy().into_owned()
}

pub(super) fn is_external(link: &str) -> bool {
    let is_scheme = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_alphabetic())
            && word.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
    };
    link.starts_with("//") || link.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme))
}

/// Splits a link before its query or anchor.
pub(super) fn split(link: &str) -> (&str, &str) {
    link.split_at(link.find(['?', '#']).unwrap_or(link.len()))
}

/// The folder that holds `path`, ending in `/` unless it is the root.
pub(super) fn folder(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// Follows `relative` from `folder`; none if it climbs above the root.
pub(super) fn resolve(folder: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    if matches!(relative.rsplit('/').next(), Some("" | "." | "..")) {
        parts.push("");
    }
    Some(parts.join("/"))
}

/// An anchor for a heading or a term, in any script.
pub(super) fn slug(text: &str) -> String {
    let text = text.to_lowercase().replace(['\'', '’'], "").replace('+', " plus ");
    let apart = |c: char| {
        c.is_whitespace() || c.is_ascii() && !c.is_ascii_alphanumeric() || "–—‘“”…×".contains(c)
    };
    text.split(apart).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}
