//! The fourth stage: pages into files, through the templates.

mod assets;
mod browser;
mod card;
mod catalogue;
mod course;
mod feed;
mod glossary;
mod lesson;
mod listings;
mod lists;
mod offline;
mod pages;
mod redirects;
mod variables;
mod worksheet;

pub(super) use assets::published_assets;
pub(super) use lists::files;
pub(super) use offline::{VERSION as OFFLINE_VERSION, add_offline_files};
pub(super) use pages::{Rendered, pages};
pub(super) use redirects::add_redirects;
pub(super) use variables::site_variables;
pub(super) use worksheet::{WORKSHEET, stylesheets as sheet_styles};
