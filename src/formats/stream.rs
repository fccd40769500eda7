//! The positions of a stream, one at a time.

use std::io::BufRead;
use std::iter::{Peekable, Zip};
use std::ops::RangeFrom;
use std::sync::Arc;

use super::lines::{Lines, MOST_BYTES};
use super::scanner::Scanner;
use super::{ReadError, Reading, variant};
use crate::grid::{Geometry, Variant};
use crate::messages::message;

/// Yields each position with the line on which it starts, or an error in its place.
/// There is always at least one item, and memory does not grow with the length of the input.
pub(crate) struct Positions<R: BufRead> {
    lines: Peekable<Zip<RangeFrom<usize>, Lines<R>>>,
    variant: Variant,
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
    pub(crate) fn new(lines: Lines<R>, variant: Variant) -> Self {
        Self {
            lines: (1..).zip(lines).peekable(),
            variant,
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
            let position =
                draft.position(geometry).map_err(|message| ReadError::new(line, message))?;
            Ok((line, Reading { position, has_marks: draft.marked }))
        }))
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
                    return Some(match variant::read(&whole, self.variant) {
                        Ok(reading) => Ok((start.unwrap_or(1), reading)),
                        Err(message) => Err(ReadError { line: None, message }),
                    });
                }
            };
            let text = text.trim_start_matches('\u{feff}');
            if start.is_none() && !is_blank_or_comment(text) {
                let json = serde_json::from_str::<OwnFormJson>(text).ok();
                match variant::read(json.as_ref().map_or(text, |json| &json.text), self.variant) {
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
