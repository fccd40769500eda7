//! Footnotes, numbered in the order of their first mention and gathered after the text.

use std::collections::HashMap;

use super::writer::Writer;
use crate::messages::message;
use crate::site::base::Fault;
use crate::site::base::html::escape;

/// The footnotes of one text. Labels are kept in lower case, since markdown ignores their case.
#[derive(Default)]
pub(super) struct Footnotes {
    mentions: HashMap<String, Mention>,
    definitions: Vec<Definition>,
}

/// A note's first mention.
struct Mention {
    number: usize,
    id: String,
    note_id: String,
    /// The example beside it, which is the one that the note speaks of.
    figure: Option<usize>,
}

struct Definition {
    label: String,
    html: String,
    at: usize,
}

impl Footnotes {
    pub(super) fn figure_of(&self, label: &str) -> Option<usize> {
        self.mentions.get(&label.to_lowercase())?.figure
    }

    pub(super) fn define(&mut self, label: &str, html: String, at: usize) {
        self.definitions.push(Definition { label: label.to_lowercase(), html, at });
    }
}

impl Writer<'_> {
    /// The raised number that stands for `[^label]`.
    pub(super) fn footnote_mark(&mut self, notes: &mut Footnotes, label: &str) -> String {
        let number = notes.mentions.len() + 1;
        let mention = notes.mentions.entry(label.to_lowercase()).or_insert_with(|| Mention {
            number,
            id: self.unique_id(&format!("footnote-mark-{number}")),
            note_id: self.unique_id(&format!("footnote-{number}")),
            figure: self.beside,
        });
        let Mention { id, note_id, .. } = &*mention;
        let id = if mention.number == number { format!(" id=\"{id}\"") } else { String::new() };
        format!(
            "<sup class=\"footnote-mark\"><a{id} href=\"#{note_id}\" role=\"doc-noteref\">{}</a></sup>",
            mention.number
        )
    }

    /// The list of notes, or nothing if there are none.
    pub(super) fn footnote_list(&mut self, mut notes: Footnotes) -> String {
        let mut items = Vec::new();
        for Definition { label, html, at } in notes.definitions {
            let Some(Mention { number, id, note_id, .. }) = notes.mentions.remove(&label) else {
                self.at = at;
                let cause = format!("nothing refers to this footnote `{label}`, so it is left out");
                let help = format!("write `[^{label}]` in the text, and define it only once");
                self.warn(Fault::new(cause, help));
                continue;
            };
            let name = escape(&self.site.messages.text(message!("site-footnote-back", number)));
            let back = format!(
                " <a href=\"#{id}\" role=\"doc-backlink\" aria-label=\"{name}\">↩\u{fe0e}</a>"
            );
            let html = match html.strip_suffix("</p>\n") {
                Some(open) => format!("{open}{back}</p>"),
                None => format!("{html}<p>{back}</p>"),
            };
            items.push((number, format!("<li id=\"{note_id}\" value=\"{number}\">{html}</li>\n")));
        }
        if items.is_empty() {
            return String::new();
        }
        items.sort();
        let items: String = items.into_iter().map(|(_, item)| item).collect();
        let title = escape(&self.site.messages.text(message!("site-footnotes")));
        format!(
            "<section class=\"footnotes\" aria-label=\"{title}\"><ol>\n{items}</ol></section>\n"
        )
    }
}
