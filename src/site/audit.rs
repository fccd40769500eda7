//! The checks that need every page: dead links, reused paragraphs and unused terms.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use super::html::Anchors;
use super::outline::Outline;
use super::render::Rendered;
use super::source::Files;
use super::{Diagnostic, data, url};

/// Each suggestion searches the whole site.
const SUGGESTIONS: usize = 50;

pub(super) fn links(site: &Outline<'_>, pages: &[Rendered<'_>], files: &Files) -> Vec<Diagnostic> {
    let anchors = pages.iter().map(|(page, made)| (page.output(), &made.value.anchors));
    let checker = LinkChecker { site, files, anchors: anchors.collect() };
    let mut faults = Vec::new();
    let mut reported = HashSet::new();
    for (page, made) in pages {
        let output = page.output();
        for link in &made.value.anchors.links {
            let Some((cause, help)) = checker.fault(&output, link, faults.len() < SUGGESTIONS)
            else {
                continue;
            };
            let link = url::decode(link);
            let message = format!("dead link `{link}`: {cause}");
            let written = made.value.notes.links.get(&link);
            let fault = match written.and_then(|(file, at)| Some((site.source(file)?, *at))) {
                Some((source, at)) => source.error(at, message),
                // One that no page wrote is on every page, and is reported once.
                None if !reported.insert(link.clone()) => continue,
                None => {
                    let path = link.strip_prefix(&site.base().path).unwrap_or(&link);
                    match site.config.source.text.find(&format!("{path}\"")) {
                        Some(at) => site.config.source.error(at, message),
                        None => Diagnostic::error("templates", format!("{message} (in {output})")),
                    }
                }
            };
            faults
                .push(fault.help(help.unwrap_or_else(|| "correct the link, or remove it".into())));
        }
    }
    faults
}

struct LinkChecker<'a> {
    site: &'a Outline<'a>,
    files: &'a Files,
    anchors: HashMap<String, &'a Anchors>,
}

impl LinkChecker<'_> {
    /// Why `link`, in the file `from`, leads nowhere, and perhaps what was meant.
    fn fault(&self, from: &str, link: &str, suggest: bool) -> Option<(String, Option<String>)> {
        if url::is_external(link) {
            return None;
        }
        let (path, tail) = url::split(link);
        let target = match path {
            "" => Some(from.into()),
            _ if path.starts_with('/') => (path.strip_prefix(&self.site.base().path))
                .and_then(|path| url::resolve("", &url::decode(path))),
            _ => url::resolve(url::folder(from), &url::decode(path)),
        };
        let Some(target) = target else {
            return Some(("it leads out of the site".into(), None));
        };
        let forms = [format!("{target}index.html"), format!("{target}/index.html"), target.clone()];
        let is_folder = target.is_empty() || target.ends_with('/');
        let mut forms = forms.iter().skip(usize::from(!is_folder));
        let Some(file) = forms.find(|file| self.files.contains_key(*file)) else {
            let known = self.files.keys().map(|file| file.trim_end_matches("index.html"));
            let near = suggest.then(|| data::nearest(&target, known)).flatten();
            let help = near.map(|near| format!("did you mean `/{near}`?"));
            return Some(("there is no such page or file".into(), help));
        };
        let anchor = url::decode(tail.split_once('#')?.1);
        let ids = &self.anchors.get(file)?.ids;
        // `#key=value` is state for a script, not an anchor.
        if anchor.is_empty() || anchor.contains('=') || ids.contains(&anchor) {
            return None;
        }
        let near = data::nearest(&anchor, ids.iter().map(String::as_str));
        let help = near.map(|near| format!("did you mean `#{near}`?"));
        Some((format!("that page has no anchor `#{anchor}`"), help))
    }
}

/// Assets that would take the place of a file that the build makes, or of its folder.
pub(super) fn clashes(assets: &Files, made: &Files) -> Vec<Diagnostic> {
    let clashes = |name: &&String| {
        let folder = format!("{name}/");
        made.contains_key(*name)
            || made
                .range(folder.clone()..)
                .next()
                .is_some_and(|(file, _)| file.starts_with(&folder))
            || name.match_indices('/').any(|(slash, _)| made.contains_key(&name[..slash]))
    };
    let fault = |name| {
        Diagnostic::error(name, "this file has the same address as one that the build makes")
            .help("rename it, under content/ or static/")
    };
    assets.keys().filter(clashes).map(fault).collect()
}

pub(super) fn reused_paragraphs(pages: &[Rendered<'_>]) -> Vec<Diagnostic> {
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

pub(super) fn unused_terms(site: &Outline<'_>, pages: &[Rendered<'_>]) -> Vec<Diagnostic> {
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
