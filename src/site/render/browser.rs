//! The messages and settings that the browser needs, as modules for the scripts to import.

use std::collections::BTreeMap;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource, Term,
};
use fluent_syntax::serializer::serialize;

use crate::messages;
use crate::site::base::Files;
use crate::site::load::Config;

/// Starts the id of every message that a script may ask for.
const SCRIPT_PREFIX: &str = "script-";

/// Messages and terms by id. A term's id starts with `-`, as it does in its file.
type Entries<'a> = BTreeMap<String, Entry<&'a str>>;

/// The two modules, by path. `own` holds the site's Fluent files.
pub(super) fn modules(own: &[Arc<FluentResource>], settings: &serde_json::Value) -> Files {
    let (mut all, mut replacements) = (entries(messages::built_in()), entries(own));
    // The engine has English built in, so it needs only what differs.
    replacements.retain(|id, entry| all.get(id) != Some(entry));
    all.extend(replacements.clone());
    let for_engine = format!("{}export const settings = {settings};\n", module(replacements));
    Files::from([
        ("js/messages.js".into(), module(for_scripts(all)).into_bytes().into()),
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
fn entries<'a>(files: &'a [Arc<FluentResource>]) -> Entries<'a> {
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

/// The scripts' messages, and the messages and terms that those refer to.
fn for_scripts(mut all: Entries<'_>) -> Entries<'_> {
    let mut wanted: Vec<_> =
        all.keys().filter(|id| id.starts_with(SCRIPT_PREFIX)).cloned().collect();
    let mut kept = Entries::new();
    while let Some(id) = wanted.pop() {
        let Some(entry) = all.remove(&id) else { continue };
        let (value, attributes) = match &entry {
            Entry::Message(message) => (message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (Some(&term.value), &term.attributes),
            _ => continue,
        };
        let patterns = value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value));
        wanted.extend(patterns.flat_map(references));
        kept.insert(id, entry);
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

/// A module whose default export is the text of a Fluent file.
fn module(entries: Entries<'_>) -> String {
    let file = serialize(&Resource { body: entries.into_values().collect() });
    format!("export default {};\n", serde_json::Value::from(file))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn published(own: &str) -> [String; 2] {
        let files = modules(&[messages::parse(own.into()).0], &serde_json::Value::Null);
        ["js/messages.js", "js/engine-messages.js"]
            .map(|path| String::from_utf8_lossy(&files[path]).into_owned())
    }

    #[test]
    fn scripts_get_their_own_messages_and_what_those_refer_to() {
        let own =
            "script-hint = { -tip } { script-hint }\n-tip = A { kind-row }\nhint-units = There";
        let [scripts, engine] = published(own);
        for kept in ["script-hint = { -tip }", "-tip = A", "kind-row = row", "script-search = "] {
            assert!(scripts.contains(kept), "{kept}");
        }
        for left_out in ["script-hint = Hint", "hint-units", "kind-box", "template-", "#"] {
            assert!(!scripts.contains(left_out), "{left_out}");
        }
        assert!(engine.contains("hint-units = There") && !engine.contains("kind-row ="));
    }

    #[test]
    fn the_engine_gets_nothing_from_a_site_that_changes_nothing() {
        assert!(published("script-hint = Hint")[1].starts_with("export default \"\";\n"));
    }
}
