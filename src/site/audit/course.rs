//! Lessons that come too soon, and techniques that the course leaves out.

use crate::site::base::{Diagnostic, Fault, Source};
use crate::site::index::Index;
use crate::site::load::{Course, Place};

pub(crate) fn course(site: &Index<'_>) -> Vec<Diagnostic> {
    // A course that could not be read has been reported already.
    let Some(course) = site.course.filter(|course| !course.stages.is_empty()) else {
        return Vec::new();
    };
    let mut faults = unplaced(site, course);
    for place in course.places() {
        let later = site.required_lessons(place).filter(|required| required.rank > place.rank);
        let fault = |required| course.source.place(place.lesson.offset, too_soon(place, required));
        faults.extend(later.map(fault));
    }
    faults
}

fn too_soon(place: Place<'_>, required: Place<'_>) -> Fault {
    let (lesson, needed, stage) = (&place.lesson.id, &required.lesson.id, &required.stage.id);
    let remedy = match place.stage.is_main && !required.stage.is_main {
        true => format!("bring `{needed}` from the side track `{stage}` into an earlier stage"),
        false => format!("move it after `{needed}`, which is in `{stage}`"),
    };
    Fault::new(
        format!("`{lesson}` comes before `{needed}`, which it requires"),
        format!("{remedy}, or change `requires` on its page"),
    )
}

fn unplaced(site: &Index<'_>, course: &Course) -> Vec<Diagnostic> {
    // The guide's course cannot list a site's own pages, and its own course need not list the guide's.
    let is_own = |source: &Source| !site.built_in.has(&source.file);
    let mut pages = site.catalogued();
    pages.retain(|page| course.place_of(&page.path).is_none());
    pages.retain(|page| is_own(&course.source) && is_own(&page.source));
    let warnings = pages.into_iter().map(|page| {
        let id = page.technique_id().unwrap_or_default();
        let message = format!("`{id}` has no place in the course");
        let help = format!("add it to a stage or a side track in {}", course.source.file);
        page.source.error_near("title", message).help(help).into_warning()
    });
    warnings.collect()
}
