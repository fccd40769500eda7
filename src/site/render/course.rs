//! What templates and scripts are told of the course.

use serde_json::{Value, json};

use super::listings::Listings;
use crate::site::base::cache::File;
use crate::site::index::{Index, Link};
use crate::site::load::{COURSE, Course, Lesson, Page, PageKind, Place, Stage};

/// The version of `course.json`.
const VERSION: u32 = 1;

/// The templates' `course`: the stages, then the side tracks.
pub(super) fn stages(site: &Index<'_>, listings: &Listings<'_>) -> Value {
    let Some(course) = site.course else { return Value::Null };
    let listed = |lesson: &Lesson| {
        let files = listings.lesson_files.get(lesson.path.as_str());
        lesson_entry(site, lesson, files.map_or(0, |files| files.drills))
    };
    let entries = course.stages.iter().map(|stage| {
        let mut entry = stage_entry(site, course, stage);
        entry["lessons"] = stage.lessons.iter().map(listed).collect();
        entry["after"] = json!(builds_on(site, course, stage));
        entry
    });
    entries.collect()
}

/// `learn/course.json`, on a site that has a course.
pub(super) fn file(site: &Index<'_>, listings: &Listings<'_>) -> Option<File> {
    let json =
        site.course.map(|_| json!({"version": VERSION, "stages": stages(site, listings)}))?;
    Some((format!("{COURSE}course.json"), json.to_string().as_bytes().into()))
}

/// The templates' `lesson`, for a page that has `drills` practice positions.
pub(super) fn lesson(site: &Index<'_>, page: &Page, drills: usize) -> Option<Value> {
    let (course, Place { stage, lesson, .. }) = site.course.zip(site.place_of(page))?;
    let mut entry = lesson_entry(site, lesson, drills);
    entry["stage"] = stage_entry(site, course, stage);
    entry["number"] = (stage.lessons.iter().position(|other| other.id == lesson.id)? + 1).into();
    Some(entry)
}

fn stage_entry(site: &Index<'_>, course: &Course, stage: &Stage) -> Value {
    let index = course.stages.iter().position(|other| other.id == stage.id);
    json!({
        "id": stage.id,
        "title": stage.title,
        "summary": stage.summary,
        "main": stage.is_main,
        "number": index.filter(|_| stage.is_main).map(|index| index + 1),
        "length": stage.lessons.len(),
        "url": format!("{}#{}", site.base().url(COURSE), stage.anchor()),
    })
}

/// A lesson has drills and a puzzle only if the site has a page on which to do them.
fn lesson_entry(site: &Index<'_>, lesson: &Lesson, drills: usize) -> Value {
    let front = &site.page_of(lesson).front;
    let puzzle = lesson.puzzle.as_ref().filter(|_| site.tool(PageKind::Solver).is_some());
    json!({
        "id": lesson.id,
        "title": front.title,
        "summary": front.summary,
        "url": site.base().url(&lesson.path),
        "technique": lesson.technique,
        "drill": drills > 0 && site.tool(PageKind::Practice).is_some(),
        "puzzle": puzzle.map(|puzzle| puzzle.get_ref()),
    })
}

/// The last lesson of the main track that a side track requires, directly or through another.
fn builds_on<'a>(site: &Index<'a>, course: &'a Course, track: &Stage) -> Option<Link<'a>> {
    let mut needed: Vec<Place<'a>> = Vec::new();
    // A lesson requires only earlier ones, so one pass from the end finds them all.
    for place in course.places().collect::<Vec<_>>().into_iter().rev() {
        let is_needed = needed.iter().any(|other| other.rank == place.rank);
        if !place.stage.is_main && (is_needed || place.stage.id == track.id) {
            needed.extend(site.required_lessons(place));
        }
    }
    let last = needed.iter().filter(|place| place.stage.is_main).max_by_key(|place| place.rank)?;
    Some(site.page_link(site.page_of(last.lesson)))
}
