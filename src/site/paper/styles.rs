//! Stylesheets for a file that needs no other.

use data_encoding::BASE64;

use crate::site::base::Files;
use crate::site::base::url::{self, BaseUrl};

pub(super) fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64.encode(bytes))
}

/// The text of the stylesheet at `path`, or nothing if the site has none.
pub(super) fn read(files: &Files, path: &str) -> String {
    let text = files.get(path).and_then(|bytes| crate::formats::decode(bytes).ok());
    text.unwrap_or_default()
}

/// A stylesheet from the folder `css/`, for a `<style>` element, with the files that it names inside it.
pub(super) fn inline(css: &str, files: &Files, base: &BaseUrl) -> String {
    let embed = |path: &str, bytes: &[u8]| {
        data_url(mime_guess::from_path(path).first_or_octet_stream().as_ref(), bytes)
    };
    // In CSS the backslash changes nothing, and it keeps a string from closing the element.
    relink(css, files, base, embed).replace("</", "<\\/")
}

/// A stylesheet from the folder `css/`, with each `url()` of one of `files` as `address` gives it.
pub(super) fn relink(
    css: &str,
    files: &Files,
    base: &BaseUrl,
    mut address: impl FnMut(&str, &[u8]) -> String,
) -> String {
    let mut pieces = css.split("url(");
    let mut relinked = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let found = piece.split_once(')').and_then(|(link, rest)| {
            let path = file_at(link.trim().trim_matches(['"', '\'']), "css/", base)?;
            Some(format!("\"{}\"){rest}", address(&path, files.get(&path)?)))
        });
        relinked += "url(";
        relinked += found.as_deref().unwrap_or(piece);
    }
    relinked
}

/// The path in the site to which a link in the file `from` leads, if it stays in the site.
pub(super) fn file_at(link: &str, from: &str, base: &BaseUrl) -> Option<String> {
    let own = link.strip_prefix(&base.origin).filter(|rest| rest.starts_with('/'));
    url::resolve(&base.path, from, own.unwrap_or(link))
}
