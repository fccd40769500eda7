//! Writes a built site to a folder without ever leaving it half written or touching other files.
//!
//! The new site is written beside the folder, and the two then change places in one step. A list
//! in the folder says which files a build wrote; no other file is removed or replaced.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Component, Path};
use std::sync::Arc;
use std::time::Duration;

use rayon::prelude::*;

use super::contents::{Contents, MANIFEST};
use super::error::{OutputError, Unsuitable};
use super::place::check_place;
use crate::site::base::Files;

/// Makes `out` hold `files`, and says how many of them had to be written.
pub(crate) fn write(files: &Files, root: &Path, out: &Path) -> Result<usize, OutputError> {
    let given = out;
    let failed = |source| OutputError::Write { out: given.into(), source };
    let out = check_place(root, out)?;
    let (Some(parent), Some(name)) = (out.parent(), out.file_name()) else {
        return Err(OutputError::Unsuitable { out: given.into(), why: Unsuitable::TopOfDrive });
    };
    let staging = parent.join(format!(".{}.pencilmark-swap", name.display()));
    fs::create_dir_all(parent).map_err(failed)?;
    let _lock = lock(parent);
    // An earlier build may have been killed before or after the swap.
    if staging.symlink_metadata().is_ok() {
        if !out.exists() && staging.join(MANIFEST).exists() {
            fs::create_dir(&out)
                .and_then(|()| fs::write(out.join(MANIFEST), ""))
                .map_err(failed)?;
        }
        clear(&staging, &out).map_err(|source| left_over(&staging, source))?;
    }

    let before = Contents::of(&out).map_err(failed)?;
    if let Some(other) = before.in_the_way(files) {
        return Err(OutputError::Occupied { out: given.into(), other: other.clone() });
    }
    let is_current = |(path, bytes): &(&String, &Arc<[u8]>)| {
        before.own.contains(*path) && fs::read(out.join(path)).is_ok_and(|old| old[..] == bytes[..])
    };
    let current: BTreeSet<_> = files.par_iter().filter(is_current).map(|(path, _)| path).collect();
    if current.len() == files.len() && before.listed.iter().flatten().eq(files.keys()) {
        return Ok(0);
    }
    if let Some(folder) = before.read_only(&out) {
        return Err(OutputError::ReadOnly { folder: given.join(folder) });
    }
    let replaced =
        stage(files, &current, &out, &staging).and_then(|()| replace(&staging, &out, &before));
    // Whatever the outcome, `out` is whole, and the next build says if it cannot clear this.
    clear(&staging, &out).ok();
    replaced.map_err(failed)?;
    Ok(files.len() - current.len())
}

fn left_over(staging: &Path, source: io::Error) -> OutputError {
    let others = Contents::of(staging).unwrap_or_default().others;
    let others = others.iter().map(|other| other.display().to_string()).collect();
    OutputError::Clear { folder: staging.into(), others, source }
}

/// Swaps the new site in, and moves other people's files into it; or else undoes both.
fn replace(staging: &Path, out: &Path, before: &Contents) -> io::Result<()> {
    if let Ok(metadata) = out.metadata() {
        fs::set_permissions(staging, metadata.permissions())?;
    }
    swap(staging, out)?;
    for (moved, other) in before.others.iter().enumerate() {
        if let Err(error) = move_between(staging, out, other) {
            before.others[..moved].iter().try_for_each(|done| move_between(out, staging, done))?;
            swap(staging, out)?;
            return Err(io::Error::other(format!("cannot move {}: {error}", other.display())));
        }
    }
    Ok(())
}

fn move_between(from: &Path, to: &Path, path: &Path) -> io::Result<()> {
    let target = to.join(path);
    if target.symlink_metadata().is_ok() {
        return Err(io::Error::other(format!("{} exists in two places", path.display())));
    }
    target.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::rename(from.join(path), target)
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

/// Writes the whole site to `staging`, sharing with `out` the files that have not changed.
fn stage(files: &Files, current: &BTreeSet<&String>, out: &Path, staging: &Path) -> io::Result<()> {
    if let Some(path) = files
        .keys()
        .find(|path| !Path::new(path).components().all(|part| matches!(part, Component::Normal(_))))
    {
        return Err(io::Error::other(format!("{path} would lie outside it")));
    }
    fs::create_dir(staging)?;
    // The list goes first, so that whatever follows can be told from other files and cleared.
    let list = files.keys().map(|path| serde_json::Value::from(&**path).to_string() + "\n");
    fs::write(staging.join(MANIFEST), list.collect::<String>())?;
    let folders: BTreeSet<_> = files.keys().filter_map(|path| Path::new(path).parent()).collect();
    folders.into_iter().try_for_each(|folder| fs::create_dir_all(staging.join(folder)))?;
    files.par_iter().try_for_each(|(path, bytes)| {
        let target = staging.join(path);
        if current.contains(path) && fs::hard_link(out.join(path), &target).is_ok() {
            return Ok(());
        }
        fs::write(target, bytes).map_err(|error| io::Error::other(format!("{path}: {error}")))
    })
}

/// Puts `staging` in the place of `out`, and the old `out`, if any, in the place of `staging`.
fn swap(staging: &Path, out: &Path) -> io::Result<()> {
    if !out.exists() {
        return fs::rename(staging, out);
    }
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    {
        use rustix::fs::{CWD, RenameFlags, renameat_with};
        if renameat_with(CWD, staging, CWD, out, RenameFlags::EXCHANGE).is_ok() {
            return Ok(());
        }
    }
    // Without an exchange there is an instant at which the old site has another name.
    let aside = staging.with_extension("pencilmark-old");
    fs::rename(out, &aside).map_err(|error| {
        io::Error::other(format!("{error}; if it is a mount point, build into a folder inside it"))
    })?;
    if let Err(error) = fs::rename(staging, out) {
        return fs::rename(&aside, out).and(Err(error));
    }
    fs::rename(aside, staging)
}

/// Removes what a build wrote in `old`, and moves anything else back to `out`.
fn clear(old: &Path, out: &Path) -> io::Result<()> {
    let Ok(metadata) = old.symlink_metadata() else {
        return Ok(());
    };
    let contents = Contents::of(old)?;
    if !metadata.is_dir() || contents.listed.is_none() && !contents.others.is_empty() {
        return Err(io::Error::other("no build wrote it"));
    }
    contents.others.iter().try_for_each(|other| move_between(old, out, other))?;
    contents.own.par_iter().try_for_each(|path| fs::remove_file(old.join(path)))?;
    contents.folders.iter().try_for_each(|folder| fs::remove_dir(old.join(folder)))?;
    if contents.listed.is_some() {
        fs::remove_file(old.join(MANIFEST))?;
    }
    fs::remove_dir(old)
}
