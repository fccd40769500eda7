//! The preview server: builds in memory, serves on loopback, and reloads the browser on a change.

mod board;
mod http;
mod routes;
mod watch;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use self::http::{Request, Response};
use self::watch::Watch;
use super::{Builder, Built, Diagnostic, Options};

/// How long a connection may say nothing, and how often a silent event stream is tested.
const PATIENCE: Duration = Duration::from_secs(20);

/// What the server has to tell its user.
pub(crate) enum News<'a> {
    Built { built: &'a Built, took: Duration, first: bool },
    Failed(&'a [Diagnostic]),
    Listening { site: String, board: String },
}

/// What the browser is shown.
#[derive(Clone, Default)]
struct Shown {
    /// Changes whenever a page would, and differs from one run of the server to the next.
    version: u128,
    /// The last build that succeeded.
    site: Option<Arc<Built>>,
    /// Why the builds since then have failed.
    errors: Vec<Diagnostic>,
}

impl Shown {
    fn base_path(&self) -> &str {
        self.site.as_ref().map_or("/", |site| &site.base_path)
    }
}

#[derive(Default)]
struct Shared {
    shown: Mutex<Shown>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Shown> {
        self.shown.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Serves the site until the process ends. Port 0 takes any free one.
pub(crate) fn serve(
    root: &Path,
    port: u16,
    drafts: bool,
    tell: impl Fn(News<'_>),
) -> Result<(), String> {
    let cannot_listen = |error: io::Error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            format!("port {port} is already in use; choose another with --port")
        }
        _ => format!("cannot listen on port {port}: {error}; choose another with --port"),
    };
    let cannot_watch = |error| format!("cannot watch {} for changes: {error}", root.display());
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(cannot_listen)?;
    let origin = format!("http://{}", listener.local_addr().map_err(cannot_listen)?);
    // The watch starts first, so that a save during the first build is not missed.
    let mut watch = Watch::new(root).map_err(cannot_watch)?;
    let options = Options {
        origin: Some(origin.clone()),
        drafts,
        rebuilds: true,
        skip_cards: true,
        ..Options::default()
    };
    let mut builder = Builder::new(root, options);

    let shared = Arc::new(Shared::default());
    shared.lock().version = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    rebuild(&mut builder, &shared, &tell);
    let site = format!("{origin}{}", shared.lock().base_path());
    tell(News::Listening { board: format!("{site}{}/board", routes::OWN), site });

    let for_listener = shared.clone();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let shared = for_listener.clone();
            // A browser that goes away, or a thread that cannot start, costs only that request.
            thread::Builder::new().spawn(move || answer(&stream, &shared).ok()).ok();
        }
    });
    loop {
        watch.wait().map_err(cannot_watch)?;
        rebuild(&mut builder, &shared, &tell);
    }
}

/// Builds, and reloads the browser unless the result is the same as before.
fn rebuild(builder: &mut Builder, shared: &Shared, tell: &impl Fn(News<'_>)) {
    let start = Instant::now();
    let result = catch_unwind(AssertUnwindSafe(|| builder.build())).unwrap_or_else(|_| {
        Err(vec![Diagnostic::error(
            "content",
            "the build stopped at a bug in pencilmark; the terminal has the details",
        )])
    });
    let before = shared.lock().clone();
    let (site, errors) = match result {
        Ok(built) => (Some(Arc::new(built)), Vec::new()),
        Err(errors) => (before.site.clone(), errors),
    };
    let same_site = match (&site, &before.site) {
        (Some(new), Some(old)) => new.files == old.files && new.warnings == old.warnings,
        (new, old) => new.is_none() && old.is_none(),
    };
    if same_site && errors == before.errors {
        return;
    }
    let now = Shown { version: before.version + 1, site, errors };
    *shared.lock() = now.clone();
    shared.changed.notify_all();
    tell(match &now.site {
        Some(built) if now.errors.is_empty() => {
            News::Built { built, took: start.elapsed(), first: before.site.is_none() }
        }
        _ => News::Failed(&now.errors),
    });
}

fn answer(stream: &TcpStream, shared: &Shared) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    match Request::read(stream)? {
        Err(why) => Response::refusal("400 Bad Request", why).send(stream, true),
        Ok(request) if routes::own_name(&request) == Some("events") => {
            send_versions(stream, shared)
        }
        Ok(request) => {
            let shown = shared.lock().clone();
            routes::respond(&request, &shown).send(stream, request.method != "HEAD")
        }
    }
}

/// Sends the site's version as a server-sent event: now, and again whenever it changes.
fn send_versions(mut stream: &TcpStream, shared: &Shared) -> io::Result<()> {
    http::send_head(stream, "200 OK", "text/event-stream", "")?;
    loop {
        let version = shared.lock().version;
        stream.write_all(format!("retry: 500\ndata: {version}\n\n").as_bytes())?;
        drop(
            shared
                .changed
                .wait_timeout_while(shared.lock(), PATIENCE, |shown| shown.version == version),
        );
    }
}
