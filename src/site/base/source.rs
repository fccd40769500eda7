//! A site's files in memory, as bytes and as text.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::diagnostic::{Diagnostic, Fault};
use super::limits;
use crate::formats;

/// Files by their path, with `/` between its parts.
pub(crate) type Files = BTreeMap<String, Arc<[u8]>>;

/// Whether a file at `path` would be in the place of one of `files`, or of a folder that they need.
pub(crate) fn takes_place_of(path: &str, files: &Files) -> bool {
    let folder = format!("{path}/");
    files.contains_key(path)
        || files.range(folder.clone()..).next().is_some_and(|(file, _)| file.starts_with(&folder))
        || path.match_indices('/').any(|(slash, _)| files.contains_key(&path[..slash]))
}

/// A text file, decoded, with `\n` ending each line.
#[derive(Debug, Default)]
pub(crate) struct Source {
    pub(crate) file: String,
    pub(crate) text: String,
}

impl Source {
    pub(crate) fn decode(file: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        if bytes.len() > limits::TEXT_BYTES {
            return Err(limits::too_large(file, limits::TEXT_BYTES));
        }
        let text = formats::decode(bytes).map_err(|error| {
            (Diagnostic::error(file, error.to_string()).at(&error.text, error.offset))
                .help("save it again with the encoding UTF-8")
        })?;
        Ok(Self { file: file.into(), text })
    }

    pub(crate) fn error(&self, offset: usize, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(&self.file, message).at(&self.text, offset)
    }

    pub(crate) fn place(&self, offset: usize, fault: Fault) -> Diagnostic {
        self.error(offset, fault.message).help(fault.help)
    }

    /// The offset of a line, counted from 1.
    pub(crate) fn line_start(&self, line: usize) -> usize {
        self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
    }

    /// An error at the first place that `needle` is written, if it is.
    pub(crate) fn error_near(&self, needle: &str, message: impl Into<String>) -> Diagnostic {
        match self.text.find(needle) {
            Some(offset) => self.error(offset, message),
            None => Diagnostic::error(&self.file, message),
        }
    }
}
