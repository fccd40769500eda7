//! Sorting `content/` into pages, terms, the survey and files to copy.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;

use super::glossary::is_term_file;
use super::page::{self, CATALOGUE, GLOSSARY, NOT_FOUND, Page};
use super::source::Files;
use super::{Diagnostic, data, limits, url};
use crate::catalogue::Technique;
use crate::explain::words::capitalise;

#[derive(Default)]
pub(super) struct Content {
    /// By path.
    pub(super) pages: BTreeMap<String, Page>,
    pub(super) terms: Files,
    /// Published as they are.
    pub(super) assets: Files,
}

impl Content {
    pub(super) fn sort(
        files: Files,
        title: &str,
        drafts: bool,
        faults: &mut Vec<Diagnostic>,
    ) -> Self {
        let (texts, others): (Files, Files) =
            files.into_iter().partition(|(name, _)| page::is_markdown(name));
        let (terms, assets) = others.into_iter().partition(|(name, _)| is_term_file(name));
        let mut content = Self { pages: BTreeMap::new(), terms, assets };
        if texts.len() > limits::PAGES {
            let message = format!("the site is over the limit of {} pages", limits::PAGES);
            faults.push(Diagnostic::error("content", message).help("split it into several sites"));
            return Self::default();
        }
        let read: Vec<_> = texts.par_iter().map(|(name, bytes)| Page::read(name, bytes)).collect();
        let mut taken = HashMap::new();
        for (page, fault) in read {
            faults.extend(fault);
            if page.front.draft && !drafts {
                continue;
            }
            // Some file systems do not tell capitals from small letters.
            if let Some(other) = taken.insert(page.path.to_lowercase(), page.source.file.clone()) {
                let message = format!("this page has the same address as {other}");
                faults.push(Diagnostic::error(&page.source.file, message).help("rename one"));
            }
            faults.extend(misnamed(&page));
            content.pages.insert(page.path.clone(), page);
        }
        content.complete(title);
        content
    }

    /// Adds the pages that every site has, and an index for each folder that lacks one.
    fn complete(&mut self, title: &str) {
        let mut wanted =
            vec![("", title), (NOT_FOUND, "Page not found"), (CATALOGUE, "Techniques")];
        if !self.terms.is_empty() {
            wanted.push((GLOSSARY, "Glossary"));
        }
        let mut wanted: Vec<(String, String)> =
            wanted.into_iter().map(|(path, title)| (path.into(), title.into())).collect();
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
        for (path, title) in wanted {
            self.pages.entry(path).or_insert_with_key(|path| Page::blank(path, &title));
        }
    }
}

/// A warning for a page that looks meant to teach a technique, but whose name is not its id.
fn misnamed(page: &Page) -> Option<Diagnostic> {
    let name = page
        .path
        .strip_prefix(CATALOGUE)?
        .strip_suffix('/')
        .filter(|_| page.technique.is_none())?;
    let slip = || {
        let near =
            data::nearest(name, Technique::all().map(|technique| -> &str { technique.id() }))?;
        (strsim::damerau_levenshtein(name, near) == 1).then_some(near)
    };
    let id = page::technique_named(name).map(Technique::id).or_else(slip)?;
    let message = format!("`{name}` is not a technique's id, so this is an ordinary page");
    let help = format!("to teach that technique, name the file {id}.md");
    Some(Diagnostic::error(&page.source.file, message).help(help).into_warning())
}
