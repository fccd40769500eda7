//! A page's social card.

use std::sync::Arc;

use super::Diagnostic;
use super::cache::{self, Entry, Key};
use super::outline::Outline;
use super::page::Page;
use super::prose::Shown;
use crate::diagram;

/// The PNG, which outlives edits to the page's prose, and its key in the cache.
pub(super) fn draw(
    site: &Outline<'_>,
    page: &Page,
    emblem: Option<&Shown>,
) -> (Key, Result<Arc<[u8]>, Diagnostic>) {
    let (name, title) = (&site.config.settings.title, &page.front.title);
    let summary = page.front.summary.as_deref().unwrap_or_default();
    let key = cache::key(&("card", name, title, summary, emblem.map(|shown| shown.key)));
    let card = site.cache.get(key, || {
        let diagram = emblem.and_then(|shown| shown.figure()?.emblem());
        match diagram::card(name, title, summary, diagram.as_ref()) {
            Ok(png) => Entry { value: String::new(), files: vec![(String::new(), png.into())] },
            Err(why) => Entry { value: why, files: Vec::new() },
        }
    });
    let fault = || {
        Diagnostic::error(
            &page.source.file,
            format!("cannot draw this page's card: {}", card.value),
        )
    };
    (key, card.files.first().map(|(_, png)| png.clone()).ok_or_else(fault))
}
