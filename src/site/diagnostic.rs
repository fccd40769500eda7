//! What a build has to say about a site's sources.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The longest excerpt shown, in characters.
const EXCERPT_WIDTH: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Severity {
    Error,
    Warning,
}

/// One fault, with its place and its cure. Sorts by file, then line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Diagnostic {
    /// From the site's root, with `/` between its parts.
    pub(crate) file: String,
    /// Counted from 1; none when the fault is in the file as a whole.
    pub(crate) line: Option<usize>,
    pub(crate) severity: Severity,
    pub(crate) message: String,
    /// That line of the source.
    pub(crate) excerpt: Option<String>,
    /// What to do about it.
    pub(crate) help: Option<String>,
}

impl Diagnostic {
    pub(crate) fn error(file: impl Into<String>, message: impl Into<String>) -> Self {
        Self {
            file: file.into(),
            line: None,
            severity: Severity::Error,
            message: message.into(),
            excerpt: None,
            help: None,
        }
    }

    pub(crate) fn into_warning(mut self) -> Self {
        self.severity = Severity::Warning;
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Points at the line of `source` that holds the byte `offset`.
    pub(crate) fn at(mut self, source: &str, offset: usize) -> Self {
        let (before, after) = source.split_at(source.floor_char_boundary(offset));
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let end = before.len() + after.find('\n').unwrap_or(after.len());
        self.line = Some(before.matches('\n').count() + 1);
        self.excerpt = Some(window(&source[start..end], before[start..].chars().count()));
        self
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// The part of a long line around `column`, safe to print at a terminal.
fn window(line: &str, column: usize) -> String {
    let length = line.chars().count();
    let start = column.saturating_sub(EXCERPT_WIDTH / 2).min(length.saturating_sub(EXCERPT_WIDTH));
    let shown: String = (line.chars().skip(start).take(EXCERPT_WIDTH))
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    let before = if start > 0 { "…" } else { "" };
    let after = if start + EXCERPT_WIDTH < length { "…" } else { "" };
    format!("{before}{}{after}", shown.trim_end())
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = if self.is_error() { "error" } else { "warning" };
        write!(f, "{severity}: {}", self.file)?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        write!(f, ": {}", self.message)?;
        if let (Some(line), Some(excerpt)) = (self.line, &self.excerpt) {
            write!(f, "\n{line:>5} | {excerpt}")?;
        }
        if let Some(help) = &self.help {
            write!(f, "\n help: {help}")?;
        }
        Ok(())
    }
}
