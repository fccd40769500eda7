//! The positions of a stream, one at a time.

use std::io::BufRead;
use std::iter::{Peekable, Zip};
use std::ops::RangeFrom;
use std::sync::Arc;

use super::decode::{LONGEST, Lines};
use super::scanner::Scanner;
use super::{ReadError, Reading, variant};
use crate::grid::{Geometry, Variant};

/// Yields each position with the line on which it starts, or an error in its place.
/// There is always at least one item, and memory does not grow with the length of the input.
pub(crate) struct Positions<L: Iterator> {
    lines: Peekable<Zip<RangeFrom<usize>, L>>,
    variant: Variant,
    /// The grid, if the text does not have to describe it and it is 9×9.
    geometry: Option<Arc<Geometry>>,
    scanner: Scanner,
    /// Whether a variant's positions have proved to be one a line.
    listed: bool,
    ended: bool,
}

type Item = Result<(usize, Reading), ReadError>;

impl<R: BufRead> Positions<Lines<R>> {
    pub(crate) fn new(input: R, variant: Variant) -> Self {
        Self::of_lines(Lines::new(input), variant)
    }
}

impl<L: Iterator<Item = Result<String, String>>> Positions<L> {
    pub(super) fn of_lines(lines: L, variant: Variant) -> Self {
        let geometry = match variant {
            Variant::Classic => Some(Geometry::classic()),
            Variant::X => Some(Geometry::new(variant, None, Vec::new())),
            _ => None,
        };
        let lines = (1..).zip(lines).peekable();
        Self { lines, variant, geometry, scanner: Scanner::default(), listed: false, ended: false }
    }

    /// The position of an input that must hold no other.
    pub(crate) fn only(mut self) -> Result<Reading, ReadError> {
        let (_, reading) =
            self.next().unwrap_or_else(|| Err(ReadError::new(1, "there is no position here")))?;
        match self.next().transpose()? {
            Some((line, _)) => {
                Err(ReadError::new(line, "a second position starts here; give only one"))
            }
            None => Ok(reading),
        }
    }

    fn next_nine_by_nine(&mut self, geometry: &Arc<Geometry>) -> Option<Item> {
        while self.scanner.ready.is_empty() && !self.ended {
            match self.lines.next() {
                Some((number, Ok(text))) => self.scanner.push(number, &text),
                last => {
                    self.ended = true;
                    self.scanner.finish(
                        last.and_then(|(number, text)| Some(ReadError::new(number, text.err()?))),
                    );
                }
            }
        }
        Some(self.scanner.ready.pop_front()?.and_then(|(line, draft)| {
            let position =
                draft.position(geometry).map_err(|message| ReadError::new(line, message))?;
            Ok((line, Reading { position, has_marks: draft.marked }))
        }))
    }

    /// If the first line is a position by itself, so is each line. Otherwise the input is one.
    fn next_of_variant(&mut self) -> Option<Item> {
        let (mut whole, mut start) = (String::new(), None);
        while !self.ended {
            let (number, text) = match self.lines.next() {
                Some((number, Ok(text))) if whole.len() <= LONGEST => (number, text),
                Some((number, text)) => {
                    self.ended = true;
                    let message =
                        text.err().unwrap_or_else(|| "this is too long to be one position".into());
                    return Some(Err(ReadError::new(number, message)));
                }
                None if self.listed => return None,
                None => {
                    self.ended = true;
                    return Some(
                        variant::read(&whole, self.variant)
                            .map(|reading| (start.unwrap_or(1), reading)),
                    );
                }
            };
            let text = text.trim_start_matches('\u{feff}');
            if start.is_none() && !text.trim().is_empty() && !text.starts_with('#') {
                let record = serde_json::from_str::<serde_json::Value>(text).ok();
                let text =
                    record.as_ref().and_then(|record| record["text"].as_str()).unwrap_or(text);
                match variant::read(text, self.variant) {
                    Ok(_) if !self.listed && self.section_follows() => start = Some(number),
                    Ok(reading) => {
                        self.listed = true;
                        return Some(Ok((number, reading)));
                    }
                    Err(error) if self.listed => {
                        return Some(Err(ReadError::new(number, error.message)));
                    }
                    Err(_) => start = Some(number),
                }
            }
            if !self.listed {
                whole.extend([text, "\n"]);
            }
        }
        None
    }

    /// Whether the next line with anything on it adds to the position above it.
    fn section_follows(&mut self) -> bool {
        let is_blank = |text: &String| text.trim().is_empty() || text.starts_with('#');
        while self.lines.next_if(|(_, text)| text.as_ref().is_ok_and(is_blank)).is_some() {}
        let Some((_, Ok(text))) = self.lines.peek() else { return false };
        variant::KEYWORDS.iter().any(|keyword| text.trim_start().starts_with(keyword))
    }
}

impl<L: Iterator<Item = Result<String, String>>> Iterator for Positions<L> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        match self.geometry.clone() {
            Some(geometry) => self.next_nine_by_nine(&geometry),
            None => self.next_of_variant(),
        }
    }
}
