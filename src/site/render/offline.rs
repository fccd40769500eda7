//! What a browser needs to install the site and to keep it for use with no connection.
//! `static/offline-worker.js` reads these files.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::diagram;
use crate::site::base::{Cached, Diagnostic, Files, cache, english};
use crate::site::index::Index;
use crate::site::load::{Page, PageKind};

pub(super) const MANIFEST: &str = "offline/app.webmanifest";
pub(super) const ICON: &str = "offline/icon.png";
const MISSING_PAGE: &str = "offline/missing.html";
const LIST: &str = "offline/files.json";
pub(crate) const VERSION: &str = "offline/version.json";

const ICON_SIDE: u32 = 512;
/// A larger file, such as a film, is never kept.
const LARGEST_KEPT: usize = 8 << 20;
/// What the theme's pages load, by the start of its path.
const THEME_FILES: [&str; 8] = [
    "js/",
    "css/",
    "fonts/",
    "engine.wasm",
    "diagram.css",
    "favicon.svg",
    "search.json",
    "offline/",
];

/// One build's files.
#[derive(Serialize)]
struct List<'a> {
    version: &'a str,
    /// The hash of each file that may be kept, by path.
    files: &'a BTreeMap<&'a str, String>,
    /// Those that are fetched before they are asked for.
    ahead: Vec<&'a str>,
}

/// Adds the offline files to an otherwise complete site. Those that the site has itself stay.
pub(crate) fn add_offline_files(site: &Index<'_>, files: &mut Files, faults: &mut Vec<Diagnostic>) {
    if !site.config.offline {
        return;
    }
    let missing_page = site.theme.render("offline.html", &site.variables, &json!({}));
    let missing_page = missing_page.map_err(|fault| faults.push(fault)).unwrap_or_default();
    let icon = icon(site, files);
    for (path, bytes) in [
        (MANIFEST, manifest(site).as_bytes()),
        (MISSING_PAGE, english::mark(&missing_page).as_bytes()),
        (ICON, &icon.files[0].1),
    ] {
        files.entry(path.into()).or_insert_with(|| bytes.into());
    }

    let kept = files.iter().filter(|(path, bytes)| can_keep(path, bytes));
    let hashes: BTreeMap<_, _> = kept.map(|(path, bytes)| (&**path, hash(path, bytes))).collect();
    let version = format!("{:032x}", cache::key(&hashes));
    let pages: Vec<_> = site.pages.values().filter(|page| is_fetched_ahead(site, page)).collect();
    let is_ahead = |path: &&str| {
        let folder = path.strip_suffix("index.html");
        THEME_FILES.iter().any(|start| path.starts_with(start))
            || path.starts_with("practice/bank/")
            || *path == super::worksheet::PAGE
            || *path == "learn/course.json"
            || pages.iter().any(|page| Some(&*page.path) == folder)
    };
    let ahead = hashes.keys().copied().filter(is_ahead).collect();
    let list = json!(List { version: &version, files: &hashes, ahead }).to_string();
    files.insert(LIST.into(), list.into_bytes().into());
    files.insert(VERSION.into(), json!({ "version": version }).to_string().into_bytes().into());
}

/// The home page, the solver, practice and the course. Other pages are kept once they are visited.
fn is_fetched_ahead(site: &Index<'_>, page: &Page) -> bool {
    let kinds = [PageKind::Home, PageKind::Solver, PageKind::Practice, PageKind::Course];
    kinds.iter().any(|kind| kind.template() == page.template())
        || site.place_of(page).is_some_and(|place| place.stage.is_main)
}

fn can_keep(path: &str, bytes: &[u8]) -> bool {
    // No page loads a social card or a font's licence.
    bytes.len() <= LARGEST_KEPT && !path.ends_with("card.png") && !path.ends_with(".txt")
}

/// Code is hashed with SHA-256, which a browser can verify. For the rest a quick hash will do.
fn hash(path: &str, bytes: &[u8]) -> String {
    match path.ends_with(".js") || path.ends_with(".wasm") {
        true => Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect(),
        false => format!("{:016x}", cache::key(&bytes) as u64),
    }
}

fn manifest(site: &Index<'_>) -> String {
    let (settings, base) = (&site.config.settings, site.base());
    let icon = json!({
        "src": base.url(ICON),
        "sizes": format!("{ICON_SIDE}x{ICON_SIDE}"),
        "type": "image/png",
    });
    let manifest = json!({
        "name": settings.title,
        "description": settings.description.as_deref().unwrap_or_default(),
        "lang": site.config.language(),
        "start_url": base.path,
        "scope": base.path,
        "display": "minimal-ui",
        "icons": [icon],
    });
    manifest.to_string()
}

/// The site's favicon as a PNG; or the theme's emblem, if the favicon cannot be drawn.
fn icon(site: &Index<'_>, files: &Files) -> std::sync::Arc<Cached<()>> {
    let favicon = files.get("favicon.svg").map(|bytes| String::from_utf8_lossy(bytes));
    let draw = || {
        let png = (favicon.as_deref().into_iter())
            .chain([include_str!("../../../static/favicon.svg")])
            .find_map(|svg| diagram::icon(svg, ICON_SIDE).ok());
        Cached { value: (), files: vec![(ICON.into(), png.unwrap_or_default().into())] }
    };
    site.cached(&("icon", &favicon), draw).1
}
