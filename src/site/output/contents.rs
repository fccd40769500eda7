//! Tells the files that a build wrote from anyone else's.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::site::base::Files;

/// The list of what a build wrote: one path a line, as a JSON string.
pub(super) const MANIFEST: &str = ".pencilmark-files";

/// What a folder holds, sorted by who put it there.
#[derive(Default)]
pub(super) struct Contents {
    /// The manifest's paths, if there is one. They are only ever compared, never opened.
    pub(super) listed: Option<BTreeSet<String>>,
    pub(super) own: BTreeSet<String>,
    /// The folders of listed files, innermost first.
    pub(super) folders: Vec<PathBuf>,
    /// Other people's files, links and whole folders.
    pub(super) others: Vec<PathBuf>,
}

impl Contents {
    pub(super) fn of(folder: &Path) -> io::Result<Self> {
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

    /// A folder, at or under `top`, that a build would have to empty or move and may not.
    pub(super) fn read_only(&self, top: &Path) -> Option<&Path> {
        let inner = self.folders.iter().chain(&self.others).map(PathBuf::as_path);
        std::iter::once(Path::new("")).chain(inner).find(|path| is_read_only(&top.join(path)))
    }

    /// Something that stops the build. Files added to an earlier build, such as `CNAME` or `.git`,
    /// stop it only if the site now has something in their place.
    pub(super) fn in_the_way(&self, files: &Files) -> Option<&PathBuf> {
        let clashes = |other: &Path| {
            files
                .keys()
                .map(Path::new)
                .any(|path| path.starts_with(other) || other.starts_with(path))
        };
        self.others.iter().find(|other| self.listed.is_none() || clashes(other))
    }
}

fn is_read_only(folder: &Path) -> bool {
    #[cfg(unix)]
    return folder.symlink_metadata().is_ok_and(|found| {
        let is_refused = || rustix::fs::access(folder, rustix::fs::Access::WRITE_OK).is_err();
        found.is_dir() && (found.permissions().readonly() || is_refused())
    });
    // On Windows a folder's read-only flag stops nothing.
    #[cfg(not(unix))]
    false
}
