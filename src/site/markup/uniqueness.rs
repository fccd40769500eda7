//! Finds the blocks that a site with `uniqueness = false` could not prove, before any is drawn.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::block::Block;
use super::fence::{BlockKind, SUDOKU, code_of};
use crate::catalogue::Technique;
use crate::grid::Geometry;
use crate::notation;
use crate::site::base::{Cache, Cached, cache};
use crate::site::load::markdown::{self, Html};
use crate::site::load::{BlockReader, Page};

/// Remembers each page's answer, so that a rebuild parses only the page that changed.
pub(crate) struct Blocks<'a>(pub(crate) &'a Cache);

impl BlockReader for Blocks<'_> {
    fn page_assumes_one_solution(&self, page: &Page) -> bool {
        let text = &page.source.text[page.body.clone()];
        let read = || Cached::without_files(any_block_assumes_one_solution(text));
        self.0.get(cache::key(&("uniqueness", text)), read).value
    }

    fn diagram_assumes_one_solution(&self, diagram: &str) -> bool {
        let text = diagram.trim_start();
        assumes_one_solution("", text.strip_prefix(SUDOKU).unwrap_or(text).trim_start())
    }
}

fn any_block_assumes_one_solution(text: &str) -> bool {
    let events = markdown::parse(text, Html::Markup);
    events.iter().enumerate().any(|(index, (event, _))| match event {
        Event::Start(Tag::CodeBlock(kind @ CodeBlockKind::Fenced(opening)))
            if BlockKind::of(kind) == BlockKind::Figure(SUDOKU) =>
        {
            let body = code_of(events[index + 1..].iter().map(|(event, _)| event));
            assumes_one_solution(opening.split_once(SUDOKU).map_or("", |(_, keys)| keys), &body)
        }
        _ => false,
    })
}

/// A near miss assumes nothing: it shows that a conclusion is false.
fn assumes_one_solution(opening: &str, body: &str) -> bool {
    let Ok(block) = Block::parse(SUDOKU, opening, body) else { return false };
    let technique = Technique::all().find(|one| Some(one.id()) == block.get("technique"));
    technique.is_some_and(Technique::assumes_one_solution) && block.get("tempting").is_none()
        || block.get("chain").is_some_and(passes_through_a_rectangle)
}

fn passes_through_a_rectangle(chain: &str) -> bool {
    notation::chain(chain, &Geometry::classic()).is_ok_and(|chain| chain.has_rectangle())
}
