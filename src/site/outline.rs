//! What every page may know of the whole site.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::block::Fault;
use super::cache::Cache;
use super::config::Config;
use super::drills::Drills;
use super::glossary::{Glossary, Term};
use super::page::{self, CATALOGUE, GLOSSARY, NOT_FOUND, Page};
use super::source::{Files, Source};
use super::survey::Survey;
use super::theme::Templates;
use super::url::{self, BaseUrl};
use super::{Diagnostic, data};
use crate::catalogue::Technique;

pub(super) struct Outline<'a> {
    pub(super) config: &'a Config,
    pub(super) templates: &'a Templates,
    pub(super) cache: &'a Cache,
    pub(super) glossary: &'a Glossary,
    /// One for each order surveyed.
    pub(super) surveys: &'a [Survey],
    pub(super) drills: &'a Drills,
    /// By path.
    pub(super) pages: &'a BTreeMap<String, Page>,
    /// The files that are published as they are.
    pub(super) assets: &'a Files,
    /// The templates' `site`.
    pub(super) variables: tera::Value,
}

#[derive(Serialize)]
pub(super) struct Link<'a> {
    pub(super) id: &'a str,
    pub(super) title: &'a str,
    pub(super) url: Option<String>,
}

/// What a name in double brackets stands for.
pub(super) enum Target<'a> {
    Technique(Technique),
    Term(&'a Term),
    Page(&'a Page),
}

impl<'a> Target<'a> {
    pub(super) fn term(&self) -> Option<&'a Term> {
        match self {
            Self::Term(term) => Some(term),
            _ => None,
        }
    }
}

impl<'a> Outline<'a> {
    pub(super) fn base(&self) -> &'a BaseUrl {
        &self.config.base
    }

    pub(super) fn site_variables(&self, footer: Option<String>) -> tera::Value {
        let settings = &self.config.settings;
        let url = |path: &str| self.pages.contains_key(path).then(|| self.base().url(path));
        let using = |template: &str| {
            let page = self.pages.values().find(|page| self.template(page) == template);
            page.map(|page| self.base().url(&page.path))
        };
        let nav: Vec<Value> = match &settings.navigation {
            Some(links) => (links.iter())
                .map(|link| json!({"title": link.title, "url": self.base().rebase(&link.url)}))
                .collect(),
            None => self.children("").iter().map(|page| json!(self.page_link(page))).collect(),
        };
        tera::Value::from_serializable(&json!({
            "title": settings.title,
            "description": settings.description,
            "language": settings.language.as_deref().unwrap_or("en"),
            "root": self.base().path,
            "nav": nav,
            "footer": footer,
            "catalogue": url(CATALOGUE),
            "glossary": url(GLOSSARY),
            "solver": using("solver.html"),
            "practice": using("practice.html"),
        }))
    }

    pub(super) fn render(&self, template: &str, variables: &Value) -> Result<String, Diagnostic> {
        self.templates.render(template, &self.variables, variables)
    }

    pub(super) fn template(&self, page: &Page) -> String {
        if let Some(name) = &page.front.template {
            return if name.contains('.') { name.clone() } else { format!("{name}.html") };
        }
        let holds_pages = || self.below(&page.path).next().is_some();
        let name = match page.path.as_str() {
            "" => "home.html",
            NOT_FOUND => "404.html",
            CATALOGUE => "catalogue.html",
            GLOSSARY => "glossary.html",
            "solver/" => "solver.html",
            "practice/" => "practice.html",
            _ if page.technique.is_some() => "technique.html",
            _ if holds_pages() => "section.html",
            _ => "page.html",
        };
        name.into()
    }

    fn below(&self, path: &str) -> impl Iterator<Item = &'a Page> {
        let from = self.pages.range(path.to_string()..).skip(1).map(|(_, page)| page);
        from.take_while(move |page| page.path.starts_with(path))
    }

    /// A section's pages in reading order, leaving out those that teach a technique.
    pub(super) fn children(&self, path: &str) -> Vec<&'a Page> {
        let is_child = |page: &&Page| page.parent() == Some(path) && page.technique.is_none();
        let mut pages: Vec<&Page> = self.below(path).filter(is_child).collect();
        pages.sort_by_key(|page| page.front.order.unwrap_or(i64::MAX));
        pages
    }

    /// The pages that teach a technique, in learning order: by `order`, then level, then the
    /// catalogue's own order.
    pub(super) fn lessons(&self) -> Vec<(Technique, &'a Page)> {
        let lesson = |technique| Some((technique, self.lesson(technique)?));
        let mut lessons: Vec<_> = Technique::all().filter_map(lesson).collect();
        lessons.sort_by_key(|(technique, page)| {
            (page.front.order.unwrap_or(i64::MAX), technique.class())
        });
        lessons
    }

    pub(super) fn lesson(&self, technique: Technique) -> Option<&'a Page> {
        self.pages.get(&format!("{CATALOGUE}{}/", technique.id()))
    }

    pub(super) fn technique_link(&self, technique: Technique) -> Link<'a> {
        let url = self.lesson(technique).map(|page| self.base().url(&page.path));
        Link { id: technique.id(), title: technique.name(), url }
    }

    pub(super) fn page_link(&self, page: &'a Page) -> Link<'a> {
        Link { id: &page.path, title: &page.front.title, url: Some(self.base().url(&page.path)) }
    }

    pub(super) fn term_url(&self, term: &Term) -> String {
        format!("{}#{}", self.base().url(GLOSSARY), url::encode(&term.id))
    }

    pub(super) fn link(&self, target: &Target<'a>) -> Link<'a> {
        match *target {
            Target::Technique(technique) => self.technique_link(technique),
            Target::Page(page) => self.page_link(page),
            Target::Term(term) => {
                Link { id: &term.id, title: term.name(), url: Some(self.term_url(term)) }
            }
        }
    }

    /// A page's path; a technique's id; a term; any other name of a technique: in that order.
    pub(super) fn target(&self, name: &str) -> Result<Target<'a>, Fault> {
        let term = || self.glossary.find(name).map(Target::Term);
        let found = match (name.strip_prefix('/'), page::technique_named(name)) {
            (Some(path), _) => {
                (self.pages.get(path).or(self.pages.get(&format!("{path}/")))).map(Target::Page)
            }
            (_, Some(technique)) if technique.id() == name => Some(Target::Technique(technique)),
            (_, technique) => term().or(technique.map(Target::Technique)),
        };
        found.ok_or_else(|| self.no_such_name(name))
    }

    pub(super) fn no_such_name(&self, name: &str) -> Fault {
        let paths: Vec<String> = self.pages.keys().map(|path| format!("/{path}")).collect();
        let known = (self.glossary.terms.iter().map(Term::name))
            .chain(Technique::all().map(|technique| -> &str { technique.id() }))
            .chain(paths.iter().map(String::as_str));
        let help = match data::nearest(name, known) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "use a technique's id, a term under content/glossary/, or a page's path".into(),
        };
        Fault::new(format!("`{name}` is not a term, a technique or a page"), help)
    }

    /// The path at which the file `content/<name>` is published.
    pub(super) fn published(&self, name: &str) -> Option<String> {
        match page::is_markdown(name) {
            true => Some(page::path_of(name)).filter(|path| self.pages.contains_key(path)),
            false => self.assets.contains_key(name).then(|| name.into()),
        }
    }

    /// The text of a page or a file of terms, by its path from the site's root.
    pub(super) fn source(&self, file: &str) -> Option<&'a Source> {
        let pages = self.pages.values().map(|page| &page.source);
        let mut all =
            std::iter::once(&self.config.source).chain(&self.glossary.sources).chain(pages);
        all.find(|source| source.file == file)
    }
}
