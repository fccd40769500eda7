//! A page's front matter, and its place in the site.

use std::ops::Range;

use serde::Deserialize;

use super::data;
use super::kind::{NOT_FOUND, PageKind};
use crate::catalogue::Technique;
use crate::messages::Messages;
use crate::site::base::{Diagnostic, Source, url};

#[derive(Debug, Default, Deserialize, Hash)]
#[serde(deny_unknown_fields)]
pub(crate) struct FrontMatter {
    pub(crate) title: String,
    #[serde(alias = "description")]
    pub(crate) summary: Option<String>,
    /// What to know first: techniques, terms, or paths of pages.
    #[serde(default)]
    pub(crate) requires: Vec<String>,
    #[serde(alias = "weight")]
    pub(crate) order: Option<i64>,
    pub(crate) template: Option<String>,
    #[serde(default)]
    pub(crate) draft: bool,
    /// Whether dollar signs hold formulas, if not as in the rest of the site.
    #[serde(alias = "math")]
    pub(crate) maths: Option<bool>,
    /// Terms that this page does not link by itself.
    #[serde(default)]
    pub(crate) unlinked: Vec<String>,
}

pub(crate) struct Page {
    pub(crate) source: Source,
    pub(crate) front: FrontMatter,
    /// Where the markdown lies in the source.
    pub(crate) body: Range<usize>,
    /// From the output's root: empty for the home page, otherwise such as `techniques/x-wing/`.
    pub(crate) path: String,
    pub(crate) kind: PageKind,
}

impl Page {
    /// Reads `content/<name>`. A page with a fault is kept, so that links to it work and
    /// the rest of it is checked.
    pub(crate) fn read(name: &str, bytes: &[u8]) -> (Self, Option<Diagnostic>) {
        let mut page = Self::blank(&path_of(name), name);
        page.source.file = format!("content/{name}");
        let read = Source::decode(&page.source.file, bytes).and_then(|source| {
            page.source = source;
            page.read_front_matter()
        });
        (page, read.err())
    }

    /// A page that every site has, whether or not its author wrote one.
    pub(crate) fn blank(path: &str, title: &str) -> Self {
        Self {
            source: Source { file: "site.toml".into(), text: String::new() },
            front: FrontMatter { title: title.into(), ..FrontMatter::default() },
            body: 0..0,
            path: path.into(),
            kind: PageKind::at(path),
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

    /// The technique that it teaches.
    pub(crate) fn technique(&self) -> Option<Technique> {
        if let PageKind::Lesson(technique) = self.kind { Some(technique) } else { None }
    }

    pub(crate) fn template(&self) -> String {
        match &self.front.template {
            Some(name) if name.contains('.') => name.clone(),
            Some(name) => format!("{name}.html"),
            None => self.kind.template().into(),
        }
    }

    /// Whether its path is a folder's, such as `notation/`, and not a file's.
    fn is_folder(&self) -> bool {
        url::folder(&self.path) == self.path
    }

    /// The path of its HTML file.
    pub(crate) fn output(&self) -> String {
        if self.is_folder() { format!("{}index.html", self.path) } else { self.path.clone() }
    }

    /// The path of a file that belongs to this page.
    pub(crate) fn file_beside(&self, name: &str) -> String {
        let separator = if self.is_folder() { "" } else { "-" };
        format!("{}{separator}{name}", self.path.trim_end_matches(".html"))
    }

    /// The path of the section that holds it; none for the home page.
    pub(crate) fn parent(&self) -> Option<&str> {
        self.path.strip_suffix('/').map(url::folder)
    }
}

/// The technique with this id, name or alias. The built-in names work even where a site has
/// replaced them, so that replacing one breaks no page.
pub(crate) fn technique_named(messages: &Messages, name: &str) -> Option<Technique> {
    let is_name = |known: &str| known.eq_ignore_ascii_case(name);
    let find = |test: &dyn Fn(Technique) -> bool| Technique::all().find(|&one| test(one));
    find(&|one| is_name(one.id()) || is_name(one.name()))
        .or_else(|| find(&|one| is_name(&messages.text(one.title()))))
        .or_else(|| find(&|one| one.aliases().iter().any(|alias| is_name(alias))))
        .or_else(|| find(&|one| one.aliases_in(messages).iter().any(|alias| is_name(alias))))
}

pub(crate) fn is_markdown(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("md"))
}

/// The path of the page made from `content/<name>`.
pub(crate) fn path_of(name: &str) -> String {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let folder = url::folder(stem);
    match &stem[folder.len()..] {
        "index" | "_index" => folder.into(),
        "404" if folder.is_empty() => NOT_FOUND.into(),
        _ => format!("{stem}/"),
    }
}
