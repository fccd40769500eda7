//! Splits a stream into lines, whatever the line ends.

use std::io::{self, BufRead};

use super::ReadError;
use crate::messages::{Message, message};

/// The limit on a line, and on a JSON value.
pub(super) const MOST_MEGABYTES: usize = 4;
pub(super) const MOST_BYTES: usize = MOST_MEGABYTES << 20;

/// The lines of a stream, which end in `\n`, `\r\n` or `\r`. An error is the last item.
pub(crate) struct Lines<R> {
    input: R,
    /// Decodes the bytes of one line.
    to_text: fn(Vec<u8>) -> String,
    /// Whether the last line ended in `\r`, so that a `\n` straight after it is not another end.
    after_return: bool,
    failed: bool,
}

impl<'a> Lines<&'a [u8]> {
    pub(super) fn of_text(text: &'a str) -> Self {
        Self::new(text.as_bytes(), |line| String::from_utf8_lossy(&line).into_owned())
    }
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R, to_text: fn(Vec<u8>) -> String) -> Self {
        Self { input, to_text, after_return: false, failed: false }
    }

    /// The lines as one text, each ending in `\n`. The whole has the same limit as a line.
    pub(crate) fn into_text(self) -> Result<String, ReadError> {
        let mut text = String::new();
        let error = |message| ReadError { line: None, message };
        for line in self {
            text.extend([line.map_err(error)?.trim_start_matches('\u{feff}'), "\n"]);
            if text.len() > MOST_BYTES {
                return Err(error(message!("read-text-too-long", megabytes = MOST_MEGABYTES)));
            }
        }
        Ok(text)
    }

    /// The bytes before the next line end, or none at the end of the input.
    /// It stops early once they are over the limit.
    fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        if std::mem::take(&mut self.after_return) && self.input.fill_buf()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        let mut line = Vec::new();
        while line.len() <= MOST_BYTES {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            if let Some(end) = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
                line.extend_from_slice(&buffer[..end]);
                self.after_return = buffer[end] == b'\r';
                self.input.consume(end + 1);
                break;
            }
            line.extend_from_slice(buffer);
            let length = buffer.len();
            self.input.consume(length);
        }
        Ok(Some(line))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let line = match self.next_bytes().transpose()? {
            Err(error) => Err(message!("read-input-failed", cause = error.to_string())),
            Ok(bytes) if bytes.contains(&0) => Err(message!("read-not-text")),
            Ok(bytes) if bytes.len() > MOST_BYTES => {
                Err(message!("read-line-too-long", megabytes = MOST_MEGABYTES))
            }
            Ok(bytes) => Ok((self.to_text)(bytes)),
        };
        self.failed = line.is_err();
        Some(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_counts_once_wherever_a_buffer_ends() {
        let text = "é\r\n\nb\r\rc\n\r\nlast";
        for capacity in 1..6 {
            let input = io::BufReader::with_capacity(capacity, text.as_bytes());
            let lines = Lines::new(input, |line| String::from_utf8(line).unwrap());
            assert_eq!(lines.into_text().unwrap(), "é\n\nb\n\nc\n\nlast\n");
        }
    }
}
