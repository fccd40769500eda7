//! A page's front matter, and its place in the site.

use std::ops::Range;

use serde::Deserialize;

use super::source::Source;
use super::{Diagnostic, data, url};
use crate::catalogue::Technique;

pub(super) const CATALOGUE: &str = "techniques/";
pub(super) const GLOSSARY: &str = "glossary/";
pub(super) const NOT_FOUND: &str = "404.html";

#[derive(Debug, Default, Deserialize, Hash)]
#[serde(deny_unknown_fields)]
pub(super) struct FrontMatter {
    pub(super) title: String,
    #[serde(alias = "description")]
    pub(super) summary: Option<String>,
    /// What to know first: techniques, terms, or paths of pages.
    #[serde(default)]
    pub(super) requires: Vec<String>,
    #[serde(alias = "weight")]
    pub(super) order: Option<i64>,
    pub(super) template: Option<String>,
    #[serde(default)]
    pub(super) draft: bool,
    /// Terms that this page does not link by itself.
    #[serde(default)]
    pub(super) unlinked: Vec<String>,
}

pub(super) struct Page {
    pub(super) source: Source,
    pub(super) front: FrontMatter,
    /// Where the markdown lies in the source.
    pub(super) body: Range<usize>,
    /// From the output's root: empty for the home page, otherwise such as `techniques/x-wing/`.
    pub(super) path: String,
    pub(super) technique: Option<Technique>,
}

impl Page {
    /// Reads `content/<name>`. A page with a fault still stands, so that links to it hold and
    /// the rest of it is checked.
    pub(super) fn read(name: &str, bytes: &[u8]) -> (Self, Option<Diagnostic>) {
        let mut page = Self::blank(&path_of(name), name);
        page.source.file = format!("content/{name}");
        let read = Source::decode(&page.source.file, bytes).and_then(|source| {
            page.source = source;
            page.read_front_matter()
        });
        (page, read.err())
    }

    /// A page that every site has, whether or not its author wrote one.
    pub(super) fn blank(path: &str, title: &str) -> Self {
        let id = path.strip_prefix(CATALOGUE).and_then(|id| id.strip_suffix('/'));
        Self {
            source: Source { file: "site.toml".into(), text: String::new() },
            front: FrontMatter { title: title.into(), ..FrontMatter::default() },
            body: 0..0,
            path: path.into(),
            technique: id.and_then(|id| Technique::from_id(id).ok()),
        }
    }

    fn read_front_matter(&mut self) -> Result<(), Diagnostic> {
        let text = &self.source.text;
        let mut offset = 0;
        let mut lines = text.split_inclusive('\n').map(|line| {
            offset += line.len();
            (line.trim(), offset - line.len()..offset)
        });
        let Some((fence @ ("+++" | "---"), open)) = lines.find(|(line, _)| !line.is_empty()) else {
            self.body = 0..text.len();
            return Err((self.source.error(0, "this page has no front matter"))
                .help("start it with three lines: `+++`, `title = \"…\"` and `+++`"));
        };
        let Some((_, close)) = lines.find(|(line, _)| *line == fence) else {
            return Err((self.source.error(open.start, "the front matter never ends"))
                .help(format!("close it with a line of `{fence}`")));
        };
        self.body = close.end..text.len();
        let parse = if fence == "+++" { data::toml } else { data::yaml };
        self.front = parse(&self.source, open.end..close.start)?;
        if self.front.title.trim().is_empty() {
            return Err(self.source.error_near("title", "the title is empty").help("give one"));
        }
        Ok(())
    }

    pub(super) fn output(&self) -> String {
        if self.path == NOT_FOUND { self.path.clone() } else { format!("{}index.html", self.path) }
    }

    /// The path of a file that belongs to this page.
    pub(super) fn file_beside(&self, name: &str) -> String {
        let folder = if self.path == NOT_FOUND { "404-" } else { &self.path };
        format!("{folder}{name}")
    }

    /// The path of the section that holds it; none for the home page.
    pub(super) fn parent(&self) -> Option<&str> {
        self.path.strip_suffix('/').map(url::folder)
    }
}

/// The technique with this id, name or alias.
pub(super) fn technique_named(name: &str) -> Option<Technique> {
    let is_name = |known: &&str| known.eq_ignore_ascii_case(name);
    let by_name = Technique::all().find(|one| [one.id(), one.name()].iter().any(is_name));
    by_name.or_else(|| Technique::all().find(|one| one.aliases().iter().any(is_name)))
}

pub(super) fn is_markdown(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("md"))
}

/// The path of the page made from `content/<name>`.
pub(super) fn path_of(name: &str) -> String {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let folder = url::folder(stem);
    match &stem[folder.len()..] {
        "index" | "_index" => folder.into(),
        "404" if folder.is_empty() => NOT_FOUND.into(),
        _ => format!("{stem}/"),
    }
}
