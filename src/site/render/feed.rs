//! `atom.xml`: the dated pages, newest first.

use atom_syndication::{Entry, Feed, Link, Person, Text};

use super::pages::Rendered;
use crate::diagram::is_unfit_for_xml;
use crate::site::base::cache::File;
use crate::site::index::Index;
use crate::site::load::{FEED, Page};

/// Feed readers fetch the whole file each time, so it must not grow for ever.
const ENTRIES: usize = 100;
/// A page with no summary is described by this many of its first words.
const OPENING_WORDS: usize = 40;

/// None if the site has no post. `pages` are in order of path.
pub(super) fn file(site: &Index<'_>, pages: &[Rendered<'_>]) -> Option<File> {
    let entry = |post: &Page| {
        let index = pages.binary_search_by_key(&&post.path, |(page, _)| &page.path).ok()?;
        entry(site, &pages[index])
    };
    let entries: Vec<Entry> = site.posts().into_iter().take(ENTRIES).filter_map(entry).collect();
    let settings = &site.config.settings;
    // Atom asks for an author, and entries that name none take this one.
    let author = person(settings.author.as_deref()).or_else(|| person(Some(&settings.title)));
    let feed = Feed {
        title: text(&settings.title),
        subtitle: settings.description.as_deref().map(text),
        id: id(site, ""),
        updated: entries.first()?.updated,
        authors: author.into_iter().collect(),
        links: vec![link(site, "", "alternate"), link(site, FEED, "self")],
        icon: Some(site.base().absolute("favicon.svg")),
        lang: Some(for_xml(site.config.language())),
        entries,
        ..Feed::default()
    };
    Some((FEED.into(), feed.to_string().into_bytes().into()))
}

fn entry(site: &Index<'_>, (page, made): &Rendered<'_>) -> Option<Entry> {
    let date = page.front.date?.0;
    let summary = page.front.summary.clone().unwrap_or_else(|| opening(&made.value.notes.text));
    Some(Entry {
        title: text(&page.front.title),
        id: id(site, &page.path),
        updated: date,
        published: Some(date),
        authors: person(page.front.author.as_deref()).into_iter().collect(),
        links: vec![link(site, &page.path, "alternate")],
        summary: Some(text(&summary)),
        ..Entry::default()
    })
}

fn opening(text: &str) -> String {
    let mut words = text.split_whitespace();
    let opening = words.by_ref().take(OPENING_WORDS).collect::<Vec<_>>().join(" ");
    if words.next().is_some() { opening + "…" } else { opening }
}

/// An id must be absolute, even while `base_url` names no host.
fn id(site: &Index<'_>, path: &str) -> String {
    let scheme = if site.base().origin.is_empty() { "urn:pencilmark:site:" } else { "" };
    format!("{scheme}{}", site.base().absolute(path))
}

fn link(site: &Index<'_>, path: &str, rel: &str) -> Link {
    Link { href: site.base().absolute(path), rel: rel.into(), ..Link::default() }
}

fn person(name: Option<&str>) -> Option<Person> {
    let name = name.filter(|name| !name.trim().is_empty())?;
    Some(Person { name: for_xml(name), ..Person::default() })
}

fn text(text: &str) -> Text {
    Text::plain(for_xml(text))
}

fn for_xml(text: &str) -> String {
    text.replace(is_unfit_for_xml, " ")
}
