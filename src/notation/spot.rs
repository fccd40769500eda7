//! Finds what looks like notation in other text, with no grid to read it by.
//!
//! It is looser than the grammar, so that a claim which cannot be read is still noticed.

use std::ops::Range;

use super::{DASHES, chain, plain_signs};

/// Where names such as `r4c2` and `r1c23` stand in `text`.
pub(crate) fn cell_names(text: &str) -> impl Iterator<Item = Range<usize>> {
    names(text, ['r', 'c']).filter(|name| !text[..name.start].ends_with(char::is_alphabetic))
}

/// Where each of two letters is followed by a number.
fn names(text: &str, [first, second]: [char; 2]) -> impl Iterator<Item = Range<usize>> {
    fn after_number(text: &str, letter: char) -> Option<&str> {
        let figures = text.strip_prefix([letter, letter.to_ascii_uppercase()])?;
        let rest = figures.trim_start_matches(is_figure);
        (1..=9).contains(&(figures.len() - rest.len())).then_some(rest)
    }
    text.match_indices([first, first.to_ascii_uppercase()]).filter_map(move |(start, _)| {
        let rest = after_number(after_number(&text[start..], first)?, second)?;
        Some(start..text.len() - rest.len())
    })
}

/// Cells by row and column or by box, even straight after a letter, as in `ALSr1c23` and `Ar1c2`.
fn cells(text: &str) -> impl Iterator<Item = Range<usize>> {
    names(text, ['r', 'c']).chain(names(text, ['b', 'p']))
}

fn is_figure(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// Whether a piece of code says something about a board, and does not just name a part of it.
pub(crate) fn looks_like_claim(code: &str) -> bool {
    // As in `r4c2 is 7` and `r4c2(19)`.
    let has_number_after = |end: usize| {
        code[end..].split(|c: char| !c.is_alphanumeric()).any(|word| word.starts_with(is_figure))
    };
    has_claim_signs(code) || cells(code).map(|cell| cell.end).max().is_some_and(has_number_after)
}

/// Where the claims stand in running text.
pub(crate) fn claims_in(text: &str) -> Vec<&str> {
    let is_space = |c: char| c.is_whitespace() || c == '\u{fffc}';
    let (mut runs, mut at) = (Vec::<Range<usize>>::new(), 0);
    let mut is_open = false;
    for piece in text.split_inclusive(is_space) {
        let word = piece.trim_end_matches(is_space);
        let end = at + word.len();
        match runs.last_mut().filter(|_| is_open) {
            Some(_) if ["", "or", "and"].contains(&word) => {}
            Some(run) if is_notation(word) => run.end = end,
            None if starts_notation(word) => {
                runs.push(at..end);
                is_open = true;
            }
            Some(_) | None => is_open = false,
        }
        is_open &= !piece.ends_with(['\n', '\u{fffc}']) && !word.ends_with(['.', '?', '!']);
        at += piece.len();
    }
    let runs = runs.into_iter().map(|run| without_punctuation(&text[run]));
    runs.filter(|run| has_claim_signs(run)).collect()
}

fn is_notation(word: &str) -> bool {
    !word.contains(char::is_alphabetic) || has_place(word) || chain::ends_with_label(word)
}

fn starts_notation(word: &str) -> bool {
    let has_sign = word.contains(['+', '-', '=', '(']) || word.contains(DASHES);
    has_place(word) || has_sign && word.contains(is_figure) && is_notation(word)
}

fn has_place(word: &str) -> bool {
    cells(word).next().is_some() || has_lettered_node(word) || has_fish(word)
}

/// Drops the quotation marks, brackets and stops that belong to the sentence.
fn without_punctuation(run: &str) -> &str {
    let mut run = run.trim_matches(|c| "\"'“”‘’*_:;,.".contains(c)).trim_end_matches(['!', '?']);
    let (opened, closed) = (run.matches('(').count(), run.matches(')').count());
    let wraps = run.find(')').is_none_or(|close| close + 1 == run.len());
    if opened > closed || wraps && opened == 1 && run.starts_with('(') {
        run = run.strip_prefix('(').unwrap_or(run);
    }
    if run.matches('(').count() < closed {
        run = run.strip_suffix(')').unwrap_or(run);
    }
    run
}

fn has_claim_signs(text: &str) -> bool {
    let text = plain_signs(&text.replace(['→', '⇒'], " "));
    let has_sign = |cell: Range<usize>| {
        let (before, after) = (&text[..cell.start], &text[cell.end..]);
        has_sign_before(before) || has_sign_after(before, after)
    };
    cells(&text).any(has_sign) || has_lettered_node(&text) || has_fish(&text)
}

/// Whether a cell's name follows `-7`, `7=` or `(5=7)`.
fn has_sign_before(before: &str) -> bool {
    let mut before = before.trim_end_matches([' ', '{', '(']);
    if let Some(labelled) = before.strip_suffix(':').filter(|text| chain::ends_with_label(text)) {
        before = labelled.trim_end_matches(char::is_alphabetic);
    }
    let signs = ["=", "<>", "≠", "!="];
    if let Some(rest) = signs.iter().rev().find_map(|sign| before.strip_suffix(sign)) {
        return rest.trim_end().ends_with(is_figure);
    }
    let closed = before.strip_suffix(')');
    let digits = closed.unwrap_or(before);
    let is_digit = |c: char| matches!(c, '0'..='9' | 'A'..='G');
    let rest = digits.trim_end_matches(is_digit);
    let is_link = closed.is_some() && rest.trim_end().ends_with(['=', '-', '~']);
    // The dash of a range, such as `1-9`, is no sign.
    let signed = rest.trim_end_matches('(').strip_suffix(['+', '-']);
    let is_signed = signed.is_some_and(|rest| !rest.ends_with(char::is_alphanumeric));
    rest.len() < digits.len() && (is_link || is_signed)
}

/// Whether a cell's name is followed by `=7`, `<>7`, `{17}` or a weak link.
fn has_sign_after(before: &str, after: &str) -> bool {
    let after = after.trim_start_matches([' ', ')', ']', '}']);
    let signs = ["=", "<>", "< >", "><", "≠", "!=", "/=", "{", "∈", "∉"];
    if let Some(rest) = signs.iter().find_map(|sign| after.strip_prefix(sign)) {
        return !rest.trim().is_empty();
    }
    let Some(next) = after.strip_prefix(['-', '~']).map(str::trim_start) else { return false };
    let rest = next.trim_start_matches(|c| is_figure(c) || c == '(' || c == ')');
    let is_at_cell = rest.starts_with(['r', 'R', 'b', 'B'])
        && rest.get(1..).is_some_and(|rest| rest.starts_with(is_figure));
    // With no digit on either side, `r1c1-r1c5` is a range.
    match next.len() - rest.len() {
        0 => is_at_cell && before.ends_with(|c| is_figure(c) || c == ')'),
        _ => is_at_cell || rest.starts_with('-'),
    }
}

/// Whether the text has a node as SudokuWiki writes it: `+4[B1]`.
fn has_lettered_node(text: &str) -> bool {
    let is_node = |five: &[u8]| {
        matches!(five, [b'+' | b'-', b'0'..=b'9', b'[' | b'{', b'A'..=b'J' | b'a'..=b'j', _])
    };
    text.as_bytes().windows(5).any(is_node)
}

/// Whether the text has a digit, a base and a cover: `(7)r12/c34`.
fn has_fish(text: &str) -> bool {
    let is_house = |c: char| "rcbdRCBD".contains(c);
    text.match_indices(['/', '\\']).any(|(stroke, _)| {
        let (before, after) = (&text[..stroke], &text[stroke + 1..]);
        let digit = before.trim_end_matches(|c| is_figure(c) || is_house(c));
        before.ends_with(is_figure)
            && before[digit.len()..].contains(is_house)
            && (digit.trim_end().ends_with(|c| c == ')' || is_figure(c))
                || before[digit.len()..].starts_with(is_figure))
            && after.strip_prefix(is_house).is_some_and(|rest| rest.starts_with(is_figure))
    })
}
