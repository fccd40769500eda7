//! The state of one page while it is written.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::Event;
use serde::{Deserialize, Serialize};

use super::block::Block;
use super::figure::{Drawn, Figure};
use crate::site::base::{Cached, Diagnostic, Fault, Key, Source, limits};
use crate::site::index::Index;
use crate::site::load::{Page, Term};

/// What the rest of the build needs to know about a page's prose.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Notes {
    pub(crate) faults: Vec<Diagnostic>,
    /// The ids of the terms that it links to.
    pub(crate) terms: BTreeSet<String>,
    /// Its words, for searching.
    pub(crate) text: String,
    /// A hash of each long paragraph, and its offset.
    pub(crate) paragraphs: Vec<(Key, usize)>,
    /// The file and offset at which each link was written.
    pub(crate) links: BTreeMap<String, (String, usize)>,
}

#[derive(Serialize)]
pub(crate) struct Heading {
    pub(super) title: String,
    pub(super) id: String,
}

/// The answers that `answers` blocks gather.
#[derive(Default)]
pub(super) struct Answers {
    /// Where the last such block is in the source.
    pub(super) last_block: Option<usize>,
    /// How many exercises have been numbered.
    pub(super) count: usize,
    /// Those for the next block, as its template takes them.
    pub(super) waiting: Vec<serde_json::Value>,
}

/// Writes the texts of one page.
pub(crate) struct Writer<'a> {
    pub(super) site: &'a Index<'a>,
    pub(super) page: &'a Page,
    pub(super) source: &'a Source,
    /// The offset in `source` of what is being written.
    pub(super) at: usize,
    /// The figures that the current text can refer to.
    pub(super) figures: Vec<PlacedBlock>,
    /// Which of them is beside what is being written.
    pub(super) beside: Option<usize>,
    /// The one that `{{@name}}` has chosen for the rest of the paragraph.
    pub(super) chosen: Option<usize>,
    /// Terms that will not link automatically from here on; none will if this is `None`.
    pub(super) linked: Option<BTreeSet<String>>,
    /// Running text not yet searched for claims, and where it starts.
    pub(super) heard: Option<(usize, String)>,
    pub(super) answers: Answers,
    ids: BTreeSet<String>,
    pub(crate) toc: Vec<Heading>,
    pub(crate) shown: Vec<PageFigure>,
    pub(crate) notes: Notes,
}

/// A figure in a page.
#[derive(Clone)]
pub(crate) struct PageFigure {
    pub(crate) id: String,
    pub(crate) key: Key,
    pub(crate) drawn: Arc<Cached<Drawn>>,
}

impl PageFigure {
    /// The SVG of each of its panels.
    pub(crate) fn diagrams(&self) -> impl Iterator<Item = &str> {
        let panels = self.figure().into_iter().flat_map(|figure| {
            figure.question.iter().map(|question| &question.panel).chain(&figure.panels)
        });
        panels.map(|panel| panel.svg.as_str())
    }

    /// None if the block has a fault, which has been reported.
    pub(crate) fn figure(&self) -> Option<&Figure> {
        self.drawn.value.as_ref().ok()
    }
}

/// A block, and where it is in its source.
pub(super) struct PlacedBlock {
    pub(super) at: usize,
    /// From the heading before it to the heading after.
    pub(super) section: Range<usize>,
    pub(super) block: Arc<Block>,
    /// Nothing stands between the block before and this one.
    pub(super) follows_figure: bool,
    /// None if its keys could not be read.
    pub(super) shown: Option<PageFigure>,
}

impl PlacedBlock {
    pub(super) fn name(&self) -> Option<&str> {
        self.block.get("name")
    }
}

impl<'a> Writer<'a> {
    pub(crate) fn new(site: &'a Index<'a>, page: &'a Page) -> Self {
        let mut writer = Self {
            site,
            page,
            source: &page.source,
            at: 0,
            figures: Vec::new(),
            beside: None,
            chosen: None,
            linked: None,
            heard: None,
            answers: Answers::default(),
            ids: BTreeSet::new(),
            toc: Vec::new(),
            shown: Vec::new(),
            notes: Notes::default(),
        };
        writer.linked = Some(writer.unlinked_terms());
        writer
    }

    /// Moves on to a text in another file, in which terms link only when asked to.
    pub(crate) fn switch_source(&mut self, source: &'a Source, at: usize) {
        self.source = source;
        self.at = at;
        self.figures.clear();
        self.beside = None;
        self.linked = None;
    }

    /// Keeps an id from being given to a heading.
    pub(crate) fn reserve(&mut self, id: &str) {
        self.ids.insert(id.into());
    }

    /// The terms that this page never links automatically: those it lists, and the one it teaches.
    fn unlinked_terms(&mut self) -> BTreeSet<String> {
        let (site, page) = (self.site, self.page);
        let taught = page.technique_id();
        let is_taught = |term: &&Term| {
            term.entry.technique.as_ref().is_some_and(|id| Some(id.get_ref().as_str()) == taught)
        };
        let mut terms: Vec<&Term> = site.glossary.terms.iter().filter(is_taught).collect();
        for name in &page.front.unlinked {
            self.at = page.source.text.find(name).unwrap_or(0);
            match site.glossary.find(name) {
                Some(term) => terms.push(term),
                None if site.glossary.has_left_out(name) => {}
                None => self.error(site.no_such_name(name)),
            }
        }
        terms.into_iter().map(|term| term.id.clone()).collect()
    }

    fn report(&mut self, fault: Fault, as_kind: fn(Diagnostic) -> Diagnostic) {
        if self.notes.faults.len() < limits::FAULTS {
            self.notes.faults.push(as_kind(self.source.place(self.at, fault)));
        }
    }

    pub(super) fn error(&mut self, fault: Fault) {
        self.report(fault, std::convert::identity);
    }

    /// As [`Writer::error`], but points at `written` if that comes later on the current line.
    pub(super) fn error_at(&mut self, written: &str, fault: Fault) {
        if self.notes.faults.len() < limits::FAULTS {
            let line = self.source.text.get(self.at..).and_then(|rest| rest.lines().next());
            let ahead = line.and_then(|line| line.find(written)).unwrap_or(0);
            self.notes.faults.push(self.source.place(self.at + ahead, fault));
        }
    }

    /// Moves to where `written` is next found in the source, if it is.
    pub(super) fn advance_to(&mut self, written: &str) {
        self.at += self.source.text.get(self.at..).and_then(|rest| rest.find(written)).unwrap_or(0);
    }

    pub(super) fn warn(&mut self, fault: Fault) {
        self.report(fault, Diagnostic::into_warning);
    }

    pub(super) fn unique_id(&mut self, wanted: &str) -> String {
        let mut id = wanted.to_string();
        if self.ids.contains(&id) {
            // Starting from the count keeps a page of identical headings from taking quadratic time.
            let start = if self.ids.len() < 500 { 2 } else { self.ids.len() };
            let mut numbered = (start..).map(|number| format!("{wanted}-{number}"));
            id = numbered.find(|id| !self.ids.contains(id)).unwrap_or_default();
        }
        self.reserve(&id);
        id
    }

    pub(super) fn figure_named(&self, name: &str) -> Option<usize> {
        self.figures.iter().position(|placed| placed.name() == Some(name))
    }

    /// Under one heading, the last figure so far or else the first to come; failing both, the
    /// same over the whole text, where an exercise comes last so that no quote gives it away, and
    /// so does a schematic, which has no puzzle.
    pub(super) fn figure_beside(&self) -> Option<usize> {
        let next = self.figures.partition_point(|placed| placed.at <= self.at);
        let previous = next.checked_sub(1);
        let next = (next < self.figures.len()).then_some(next);
        let near = |&index: &usize| self.figures[index].section.contains(&self.at);
        let comes_last = |block: &Block| block.is_exercise() || block.is_schematic;
        let earlier = (0..previous.map_or(0, |index| index + 1)).rev();
        let mut anywhere = earlier.chain(next.unwrap_or(usize::MAX)..self.figures.len());
        (previous.filter(near).or(next.filter(near)))
            .or_else(|| anywhere.find(|&index| !comes_last(&self.figures[index].block)))
            .or(previous)
            .or(next)
    }

    pub(super) fn template(&mut self, name: &str, variables: &serde_json::Value) -> String {
        self.site
            .render(name, variables)
            .map_err(|fault| self.notes.faults.push(fault))
            .unwrap_or_default()
    }
}

pub(super) fn inline(html: String) -> Event<'static> {
    Event::InlineHtml(html.into())
}
