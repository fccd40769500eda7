//! Waits for a site's sources to change.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use notify::{EventKindMask, PollWatcher, RecommendedWatcher, RecursiveMode, Watcher};
use notify_debouncer_full::{Config, DebounceEventResult, NoCache, new_debouncer_opt};

use crate::site::base::CACHE_DIR;
use crate::site::load::SOURCE_FOLDERS;

/// One save is several events, which are gathered for this long.
const DEBOUNCE: Duration = Duration::from_millis(8);
const POLL_INTERVAL: Duration = Duration::from_millis(400);

/// How changes are noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Watching {
    /// The system reports them.
    Events,
    /// The files are looked at in turn. WSL and network drives report nothing.
    Polling,
}

pub(super) struct Watch {
    root: PathBuf,
    watching: Watching,
    /// A source that may lie outside the source folders.
    order_file: Option<PathBuf>,
    /// With none, the folders must be watched afresh.
    running: Option<Running>,
}

struct Running {
    /// The watching stops when this is dropped.
    _debouncer: Box<dyn Send>,
    changes: Receiver<Vec<PathBuf>>,
}

impl Watch {
    pub(super) fn new(root: &Path, watching: Watching) -> Self {
        Self { root: root.into(), watching, order_file: None, running: None }
    }

    /// Call this before each build, so that a save during the build is not missed.
    pub(super) fn prepare(&mut self, order_file: Option<PathBuf>) -> notify::Result<()> {
        if self.running.is_some() && order_file == self.order_file {
            return Ok(());
        }
        self.order_file = order_file;
        let started = match self.watching {
            Watching::Events => self.start::<RecommendedWatcher>(),
            Watching::Polling => self.start::<PollWatcher>(),
        };
        self.running = match started {
            // A folder went while it was being watched; `wait` tries again.
            Err(error) if is_missing(&error) => None,
            started => Some(started?),
        };
        Ok(())
    }

    /// Returns once something may have changed.
    pub(super) fn wait(&mut self) {
        let Some(running) = &self.running else {
            return thread::sleep(POLL_INTERVAL);
        };
        let mut paths = running.changes.recv().unwrap_or_default();
        paths.extend(running.changes.try_iter().flatten());
        // A watch does not survive its folder's removal, and a new folder has none.
        let was_replaced = |folder: &PathBuf| paths.contains(folder);
        if paths.is_empty() || self.folders().iter().any(|(folder, _)| was_replaced(folder)) {
            self.running = None;
        }
    }

    /// Folders are watched rather than files, since an editor may replace a file to save it.
    fn folders(&self) -> Vec<(PathBuf, RecursiveMode)> {
        let sources = SOURCE_FOLDERS.map(|source| self.root.join(source));
        let to_order_file = (self.order_file.iter())
            .filter(|file| !sources.iter().any(|source| file.starts_with(source)))
            .flat_map(|file| file.ancestors().skip(1).take_while(|&folder| folder != self.root));
        let shallow: Vec<_> = to_order_file.map(Path::to_owned).collect();
        let shallow = std::iter::once(self.root.clone()).chain(shallow);
        (shallow.map(|folder| (folder, RecursiveMode::NonRecursive)))
            .chain(sources.map(|folder| (folder, RecursiveMode::Recursive)))
            .collect()
    }

    fn start<W: Watcher + Send + 'static>(&self) -> notify::Result<Running> {
        let (sender, changes) = channel();
        let on_events = move |events: DebounceEventResult| {
            // With no paths, events were lost and anything may have changed.
            let paths: Vec<_> =
                events.into_iter().flatten().flat_map(|event| event.event.paths).collect();
            if paths.is_empty() || !paths.iter().all(|path| is_scratch(path)) {
                sender.send(paths).ok();
            }
        };
        // Reading is not reported, or each build would set off the next.
        let watcher = (notify::Config::default().with_event_kinds(EventKindMask::CORE))
            .with_poll_interval(POLL_INTERVAL);
        let config = Config::default().with_timeout(DEBOUNCE).with_notify_config(watcher);
        let mut debouncer = new_debouncer_opt::<_, W, _>(config, on_events, NoCache)?;
        if !self.root.is_dir() {
            return Err(notify::Error::path_not_found());
        }
        for (folder, depth) in self.folders().into_iter().filter(|(folder, _)| folder.is_dir()) {
            debouncer.watch(folder, depth)?;
        }
        Ok(Running { _debouncer: Box::new(debouncer), changes })
    }
}

fn is_missing(error: &notify::Error) -> bool {
    match &error.kind {
        notify::ErrorKind::Io(error) => error.kind() == std::io::ErrorKind::NotFound,
        kind => matches!(kind, notify::ErrorKind::PathNotFound),
    }
}

/// The swap, backup and lock files of editors, and the build's own cache.
fn is_scratch(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    [".#", "#", ".goutputstream", CACHE_DIR].iter().any(|start| name.starts_with(start))
        || ["~", ".swp", ".swx", ".tmp", ".bak", "___"].iter().any(|end| name.ends_with(end))
        // Vim makes this file to see whether it may write in a folder.
        || name == "4913"
}
