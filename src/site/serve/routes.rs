//! Which answer a request gets. Nothing here reads the disk, so no path can lead out of the site.

use super::http::{HTML, Request, Response, media_type};
use super::{Shown, board};
use crate::site::Diagnostic;
use crate::site::html::escape;

/// The folder, under the site's base path, of the preview's own pages and scripts.
pub(super) const OWN: &str = "__pencilmark";

const ASSETS: [(&str, &str); 5] = [
    ("board.js", include_str!("board.js")),
    ("board.css", include_str!("board.css")),
    ("diagram.css", crate::diagram::STYLESHEET),
    ("reload.js", include_str!("reload.js")),
    ("errors.css", include_str!("errors.css")),
];

const EMPTY_PAGE: &str = "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>Preview</title><body></body></html>";

/// The name of one of the preview's own resources. They answer under any base path, so that an
/// open page still hears of the build that changes it.
pub(super) fn own_name(request: &Request) -> Option<&str> {
    let (folder, name) = request.path.rsplit_once('/')?;
    (folder.rsplit('/').next() == Some(OWN)).then_some(name)
}

pub(super) fn respond(request: &Request, shown: &Shown) -> Response {
    let own = own_name(request);
    if own == Some("board") {
        return match &*request.method {
            "POST" => Response::ok(media_type(".json"), board::answer(&request.body).into_bytes()),
            _ => Response::ok(HTML, board::page().into_bytes()),
        };
    }
    if !matches!(&*request.method, "GET" | "HEAD") {
        return Response::refusal("405 Method Not Allowed", "the preview serves only GET and HEAD");
    }
    if let Some((name, text)) = ASSETS.iter().find(|(name, _)| Some(*name) == own) {
        return Response::ok(media_type(name), text.as_bytes());
    }
    let Some(site) = &shown.site else {
        return Response {
            status: "500 Internal Server Error",
            ..page(EMPTY_PAGE.as_bytes(), shown)
        };
    };
    let base = percent_encoding::percent_decode_str(&site.base_path).decode_utf8_lossy();
    if request.path != base && (request.path == "/" || request.path == base.trim_end_matches('/')) {
        return Response::redirect(site.base_path.clone());
    }
    if let Some(path) = request.path.strip_prefix(&*base) {
        let name =
            if request.path.ends_with('/') { format!("{path}index.html") } else { path.into() };
        match site.files.get(&name) {
            Some(bytes) if media_type(&name) == HTML => return page(bytes, shown),
            Some(bytes) => return Response::ok(media_type(&name), bytes.clone()),
            None if site.files.contains_key(&format!("{path}/index.html")) => {
                return Response::redirect(format!("{}/", request.raw_path));
            }
            None => {}
        }
    }
    let missing = site.files.get("404.html").map_or(EMPTY_PAGE.as_bytes(), |bytes| bytes);
    Response { status: "404 Not Found", ..page(missing, shown) }
}

/// A page with the reload script, and with any errors laid over it.
fn page(html: &[u8], shown: &Shown) -> Response {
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
    Response::ok(HTML, [&html[..end], added.as_bytes(), &html[end..]].concat())
}

fn error(error: &Diagnostic) -> String {
    let line = error.line.map(|line| format!(":{line}")).unwrap_or_default();
    let mut html =
        format!("<section><h3>{}{line}</h3><p>{}</p>", escape(&error.file), escape(&error.message));
    html.extend(error.excerpt.iter().map(|excerpt| format!("<pre>{}</pre>", escape(excerpt))));
    html.extend(error.help.iter().map(|help| format!("<p>{}</p>", escape(help))));
    html + "</section>"
}
