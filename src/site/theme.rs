//! The templates and static files: those compiled in, under a site's own.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Serialize;
use tera::{Context, ErrorKind, Kwargs, State, Tera, TeraResult};

use super::cache::{self, Key};
use super::source::{Files, Source};
use super::{Diagnostic, data};
use crate::messages::{Message, Messages, Value};

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");
static STATIC: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/static");

fn embedded(dir: &Dir<'_>) -> Files {
    let name = |path: &std::path::Path| path.to_string_lossy().replace('\\', "/");
    let own = dir.files().map(|file| (name(file.path()), file.contents().into()));
    own.chain(dir.dirs().flat_map(embedded)).collect()
}

/// The built-in static files, with the site's `own` in their place.
pub(super) fn static_files(own: Files) -> Files {
    static BUILT_IN: LazyLock<Files> = LazyLock::new(|| embedded(&STATIC));
    BUILT_IN.clone().into_iter().chain(own).collect()
}

pub(super) struct Templates {
    /// Identifies the site's own templates.
    pub(super) key: Key,
    tera: Tera,
    sources: BTreeMap<String, Source>,
}

impl Templates {
    pub(super) fn load(own: &Files) -> Result<Self, Diagnostic> {
        let mut sources = BTreeMap::new();
        for (name, bytes) in embedded(&TEMPLATES).iter().chain(own) {
            sources.insert(name.clone(), Source::decode(&format!("templates/{name}"), bytes)?);
        }
        let mut tera = Tera::new();
        let escaped = [".html", ".htm", ".xml", ".svg"];
        tera.autoescape_on(escaped);
        tera.register_function("t", |arguments: Kwargs, _: &State<'_>| {
            translate(Messages::english(), &arguments)
        });
        let added = tera.add_raw_templates(sources.iter().map(|(name, file)| (name, &file.text)));
        let templates = Self { key: cache::key(own), tera, sources };
        added.map_err(|error| templates.fault("", &error))?;
        Ok(templates)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.sources.keys().map(String::as_str)
    }

    /// Renders `name` with `site` and the fields of `variables`.
    pub(super) fn render(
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

/// The templates' `t(id="…", name=value…)`. An id such as `kind-row.plural` names an attribute.
fn translate(messages: &Messages, arguments: &Kwargs) -> TeraResult<String> {
    let written = arguments.must_get::<&str>("id")?;
    let (id, mut message) = match written.split_once('.') {
        Some((id, attribute)) => (id, Message::new(id.to_owned()).attribute(attribute)),
        None => (written, Message::new(written.to_owned())),
    };
    if !messages.has(id) {
        let near = data::nearest(id, Messages::built_in_ids());
        let hint = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
        return Err(tera::Error::message(format!("there is no message `{id}`{hint}")));
    }
    for (name, value) in arguments.iter() {
        let value = match (value.as_u64(), value.as_bool()) {
            (Some(number), _) => Value::Number(number),
            (_, Some(yes)) => yes.into(),
            _ if value.is_string() || value.is_number() => value.to_string().into(),
            _ => {
                let message = format!("`{name}` must be text or a number, not {}", value.name());
                return Err(tera::Error::message(message));
            }
        };
        message = message.with(name.to_string(), value);
    }
    let (text, problems) = messages.on(&crate::grid::Geometry::classic()).try_text(message.into());
    problems.first().map_or(Ok(text), |problem| Err(tera::Error::message(problem)))
}
