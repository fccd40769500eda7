//! What templates are told of each technique.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::lesson::{LessonFiles, THUMBNAIL};
use super::listings::Listings;
use crate::catalogue::{Class, Family, Technique, level_title};
use crate::messages::message;
use crate::site::index::Index;
use crate::site::load::{BlockReader, OwnFamily, OwnTechnique, Page};
use crate::site::markup::Blocks;
use crate::solve::Order;

/// An entry for each technique that has a page, in learning order.
pub(super) fn entries(site: &Index<'_>, listings: &Listings<'_>) -> Value {
    let listed =
        |page: &Page| Some(entry(site, page, *listings.lesson_files.get(page.path.as_str())?));
    site.catalogued().into_iter().filter_map(listed).collect()
}

/// The facts about a page's technique that its author does not have to write.
pub(super) fn entry(site: &Index<'_>, page: &Page, lesson_files: LessonFiles) -> Value {
    let mut entry = match (page.technique(), &page.own) {
        (Some(technique), _) => known_facts(site, technique, page),
        (None, Some(own)) => own_facts(site, own, page),
        (None, None) => return Value::Null,
    };
    let thumbnail = site.base().url(&page.file_beside(THUMBNAIL));
    entry["id"] = json!(page.technique_id());
    entry["own"] = json!(page.own.is_some());
    entry["title"] = json!(page.front.title);
    entry["url"] = json!(site.base().url(&page.path));
    entry["summary"] = json!(page.front.summary);
    entry["thumbnail"] = json!(lesson_files.has_thumbnail.then_some(thumbnail));
    entry["drills"] = json!(lesson_files.drills);
    entry
}

fn known_facts(site: &Index<'_>, technique: Technique, page: &Page) -> Value {
    json!({
        "aliases": technique.aliases_in(site.messages),
        "family": site.messages.text(technique.family().title()),
        "level": site.messages.text(technique.class().title()),
        "group": group(site, page, technique.class(), technique.family() == Family::Killer),
        "graded": graded(site, technique),
        "score": site.config.order.score(technique),
        "frequency": site.surveys.first().and_then(|survey| survey.frequency(technique)),
        "se_rating": technique.se_rating_in(site.messages),
        "assumes_unique": technique.assumes_one_solution(),
        "survey": survey(site, technique),
        "relations": site.relations(technique),
    })
}

/// The solver never looks for it, so it has no figures.
fn own_facts(site: &Index<'_>, own: &OwnTechnique, page: &Page) -> Value {
    let is_in = |family| own.family == OwnFamily::Known(family);
    let needs_it = || Blocks(site.cache).page_assumes_one_solution(page);
    json!({
        "aliases": page.front.aliases,
        "family": own.family.title(site.messages),
        "level": site.messages.text(own.class.title()),
        "group": group(site, page, own.class, is_in(Family::Killer)),
        "graded": null,
        "score": null,
        "frequency": null,
        "se_rating": null,
        "assumes_unique": is_in(Family::Uniqueness) || needs_it(),
        "survey": null,
        "relations": [],
    })
}

/// Its heading in the learning path: its stage or, on a site with no course, its level.
fn group(site: &Index<'_>, page: &Page, class: Class, is_killer: bool) -> String {
    let heading = match site.place_of(page) {
        Some(place) => return place.stage.title.clone(),
        None if site.course.is_some() => message!("site-catalogue-unplaced"),
        None if is_killer => Family::Killer.title(),
        None => class.title(),
    };
    site.messages.text(heading)
}

/// Its place and its level in the `graded` order, if that has it.
fn graded(site: &Index<'_>, technique: Technique) -> Option<Value> {
    static GRADED: LazyLock<Option<Order>> = LazyLock::new(|| Order::named("graded"));
    let order = GRADED.as_ref()?;
    let level = level_title(site.messages, order.level(technique)?);
    Some(json!({"rank": order.rank(technique)? + 1, "level": level}))
}

fn survey(site: &Index<'_>, technique: Technique) -> Option<Value> {
    let orders = site.surveys.iter().filter_map(|survey| {
        let puzzles = survey.puzzles(technique)?;
        Some(json!({"name": survey.order, "puzzles": puzzles, "percent": survey.percent(puzzles)}))
    });
    let (orders, earlier): (Vec<Value>, _) = (orders.collect(), site.preempted_by(technique));
    let count = site.surveys.first().filter(|_| !orders.is_empty() || !earlier.is_empty())?.count;
    Some(json!({"count": count, "orders": orders, "preempted_by": earlier}))
}
