//! Starts a new site.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::error::OutputError;
use crate::site::base::CACHE_DIR;

/// Files by their paths from the site's root.
type Sources = Vec<(PathBuf, &'static [u8])>;

/// A small site that shows each kind of source file.
pub(crate) fn starter() -> Sources {
    macro_rules! files {
        ($($path:literal),*) => {
            vec![$(($path.into(), &include_bytes!(concat!("../starter/", $path))[..])),*]
        };
    }
    files![
        "site.toml",
        "content/index.md",
        "content/techniques/naked-pair.md",
        "content/glossary/terms.toml"
    ]
}

/// Writes the files into a folder that has nothing in it, or only hidden things such as `.git`.
pub(crate) fn create(folder: &Path, sources: Sources) -> Result<(), OutputError> {
    let failed = |source| OutputError::Start { folder: folder.into(), source };
    fs::create_dir_all(folder).map_err(failed)?;
    let names = fs::read_dir(folder).map_err(failed)?.flatten().map(|entry| entry.file_name());
    if let Some(name) = names.filter(|name| !name.as_encoded_bytes().starts_with(b".")).min() {
        return Err(OutputError::NotEmpty { folder: folder.into(), other: name.into() });
    }
    for (path, bytes) in sources {
        write_new(&folder.join(path), bytes).map_err(failed)?;
    }
    let ignored = format!("/public/\n/{CACHE_DIR}/\n");
    // Every site gets these, unless the folder has its own already.
    for (path, text) in [
        ("static/css/custom.css", include_str!("../starter/static/css/custom.css")),
        (".vscode/tasks.json", include_str!("../starter/editor/tasks.json")),
        (".gitignore", &ignored),
    ] {
        match write_new(&folder.join(path), text.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                return Err(failed(error));
            }
            _ => {}
        }
    }
    Ok(())
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(bytes)
}
