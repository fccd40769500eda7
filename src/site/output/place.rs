//! Where a site may be written.

use std::io;
use std::path::{Component, Path, PathBuf};

use super::error::{OutputError, Unsuitable};
use crate::site::base::CACHE_DIR;
use crate::site::load::SOURCE_FOLDERS;

/// Refuses a folder that holds or is among the sources, and gives the real path of any other.
pub(crate) fn check_place(root: &Path, out: &Path) -> Result<PathBuf, OutputError> {
    let real = |path: &Path| {
        resolve(path).map_err(|source| OutputError::Find { path: path.into(), source })
    };
    let place = real(out)?;
    let refuse = |why| Err(OutputError::Unsuitable { out: out.into(), why });
    if real(root)?.starts_with(&place) {
        return refuse(Unsuitable::HoldsSources);
    }
    for source in SOURCE_FOLDERS.into_iter().chain([CACHE_DIR]) {
        let path = real(&root.join(source))?;
        if place.starts_with(&path) || path.starts_with(&place) {
            return refuse(Unsuitable::Overlaps(source));
        }
    }
    if real(Path::new("."))?.starts_with(&place) {
        return refuse(Unsuitable::CurrentFolder);
    }
    if place.exists() && !place.is_dir() {
        return refuse(Unsuitable::IsFile);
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
