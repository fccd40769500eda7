//! A text's `sudoku` blocks, read without drawing them. Faults are for a build to report.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::block::Block;
use super::fence::{BlockKind, SUDOKU, code_of};
use crate::formats::{self, Reading};
use crate::grid::Variant;
use crate::site::load::markdown::{self, Html};

pub(super) fn blocks_in(text: &str) -> Vec<Block> {
    let events = markdown::parse(text, Html::Markup);
    let blocks = events.iter().enumerate().filter_map(|(index, (event, _))| match event {
        Event::Start(Tag::CodeBlock(kind @ CodeBlockKind::Fenced(opening)))
            if BlockKind::of(kind) == BlockKind::Figure(SUDOKU) =>
        {
            let body = code_of(events[index + 1..].iter().map(|(event, _)| event));
            Block::parse(SUDOKU, opening.split_once(SUDOKU).map_or("", |(_, keys)| keys), &body)
                .ok()
        }
        _ => None,
    });
    blocks.collect()
}

/// The position of each block that has one.
pub(crate) fn positions_in(text: &str) -> Vec<Reading> {
    let read = |block: &Block| {
        formats::read(&block.body, block.get("variant").and_then(Variant::from_id)).ok()
    };
    blocks_in(text).iter().filter_map(read).collect()
}
