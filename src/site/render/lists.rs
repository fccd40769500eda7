//! The files that list the whole site: the sitemap, the search index and `examples.json`.

use serde::Serialize;

use super::pages::{Rendered, of_lessons};
use super::{browser, course, feed, worksheet};
use crate::site::base::html::escape;
use crate::site::base::{Cached, Diagnostic, Files};
use crate::site::index::Index;
use crate::site::load::PageKind;

/// Every file that the build makes: those of the pages, and those for the whole site.
pub(crate) fn files(
    site: &Index<'_>,
    pages: &[Rendered<'_>],
    faults: &mut Vec<Diagnostic>,
) -> Files {
    let listed: Vec<_> = pages.iter().filter(|(page, _)| page.kind.is_listed()).collect();
    let examples = pages.iter().flat_map(|(_, made)| &made.value.examples);
    let examples: Vec<&str> = examples.map(String::as_str).collect();
    let shared: [(&str, Vec<u8>); 4] = [
        ("diagram.css", crate::diagram::STYLESHEET.as_bytes().into()),
        ("sitemap.xml", sitemap(site, &listed).into()),
        ("search.json", search(site, &listed)),
        ("examples.json", format!("[{}]\n", examples.join(",\n")).into()),
    ];
    let mut files = Files::from(shared.map(|(name, bytes)| (name.into(), bytes.into())));
    let settings = browser::settings(site.config);
    let (_, modules) = site.cached(&("modules", settings.to_string()), || {
        let modules = browser::modules(site.messages, &settings);
        Cached { value: (), files: modules.into_iter().collect() }
    });
    files.extend(modules.files.iter().cloned());
    files.extend(course::file(site, &of_lessons(pages)));
    files.extend(feed::file(site, pages));
    let mut links = pages.iter().flat_map(|(_, made)| &made.value.anchors.links);
    if links.any(|link| link.contains(worksheet::PAGE)) {
        let page = worksheet::page(site);
        files.extend(page.and_then(|page| page.map_err(|fault| faults.push(fault)).ok()));
    }
    for (_, made) in pages {
        files.extend(made.files.iter().cloned());
        faults.extend(made.value.notes.faults.iter().cloned());
    }
    files
}

fn sitemap(site: &Index<'_>, pages: &[&Rendered<'_>]) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml += "<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n";
    for (page, _) in pages {
        xml += &format!("<url><loc>{}</loc></url>\n", escape(&site.base().absolute(&page.path)));
    }
    xml + "</urlset>\n"
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum SearchKind {
    Page,
    Technique,
    Term,
}

#[derive(Serialize)]
struct Searchable<'a> {
    title: &'a str,
    url: String,
    kind: SearchKind,
    aliases: Vec<String>,
    summary: &'a str,
    text: &'a str,
}

fn search(site: &Index<'_>, pages: &[&Rendered<'_>]) -> Vec<u8> {
    let pages = pages.iter().map(|(page, made)| {
        let text = made.value.notes.text.trim();
        let (kind, aliases, text) = match page.kind {
            PageKind::Lesson(technique) => {
                (SearchKind::Technique, technique.aliases_in(site.messages), text)
            }
            PageKind::OwnTechnique => (SearchKind::Technique, page.front.aliases.clone(), text),
            // The glossary's words are listed term by term.
            PageKind::Glossary => (SearchKind::Page, Vec::new(), ""),
            PageKind::Home
            | PageKind::NotFound
            | PageKind::Catalogue
            | PageKind::Course
            | PageKind::Solver
            | PageKind::Practice
            | PageKind::Section
            | PageKind::Ordinary => (SearchKind::Page, Vec::new(), text),
        };
        let (title, url) = (&page.front.title, site.base().url(&page.path));
        let summary = page.front.summary.as_deref().unwrap_or_default();
        Searchable { title, url, kind, aliases, summary, text }
    });
    let terms = site.glossary.terms.iter().map(|term| Searchable {
        title: term.name(),
        url: site.term_url(term),
        kind: SearchKind::Term,
        aliases: term.entry.aliases.clone(),
        summary: &term.plain,
        text: "",
    });
    serde_json::to_vec(&pages.chain(terms).collect::<Vec<_>>()).unwrap_or_default()
}
