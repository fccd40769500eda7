//! What the commands that write one file share.

use std::fs;
use std::path::Path;

use super::Failure;
use super::error::{FileError, UsageError};

/// The form that a file's ending asks for.
pub(super) fn form<T: Copy>(path: &Path, endings: &[(&str, T)]) -> Result<T, Failure> {
    let written = path.extension().unwrap_or_default();
    let found = endings.iter().find(|(ending, _)| written.eq_ignore_ascii_case(ending));
    found.map(|&(_, form)| form).ok_or_else(|| {
        let endings: Vec<_> = endings.iter().map(|(ending, _)| format!(".{ending}")).collect();
        Failure::Usage(UsageError::WrongEnding { path: path.into(), endings: endings.join(" or ") })
    })
}

/// Writes the file, and makes its folder if need be.
pub(super) fn save(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::write(path, bytes));
    written.map_err(|cause| FileError::Write { path: path.into(), cause })
}
