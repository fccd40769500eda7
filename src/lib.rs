//! Pencilmark.

#[cfg(feature = "site")]
mod site;
