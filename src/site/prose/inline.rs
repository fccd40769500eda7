//! Running text: quotes filled in, terms linked, cells and claims tied to their figure.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::Writer;
use super::claim::{self, Claim};
use super::link::term_start;
use crate::site::block::Fault;
use crate::site::highlight::{EUREKA, highlight};
use crate::site::html::escape;

impl Writer<'_> {
    pub(super) fn text(&mut self, text: &str, may_link: bool) -> String {
        let mut html = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once("{{") {
            html += &self.words(before, may_link);
            let Some((quote, after)) = after.split_once("}}") else {
                let help = "close it with `}}` on the same line, or put the braces in a code span";
                self.error(Fault::new("this `{{` never closes", help));
                return html;
            };
            html += &self.quote(quote.trim());
            rest = after;
        }
        html + &self.words(rest, may_link)
    }

    fn words(&mut self, text: &str, may_link: bool) -> String {
        if text.contains("[[") && text.contains("]]") {
            let help = "write `[[term]]` or `[[term|label]]`; in a table, `[[term\\|label]]`";
            self.error(Fault::new("this link cannot be read", help));
        }
        let site = self.site;
        let linked = self.linked.as_ref().filter(|_| may_link);
        let uses = linked.map(|linked| site.glossary.uses(text, linked));
        let mut html = String::new();
        let mut done = 0;
        for (range, term) in uses.into_iter().flatten() {
            html += &self.with_cells(&text[done..range.start], self.beside);
            html += &term_start(site, term);
            html += &self.with_cells(&text[range.clone()], None);
            html += "</a>";
            self.use_term(term);
            done = range.end;
        }
        html + &self.with_cells(&text[done..], self.beside)
    }

    /// `text` as HTML, with each cell's name tied to a figure.
    pub(super) fn with_cells(&mut self, text: &str, figure: Option<usize>) -> String {
        self.notes.text += text;
        if figure.is_none() {
            return escape(text);
        }
        let mut html = String::new();
        let mut done = 0;
        for range in claim::cell_names(text) {
            let (name, after) = (&text[range.clone()], &text[range.end..]);
            if after.starts_with("<>") || after.starts_with('=') {
                let message = format!("this claim about {name} is not checked");
                self.warn(Fault::new(message, "put it in a code span, between backticks"));
            }
            html += &escape(&text[done..range.start]);
            let _ = write!(html, "<span class=\"cell\"{}>{name}</span>", self.tie(name, figure));
            done = range.end;
        }
        html + &escape(&text[done..])
    }

    /// The attributes by which a script lights the cells named in `text`.
    fn tie(&self, text: &str, figure: Option<usize>) -> String {
        let shown = figure.and_then(|index| self.figures[index].shown.as_ref());
        let Some((shown, figure)) = shown.and_then(|shown| Some((shown, shown.figure()?))) else {
            return String::new();
        };
        let names = claim::cell_names(text).flat_map(|range| figure.board.names(&text[range]));
        let names = Vec::from_iter(names.collect::<BTreeSet<_>>());
        if names.is_empty() {
            return String::new();
        }
        format!(" data-figure=\"{}\" data-cells=\"{}\"", escape(&shown.id), names.join(" "))
    }

    pub(super) fn code_span(&mut self, code: &str) -> String {
        let named = code.split_once(": ").filter(|(name, claim)| {
            !name.contains(' ')
                && claim::cell_names(name).next().is_none()
                && Claim::read(claim).is_some()
        });
        let Some((name, claim)) = named else {
            return self.code_about(code, self.beside);
        };
        let figure = self.figure_named(name);
        if figure.is_none() {
            self.error(self.no_such_example(name));
        }
        self.code_about(claim, figure)
    }

    /// A code span, checked against `figure` if it is a claim.
    pub(super) fn code_about(&mut self, code: &str, figure: Option<usize>) -> String {
        let Some(claim) = Claim::read(code) else {
            self.notes.text += code;
            return format!("<code{}>{}</code>", self.tie(code, figure), escape(code));
        };
        self.notes.text += claim.text;
        let figure = figure.filter(|_| claim.is_checked());
        match figure
            .map(|index| self.figures[index].shown.as_ref().and_then(|shown| shown.figure()))
        {
            Some(Some(beside)) => {
                if let Err(fault) = claim.check(beside) {
                    self.error(fault);
                }
            }
            None if claim.needs_figure() => {
                let help = "add a `sudoku` block, or mark it with `~` as mere notation";
                self.error(Fault::new(
                    format!("there is no board to check `{code}` against"),
                    help,
                ));
            }
            _ => {}
        }
        let inner =
            if claim.is_chain() { highlight(EUREKA, claim.text) } else { escape(claim.text) };
        format!("<code class=\"{}\"{}>{inner}</code>", claim.class(), self.tie(claim.text, figure))
    }
}
