//! What templates are told of each technique.

use serde_json::{Value, json};

use super::lesson::{LessonFiles, THUMBNAIL};
use super::listings::Listings;
use crate::catalogue::Technique;
use crate::site::index::Index;
use crate::site::load::Page;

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

fn survey(site: &Index<'_>, technique: Technique) -> Option<Value> {
    let orders = site.surveys.iter().filter_map(|survey| {
        let puzzles = survey.puzzles(technique)?;
        Some(json!({"name": survey.order, "puzzles": puzzles, "percent": survey.percent(puzzles)}))
    });
    let (orders, earlier): (Vec<Value>, _) = (orders.collect(), site.preempted_by(technique));
    let count = site.surveys.first().filter(|_| !orders.is_empty() || !earlier.is_empty())?.count;
    Some(json!({"count": count, "orders": orders, "preempted_by": earlier}))
}
