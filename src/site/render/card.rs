//! A page's social card.

use std::sync::Arc;

use crate::diagram;
use crate::site::base::{Cached, Diagnostic, Key};
use crate::site::index::Index;
use crate::site::load::Page;
use crate::site::markup::PageFigure;

/// The PNG and its key in the cache. It has its own entry, so an edit to the prose keeps it.
pub(super) fn draw(
    site: &Index<'_>,
    page: &Page,
    figure: Option<&PageFigure>,
) -> (Key, Result<Arc<[u8]>, Diagnostic>) {
    let (name, title) = (&site.config.settings.title, &page.front.title);
    let summary = page.front.summary.as_deref().unwrap_or_default();
    let inputs = ("card", name, title, summary, figure.map(|shown| shown.key));
    // The value says why there is no file, if there is none.
    let (key, card) = site.cached(&inputs, || {
        let diagram = figure.and_then(|shown| shown.figure()?.diagram(site.messages));
        match diagram::card(name, title, summary, diagram.as_ref()) {
            Ok(png) => Cached { value: String::new(), files: vec![(String::new(), png.into())] },
            Err(why) => Cached::without_files(why.to_string()),
        }
    });
    let fault = || {
        let message = format!("cannot draw this page's card: {}", card.value);
        Diagnostic::error(&page.source.file, message)
    };
    (key, card.files.first().map(|(_, png)| png.clone()).ok_or_else(fault))
}
