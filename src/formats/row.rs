//! Splits a line into cells: one row, or a whole grid whose line breaks were lost.

use super::draft::CELLS;
use super::token::{self, EMPTY_FIELD, Token};

const BARS: [char; 2] = ['|', '!'];

/// Cells that each have a field of their own, as in a spreadsheet or a markdown table.
pub(super) fn delimited(text: &str) -> Option<Vec<Token>> {
    // `grid = [[0, 5, …` in a program.
    let text = text.split_once("= [").map_or(text, |(_, rows)| rows);
    let delimiter =
        ['\t', ';', ',', '|'].into_iter().find(|&symbol| text.matches(symbol).count() >= 8)?;
    let mut fields: Vec<&str> = text.split(delimiter).collect();
    if delimiter == '|' {
        if let [_, inner @ .., ""] = &fields[..] {
            fields = inner.to_vec();
        }
        if fields.len() > 9 {
            // Double bars between boxes.
            fields.retain(|field| !field.is_empty());
        }
    }
    let unknown = |text: &str| {
        Token::Stray(
            text.chars().find(|symbol| !matches!(symbol, '1'..='9' | ' ' | '"')).unwrap_or('?'),
        )
    };
    let mut cells: Vec<_> =
        fields.into_iter().map(|text| field(text).unwrap_or_else(|| unknown(text))).collect();
    // A row's label comes before its cells and a note comes after them.
    if cells.len() > 9 && cells[0].is_stray() {
        cells.remove(0);
    }
    while cells.len() > 9 && cells[cells.len() - 1].is_stray() {
        cells.pop();
    }

    let strays = cells.iter().filter(|cell| cell.is_stray()).count();
    // A damaged row must not pass for a title, or an empty row below could take its place.
    let is_title = cells.get(1..)?.iter().all(|cell| cell.blank().is_some());
    let damaged = delimiter != '|' && !is_title && strays * 2 <= cells.len();
    (strays == 0 || damaged).then_some(cells)
}

fn field(text: &str) -> Option<Token> {
    let text =
        text.trim_matches(|symbol: char| symbol.is_whitespace() || "\"'[]{}();".contains(symbol));
    // Data frames write whole numbers as `5.0` once a column has a gap.
    match text.strip_suffix(".0").filter(|digit| digit.len() == 1).unwrap_or(text) {
        "" | "null" | "None" | "NaN" | "nan" => Some(Token::Blank(EMPTY_FIELD)),
        text => token::word(text),
    }
}

/// Cells set apart by spaces and bars, or not at all, perhaps with a label and a comment.
pub(super) fn spaced(text: &str) -> Option<Vec<Token>> {
    let boxes: Vec<&str> = text.split(BARS).collect();
    let framed = (boxes.len() == 5).then(|| cells_of(&words(&boxes[1..4].join(" "))));
    if let Some(cells) = framed.flatten().filter(|cells| cells.len() == 9) {
        return Some(cells);
    }
    let words = words(text);
    let words = match &words[..] {
        [label, rest @ ..]
            if is_label(label) && cells_of(rest).is_some_and(|cells| cells.len() == 9) =>
        {
            rest
        }
        all => all,
    };
    let is_remark = |word: &&str| {
        word.starts_with(|first: char| first.is_alphabetic() || "#<=".contains(first))
    };
    let commented = (1..words.len().min(CELLS + 1))
        .filter(|&end| is_remark(&words[end]) && token::word(words[end]).is_none())
        .take(1)
        .find_map(|end| cells_of(&words[..end]).filter(|cells| matches!(cells.len(), 9 | CELLS)));
    commented.or_else(|| cells_of(words))
}

/// A grid that has lost its line breaks and has run into the text around it.
pub(super) fn between_borders(text: &str) -> Option<Vec<Token>> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let first = words.iter().position(|word| is_rule(word))?;
    let last = words.iter().rposition(|word| is_rule(word))?;
    spaced(&without_rules(&words[first..=last].join(" "))).filter(|cells| cells.len() > CELLS / 2)
}

pub(super) fn without_rules(text: &str) -> String {
    let kept: Vec<&str> = text.split_whitespace().filter(|word| !is_rule(word)).collect();
    kept.join(" ")
}

/// Whether a word is part of a border. Exactly three or nine dashes may be blank cells instead.
fn is_rule(word: &str) -> bool {
    let word = word.trim_matches(BARS);
    let blanks = word.split(BARS).all(|part| matches!(part, "---" | "---------" | ""));
    let lined = word.contains("--") || word.contains("==") || word.contains("-+");
    lined && !blanks && word.chars().all(|symbol| "-=+.:'*|!#,/\\".contains(symbol))
}

/// `A` or `r1`.
fn is_label(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9'])
}

fn words(text: &str) -> Vec<&str> {
    let separates = |symbol: char| symbol.is_whitespace() || "|!:/,;\"".contains(symbol);
    let bare = text.split(separates).map(|word| word.trim_matches(['[', ']', '{', '}', '\'']));
    bare.filter(|word| !word.is_empty()).collect()
}

/// Reads each word as one cell (`26 5 148`) or as a run of cells (`.5. .72`), by their shape.
fn cells_of(words: &[&str]) -> Option<Vec<Token>> {
    let runs: Vec<_> = words.iter().map(|word| token::per_character(word)).collect();
    let width = runs.first()?.len();
    let total: usize = runs.iter().map(Vec::len).sum();
    let even = runs.iter().all(|run| run.len() == width);
    // `.5. .72 61.`, nine rows of nine, or a line into which a forum has put a space.
    let regular = runs.len() <= 4 && (total <= 11 || runs.iter().all(|run| run.len() >= 9))
        || even && (width == 9 || width == 3 && runs.len() > 9);
    // Irregular runs are joined only so that an error can give their count. If they came to 81,
    // 80 cells and a one-figure rating would pass for a puzzle.
    let dotted = |run: &Vec<Token>| run.len() > 1 && run.contains(&Token::Blank('.'));
    if regular || total >= CELLS - 1 && runs.iter().any(dotted) {
        let cells = runs.concat();
        let is_text = cells.iter().all(|cell| cell.digit().is_none())
            && token::first_invalid(&cells).is_some();
        return (token::mostly_cells(&cells) && (regular || total != CELLS) && !is_text)
            .then_some(cells);
    }
    let cell = |word: &&str| {
        let odd = word.chars().find(|symbol| !symbol.is_ascii_digit()).or(word.chars().next_back());
        token::word(word).unwrap_or(Token::Stray(odd.unwrap_or_default()))
    };
    let cells: Vec<_> = words.iter().map(cell).collect();
    token::mostly_cells(&cells).then_some(cells)
}
