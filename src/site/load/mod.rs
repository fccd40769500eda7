//! The first stage: a site's files, read into typed values.

mod config;
mod content;
mod course;
mod data;
mod drafts;
mod drills;
mod files;
mod glossary;
mod kind;
mod locale;
pub(super) mod markdown;
pub(super) mod page;
mod puzzles;
mod sources;
mod survey;
mod theme;
mod translate;

pub(super) use config::{Config, order_file};
pub(super) use course::{Course, Lesson, Place, Stage};
pub(super) use drills::Drills;
pub(super) use files::SOURCE_FOLDERS;
pub(super) use glossary::{Glossary, Term};
pub(super) use kind::{CATALOGUE, COURSE, GLOSSARY, PageKind};
pub(super) use page::Page;
pub(super) use sources::Sources;
pub(crate) use sources::main_techniques;
pub(super) use theme::Theme;
