//! The templates' `site` and `page`.

use serde_json::{Value, json};

use super::offline;
use crate::site::base::Diagnostic;
use crate::site::index::Index;
use crate::site::load::{CATALOGUE, COURSE, FEED, GLOSSARY, Page, PageKind};
use crate::site::markup::{Notes, Writer};

/// How many pages the templates' `latest` holds.
const LATEST: usize = 5;

pub(crate) fn site_variables(site: &Index<'_>, faults: &mut Vec<Diagnostic>) -> tera::Value {
    let (settings, base) = (&site.config.settings, site.base());
    let url = |path: &str| site.pages.contains_key(path).then(|| base.url(path));
    let tool = |kind| site.tool(kind).map(|page| base.url(&page.path));
    let nav: Vec<Value> = match &settings.navigation {
        Some(links) => (links.iter())
            .filter(|link| !site.leads_to_left_out("", &link.url))
            .map(|link| json!({"title": link.title, "url": base.rebase(&link.url)}))
            .collect(),
        // The header would otherwise grow with every post.
        None => (site.children("").iter())
            .filter(|page| page.front.date.is_none())
            .map(|page| json!(site.page_link(page)))
            .collect(),
    };
    let logo = site.config.logo(site.assets).map_err(|fault| faults.push(fault));
    let offline = site.config.offline.then(|| {
        let [manifest, icon, worker] =
            [offline::MANIFEST, offline::ICON, "offline-worker.js"].map(|path| base.url(path));
        json!({"manifest": manifest, "icon": icon, "worker": worker})
    });
    tera::Value::from_serializable(&json!({
        "title": settings.title,
        "description": settings.description,
        "language": site.config.language(),
        "direction": site.messages.direction(),
        "author": settings.author,
        "logo": logo.ok(),
        "extra": settings.extra,
        "feed": site.posts().first().map(|_| base.url(FEED)),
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
    let parent = parent.and_then(|path| site.pages.get(path));
    let mut fields = listed(site, page);
    fields["permalink"] = json!(site.base().absolute(&page.path));
    fields["card"] = Value::Null;
    fields["translations"] = translations(site, page);
    fields["parent"] = json!(parent.map(|page| site.page_link(page)));
    fields["previous"] = json!(neighbour(-1));
    fields["next"] = json!(neighbour(1));
    let pages: Value = site.children(&page.path).iter().map(|page| listed(site, page)).collect();
    json!({"page": fields, "pages": pages})
}

/// The other editions: each one's version of this page, or failing that its home page.
fn translations(site: &Index<'_>, page: &Page) -> Value {
    let each = site.config.editions.iter().map(|edition| {
        let same = edition.counterpart(&page.path).filter(|_| page.kind != PageKind::NotFound);
        json!({
            "language": edition.language,
            "title": edition.title,
            "is_same_page": same.is_some(),
            "url": same.unwrap_or_else(|| edition.home()),
        })
    });
    each.collect()
}

/// What a list can show of a page. A post is by the site's author, unless it names its own.
fn listed(site: &Index<'_>, page: &Page) -> Value {
    let front = &page.front;
    let by_default = site.config.settings.author.as_ref().filter(|_| site.is_post(page));
    json!({
        "title": front.title,
        "summary": front.summary,
        "url": site.base().url(&page.path),
        "date": front.date.map(|date| date.day()),
        "date_text": front.date.map(|date| site.messages.text(date.words())),
        "author": front.author.as_ref().or(by_default),
        "extra": front.extra,
    })
}

/// The newest posts of the whole site, apart from the home page.
pub(super) fn latest(site: &Index<'_>) -> Value {
    let pages = site.posts().into_iter().filter(|page| page.kind != PageKind::Home);
    pages.take(LATEST).map(|page| listed(site, page)).collect()
}

/// Links to what a page says to know first.
pub(super) fn requires(site: &Index<'_>, page: &Page, notes: &mut Notes) -> Value {
    let mut links = Vec::new();
    for name in &page.front.requires {
        match site.target(name) {
            Ok(target) => {
                notes.terms.extend(target.term().map(|term| term.id.clone()));
                links.extend(site.link(&target));
            }
            Err(fault) => {
                notes.faults.push(page.source.error_near(name, fault.message).help(fault.help))
            }
        }
    }
    json!(links)
}
