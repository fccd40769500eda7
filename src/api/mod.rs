//! The browser's requests, as JSON. `docs/browser.md` lists them, and `static/js/types.js` has
//! their types. Nothing is kept between requests, so the engine can be restarted at any time.

mod fields;
mod judge;
mod picture;
mod play;
mod puzzle;
mod request;
mod steps;
#[cfg(test)]
mod tests;

use serde_json::Value;

use fields::object;
use request::Request;

/// A reply, or a sentence for the reader.
type Reply = Result<Value, String>;

/// Set by `.ci/build-wasm`, which looks for it in the module to tell whether that is current.
const SOURCES: Option<&str> = option_env!("PENCILMARK_SOURCES");

/// Answers one request with `{"ok": …}` or `{"error": "…"}`.
pub(crate) fn respond(request: &[u8]) -> String {
    let request = serde_json::from_str(&String::from_utf8_lossy(request));
    let request: Reply = request.map_err(|error| format!("bad request: {error}"));
    let reply = match request.and_then(|request| answer(&Request::of(&request)?)) {
        Ok(reply) => object! {"ok": reply},
        Err(error) => object! {"error": error},
    };
    // `Display` would bring `io::Error` into the module, and Unicode's tables with it.
    serde_json::to_string(&reply).unwrap_or_default()
}

fn answer(request: &Request) -> Reply {
    match request.op {
        "about" => Ok(object! {"levels": puzzle::levels(), "sources": SOURCES}),
        "read" => puzzle::read(request),
        "blank" => puzzle::blank(request),
        "generate" => puzzle::generate(request),
        "deal" => puzzle::deal(request),
        "check" => play::check(request),
        "candidates" => play::candidates(request),
        "step" => steps::step(request),
        "next" => steps::next(request),
        "seek" => steps::seek(request),
        "path" => steps::path(request),
        "scan" => steps::scan(request),
        "draw" => picture::draw(request),
        "export" => picture::export(request),
        "judge" => judge::judge(request),
        op => Err(format!("there is no `{op}` request")),
    }
}
