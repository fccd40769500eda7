//! Where the site lives, and how paths in it become URLs and back.

use std::sync::LazyLock;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use url::{ParseError, Url};

/// Stands for the site's root while links are followed. It is a folder, so that a link that climbs
/// out of it can be noticed.
static ROOT: LazyLock<Url> =
    LazyLock::new(|| Url::parse("http://site.invalid/the-root-of-the-site/").expect("it is a URL"));

const ENCODED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');

/// `base_url`, taken apart.
#[derive(Clone, Debug, Hash)]
pub(crate) struct BaseUrl {
    /// `https://example.org`, or empty.
    pub(crate) origin: String,
    /// Starts and ends with `/`.
    pub(crate) path: String,
}

impl BaseUrl {
    /// Reads a whole URL, or only a path that starts with `/`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let is_path = text.starts_with('/') && !text.starts_with("//");
        let url = if is_path { ROOT.join(text) } else { Url::parse(text) }.ok()?;
        let origin = if is_path { String::new() } else { url.origin().ascii_serialization() };
        // The origin is written into attributes as it is, so it must hold no quotes.
        let is_usable = matches!(url.scheme(), "http" | "https")
            && url.query().is_none()
            && url.fragment().is_none()
            && !origin.contains(['"', '\'']);
        let path = follow("", &format!("{}/", url.path())).filter(|_| is_usable)?;
        Some(Self { origin, path: format!("/{}", encode(&path)) })
    }

    /// The URL of a path from the output's root.
    pub(crate) fn url(&self, path: &str) -> String {
        format!("{}{}", self.path, encode(path))
    }

    pub(crate) fn absolute(&self, path: &str) -> String {
        format!("{}{}", self.origin, self.url(path))
    }

    /// A link as an author writes it: a leading `/` means the site's root.
    pub(crate) fn rebase(&self, link: &str) -> String {
        match link.strip_prefix('/') {
            Some(rest) if !is_external(link) => format!("{}{rest}", self.path),
            _ => link.into(),
        }
    }
}

pub(crate) fn encode(path: &str) -> String {
    utf8_percent_encode(path, ENCODED).to_string()
}

pub(crate) fn decode(url: &str) -> String {
    percent_decode_str(url).decode_utf8_lossy().into_owned()
}

/// Whether a link names a scheme or a host.
pub(crate) fn is_external(link: &str) -> bool {
    link.starts_with("//") || Url::parse(link) != Err(ParseError::RelativeUrlWithoutBase)
}

pub(crate) fn runs_script(link: &str) -> bool {
    Url::parse(link).is_ok_and(|url| matches!(url.scheme(), "javascript" | "vbscript"))
}

/// Splits a link before its query or anchor.
pub(crate) fn split(link: &str) -> (&str, &str) {
    link.split_at(link.find(['?', '#']).unwrap_or(link.len()))
}

/// The folder that holds `path`, ending in `/` unless it is the root.
pub(crate) fn folder(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// The decoded path that a browser reaches by following `link` from `folder`. None if the link
/// climbs above the root.
pub(crate) fn follow(folder: &str, link: &str) -> Option<String> {
    let url = ROOT.join(&format!("./{}{link}", encode(folder))).ok()?;
    let path = decode(url.path().strip_prefix(ROOT.path())?);
    let mut parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
    if path.ends_with('/') {
        parts.push("");
    }
    Some(parts.join("/"))
}

/// The path that `link` leads to from the file `from`. `root` is how a link names the site's root:
/// `/` as an author writes it, or the path of `base_url` in a finished page. None if the link
/// leads out of the site.
pub(crate) fn resolve(root: &str, from: &str, link: &str) -> Option<String> {
    match split(link).0 {
        _ if is_external(link) => None,
        "" => Some(from.into()),
        path if path.starts_with('/') => follow("", path.strip_prefix(root)?),
        path => follow(folder(from), path),
    }
}

/// An anchor for a heading or a term, in any script.
pub(crate) fn slug(text: &str) -> String {
    let text = text.to_lowercase().replace(['\'', '’'], "").replace('+', " plus ");
    let apart = |c: char| {
        c.is_whitespace() || c.is_ascii() && !c.is_ascii_alphanumeric() || "–—‘“”…×".contains(c)
    };
    text.split(apart).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_url_is_taken_apart_or_refused() {
        let parts =
            |text| BaseUrl::parse(text).map(|base| format!("{} {}", base.origin, base.path));
        assert_eq!(
            parts("HTTPS://Example.org:8080/a b").unwrap(),
            "https://example.org:8080 /a%20b/"
        );
        assert_eq!(parts("http://example.org").unwrap(), "http://example.org /");
        assert_eq!(parts("/a//b/").unwrap(), " /a/b/");
        for text in
            ["example.org", "//example.org/", "ftp://a/", "http://a:b/", "http://a/?b", "/#a"]
        {
            assert_eq!(parts(text), None, "{text}");
        }
    }

    #[test]
    fn links_are_followed_as_a_browser_does() {
        assert_eq!(follow("a b/c/", "../%C3%A9/./d?e#f").unwrap(), "a b/é/d");
        assert_eq!(follow("a/", "..").unwrap(), "");
        assert_eq!(follow("a/", "../../b"), None);
    }

    #[test]
    fn a_link_is_resolved_from_its_file_or_from_the_root() {
        let resolve = |link| resolve("/guide/", "a/b.html", link);
        assert_eq!(resolve("c%20d.png?e").unwrap(), "a/c d.png");
        assert_eq!(resolve("/guide/c/#d").unwrap(), "c/");
        assert_eq!(resolve("#c").unwrap(), "a/b.html");
        for outside in ["/c/", "../../c", "//guide/c", "mailto:a@example.org"] {
            assert_eq!(resolve(outside), None, "{outside}");
        }
    }
}
