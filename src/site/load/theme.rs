//! The templates and static files: those compiled in, under a site's own.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use serde::Serialize;
use tera::{Context, ErrorKind, Kwargs, State, Tera};

use super::locale::Locale;
use super::translate::{level_id, list, translate};
use crate::site::base::{Diagnostic, Files, Key, Source, cache};

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");
static STATIC: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/static");

fn embedded(dir: &Dir<'_>) -> Files {
    let name = |path: &std::path::Path| path.to_string_lossy().replace('\\', "/");
    let own = dir.files().map(|file| (name(file.path()), file.contents().into()));
    own.chain(dir.dirs().flat_map(embedded)).collect()
}

/// The built-in static files, with the site's `own` in their place.
pub(crate) fn static_files(own: Files) -> Files {
    static BUILT_IN: LazyLock<Files> = LazyLock::new(|| embedded(&STATIC));
    // The browser gets what it needs of these from `render/browser.rs`.
    let is_messages = |name: &str| name.starts_with("locales/") && BUILT_IN.contains_key(name);
    BUILT_IN.clone().into_iter().chain(own).filter(|(name, _)| !is_messages(name)).collect()
}

/// The templates, and the messages that they and the figures are worded with.
pub(crate) struct Theme {
    pub(crate) key: Key,
    pub(crate) locale: Arc<Locale>,
    tera: Tera,
    sources: BTreeMap<String, Source>,
}

impl Theme {
    /// A hash of the site's `own` templates and messages.
    pub(crate) fn key(own: &Files, locale: &Locale) -> Key {
        cache::key(&(own, locale.key))
    }

    pub(crate) fn load(own: &Files, locale: Locale) -> Result<Self, Diagnostic> {
        let locale = Arc::new(locale);
        let mut sources = BTreeMap::new();
        for (name, bytes) in embedded(&TEMPLATES).iter().chain(own) {
            sources.insert(name.clone(), Source::decode(&format!("templates/{name}"), bytes)?);
        }
        let mut tera = Tera::new();
        let escaped = [".html", ".htm", ".xml", ".svg"];
        tera.autoescape_on(escaped);
        let shared = locale.clone();
        tera.register_function("t", move |arguments: Kwargs, state: &State<'_>| {
            translate(&shared, &arguments, state)
        });
        let shared = locale.clone();
        tera.register_filter("level_id", move |title: &str, _: Kwargs, _: &State<'_>| {
            level_id(&shared.messages, title)
        });
        let shared = locale.clone();
        tera.register_filter("list", move |items: &[tera::Value], _: Kwargs, _: &State<'_>| {
            list(&shared.messages, items)
        });
        let added = tera.add_raw_templates(sources.iter().map(|(name, file)| (name, &file.text)));
        let theme = Self { key: Self::key(own, &locale), locale, tera, sources };
        added.map_err(|error| theme.fault("", &error))?;
        Ok(theme)
    }

    /// The theme of a site that has no files of its own.
    pub(crate) fn built_in(language: &str) -> Result<Self, Diagnostic> {
        let none = Files::new();
        Self::load(&none, Locale::read(language, &none, &none, &mut Vec::new()))
    }

    pub(crate) fn template_names(&self) -> impl Iterator<Item = &str> {
        self.sources.keys().map(String::as_str)
    }

    /// Renders `name` with `site` and the fields of `variables`.
    pub(crate) fn render(
        &self,
        name: &str,
        site: &tera::Value,
        variables: &impl Serialize,
    ) -> Result<String, Diagnostic> {
        let render = |mut context: Context| {
            context.insert_value("site", site.clone());
            self.tera.render(name, &context)
        };
        Context::from_serialize(variables)
            .and_then(render)
            .map_err(|error| self.fault(name, &error))
    }

    fn fault(&self, name: &str, error: &tera::Error) -> Diagnostic {
        let placed = match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => (self.sources)
                .get(report.filename())
                .map(|source| source.error(report.span().range.start, report.message())),
            _ => None,
        };
        (placed
            .unwrap_or_else(|| Diagnostic::error(format!("templates/{name}"), error.to_string())))
        .help("mend the template; docs/templates.md lists each one's variables")
    }
}
