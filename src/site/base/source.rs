//! A site's files in memory, as bytes and as text.

use std::collections::BTreeMap;

use std::sync::Arc;

use super::diagnostic::{Diagnostic, Fault};
use super::limits;

/// Files by their path, with `/` between its parts.
pub(crate) type Files = BTreeMap<String, Arc<[u8]>>;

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
        let text = match bytes {
            [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
            [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
            [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
            [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
            _ => String::from_utf8(bytes.to_vec())
                .map_err(|_| String::from_utf8_lossy(bytes).into_owned()),
        };
        let tidy = |text: String| {
            let text = text.trim_start_matches('\u{feff}');
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            Self { file: file.into(), text }
        };
        text.map(tidy).map_err(|lossy| {
            let source = tidy(lossy);
            let offset = source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            (source.error(offset, "this file is neither UTF-8 nor UTF-16"))
                .help("save it again with the encoding UTF-8")
        })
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

/// On failure, gives as much as could be read.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    (String::from_utf16(&units).ok())
        .filter(|_| odd.is_empty())
        .ok_or_else(|| String::from_utf16_lossy(&units))
}
