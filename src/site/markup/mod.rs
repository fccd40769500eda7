//! The third stage: markdown into HTML, with its figures proved and its prose checked.
//!
//! A [`Writer`] holds the state of one page. `events` walks the markdown, and the other files each
//! give the writer its methods for one kind of element.

mod answers;
mod block;
mod claim;
mod computed;
mod events;
mod fence;
mod figure;
mod figures;
mod footnotes;
mod highlight;
mod link;
mod map;
mod maths;
mod pairs;
mod pitfalls;
mod placing;
mod positions;
mod proving;
mod quote;
mod rating;
mod spans;
mod stray;
mod text;
mod uniqueness;
mod writer;

#[cfg(any(fuzzing, test))]
pub(crate) use figure::parse_block;
pub(super) use positions::positions_in;
pub(super) use uniqueness::Blocks;
pub(super) use writer::{Notes, PageFigure, Writer};
