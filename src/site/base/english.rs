//! Marks as `lang="en"` the English that stands in for messages that a site's language lacks.

use crate::messages::{ENGLISH_ENDS, ENGLISH_STARTS, unbracketed};

const BRACKETS: [char; 2] = [ENGLISH_STARTS, ENGLISH_ENDS];

/// Elements that can hold no other, so that they are marked whole.
const TEXT_ONLY: [&str; 6] = ["title", "desc", "option", "textarea", "script", "style"];

/// Elements whose label is all that they say. Any other would pass its language on to its contents.
const LABEL_ONLY: [&str; 3] = ["svg", "img", "input"];

/// A finished file with no brackets left in it, or none if it never had any.
pub(crate) fn mark_file(path: &str, bytes: &[u8]) -> Option<String> {
    let is_markup = path.ends_with(".html") || path.ends_with(".svg");
    let is_text = is_markup || [".json", ".xml", ".webmanifest"].iter().any(|e| path.ends_with(e));
    let text = is_text.then(|| str::from_utf8(bytes).ok())??;
    text.contains(BRACKETS).then(|| if is_markup { mark(text) } else { unbracketed(text) })
}

/// HTML or SVG, with each bracketed run in an element of its own.
pub(crate) fn mark(html: &str) -> String {
    let mut parts = html.split('<');
    let mut depth = 0;
    let mut out = mark_text(parts.next().unwrap_or_default(), "span", &mut depth);
    let mut is_in_svg = false;
    for part in parts {
        let Some((tag, text)) = part.split_once('>') else {
            out.extend(["<", &unbracketed(part)]);
            continue;
        };
        let name = tag.split(char::is_whitespace).next().unwrap_or_default();
        is_in_svg = name == "svg" || is_in_svg && name != "/svg";
        let is_whole = TEXT_ONLY.contains(&name);
        let is_english = is_whole && text.starts_with(ENGLISH_STARTS)
            || LABEL_ONLY.contains(&name) && tag.contains(ENGLISH_STARTS);
        let language = if is_english && !tag.contains(" lang=") { " lang=\"en\"" } else { "" };
        out.extend(["<", name, language, &unbracketed(&tag[name.len()..]), ">"]);
        out += &match name {
            _ if is_whole => unbracketed(text),
            // A link in an English sentence has words of its own.
            "a" if !text.contains(BRACKETS) => text.into(),
            _ => mark_text(text, if is_in_svg { "tspan" } else { "span" }, &mut depth),
        };
    }
    out
}

/// `depth` counts the brackets that are open, since a message may run on past a tag.
fn mark_text(text: &str, element: &str, depth: &mut usize) -> String {
    let (mut out, mut is_open) = (String::new(), false);
    for letter in text.chars() {
        match letter {
            ENGLISH_STARTS => *depth += 1,
            ENGLISH_ENDS => *depth = depth.saturating_sub(1),
            _ => {
                match (is_open, *depth > 0) {
                    (false, true) => out.extend(["<", element, " lang=\"en\">"]),
                    (true, false) => out.extend(["</", element, ">"]),
                    (true, true) | (false, false) => {}
                }
                is_open = *depth > 0;
                out.push(letter);
            }
        }
    }
    if is_open {
        out.extend(["</", element, ">"]);
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_is_marked_as_its_place_allows() {
        for (written, marked) in [
            ("<p>Oui. [No [more].]</p>", "<p>Oui. <span lang='en'>No more.</span></p>"),
            (
                "<p>[See <a>Paire</a>.]</p>",
                "<p><span lang='en'>See </span><a>Paire</a><span lang='en'>.</span></p>",
            ),
            ("<option value='1'>[Any]</option>", "<option lang='en' value='1'>Any</option>"),
            ("<nav aria-label='[Site]'>Oui</nav>", "<nav aria-label='Site'>Oui</nav>"),
            (
                "<svg aria-label='[A]'><text>[B]</text></svg>[C]",
                "<svg lang='en' aria-label='A'><text><tspan lang='en'>B</tspan></text></svg>\
                 <span lang='en'>C</span>",
            ),
        ] {
            let written = written.replace('[', "\u{206A}").replace(']', "\u{206B}");
            assert_eq!(mark(&written).replace('"', "'"), marked);
        }
    }
}
