//! Writes a built site, or the sources of a new one, to a folder.

mod contents;
mod error;
mod folder;
pub(crate) mod init;
mod place;

pub(crate) use folder::write;
pub(crate) use place::check_place;
