//! The order in which pages are read.

use super::lookup::{Index, Target};
use crate::site::load::{Lesson, Page, Place};

impl<'a> Index<'a> {
    /// Where a page stands in the course, if it is a lesson of one.
    pub(crate) fn place_of(&self, page: &Page) -> Option<Place<'a>> {
        self.course?.place_of(&page.path)
    }

    pub(crate) fn page_of(&self, lesson: &Lesson) -> &'a Page {
        &self.pages[&lesson.path]
    }

    /// The lessons that this one's page says to know first.
    pub(crate) fn required_lessons(&self, place: Place<'_>) -> impl Iterator<Item = Place<'a>> {
        let names = self.page_of(place.lesson).front.requires.iter();
        names.filter_map(|name| match self.target(name).ok()? {
            Target::Technique(technique) => self.place_of(self.lesson(technique)?),
            Target::Page(page) => self.place_of(page),
            Target::Term(_) | Target::LeftOut(_) => None,
        })
    }

    /// The pages that previous and next lead through, from this one.
    pub(crate) fn sequence(&self, page: &Page) -> Vec<&'a Page> {
        if let Some((course, place)) = self.course.zip(self.place_of(page)) {
            return course.track_of(place.stage).map(|lesson| self.page_of(lesson)).collect();
        }
        if page.technique_id().is_some() {
            let pages = self.catalogued().into_iter();
            return pages.filter(|page| self.place_of(page).is_none()).collect();
        }
        let parent = page.parent().filter(|path| !path.is_empty());
        let mut pages = parent.map(|path| self.children(path)).unwrap_or_default();
        // Dated pages are listed newest first, but the next one is the newer.
        let is_by_date = |page: &Page| page.front.date.is_some() && page.front.order.is_none();
        if is_by_date(page) {
            pages.retain(|page| is_by_date(page));
            pages.reverse();
        } else {
            pages.retain(|page| !is_by_date(page));
        }
        pages
    }
}
