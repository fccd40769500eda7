//! The preview's HTTP server.

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, TcpListener};

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::map_response;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use tokio::sync::watch::Receiver;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::WatchStream;

use super::shown::Shown;
use super::{board, routes};

const LONGEST_BODY: usize = 256 << 10;

/// Answers requests on a thread of its own, until the process ends.
pub(super) fn start(listener: TcpListener, shown: Receiver<Shown>) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    // The reload signal is a few bytes, and must not wait for more.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let app = (Router::new().fallback(answer))
        .layer(DefaultBodyLimit::max(LONGEST_BODY))
        .layer(map_response(never_cached))
        .with_state(shown);
    std::thread::Builder::new()
        .spawn(move || runtime.block_on(async { axum::serve(listener, app).await }))
        .map(drop)
}

async fn answer(State(shown): State<Receiver<Shown>>, request: Parts, body: Bytes) -> Response {
    let path = percent_encoding::percent_decode_str(request.uri.path()).decode_utf8_lossy();
    if !request.headers.get(header::HOST).is_none_or(is_local) {
        return (StatusCode::BAD_REQUEST, "the preview answers only to a local address")
            .into_response();
    }
    let climbs = path.split(['/', '\\']).any(|part| matches!(part, "." | ".."));
    if climbs || !path.starts_with('/') || path.starts_with("//") {
        return (StatusCode::BAD_REQUEST, "this is not a path of the site").into_response();
    }
    match (&request.method, routes::own_name(&path)) {
        (&Method::POST, Some("board")) => {
            // A search can be slow, and pages must still be served meanwhile.
            match tokio::task::spawn_blocking(move || board::answer(&body)).await {
                Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
                Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
            }
        }
        (&Method::GET, Some("events")) => versions(shown),
        (&Method::GET | &Method::HEAD, _) => routes::get(&request, &path, &shown.borrow().clone()),
        _ => {
            (StatusCode::METHOD_NOT_ALLOWED, "the preview serves only GET and HEAD").into_response()
        }
    }
}

/// A public name that resolves to loopback would let a web page read unpublished drafts.
fn is_local(host: &HeaderValue) -> bool {
    Authority::try_from(host.as_bytes()).is_ok_and(|authority| {
        let name = authority.host();
        !name.contains('.') || name.ends_with(".localhost") || name.parse::<IpAddr>().is_ok()
    })
}

/// The site's version as server-sent events: now, and again whenever it changes.
fn versions(shown: Receiver<Shown>) -> Response {
    let event = |shown: Shown| {
        let event = Event::default().retry(std::time::Duration::from_millis(500));
        Ok::<_, Infallible>(event.data(shown.version.to_string()))
    };
    Sse::new(WatchStream::new(shown).map(event)).keep_alive(KeepAlive::default()).into_response()
}

async fn never_cached(response: Response) -> impl IntoResponse {
    ([(header::CACHE_CONTROL, "no-store")], response)
}
