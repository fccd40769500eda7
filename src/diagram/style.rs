//! The palette, the stylesheet that pages load, and the part of it that one file needs.

use std::collections::BTreeSet;
use std::sync::LazyLock;

/// A colour, which `diagram.css` uses as `var(--NAME)`.
struct Colour {
    name: &'static str,
    light: &'static str,
    dark: &'static str,
}

const PALETTE: &[Colour] = &[
    Colour { name: "paper", light: "#fbf8f1", dark: "#171614" },
    Colour { name: "ink", light: "#1f1c17", dark: "#e9e4d8" },
    Colour { name: "soft", light: "#5f584b", dark: "#b0a897" },
    Colour { name: "muted", light: "#8f887a", dark: "#7f796c" },
    Colour { name: "rule", light: "#cfc7b4", dark: "#3f3b33" },
    Colour { name: "border", light: "#4a453b", dark: "#9d9686" },
    Colour { name: "entry", light: "#33557d", dark: "#a9c6e8" },
    Colour { name: "blue", light: "#0b5cad", dark: "#7db8ff" },
    Colour { name: "amber", light: "#f5b83d", dark: "#f5d060" },
    Colour { name: "ochre", light: "#b06f00", dark: "#f5d060" },
    Colour { name: "red", light: "#b3261e", dark: "#ff7a66" },
    Colour { name: "link", light: "#7b2cbf", dark: "#d2a6ff" },
    Colour { name: "green", light: "#17733f", dark: "#6fd394" },
    Colour { name: "teal", light: "#00747d", dark: "#5fd0d8" },
    Colour { name: "pink", light: "#b4337a", dark: "#f58cc4" },
    Colour { name: "dark", light: "#1f1c17", dark: "#171614" },
    Colour { name: "glow", light: "#ffe9a3", dark: "#4d4218" },
    Colour { name: "sleeve", light: "#ecdff7", dark: "#382a48" },
];

/// One rule for the root, `.pm`, and one for each class, as `.pm .CLASS`.
const RULES: &str = include_str!("diagram.css");

/// Styles every inline diagram and legend.
pub(crate) static STYLESHEET: LazyLock<String> = LazyLock::new(|| {
    let variables = |value: fn(&Colour) -> &'static str| {
        let each = PALETTE.iter().map(|colour| format!("--{}:{}", colour.name, value(colour)));
        each.collect::<Vec<_>>().join(";")
    };
    let (light, dark) = (variables(|colour| colour.light), variables(|colour| colour.dark));
    format!(
        ".pm{{{light}}}\n@media screen and (prefers-color-scheme:dark){{.pm{{{dark}}}}}\n{RULES}"
    )
});

/// The colours of a diagram that stands alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Light,
    Dark,
    /// Dark where the viewer prefers it and can say so; otherwise light.
    Auto,
}

/// The rules that some markup uses, with colours written out: many viewers have no `var()`.
pub(crate) fn rules_for(markup: &str, theme: Theme) -> String {
    static LIGHT: LazyLock<String> = LazyLock::new(|| with_colours(|colour| colour.light));
    static DARK: LazyLock<String> = LazyLock::new(|| with_colours(|colour| colour.dark));

    let lists = markup.split("class=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let classes: BTreeSet<_> = lists.flat_map(|list| list.split(' ')).collect();
    let is_used = |rule: &&str| {
        let class = rule.strip_prefix(".pm .").and_then(|rest| rest.split('{').next());
        class.is_none_or(|class| classes.contains(class.trim()))
    };
    let used =
        |rules: &str| rules.split_inclusive('}').map(str::trim).filter(is_used).collect::<String>();
    match theme {
        Theme::Light => used(&LIGHT),
        Theme::Dark => used(&DARK),
        Theme::Auto => {
            format!("{}@media (prefers-color-scheme:dark){{{}}}", used(&LIGHT), used(&DARK))
        }
    }
}

/// The rules, with each variable replaced by its colour.
fn with_colours(value: fn(&Colour) -> &'static str) -> String {
    PALETTE.iter().fold(RULES.into(), |rules: String, colour| {
        rules.replace(&format!("var(--{})", colour.name), value(colour))
    })
}
