//! What the text says about one cell.

use crate::grid::{Digit, Digits};

/// The signs that forums put on a cell to point at it. They change nothing.
const DECORATIONS: &str = "*#@^-+()[]{}<>'~%&$=?";

/// The symbol of a blank that is an empty field of a spreadsheet.
pub(super) const EMPTY_FIELD: char = ' ';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    /// An empty cell, and the symbol that stood for it.
    Blank(char),
    /// A digit. Among pencil marks it may be a last candidate instead, unless it is `sure`.
    Filled {
        digit: Digit,
        given: bool,
        sure: bool,
    },
    Marks(Digits),
    /// A character that cannot be a cell.
    Stray(char),
}

impl Entry {
    pub(super) fn bare(digit: Digit) -> Self {
        Self::Filled { digit, given: true, sure: false }
    }

    fn placed(digit: Digit) -> Self {
        Self::Filled { digit, given: false, sure: true }
    }

    /// A cell that lists these digits.
    pub(super) fn listing(digits: Digits) -> Self {
        digits.single().map_or(Self::Marks(digits), Self::bare)
    }

    fn of(symbol: char) -> Self {
        match symbol {
            '.' | '0' => Self::Blank('.'),
            'x' | 'X' => Self::Blank('x'),
            '_' | '*' | '-' => Self::Blank(symbol),
            _ => digit(symbol).map_or(Self::Stray(symbol), Self::bare),
        }
    }

    pub(super) fn digit(self) -> Option<Digit> {
        match self {
            Self::Filled { digit, .. } => Some(digit),
            _ => None,
        }
    }

    pub(super) fn blank(self) -> Option<char> {
        match self {
            Self::Blank(symbol) => Some(symbol),
            _ => None,
        }
    }

    pub(super) fn is_stray(self) -> bool {
        matches!(self, Self::Stray(_))
    }
}

pub(super) fn digit(symbol: char) -> Option<Digit> {
    Digit::new(symbol.to_digit(10)? as u8)
}

/// Reads one cell a character. `+5` is a digit that the player placed.
pub(super) fn run(text: &str) -> Vec<Entry> {
    let mut entries = Vec::with_capacity(text.len());
    let mut symbols = text.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbols.peek().copied().and_then(digit) {
            Some(digit) if symbol == '+' => {
                entries.push(Entry::placed(digit));
                symbols.next();
            }
            _ => entries.push(Entry::of(symbol)),
        }
    }
    entries
}

/// Reads a word as one cell: a blank, a digit or pencil marks, perhaps decorated.
pub(super) fn word(text: &str) -> Option<Entry> {
    match *text.as_bytes() {
        [symbol] => return Some(Entry::of(symbol.into())).filter(|entry| !entry.is_stray()),
        [b'u' | b'U' | b'+', symbol] => return digit(symbol.into()).map(Entry::placed),
        [symbol, b'?'] => return Some(Entry::Marks(Digits::of(digit(symbol.into())?))),
        _ => {}
    }
    // Letters label a cell from outside its digits; `r1c2` is no cell.
    let decoration = |symbol| DECORATIONS.contains(symbol);
    let core = text.trim_matches(|symbol: char| symbol.is_ascii_alphabetic() || decoration(symbol));
    let mut digits = Digits::EMPTY;
    for symbol in core.chars().filter(|&symbol| !decoration(symbol)) {
        digits = digits.with(digit(symbol).filter(|&digit| !digits.contains(digit))?);
    }
    let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
    (!digits.is_empty() && letters <= 3).then(|| Entry::listing(digits))
}

/// Whether so few of the entries are strays that they are cells with a slip, rather than words.
pub(super) fn mostly_cells(entries: &[Entry]) -> bool {
    entries.iter().filter(|entry| entry.is_stray()).count() * 8 <= entries.len()
}

/// The first entry that is no cell, or whose blank is not the one that the others use.
pub(super) fn misfit(entries: &[Entry]) -> Option<(usize, char)> {
    let uses = |symbol| entries.iter().filter(|entry| entry.blank() == Some(symbol)).count();
    let usual = ['x', '*', '-', '_', '.'].into_iter().max_by_key(|&symbol| uses(symbol));
    entries.iter().enumerate().find_map(|(index, &entry)| match entry {
        Entry::Stray(symbol) => Some((index, symbol)),
        Entry::Blank(symbol) if symbol != EMPTY_FIELD && Some(symbol) != usual => {
            Some((index, symbol))
        }
        _ => None,
    })
}

/// Reads entries as a sukaku, nine slots a cell, if every digit is in its own slot.
/// No puzzle can look like this: it would repeat digits down its columns.
pub(super) fn slots(entries: &[Entry]) -> Option<Vec<Entry>> {
    let in_place = |(index, entry): (usize, &Entry)| match entry.digit() {
        Some(digit) => digit.index() == index % 9,
        None => entry.blank().is_some(),
    };
    let digits = |cell: &[Entry]| cell.iter().filter_map(|entry| entry.digit()).collect();
    let fits = entries.iter().enumerate().all(in_place)
        && entries.iter().filter_map(|entry| entry.digit()).count() >= 8;
    fits.then(|| entries.chunks(9).map(|cell| Entry::listing(digits(cell))).collect())
}
