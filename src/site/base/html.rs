//! Writing text into HTML, and reading links and anchors back out.

use std::collections::BTreeSet;
use std::ops::Range;

use lol_html::html_content::ContentType;
use lol_html::{HtmlRewriter, Settings, doc_text, element};
use serde::{Deserialize, Serialize};

/// Safe in an element or a double-quoted attribute, in HTML or XML.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            _ => escaped.push(c),
        }
    }
    escaped
}

fn unescape(value: &str) -> String {
    if !value.contains('&') {
        return value.into();
    }
    let entities =
        [("&#x2F;", "/"), ("&#x27;", "'"), ("&#39;", "'"), ("&quot;", "\""), ("&amp;", "&")];
    entities.iter().fold(value.into(), |text: String, (entity, c)| text.replace(entity, c))
}

/// Calls `visit` for each attribute that holds an anchor or links, with the range of its value.
fn scan(html: &str, mut visit: impl FnMut(Holds, Range<usize>)) {
    let handler = element!("*", |element| {
        for attribute in element.attributes() {
            let name = attribute.name_source_location().and_then(|name| html.get(name.bytes()));
            let holds = name.and_then(Holds::of);
            if let Some((holds, value)) = holds.zip(attribute.value_source_location()) {
                visit(holds, value.bytes());
            }
        }
        Ok(())
    });
    let settings = Settings::new().with_strict(false).append_element_content_handler(handler);
    let mut reader = HtmlRewriter::new(settings, |_: &[u8]| {});
    // It is not strict, has no memory limit and has no handler that fails, so it reads any text.
    let _ = reader.write(html.as_bytes()).and_then(|()| reader.end());
}

/// What an attribute's value is.
#[derive(Clone, Copy)]
enum Holds {
    Anchor,
    Link,
    /// Links with sizes: `small.png 1x, large.png 2x`.
    SourceSet,
}

impl Holds {
    fn of(attribute: &str) -> Option<Self> {
        const ATTRIBUTES: [(&str, Holds); 7] = [
            ("id", Holds::Anchor),
            ("name", Holds::Anchor),
            ("href", Holds::Link),
            ("src", Holds::Link),
            ("poster", Holds::Link),
            ("srcset", Holds::SourceSet),
            ("imagesrcset", Holds::SourceSet),
        ];
        let known = ATTRIBUTES.iter().find(|(name, _)| name.eq_ignore_ascii_case(attribute));
        known.map(|&(_, holds)| holds)
    }

    /// The links in the part of `html` that is such a value.
    fn links(self, html: &str, value: Range<usize>) -> Vec<Range<usize>> {
        let (end, mut rest) = (value.end, &html[value]);
        let mut links = Vec::new();
        match self {
            Self::Anchor => {}
            Self::Link => {
                let start = end - rest.trim_ascii_start().len();
                links.push(start..start + rest.trim_ascii().len());
            }
            Self::SourceSet => loop {
                rest = rest.trim_start_matches(|c: char| c.is_ascii_whitespace() || c == ',');
                let Some(word) = rest.split_ascii_whitespace().next() else { break };
                // A comma inside a link is part of it. Only one at its end, or after it, separates.
                let (start, link) = (end - rest.len(), word.trim_end_matches(','));
                links.push(start..start + link.len());
                rest = rest[link.len()..].split_once(',').map_or("", |(_, next)| next);
            },
        }
        links
    }
}

/// `html` with each link replaced by what `rewrite` gives, and every other byte as it was.
pub(crate) fn rewrite_links(html: &str, mut rewrite: impl FnMut(&str) -> String) -> String {
    let mut rewritten = String::new();
    let mut done = 0;
    scan(html, |holds, value| {
        for link in holds.links(html, value) {
            rewritten += &html[done..link.start];
            done = link.end;
            rewritten += &rewrite(&html[link]);
        }
    });
    rewritten + &html[done..]
}

/// `html` without its links to what `is_gone`. A link keeps its text, and a picture is removed.
pub(crate) fn without_links(html: &str, is_gone: impl Fn(&str) -> bool) -> String {
    let unlink = element!("*", |element| {
        let leads_nowhere = |name| element.get_attribute(name).is_some_and(|link| is_gone(&link));
        match (leads_nowhere("src"), leads_nowhere("href")) {
            (true, _) => element.remove_and_keep_content(),
            (_, true) => element.remove_attribute("href"),
            _ => {}
        }
        Ok(())
    });
    let settings = Settings::new().with_strict(false).append_element_content_handler(unlink);
    lol_html::rewrite_str(html, settings).unwrap_or_else(|_| html.into())
}

/// The text that a reader sees, with backticks round each `<code>`.
pub(crate) fn words(html: &str) -> String {
    const SPANS: [&str; 9] = ["a", "b", "i", "u", "em", "strong", "span", "mark", "tspan"];
    let mark = element!("*", |element| {
        let tag = element.tag_name();
        let edge = if tag == "code" {
            "`"
        } else if SPANS.contains(&&*tag) {
            ""
        } else {
            "\n"
        };
        element.before(edge, ContentType::Text);
        element.after(edge, ContentType::Text);
        if tag == "script" || tag == "style" {
            element.remove();
        }
        Ok(())
    });
    let settings = Settings::new().with_strict(false).append_element_content_handler(mark);
    let marked = lol_html::rewrite_str(html, settings).unwrap_or_default();
    let mut words = String::new();
    let gather = doc_text!(|text| {
        words += text.as_str();
        Ok(())
    });
    let settings = Settings::new().with_strict(false).append_document_content_handler(gather);
    let _ = lol_html::rewrite_str(&marked, settings);
    unescape_text(&words)
}

/// The values of the attributes that a reader sees or hears.
pub(crate) fn labels(html: &str) -> Vec<String> {
    let mut labels = Vec::new();
    let gather = element!("*", |element| {
        let values = ["alt", "title", "aria-label"].map(|name| element.get_attribute(name));
        labels.extend(values.iter().flatten().map(|value| unescape_text(value)));
        Ok(())
    });
    let settings = Settings::new().with_strict(false).append_element_content_handler(gather);
    let _ = lol_html::rewrite_str(html, settings);
    labels
}

/// Resolves every entity, by markdown's own table of them.
fn unescape_text(text: &str) -> String {
    let resolve = |piece: &str| -> Option<String> {
        let (name, rest) = piece
            .split_once(';')
            .filter(|(name, _)| name.chars().all(|c| c.is_alphanumeric() || c == '#'))?;
        let entity = format!("&{name};");
        let pulldown_cmark::Event::Text(symbol) = pulldown_cmark::Parser::new(&entity).nth(1)?
        else {
            return None;
        };
        Some(format!("{symbol}{rest}"))
    };
    let mut pieces = text.split('&');
    let first = pieces.next().unwrap_or_default().to_string();
    pieces.fold(first, |all, piece| all + &resolve(piece).unwrap_or_else(|| format!("&{piece}")))
}

/// The anchors and the links in a finished page.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Anchors {
    pub(crate) ids: BTreeSet<String>,
    pub(crate) links: BTreeSet<String>,
}

impl Anchors {
    /// The page's `diagrams` are not read: they are most of its bytes, and have no id or link.
    pub(crate) fn of(html: &str, diagrams: &[&str]) -> Self {
        let html = without(html, diagrams);
        let mut found = Self::default();
        scan(&html, |holds, value| match holds {
            Holds::Anchor => drop(found.ids.insert(unescape(&html[value]))),
            Holds::Link | Holds::SourceSet => {
                let links = holds.links(&html, value).into_iter();
                found.links.extend(links.map(|link| unescape(&html[link])));
            }
        });
        found
    }
}

fn without(mut html: &str, diagrams: &[&str]) -> String {
    const OPENING: &str = "<svg";
    let mut kept = String::new();
    while let Some(start) = html.find(OPENING) {
        let diagram = diagrams.iter().find(|diagram| html[start..].starts_with(**diagram));
        let (keep, skip) = diagram.map_or((start + OPENING.len(), 0), |svg| (start, svg.len()));
        kept += &html[..keep];
        html = &html[keep + skip..];
    }
    kept + html
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_links_are_rewritten() {
        let marked = |html| rewrite_links(html, |link| format!("[{link}]"));
        assert_eq!(marked("<A  HREF = ' a ' title=b>"), "<A  HREF = ' [a] ' title=b>");
        assert_eq!(
            marked("<img srcset=\"a,b 1x,c, d 2x\">"),
            "<img srcset=\"[a,b] 1x,[c], [d] 2x\">"
        );
        let inert =
            "<!-- <a href=a> --><script>'<a href=b>'</script><textarea><a href=c></textarea>";
        assert_eq!(marked(inert), inert);
    }

    #[test]
    fn an_authors_own_svg_is_read_and_a_diagram_is_not() {
        let diagram = "<svg><g id=\"drawn\"/></svg>";
        let html = format!("{diagram}<svg><a id=own href=\"a&amp;b\"/></svg>{diagram}<p id=last>");
        let found = Anchors::of(&html, &[diagram]);
        assert_eq!(Vec::from_iter(found.ids), ["last", "own"]);
        assert_eq!(Vec::from_iter(found.links), ["a&b"]);
    }

    #[test]
    fn any_text_is_left_as_it_was_if_its_links_are() {
        let pieces =
            ["<a ", "<svg>", "href", "srcset", "=", "\"", "'", " ", ",", ">", "é", "\0", "/"];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let html: String = (0..12).filter_map(|_| random.choice(pieces)).collect();
            let html = format!("<a {html}>");
            assert_eq!(rewrite_links(&html, str::to_owned), html);
        }
    }
}
