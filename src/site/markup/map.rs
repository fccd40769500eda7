//! The map of the catalogue: nested lists, which the theme draws as trees.
//!
//! A technique appears under each of those that generalise it, so no two lines need cross.

use crate::messages::{Messages, message};
use crate::site::base::html::escape;
use crate::site::index::Link;

/// With this many branches that lead no further, they share one frame and one line.
const FRAMED: usize = 3;

pub(super) struct Node<'a> {
    pub(super) link: Link<'a>,
    /// The nodes of which it is a special case.
    pub(super) general: Vec<usize>,
    pub(super) complements: Vec<usize>,
}

struct Map<'a> {
    messages: &'a Messages,
    nodes: &'a [Node<'a>],
}

/// The map as HTML. It leaves out a node that is related to no other.
pub(super) fn draw(messages: &Messages, nodes: &[Node<'_>]) -> String {
    let map = Map { messages, nodes };
    let all = || 0..nodes.len();
    let roots = all().filter(|&index| nodes[index].general.is_empty() && map.has_cases(index));
    let mut html = list("cases", &roots.map(|root| map.tree(root)).collect::<String>());
    let complements: String = all().filter_map(|index| map.complements(index)).collect();
    if !complements.is_empty() {
        let heading = escape(&messages.text(message!("site-map-complements")));
        html += &format!("<p>{heading}</p>{}", list("complements", &complements));
    }
    html
}

impl Map<'_> {
    fn cases(&self, general: usize) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(move |&index| self.nodes[index].general.contains(&general))
    }

    fn has_cases(&self, index: usize) -> bool {
        self.cases(index).next().is_some()
    }

    /// A node and its special cases. Theirs are drawn once, under their first generalisation.
    fn tree(&self, index: usize) -> String {
        let (branches, ends): (Vec<_>, Vec<_>) = self
            .cases(index)
            .partition(|&case| self.has_cases(case) && self.nodes[case].general[0] == index);
        let end = |case: usize| {
            let technique = self.title(case);
            match self.has_cases(case) {
                true => self.messages.text(message!("site-map-continued", technique)),
                false => technique,
            }
        };
        let ends: Vec<_> = ends.into_iter().map(|case| self.anchor(case, &end(case))).collect();
        self.item(index, branches.into_iter().map(|case| self.tree(case)).collect(), &ends)
    }

    /// A node and its later complements, so that each pair is drawn once.
    fn complements(&self, index: usize) -> Option<String> {
        let later = self.nodes[index].complements.iter().filter(|&&other| other > index);
        let ends: Vec<_> = later.map(|&other| self.anchor(other, &self.title(other))).collect();
        (!ends.is_empty()).then(|| self.item(index, String::new(), &ends))
    }

    fn item(&self, index: usize, mut branches: String, ends: &[String]) -> String {
        if ends.len() < FRAMED {
            branches.extend(ends.iter().map(|end| format!("<li>{end}</li>")));
        } else {
            branches += &format!("<li><div class=\"several\">{}</div></li>", ends.join(" "));
        }
        format!("<li>{}<ul>{branches}</ul></li>", self.anchor(index, &self.title(index)))
    }

    fn title(&self, index: usize) -> String {
        self.nodes[index].link.title.clone()
    }

    fn anchor(&self, index: usize, text: &str) -> String {
        let url = self.nodes[index].link.url.as_ref();
        let href = url.map(|url| format!(" href=\"{url}\"")).unwrap_or_default();
        format!("<a{href}>{}</a>", escape(text))
    }
}

fn list(class: &str, items: &str) -> String {
    if items.is_empty() { String::new() } else { format!("<ul class=\"{class}\">{items}</ul>") }
}
