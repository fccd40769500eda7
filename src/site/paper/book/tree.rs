//! A chapter's markup, and how it is written so that it reads the same as HTML and as XML.

use crate::diagram::is_unfit_for_xml;
use crate::site::base::html;

#[derive(Clone)]
pub(super) enum Node {
    Text(String),
    Element(Element),
}

#[derive(Clone)]
pub(super) struct Element {
    pub(super) name: &'static str,
    pub(super) attributes: Vec<(&'static str, String)>,
    pub(super) children: Vec<Node>,
}

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        Self::Element(element)
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Node {
    pub(super) fn name(&self) -> Option<&'static str> {
        match self {
            Self::Text(_) => None,
            Self::Element(element) => Some(element.name),
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if text.trim_ascii().is_empty())
    }
}

impl Element {
    pub(super) fn new(name: &'static str) -> Self {
        Self { name, attributes: Vec::new(), children: Vec::new() }
    }

    pub(super) fn with(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.set(name, value.into());
        self
    }

    pub(super) fn holding(mut self, child: impl Into<Node>) -> Self {
        self.children.push(child.into());
        self
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn set(&mut self, name: &'static str, value: String) {
        self.attributes.retain(|(known, _)| *known != name);
        self.attributes.push((name, value));
    }

    pub(super) fn has_class(&self, class: &str) -> bool {
        self.get("class").is_some_and(|classes| classes.split(' ').any(|one| one == class))
    }

    pub(super) fn add_class(&mut self, class: &str) {
        let classes = format!("{} {class}", self.get("class").unwrap_or_default());
        self.set("class", classes.trim().into());
    }

    /// Calls `visit` on this element, and then on each of those inside it.
    pub(super) fn walk(&mut self, visit: &mut impl FnMut(&mut Self)) {
        visit(self);
        for child in &mut self.children {
            if let Node::Element(element) = child {
                element.walk(visit);
            }
        }
    }

    pub(super) fn markup(&self) -> String {
        let mut out = String::new();
        self.write(&mut out);
        out
    }

    fn write(&self, out: &mut String) {
        out.extend(["<", self.name]);
        for (name, value) in &self.attributes {
            out.extend([" ", name, "=\"", &escape(value), "\""]);
        }
        if ["br", "hr", "img", "wbr"].contains(&self.name) {
            return out.push_str("/>");
        }
        out.push('>');
        for child in &self.children {
            match child {
                Node::Text(text) => out.push_str(&escape(text)),
                Node::Element(element) => element.write(out),
            }
        }
        out.extend(["</", self.name, ">"]);
    }
}

/// Text for XML, which has no way to write most control characters.
pub(super) fn escape(text: &str) -> String {
    html::escape(text).replace(is_unfit_for_xml, " ")
}
