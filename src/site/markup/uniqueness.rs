//! Finds the blocks that a site with `uniqueness = false` could not prove, before any is drawn.

use super::block::Block;
use super::fence::SUDOKU;
use super::positions::blocks_in;
use crate::catalogue::Technique;
use crate::grid::Geometry;
use crate::notation;
use crate::site::base::{Cache, Cached, cache};
use crate::site::load::{BlockReader, Page};

/// Remembers each page's answer, so that a rebuild parses only the page that changed.
pub(crate) struct Blocks<'a>(pub(crate) &'a Cache);

impl BlockReader for Blocks<'_> {
    fn page_assumes_one_solution(&self, page: &Page) -> bool {
        let text = &page.source.text[page.body.clone()];
        let read = || Cached::without_files(blocks_in(text).iter().any(assumes_one_solution));
        self.0.get(cache::key(&("uniqueness", text)), read).value
    }

    fn diagram_assumes_one_solution(&self, diagram: &str) -> bool {
        let text = diagram.trim_start();
        Block::parse(SUDOKU, "", text.strip_prefix(SUDOKU).unwrap_or(text).trim_start())
            .is_ok_and(|block| assumes_one_solution(&block))
    }
}

/// A near miss assumes nothing: it shows that a conclusion is false.
fn assumes_one_solution(block: &Block) -> bool {
    let technique = Technique::all().find(|one| Some(one.id()) == block.get("technique"));
    technique.is_some_and(Technique::assumes_one_solution) && block.get("tempting").is_none()
        || block.get("chain").is_some_and(passes_through_a_rectangle)
}

fn passes_through_a_rectangle(chain: &str) -> bool {
    notation::chain(chain, &Geometry::classic()).is_ok_and(|chain| chain.has_rectangle())
}
