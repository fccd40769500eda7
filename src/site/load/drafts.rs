//! Leaves out the drafts, and notes which files they use.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Tag};

use super::markdown::{self, Html};
use super::page::Page;
use crate::site::base::{html, url};

/// What is not published because it is a draft.
#[derive(Default)]
pub(crate) struct Drafts {
    /// The drafts' own paths. Everything under one of them is left out too.
    folders: BTreeSet<String>,
    /// What the pages that are left out link to, by path from the output's root.
    pub(crate) links: BTreeSet<String>,
}

impl Drafts {
    /// Takes out of `pages` the drafts, and the pages in a folder whose index is one.
    pub(super) fn take(pages: &mut Vec<Page>) -> Self {
        let drafts = pages.iter().filter(|page| page.front.draft);
        let folders = drafts.map(|page| page.path.clone()).collect();
        let mut drafts = Self { folders, links: BTreeSet::new() };
        let is_hidden = |page: &mut Page| page.front.draft || drafts.hides(&page.path);
        let hidden: Vec<_> = pages.extract_if(.., is_hidden).collect();
        drafts.note_links(&hidden);
        drafts
    }

    pub(super) fn note_links(&mut self, unpublished: &[Page]) {
        self.links.extend(unpublished.iter().flat_map(links_of));
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &String> {
        self.folders.iter()
    }

    /// Whether a path lies in a draft's folder. A draft of the home page hides only itself.
    pub(super) fn hides(&self, path: &str) -> bool {
        path.match_indices('/').any(|(slash, _)| self.folders.contains(&path[..=slash]))
    }
}

fn links_of(page: &Page) -> Vec<String> {
    let mut written = Vec::new();
    for (event, _) in markdown::parse(&page.source.text[page.body.clone()], Html::Markup) {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                written.push(dest_url.to_string());
            }
            Event::Html(raw) | Event::InlineHtml(raw) => {
                written.extend(html::Anchors::of(&raw, &[]).links);
            }
            _ => {}
        }
    }
    let from = page.source.file.strip_prefix("content/").unwrap_or_default();
    written.iter().filter_map(|link| url::resolve("/", from, link)).collect()
}
