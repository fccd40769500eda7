//! Undoes what editors, mail and forums do to a line, so that the readers see plain ASCII.

/// Forum and HTML tags that may wrap a grid or colour its cells.
const TAGS: [&str; 14] = [
    "b", "br", "code", "color", "div", "font", "i", "p", "pre", "quote", "size", "span", "tt",
    "url",
];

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

/// Text for a message, in backticks. Whatever might not show is given by its number.
pub(super) fn quoted(text: &str) -> String {
    let mut quoted = String::from("`");
    for symbol in text.chars() {
        match symbol == ' ' || symbol.is_ascii_graphic() || is_letter(symbol) {
            true => quoted.push(symbol),
            false => quoted += &format!("<U+{:04X}>", u32::from(symbol)),
        }
    }
    quoted + "`"
}

/// A letter of any script, near enough: Unicode's own tables would weigh on the browser's module.
/// The blocks of punctuation, symbols, private use and emoji are left out.
pub(super) fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_alphabetic()
        || matches!(symbol, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7a3}' | '\u{f900}'..='\u{fdff}')
}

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
