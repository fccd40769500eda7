//! Bytes to text, for a whole file or for a stream.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::lines::Lines;

/// A file that is neither UTF-8 nor UTF-16.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this file is neither UTF-8 nor UTF-16")]
pub(crate) struct NotUnicode {
    /// The file, with U+FFFD for whatever could not be read.
    pub(crate) text: String,
    /// Where in that text the first fault is, in bytes.
    pub(crate) offset: usize,
}

/// A UTF-8 or UTF-16 file as text, with no byte-order mark and with `\n` for every line end.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, NotUnicode> {
    let (text, had_errors) = encoding_of(bytes).decode_without_bom_handling(bytes);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if had_errors {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(NotUnicode { text, offset });
    }
    Ok(text)
}

/// The lines of a UTF-8 or UTF-16 stream. A line that is neither is read as Windows-1252, since
/// a stray accent in a title should not cost a list its puzzles.
pub(crate) fn decode_lines<'a>(
    mut input: impl Read + Send + 'a,
) -> io::Result<Lines<Box<dyn BufRead + Send + 'a>>> {
    let mut start = Vec::new();
    input.by_ref().take(2).read_to_end(&mut start)?;
    // With no encoding the bytes pass through as they are, for `decode_line` to judge.
    let utf16 = Some(encoding_of(&start)).filter(|&encoding| encoding != UTF_8);
    let reader = DecodeReaderBytesBuilder::new()
        .encoding(utf16)
        .bom_sniffing(false)
        .strip_bom(true)
        .build(Cursor::new(start).chain(input));
    Ok(Lines::new(Box::new(BufReader::new(reader)), decode_line))
}

/// UTF-16 starts with its byte-order mark, or has a zero byte in its first character.
fn encoding_of(start: &[u8]) -> &'static Encoding {
    match start {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => UTF_16LE,
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

fn decode_line(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streamed(bytes: &[u8]) -> String {
        decode_lines(bytes).unwrap().into_text().unwrap()
    }

    #[test]
    fn a_file_and_a_stream_read_alike_in_every_unicode_encoding() {
        for mark in ["", "\u{feff}"] {
            let saved = format!("{mark}a€\r\n\u{1f600}\rc\n");
            let utf16 = |unit: fn(u16) -> [u8; 2]| saved.encode_utf16().flat_map(unit).collect();
            for bytes in
                [saved.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
            {
                assert_eq!(decode(&bytes).unwrap(), "a€\n\u{1f600}\nc\n");
                assert_eq!(streamed(&bytes), "a€\n\u{1f600}\nc\n");
            }
        }
    }

    #[test]
    fn only_a_stream_falls_back_on_windows_1252() {
        let bytes = b"\xc3\xa9\r\ncaf\xe9 \x85\n";
        assert_eq!(streamed(bytes), "é\ncafé …\n");
        let NotUnicode { text, offset } = decode(bytes).unwrap_err();
        assert_eq!(&text[..offset], "é\ncaf");
        assert!(decode(b"\xff\xfea\0b").is_err());
    }
}
