//! A `sudoku` or `schematic` block, proved and drawn. This is where the generator meets the engine.

mod annotate;
mod board;
mod chain;
mod example;
mod exercise;
mod from;
mod keys;
mod model;
mod plain;
mod schematic;

use std::sync::Arc;

use self::keys::{Keys, Subject};
use crate::catalogue::Technique;
use crate::site::base::{Cached, Fault, Key};
use crate::site::index::Index;
use crate::site::markup::block::Block;
use crate::step::Effects;
pub(super) use board::CellFacts;
pub(super) use model::{Drawn, Figure};

/// The figure for a block on a page that may teach a technique, and its key in the cache. `start`
/// is the same for the block that `from` names.
pub(super) fn draw(
    site: &Index<'_>,
    block: &Block,
    taught: Option<Technique>,
    start: Option<(Key, &Figure)>,
) -> (Key, Arc<Cached<Drawn>>) {
    let (start_key, start) = start.unzip();
    let inputs = ("figure", site.config.order_key, block.inputs(), taught, start_key);
    site.cached(&inputs, || Cached::without_files(make(site, block, taught, start)))
}

fn make(
    site: &Index<'_>,
    block: &Block,
    taught: Option<Technique>,
    start: Option<&Figure>,
) -> Drawn {
    let (messages, order) = (site.messages, &site.config.order);
    if block.is_schematic {
        return schematic::draw(messages, block);
    }
    let start = start.map(Figure::end).transpose();
    let start = start.map_err(|why| Fault::new(why, "give this block a position of its own"))?;
    let mut keys = Keys::read(block, taught, start)?;
    let singles =
        block.get("from").map(|name| from::advance(&mut keys, name, order)).transpose()?;
    let mut figure = match &keys.subject {
        Subject::Board => plain::board(messages, &keys)?,
        Subject::NearMiss { technique, tempting } => {
            plain::near_miss(messages, &keys, *technique, tempting)?
        }
        Subject::Chain(chain) => {
            let example = chain::verify(&keys, chain, taught, order)?;
            example::draw(messages, &keys, &example, taught, order)?
        }
        Subject::Step => {
            let example = crate::example::choose(&keys.reading, &keys.request, order)?;
            example::draw(messages, &keys, &example, taught, order)?
        }
    };
    let geometry = keys.reading.position.geometry();
    let placement = |&single| Effects::place(single).text(geometry);
    figure.singles = singles.iter().flatten().map(placement).collect();
    figure.hide(keys.hidden);
    Ok(figure)
}

/// Whether a `sudoku` block's keys and position can be read. Nothing is searched for.
#[cfg(any(fuzzing, test))]
pub(crate) fn parse_block(info: &str, body: &str) -> bool {
    Block::parse("sudoku", info, body)
        .is_ok_and(|block| Keys::read(&block, Technique::all().next(), None).is_ok())
}
