//! What is made for paper: worksheets, and the whole site as a book.

mod book;
mod exercises;
mod styles;
mod worksheet;

pub(super) use book::bind;
pub(crate) use book::{Book, BookForm};
pub(crate) use worksheet::{MOST_EXERCISES, Press, Worksheet};
