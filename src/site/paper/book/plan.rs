//! Which pages are in the book, and in what order.

use std::collections::HashSet;

use crate::messages::message;
use crate::site::index::Index;
use crate::site::load::{CATALOGUE, GLOSSARY, LICENCE, Page, PageKind};

/// A line of the contents.
pub(super) struct Entry<'a> {
    pub(super) title: String,
    /// How many others it stands under.
    pub(super) depth: usize,
    pub(super) matter: Matter<'a>,
}

pub(super) enum Matter<'a> {
    Page(&'a Page),
    /// Opens a stage or a side track, with its summary.
    Part(Option<&'a str>),
    /// The answers that the pages fold away.
    Answers,
    /// The guide's, which goes with any copy of it.
    Licence(&'a [u8]),
}

struct Plan<'a, 's> {
    site: &'s Index<'a>,
    entries: Vec<Entry<'a>>,
    placed: HashSet<&'a str>,
}

/// The first page, the course, the techniques that it leaves out, the other pages section by
/// section, and then the catalogue, the answers, the glossary and the licence.
pub(super) fn entries<'a>(site: &Index<'a>) -> Vec<Entry<'a>> {
    let mut plan = Plan { site, entries: Vec::new(), placed: HashSet::new() };
    let written = |path| site.pages.get(path).filter(|page| has_text(page));
    plan.add(written(""), 0);
    let (mut number, stages) = (0_usize, site.course.iter().flat_map(|course| &course.stages));
    for stage in stages {
        let title = &stage.title;
        number += usize::from(stage.is_main);
        let title = match stage.is_main {
            true => message!("book-stage", number, title),
            false => message!("book-track", title),
        };
        plan.open(site.messages.text(title), Matter::Part(stage.summary.as_deref()));
        plan.add(stage.lessons.iter().map(|lesson| site.page_of(lesson)), 1);
    }

    let techniques = [site.catalogued(), site.children(CATALOGUE)].concat();
    let catalogue =
        site.pages.get(CATALOGUE).filter(|page| has_text(page) || !techniques.is_empty());
    if techniques.iter().any(|page| !plan.placed.contains(&*page.path)) {
        // With no course, the catalogue opens the techniques rather than following them.
        match site.course {
            Some(_) => {
                let title = site.messages.text(message!("site-catalogue-unplaced"));
                plan.open(title, Matter::Part(None));
            }
            None => plan.add(catalogue, 0),
        }
        plan.add(techniques, 1);
    }
    plan.add_below("", 0);
    plan.add(catalogue, 0);
    plan.open(site.messages.text(message!("book-answers")), Matter::Answers);
    plan.add(site.pages.get(GLOSSARY), 0);
    if let Some(licence) = site.assets.get(LICENCE) {
        plan.open(site.messages.text(message!("book-licence")), Matter::Licence(licence));
    }
    plan.entries
}

fn has_text(page: &Page) -> bool {
    !page.source.text[page.body.clone()].trim().is_empty()
}

impl<'a> Plan<'a, '_> {
    fn open(&mut self, title: String, matter: Matter<'a>) {
        self.entries.push(Entry { title, depth: 0, matter });
    }

    /// Adds those that have no place yet.
    fn add(&mut self, pages: impl IntoIterator<Item = &'a Page>, depth: usize) {
        for page in pages {
            if self.placed.insert(&page.path) {
                let (title, matter) = (page.front.title.clone(), Matter::Page(page));
                self.entries.push(Entry { title, depth, matter });
            }
        }
    }

    fn add_below(&mut self, path: &str, depth: usize) {
        let lessons = if path == CATALOGUE { self.site.catalogued() } else { Vec::new() };
        for page in self.site.children(path).into_iter().chain(lessons) {
            let tools = [PageKind::Solver, PageKind::Practice].map(PageKind::template);
            let is_text = page.kind.can_be_in_course() && !tools.contains(&&*page.template());
            let before = self.entries.len();
            self.add(is_text.then_some(page), depth);
            self.add_below(&page.path, depth + self.entries.len() - before);
        }
    }
}
