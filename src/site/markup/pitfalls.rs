//! Warnings about markdown that is valid, but is not read as its author meant.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::writer::Writer;
use crate::site::base::Fault;
use crate::site::load::markdown::Events;

impl Writer<'_> {
    /// `events` are those of `text`, which starts at `offset` in the source.
    pub(super) fn warn_of_pitfalls(&mut self, events: &Events<'_>, text: &str, offset: usize) {
        let mut in_svg = false;
        for (event, range) in events {
            let found = match event {
                Event::Html(html) | Event::InlineHtml(html) => {
                    in_svg = ends_in_svg(html).unwrap_or(in_svg);
                    None
                }
                Event::Start(Tag::Paragraph | Tag::CodeBlock(CodeBlockKind::Indented))
                    if in_svg =>
                {
                    in_svg = false;
                    let cause =
                        "a blank line has ended the SVG, so this part is shown as text or code";
                    let help = "remove the blank lines between `<svg>` and `</svg>`";
                    Some((range.start, Fault::new(cause, help)))
                }
                Event::Start(Tag::TableHead | Tag::TableRow) => split_link(text, range.clone()),
                _ => None,
            };
            if let Some((at, fault)) = found {
                self.at = offset + at;
                self.warn(fault);
            }
        }
    }
}

/// Whether the last SVG tag in `html`, if it has one, opens a drawing rather than closes it.
fn ends_in_svg(html: &str) -> Option<bool> {
    let html = html.to_ascii_lowercase();
    let (opened, closed) = (html.rfind("<svg"), html.rfind("</svg"));
    let is_empty = |at: usize| html[at..].split('>').next().is_some_and(|tag| tag.ends_with('/'));
    opened.or(closed).map(|_| opened > closed && !opened.is_some_and(is_empty))
}

/// The first `[[name|text]]` in a table's row whose bar is not escaped.
fn split_link(text: &str, row: Range<usize>) -> Option<(usize, Fault)> {
    let mut at = row.start;
    for piece in text[row].split_inclusive("]]") {
        let link = piece.rfind("[[").filter(|_| piece.ends_with("]]"));
        if let Some(start) = link.filter(|&start| piece[start..].replace("\\|", "").contains('|')) {
            let cause = "the `|` in this link ends the table's cell";
            return Some((at + start, Fault::new(cause, "write it as `\\|`")));
        }
        at += piece.len();
    }
    None
}
