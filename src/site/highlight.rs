//! Highlighting for code blocks and Eureka notation.

use std::sync::LazyLock;

use syntect::html::{ClassStyle, ClassedHTMLGenerator};
use syntect::parsing::{SyntaxDefinition, SyntaxSet, SyntaxSetBuilder};

use super::html::escape;
use super::limits;

pub(super) const EUREKA: &str = "eureka";

// In a set of its own, since merging it with the defaults costs far more than either.
static OWN: LazyLock<SyntaxSet> = LazyLock::new(|| {
    let mut set = SyntaxSetBuilder::new();
    let syntax = SyntaxDefinition::load_from_str(include_str!("eureka.sublime-syntax"), true, None);
    set.add(syntax.expect("the built-in syntax is valid"));
    set.build()
});
static DEFAULTS: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);

/// `code` as spans with `hl-` classes; merely escaped if the language is unknown.
pub(super) fn highlight(language: &str, code: &str) -> String {
    spans(language, code).unwrap_or_else(|| escape(code))
}

fn spans(language: &str, code: &str) -> Option<String> {
    let set = match language {
        _ if code.len() > limits::HIGHLIGHT_BYTES => return None,
        "" | "text" => return None,
        EUREKA => &*OWN,
        _ => &*DEFAULTS,
    };
    let style = ClassStyle::SpacedPrefixed { prefix: "hl-" };
    let syntax = set.find_syntax_by_token(language)?;
    let mut html = ClassedHTMLGenerator::new_with_class_style(syntax, set, style);
    for line in code.split_inclusive('\n') {
        html.parse_html_for_line_which_includes_newline(line).ok()?;
    }
    Some(html.finalize())
}
