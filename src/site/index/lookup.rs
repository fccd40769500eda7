//! What every page may know of the whole site.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::Hash;
use std::ops::Bound::{Excluded, Unbounded};
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use crate::catalogue::{Family, Technique};
use crate::messages::Messages;
use crate::site::base::cache::{self, Cacheable};
use crate::site::base::url::{self, BaseUrl};
use crate::site::base::{Cache, Cached, Diagnostic, Fault, Files, Key, Source, suggest};
use crate::site::load::{
    BuiltIn, CATALOGUE, Config, Course, Drills, GLOSSARY, Glossary, LeftOut, OwnFamily, Page,
    PageKind, Sources, Term, Theme, page, same_name,
};
use crate::study::survey::Survey;

pub(crate) struct Index<'a> {
    pub(crate) config: &'a Config,
    pub(crate) theme: &'a Theme,
    pub(crate) messages: &'a Messages,
    pub(crate) cache: &'a Cache,
    /// A hash of all that is here.
    pub(crate) key: Key,
    pub(crate) glossary: &'a Glossary,
    /// One for each order surveyed.
    pub(crate) surveys: &'a [Survey],
    pub(crate) drills: &'a Drills,
    pub(crate) course: Option<&'a Course>,
    /// By path.
    pub(crate) pages: &'a BTreeMap<String, Page>,
    /// The files that are published as they are.
    pub(crate) assets: &'a Files,
    pub(crate) left_out: &'a LeftOut,
    pub(crate) built_in: &'a BuiltIn,
    /// The templates' `site`, which the render stage sets first.
    pub(crate) variables: tera::Value,
}

#[derive(Serialize)]
pub(crate) struct Link<'a> {
    pub(crate) id: &'a str,
    pub(crate) title: String,
    pub(crate) url: Option<String>,
}

/// What a name in double brackets stands for.
pub(crate) enum Target<'a> {
    Technique(Technique),
    Term(&'a Term),
    Page(&'a Page),
    /// A term or a page that is left out of the site, with the page's title.
    LeftOut(Option<&'a str>),
}

impl<'a> Target<'a> {
    pub(crate) fn term(&self) -> Option<&'a Term> {
        match self {
            Self::Term(term) => Some(term),
            Self::Technique(_) | Self::Page(_) | Self::LeftOut(_) => None,
        }
    }
}

impl<'a> Index<'a> {
    pub(crate) fn new(sources: &'a Sources, cache: &'a Cache) -> Self {
        Self {
            config: &sources.config,
            theme: &sources.theme,
            messages: &sources.theme.locale.messages,
            cache,
            key: sources.key,
            glossary: &sources.glossary,
            surveys: &sources.surveys,
            drills: &sources.drills,
            course: sources.course.as_ref(),
            pages: &sources.pages,
            assets: &sources.assets,
            left_out: &sources.left_out,
            built_in: &sources.built_in,
            variables: tera::Value::none(),
        }
    }

    /// What `make` gives, which may depend only on `inputs` and the messages, and its key.
    pub(crate) fn cached<T: Cacheable>(
        &self,
        inputs: &impl Hash,
        make: impl FnOnce() -> Cached<T>,
    ) -> (Key, Arc<Cached<T>>) {
        let key = cache::key(&(self.theme.locale.key, inputs));
        // A faulty message is noticed only as it is worded, so the next build must word it again.
        (key, self.cache.get_unless(key, make, || self.messages.has_problems()))
    }

    pub(crate) fn base(&self) -> &'a BaseUrl {
        &self.config.base
    }

    pub(crate) fn render(&self, template: &str, variables: &Value) -> Result<String, Diagnostic> {
        self.theme.render(template, &self.variables, variables)
    }

    fn below(&self, path: &str) -> impl Iterator<Item = &'a Page> {
        let from = self.pages.range::<str, _>((Excluded(path), Unbounded)).map(|(_, page)| page);
        from.take_while(move |page| page.path.starts_with(path))
    }

    /// A section's pages by `order`, then newest first, then by name. Those that teach a
    /// technique are not among them.
    pub(crate) fn children(&self, path: &str) -> Vec<&'a Page> {
        let is_child = |page: &&Page| page.parent() == Some(path) && page.technique_id().is_none();
        let mut pages: Vec<&Page> = self.below(path).filter(is_child).collect();
        pages.sort_by_key(|page| (page.front.order.unwrap_or(i64::MAX), Reverse(page.front.date)));
        pages
    }

    /// The pages that teach a technique, in learning order: by the course, then `order`, then
    /// level with killer techniques last, then the catalogue's own order and then the author's.
    pub(crate) fn catalogued(&self) -> Vec<&'a Page> {
        let known = Technique::all().filter_map(|technique| {
            let is_killer = technique.family() == Family::Killer;
            Some((self.lesson(technique)?, is_killer, technique.class()))
        });
        let own = self.below(CATALOGUE).filter_map(|page| {
            let own = page.own.as_ref()?;
            Some((page, own.family == OwnFamily::Known(Family::Killer), own.class))
        });
        let mut pages: Vec<_> = known.chain(own).collect();
        pages.sort_by_cached_key(|&(page, is_killer, class)| {
            let rank = self.place_of(page).map_or(usize::MAX, |place| place.rank);
            (rank, page.front.order.unwrap_or(i64::MAX), is_killer, class)
        });
        pages.into_iter().map(|(page, ..)| page).collect()
    }

    /// Whether a page is the site's own news. The built-in guide's dated pages are not.
    pub(crate) fn is_post(&self, page: &Page) -> bool {
        page.front.date.is_some() && page.kind.is_listed() && !self.built_in.has(&page.source.file)
    }

    /// The posts, newest first.
    pub(crate) fn posts(&self) -> Vec<&'a Page> {
        let mut pages: Vec<&Page> = self.pages.values().filter(|page| self.is_post(page)).collect();
        pages.sort_by_key(|page| (Reverse(page.front.date), page.front.order.unwrap_or(i64::MAX)));
        pages
    }

    pub(crate) fn lesson(&self, technique: Technique) -> Option<&'a Page> {
        self.pages.get(&format!("{CATALOGUE}{}/", technique.id()))
    }

    /// The solver or the practice page. Any page can be one, by naming its template.
    pub(crate) fn tool(&self, kind: PageKind) -> Option<&'a Page> {
        self.pages.values().find(|page| page.template() == kind.template())
    }

    pub(crate) fn technique_link(&self, technique: Technique) -> Link<'a> {
        let url = self.lesson(technique).map(|page| self.base().url(&page.path));
        Link { id: technique.id(), title: self.messages.text(technique.title()), url }
    }

    /// As [`Self::technique_link`], under the title of the site's page for it, if there is one.
    pub(crate) fn lesson_link(&self, technique: Technique) -> Link<'a> {
        let link = self.technique_link(technique);
        let title = self.lesson(technique).map_or(link.title, |page| page.front.title.clone());
        Link { title, ..link }
    }

    pub(crate) fn page_link(&self, page: &'a Page) -> Link<'a> {
        Link {
            id: &page.path,
            title: page.front.title.clone(),
            url: Some(self.base().url(&page.path)),
        }
    }

    pub(crate) fn term_url(&self, term: &Term) -> String {
        format!("{}#{}", self.base().url(GLOSSARY), url::encode(&term.id))
    }

    /// None for what is left out of the site.
    pub(crate) fn link(&self, target: &Target<'a>) -> Option<Link<'a>> {
        Some(match *target {
            Target::LeftOut(_) => return None,
            Target::Technique(technique) if self.left_out.has_technique(technique) => return None,
            Target::Technique(technique) => self.lesson_link(technique),
            Target::Page(page) => self.page_link(page),
            Target::Term(term) => {
                Link { id: &term.id, title: term.name().into(), url: Some(self.term_url(term)) }
            }
        })
    }

    /// A page's path; a technique's id; a term; any other name of a technique: in that order.
    pub(crate) fn target(&self, name: &str) -> Result<Target<'a>, Fault> {
        let found = if let Some(path) = name.strip_prefix('/') {
            self.pages
                .get(path)
                .or(self.pages.get(&format!("{path}/")))
                .map(Target::Page)
                .or_else(|| Some(Target::LeftOut(Some(&self.left_out.page(path)?.title))))
        } else {
            (Technique::with_id(name).map(Target::Technique))
                .or_else(|| self.own_technique_with_id(name))
                .or_else(|| self.glossary.find(name).map(Target::Term))
                .or_else(|| self.glossary.has_left_out(name).then_some(Target::LeftOut(None)))
                .or_else(|| self.own_technique_named(name))
                .or_else(|| page::technique_named(self.messages, name).map(Target::Technique))
        };
        found.ok_or_else(|| self.no_such_name(name))
    }

    fn own_technique_with_id(&self, id: &str) -> Option<Target<'a>> {
        let path = format!("{CATALOGUE}{id}/");
        let left_out = || self.left_out.page(&path).filter(|page| !page.names.is_empty());
        (self.pages.get(&path).filter(|page| page.own.is_some()).map(Target::Page))
            .or_else(|| Some(Target::LeftOut(Some(&left_out()?.title))))
    }

    fn own_technique_named(&self, name: &str) -> Option<Target<'a>> {
        let is_name = |known: &str| same_name(known, name);
        let mut left_out = self.left_out.pages().flat_map(|page| &page.names);
        (self.below(CATALOGUE).find(|page| page.own_names().any(is_name)).map(Target::Page))
            .or_else(|| left_out.any(|known| is_name(known)).then_some(Target::LeftOut(None)))
    }

    /// Whether a link, as an author writes it in `from`, leads to something that is left out.
    pub(crate) fn leads_to_left_out(&self, from: &str, link: &str) -> bool {
        let path = self.left_out.is_in_use().then(|| url::resolve("/", from, link)).flatten();
        let Some(path) = path else { return false };
        let path = if page::is_markdown(&path) { page::path_of(&path) } else { path };
        let anchor = link.split_once('#').map(|(_, anchor)| url::decode(anchor));
        // The theme's files cannot be excluded.
        self.left_out.has(&path) && !self.assets.contains_key(&path)
            || anchor.is_some_and(|anchor| self.left_out.has_anchor(&path, &anchor))
    }

    pub(crate) fn no_such_name(&self, name: &str) -> Fault {
        let paths: Vec<String> = self.pages.keys().map(|path| format!("/{path}")).collect();
        let known = (self.glossary.terms.iter().map(Term::name))
            .chain(Technique::all().map(|technique| -> &str { technique.id() }))
            .chain(self.below(CATALOGUE).filter_map(|page| page.own_names().next()))
            .chain(paths.iter().map(String::as_str));
        let help = suggest::did_you_mean(name, known).unwrap_or_else(|| {
            "use a technique's id, a term under content/glossary/, or a page's path".into()
        });
        Fault::new(format!("`{name}` is not a term, a technique or a page"), help)
    }

    /// The path at which the file `content/<name>` is published.
    pub(crate) fn published(&self, name: &str) -> Option<String> {
        match page::is_markdown(name) {
            true => Some(page::path_of(name)).filter(|path| self.pages.contains_key(path)),
            false => self.assets.contains_key(name).then(|| name.into()),
        }
    }

    /// The text of a page or a file of terms, by its path from the site's root.
    pub(crate) fn source(&self, file: &str) -> Option<&'a Source> {
        let pages = self.pages.values().map(|page| &page.source);
        let mut all =
            std::iter::once(&self.config.source).chain(&self.glossary.sources).chain(pages);
        all.find(|source| source.file == file)
    }
}
