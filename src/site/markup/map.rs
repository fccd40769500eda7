//! The map of the catalogue: each technique to the right of those that generalise it.

use std::fmt::Write;

use crate::messages::{Messages, message};
use crate::site::base::html::escape;
use crate::site::index::Link;

const WIDTH: usize = 128;
const HEIGHT: usize = 32;
const COLUMN: usize = WIDTH + 36;
/// The most characters that fit on one line of a node.
const LINE: usize = 18;
const ROW: usize = HEIGHT + 5;
const TOP: usize = 1;

pub(super) struct Node<'a> {
    pub(super) link: Link<'a>,
    /// The nodes of which it is a special case.
    pub(super) general: Vec<usize>,
    pub(super) complements: Vec<usize>,
}

struct Layout<'a> {
    nodes: &'a [Node<'a>],
    columns: Vec<usize>,
    rows: Vec<Option<usize>>,
    next_row: usize,
}

impl<'a> Layout<'a> {
    fn new(nodes: &'a [Node<'a>]) -> Self {
        let mut columns = vec![0; nodes.len()];
        // No path is longer than the number of nodes, so this settles.
        for _ in nodes {
            for (index, node) in nodes.iter().enumerate() {
                columns[index] =
                    node.general.iter().map(|&other| columns[other] + 1).max().unwrap_or(0);
            }
        }
        Self { nodes, columns, rows: vec![None; nodes.len()], next_row: 0 }
    }

    /// A node's parent in the layout is the nearest of its generalisations.
    fn parent(&self, index: usize) -> Option<usize> {
        self.nodes[index]
            .general
            .iter()
            .copied()
            .min_by_key(|&other| self.columns[index].abs_diff(self.columns[other]))
    }

    /// Puts a node on the same row as its first child, and its other children below.
    fn place(&mut self, index: usize) {
        let row = self.next_row;
        self.rows[index] = Some(row);
        for child in 0..self.nodes.len() {
            if self.rows[child].is_none() && self.parent(child) == Some(index) {
                self.place(child);
            }
        }
        self.next_row = self.next_row.max(row + 1);
    }

    fn corner(&self, index: usize) -> (usize, usize) {
        (1 + self.columns[index] * COLUMN, TOP + self.rows[index].unwrap_or(0) * ROW)
    }
}

pub(super) fn draw(messages: &Messages, nodes: &[Node<'_>]) -> String {
    let mut layout = Layout::new(nodes);
    let is_alone = |&index: &usize| {
        let node = &nodes[index];
        node.general.is_empty()
            && node.complements.is_empty()
            && nodes.iter().all(|other| !other.general.contains(&index))
    };
    let (alone, linked): (Vec<usize>, Vec<usize>) = (0..nodes.len()).partition(is_alone);
    for &index in linked.iter().filter(|&&index| nodes[index].general.is_empty()) {
        layout.place(index);
    }
    let columns = layout.columns.iter().max().map_or(0, |last| last + 1).max(4);
    let mut body = String::new();
    if !alone.is_empty() {
        let y = TOP + layout.next_row * ROW + HEIGHT;
        let heading = escape(&messages.text(message!("site-map-unrelated")));
        let _ = write!(body, "<text class=\"family\" x=\"1\" y=\"{y}\">{heading}</text>");
        for (place, &index) in alone.iter().enumerate() {
            layout.columns[index] = place % columns;
            layout.rows[index] = Some(layout.next_row + 1 + place / columns);
        }
    }
    for (index, node) in nodes.iter().enumerate() {
        let middle = |index| (layout.corner(index).0, layout.corner(index).1 + HEIGHT / 2);
        let (x, y) = middle(index);
        for (from_x, from_y) in node.general.iter().map(|&other| middle(other)) {
            let (start, bend) = (from_x + WIDTH, from_x + WIDTH + 20);
            let _ = write!(
                body,
                "<path class=\"edge special\" d=\"M{start} {from_y}C{bend} {from_y} {} {y} {} {y}H{x}\"/>",
                start + 4,
                from_x + COLUMN
            );
        }
        for (to_x, to_y) in
            node.complements.iter().filter(|&&other| other > index).map(|&other| middle(other))
        {
            let (start, end) = (x + WIDTH, to_x + WIDTH);
            let bend = start.max(end) + 30;
            let _ = write!(
                body,
                "<path class=\"edge complement\" d=\"M{start} {y}C{bend} {y} {bend} {to_y} {end} {to_y}\"/>"
            );
        }
    }
    for (index, node) in nodes.iter().enumerate() {
        let (x, y) = layout.corner(index);
        let href = node.link.url.as_ref().map(|url| format!(" href=\"{url}\"")).unwrap_or_default();
        let _ = write!(
            body,
            "<a{href}><rect x=\"{x}\" y=\"{y}\" width=\"{WIDTH}\" height=\"{HEIGHT}\" rx=\"4\"/>{}</a>",
            label(&node.link.title, x + 6, y)
        );
    }
    let rows = layout.rows.iter().flatten().max().map_or(0, |last| last + 1);
    format!(
        "<svg class=\"map\" viewBox=\"0 0 {0} {1}\" width=\"{0}\" font-size=\"12\">{body}</svg>",
        columns * COLUMN,
        TOP + rows * ROW
    )
}

/// A long name breaks at the space nearest to its middle.
fn label(title: &str, x: usize, top: usize) -> String {
    let line =
        |text: &str, y: usize| format!("<text x=\"{x}\" y=\"{}\">{}</text>", top + y, escape(text));
    let spaces =
        title.match_indices(' ').map(|(at, _)| at).filter(|_| title.chars().count() > LINE);
    match spaces.min_by_key(|at| at.abs_diff(title.len() / 2)) {
        Some(at) => line(&title[..=at], 14) + &line(&title[at + 1..], 27),
        None => line(title, 20),
    }
}
