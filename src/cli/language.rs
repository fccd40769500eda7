//! `--language`, for the commands that explain a step.

use std::sync::Arc;

use crate::messages::{self, Messages};

#[derive(clap::Args, Clone)]
pub(super) struct Language {
    /// The language that readers get: en, de or es [default: en]
    #[arg(id = "language", long = "language", value_name = "TAG", value_parser = read)]
    stated: Option<Stated>,
}

#[derive(Clone)]
struct Stated {
    #[cfg_attr(not(feature = "site"), expect(dead_code))]
    tag: String,
    messages: Arc<Messages>,
}

impl Language {
    pub(super) fn messages(&self) -> &Messages {
        self.stated.as_ref().map_or(Messages::english(), |stated| &stated.messages)
    }

    /// The tag, if one was given: `de` or `de-AT`.
    #[cfg(feature = "site")]
    pub(super) fn stated(&self) -> Option<&str> {
        self.stated.as_ref().map(|stated| stated.tag.as_str())
    }
}

fn read(written: &str) -> Result<Stated, String> {
    let tag = written.parse::<unic_langid::LanguageIdentifier>().map(|tag| tag.to_string());
    let is_built_in =
        |tag: &String| messages::languages().any(|known| messages::is_language(tag, known));
    let tag = tag.ok().filter(is_built_in).ok_or_else(|| {
        format!(
            "the built-in languages are {}; a site adds another in static/locales/",
            messages::languages().collect::<Vec<_>>().join(", ")
        )
    })?;
    Ok(Stated { messages: Arc::new(Messages::of_language(&tag, [])), tag })
}
