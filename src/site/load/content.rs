//! Sorting `content/` into pages, terms, the survey and files to copy.

use std::collections::{BTreeMap, HashMap, HashSet};

use rayon::prelude::*;

use super::config::Config;
use super::course;
use super::drafts::Drafts;
use super::glossary::is_term_file;
use super::kind::{CATALOGUE, COURSE, GLOSSARY, NOT_FOUND, PageKind, name_in_catalogue};
use super::left_out::{BlockReader, LeftOut};
use super::page::{self, Page};
use crate::catalogue::Technique;
use crate::messages::{Messages, capitalise, message};
use crate::site::base::{Diagnostic, Files, limits, suggest, url};

#[derive(Default)]
pub(crate) struct Content {
    /// By path.
    pub(crate) pages: BTreeMap<String, Page>,
    pub(crate) terms: Files,
    /// Published as they are.
    pub(crate) assets: Files,
    pub(crate) drafts: Drafts,
    pub(crate) left_out: LeftOut,
}

impl Content {
    pub(crate) fn sort(
        files: Files,
        drafts: bool,
        messages: &Messages,
        faults: &mut Vec<Diagnostic>,
    ) -> Self {
        let (texts, others): (Files, Files) =
            files.into_iter().partition(|(name, _)| page::is_markdown(name));
        let (terms, assets) = others.into_iter().partition(|(name, _)| is_term_file(name));
        let mut content = Self { terms, assets, ..Self::default() };
        if texts.len() > limits::PAGES {
            let message = format!("the site is over the limit of {} pages", limits::PAGES);
            faults.push(Diagnostic::error("content", message).help("split it into several sites"));
            return Self::default();
        }
        let (mut pages, read_faults): (Vec<_>, Vec<_>) =
            texts.par_iter().map(|(name, bytes)| Page::read(name, bytes)).unzip();
        faults.extend(read_faults.into_iter().flatten());
        if !drafts {
            content.drafts = Drafts::take(&mut pages);
            content.assets.retain(|path, _| !content.drafts.hides(path));
        }
        let mut taken = HashMap::new();
        for mut page in pages {
            // Some file systems ignore case.
            if let Some(other) = taken.insert(page.path.to_lowercase(), page.source.file.clone()) {
                let message = format!("this page has the same address as {other}");
                faults.push(Diagnostic::error(&page.source.file, message).help("rename one"));
            }
            page.read_own_technique(messages, faults);
            faults.extend(misnamed(messages, &page));
            content.pages.insert(page.path.clone(), page);
        }

        content
    }

    /// Adds the pages that the site lacks, and takes out what its settings rule out, from among
    /// its own `statics` too.
    pub(crate) fn settle(
        &mut self,
        config: &Config,
        messages: &Messages,
        statics: &mut Files,
        blocks: &dyn BlockReader,
        faults: &mut Vec<Diagnostic>,
    ) {
        self.complete(&config.settings.title, messages);
        let paths = self.pages.keys().chain(self.assets.keys()).chain(statics.keys());
        let known = paths.chain(self.drafts.paths()).map(String::as_str);
        self.left_out = LeftOut::new(config, known, faults);
        if !self.left_out.is_in_use() {
            return;
        }
        self.left_out.take(&mut self.pages, blocks);
        let left_out = &self.left_out;
        // An excluded page is read only for its title, so its mistakes do not matter.
        faults.retain(|fault| {
            let name = fault.file.strip_prefix("content/").filter(|name| page::is_markdown(name));
            name.is_none_or(|name| !left_out.excludes(&page::path_of(name)))
        });
        // These two are read, and never published under their own names.
        let is_data = |name: &str| [course::FILE, super::survey::FILE].contains(&name);
        self.assets.retain(|name, _| is_data(name) || !left_out.excludes(name));
        statics.retain(|name, _| !left_out.excludes(name));
        if left_out.excludes(COURSE) {
            self.assets.remove(course::FILE);
        }
        self.add_sections();
        self.pages.keys().for_each(|path| self.left_out.forget(path));
    }

    /// Adds the pages that every site has.
    fn complete(&mut self, title: &str, messages: &Messages) {
        let mut wanted: Vec<(String, String)> = vec![
            (String::new(), title.into()),
            (NOT_FOUND.into(), messages.text(message!("site-not-found-title"))),
            (CATALOGUE.into(), messages.text(message!("site-catalogue-title"))),
        ];
        if !self.terms.is_empty() {
            wanted.push((GLOSSARY.into(), messages.text(message!("site-glossary-title"))));
        }
        // Without a course, a page at that address is like any other.
        if self.assets.contains_key(course::FILE) {
            let blank = Page::blank(COURSE, &messages.text(message!("site-course-title")));
            self.pages.entry(COURSE.into()).or_insert(blank).kind = PageKind::Course;
        }
        self.add_blank(wanted);
        self.add_sections();
    }

    /// Adds a page with each of these paths and titles, where there is none.
    fn add_blank(&mut self, wanted: Vec<(String, String)>) {
        for (path, title) in wanted {
            self.pages.entry(path).or_insert_with_key(|path| Page::blank(path, &title));
        }
    }

    /// Adds an index for each folder that lacks one.
    fn add_sections(&mut self) {
        let mut wanted = Vec::new();
        for page in self.pages.values() {
            let mut path = page.parent().unwrap_or_default();
            while let Some(section) =
                path.strip_suffix('/').filter(|_| !self.pages.contains_key(path))
            {
                let name = &section[url::folder(section).len()..];
                wanted.push((path.into(), capitalise(&name.replace('-', " "))));
                path = url::folder(section);
            }
        }
        self.add_blank(wanted);
        let parents: HashSet<String> =
            self.pages.values().filter_map(Page::parent).map(String::from).collect();
        for page in self.pages.values_mut() {
            if page.kind == PageKind::Ordinary && parents.contains(&page.path) {
                page.kind = PageKind::Section;
            }
        }
    }
}

/// A warning for a page that looks meant to teach a technique, but whose name is not its id.
fn misnamed(messages: &Messages, page: &Page) -> Option<Diagnostic> {
    let name = name_in_catalogue(&page.path).filter(|_| page.technique().is_none())?;
    let misspelt = || {
        let near =
            suggest::nearest(name, Technique::all().map(|technique| -> &str { technique.id() }))?;
        (strsim::damerau_levenshtein(name, near) == 1).then_some(near)
    };
    // An author who describes a technique means its name to be new.
    let misspelt = || misspelt().filter(|_| page.own.is_none());
    let id = page::technique_named(messages, name).map(Technique::id).or_else(misspelt)?;
    let message = match page.own {
        Some(_) => format!("the solver knows `{name}` already, as `{id}`"),
        None => format!("`{name}` is not a technique's id, so this is an ordinary page"),
    };
    let help = format!("to teach that technique, name the file {id}.md");
    Some(Diagnostic::error(&page.source.file, message).help(help).into_warning())
}
