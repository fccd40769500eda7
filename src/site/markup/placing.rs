//! What stands round a figure in its page: the singles before it, its number and its row.

use super::figure::Figure;
use super::writer::{PlacedBlock, Writer};
use crate::messages::{Value, message};
use crate::site::base::html::escape;
use crate::site::base::{Fault, url};

impl PlacedBlock {
    fn figure(&self) -> Option<&Figure> {
        self.shown.as_ref()?.figure()
    }

    /// Whether it stands beside `previous`, with nothing to be read between them.
    fn joins(&self, previous: &Self) -> bool {
        self.follows_figure
            && previous.block.is_small()
            && self.block.is_small()
            && self.figure().is_some_and(|figure| figure.singles.is_empty())
    }
}

impl Writer<'_> {
    /// The HTML of the figure whose block starts here, with what stands round it.
    pub(super) fn placed_figure(&mut self) -> String {
        let Some(index) = self.figures.iter().position(|placed| placed.at == self.at) else {
            return String::new();
        };
        let singles = self.singles_line(index);
        let placed = &self.figures[index];
        if placed.block.is_told() {
            return singles + &self.told_step(index);
        }
        let previous = index.checked_sub(1).map(|previous| &self.figures[previous]);
        let is_small = placed.block.is_small();
        let opens = is_small && !previous.is_some_and(|previous| placed.joins(previous));
        let closes =
            is_small && !self.figures.get(index + 1).is_some_and(|next| next.joins(placed));
        let start = if opens { "<div class=\"figures\">\n" } else { "" };
        let end = if closes { "</div>\n" } else { "" };
        format!("{singles}{start}{}{end}", self.figure_here())
    }

    fn singles_line(&mut self, index: usize) -> String {
        let singles = self.figures[index].figure().map(|figure| &figure.singles);
        let Some(singles) = singles.filter(|singles| !singles.is_empty()) else {
            return String::new();
        };
        let text =
            self.site.messages.text(message!("figure-singles", placements = Value::list(singles)));
        format!("<p class=\"singles\">{}</p>\n", self.proved_words(&text, Some(index)))
    }

    /// A step in words alone.
    fn told_step(&mut self, index: usize) -> String {
        let Some(shown) = self.figures[index].shown.clone() else { return String::new() };
        let Some((figure, technique)) = shown.figure().and_then(|f| Some((f, f.technique?))) else {
            return String::new();
        };
        let (messages, link) = (self.site.messages, self.site.technique_link(technique));
        let name = escape(&messages.text(message!("figure-told", technique = technique.title())));
        let name = match link.url {
            Some(url) => format!("<a href=\"{url}\">{name}</a>"),
            None => name,
        };
        let text = match figure.quote("result").filter(|_| figure.reasons.is_empty()) {
            Some(result) => messages.text(message!("figure-told-result", result)),
            None => messages.text(message!("sentences", list = Value::list(&figure.reasons))),
        };
        let (id, text) = (escape(&shown.id), self.proved_words(&text, None));
        format!("<p class=\"told\" id=\"{id}\"><strong>{name}</strong> {text}</p>\n")
    }

    /// The build's own words as HTML. They are not searched, and hold no claim left to check.
    fn proved_words(&mut self, text: &str, figure: Option<usize>) -> String {
        let (heard, searched) = (self.heard.take(), self.notes.text.len());
        let html = self.with_cells(text, figure);
        self.heard = heard;
        self.notes.text.truncate(searched);
        html
    }

    /// Counts the numbered figures up to this one, if it is numbered.
    fn number_of(&self, index: usize) -> Option<usize> {
        let is_numbered = |placed: &&PlacedBlock| placed.block.is_numbered();
        let number = self.figures[..=index].iter().filter(is_numbered).count();
        self.figures[index].block.is_numbered().then_some(number)
    }

    /// The caption of the figure here, after its number if it has one.
    pub(super) fn numbered(&self, caption: Option<String>) -> Option<String> {
        let index = self.figures.iter().position(|placed| placed.at == self.at);
        let Some(number) = index.and_then(|index| self.number_of(index)) else { return caption };
        let number = escape(&self.site.messages.text(message!("figure-number", number)));
        let caption = caption.map(|caption| format!(" {caption}")).unwrap_or_default();
        Some(format!("<span class=\"figure-number\">{number}</span>{caption}"))
    }

    /// The HTML for `{{name.figure}}`: the figure's number, as a link to it.
    pub(super) fn reference(&mut self, index: usize, id: &str) -> Result<String, Fault> {
        let number = self.number_of(index).ok_or_else(|| {
            Fault::new("this figure has no number to quote", "add `number=yes` to its block")
        })?;
        let text = self.site.messages.text(message!("figure-reference", number));
        self.notes.text += &text;
        Ok(format!("<a href=\"#{}\">{}</a>", url::encode(id), escape(&text)))
    }
}
