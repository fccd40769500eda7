//! Which answer a request gets. Nothing here reads the disk, so no path can lead out of the site.

use axum::body::Bytes;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use http_range::{HttpRange, HttpRangeParseError};
use mime_guess::mime;

use super::board;
use super::shown::Shown;
use crate::site::base::Diagnostic;
use crate::site::base::html::escape;
use crate::site::render::OFFLINE_VERSION;

/// The folder, under the site's base path, of the preview's own pages and scripts.
pub(super) const OWN: &str = "__pencilmark";

fn assets() -> [(&'static str, &'static str); 5] {
    [
        ("board.js", include_str!("board.js")),
        ("board.css", include_str!("board.css")),
        ("diagram.css", crate::diagram::STYLESHEET.as_str()),
        ("reload.js", include_str!("reload.js")),
        ("errors.css", include_str!("errors.css")),
    ]
}

const EMPTY_PAGE: &str = "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>Preview</title><body></body></html>";

/// The name of one of the preview's own resources. They answer under any base path, so that an
/// open page still hears of the build that changes it.
pub(super) fn own_name(path: &str) -> Option<&str> {
    let (folder, name) = path.rsplit_once('/')?;
    (folder.rsplit('/').next() == Some(OWN)).then_some(name)
}

/// Answers a GET for `path`, which is percent-decoded.
pub(super) fn get(request: &Parts, path: &str, shown: &Shown) -> Response {
    let own = own_name(path);
    if own == Some("board") {
        return Html(board::page()).into_response();
    }
    if let Some((name, text)) = assets().iter().find(|(name, _)| Some(*name) == own) {
        return file(request, name, Bytes::from_static(text.as_bytes()));
    }
    if path.ends_with(OFFLINE_VERSION) {
        // This removes a service worker that a built site has left at the same address.
        return StatusCode::NOT_FOUND.into_response();
    }
    let Some(site) = &shown.site else {
        return page(StatusCode::INTERNAL_SERVER_ERROR, EMPTY_PAGE.as_bytes(), shown);
    };
    let base = percent_encoding::percent_decode_str(&site.base_path).decode_utf8_lossy();
    if path != base && (path == "/" || path == base.trim_end_matches('/')) {
        return Redirect::temporary(&site.base_path).into_response();
    }
    if let Some(within) = path.strip_prefix(&*base) {
        let name = if path.ends_with('/') { format!("{within}index.html") } else { within.into() };
        let is_page = mime_guess::from_path(&name).first() == Some(mime::TEXT_HTML);
        match site.files.get(&name) {
            Some(bytes) if is_page => return page(StatusCode::OK, bytes, shown),
            Some(bytes) => return file(request, &name, Bytes::from_owner(bytes.clone())),
            None if site.files.contains_key(&format!("{within}/index.html")) => {
                return Redirect::temporary(&format!("{}/", request.uri.path())).into_response();
            }
            None => {}
        }
    }
    let missing = site.files.get("404.html").map_or(EMPTY_PAGE.as_bytes(), |bytes| bytes);
    page(StatusCode::NOT_FOUND, missing, shown)
}

/// A file, or the one range of it that is asked for: a browser needs that to seek in a video.
fn file(request: &Parts, name: &str, bytes: Bytes) -> Response {
    let media_type = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if media_type.type_() == mime::TEXT { "; charset=utf-8" } else { "" };
    let headers = [
        (header::CONTENT_TYPE, format!("{media_type}{charset}")),
        (header::ACCEPT_RANGES, "bytes".into()),
    ];
    let size = bytes.len() as u64;
    let asked = request.headers.get(header::RANGE);
    match asked.map(|range| HttpRange::parse_bytes(range.as_bytes(), size)) {
        Some(Ok(ranges)) if ranges.len() == 1 && ranges[0].length > 0 => {
            let (start, end) = (ranges[0].start, ranges[0].start + ranges[0].length);
            let range = [(header::CONTENT_RANGE, format!("bytes {start}-{}/{size}", end - 1))];
            let part = bytes.slice(start as usize..end as usize);
            (StatusCode::PARTIAL_CONTENT, headers, range, part).into_response()
        }
        Some(Err(HttpRangeParseError::NoOverlap)) => {
            let range = [(header::CONTENT_RANGE, format!("bytes */{size}"))];
            (StatusCode::RANGE_NOT_SATISFIABLE, range).into_response()
        }
        _ => (headers, bytes).into_response(),
    }
}

/// A page with the reload script, and with any errors laid over it.
fn page(status: StatusCode, html: &[u8], shown: &Shown) -> Response {
    let own = escape(&format!("{}{OWN}", shown.base_path()));
    let mut added = format!(
        "<script type=\"module\" src=\"{own}/reload.js?version={}\"></script>",
        shown.version
    );
    if !shown.errors.is_empty() {
        added += &format!(
            "<link rel=\"stylesheet\" href=\"{own}/errors.css\"><div id=\"pencilmark-errors\" role=\"alert\"><h2>The site does not build</h2>{}<p>Save a correction and this page will reload.</p></div>",
            shown.errors.iter().filter(|error| error.is_error()).map(error).collect::<String>()
        );
    }
    let end = html.windows(7).rposition(|tag| tag == b"</body>").unwrap_or(html.len());
    (status, Html([&html[..end], added.as_bytes(), &html[end..]].concat())).into_response()
}

fn error(error: &Diagnostic) -> String {
    let line = error.line.map(|line| format!(":{line}")).unwrap_or_default();
    let mut html =
        format!("<section><h3>{}{line}</h3><p>{}</p>", escape(&error.file), escape(&error.message));
    html.extend(error.excerpt.iter().map(|excerpt| format!("<pre>{}</pre>", escape(excerpt))));
    html.extend(error.help.iter().map(|help| format!("<p>{}</p>", escape(help))));
    html + "</section>"
}
