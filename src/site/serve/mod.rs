//! The preview server: builds in memory, serves on loopback, and reloads the browser on a change.

mod board;
mod http;
mod routes;
mod shown;
mod watch;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tokio::sync::watch::Sender;

use self::shown::Shown;
use self::watch::Watch;
pub(crate) use self::watch::Watching;
use super::base::{Caching, Diagnostic, Options};
use super::builder::{Builder, Built};

/// What the server has to tell its user.
pub(crate) enum Report<'a> {
    Built { built: &'a Built, took: Duration, first: bool },
    Failed(&'a [Diagnostic]),
    Listening { site: String, board: String },
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ServeError {
    #[error("port {0} is already in use; choose another with --port")]
    PortTaken(u16),
    #[error("cannot listen on port {0}: {1}; choose another with --port")]
    Listen(u16, io::Error),
    #[error("cannot watch {folder} for changes: {1}; try --poll", folder = .0.display())]
    Watch(PathBuf, notify::Error),
}

/// Serves the site until the process ends. Port 0 takes any free one.
pub(crate) fn serve(
    root: &Path,
    port: u16,
    drafts: bool,
    watching: Watching,
    report: impl Fn(Report<'_>),
) -> Result<(), ServeError> {
    let cannot_listen = |error: io::Error| match error.kind() {
        io::ErrorKind::AddrInUse => ServeError::PortTaken(port),
        _ => ServeError::Listen(port, error),
    };
    let cannot_watch = |error| ServeError::Watch(root.into(), error);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(cannot_listen)?;
    let origin = format!("http://{}", listener.local_addr().map_err(cannot_listen)?);
    // A relative path would still mean the old folder after the site is deleted and restored.
    let root = root.canonicalize().map_err(|error| cannot_watch(notify::Error::io(error)))?;
    let options = Options {
        origin: Some(origin.clone()),
        drafts,
        caching: Caching::Memory,
        online_only: true,
        skip_cards: true,
        ..Options::default()
    };
    let mut builder = Builder::new(&root, options);
    let mut watch = Watch::new(&root, watching);
    let shown = Sender::new(Shown::nothing());
    let mut refresh = |watch: &mut Watch| {
        watch.prepare(super::load::order_file(&root)).map_err(cannot_watch)?;
        rebuild(&mut builder, &shown, &report);
        Ok(())
    };

    refresh(&mut watch)?;
    http::start(listener, shown.subscribe()).map_err(cannot_listen)?;
    let site = format!("{origin}{}", shown.borrow().base_path());
    report(Report::Listening { board: format!("{site}{}/board", routes::OWN), site });
    loop {
        watch.wait();
        refresh(&mut watch)?;
    }
}

/// Builds, and reloads the browser unless the result is the same as before.
fn rebuild(builder: &mut Builder, shown: &Sender<Shown>, report: &impl Fn(Report<'_>)) {
    let start = Instant::now();
    let build = catch_unwind(AssertUnwindSafe(|| builder.build())).unwrap_or_else(|_| {
        Err(vec![Diagnostic::error(
            "content",
            "the build stopped at a bug in pencilmark; the terminal has the details",
        )])
    });
    let Some(now) = shown.borrow().after(build) else { return };
    let before = shown.send_replace(now.clone());
    report(match &now.site {
        Some(built) if now.errors.is_empty() => {
            Report::Built { built, took: start.elapsed(), first: before.site.is_none() }
        }
        _ => Report::Failed(&now.errors),
    });
}
