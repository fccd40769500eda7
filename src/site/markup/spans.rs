//! Cells' names and code spans, tied to their figure and checked against it.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::claim::{self, Claim};
use super::highlight::{EUREKA, highlight};
use super::writer::Writer;
use crate::catalogue::Technique;
use crate::site::base::html::escape;
use crate::site::base::{Fault, suggest};

impl Writer<'_> {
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
            let _ = write!(
                html,
                "<span class=\"cell\"{}>{name}</span>",
                self.cell_attributes(name, figure)
            );
            done = range.end;
        }
        html + &escape(&text[done..])
    }

    /// The attributes by which a script highlights the cells named in `text`.
    fn cell_attributes(&self, text: &str, figure: Option<usize>) -> String {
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
        let named = (code.split_once(": "))
            .filter(|(name, _)| !name.contains(' ') && claim::cell_names(name).next().is_none());
        let is_one_name = |text: &str| claim::cell_names(text).next() == Some(0..text.len());
        if let Some((name, cell)) = named.filter(|(_, cell)| is_one_name(cell)) {
            match self.figure_named(name) {
                Some(index) => return self.with_cells(cell, Some(index)),
                // It may be other code, which builds as it always has.
                None if self.figures.is_empty() => {}
                None => self.warn(self.no_such_example(name)),
            }
        }
        let Some((name, claim)) = named.filter(|(_, claim)| Claim::read(claim).is_some()) else {
            return self.code_about(code, self.beside);
        };
        let figure = self.figure_named(name);
        if figure.is_none() {
            self.error(self.no_such_example(name));
        }
        self.code_about(claim, figure)
    }

    pub(super) fn no_such_example(&self, name: &str) -> Fault {
        let examples = self.figures.iter().filter_map(|placed| placed.name());
        let known = examples.chain(Technique::all().map(|one| -> &str { one.id() }));
        let help = suggest::did_you_mean(name, known)
            .unwrap_or_else(|| format!("add `name={name}` to its block"));
        Fault::new(format!("no example is named `{name}`"), help)
    }

    /// A code span, checked against `figure` if it is a claim.
    pub(super) fn code_about(&mut self, code: &str, figure: Option<usize>) -> String {
        let Some(claim) = Claim::read(code) else {
            self.notes.text += code;
            return format!("<code{}>{}</code>", self.cell_attributes(code, figure), escape(code));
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
        format!(
            "<code class=\"{}\"{}>{inner}</code>",
            claim.class(),
            self.cell_attributes(claim.text, figure)
        )
    }
}
