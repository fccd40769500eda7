//! What templates are told of each technique.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::outline::{Link, Outline};
use super::page::Page;
use super::prose::Notes;
use super::render::Listings;
use crate::catalogue::{Kinship, RELATIONS, Technique};

pub(super) const THUMBNAIL: &str = "thumbnail.svg";

/// What a technique's page turned out to have.
#[derive(Clone, Copy, Default, Hash, Serialize, Deserialize)]
pub(super) struct Holdings {
    pub(super) has_thumbnail: bool,
    pub(super) drills: usize,
}

/// An entry for each technique that has a page, in learning order.
pub(super) fn all(site: &Outline<'_>, listings: &Listings<'_>) -> Value {
    let listed =
        |(technique, page)| Some(entry(site, technique, page, *listings.holdings.get(&technique)?));
    site.lessons().into_iter().filter_map(listed).collect()
}

/// All that a technique's page says without being written.
pub(super) fn entry(
    site: &Outline<'_>,
    technique: Technique,
    page: &Page,
    holdings: Holdings,
) -> Value {
    let thumbnail = site.base().url(&page.file_beside(THUMBNAIL));
    json!({
        "id": technique.id(),
        "title": page.front.title,
        "url": site.base().url(&page.path),
        "summary": page.front.summary,
        "aliases": technique.aliases(),
        "family": technique.family().name(),
        "level": technique.class().name(),
        "score": site.config.order.score(technique),
        "frequency": site.surveys.first().and_then(|survey| survey.frequency(technique)),
        "thumbnail": holdings.has_thumbnail.then_some(thumbnail),
        "drills": holdings.drills,
        "se_rating": technique.se_rating(),
        "assumes_unique": technique.assumes_one_solution(),
        "survey": survey(site, technique),
        "relations": relations(site, technique),
    })
}

fn survey(site: &Outline<'_>, technique: Technique) -> Option<Value> {
    let orders = site.surveys.iter().filter_map(|survey| {
        let puzzles = survey.puzzles(technique)?;
        Some(json!({"name": survey.order, "puzzles": puzzles, "percent": survey.percent(puzzles)}))
    });
    let (orders, earlier): (Vec<Value>, _) = (orders.collect(), preempted_by(site, technique));
    let count = site.surveys.first().filter(|_| !orders.is_empty() || !earlier.is_empty())?.count;
    Some(json!({"count": count, "orders": orders, "preempted_by": earlier}))
}

pub(super) fn preempted_by<'a>(site: &Outline<'a>, technique: Technique) -> Vec<Link<'a>> {
    let earlier =
        site.surveys.first().into_iter().filter_map(|survey| survey.pre_empted.get(&technique));
    earlier.map(|&other| site.technique_link(other)).collect()
}

/// The techniques of which this is a special case, or a complement.
pub(super) fn generals(technique: Technique, kinship: Kinship) -> impl Iterator<Item = Technique> {
    let kin =
        RELATIONS.iter().filter(move |one| one.kinship == kinship && one.special == technique);
    kin.map(|relation| relation.general)
}

fn specials(technique: Technique, kinship: Kinship) -> impl Iterator<Item = Technique> {
    Technique::all()
        .filter(move |&other| generals(other, kinship).any(|general| general == technique))
}

pub(super) fn complements(technique: Technique) -> Vec<Technique> {
    let mut all: Vec<_> = generals(technique, Kinship::Complement)
        .chain(specials(technique, Kinship::Complement))
        .collect();
    all.sort_unstable();
    all.dedup();
    all
}

pub(super) fn relations(site: &Outline<'_>, technique: Technique) -> Value {
    let groups = [
        ("Special case of", generals(technique, Kinship::SpecialCase).collect()),
        ("Generalises", specials(technique, Kinship::SpecialCase).collect()),
        ("Complement of", complements(technique)),
    ];
    let group = |(label, others): (&str, Vec<Technique>)| {
        let links: Vec<_> = others.into_iter().map(|other| site.technique_link(other)).collect();
        (!links.is_empty()).then(|| json!({"label": label, "links": links}))
    };
    groups.into_iter().filter_map(group).collect()
}

/// Links to what a page says to know first.
pub(super) fn requires(site: &Outline<'_>, page: &Page, notes: &mut Notes) -> Value {
    let mut links = Vec::new();
    for name in &page.front.requires {
        match site.target(name) {
            Ok(target) => {
                notes.terms.extend(target.term().map(|term| term.id.clone()));
                links.push(site.link(&target));
            }
            Err(fault) => {
                notes.faults.push(page.source.error_near(name, fault.message).help(fault.help))
            }
        }
    }
    json!(links)
}
