//! A `sudoku` block, proved and drawn. This is where the generator meets the engine.

mod board;
mod chain;
mod example;
mod exercise;
mod keys;
mod model;
mod plain;

use std::sync::Arc;

use self::keys::{Keys, Subject};
use crate::catalogue::Technique;
use crate::site::base::{Cached, Key};
use crate::site::index::Index;
use crate::site::markup::block::Block;
pub(super) use board::CellFacts;
pub(super) use model::{Drawn, Figure};

/// The figure for a block on a page that may teach a technique, and its key in the cache.
pub(super) fn draw(
    site: &Index<'_>,
    block: &Block,
    taught: Option<Technique>,
) -> (Key, Arc<Cached<Drawn>>) {
    let inputs = ("figure", site.config.order_key, block.inputs(), taught);
    site.cached(&inputs, || Cached::without_files(make(site, block, taught)))
}

fn make(site: &Index<'_>, block: &Block, taught: Option<Technique>) -> Drawn {
    let (messages, order) = (site.messages, &site.config.order);
    let keys = Keys::read(block, taught)?;
    let example = match &keys.subject {
        Subject::Board => return plain::board(messages, &keys),
        Subject::NearMiss { technique, tempting } => {
            return plain::near_miss(messages, &keys, *technique, tempting);
        }
        Subject::Chain(chain) => chain::verify(&keys, chain, taught, order)?,
        Subject::Step => crate::example::choose(&keys.reading, &keys.request, order)?,
    };
    example::draw(messages, &keys, &example, taught, order)
}

/// Whether a `sudoku` block's keys and position can be read. Nothing is searched for.
#[cfg(any(fuzzing, test))]
pub(crate) fn parse_block(info: &str, body: &str) -> bool {
    Block::parse(info, body).is_ok_and(|block| Keys::read(&block, Technique::all().next()).is_ok())
}
