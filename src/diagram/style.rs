//! The stylesheet, and the part of it that one file needs.

/// Styles every inline diagram and legend. Its first two lines are the light and dark colours,
/// its third styles the root, and each of the rest styles one class.
pub(crate) const STYLESHEET: &str = include_str!("diagram.css");

/// The colours of a diagram that stands alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Light,
    Dark,
    /// Dark where the viewer prefers it and can say so; otherwise light.
    Auto,
}

/// The rules that some markup uses, with colours written out: many viewers have no `var()`.
pub(super) fn rules_for(markup: &str, theme: Theme) -> String {
    if theme == Theme::Auto {
        let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| rules_for(markup, theme));
        return format!("{light}@media (prefers-color-scheme:dark){{{dark}}}");
    }
    let lists = markup.split("class=\"").skip(1);
    let lists = lists.filter_map(|rest| rest.split('"').next());
    let classes: Vec<_> = lists.flat_map(|list| list.split(' ')).collect();
    let mut rules = String::new();
    for rule in STYLESHEET.lines().skip(2) {
        let class = rule.strip_prefix(".pm .").and_then(|r| r.split('{').next());
        if class.is_some_and(|class| !classes.contains(&class)) {
            continue;
        }
        let mut parts = rule.split("var(");
        rules.extend(parts.next());
        for (name, rest) in parts.filter_map(|part| part.split_once(')')) {
            rules += colour(name, theme);
            rules += rest;
        }
    }
    rules
}

/// The value of a variable such as `--ink`.
pub(super) fn colour(name: &str, theme: Theme) -> &'static str {
    let palette = STYLESHEET.lines().nth(usize::from(theme == Theme::Dark));
    let mut entries = palette.unwrap_or_default().split(['{', ';', '}']);
    let value = entries.find_map(|entry| entry.strip_prefix(name)?.strip_prefix(':'));
    value.unwrap_or_default()
}
