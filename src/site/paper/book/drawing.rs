//! SVG, MathML and images.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use data_encoding::BASE64;
use percent_encoding::percent_decode_str;
use scraper::{ElementRef, Html, Selector};

use super::context::Context;
use super::tree::{Element, Node};
use super::vocabulary::{self, MATHS, MATHS_ATTRIBUTES, SVG, SVG_ATTRIBUTES};
use crate::site::base::limits;

pub(super) const SVG_TYPE: &str = "image/svg+xml";

/// Where an `<svg>` or a `<math>` is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Within {
    Page,
    /// A file of its own, which can load no other.
    File,
}

/// What holds for the whole of one `<svg>` or `<math>`.
struct Drawing<'d> {
    is_svg: bool,
    within: Within,
    ids: HashSet<&'d str>,
}

impl Context<'_> {
    /// An `<svg>` or a `<math>`, with its namespace.
    pub(super) fn drawing(&mut self, root: ElementRef<'_>, within: Within) -> Option<Element> {
        let is_svg = root.value().name() == "svg";
        let ids = root.descendent_elements().filter_map(|part| part.attr("id")).collect();
        let mut element = self.part(root, &Drawing { is_svg, within, ids }, 0)?;
        if !is_svg {
            return Some(element.with("xmlns", "http://www.w3.org/1998/Math/MathML"));
        }
        for (name, only) in
            [("role", Some("img")), ("aria-hidden", Some("true")), ("aria-label", None)]
        {
            let value = root.attr(name).filter(|value| only.is_none_or(|only| only == *value));
            element.attributes.extend(value.map(|value| (name, value.into())));
        }
        let element = element.with("xmlns", "http://www.w3.org/2000/svg");
        Some(element.with("xmlns:xlink", "http://www.w3.org/1999/xlink"))
    }

    fn part(&mut self, part: ElementRef<'_>, whole: &Drawing<'_>, depth: usize) -> Option<Element> {
        let name = if whole.is_svg { svg_name(part) } else { maths_name(part) };
        let mut element = Element::new(name.filter(|_| depth < limits::NESTING)?);
        let known = if whole.is_svg { SVG_ATTRIBUTES } else { MATHS_ATTRIBUTES };
        for (name, value) in part.value().attrs() {
            let kept = match name {
                "id" => self.claim(value).map(|id| ("id", id)),
                "href" => self.reference(element.name, value, whole).map(|to| ("xlink:href", to)),
                "style" => {
                    vocabulary::style(value).map(|style| ("style", self.local(&style, whole)))
                }
                _ if !allows(element.name, name) => None,
                _ => known.find(name).map(|name| (name, self.local(value, whole))),
            };
            if let Some((name, value)) = kept {
                element.set(name, value);
            }
        }
        if ["use", "image"].contains(&element.name) {
            element.get("xlink:href")?;
        }
        for child in part.children() {
            let text = child.value().as_text().map(|text| match element.name {
                "style" => Node::Text(self.local(text, whole)),
                _ => Node::Text(text.to_string()),
            });
            let inner =
                ElementRef::wrap(child).and_then(|inner| self.part(inner, whole, depth + 1));
            element.children.extend(text.or(inner.map(Node::from)));
        }
        Some(element)
    }

    /// What a part of a drawing refers to: another part, or an image.
    fn reference(&mut self, element: &str, link: &str, whole: &Drawing<'_>) -> Option<String> {
        match (element, link.strip_prefix('#'), whole.within) {
            _ if !whole.is_svg => None,
            ("g" | "tspan", ..) => None,
            (_, Some(id), _) => whole.ids.contains(id).then(|| format!("#{}", self.id(id))),
            ("image", None, Within::Page) => self.image(link),
            ("image", None, Within::File) => {
                link.starts_with("data:image/").then(|| link.split_whitespace().collect())
            }
            (_, None, _) => None,
        }
    }

    /// A value or a stylesheet, in which each `#id` of the drawing is as the book has it.
    fn local(&self, value: &str, whole: &Drawing<'_>) -> String {
        let mut pieces = value.split('#');
        let first = pieces.next().unwrap_or_default().to_string();
        pieces.fold(first, |all, piece| {
            let rest = piece.trim_start_matches(|c: char| c.is_alphanumeric() || "-_".contains(c));
            match &piece[..piece.len() - rest.len()] {
                id if whole.ids.contains(id) => format!("{all}#{}{rest}", self.id(id)),
                _ => format!("{all}#{piece}"),
            }
        })
    }

    /// Adds the image at a link to the book, and gives its path there. None if the site does not
    /// hold it, or it is no image.
    pub(super) fn image(&mut self, link: &str) -> Option<String> {
        let (file, bytes) = match link.trim().strip_prefix("data:") {
            Some(data) => (String::new(), decode(data)?),
            None => {
                let file = self.target(link.trim()).filter(|file| *file != self.file)?;
                (file.clone(), self.site.files[&file].clone())
            }
        };
        if let Some(media_type) = raster_type(&bytes) {
            return Some(self.add_image(media_type, bytes));
        }
        // Drawing programs add markup of their own, which an EPUB may not hold.
        static ROOT: LazyLock<Selector> =
            LazyLock::new(|| Selector::parse("body > svg").expect("it is a selector"));
        let parsed = Html::parse_document(&crate::formats::decode(&bytes).ok()?);
        let drawing = Context::new(self.site, file, "image".into())
            .drawing(parsed.select(&ROOT).next()?, Within::File)?;
        Some(self.add_image(SVG_TYPE, drawing.markup().as_bytes().into()))
    }
}

fn svg_name(part: ElementRef<'_>) -> Option<&'static str> {
    let parent = part.parent().and_then(ElementRef::wrap).map(|parent| parent.value().name());
    match (part.value().name(), parent) {
        // A diagram's cells have unpainted targets, which are for scripts.
        ("g", _) if part.child_elements().any(|cell| cell.attr("data-cell").is_some()) => None,
        ("a", Some("text" | "tspan")) => Some("tspan"),
        ("a", _) => Some("g"),
        (name, _) => SVG.find(name),
    }
}

fn maths_name(part: ElementRef<'_>) -> Option<&'static str> {
    let sets_style = ["displaystyle", "scriptlevel"].iter().any(|name| part.attr(name).is_some());
    MATHS.find(match part.value().name() {
        "mrow" if sets_style => "mstyle",
        name => name,
    })
}

/// Browsers take these two attributes on any part of a formula. An EPUB's MathML 3 does not.
fn allows(element: &str, attribute: &str) -> bool {
    match attribute {
        "displaystyle" => ["math", "mstyle", "mtable"].contains(&element),
        "scriptlevel" => ["math", "mstyle"].contains(&element),
        _ => true,
    }
}

/// The bytes of a `data:` URL, from what follows its colon.
fn decode(data: &str) -> Option<Arc<[u8]>> {
    let (kind, text) = data.split_once(',')?;
    let mut bytes: Vec<u8> = percent_decode_str(text).collect();
    if kind.ends_with(";base64") {
        bytes.retain(|byte| !byte.is_ascii_whitespace());
        bytes = BASE64.decode(&bytes).ok()?;
    }
    Some(bytes.into())
}

/// An image's type, by its first bytes: a browser forgives a wrong ending, and an EPUB does not.
fn raster_type(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(usize, &[u8], &str); 5] = [
        (0, b"\x89PNG", "image/png"),
        (0, b"\xff\xd8\xff", "image/jpeg"),
        (0, b"GIF8", "image/gif"),
        (8, b"WEBP", "image/webp"),
        (4, b"ftypavi", "image/avif"),
    ];
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    SIGNATURES.iter().find(|(at, mark, _)| has(*at, mark)).map(|&(.., media_type)| media_type)
}
