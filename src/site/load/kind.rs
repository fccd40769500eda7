//! The kinds of page. Each match on one is in full, so a new kind cannot be forgotten.

use crate::catalogue::Technique;

pub(crate) const CATALOGUE: &str = "techniques/";
pub(crate) const COURSE: &str = "learn/";
pub(crate) const FEED: &str = "atom.xml";
pub(crate) const GLOSSARY: &str = "glossary/";
pub(crate) const NOT_FOUND: &str = "404.html";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PageKind {
    Home,
    NotFound,
    Catalogue,
    /// The contents of the course, on a site that has one.
    Course,
    Glossary,
    Solver,
    Practice,
    /// Teaches this technique.
    Lesson(Technique),
    /// Teaches a technique that the solver does not know.
    OwnTechnique,
    /// Has other pages below it.
    Section,
    Ordinary,
}

impl PageKind {
    /// The kind that a path gives. An ordinary page becomes a section once all pages are known.
    pub(crate) fn at(path: &str) -> Self {
        match path {
            "" => Self::Home,
            NOT_FOUND => Self::NotFound,
            CATALOGUE => Self::Catalogue,
            GLOSSARY => Self::Glossary,
            "solver/" => Self::Solver,
            "practice/" => Self::Practice,
            _ => name_in_catalogue(path)
                .and_then(Technique::with_id)
                .map_or(Self::Ordinary, Self::Lesson),
        }
    }

    /// The template for a page that names none.
    pub(crate) fn template(self) -> &'static str {
        match self {
            Self::Home => "home.html",
            Self::NotFound => "404.html",
            Self::Catalogue => "catalogue.html",
            Self::Course => "learn.html",
            Self::Glossary => "glossary.html",
            Self::Solver => "solver.html",
            Self::Practice => "practice.html",
            Self::Lesson(_) | Self::OwnTechnique => "technique.html",
            Self::Section => "section.html",
            Self::Ordinary => "page.html",
        }
    }

    /// Whether it is a page to read through, and so can be a lesson of the course.
    pub(crate) fn can_be_in_course(self) -> bool {
        match self {
            Self::Lesson(_) | Self::OwnTechnique | Self::Section | Self::Ordinary => true,
            Self::Home
            | Self::NotFound
            | Self::Catalogue
            | Self::Course
            | Self::Glossary
            | Self::Solver
            | Self::Practice => false,
        }
    }

    /// Whether readers are led to it: by the sitemap, by search and by a social card.
    pub(crate) fn is_listed(self) -> bool {
        match self {
            Self::NotFound => false,
            Self::Home
            | Self::Catalogue
            | Self::Course
            | Self::Glossary
            | Self::Solver
            | Self::Practice
            | Self::Lesson(_)
            | Self::OwnTechnique
            | Self::Section
            | Self::Ordinary => true,
        }
    }
}

/// The `NAME` of the path `techniques/NAME/`.
pub(crate) fn name_in_catalogue(path: &str) -> Option<&str> {
    path.strip_prefix(CATALOGUE)?.strip_suffix('/')
}
