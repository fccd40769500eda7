//! What a build has to say about a site's sources.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::{Deserialize, Serialize};

/// The longest excerpt shown, in characters.
const EXCERPT_WIDTH: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Severity {
    Error,
    Warning,
}

/// A mistake and what to do about it, before it is given a place in a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub(crate) message: String,
    pub(crate) help: String,
}

impl Fault {
    pub(crate) fn new(message: impl ToString, help: impl ToString) -> Self {
        Self { message: message.to_string(), help: help.to_string() }
    }
}

/// A mistake, where it is and what to do about it. Sorts by file, then line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Diagnostic {
    /// From the site's root, with `/` between its parts.
    pub(crate) file: String,
    /// Counted from 1; none when the fault is in the file as a whole.
    pub(crate) line: Option<usize>,
    /// In characters, counted from 1.
    pub(crate) column: Option<usize>,
    pub(crate) severity: Severity,
    pub(crate) message: String,
    /// That line of the source, or a part of it if it is long.
    pub(crate) excerpt: Option<Box<str>>,
    /// What to do about it.
    pub(crate) help: Option<Box<str>>,
}

impl Diagnostic {
    pub(crate) fn error(file: impl Into<String>, message: impl Into<String>) -> Self {
        Self {
            file: file.into(),
            line: None,
            column: None,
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
        self.help = Some(help.into().into());
        self
    }

    /// Points at the byte `offset` of `source`.
    pub(crate) fn at(mut self, source: &str, offset: usize) -> Self {
        let (before, after) = source.split_at(source.floor_char_boundary(offset));
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let end = before.len() + after.find('\n').unwrap_or(after.len());
        self.line = Some(before.matches('\n').count() + 1);
        let column = before[start..].chars().count();
        self.column = Some(column + 1);
        self.excerpt = Some(excerpt(&source[start..end], column).into());
        self
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// `FILE:LINE:COLUMN: error: MESSAGE`. A fault in a whole file is put at its start.
    pub(crate) fn short(&self) -> String {
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        let (line, column) = (self.line.unwrap_or(1), self.column.unwrap_or(1));
        let text = format!("{}:{line}:{column}: {severity}: {}", self.file, self.message);
        text.replace(char::is_control, " ")
    }

    /// The message, the line with a mark under the place, and the help, in a terminal's colours.
    pub(crate) fn full(&self) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut group = Group::with_title(level.primary_title(&self.message));
        if let (Some(line), Some(column), Some(excerpt)) = (self.line, self.column, &self.excerpt) {
            // The renderer counts the column itself, so spaces stand for the start of a long line.
            // The excerpt's ellipsis takes the place of the last of them.
            let text = " ".repeat(excerpt_start(column - 1).saturating_sub(1)) + excerpt;
            let at = text.char_indices().nth(column - 1).map_or(text.len(), |(at, _)| at);
            let snippet = Snippet::source(text).path(&self.file).line_start(line);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(at..at)));
        } else {
            group = group.element(Origin::path(&self.file));
        }
        let help = self.help.iter().map(|help| Level::HELP.message(&**help));
        Renderer::styled().term_width(2 * EXCERPT_WIDTH).render(&[group.elements(help)])
    }
}

/// How many characters of a line are left out, so that the one at `index` is in the excerpt.
fn excerpt_start(index: usize) -> usize {
    if index < EXCERPT_WIDTH { 0 } else { index - EXCERPT_WIDTH / 2 }
}

/// The part of a line around the character at `index`, safe to print at a terminal.
fn excerpt(line: &str, index: usize) -> String {
    let start = excerpt_start(index);
    let mut rest = line.chars().skip(start).map(|c| if c.is_control() { ' ' } else { c });
    let shown: String = rest.by_ref().take(EXCERPT_WIDTH).collect();
    let before = if start > 0 { "…" } else { "" };
    let after = if rest.next().is_some() { "…" } else { "" };
    format!("{before}{}{after}", shown.trim_end())
}
