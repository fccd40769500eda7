//! Writes a built site to a folder without ever leaving it half written or touching other files.
//!
//! The new site is written beside the folder, and the two then change places in one step. A list
//! in the folder says which files a build wrote; no other file is removed or replaced.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use rayon::prelude::*;

use super::CACHE_DIR;

/// The list of what a build wrote: one path a line, as a JSON string.
const MANIFEST: &str = ".pencilmark-files";

/// The folders that a build reads.
pub(super) const SOURCES: [&str; 3] = ["content", "templates", "static"];

type Files = BTreeMap<String, Arc<[u8]>>;

/// Makes `out` hold `files`, and says how many of them had to be written.
pub(crate) fn write(files: &Files, root: &Path, out: &Path) -> Result<usize, String> {
    let shown = out.display();
    let failed = |error| format!("cannot write to {shown}: {error}");
    let out = check_place(root, out)?;
    let (Some(parent), Some(name)) = (out.parent(), out.file_name()) else {
        return Err(format!(
            "refusing to build into {shown}; choose a new or empty folder with --out"
        ));
    };
    let spare = parent.join(format!(".{}.pencilmark-swap", name.display()));
    fs::create_dir_all(parent).map_err(failed)?;
    let _lock = lock(parent);
    // An earlier build may have been killed before or after the swap.
    if spare.symlink_metadata().is_ok() {
        if !out.exists() && spare.join(MANIFEST).exists() {
            fs::create_dir(&out)
                .and_then(|()| fs::write(out.join(MANIFEST), ""))
                .map_err(failed)?;
        }
        retire(&spare, &out)
            .map_err(|error| format!("cannot clear {}: {error}; move it away", spare.display()))?;
    }

    let before = Contents::of(&out).map_err(failed)?;
    if let Some(other) = before.in_the_way(files) {
        return Err(format!(
            "refusing to build into {shown}: it holds {}, which no build wrote; move that away, or choose a new or empty folder with --out",
            other.display()
        ));
    }
    let is_current = |(path, bytes): &(&String, &Arc<[u8]>)| {
        before.own.contains(*path) && fs::read(out.join(path)).is_ok_and(|old| old[..] == bytes[..])
    };
    let current: BTreeSet<_> = files.par_iter().filter(is_current).map(|(path, _)| path).collect();
    if current.len() == files.len() && before.listed.iter().flatten().eq(files.keys()) {
        return Ok(0);
    }
    let replaced = stage(files, &current, &out, &spare).and_then(|()| swap(&spare, &out));
    let retired = retire(&spare, &out);
    replaced.and(retired).map_err(failed)?;
    Ok(files.len() - current.len())
}

/// Refuses a folder that holds or is among the sources, and gives the real path of any other.
pub(crate) fn check_place(root: &Path, out: &Path) -> Result<PathBuf, String> {
    let real = |path: &Path| {
        resolve(path).map_err(|error| format!("cannot find {}: {error}", path.display()))
    };
    let place = real(out)?;
    let refuse = |why: &str| {
        Err(format!(
            "refusing to build into {}: {why}; choose another folder with --out",
            out.display()
        ))
    };
    if real(root)?.starts_with(&place) {
        return refuse("it holds the site's sources");
    }
    for source in SOURCES.into_iter().chain([CACHE_DIR]) {
        let path = real(&root.join(source))?;
        if place.starts_with(&path) || path.starts_with(&place) {
            return refuse(&format!("the site's {source} folder is there"));
        }
    }
    if real(Path::new("."))?.starts_with(&place) {
        return refuse("a build replaces the folder, and it is the one that you are in");
    }
    if place.exists() && !place.is_dir() {
        return refuse("it is a file");
    }
    Ok(place)
}

/// The absolute path with its links followed, though its last parts may not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    Ok(real)
}

/// Makes two builds take turns, where the system can lock a folder.
fn lock(folder: &Path) -> Option<File> {
    let file = File::open(folder).ok()?;
    // The wait is bounded, since another program may hold a lock on a shared folder for good.
    for _ in 0..2000 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
            _ => break,
        }
    }
    Some(file)
}

/// What a folder holds, sorted by who put it there.
#[derive(Default)]
struct Contents {
    /// The manifest's paths, if there is one. They are only ever compared, never opened.
    listed: Option<BTreeSet<String>>,
    own: BTreeSet<String>,
    /// The folders of listed files, innermost first.
    folders: Vec<PathBuf>,
    /// Other people's files, links and whole folders.
    others: Vec<PathBuf>,
}

impl Contents {
    fn of(folder: &Path) -> io::Result<Self> {
        let mut contents = Self::default();
        if let Ok(text) = fs::read_to_string(folder.join(MANIFEST)) {
            contents.listed =
                Some(text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect());
        }
        if folder.exists() {
            contents.add(folder, "")?;
        }
        contents.others.sort();
        Ok(contents)
    }

    fn add(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        for entry in fs::read_dir(folder.join(prefix))? {
            let entry = entry?;
            let (name, kind) = (entry.file_name(), entry.file_type()?);
            let path = format!("{prefix}{}", name.display());
            let inside = format!("{path}/");
            match &self.listed {
                Some(_) if path == MANIFEST => {}
                Some(listed) if kind.is_file() && listed.contains(&path) => {
                    _ = self.own.insert(path)
                }
                Some(listed)
                    if kind.is_dir()
                        && listed
                            .range(inside.clone()..)
                            .next()
                            .is_some_and(|next| next.starts_with(&inside)) =>
                {
                    self.add(folder, &inside)?;
                    self.folders.push(path.into());
                }
                _ => self.others.push(Path::new(prefix).join(name)),
            }
        }
        Ok(())
    }

    /// Something that stops the build. Files added to an earlier build, such as `CNAME` or `.git`,
    /// stop it only if the site now has something in their place.
    fn in_the_way(&self, files: &Files) -> Option<&PathBuf> {
        let clashes = |other: &Path| {
            files
                .keys()
                .map(Path::new)
                .any(|path| path.starts_with(other) || other.starts_with(path))
        };
        self.others.iter().find(|other| self.listed.is_none() || clashes(other))
    }
}

/// Writes the whole site to `spare`, sharing with `out` the files that have not changed.
fn stage(files: &Files, current: &BTreeSet<&String>, out: &Path, spare: &Path) -> io::Result<()> {
    if let Some(path) = files
        .keys()
        .find(|path| !Path::new(path).components().all(|part| matches!(part, Component::Normal(_))))
    {
        return Err(io::Error::other(format!("{path} would lie outside it")));
    }
    fs::create_dir(spare)?;
    // The list goes first, so that whatever follows can be told from other files and cleared.
    let list = files.keys().map(|path| serde_json::Value::from(&**path).to_string() + "\n");
    fs::write(spare.join(MANIFEST), list.collect::<String>())?;
    let folders: BTreeSet<_> = files.keys().filter_map(|path| Path::new(path).parent()).collect();
    folders.into_iter().try_for_each(|folder| fs::create_dir_all(spare.join(folder)))?;
    files.par_iter().try_for_each(|(path, bytes)| {
        let target = spare.join(path);
        if current.contains(path) && fs::hard_link(out.join(path), &target).is_ok() {
            return Ok(());
        }
        fs::write(target, bytes).map_err(|error| io::Error::other(format!("{path}: {error}")))
    })
}

/// Puts `spare` in the place of `out`, and the old `out`, if any, in the place of `spare`.
fn swap(spare: &Path, out: &Path) -> io::Result<()> {
    let Ok(metadata) = out.metadata() else {
        return fs::rename(spare, out);
    };
    fs::set_permissions(spare, metadata.permissions())?;
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    {
        use rustix::fs::{CWD, RenameFlags, renameat_with};
        if renameat_with(CWD, spare, CWD, out, RenameFlags::EXCHANGE).is_ok() {
            return Ok(());
        }
    }
    // Without an exchange there is an instant at which the old site has another name.
    let aside = spare.with_extension("pencilmark-old");
    fs::rename(out, &aside).map_err(|error| {
        io::Error::other(format!("{error}; if it is a mount point, build into a folder inside it"))
    })?;
    if let Err(error) = fs::rename(spare, out) {
        return fs::rename(&aside, out).and(Err(error));
    }
    fs::rename(aside, spare)
}

/// Removes what a build wrote in `old`, and moves anything else back to `out`.
fn retire(old: &Path, out: &Path) -> io::Result<()> {
    let Ok(metadata) = old.symlink_metadata() else {
        return Ok(());
    };
    let contents = Contents::of(old)?;
    if !metadata.is_dir() || contents.listed.is_none() && !contents.others.is_empty() {
        return Err(io::Error::other("no build wrote it"));
    }
    for other in &contents.others {
        let target = out.join(other);
        if target.symlink_metadata().is_ok() {
            return Err(io::Error::other(format!("{} exists in two places", other.display())));
        }
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::rename(old.join(other), target)?;
    }
    contents.own.par_iter().try_for_each(|path| fs::remove_file(old.join(path)))?;
    contents.folders.iter().try_for_each(|folder| fs::remove_dir(old.join(folder)))?;
    if contents.listed.is_some() {
        fs::remove_file(old.join(MANIFEST))?;
    }
    fs::remove_dir(old)
}
