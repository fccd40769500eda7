//! The glossary page's terms, for its template.

use serde_json::{Value, json};
use toml::Spanned;

use super::listings::Listings;
use crate::site::base::{Fault, Source};
use crate::site::index::{Index, Target};
use crate::site::load::Term;
use crate::site::load::markdown::Html;
use crate::site::markup::Writer;

/// The template's `terms` and `topics`.
pub(super) fn terms_and_topics<'a>(
    site: &Index<'a>,
    listings: &Listings<'_>,
    writer: &mut Writer<'a>,
) -> (Value, Value) {
    let topics =
        site.glossary.topics.iter().map(|topic| json!({"id": topic.id, "title": topic.title}));
    let terms = site.glossary.terms.iter().map(|term| describe(site, term, listings, writer));
    (terms.collect(), topics.collect())
}

fn describe<'a>(
    site: &Index<'a>,
    term: &Term,
    listings: &Listings<'_>,
    writer: &mut Writer<'a>,
) -> Value {
    let (source, entry) = (site.glossary.source(term), &term.entry);
    writer.switch_source(source, entry.name.span().start);
    let diagram =
        entry.diagram.as_ref().map(|text| writer.diagram(text.get_ref(), text.span().start));
    let mut write =
        |text: &Spanned<String>| writer.blocks(text.get_ref(), start(source, text), Html::Text);
    let mut definition = write(&entry.definition);
    if let Some(usage) = &entry.usage {
        definition += &format!("<div class=\"usage\">{}</div>", write(usage));
    }
    definition.extend(diagram);

    let mut link = |name: &Spanned<String>, target: Result<Target<'a>, Fault>| {
        let place = |fault| writer.notes.faults.push(source.place(name.span().start, fault));
        let target = target.map_err(place).ok()?;
        writer.notes.terms.extend(target.term().map(|other| other.id.clone()));
        site.link(&target)
    };
    // The page that teaches a term uses it, and comes first among its users.
    let lesson = entry.technique.as_ref().and_then(|id| link(id, site.target(id.get_ref())));
    let lesson = lesson.filter(|link| link.url.is_some());
    let related = entry.related.iter().filter_map(|name| {
        let term = site.glossary.find(name.get_ref()).map(Target::Term);
        link(name, term.map_or_else(|| site.target(name.get_ref()), Ok))
    });
    let links: Vec<_> = related.collect();
    if lesson.is_some() {
        writer.notes.terms.insert(term.id.clone());
    }
    let users = listings.users.get(term.id.as_str()).into_iter().flatten();
    let users = users.filter_map(|path| site.pages.get(*path)).map(|page| site.page_link(page));
    let users: Vec<_> =
        users.filter(|link| lesson.as_ref().is_none_or(|lesson| lesson.url != link.url)).collect();
    json!({
        "id": term.id,
        "title": term.name(),
        "letter": term.letter,
        "aliases": entry.aliases,
        "topic": term.topic,
        "definition": definition,
        "related": links,
        "lesson": lesson,
        "used_by": lesson.iter().chain(&users).collect::<Vec<_>>(),
    })
}

/// Where a TOML string's text begins, after its opening quotes.
fn start(source: &Source, text: &Spanned<String>) -> usize {
    let written = &source.text[text.span()];
    text.span().end - written.trim_start_matches(['"', '\'', '\n']).len()
}
