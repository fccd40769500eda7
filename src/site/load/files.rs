//! Reading a site's folders, within the limits.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use walkdir::WalkDir;

use crate::site::base::{Diagnostic, Fault, Files, limits};

/// The folders that a build reads.
pub(crate) const SOURCE_FOLDERS: [&str; 3] = ["content", "templates", "static"];

/// Reads `file`, a path from `root`.
pub(crate) fn read(root: &Path, file: &str) -> Result<Arc<[u8]>, Diagnostic> {
    let path = root.join(file);
    let failed = |error| Diagnostic::error(file, format!("cannot read this file: {error}"));
    let metadata = fs::metadata(&path).map_err(failed)?;
    // Reading a pipe or a device might never end.
    if !metadata.is_file() {
        return Err(Diagnostic::error(file, "this is not an ordinary file").help("remove it"));
    }
    if metadata.len() > limits::FILE_BYTES as u64 {
        return Err(limits::too_large(file, limits::FILE_BYTES));
    }
    fs::read(path).map(Arc::from).map_err(failed)
}

/// Hidden files, and those that editors and file managers leave behind.
fn is_ignored(name: &str) -> bool {
    (name.starts_with(['.', '#']) && name != ".well-known" && name != ".nojekyll")
        || name.starts_with("~$")
        || ["~", ".swp", ".tmp", ".bak"].iter().any(|end| name.ends_with(end))
        || ["Thumbs.db", "desktop.ini"].contains(&name)
}

/// Every file under `folder`, by its path from there. The folder need not exist.
pub(crate) fn read_folder(root: &Path, folder: &str, faults: &mut Vec<Diagnostic>) -> Files {
    let read_one = |file: String| Ok((file[folder.len() + 1..].to_owned(), read(root, &file)?));
    let all: Vec<_> = list_folder(root, folder, faults).into_par_iter().map(read_one).collect();
    all.into_iter().filter_map(|one| one.map_err(|fault| faults.push(fault)).ok()).collect()
}

/// The files under `folder` that can be published, by their paths from `root`.
fn list_folder(root: &Path, folder: &str, faults: &mut Vec<Diagnostic>) -> Vec<String> {
    let mut files = Vec::new();
    let top = root.join(folder);
    if !top.exists() {
        return files;
    }
    let real_root = root.canonicalize().unwrap_or_else(|_| root.into());
    let shown = |path: &Path| {
        let parts = path.strip_prefix(root).unwrap_or(path).iter();
        parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
    };
    let mut walk = WalkDir::new(&top).follow_links(true).sort_by_file_name().into_iter();
    let mut seen = 0;
    while let Some(entry) = walk.next() {
        seen += 1;
        if seen > limits::FILES {
            let message = format!("this folder is over the limit of {} files", limits::FILES);
            faults.push(Diagnostic::error(folder, message).help("move some out of the site"));
            return Vec::new();
        }
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let path = error.path().unwrap_or(&top);
                if !path.file_name().is_some_and(|name| is_ignored(&name.to_string_lossy())) {
                    let fault =
                        Diagnostic::error(shown(path), format!("cannot read this: {error}"));
                    faults.push(fault.help("if it is a link, mend it or remove it"));
                }
                continue;
            }
        };
        let file = shown(entry.path());
        let ignored = is_ignored(&entry.file_name().to_string_lossy());
        let refusal = refusal(&entry, &real_root).filter(|_| !ignored);
        if let Some(Fault { message, help }) = &refusal {
            faults.push(Diagnostic::error(&file, message).help(help));
        }
        if entry.file_type().is_dir() {
            if ignored || refusal.is_some() {
                walk.skip_current_dir();
            }
        } else if !ignored && refusal.is_none() && entry.depth() > 0 {
            files.push(file);
        }
    }
    files
}

/// Why an entry cannot be published, and what to do.
fn refusal(entry: &walkdir::DirEntry, real_root: &Path) -> Option<Fault> {
    let odd = |name: &str| name.contains(|c: char| c.is_control() || c == '\\');
    if entry.file_name().to_str().is_none_or(odd) {
        return Some(Fault::new("this name cannot be part of a URL", "rename it"));
    }
    if entry.depth() > limits::FOLDER_DEPTH {
        let message = format!("folders nest deeper than the limit of {}", limits::FOLDER_DEPTH);
        return Some(Fault::new(message, "move it higher up"));
    }
    // Following such a link would publish a file that the author may not mean to.
    let outside = |real: std::path::PathBuf| !real.starts_with(real_root);
    if entry.path_is_symlink() && entry.path().canonicalize().is_ok_and(outside) {
        return Some(Fault::new("this link leads out of the site", "put a copy in its place"));
    }
    None
}
