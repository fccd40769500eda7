//! What `exclude` and `uniqueness = false` take out of a site. Whatever refers to it asks here.

use std::collections::{BTreeMap, BTreeSet};

use super::config::Config;
use super::guide::LICENCE;
use super::kind::CATALOGUE;
use super::own::OwnFamily;
use super::page::{self, Page};
use crate::catalogue::{Family, Technique};
use crate::site::base::{Diagnostic, Fault, limits, suggest, url};

/// Tells whether `sudoku` blocks assume one solution. Blocks are read by a later stage.
pub(crate) trait BlockReader: Sync {
    fn page_assumes_one_solution(&self, page: &Page) -> bool;
    fn diagram_assumes_one_solution(&self, diagram: &str) -> bool;
}

#[derive(Default, Hash)]
pub(crate) struct LeftOut {
    /// From `exclude`, each without its first and last slash.
    excluded: BTreeSet<String>,
    without_uniqueness: bool,
    /// By path.
    pages: BTreeMap<String, LeftOutPage>,
    /// The pages that only an example rules out, which their author may not expect.
    pub(crate) for_an_example: Vec<String>,
    /// Parts of pages that stay: a page's path, and the anchor.
    anchors: BTreeSet<(String, String)>,
}

/// What is needed to turn a link to it into text.
#[derive(Hash)]
pub(crate) struct LeftOutPage {
    pub(crate) title: String,
    /// For an author's own technique: its id, title and aliases.
    pub(crate) names: Vec<String>,
}

impl LeftOut {
    /// `known` is every path that could be excluded.
    pub(super) fn new<'k>(
        config: &Config,
        known: impl Iterator<Item = &'k str>,
        faults: &mut Vec<Diagnostic>,
    ) -> Self {
        let known: Vec<&str> =
            if config.settings.exclude.is_empty() { Vec::new() } else { known.collect() };
        let mut excluded = BTreeSet::new();
        for written in &config.settings.exclude {
            if faults.len() >= limits::FAULTS {
                break;
            }
            match excluded_path(written.get_ref(), &known) {
                Ok(path) => drop(excluded.insert(path)),
                Err(fault) => faults.push(config.source.place(written.span().start, fault)),
            }
        }
        Self { excluded, without_uniqueness: !config.order.allows_uniqueness(), ..Self::default() }
    }

    /// Takes the pages that are left out from `pages`.
    pub(super) fn take(&mut self, pages: &mut BTreeMap<String, Page>, blocks: &dyn BlockReader) {
        if !self.is_in_use() {
            return;
        }
        pages.retain(|path, page| {
            let is_ruled_out = self.excludes(path) || self.rules_out_technique_of(page);
            // The site cannot do without its tools and lists, so an example there stays an error.
            let has_example = !is_ruled_out
                && self.without_uniqueness
                && page.kind.can_be_in_course()
                && blocks.page_assumes_one_solution(page);
            if has_example {
                self.for_an_example.push(page.source.file.clone());
            }
            if is_ruled_out || has_example {
                let names = page.own_names().map(String::from).collect();
                let title = page.front.title.clone();
                self.pages.insert(path.clone(), LeftOutPage { title, names });
            }
            !is_ruled_out && !has_example
        });
    }

    fn rules_out_technique_of(&self, page: &Page) -> bool {
        let family = page.own.as_ref().map(|own| &own.family);
        self.without_uniqueness
            && (page.technique().is_some_and(Technique::assumes_one_solution)
                || family == Some(&OwnFamily::Known(Family::Uniqueness)))
    }

    /// A folder whose own page went gets a plain list, if other pages in it stay.
    pub(super) fn forget(&mut self, path: &str) {
        self.pages.remove(path);
    }

    pub(super) fn add_anchor(&mut self, page: &str, anchor: String) {
        self.anchors.insert((page.into(), anchor));
    }

    pub(crate) fn is_in_use(&self) -> bool {
        self.without_uniqueness || !self.excluded.is_empty()
    }

    pub(crate) fn is_without_uniqueness(&self) -> bool {
        self.without_uniqueness
    }

    pub(crate) fn count(&self) -> usize {
        self.pages.len()
    }

    /// Whether `exclude` names this path, or a folder that holds it.
    pub(crate) fn excludes(&self, path: &str) -> bool {
        self.excluded.iter().any(|excluded| is_within(path, excluded))
    }

    /// Whether a path from the output's root leads to something that is left out.
    pub(crate) fn has(&self, path: &str) -> bool {
        self.excludes(path) || self.page(path).is_some()
    }

    pub(crate) fn page(&self, path: &str) -> Option<&LeftOutPage> {
        self.pages.get(&page_at(path))
    }

    pub(crate) fn pages(&self) -> impl Iterator<Item = &LeftOutPage> {
        self.pages.values()
    }

    pub(crate) fn has_anchor(&self, path: &str, anchor: &str) -> bool {
        self.anchors.contains(&(page_at(path), anchor.into()))
    }

    pub(crate) fn has_technique(&self, technique: Technique) -> bool {
        self.is_in_use()
            && (self.without_uniqueness && technique.assumes_one_solution()
                || self.has(&format!("{CATALOGUE}{}/", technique.id())))
    }
}

/// The page that a host would serve for this path.
fn page_at(path: &str) -> String {
    format!("{}/", path.trim_end_matches("index.html").trim_end_matches('/'))
}

fn is_within(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// An entry of `exclude`, which may be an address or the name of a source file.
fn excluded_path(written: &str, known: &[&str]) -> Result<String, Fault> {
    let refuse =
        |why: &str, help: &str| Fault::new(format!("cannot exclude `{written}`: {why}"), help);
    let usage =
        "write a path from the site's root, such as `/variants/`, which covers all below it";
    let path = url::resolve("/", "", &written.trim().replace('\\', "/"))
        .ok_or_else(|| refuse("it is not a path in this site", usage))?;
    let is_known = |path: &str| known.iter().any(|one| is_within(one, path.trim_end_matches('/')));
    let as_address = |name: &str| match page::is_markdown(name) {
        true => page::path_of(name),
        false => name.into(),
    };
    let in_content = path.strip_prefix("content/").map(as_address).filter(|path| is_known(path));
    let path = in_content.unwrap_or_else(|| as_address(&path));
    match path.trim_end_matches('/') {
        "" => Err(refuse("that is the whole site", "list the pages and folders to leave out")),
        LICENCE => {
            Err(refuse("the guide's licence must go with any copy of it", "remove this entry"))
        }
        path if is_known(path) => Ok(path.into()),
        path => {
            let ending = format!("/{path}/");
            let by_name = known.iter().copied().find(|one| one.ends_with(&ending));
            let near = by_name.or_else(|| suggest::nearest(path, known.iter().copied()));
            let help = near.map(|near| format!("did you mean `/{near}`?"));
            Err(refuse("there is no such page, folder or file", help.as_deref().unwrap_or(usage)))
        }
    }
}
