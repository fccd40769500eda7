//! What templates are told of each technique.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::lesson::{LessonFiles, THUMBNAIL};
use super::listings::Listings;
use crate::catalogue::{Family, Technique, level_title};
use crate::messages::message;
use crate::site::index::Index;
use crate::site::load::Page;
use crate::solve::Order;

/// An entry for each technique that has a page, in learning order.
pub(super) fn entries(site: &Index<'_>, listings: &Listings<'_>) -> Value {
    let listed = |(technique, page)| {
        Some(entry(site, technique, page, *listings.lesson_files.get(&technique)?))
    };
    site.lessons().into_iter().filter_map(listed).collect()
}

/// The facts about a technique that its author does not have to write.
pub(super) fn entry(
    site: &Index<'_>,
    technique: Technique,
    page: &Page,
    lesson_files: LessonFiles,
) -> Value {
    let thumbnail = site.base().url(&page.file_beside(THUMBNAIL));
    json!({
        "id": technique.id(),
        "title": page.front.title,
        "url": site.base().url(&page.path),
        "summary": page.front.summary,
        "aliases": technique.aliases_in(site.messages),
        "family": site.messages.text(technique.family().title()),
        "level": site.messages.text(technique.class().title()),
        "group": group(site, technique, page),
        "graded": graded(site, technique),
        "score": site.config.order.score(technique),
        "frequency": site.surveys.first().and_then(|survey| survey.frequency(technique)),
        "thumbnail": lesson_files.has_thumbnail.then_some(thumbnail),
        "drills": lesson_files.drills,
        "se_rating": technique.se_rating_in(site.messages),
        "assumes_unique": technique.assumes_one_solution(),
        "survey": survey(site, technique),
        "relations": site.relations(technique),
    })
}

/// Its heading in the learning path: its stage or, on a site with no course, its level.
fn group(site: &Index<'_>, technique: Technique, page: &Page) -> String {
    let heading = match site.place_of(page) {
        Some(place) => return place.stage.title.clone(),
        None if site.course.is_some() => message!("site-catalogue-unplaced"),
        None if technique.family() == Family::Killer => Family::Killer.title(),
        None => technique.class().title(),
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
