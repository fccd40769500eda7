//! A small page at each old address that a page lists under `redirect_from`.

use std::collections::HashMap;

use serde_json::json;

use crate::site::base::{Cached, Diagnostic, Fault, Files, english, limits, takes_place_of, url};
use crate::site::index::Index;
use crate::site::load::Page;

/// The longest name that common file systems allow, in bytes.
const NAME_BYTES: usize = 255;

/// Adds the redirects to an otherwise complete site.
pub(crate) fn add_redirects(site: &Index<'_>, files: &mut Files, faults: &mut Vec<Diagnostic>) {
    let mut pages: Vec<&Page> =
        site.pages.values().filter(|page| !page.front.redirect_from.is_empty()).collect();
    // The guide's redirects give way to anything of the site's own.
    pages.sort_by_key(|page| site.built_in.has(&page.source.file));
    // Some file systems ignore case.
    let mut owners: HashMap<String, &Page> = HashMap::new();
    for page in pages {
        let (_, made) = site.cached(&("redirect", site.key, &page.path), || {
            let target = json!({
                "title": page.front.title,
                "url": site.base().url(&page.path),
                "permalink": site.base().absolute(&page.path),
            });
            let html = site.render("redirect.html", &json!({ "page": target }));
            Cached::without_files(html.map(|html| english::mark(&html)))
        });
        let html = match &made.value {
            Ok(html) => html.as_bytes(),
            Err(fault) => return faults.push(fault.clone()),
        };
        for written in &page.front.redirect_from {
            match file_at(written).and_then(|file| if_free(site, file, files, &owners)) {
                Ok(file)
                    if site.left_out.excludes(&file) && site.built_in.has(&page.source.file) => {}
                Ok(file) => {
                    owners.insert(file.to_lowercase(), page);
                    files.insert(file, html.into());
                }
                Err(_) if site.built_in.has(&page.source.file) => {}
                Err(Fault { message, help }) => {
                    let message = format!("cannot redirect from `{written}`: {message}");
                    faults.push(page.error_in("redirect_from", written, message).help(help));
                }
            }
        }
    }
}

/// The file that a host serves at an address.
fn file_at(written: &str) -> Result<String, Fault> {
    let usage = "write the old path from the site's root, such as `/old/page/` or `/old.html`";
    if !url::split(written).1.is_empty() {
        return Err(Fault::new("a static host ignores what follows `?` or `#`", usage));
    }
    let is_name = |name: &str| {
        name.len() <= NAME_BYTES
            && !name.starts_with('.')
            && !name.contains(|c: char| c.is_control() || "\\*:".contains(c))
    };
    let path = url::resolve("/", "", written.trim())
        .filter(|path| path.split('/').all(is_name))
        .filter(|path| path.split('/').count() <= limits::FOLDER_DEPTH)
        .ok_or_else(|| Fault::new("it is not a path in this site", usage))?;
    Ok(match path.rsplit_once('.') {
        Some((_, "html" | "htm")) => path,
        _ if url::folder(&path) == path => path + "index.html",
        _ => path + "/index.html",
    })
}

fn if_free(
    site: &Index<'_>,
    file: String,
    files: &Files,
    owners: &HashMap<String, &Page>,
) -> Result<String, Fault> {
    let small = file.to_lowercase();
    if let Some(other) = owners.get(&small) {
        let message = format!("it already leads to {}", other.source.file);
        return Err(Fault::new(message, "keep one of the two"));
    }
    if !takes_place_of(&file, files) && !takes_place_of(&small, files) {
        return Ok(file);
    }
    let page = site.pages.get(small.trim_end_matches("index.html"));
    Err(match page.map(|page| &page.source.file).filter(|file| file.starts_with("content/")) {
        Some(file) if site.built_in.has(file) => Fault::new(
            "the built-in guide has a page there",
            "add that path to `exclude` in site.toml, or remove this address",
        ),
        Some(file) => Fault::new(format!("{file} is still there"), "remove one of the two"),
        None => Fault::new("the site has a page or a file there", "remove this address"),
    })
}
