//! Undoes what editors, mail and forums do to a line, so that the readers see plain ASCII.

/// Forum and HTML tags that may wrap a grid or colour its cells.
const TAGS: [&str; 14] = [
    "b", "br", "code", "color", "div", "font", "i", "p", "pre", "quote", "size", "span", "tt",
    "url",
];

/// Drops invisible characters, tags and mail quotes, and replaces look-alikes.
pub(super) fn clean(line: &str) -> String {
    let mut text = String::with_capacity(line.len());
    for symbol in line.chars() {
        match symbol {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{ad}' | '\u{1a}' => {}
            '…' => text.push_str("..."),
            _ => text.push(plain(symbol)),
        }
    }
    let text = without_tags(&text).replace("&nbsp;", " ").replace("&amp;", "&");
    let mut unquoted = text.as_str();
    while let Some(rest) = unquoted.trim_start_matches(' ').strip_prefix('>') {
        unquoted = rest;
    }
    // Tabs stay: at either end of a spreadsheet's row they are empty cells.
    unquoted.trim_matches(' ').into()
}

/// The ASCII character for which a look-alike stands.
fn plain(symbol: char) -> char {
    match symbol {
        '\t' => symbol,
        '·' | '•' | '∙' | '⋅' | '‧' | '・' | '。' | '□' => '.',
        '‐'..='–' | '−' | '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' => {
            '-'
        }
        '│' | '┃' | '║' | '¦' | '┆' | '┇' | '┊' | '┋' | '╎' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '‘' | '’' | '“' | '”' | '«' | '»' | '`' => '\'',
        '×' => 'x',
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

fn without_tags(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find(['[', '<']) {
        let (before, from) = rest.split_at(at);
        kept.push_str(before);
        let length = tag_length(from);
        if length.is_none() {
            kept.push_str(&from[..1]);
        } else if from[1..].starts_with("br") {
            kept.push(' ');
        }
        rest = &from[length.unwrap_or(1)..];
    }
    kept + rest
}

/// The length of the known tag with which `text` starts.
fn tag_length(text: &str) -> Option<usize> {
    let close = if text.starts_with('[') { b']' } else { b'>' };
    let end = text.bytes().take(80).position(|byte| byte == close)?;
    let name = text[1..end].trim_matches('/').split([' ', '=']).next()?;
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)).then_some(end + 1)
}
