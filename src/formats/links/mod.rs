//! The links, codes and saved games of other sudoku programs, with a file for each.
//!
//! A reader fills in a `sheet` with the cells and the rules, and the rules decide the variant.
//! Nothing is ever fetched.

mod address;
mod coach;
mod exchange;
mod fields;
mod forum;
mod fpuzzles;
pub(super) mod opensudoku;
mod refusal;
mod sheet;
mod solo;
mod solver;
mod sudokupad;
mod sudokuwiki;
#[cfg(test)]
mod tests;
mod unpack;

use serde::Serialize;

use super::draft::Draft;
use crate::grid::Position;
use crate::messages::{Message, message};
use address::Address;
use refusal::Refusal;

pub(super) enum Link {
    /// A puzzle, or why it cannot be read.
    Puzzle(Result<Draft, Message>),
    /// A link to a puzzle that is kept elsewhere, and the words for that.
    Id(Message),
}

/// Gives `None` if the address is not of its program.
type Reader = fn(&Address) -> Option<Result<Draft, Refusal>>;

const READERS: [(&str, Reader); 8] = [
    (sudokuwiki::NAME, sudokuwiki::read),
    (coach::NAME, coach::read),
    (fpuzzles::NAME, fpuzzles::read),
    (sudokupad::NAME, sudokupad::read),
    (exchange::NAME, exchange::read),
    (forum::NAME, forum::read),
    (solo::NAME, solo::read),
    (solver::NAME, solver::read),
];

/// The link in a cleaned line, which may have other words round it.
pub(super) fn read(line: &str) -> Option<Link> {
    let uncommented = line.split(" #").next()?;
    let (mut found, mut id) = (None::<(Address, Result<Draft, Message>)>, None);
    for address in Address::all_in(uncommented) {
        // Markdown and forums often give one link twice, as its text and as its target.
        if found.as_ref().is_some_and(|(first, _)| first.word == address.word) {
            continue;
        }
        match READERS.iter().find_map(|&(program, read)| Some((program, read(&address)?))) {
            None => {}
            Some((program, Err(why @ Refusal::OnlyAnId))) => id = Some(why.message(program)),
            Some(_) if found.is_some() => {
                return Some(Link::Puzzle(Err(message!("read-several-on-a-line"))));
            }
            Some((program, draft)) => {
                found = Some((address, draft.map_err(|why| why.message(program))));
            }
        }
    }
    found.map(|(_, draft)| Link::Puzzle(draft)).or(id.map(Link::Id))
}

/// The puzzle in some JSON, if that is what an f-puzzles link unpacks to.
pub(super) fn read_json(text: &str) -> Option<Result<Draft, Message>> {
    Some(fpuzzles::read_unpacked(text)?.map_err(|why| why.message(fpuzzles::NAME)))
}

/// A link that opens a position in another program.
#[derive(Debug, Serialize)]
pub(crate) struct Outlink {
    pub(crate) program: &'static str,
    pub(crate) url: String,
}

/// A link for each program that can hold the position's grid.
pub(crate) fn outlinks(position: &Position) -> Vec<Outlink> {
    let urls = [
        (sudokuwiki::NAME, sudokuwiki::write(position)),
        (coach::NAME, coach::write(position)),
        (sudokupad::NAME, sudokupad::write(position)),
    ];
    urls.into_iter().filter_map(|(program, url)| Some(Outlink { program, url: url? })).collect()
}
