//! Highlighting for code blocks and Eureka notation.

use std::sync::LazyLock;

use syntect::html::{ClassStyle, ClassedHTMLGenerator};
use syntect::parsing::{SyntaxDefinition, SyntaxSet, SyntaxSetBuilder};

use crate::site::base::html::escape;
use crate::site::base::limits;

pub(super) const EUREKA: &str = "eureka";

// In a set of their own, since merging them with the defaults takes 200 ms.
static OWN: LazyLock<SyntaxSet> = LazyLock::new(|| {
    let mut set = SyntaxSetBuilder::new();
    for text in [include_str!("eureka.sublime-syntax"), include_str!("toml.sublime-syntax")] {
        let syntax = SyntaxDefinition::load_from_str(text, true, None);
        set.add(syntax.expect("the built-in syntaxes are valid"));
    }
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
        _ if OWN.find_syntax_by_token(language).is_some() => &*OWN,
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
