//! The first stage: a site's files, read into typed values.

mod config;
mod content;
mod course;
mod data;
mod date;
mod drafts;
mod drills;
mod extra;
mod files;
mod glossary;
mod guide;
mod kind;
mod left_out;
mod locale;
pub(super) mod markdown;
mod own;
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
pub(super) use guide::BuiltIn;
pub(crate) use guide::provide_guide;
pub(super) use kind::{CATALOGUE, COURSE, FEED, GLOSSARY, PageKind};
pub(super) use left_out::{BlockReader, LeftOut};
pub(super) use own::{OwnFamily, OwnTechnique, same_name};
pub(super) use page::Page;
pub(super) use sources::{Sources, main_techniques};
pub(super) use theme::Theme;
