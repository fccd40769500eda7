//! The files that are published as they are.

use std::collections::BTreeSet;

use super::pages::Rendered;
use crate::site::base::{Files, url};
use crate::site::index::Index;

/// The kinds of file that can load another without a page linking to it.
const LOADERS: [&str; 7] = [".css", ".js", ".mjs", ".html", ".svg", ".json", ".webmanifest"];

/// The site's assets, without those that only drafts use. `of_drafts` is what the drafts link to.
pub(crate) fn published_assets(
    site: &Index<'_>,
    pages: &[Rendered<'_>],
    of_drafts: &BTreeSet<String>,
) -> Files {
    let mut doubtful: BTreeSet<_> =
        of_drafts.iter().filter(|path| site.assets.contains_key(*path)).collect();
    let mut assets = site.assets.clone();
    if doubtful.is_empty() {
        return assets;
    }
    let base = site.base();
    for (page, made) in pages {
        for link in &made.value.anchors.links {
            let link = link.strip_prefix(&base.origin).unwrap_or(link);
            if let Some(target) = url::resolve(&base.path, &page.output(), link) {
                doubtful.remove(&target);
            }
        }
    }
    let loaders = site.assets.iter().filter(|(path, _)| {
        !doubtful.contains(path) && LOADERS.iter().any(|ending| path.ends_with(ending))
    });
    let loaders: Vec<_> = loaders.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
    let made = pages.iter().flat_map(|(_, made)| &made.files);
    let html = made.filter(|(path, _)| path.ends_with(".html"));
    let html: Vec<_> = html.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
    for path in doubtful {
        // A page's own styles and scripts, and its metadata, name a file by its whole address.
        let (name, address) = (&path[url::folder(path).len()..], base.url(path));
        let mentions = ["\"", "'", "("].into_iter().flat_map(|opening| {
            [format!("{opening}{address}"), format!("{opening}{}{address}", base.origin)]
        });
        let mentions: Vec<_> = mentions.collect();
        let is_named = loaders.iter().any(|text| text.contains(name))
            || html.iter().any(|text| mentions.iter().any(|mention| text.contains(mention)));
        if !is_named {
            assets.remove(path);
        }
    }
    assets
}
