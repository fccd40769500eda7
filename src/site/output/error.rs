//! Why nothing was written.

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub(crate) enum OutputError {
    #[error("cannot find {}: {source}", path.display())]
    Find { path: PathBuf, source: io::Error },
    #[error("refusing to build into {}: {why}; choose another folder with --out", out.display())]
    Unsuitable { out: PathBuf, why: Unsuitable },
    #[error(
        "refusing to build into {}: it holds {}, which no build wrote; move that away, or choose a new or empty folder with --out",
        out.display(),
        other.display()
    )]
    Occupied { out: PathBuf, other: PathBuf },
    #[error("{} is read-only, so nothing was written; make it writable, or choose another folder with --out", folder.display())]
    ReadOnly { folder: PathBuf },
    #[error("cannot clear {}, which an earlier build left: {source}; {}", folder.display(), how_to_clear(others))]
    Clear { folder: PathBuf, others: Vec<String>, source: io::Error },
    #[error("cannot write to {}: {source}", out.display())]
    Write { out: PathBuf, source: io::Error },
    #[error("cannot start a site in {}: {source}", folder.display())]
    Start { folder: PathBuf, source: io::Error },
    #[error("{} is not empty: it holds {}; choose a new or empty folder", folder.display(), other.display())]
    NotEmpty { folder: PathBuf, other: PathBuf },
}

/// `others` are the user's own files in the folder.
fn how_to_clear(others: &[String]) -> String {
    match others {
        [] => "remove it".into(),
        _ => format!(
            "it holds files of yours ({}): move them out, then remove it",
            others.join(", ")
        ),
    }
}

/// Why a folder can never take a build.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unsuitable {
    #[error("it holds the site's sources")]
    HoldsSources,
    #[error("the site's {0} folder is there")]
    Overlaps(&'static str),
    #[error("a build replaces the folder, and it is the one that you are in")]
    CurrentFolder,
    #[error("it is a file")]
    IsFile,
    #[error("it is the top of a drive")]
    TopOfDrive,
}
