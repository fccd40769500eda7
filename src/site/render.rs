//! One page into its files: its HTML, its stand-alone diagrams, its thumbnail and its card.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::cache::{self, Entry, Key};
use super::html::Anchors;
use super::outline::Outline;
use super::page::{GLOSSARY, NOT_FOUND, Page};
use super::prose::{Notes, Shown, Writer};
use super::{card, data, entries, terms};

pub(super) type Rendered<'a> = (&'a Page, Arc<Entry<Made>>);

/// What the rest of the build needs to know about a finished page.
#[derive(Serialize, Deserialize)]
pub(super) struct Made {
    pub(super) notes: Notes,
    pub(super) anchors: Anchors,
    /// Its objects for `examples.json`.
    pub(super) examples: Vec<String>,
    has_thumbnail: bool,
    /// The cache entries that an edit to this page is likely to need again.
    parts: Vec<Key>,
}

/// What pages that list others know of those already made.
#[derive(Default, Hash)]
pub(super) struct Listings<'a> {
    /// The paths of the pages that have a thumbnail.
    pub(super) thumbnails: BTreeSet<&'a str>,
    /// The paths of the pages that use each term.
    pub(super) users: BTreeMap<&'a str, BTreeSet<&'a str>>,
}

/// Pages are made in rounds, since some show what earlier ones hold.
#[derive(Clone, Copy, PartialEq)]
enum Round {
    Plain,
    ListsTechniques,
    ListsTerms,
}

fn round(site: &Outline<'_>, page: &Page) -> Round {
    match site.template(page).as_str() {
        _ if page.path == GLOSSARY => Round::ListsTerms,
        _ if page.technique.is_some() => Round::Plain,
        "page.html" | "section.html" | "404.html" => Round::Plain,
        _ => Round::ListsTechniques,
    }
}

/// Every page, in order of path. `site_key` hashes all that the outline holds.
pub(super) fn all<'a>(site: &Outline<'a>, site_key: Key, cards: bool) -> Vec<Rendered<'a>> {
    let mut done: Vec<Rendered<'a>> = Vec::new();
    for now in [Round::Plain, Round::ListsTechniques, Round::ListsTerms] {
        let mut listings = Listings::default();
        for (page, made) in &done {
            if now == Round::ListsTerms {
                for term in &made.value.notes.terms {
                    listings.users.entry(term).or_default().insert(&page.path);
                }
            } else if made.value.has_thumbnail {
                listings.thumbnails.insert(&page.path);
            }
        }
        let shared = cache::key(&(site_key, &listings, cards));
        let pages: Vec<&Page> = site
            .pages
            .values()
            .filter(|page| round(site, page) == now)
            .collect();
        let made = pages.into_par_iter().with_max_len(1).map(|page| {
            let key = cache::key(&(shared, &page.path, &page.source.text));
            let made = site.cache.get(key, || one(site, page, &listings, cards));
            site.cache.keep(&made.value.parts);
            (page, made)
        });
        let made: Vec<_> = made.collect();
        done.extend(made);
    }
    done.sort_by_key(|(page, _)| &page.path);
    done
}

fn one(site: &Outline<'_>, page: &Page, listings: &Listings<'_>, cards: bool) -> Entry<Made> {
    let mut writer = Writer::new(site, page);
    if page.path == GLOSSARY {
        site.glossary
            .terms
            .iter()
            .for_each(|term| writer.reserve(&term.id));
    }
    let content = writer.body();
    let folder = if page.path == NOT_FOUND {
        "404/"
    } else {
        &page.path
    };
    let emblem = emblem(page, &writer.shown).cloned();
    let thumbnail = page
        .technique
        .and(emblem.as_ref())
        .and_then(|shown| shown.figure()?.emblem());
    let card = (cards && page.path != NOT_FOUND).then(|| card::draw(site, page, emblem.as_ref()));

    let card_path = format!("{folder}card.png");
    let mut variables = json!({ "page": about(site, page) });
    variables["page"]["content"] = content.into();
    variables["page"]["toc"] = json!(writer.toc);
    variables["page"]["card"] = json!(card.as_ref().map(|_| site.base().absolute(&card_path)));
    let summary = |page: &&Page| json!({"title": page.front.title, "url": site.base().url(&page.path), "summary": page.front.summary});
    variables["pages"] = site.children(&page.path).iter().map(summary).collect();
    let requires = entries::requires(site, page, &mut writer.notes);
    if let Some(technique) = page.technique {
        variables["technique"] = entries::entry(site, technique, page, thumbnail.is_some());
        variables["technique"]["requires"] = requires.clone();
    }
    variables["page"]["requires"] = requires;
    match round(site, page) {
        Round::Plain => {}
        Round::ListsTechniques => variables["techniques"] = entries::all(site, listings),
        Round::ListsTerms => {
            (variables["terms"], variables["topics"]) = terms::list(site, listings, &mut writer)
        }
    }

    let Writer {
        mut notes, shown, ..
    } = writer;
    let html = fill(site, page, &variables)
        .map_err(|fault| notes.faults.push(fault))
        .unwrap_or_default();
    let mut files = vec![(page.output(), html.as_bytes().into())];
    let mut examples = Vec::new();
    for shown in &shown {
        if let Some(proved) = shown.figure().and_then(|figure| figure.proved.as_ref()) {
            let mut example = proved.json.clone();
            let path = format!("{folder}{}.svg", shown.id);
            example["page"] = page.path.as_str().into();
            example["svg"] = path.as_str().into();
            examples.push(example.to_string());
            files.push((path, proved.stand_alone.as_bytes().into()));
        }
    }
    let has_thumbnail = thumbnail.is_some();
    files.extend(thumbnail.map(|diagram| {
        (
            entries::thumbnail_path(page),
            diagram.thumbnail().as_bytes().into(),
        )
    }));
    let mut parts: Vec<Key> = shown.iter().map(|shown| shown.key).collect();
    match card {
        Some((key, Ok(png))) => {
            parts.push(key);
            files.push((card_path, png));
        }
        Some((_, Err(fault))) => notes.faults.push(fault),
        None => {}
    }
    Entry {
        value: Made {
            notes,
            anchors: Anchors::of(&html),
            examples,
            has_thumbnail,
            parts,
        },
        files,
    }
}

/// The figure that stands for a page: its first example of its own technique, or else its first.
fn emblem<'s>(page: &Page, shown: &'s [Shown]) -> Option<&'s Shown> {
    let sound = shown
        .iter()
        .filter_map(|shown| Some((shown, shown.figure()?)));
    let best = sound
        .min_by_key(|(_, figure)| (figure.proved.is_none(), figure.technique != page.technique));
    best.map(|(shown, _)| shown)
}

fn about(site: &Outline<'_>, page: &Page) -> Value {
    let parent = page.parent().filter(|path| !path.is_empty());
    let siblings = match (page.technique, parent) {
        (Some(_), _) => site.lessons().into_iter().map(|(_, page)| page).collect(),
        (None, Some(parent)) => site.children(parent),
        (None, None) => Vec::new(),
    };
    let place = siblings
        .iter()
        .position(|sibling| sibling.path == page.path);
    let neighbour = |step| Some(site.page_link(siblings.get(place?.checked_add_signed(step)?)?));
    json!({
        "title": page.front.title,
        "summary": page.front.summary,
        "url": site.base().url(&page.path),
        "permalink": site.base().absolute(&page.path),
        "parent": parent.and_then(|path| site.pages.get(path)).map(|page| site.page_link(page)),
        "previous": neighbour(-1),
        "next": neighbour(1),
    })
}

fn fill(site: &Outline<'_>, page: &Page, variables: &Value) -> Result<String, super::Diagnostic> {
    let template = site.template(page);
    if site.templates.names().all(|name| name != template) {
        let fault = page
            .source
            .error_near("template", format!("there is no template `{template}`"));
        return Err(fault.help(data::suggest(&template, site.templates.names())));
    }
    site.render(&template, variables)
}
