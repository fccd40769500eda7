//! A page's front matter, and its place in the site.

use std::ops::Range;

use serde::Deserialize;

use super::data;
use super::date::{self, Date};
use super::extra::Extra;
use super::kind::{CATALOGUE, NOT_FOUND, PageKind, name_in_catalogue};
use super::own::{self, OwnTechnique};
use crate::catalogue::{Class, Technique};
use crate::messages::Messages;
use crate::site::base::{Diagnostic, Fault, Source, url};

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
    pub(crate) date: Option<Date>,
    pub(crate) author: Option<String>,
    /// Old addresses, from the site's root.
    #[serde(default, deserialize_with = "data::one_or_more")]
    pub(crate) redirect_from: Vec<String>,
    /// This and the next two describe a technique of the author's own.
    level: Option<String>,
    family: Option<String>,
    #[serde(default, deserialize_with = "data::one_or_more")]
    pub(crate) aliases: Vec<String>,
    #[serde(default)]
    pub(crate) extra: Extra,
}

pub(crate) struct Page {
    pub(crate) source: Source,
    pub(crate) front: FrontMatter,
    /// Where the markdown lies in the source.
    pub(crate) body: Range<usize>,
    /// From the output's root: empty for the home page, otherwise such as `techniques/x-wing/`.
    pub(crate) path: String,
    pub(crate) kind: PageKind,
    /// The technique that it teaches, if that is the author's own.
    pub(crate) own: Option<OwnTechnique>,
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
            own: None,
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
        self.front = parse(&self.source, open.end..close.start).map_err(|fault| {
            let is_in_date = data::key_offset(fault.excerpt.as_deref().unwrap_or(""), "date");
            if is_in_date.is_some() { fault.help(date::HELP) } else { fault }
        })?;
        if self.front.title.trim().is_empty() {
            return Err(self.source.error_near("title", "the title is empty").help("give one"));
        }
        Ok(())
    }

    /// An error in the front matter: at `value` if it is written after `key`, or else at the key.
    pub(crate) fn error_in(&self, key: &str, value: &str, message: String) -> Diagnostic {
        let front = &self.source.text[..self.body.start];
        let at = data::key_offset(front, key).unwrap_or(0);
        self.source.error(at + front[at..].find(value).unwrap_or(0), message)
    }

    /// Makes it teach a technique of the author's own, if its front matter describes one.
    pub(super) fn read_own_technique(&mut self, messages: &Messages, faults: &mut Vec<Diagnostic>) {
        let FrontMatter { level, family, aliases, .. } = &self.front;
        let given = [
            ("level", level.is_some()),
            ("family", family.is_some()),
            ("aliases", !aliases.is_empty()),
        ];
        let Some((first, _)) = given.into_iter().find(|(_, is_given)| *is_given) else { return };
        let place = |key, fault: Fault| self.error_in(key, "", fault.message).help(fault.help);
        // Only a warning, since a later solver may learn a technique that was the author's own.
        if let Some(technique) = self.technique() {
            let message = format!("the solver knows `{}`, so `{first}` is ignored", technique.id());
            let help = "remove `level`, `family` and `aliases`, or give the file another name";
            return faults.push(place(first, Fault::new(message, help)).into_warning());
        }
        if name_in_catalogue(&self.path).is_none_or(|name| name.contains('/')) {
            let message = format!("`{first}` is only for a technique of your own");
            let help = match first {
                "aliases" => "to list this page's old addresses, use `redirect_from`".into(),
                _ => format!("move the page to content/{CATALOGUE}, or put the key under `extra`"),
            };
            return faults.push(place(first, Fault::new(message, help)));
        }
        let mut report = |key, is_given: bool, fault| {
            faults.push(place(if is_given { key } else { first }, fault));
        };
        // A faulty key is replaced, so that links to the technique are still checked.
        let class = own::class_named(messages, level.as_deref())
            .map_err(|fault| report("level", level.is_some(), fault))
            .unwrap_or(Class::Beginner);
        let family = own::family_named(messages, family.as_deref())
            .map_err(|fault| report("family", family.is_some(), fault))
            .unwrap_or(own::OwnFamily::New(String::new()));
        self.own = Some(OwnTechnique { class, family });
        self.kind = PageKind::OwnTechnique;
    }

    /// The id of the technique that it teaches, be that the solver's or the author's own.
    pub(crate) fn technique_id(&self) -> Option<&str> {
        name_in_catalogue(&self.path).filter(|_| self.technique().is_some() || self.own.is_some())
    }

    /// The id, title and aliases of the author's own technique; nothing for any other page.
    pub(crate) fn own_names(&self) -> impl Iterator<Item = &str> {
        let id = self.own.as_ref().and_then(|_| self.technique_id());
        let aliases = || self.front.aliases.iter().map(String::as_str);
        id.into_iter().flat_map(move |id| [id, &self.front.title].into_iter().chain(aliases()))
    }

    /// The solver's technique that it teaches.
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
