//! Cells' names and code spans, tied to their figure and checked against it.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::claim::{MarkedClaim, Objection};
use super::highlight::{EUREKA, highlight};
use super::writer::Writer;
use crate::catalogue::Technique;
use crate::notation::cell_names;
use crate::site::base::html::{self, escape};
use crate::site::base::{Diagnostic, Fault, suggest};
use crate::site::load::page::technique_named;

impl Writer<'_> {
    /// `text` as HTML, with each cell's name tied to a figure.
    pub(super) fn with_cells(&mut self, text: &str, figure: Option<usize>) -> String {
        self.notes.text += text;
        self.hear(text);
        if figure.is_none() {
            return escape(text);
        }
        let mut html = String::new();
        let mut done = 0;
        for range in cell_names(text) {
            let name = &text[range.clone()];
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
        let names = cell_names(text).flat_map(|range| figure.board.names(&text[range]));
        let names = Vec::from_iter(names.collect::<BTreeSet<_>>());
        if names.is_empty() {
            return String::new();
        }
        format!(" data-figure=\"{}\" data-cells=\"{}\"", escape(&shown.id), names.join(" "))
    }

    pub(super) fn code_span(&mut self, code: &str) -> String {
        let quote = code.strip_prefix("{{").and_then(|rest| rest.strip_suffix("}}"));
        // A quote of notation is a code span already, and is checked as that quote should be.
        if let Some(html) = quote
            .and_then(|quote| self.try_quote(quote).ok())
            .filter(|html| html.starts_with("<code"))
        {
            return html;
        }
        let code = &self.with_quotes(code);
        let named = with_name(code);
        let is_one_name = |text: &str| cell_names(text).next() == Some(0..text.len());
        if let Some((name, cell)) = named.filter(|(_, cell)| is_one_name(cell)) {
            match self.figure_named(name) {
                Some(index) => return self.with_cells(cell, Some(index)),
                // It may be other code, which builds as it always has.
                None if self.figures.is_empty() => {}
                None => self.warn(self.no_such_example(name)),
            }
        }
        let (code, figure) = self.subject_of(code);
        self.code_about(code, figure)
    }

    /// A claim without the name of its example, and the figure that it is about.
    pub(super) fn subject_of<'t>(&mut self, code: &'t str) -> (&'t str, Option<usize>) {
        let Some((name, claim)) =
            with_name(code).filter(|(_, claim)| MarkedClaim::spot(claim).is_some())
        else {
            return (code, self.beside);
        };
        if let Some(index) = self.figure_named(name) {
            return (claim, Some(index));
        }
        // Solvers write the technique's name in front: `XY-Chain: …`.
        let is_title = name.starts_with(char::is_uppercase)
            || technique_named(self.site.messages, name).is_some();
        match MarkedClaim::spot(claim) {
            _ if is_title => return (code, self.beside),
            Some(claim) if claim.is_in_house_style() || claim.text.starts_with('(') => {
                self.error(self.no_such_example(name))
            }
            Some(_) | None => self.warn(self.no_such_example(name)),
        }
        (claim, None)
    }

    /// The code with its quotes filled in. Braces that hold no quote stay, as do all after a `~`.
    fn with_quotes(&mut self, code: &str) -> String {
        let (mut filled, mut rest) = (String::new(), code);
        while let Some((before, after)) = rest.split_once("{{").filter(|_| !code.starts_with('~'))
            && let Some((quote, after)) = after.split_once("}}")
        {
            filled += before;
            match self.try_quote(quote) {
                Ok(quoted) => filled += &html::words(&quoted).replace('`', ""),
                Err(why) => {
                    filled += &format!("{{{{{quote}}}}}");
                    if !self.figures.is_empty() {
                        let help = "correct it, or start the span with `~` to show the braces";
                        self.warn(Fault::new(
                            format!("this quote is shown with its braces: {}", why.message),
                            help,
                        ));
                    }
                }
            }
            rest = after;
        }
        filled + rest
    }

    /// A quote's HTML, or its fault, with nothing noted.
    fn try_quote(&mut self, quote: &str) -> Result<String, Diagnostic> {
        let (faults, text, heard) =
            (self.notes.faults.len(), self.notes.text.len(), self.heard.clone());
        let html = self.quote(quote.trim());
        self.notes.text.truncate(text);
        self.heard = heard;
        self.notes.faults.drain(faults..).next().map_or(Ok(html), Err)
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
        let Some(claim) = MarkedClaim::spot(code) else {
            self.notes.text += code;
            self.hear(&code.replace('`', ""));
            return format!("<code{}>{}</code>", self.cell_attributes(code, figure), escape(code));
        };
        self.notes.text += claim.text;
        self.hear("\n");
        match self.objection(&claim, figure) {
            Some(Objection::False(fault)) => self.error(fault),
            Some(Objection::NotTheStep(fault)) if claim.is_in_house_style() => self.error(fault),
            Some(Objection::NotTheStep(fault) | Objection::Doubt(fault)) => self.warn(fault),
            None => {}
        }
        let figure = figure.filter(|_| claim.is_checked());
        let inner =
            if claim.is_pattern() { highlight(EUREKA, claim.text) } else { escape(claim.text) };
        format!(
            "<code class=\"{}\"{}>{inner}</code>",
            claim.class(),
            self.cell_attributes(claim.text, figure)
        )
    }

    pub(super) fn objection(
        &self,
        claim: &MarkedClaim<'_>,
        figure: Option<usize>,
    ) -> Option<Objection> {
        match figure {
            _ if !claim.is_checked() => None,
            // A faulty block has been reported already.
            Some(index) => claim.check(self.figures[index].shown.as_ref()?.figure()?).err(),
            None => Some(claim.without_board()),
        }
    }
}

/// Splits `first: r4c2<>7` at its colon.
fn with_name(code: &str) -> Option<(&str, &str)> {
    code.split_once(": ")
        .filter(|(name, _)| !name.contains(' ') && cell_names(name).next().is_none())
}
