//! `translations` in `site.toml`: the site's editions in other languages.

use std::collections::BTreeMap;

use serde::Deserialize;
use unic_langid::LanguageIdentifier;

use crate::site::base::url::{self, BaseUrl};
use crate::site::base::{Diagnostic, Source};

/// What each of these languages calls itself. Any other is shown by its tag, or its `title`.
const NAMES: [(&str, &str); 18] = [
    ("ar", "العربية"),
    ("de", "Deutsch"),
    ("el", "Ελληνικά"),
    ("en", "English"),
    ("es", "Español"),
    ("fr", "Français"),
    ("he", "עברית"),
    ("it", "Italiano"),
    ("ja", "日本語"),
    ("ko", "한국어"),
    ("nl", "Nederlands"),
    ("pl", "Polski"),
    ("pt", "Português"),
    ("ru", "Русский"),
    ("sv", "Svenska"),
    ("tr", "Türkçe"),
    ("uk", "Українська"),
    ("zh", "中文"),
];

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "write `translations = { de = \"https://example.org/de/\" }`, or a list of tables \
                 with `language`, `url` and perhaps `title`, `only` and `paths`"
)]
pub(super) enum Translations {
    Tables(Vec<Table>),
    Urls(BTreeMap<String, String>),
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    language: String,
    url: String,
    title: Option<String>,
    only: Option<Vec<String>>,
    #[serde(default)]
    paths: BTreeMap<String, String>,
}

pub(crate) struct Edition {
    pub(crate) language: String,
    pub(crate) title: String,
    base: BaseUrl,
    /// The sections that it has, unless it has them all.
    only: Option<Vec<String>>,
    /// Its own path for a page, by this site's.
    paths: BTreeMap<String, String>,
}

impl Edition {
    pub(crate) fn home(&self) -> String {
        self.base.absolute("")
    }

    /// The address of its version of this site's page at `path`, if it has one.
    pub(crate) fn counterpart(&self, path: &str) -> Option<String> {
        let is_within = |section: &String| !section.is_empty() && path.starts_with(section);
        let has_it = path.is_empty() || self.only.as_ref().is_none_or(|s| s.iter().any(is_within));
        let own = self.paths.get(path).map(String::as_str).or(has_it.then_some(path))?;
        Some(self.base.absolute(own))
    }
}

impl Translations {
    /// An entry for the site's own `language` is passed over, so that its editions can share a list.
    pub(super) fn editions(
        &self,
        source: &Source,
        base: &BaseUrl,
        language: &str,
        faults: &mut Vec<Diagnostic>,
    ) -> Vec<Edition> {
        let tables = match self {
            Self::Tables(tables) => tables.clone(),
            Self::Urls(urls) => (urls.clone().into_iter())
                .map(|(language, url)| Table { language, url, ..Table::default() })
                .collect(),
        };
        let mut editions: Vec<Edition> = Vec::new();
        for table in tables.into_iter().filter(|one| !one.language.eq_ignore_ascii_case(language)) {
            match table.edition(base, &editions) {
                Ok(edition) => editions.push(edition),
                Err((message, help)) => {
                    faults.push(source.error_near("translations", message).help(help));
                }
            }
        }
        editions
    }
}

impl Table {
    /// A failure is a message and its help.
    fn edition(
        self,
        own: &BaseUrl,
        earlier: &[Edition],
    ) -> Result<Edition, (String, &'static str)> {
        let Self { language, url, title, only, paths } = self;
        let tag = language.parse::<LanguageIdentifier>().ok();
        let tag = tag.filter(|tag| tag.language.as_str().len() <= 3).ok_or_else(|| {
            (format!("`{language}` is not a language tag"), "write one such as `de` or `pt-BR`")
        })?;
        let language = tag.to_string();
        if earlier.iter().any(|edition| edition.language == language) {
            return Err((format!("`{language}` has two translations"), "keep one"));
        }
        let on_this_host = |base: BaseUrl| match base.origin.is_empty() {
            true => BaseUrl { origin: own.origin.clone(), ..base },
            false => base,
        };
        let base = BaseUrl::parse(&url).map(on_this_host).filter(|base| !base.origin.is_empty());
        let base = base.ok_or_else(|| {
            let help = "give that edition's whole `base_url`, such as `https://example.org/de/`";
            (format!("`{url}` cannot be the address of a translation"), help)
        })?;
        let name = NAMES.iter().find(|(known, _)| *known == tag.language.as_str());
        Ok(Edition {
            title: title.unwrap_or_else(|| name.map_or(&*language, |(_, name)| name).into()),
            language,
            base,
            only: only.map(|sections| sections.iter().map(|path| page_path(path)).collect()),
            paths: paths
                .iter()
                .map(|(ours, theirs)| (page_path(ours), page_path(theirs)))
                .collect(),
        })
    }
}

/// `rules/` for `/rules/`, `/rules` or `rules`.
fn page_path(written: &str) -> String {
    match url::decode(written.trim_matches('/')) {
        path if path.is_empty() || path.ends_with(".html") => path,
        path => path + "/",
    }
}
