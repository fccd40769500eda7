//! One page into its files: its HTML, its stand-alone diagrams, its thumbnail and its card.

use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::card::CardFonts;
use super::lesson::{self, LessonFiles, main_figure};
use super::listings::Listings;
use super::variables::{latest, page_variables, requires};
use super::{card, catalogue, course, glossary, worksheet};
use crate::site::base::cache::{self, File};
use crate::site::base::html::Anchors;
use crate::site::base::{Cached, Diagnostic, Key, suggest};
use crate::site::index::Index;
use crate::site::load::{Page, PageKind};
use crate::site::markup::{Notes, PageFigure, Writer};

pub(crate) type Rendered<'a> = (&'a Page, Arc<Cached<PageFacts>>);

/// What the rest of the build needs to know about a finished page.
#[derive(Serialize, Deserialize)]
pub(crate) struct PageFacts {
    pub(crate) notes: Notes,
    pub(crate) anchors: Anchors,
    /// Its objects for `examples.json`.
    pub(crate) examples: Vec<String>,
    lesson_files: LessonFiles,
    /// The cache entries that an edit to this page is likely to need again.
    parts: Vec<Key>,
}

/// Pages are made in rounds, since some show what earlier ones hold.
#[derive(Clone, Copy, PartialEq)]
enum Round {
    Plain,
    ListsTechniques,
    ListsTerms,
}

fn round(page: &Page) -> Round {
    match page.kind {
        PageKind::Glossary => Round::ListsTerms,
        PageKind::Lesson(_) | PageKind::OwnTechnique => Round::Plain,
        // Any of these may name another template, and only three are known not to list techniques.
        PageKind::Home
        | PageKind::NotFound
        | PageKind::Catalogue
        | PageKind::Course
        | PageKind::Solver
        | PageKind::Practice
        | PageKind::Section
        | PageKind::Ordinary => {
            let plain = [PageKind::Ordinary, PageKind::Section, PageKind::NotFound];
            let is_plain = plain.iter().any(|kind| kind.template() == page.template());
            if is_plain { Round::Plain } else { Round::ListsTechniques }
        }
    }
}

/// Every page, in order of path.
pub(crate) fn pages<'a>(site: &Index<'a>, cards: bool) -> Vec<Rendered<'a>> {
    let mut done: Vec<Rendered<'a>> = Vec::new();
    let fonts = CardFonts::of(site);
    for now in [Round::Plain, Round::ListsTechniques, Round::ListsTerms] {
        let listings = if now == Round::ListsTerms { of_terms(&done) } else { of_lessons(&done) };
        let shared = cache::key(&(site.key, &listings, fonts.key, cards));
        let pages: Vec<&Page> = site.pages.values().filter(|page| round(page) == now).collect();
        let made = pages.into_par_iter().with_max_len(1).map(|page| {
            let inputs = (shared, &page.path, &page.source.text);
            let (_, made) =
                site.cached(&inputs, || render_page(site, page, &listings, &fonts, cards));
            site.cache.keep(&made.value.parts);
            (page, made)
        });
        let made: Vec<_> = made.collect();
        done.extend(made);
    }
    done.sort_by_key(|(page, _)| &page.path);
    done
}

fn of_terms<'a>(pages: &'a [Rendered<'_>]) -> Listings<'a> {
    let mut listings = Listings::default();
    for (page, made) in pages {
        for term in &made.value.notes.terms {
            listings.users.entry(term).or_default().insert(&page.path);
        }
    }
    listings
}

pub(super) fn of_lessons<'a>(pages: &[Rendered<'a>]) -> Listings<'a> {
    let lessons = pages.iter().filter(|(page, _)| page.technique_id().is_some());
    let files = lessons.map(|&(page, ref made)| (page.path.as_str(), made.value.lesson_files));
    Listings { lesson_files: files.collect(), ..Listings::default() }
}

fn render_page(
    site: &Index<'_>,
    page: &Page,
    listings: &Listings<'_>,
    fonts: &CardFonts,
    cards: bool,
) -> Cached<PageFacts> {
    let mut writer = Writer::new(site, page);
    if page.kind == PageKind::Glossary {
        for term in &site.glossary.terms {
            writer.reserve(&term.id);
        }
    }
    let mut variables = page_variables(site, page);
    variables["page"]["content"] = writer.body().into();
    variables["page"]["toc"] = json!(writer.toc);
    let requires = requires(site, page, &mut writer.notes);
    let mut files = Vec::new();
    let mut lesson_files = LessonFiles::default();
    if page.technique_id().is_some() {
        lesson_files = lesson::add_files(site, page, &writer.shown, &mut files);
        variables["technique"] = catalogue::entry(site, page, lesson_files);
        variables["technique"]["requires"] = requires.clone();
    }
    variables["page"]["requires"] = requires;
    variables["lesson"] = course::lesson(site, page, lesson_files.drills).into();
    variables["page"]["worksheet"] = worksheet::url(site, page, lesson_files, &writer.shown).into();
    let mut parts = Vec::new();
    if page.kind.is_listed() {
        writer.notes.faults.extend(fonts.warnings(site, page));
    }
    if cards && page.kind.is_listed() {
        let (key, png) = card::draw(site, fonts, page, main_figure(page, &writer.shown));
        let path = page.file_beside("card.png");
        variables["page"]["card"] = site.base().absolute(&path).into();
        parts.push(key);
        match png {
            Ok(png) => files.push((path, png)),
            Err(fault) => writer.notes.faults.push(fault),
        }
    }
    match round(page) {
        Round::Plain => {}
        Round::ListsTechniques => {
            variables["techniques"] = catalogue::entries(site, listings);
            variables["latest"] = latest(site);
            variables["course"] = course::stages(site, listings);
        }
        Round::ListsTerms => {
            (variables["terms"], variables["topics"]) =
                glossary::terms_and_topics(site, listings, &mut writer);
        }
    }

    let Writer { mut notes, shown, .. } = writer;
    let html = fill_template(site, page, &variables).map_err(|fault| notes.faults.push(fault));
    let html = html.unwrap_or_default();
    files.push((page.output(), html.as_bytes().into()));
    parts.extend(shown.iter().map(|shown| shown.key));
    let diagrams: Vec<&str> = shown.iter().flat_map(PageFigure::diagrams).collect();
    let (anchors, examples) = (Anchors::of(&html, &diagrams), examples(page, &shown, &mut files));
    let value = PageFacts { notes, anchors, examples, lesson_files, parts };
    Cached { value, files }
}

/// Adds each example's stand-alone SVG, and gives its object for `examples.json`.
fn examples(page: &Page, shown: &[PageFigure], files: &mut Vec<File>) -> Vec<String> {
    let example = |shown: &PageFigure| {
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

fn fill_template(site: &Index<'_>, page: &Page, variables: &Value) -> Result<String, Diagnostic> {
    let template = page.template();
    if site.theme.template_names().all(|name| name != template) {
        let fault =
            page.source.error_near("template", format!("there is no template `{template}`"));
        return Err(fault.help(suggest::choices(&template, site.theme.template_names())));
    }
    site.render(&template, variables)
}
