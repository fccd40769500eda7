//! SVG, MathML and images.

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
    /// A file of its own, whose ids cannot clash with a page's, and which can load no other.
    File,
}

impl Context<'_> {
    /// An `<svg>` or a `<math>`, with its namespace.
    pub(super) fn drawing(&mut self, root: ElementRef<'_>, within: Within) -> Option<Element> {
        let is_svg = root.value().name() == "svg";
        let drawing = self.part(root, is_svg, within, 0)?;
        Some(match is_svg {
            true => (drawing.with("xmlns", "http://www.w3.org/2000/svg"))
                .with("xmlns:xlink", "http://www.w3.org/1999/xlink"),
            false => drawing.with("xmlns", "http://www.w3.org/1998/Math/MathML"),
        })
    }

    fn part(
        &mut self,
        part: ElementRef<'_>,
        is_svg: bool,
        within: Within,
        depth: usize,
    ) -> Option<Element> {
        let (names, attributes) =
            if is_svg { (SVG, SVG_ATTRIBUTES) } else { (MATHS, MATHS_ATTRIBUTES) };
        let name = match part.value().name() {
            // A diagram's cells have unpainted targets, which are for scripts.
            "g" if part.child_elements().any(|cell| cell.attr("data-cell").is_some()) => None,
            "a" if is_svg => {
                let is_text = |name| ["text", "tspan"].contains(&name);
                let parent = part.parent().and_then(ElementRef::wrap);
                Some(if parent.is_some_and(|one| is_text(one.value().name())) {
                    "tspan"
                } else {
                    "g"
                })
            }
            name => names.find(name),
        };
        let mut element = Element::new(name.filter(|_| depth < limits::NESTING)?);
        for (name, value) in part.value().attrs() {
            let kept = match (name, within) {
                ("id", Within::Page) => self.claim(value).map(|id| ("id", id)),
                ("id", Within::File) => Some(("id", value.into())),
                ("href", _) => {
                    self.reference(element.name, value, within).map(|link| ("xlink:href", link))
                }
                ("style", _) => {
                    vocabulary::style(value).map(|style| ("style", self.local(&style, within)))
                }
                ("role", _) if depth == 0 && is_svg && value == "img" => {
                    Some(("role", value.into()))
                }
                ("aria-label", _) if depth == 0 && is_svg => Some(("aria-label", value.into())),
                ("aria-hidden", _) if is_svg && value == "true" => {
                    Some(("aria-hidden", value.into()))
                }
                _ => attributes.find(name).map(|name| (name, self.local(value, within))),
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
                "style" => Node::Text(self.local(text, within)),
                _ => Node::Text(text.to_string()),
            });
            let inner = ElementRef::wrap(child)
                .and_then(|inner| self.part(inner, is_svg, within, depth + 1));
            element.children.extend(text.or(inner.map(Node::from)));
        }
        Some(element)
    }

    /// What a part of a drawing refers to: another part, or an image.
    fn reference(&mut self, element: &str, link: &str, within: Within) -> Option<String> {
        match (element, link.strip_prefix('#'), within) {
            ("g" | "tspan", ..) => None,
            (_, Some(_), Within::File) => Some(link.into()),
            (_, Some(id), Within::Page) => Some(format!("#{}", self.id(id))),
            ("image", None, Within::Page) => self.image(link),
            ("image", None, Within::File) => {
                link.starts_with("data:image/").then(|| link.split_whitespace().collect())
            }
            _ => None,
        }
    }

    /// A value in which each `url(#id)` has the id as the book has it.
    fn local(&self, value: &str, within: Within) -> String {
        let mut pieces = value.split("url(#");
        let first = pieces.next().unwrap_or_default().to_string();
        pieces.fold(first, |all, piece| match (piece.split_once(')'), within) {
            (Some((id, rest)), Within::Page) => format!("{all}url(#{}){rest}", self.id(id)),
            _ => format!("{all}url(#{piece}"),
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
        let drawing = Context::new(self.site, file, String::new())
            .drawing(parsed.select(&ROOT).next()?, Within::File)?;
        Some(self.add_image(SVG_TYPE, drawing.markup().as_bytes().into()))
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
