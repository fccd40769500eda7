//! The templates' `site` and `page`.

use serde_json::{Value, json};

use super::offline;
use crate::site::base::Diagnostic;
use crate::site::index::Index;
use crate::site::load::{CATALOGUE, COURSE, GLOSSARY, Page, PageKind};
use crate::site::markup::{Notes, Writer};

pub(crate) fn site_variables(site: &Index<'_>, faults: &mut Vec<Diagnostic>) -> tera::Value {
    let (settings, base) = (&site.config.settings, site.base());
    let url = |path: &str| site.pages.contains_key(path).then(|| base.url(path));
    let tool = |kind| site.tool(kind).map(|page| base.url(&page.path));
    let nav: Vec<Value> = match &settings.navigation {
        Some(links) => (links.iter())
            .map(|link| json!({"title": link.title, "url": base.rebase(&link.url)}))
            .collect(),
        None => site.children("").iter().map(|page| json!(site.page_link(page))).collect(),
    };
    let offline = site.config.offline.then(|| {
        let [manifest, icon, worker] =
            [offline::MANIFEST, offline::ICON, "offline-worker.js"].map(|path| base.url(path));
        json!({"manifest": manifest, "icon": icon, "worker": worker})
    });
    tera::Value::from_serializable(&json!({
        "title": settings.title,
        "description": settings.description,
        "language": site.config.language(),
        "root": base.path,
        "nav": nav,
        "offline": offline,
        "footer": footer(site, faults),
        "catalogue": url(CATALOGUE),
        "course": site.course.map(|_| base.url(COURSE)),
        "glossary": url(GLOSSARY),
        "solver": tool(PageKind::Solver),
        "practice": tool(PageKind::Practice),
    }))
}

fn footer(site: &Index<'_>, faults: &mut Vec<Diagnostic>) -> Option<String> {
    let text = site.config.settings.footer.as_ref()?;
    let mut writer = Writer::new(site, site.pages.get("")?);
    writer.switch_source(&site.config.source, text.span().start);
    let html = writer.line(text.get_ref());
    faults.append(&mut writer.notes.faults);
    Some(html)
}

/// The variables that do not depend on the page's body.
pub(super) fn page_variables(site: &Index<'_>, page: &Page) -> Value {
    let parent = page.parent().filter(|path| !path.is_empty());
    let siblings = site.sequence(page);
    let place = siblings.iter().position(|sibling| sibling.path == page.path);
    let neighbour = |step| Some(site.page_link(siblings.get(place?.checked_add_signed(step)?)?));
    let listed = |page: &&Page| {
        let (front, url) = (&page.front, site.base().url(&page.path));
        json!({"title": front.title, "url": url, "summary": front.summary})
    };
    let parent = parent.and_then(|path| site.pages.get(path));
    json!({
        "page": {
            "title": page.front.title,
            "summary": page.front.summary,
            "url": site.base().url(&page.path),
            "permalink": site.base().absolute(&page.path),
            "card": null,
            "parent": parent.map(|page| site.page_link(page)),
            "previous": neighbour(-1),
            "next": neighbour(1),
        },
        "pages": site.children(&page.path).iter().map(listed).collect::<Value>(),
    })
}

/// Links to what a page says to know first.
pub(super) fn requires(site: &Index<'_>, page: &Page, notes: &mut Notes) -> Value {
    let mut links = Vec::new();
    for name in &page.front.requires {
        match site.target(name) {
            Ok(target) => {
                notes.terms.extend(target.term().map(|term| term.id.clone()));
                links.push(site.link(&target));
            }
            Err(fault) => {
                notes.faults.push(page.source.error_near(name, fault.message).help(fault.help))
            }
        }
    }
    json!(links)
}
