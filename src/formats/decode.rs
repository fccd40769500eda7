//! Bytes to lines, whatever the encoding and the line ends.

use std::io::{self, BufRead, Read};

/// The longest line, and the longest JSON value, in bytes.
pub(super) const LONGEST: usize = 4 << 20;

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, or Windows-1252 in a line that is not valid UTF-8.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// The lines of a stream, one at a time. An error is the last item.
pub(crate) struct Lines<R> {
    input: io::Chain<io::Cursor<Vec<u8>>, R>,
    encoding: Option<Encoding>,
    after_return: bool,
    failed: bool,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        let input = io::Cursor::new(Vec::new()).chain(input);
        Self { input, encoding: None, after_return: false, failed: false }
    }

    fn encoding(&mut self) -> io::Result<Encoding> {
        if let Some(encoding) = self.encoding {
            return Ok(encoding);
        }
        let (start, rest) = self.input.get_mut();
        rest.take(4).read_to_end(start.get_mut())?;
        let encoding = match start.get_ref()[..] {
            [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Bytes,
        };
        Ok(*self.encoding.insert(encoding))
    }

    /// The text up to the next line end, and that line end.
    fn byte_line(&mut self) -> io::Result<(String, Option<u8>)> {
        let mut bytes = Vec::new();
        let end = loop {
            let buffer = self.input.fill_buf()?;
            let at = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (length, end) = (at.unwrap_or(buffer.len()), at.map(|at| buffer[at]));
            bytes.extend_from_slice(&buffer[..length]);
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() || length == 0 || bytes.len() > LONGEST {
                break end;
            }
        };
        let text = String::from_utf8(bytes)
            .unwrap_or_else(|error| error.as_bytes().iter().copied().map(windows_1252).collect());
        Ok((text, end))
    }

    fn utf16_line(&mut self, unit: fn([u8; 2]) -> u16) -> io::Result<(String, Option<u8>)> {
        let (mut units, mut end) = (Vec::new(), None);
        while end.is_none() && units.len() <= LONGEST && !self.input.fill_buf()?.is_empty() {
            let mut pair = [0; 2];
            self.input.read_exact(&mut pair)?;
            match unit(pair) {
                line_end @ (10 | 13) => end = Some(line_end as u8),
                other => units.push(other),
            }
        }
        Ok((String::from_utf16_lossy(&units), end))
    }

    fn line(&mut self) -> Result<Option<String>, String> {
        loop {
            let line = self.encoding().and_then(|encoding| match encoding {
                Encoding::Bytes => self.byte_line(),
                Encoding::Utf16(unit) => self.utf16_line(unit),
            });
            let (text, end) = line.map_err(|error| format!("cannot read the input: {error}"))?;
            let after_return = std::mem::replace(&mut self.after_return, end == Some(b'\r'));
            let text = vetted(text)?;
            if text.is_empty() && end.is_none() {
                return Ok(None);
            } else if !(text.is_empty() && after_return && end == Some(b'\n')) {
                return Ok(Some(text));
            }
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, String>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let line = self.line();
        self.failed = line.is_err();
        line.transpose()
    }
}

/// As [`Lines`], for text that needs no decoding.
pub(super) fn lines_of(mut text: &str) -> impl Iterator<Item = Result<String, String>> {
    std::iter::from_fn(move || {
        let (line, rest) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
        let line = (!text.is_empty()).then(|| vetted(line.into()))?;
        let rest = rest.strip_prefix("\r\n").or(rest.get(1..));
        text = rest.filter(|_| line.is_ok()).unwrap_or_default();
        Some(line)
    })
}

fn vetted(line: String) -> Result<String, String> {
    if line.contains('\0') {
        Err("this is not text; give the position as digits, not as a picture or a workbook".into())
    } else if line.len() > LONGEST {
        Err(format!("this line is longer than the limit of {} MB", LONGEST >> 20))
    } else {
        Ok(line)
    }
}

/// Latin-1, with the few Windows additions that can stand in a grid.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91..=0x94 => '’',
        0x95 => '•',
        0x96 => '–',
        _ => byte.into(),
    }
}

/// A whole text file, however it was saved, with plain line ends and no byte-order mark.
pub(crate) fn decode(input: impl BufRead) -> Result<String, String> {
    let mut text = String::new();
    for line in Lines::new(input) {
        text.extend([line?.trim_start_matches('\u{feff}'), "\n"]);
        if text.len() > LONGEST {
            return Err(format!("this is longer than the limit of {} MB", LONGEST >> 20));
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_and_bytes_have_the_same_lines() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..500 {
            let symbol = |_| ['é', '\n', '\r'][random.usize(..3)];
            let text: String = (0..length % 9).map(symbol).collect();
            assert!(lines_of(&text).eq(Lines::new(text.as_bytes())), "{text:?}");
        }
    }
}
