//! A built page into valid XHTML. A browser's parser reads it, and each element is then kept,
//! renamed or left out, so that it stands only where the standard allows.

use std::sync::LazyLock;

use scraper::{ElementRef, Html, Selector};

use super::context::Context;
use super::drawing::Within;
use super::tree::{Element, Node};
use super::vocabulary::{self, BLOCKS, INLINE, LINES, MEDIA, OTHER_BLOCKS, UNSEEN};
use crate::site::base::limits;

/// The parts of the theme's pages that are of use only on the site.
const SITE_ONLY: &str = "[hidden], .screen-only, .masthead, .colophon, a.skip, a.anchor, nav.toc, \
    nav.turn, nav.letters, nav.topics, .title .kicker, .title .start, .lesson-end, \
    .endnotes .actions, main > .actions, details.position, .terms details, .map ~ details, \
    main.home > :not(.title, .prose)";

/// Below this many elements, only the text is kept.
const DEEPEST: usize = 3 * limits::NESTING;

/// What may stand in a place.
#[derive(Clone, Copy, PartialEq)]
enum Room {
    Blocks,
    Line,
}

/// Where an element is.
#[derive(Clone, Copy)]
struct Place {
    room: Room,
    /// Its parent, as the book names it.
    parent: &'static str,
    depth: usize,
}

impl Context<'_> {
    /// The main part of a page.
    pub(super) fn clean(&mut self, html: &str) -> Vec<Node> {
        let page = Html::parse_document(html);
        let elements = || page.root_element().descendent_elements();
        let named = |name| elements().find(|element| element.value().name() == name);
        let place = Place { room: Room::Blocks, parent: "div", depth: 0 };
        let main = named("main").or_else(|| named("body"));
        main.map(|main| self.children(main, place)).unwrap_or_default()
    }

    fn children(&mut self, parent: ElementRef<'_>, place: Place) -> Vec<Node> {
        let mut nodes = Vec::new();
        for child in parent.children() {
            nodes.extend(child.value().as_text().map(|text| Node::Text(text.to_string())));
            nodes.extend(ElementRef::wrap(child).and_then(|element| self.node(element, place)));
        }
        nodes
    }

    fn node(&mut self, source: ElementRef<'_>, place: Place) -> Option<Node> {
        static LEFT_OUT: LazyLock<Selector> =
            LazyLock::new(|| Selector::parse(SITE_ONLY).expect("they are selectors"));
        let written = source.value().name();
        let mut element = match written {
            _ if UNSEEN.has(written) || LEFT_OUT.matches(&source) => return None,
            _ if place.depth > DEEPEST => return Some(Node::Text(source.text().collect())),
            "svg" | "math" => return self.drawing(source, Within::Page).map(Node::from),
            "img" => match source.attr("src").and_then(|link| self.image(link)) {
                Some(path) => Element::new("img").with("src", path).with("alt", ""),
                None => self.stand_in(source),
            },
            _ if MEDIA.has(written) => self.stand_in(source),
            _ => self.container(source, place),
        };
        for (name, value) in source.value().attrs() {
            let is_numbered = element.name != "li" || name != "value" || place.parent == "ol";
            if let Some((name, value)) = vocabulary::attribute(element.name, name, value)
                && is_numbered
            {
                element.set(name, value);
            }
        }
        let anchor = source.attr("id").or(source.attr("name").filter(|_| written == "a"));
        if let Some(id) = anchor.and_then(|id| self.claim(id)) {
            element.set("id", id);
        }
        if element.name != written {
            // The stylesheet sets it as what it was.
            element.add_class(&format!("was-{written}"));
            if element.name == "span" && is_block(written) {
                element.add_class("block");
            }
        }
        if element.name == "a" && element.get("href").is_none() {
            element.attributes.retain(|(name, _)| !["role", "aria-label"].contains(name));
        }
        Some(element.into())
    }

    /// A link to what the book cannot hold.
    fn stand_in(&mut self, source: ElementRef<'_>) -> Element {
        let mut parts = source.descendent_elements();
        let link =
            parts.find_map(|part| part.attr("src").or(part.attr("data"))).unwrap_or_default();
        self.left_out.push(link.into());
        let address = self.link(link).filter(|_| !link.is_empty());
        let label = ["alt", "title", "aria-label"].iter().filter_map(|name| source.attr(name));
        let mut label = label.chain(address.as_deref()).chain([link]);
        let label = label.find(|label| !label.trim().is_empty()).unwrap_or_default();
        match &address {
            Some(address) if !is_inside(source, "a") => Element::new("a").with("href", address),
            _ => Element::new("span"),
        }
        .holding(label)
    }

    /// An element that holds others, without its attributes.
    fn container(&mut self, source: ElementRef<'_>, place: Place) -> Element {
        let name = name_for(source, place);
        let room = match name {
            "a" => place.room,
            "li" | "dd" | "td" | "figcaption" | "thead" | "tbody" | "tfoot" | "tr" => Room::Blocks,
            _ if BLOCKS.has(name) => Room::Blocks,
            _ => Room::Line,
        };
        // A list of terms may put each term and its definition in a `<div>`.
        let parent = if (place.parent, name) == ("dl", "div") { "dl" } else { name };
        let mut element = Element::new(name);
        element.children = self.children(source, Place { room, parent, depth: place.depth + 1 });
        if let Some(link) = source.attr("href").filter(|_| name == "a").and_then(|to| self.link(to))
        {
            element.set("href", link);
        }
        mend(&mut element);
        element
    }
}

/// What an element is called in the book.
fn name_for(source: ElementRef<'_>, place: Place) -> &'static str {
    let written = source.value().name();
    let fitting = match (place.parent, written) {
        (_, "a" | "dfn") if is_inside(source, written) => None,
        (_, "a") => Some("a"),
        (_, "tt") => Some("code"),
        (_, "strike") => Some("s"),
        (_, "ruby") => Some("ruby").filter(|_| !is_inside(source, "ruby")),
        ("ruby", "rt") => Some("rt"),
        ("ul" | "ol", "li")
        | ("dl", "dt" | "dd")
        | ("figure", "figcaption")
        | ("table", "caption" | "thead" | "tbody" | "tfoot")
        | ("thead" | "tbody" | "tfoot", "tr")
        | ("tr", "th" | "td") => OTHER_BLOCKS.find(written),
        _ if place.room == Room::Line => INLINE.find(written),
        _ => LINES.find(written).or(BLOCKS.find(written)).or(INLINE.find(written)),
    };
    let has_blocks = || source.descendent_elements().any(|inner| is_block(inner.value().name()));
    fitting
        .unwrap_or_else(|| if place.room == Room::Blocks && has_blocks() { "div" } else { "span" })
}

fn is_block(name: &str) -> bool {
    LINES.has(name) || BLOCKS.has(name) || OTHER_BLOCKS.has(name)
}

fn is_inside(element: ElementRef<'_>, name: &str) -> bool {
    element.ancestors().filter_map(ElementRef::wrap).any(|outer| outer.value().name() == name)
}

/// Puts right the elements whose children must be of certain kinds, or in a certain order.
fn mend(element: &mut Element) {
    let children = &mut element.children;
    match element.name {
        "ul" | "ol" => {
            for child in
                children.iter_mut().filter(|one| !one.is_blank() && one.name() != Some("li"))
            {
                *child = Element::new("li").with("class", "stray").holding(child.clone()).into();
            }
        }
        "dl" if !is_terms(children) && !is_groups_of_terms(children) => {
            element.name = "div";
            element.children.iter_mut().for_each(undefine);
        }
        "ruby" => {
            children.retain(|child| !child.is_blank());
            if children.last().and_then(Node::name) != Some("rt") {
                children.push(Element::new("rt").into());
            }
        }
        "figure" => {
            let solid = || children.iter().enumerate().filter(|(_, child)| !child.is_blank());
            let mut ends = solid().next().into_iter().chain(solid().next_back());
            let caption = ends.find(|(_, child)| child.name() == Some("figcaption"));
            let caption = caption.map(|(index, _)| index);
            let others =
                children.iter_mut().enumerate().filter(|(index, _)| Some(*index) != caption);
            others.for_each(|(_, child)| rename(child, "figcaption", "div"));
        }
        "table" => {
            let order = ["caption", "thead", "tbody", "tfoot"];
            for only in ["thead", "tfoot"] {
                let later = children.iter_mut().filter(|child| child.name() == Some(only)).skip(1);
                later.for_each(|child| rename(child, only, "tbody"));
            }
            children.sort_by_key(|child| order.iter().position(|name| child.name() == Some(name)));
            children.dedup_by(|later, first| match (first, later) {
                (Node::Element(first), Node::Element(later)) if later.name == "caption" => {
                    first.children.append(&mut later.children);
                    true
                }
                _ => false,
            });
        }
        _ => {}
    }
}

fn rename(node: &mut Node, from: &str, to: &'static str) {
    if let Node::Element(element) = node
        && element.name == from
    {
        element.add_class(&format!("was-{from}"));
        element.name = to;
    }
}

/// Whether these are terms and definitions alone, from a term to a definition.
fn is_terms(nodes: &[Node]) -> bool {
    let names: Vec<_> = nodes.iter().filter(|node| !node.is_blank()).map(Node::name).collect();
    matches!(names[..], [Some("dt"), .., Some("dd")])
        && names.iter().all(|name| matches!(name, Some("dt" | "dd")))
}

fn is_groups_of_terms(nodes: &[Node]) -> bool {
    nodes.iter().all(|node| match node {
        Node::Element(group) => group.name == "div" && is_terms(&group.children),
        Node::Text(_) => node.is_blank(),
    })
}

/// Makes plain blocks of the terms and definitions of a list that is not well formed.
fn undefine(node: &mut Node) {
    if let Node::Element(group) = node
        && group.name == "div"
    {
        group.children.iter_mut().for_each(undefine);
    }
    rename(node, "dt", "div");
    rename(node, "dd", "div");
}
