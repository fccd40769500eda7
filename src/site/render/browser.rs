//! The messages and settings that the browser needs, as modules for the scripts to import.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource, Term,
};
use fluent_syntax::serializer::serialize;

use crate::messages::{self, File, Messages};
use crate::site::base::Files;
use crate::site::load::Config;

/// Starts the id of every message that a script may ask for.
const SCRIPT_PREFIX: &str = "script-";

/// Start the ids that the engine never asks for.
const NOT_FOR_ENGINE: [&str; 5] =
    [SCRIPT_PREFIX, "template-", "site-", "command-", "technique-aliases-"];

/// Messages and terms by id. A term's id starts with `-`, as it does in its file.
type Entries<'a> = BTreeMap<String, Entry<&'a str>>;

/// The two modules, by path.
pub(super) fn modules(messages: &Messages, settings: &serde_json::Value) -> Files {
    let english = entries(messages::built_in());
    let mut all = english.clone();
    all.extend(entries(messages.files()));
    let is_complete = messages.missing().is_empty();
    let module = |is_wanted: fn(&str) -> bool| {
        let mut own = with_references(&all, is_wanted);
        own.retain(|id, _| messages.fallback_for(id, None).is_none());
        let fallback =
            if is_complete { Entries::new() } else { with_references(&english, is_wanted) };
        format!(
            "export default {};\nexport const fallback = {};\nexport const language = {};\n",
            file(own),
            file(fallback),
            serde_json::Value::from(messages.language())
        )
    };
    let for_scripts = module(|id| id.starts_with(SCRIPT_PREFIX));
    let for_engine = module(|id| !NOT_FOR_ENGINE.iter().any(|start| id.starts_with(start)));
    let for_engine = format!("{for_engine}export const settings = {settings};\n");
    Files::from([
        ("js/messages.js".into(), for_scripts.into_bytes().into()),
        ("js/engine-messages.js".into(), for_engine.into_bytes().into()),
    ])
}

/// What the engine's `settings` request takes.
pub(super) fn settings(config: &Config) -> serde_json::Value {
    serde_json::json!({
        "order": config.order.name(),
        "table": config.order_table,
        "uniqueness": config.order.allows_uniqueness(),
    })
}

/// A later file's entry replaces an earlier one's. Comments are dropped.
fn entries<'a>(files: &'a [File]) -> Entries<'a> {
    let by_id = |entry: &Entry<&'a str>| match entry.clone() {
        Entry::Message(message) => {
            Some((message.id.name.into(), Entry::Message(Message { comment: None, ..message })))
        }
        Entry::Term(term) => {
            Some((format!("-{}", term.id.name), Entry::Term(Term { comment: None, ..term })))
        }
        _ => None,
    };
    files.iter().flat_map(|file| file.entries()).filter_map(by_id).collect()
}

/// The wanted messages, and the messages and terms that those refer to.
fn with_references<'a>(all: &Entries<'a>, is_wanted: fn(&str) -> bool) -> Entries<'a> {
    let mut wanted: Vec<_> = all.keys().filter(|id| is_wanted(id)).cloned().collect();
    let mut kept = Entries::new();
    while let Some(id) = wanted.pop() {
        let Some(entry) = all.get(&id).filter(|_| !kept.contains_key(&id)) else { continue };
        let (value, attributes) = match entry {
            Entry::Message(message) => (message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (Some(&term.value), &term.attributes),
            _ => continue,
        };
        let patterns = value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value));
        wanted.extend(patterns.flat_map(references));
        kept.insert(id, entry.clone());
    }
    kept
}

fn references(pattern: &Pattern<&str>) -> Vec<String> {
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression } => expression_references(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn expression_references(expression: &Expression<&str>) -> Vec<String> {
    let (inline, variants) = match expression {
        Expression::Inline(inline) => (inline, &[][..]),
        Expression::Select { selector, variants } => (selector, &variants[..]),
    };
    let mut ids = match inline {
        InlineExpression::MessageReference { id, .. } => vec![id.name.into()],
        InlineExpression::TermReference { id, .. } => vec![format!("-{}", id.name)],
        InlineExpression::Placeable { expression } => expression_references(expression),
        _ => Vec::new(),
    };
    ids.extend(variants.iter().flat_map(|variant| references(&variant.value)));
    ids
}

/// The text of a Fluent file, as a JavaScript string.
fn file(entries: Entries<'_>) -> serde_json::Value {
    serialize(&Resource { body: entries.into_values().collect() }).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn published(language: &str, own: &str) -> [String; 2] {
        let messages = Messages::of_language(language, [messages::parse(own.into()).0]);
        let files = modules(&messages, &serde_json::Value::Null);
        ["js/messages.js", "js/engine-messages.js"]
            .map(|path| String::from_utf8_lossy(&files[path]).into_owned())
    }

    #[test]
    fn scripts_get_their_own_messages_and_what_those_refer_to() {
        let own =
            "script-hint = { -tip } { script-hint }\n-tip = A { kind-row }\nhint-units = There";
        let [scripts, engine] = published("en", own);
        for kept in ["script-hint = { -tip }", "-tip = A", "kind-row = row", "script-search = "] {
            assert!(scripts.contains(kept), "{kept}");
        }
        for left_out in ["script-hint = Hint", "hint-units", "kind-box", "template-skip", "#"] {
            assert!(!scripts.contains(left_out), "{left_out}");
        }
        assert!(engine.contains("hint-units = There") && engine.contains("kind-row = row"));
        assert!(!engine.contains("script-search") && !engine.contains("template-skip"));
    }

    #[test]
    fn english_is_sent_only_to_a_language_that_lacks_something() {
        let [scripts, engine] = published("de", "");
        assert!(engine.contains("kind-row = Zeile") && !engine.contains("kind-row = row"));
        assert!(scripts.contains("fallback = \"\";") && scripts.contains("language = \"de\";"));
        let [_, engine] = published("fr", "kind-row = ligne");
        let (own, fallback) = engine.split_once("export const fallback").unwrap();
        assert!(own.contains("kind-row = ligne") && !own.contains("kind-box = box"));
        assert!(fallback.contains("kind-row = row") && fallback.contains("kind-box = box"));
    }
}
