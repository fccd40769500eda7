//! The files that list the whole site: the sitemap, the search index and `examples.json`.

use serde::Serialize;

use super::html::escape;
use super::outline::Outline;
use super::page::{GLOSSARY, NOT_FOUND};
use super::render::Rendered;

pub(super) fn files(site: &Outline<'_>, pages: &[Rendered<'_>]) -> [(String, Vec<u8>); 3] {
    let listed: Vec<_> = pages.iter().filter(|(page, _)| page.path != NOT_FOUND).collect();
    let examples = pages.iter().flat_map(|(_, made)| &made.value.examples);
    let examples: Vec<&str> = examples.map(String::as_str).collect();
    [
        ("sitemap.xml".into(), sitemap(site, &listed).into()),
        ("search.json".into(), search(site, &listed)),
        ("examples.json".into(), format!("[{}]\n", examples.join(",\n")).into()),
    ]
}

fn sitemap(site: &Outline<'_>, pages: &[&Rendered<'_>]) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml += "<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n";
    for (page, _) in pages {
        xml += &format!("<url><loc>{}</loc></url>\n", escape(&site.base().absolute(&page.path)));
    }
    xml + "</urlset>\n"
}

#[derive(Serialize)]
struct Searchable<'a> {
    title: &'a str,
    url: String,
    kind: &'a str,
    aliases: Vec<&'a str>,
    summary: &'a str,
    text: &'a str,
}

fn search(site: &Outline<'_>, pages: &[&Rendered<'_>]) -> Vec<u8> {
    let pages = pages.iter().map(|(page, made)| Searchable {
        title: &page.front.title,
        url: site.base().url(&page.path),
        kind: if page.technique.is_some() { "technique" } else { "page" },
        aliases: page.technique.map(|technique| technique.aliases().to_vec()).unwrap_or_default(),
        summary: page.front.summary.as_deref().unwrap_or_default(),
        // The glossary's words are listed term by term.
        text: if page.path == GLOSSARY { "" } else { made.value.notes.text.trim() },
    });
    let terms = site.glossary.terms.iter().map(|term| Searchable {
        title: term.name(),
        url: site.term_url(term),
        kind: "term",
        aliases: term.entry.aliases.iter().map(String::as_str).collect(),
        summary: &term.plain,
        text: "",
    });
    serde_json::to_vec(&pages.chain(terms).collect::<Vec<_>>()).unwrap_or_default()
}
