//! Warnings about reused paragraphs, unused terms and claims that no board can check.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use crate::notation::claims_in;
use crate::site::base::Diagnostic;
use crate::site::index::Index;
use crate::site::render::Rendered;

pub(crate) fn reused_paragraphs(pages: &[Rendered<'_>]) -> Vec<Diagnostic> {
    let mut first = HashMap::new();
    let mut warnings = Vec::new();
    for (page, made) in pages {
        for &(hash, at) in &made.value.notes.paragraphs {
            match first.entry(hash) {
                Entry::Vacant(slot) => drop(slot.insert(&page.source.file)),
                Entry::Occupied(slot) if **slot.get() == page.source.file => {}
                Entry::Occupied(slot) => {
                    let message = format!("this paragraph is also in {}", slot.get());
                    let help = "say it once and link to it, or say what is particular to this page";
                    warnings.push(page.source.error(at, message).help(help).into_warning());
                }
            }
        }
    }
    warnings
}

pub(crate) fn unused_terms(site: &Index<'_>, pages: &[Rendered<'_>]) -> Vec<Diagnostic> {
    // A term's users may be among the pages that are left out.
    if site.left_out.count() > 0 {
        return Vec::new();
    }
    let used: HashSet<&String> =
        pages.iter().flat_map(|(_, made)| &made.value.notes.terms).collect();
    (site.glossary.terms.iter())
        .filter(|term| !used.contains(&term.id))
        .filter(|term| !site.built_in.has(&site.glossary.source(term).file))
        .map(|term| {
            let name = &term.entry.name;
            let message = format!("no page or other term uses the term `{}`", term.name());
            (site.glossary.source(term).error(name.span().start, message))
                .help(format!("link to it with `[[{}]]`, or remove it", term.name()))
                .into_warning()
        })
        .collect()
}

/// Claims in the names and descriptions that belong to no page.
pub(crate) fn claims_in_names(site: &Index<'_>) -> Vec<Diagnostic> {
    let settings = &site.config.settings;
    let links = settings.navigation.iter().flatten().map(|link| &link.title);
    let own = [&settings.title].into_iter().chain(&settings.description).chain(links);
    let mut texts: Vec<_> = own.map(|text| (&site.config.source, text)).collect();
    for term in &site.glossary.terms {
        let names = term.entry.aliases.iter().chain([term.entry.name.get_ref()]);
        texts.extend(names.map(|name| (site.glossary.source(term), name)));
    }
    for topic in &site.glossary.topics {
        let source = site.glossary.sources.iter().find(|source| source.text.contains(&topic.title));
        texts.extend(source.map(|source| (source, &topic.title)));
    }
    if let Some(course) = site.course {
        let stages = course.stages.iter();
        let words = stages.flat_map(|stage| stage.summary.iter().chain([&stage.title]));
        texts.extend(words.map(|text| (&course.source, text)));
    }
    let mut warnings = Vec::new();
    for (source, text) in texts {
        for claim in claims_in(&text.replace('`', " ")) {
            let fault =
                source.error_near(claim, format!("there is no board to check `{claim}` against"));
            warnings.push(fault.help("move it to a page with a `sudoku` block").into_warning());
        }
    }
    warnings
}
