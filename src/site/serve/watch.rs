//! Waits for a site's sources to change.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use crate::site::output::SOURCES;

/// One save is several events. It is over once there has been none for this long.
const QUIET: Duration = Duration::from_millis(12);
/// A file that is written without pause must not put the rebuild off for ever.
const MOST_EVENTS: usize = 10_000;

pub(super) struct Watch {
    root: PathBuf,
    watcher: RecommendedWatcher,
    changes: Receiver<Vec<PathBuf>>,
}

impl Watch {
    pub(super) fn new(root: &Path) -> notify::Result<Self> {
        let root = root.canonicalize()?;
        let (sender, changes) = channel();
        let on_event = move |event: notify::Result<Event>| {
            // An event without paths says that some were lost, so anything may have changed.
            let paths = event.map(|event| event.paths).unwrap_or_default();
            if paths.is_empty() || !paths.iter().all(|path| is_scratch(path)) {
                sender.send(paths).ok();
            }
        };
        // The default also reports reading, so that each build would set off the next.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watch = Self { watcher: RecommendedWatcher::new(on_event, config)?, root, changes };
        // Folders are watched rather than files, since an editor may replace a file to save it.
        watch.watcher.watch(&watch.root, RecursiveMode::NonRecursive)?;
        SOURCES.iter().try_for_each(|source| watch.follow(&watch.root.join(source)))?;
        Ok(watch)
    }

    fn follow(&mut self, folder: &Path) -> notify::Result<()> {
        if folder.is_dir() { self.watcher.watch(folder, RecursiveMode::Recursive) } else { Ok(()) }
    }

    /// Returns once something has changed and the change is over.
    pub(super) fn wait(&mut self) -> notify::Result<()> {
        let mut paths = self.changes.recv()?;
        let rest = std::iter::from_fn(|| self.changes.recv_timeout(QUIET).ok());
        paths.extend(rest.take(MOST_EVENTS).flatten());
        for folder in SOURCES.map(|source| self.root.join(source)) {
            if paths.contains(&folder) {
                // It is new, or has been replaced. If it has gone again, that is another event.
                self.follow(&folder).ok();
            }
        }
        Ok(())
    }
}

/// The swap, backup and lock files of editors, and the build's own cache.
fn is_scratch(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    [".#", "#", ".goutputstream", crate::site::CACHE_DIR]
        .iter()
        .any(|start| name.starts_with(start))
        || ["~", ".swp", ".swx", ".tmp", ".bak", "___"].iter().any(|end| name.ends_with(end))
        || name == "4913"
}
