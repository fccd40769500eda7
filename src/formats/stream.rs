//! The positions of a stream, one at a time.

use std::io::BufRead;
use std::iter::{Peekable, Zip};
use std::ops::RangeFrom;
use std::sync::Arc;

use super::clean::clean;
use super::draft::Draft;
use super::lines::{Lines, MOST_BYTES};
use super::links::{self, Link};
use super::scanner::Scanner;
use super::{ReadError, Reading, variant};
use crate::grid::{Geometry, Variant};
use crate::messages::{Message, message, variant_name};

/// Yields each position with the line on which it starts, or an error in its place.
/// There is always at least one item, and memory does not grow with the length of the input.
pub(crate) struct Positions<R: BufRead> {
    lines: Peekable<Zip<RangeFrom<usize>, Lines<R>>>,
    variant: Variant,
    /// Whether the variant was asked for, so that a link may name no other.
    is_stated: bool,
    /// The grid, unless the variant has a text form of its own.
    geometry: Option<Arc<Geometry>>,
    scanner: Scanner,
    /// Whether the positions, in a variant's own form, have turned out to be one a line.
    one_a_line: bool,
    ended: bool,
}

type Item = Result<(usize, Reading), ReadError>;

/// The part of our JSON object that holds a variant's own form.
#[derive(serde::Deserialize)]
struct OwnFormJson {
    text: String,
}

impl<R: BufRead> Positions<R> {
    pub(crate) fn new(lines: Lines<R>, stated: impl Into<Option<Variant>>) -> Self {
        let stated = stated.into();
        let variant = stated.unwrap_or_default();
        Self {
            lines: (1..).zip(lines).peekable(),
            variant,
            is_stated: stated.is_some(),
            geometry: (!variant::has_own_form(variant)).then(|| Geometry::standard(variant)),
            scanner: Scanner::new(variant),
            one_a_line: false,
            ended: false,
        }
    }

    /// The position of an input that must hold no other.
    pub(crate) fn only(mut self) -> Result<Reading, ReadError> {
        let empty = || Err(ReadError::new(1, message!("read-empty")));
        let (_, reading) = self.next().unwrap_or_else(empty)?;
        match self.next().transpose()? {
            Some((line, _)) => Err(ReadError::new(line, message!("read-second-position"))),
            None => Ok(reading),
        }
    }

    fn next_nine_by_nine(&mut self, geometry: &Arc<Geometry>) -> Option<Item> {
        while self.scanner.ready.is_empty() && !self.ended {
            match self.lines.next() {
                Some((number, Ok(text))) => self.scanner.push(number, &text),
                Some((number, Err(message))) => self.end(Some(ReadError::new(number, message))),
                None => self.end(None),
            }
        }
        Some(self.scanner.ready.pop_front()?.and_then(|(line, draft)| {
            let reading = self.reading(&draft, geometry);
            Ok((line, reading.map_err(|message| ReadError::new(line, message))?))
        }))
    }

    /// Puts a draft on the grid that it names, or else on the `usual` one.
    fn reading(&self, draft: &Draft, usual: &Arc<Geometry>) -> Result<Reading, Message> {
        let grid = draft.grid.as_ref().unwrap_or(usual);
        let (named, stated) = (grid.variant(), self.variant.id());
        if self.is_stated && named != self.variant {
            let variant = variant_name(named);
            return Err(message!("link-other-variant", variant, id = named.id(), stated));
        }
        Ok(Reading { position: draft.position(grid)?, has_marks: draft.marked })
    }

    /// Reads a link, or f-puzzles' JSON, where a variant's own form was expected.
    fn linked(&self, text: &str) -> Option<Result<Reading, Message>> {
        // The forums' killer line is also an own form, which may go on over several lines.
        if self.variant == Variant::Killer && text.to_ascii_lowercase().contains("::k:") {
            return None;
        }
        let text = clean(text);
        let draft = match links::read_json(&text).map(Link::Puzzle).or_else(|| links::read(&text)) {
            Some(Link::Puzzle(draft)) => draft,
            Some(Link::Id(message)) => Err(message),
            None if text.starts_with("http") => Err(message!("read-link-without-puzzle")),
            None => return None,
        };
        Some(draft.and_then(|draft| self.reading(&draft, &Geometry::classic())))
    }

    fn end(&mut self, error: Option<ReadError>) {
        self.ended = true;
        self.scanner.finish(error);
    }

    /// If the first line is a position by itself, so is each line. Otherwise the input is one.
    fn next_in_own_form(&mut self) -> Option<Item> {
        let (mut whole, mut start) = (String::new(), None);
        while !self.ended {
            let (number, text) = match self.lines.next() {
                Some((number, Ok(text))) if whole.len() <= MOST_BYTES => (number, text),
                Some((number, text)) => {
                    self.ended = true;
                    let message = text.err().unwrap_or(message!("read-position-too-long"));
                    return Some(Err(ReadError::new(number, message)));
                }
                None if self.one_a_line => return None,
                None => {
                    self.ended = true;
                    let json = whole.trim_start().starts_with('{').then(|| self.linked(&whole));
                    let own = || variant::read(&whole, self.variant);
                    return Some(match json.flatten().unwrap_or_else(own) {
                        Ok(reading) => Ok((start.unwrap_or(1), reading)),
                        Err(message) => Err(ReadError { line: None, message }),
                    });
                }
            };
            let text = text.trim_start_matches('\u{feff}');
            if start.is_none() && !is_blank_or_comment(text) {
                let json = serde_json::from_str::<OwnFormJson>(text).ok();
                let own =
                    variant::read(json.as_ref().map_or(text, |json| &json.text), self.variant);
                let linked = own.is_err().then(|| self.linked(text)).flatten();
                self.one_a_line |= linked.is_some();
                match linked.unwrap_or(own) {
                    Ok(reading) if self.one_a_line || !self.section_follows() => {
                        self.one_a_line = true;
                        return Some(Ok((number, reading)));
                    }
                    Err(message) if self.one_a_line => {
                        return Some(Err(ReadError::new(number, message)));
                    }
                    Ok(_) | Err(_) => start = Some(number),
                }
            }
            if !self.one_a_line {
                whole.extend([text, "\n"]);
            }
        }
        None
    }

    /// Whether the next line with anything on it adds to the position above it.
    fn section_follows(&mut self) -> bool {
        let lines = &mut self.lines;
        while lines.next_if(|(_, text)| text.as_deref().is_ok_and(is_blank_or_comment)).is_some() {}
        let Some((_, Ok(text))) = lines.peek() else { return false };
        let text = text.trim_start().to_ascii_lowercase();
        variant::KEYWORDS.iter().any(|keyword| text.starts_with(keyword))
    }
}

/// Whether a text holds a link with a puzzle in it, which says for itself what grid it is on.
pub(crate) fn names_its_variant(text: &str) -> bool {
    let is_link = |line| matches!(links::read(&clean(line)), Some(Link::Puzzle(_)));
    text.lines().filter(|line| !is_blank_or_comment(line)).any(is_link)
        || links::read_json(text).is_some()
}

fn is_blank_or_comment(line: &str) -> bool {
    line.trim().is_empty() || line.starts_with('#')
}

impl<R: BufRead> Iterator for Positions<R> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        match self.geometry.clone() {
            Some(geometry) => self.next_nine_by_nine(&geometry),
            None => self.next_in_own_form(),
        }
    }
}
