//! What the text says about one cell.

use crate::grid::{Digit, Digits};

/// The signs that forums put on a cell to point at it. They change nothing.
const DECORATIONS: &str = "*#@^-+()[]{}<>'~%&$=?";

/// The symbol of a blank that is an empty field of a spreadsheet.
pub(super) const EMPTY_FIELD: char = ' ';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// An empty cell, and the symbol that stood for it.
    Blank(char),
    /// A digit. Among pencil marks it may be a last candidate instead, unless it is `certain`.
    Filled {
        digit: Digit,
        given: bool,
        certain: bool,
    },
    Marks(Digits),
    /// A character that cannot be a cell.
    Stray(char),
}

impl Token {
    /// A digit with no sign on it.
    pub(super) fn bare(digit: Digit) -> Self {
        Self::Filled { digit, given: true, certain: false }
    }

    fn placed(digit: Digit) -> Self {
        Self::Filled { digit, given: false, certain: true }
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
            Self::Blank(_) | Self::Marks(_) | Self::Stray(_) => None,
        }
    }

    pub(super) fn blank(self) -> Option<char> {
        match self {
            Self::Blank(symbol) => Some(symbol),
            Self::Filled { .. } | Self::Marks(_) | Self::Stray(_) => None,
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
pub(super) fn per_character(text: &str) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(text.len());
    let mut symbols = text.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbols.peek().copied().and_then(digit) {
            Some(digit) if symbol == '+' => {
                tokens.push(Token::placed(digit));
                symbols.next();
            }
            _ => tokens.push(Token::of(symbol)),
        }
    }
    tokens
}

/// Reads a word as one cell: a blank, a digit or pencil marks, perhaps decorated.
pub(super) fn word(text: &str) -> Option<Token> {
    match *text.as_bytes() {
        [symbol] => return Some(Token::of(symbol.into())).filter(|token| !token.is_stray()),
        [b'u' | b'U' | b'+', symbol] => return digit(symbol.into()).map(Token::placed),
        [symbol, b'?'] => return Some(Token::Marks(Digits::of(digit(symbol.into())?))),
        _ => {}
    }
    // A letter may stand before or after the digits, as in `b26`, but not among them, as in `r1c2`.
    let decoration = |symbol| DECORATIONS.contains(symbol);
    let core = text.trim_matches(|symbol: char| symbol.is_ascii_alphabetic() || decoration(symbol));
    let mut digits = Digits::EMPTY;
    for symbol in core.chars().filter(|&symbol| !decoration(symbol)) {
        digits = digits.with(digit(symbol).filter(|&digit| !digits.contains(digit))?);
    }
    let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
    (!digits.is_empty() && letters <= 3).then(|| Token::listing(digits))
}

/// Whether so few of the tokens are strays that they are cells with a typing mistake, rather than words.
pub(super) fn mostly_cells(tokens: &[Token]) -> bool {
    tokens.iter().filter(|token| token.is_stray()).count() * 8 <= tokens.len()
}

/// The first token that is no cell, or whose blank is not the one that the others use.
pub(super) fn first_invalid(tokens: &[Token]) -> Option<(usize, char)> {
    let uses = |symbol| tokens.iter().filter(|token| token.blank() == Some(symbol)).count();
    let usual = ['x', '*', '-', '_', '.'].into_iter().max_by_key(|&symbol| uses(symbol));
    tokens.iter().enumerate().find_map(|(index, &token)| match token {
        Token::Stray(symbol) => Some((index, symbol)),
        Token::Blank(symbol) if symbol != EMPTY_FIELD && Some(symbol) != usual => {
            Some((index, symbol))
        }
        _ => None,
    })
}

/// Reads tokens as a sukaku, nine slots a cell, if every digit is in its own slot.
/// No puzzle can look like this: it would repeat digits down its columns.
pub(super) fn as_sukaku(tokens: &[Token]) -> Option<Vec<Token>> {
    let in_place = |(index, token): (usize, &Token)| match token.digit() {
        Some(digit) => digit.index() == index % 9,
        None => token.blank().is_some(),
    };
    let digits = |cell: &[Token]| cell.iter().filter_map(|token| token.digit()).collect();
    let fits = tokens.iter().enumerate().all(in_place)
        && tokens.iter().filter_map(|token| token.digit()).count() >= 8;
    fits.then(|| tokens.chunks(9).map(|cell| Token::listing(digits(cell))).collect())
}
