//! One page into its files: its HTML, its stand-alone diagrams, its thumbnail and its card.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::cache::{self, Entry, File, Key};
use super::entries::Holdings;
use super::html::Anchors;
use super::outline::Outline;
use super::page::{GLOSSARY, NOT_FOUND, Page};
use super::prose::{Notes, Shown, Writer};
use super::{Diagnostic, card, data, drills, entries, terms};
use crate::catalogue::Technique;

pub(super) type Rendered<'a> = (&'a Page, Arc<Entry<Made>>);

/// What the rest of the build needs to know about a finished page.
#[derive(Serialize, Deserialize)]
pub(super) struct Made {
    pub(super) notes: Notes,
    pub(super) anchors: Anchors,
    /// Its objects for `examples.json`.
    pub(super) examples: Vec<String>,
    holdings: Holdings,
    /// The cache entries that an edit to this page is likely to need again.
    parts: Vec<Key>,
}

/// What pages that list others know of those already made.
#[derive(Default, Hash)]
pub(super) struct Listings<'a> {
    pub(super) holdings: BTreeMap<Technique, Holdings>,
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
            } else if let Some(technique) = page.technique {
                listings.holdings.insert(technique, made.value.holdings);
            }
        }
        let shared = cache::key(&(site_key, &listings, cards));
        let pages: Vec<&Page> =
            site.pages.values().filter(|page| round(site, page) == now).collect();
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
        for term in &site.glossary.terms {
            writer.reserve(&term.id);
        }
    }
    let mut variables = about(site, page);
    variables["page"]["content"] = writer.body().into();
    variables["page"]["toc"] = json!(writer.toc);
    let requires = entries::requires(site, page, &mut writer.notes);
    let mut files = Vec::new();
    let mut holdings = Holdings::default();
    if let Some(technique) = page.technique {
        holdings = lesson_files(site, technique, page, &writer.shown, &mut files);
        variables["technique"] = entries::entry(site, technique, page, holdings);
        variables["technique"]["requires"] = requires.clone();
    }
    variables["page"]["requires"] = requires;
    let mut parts = Vec::new();
    if cards && page.path != NOT_FOUND {
        let (key, png) = card::draw(site, page, emblem(page, &writer.shown));
        let path = page.file_beside("card.png");
        variables["page"]["card"] = site.base().absolute(&path).into();
        parts.push(key);
        match png {
            Ok(png) => files.push((path, png)),
            Err(fault) => writer.notes.faults.push(fault),
        }
    }
    match round(site, page) {
        Round::Plain => {}
        Round::ListsTechniques => variables["techniques"] = entries::all(site, listings),
        Round::ListsTerms => {
            (variables["terms"], variables["topics"]) = terms::list(site, listings, &mut writer);
        }
    }

    let Writer { mut notes, shown, .. } = writer;
    let html = fill(site, page, &variables).map_err(|fault| notes.faults.push(fault));
    let html = html.unwrap_or_default();
    files.push((page.output(), html.as_bytes().into()));
    parts.extend(shown.iter().map(|shown| shown.key));
    let (anchors, examples) = (Anchors::of(&html), examples(page, &shown, &mut files));
    let value = Made { notes, anchors, examples, holdings, parts };
    Entry { value, files }
}

/// Adds the thumbnail and the practice bank of the page that teaches a technique.
fn lesson_files(
    site: &Outline<'_>,
    technique: Technique,
    page: &Page,
    shown: &[Shown],
    files: &mut Vec<File>,
) -> Holdings {
    let diagram = emblem(page, shown).and_then(|shown| shown.figure()?.emblem());
    if let Some(diagram) = &diagram {
        let path = page.file_beside(entries::THUMBNAIL);
        files.push((path, diagram.thumbnail().as_bytes().into()));
    }
    let bank = drills::bank(site.drills, technique, shown);
    if !bank.is_empty() {
        let json = json!(bank).to_string();
        files.push((drills::bank_path(technique), json.as_bytes().into()));
    }
    Holdings { has_thumbnail: diagram.is_some(), drills: bank.len() }
}

/// Adds each example's stand-alone SVG, and gives its object for `examples.json`.
fn examples(page: &Page, shown: &[Shown], files: &mut Vec<File>) -> Vec<String> {
    let example = |shown: &Shown| {
        let proved = shown.figure()?.proved.as_ref()?;
        let path = page.file_beside(&format!("{}.svg", shown.id));
        let mut example = proved.json.clone();
        example["page"] = page.path.as_str().into();
        example["svg"] = path.as_str().into();
        files.push((path, proved.stand_alone.as_bytes().into()));
        Some(example.to_string())
    };
    shown.iter().filter_map(example).collect()
}

/// The figure that stands for a page: its first example of its own technique, or else its first.
fn emblem<'s>(page: &Page, shown: &'s [Shown]) -> Option<&'s Shown> {
    let sound = shown.iter().filter_map(|shown| Some((shown, shown.figure()?)));
    let best = sound
        .min_by_key(|(_, figure)| (figure.proved.is_none(), figure.technique != page.technique));
    best.map(|(shown, _)| shown)
}

/// The variables that do not depend on the page's body.
fn about(site: &Outline<'_>, page: &Page) -> Value {
    let parent = page.parent().filter(|path| !path.is_empty());
    let siblings = match (page.technique, parent) {
        (Some(_), _) => site.lessons().into_iter().map(|(_, page)| page).collect(),
        (None, Some(parent)) => site.children(parent),
        (None, None) => Vec::new(),
    };
    let place = siblings.iter().position(|sibling| sibling.path == page.path);
    let neighbour = |step| Some(site.page_link(siblings.get(place?.checked_add_signed(step)?)?));
    let listed = |page: &&Page| {
        let (front, url) = (&page.front, site.base().url(&page.path));
        json!({"title": front.title, "url": url, "summary": front.summary})
    };
    let parent = parent.and_then(|path| site.pages.get(path));
    json!({
        "page": {
            "title": page.front.title,
            "summary": page.front.summary,
            "url": site.base().url(&page.path),
            "permalink": site.base().absolute(&page.path),
            "card": null,
            "parent": parent.map(|page| site.page_link(page)),
            "previous": neighbour(-1),
            "next": neighbour(1),
        },
        "pages": site.children(&page.path).iter().map(listed).collect::<Value>(),
    })
}

fn fill(site: &Outline<'_>, page: &Page, variables: &Value) -> Result<String, Diagnostic> {
    let template = site.template(page);
    if site.templates.names().all(|name| name != template) {
        let fault =
            page.source.error_near("template", format!("there is no template `{template}`"));
        return Err(fault.help(data::suggest(&template, site.templates.names())));
    }
    site.render(&template, variables)
}
