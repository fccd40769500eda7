//! Dead links, and files that claim the same address.

use std::collections::{HashMap, HashSet};

use crate::site::base::html::Anchors;
use crate::site::base::{Diagnostic, Files, suggest, takes_place_of, url};
use crate::site::index::Index;
use crate::site::render::Rendered;

/// How many dead links get a suggestion. Each one searches the whole site.
const SUGGESTIONS: usize = 50;

pub(crate) fn links(site: &Index<'_>, pages: &[Rendered<'_>], files: &Files) -> Vec<Diagnostic> {
    let anchors = pages.iter().map(|(page, made)| (page.output(), &made.value.anchors));
    let checker = LinkChecker { site, files, anchors: anchors.collect() };
    let mut faults = Vec::new();
    let mut reported = HashSet::new();
    // A link from the root leads to the same place on every page, so it is followed once.
    let mut sound = HashSet::new();
    for (page, made) in pages {
        let output = page.output();
        for link in &made.value.anchors.links {
            if sound.contains(link) {
                continue;
            }
            let Some((cause, help)) = checker.fault(&output, link, faults.len() < SUGGESTIONS)
            else {
                if link.starts_with('/') {
                    sound.insert(link);
                }
                continue;
            };
            let written = made.value.notes.links.get(&url::decode(link));
            // A page that replaces one of the guide's need not keep its headings.
            if written.is_some_and(|(file, _)| site.built_in.has(file))
                && checker.fault(&output, url::split(link).0, false).is_none()
            {
                continue;
            }
            let link = url::decode(link);
            let message = format!("dead link `{link}`: {cause}");
            let fault = match written.and_then(|(file, at)| Some((site.source(file)?, *at))) {
                Some((source, at)) => source.error(at, message),
                // A link from a template or from site.toml may be on every page. It is reported once.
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
    site: &'a Index<'a>,
    files: &'a Files,
    anchors: HashMap<String, &'a Anchors>,
}

impl LinkChecker<'_> {
    /// Why `link`, in the file `from`, leads nowhere, and perhaps what was meant.
    fn fault(&self, from: &str, link: &str, may_suggest: bool) -> Option<(String, Option<String>)> {
        if url::is_external(link) {
            return None;
        }
        let Some(target) = url::resolve(&self.site.base().path, from, link) else {
            return Some(("it leads out of the site".into(), None));
        };
        let forms = [format!("{target}index.html"), format!("{target}/index.html"), target.clone()];
        let is_folder = target.is_empty() || target.ends_with('/');
        let mut forms = forms.iter().skip(usize::from(!is_folder));
        let Some(file) = forms.find(|file| self.files.contains_key(*file)) else {
            let known = self.files.keys().map(|file| file.trim_end_matches("index.html"));
            let near = may_suggest.then(|| suggest::nearest(&target, known)).flatten();
            let help = near.map(|near| format!("did you mean `/{near}`?"));
            return Some(("there is no such page or file".into(), help));
        };
        let anchor = url::decode(link.split_once('#')?.1);
        let ids = &self.anchors.get(file)?.ids;
        // `#key=value` is state for a script, not an anchor.
        let is_top = anchor.is_empty() || anchor.eq_ignore_ascii_case("top");
        if is_top || anchor.contains('=') || ids.contains(&anchor) {
            return None;
        }
        let near = suggest::nearest(&anchor, ids.iter().map(String::as_str));
        let help = near.map(|near| format!("did you mean `#{near}`?"));
        Some((format!("that page has no anchor `#{anchor}`"), help))
    }
}

/// Assets that have the path of a file that the build makes, or of its folder.
pub(crate) fn clashes(assets: &Files, made: &Files) -> Vec<Diagnostic> {
    let clashes = |name: &&String| takes_place_of(name, made);
    let fault = |name| {
        Diagnostic::error(name, "this file has the same address as one that the build makes")
            .help("rename it, under content/ or static/")
    };
    assets.keys().filter(clashes).map(fault).collect()
}
