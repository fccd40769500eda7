//! Warnings about reused paragraphs and unused terms.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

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
    let used: HashSet<&String> =
        pages.iter().flat_map(|(_, made)| &made.value.notes.terms).collect();
    (site.glossary.terms.iter())
        .filter(|term| !used.contains(&term.id))
        .map(|term| {
            let name = &term.entry.name;
            let message = format!("no page or other term uses the term `{}`", term.name());
            (site.glossary.source(term).error(name.span().start, message))
                .help(format!("link to it with `[[{}]]`, or remove it", term.name()))
                .into_warning()
        })
        .collect()
}
