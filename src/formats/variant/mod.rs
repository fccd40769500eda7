//! The text forms of jigsaw, killer, 16×16 and samurai positions.
//!
//! Each is the cells, then any of `regions:`, `cages:` and `struck:`, on one line or many.

mod killer;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::error::position_of;
use super::{Reading, label};
use crate::grid::{Cell, CellSet, Digit, Geometry, HouseKind, Position, Variant};
use crate::messages::{Message, Value, message, variant_name};
pub(super) use killer::partly_caged_grid;

pub(super) const KEYWORDS: [&str; 3] = ["regions:", "cages:", "struck:"];

#[derive(Clone, Copy)]
struct WrittenCell {
    digit: Option<Digit>,
    /// Whether the player placed the digit.
    placed: bool,
}

const EMPTY: WrittenCell = WrittenCell { digit: None, placed: false };

/// A grid, and what the text says is in its cells.
type WrittenGrid = (Arc<Geometry>, Vec<WrittenCell>);

/// Whether a variant is read and written here, rather than in the many forms of a 9×9 grid.
pub(super) fn has_own_form(variant: Variant) -> bool {
    match variant {
        Variant::Classic | Variant::X => false,
        Variant::Jigsaw | Variant::Killer | Variant::Sixteen | Variant::Samurai => true,
    }
}

pub(super) fn read(text: &str, variant: Variant) -> Result<Reading, Message> {
    let text = with_lower_case_keywords(without_comments_and_rules(text));
    let sections = Sections::of(label::strip(&text, variant)?)?;
    let (geometry, cells) = sections.grid(variant)?;
    if cells.len() != geometry.cell_count() {
        return Err(message!(
            "read-variant-cell-count",
            count = cells.len(),
            variant = variant_name(variant),
            expected = geometry.cell_count()
        ));
    }
    let values: Vec<_> = cells.iter().map(|cell| cell.digit).collect();
    let givens = geometry.cells().filter(|cell| !cells[cell.index()].placed).collect();
    let mut position = position_of(&geometry, &values)?.with_givens(givens);
    for word in sections.struck.unwrap_or_default().split_whitespace() {
        strike(&mut position, word)?;
    }
    Ok(Reading { position, has_marks: sections.struck.is_some() })
}

fn without_comments_and_rules(text: &str) -> String {
    let lines = text
        .lines()
        .map(|line| line.split('#').next().unwrap_or_default().trim_start_matches('\u{feff}'));
    // Where dashes are the blanks of a 16×16 grid, sixteen of them are an empty row.
    let is_row = |line: &str| symbols(line).count() == 16 && line.contains('-');
    let has_dashes = lines.clone().any(|line| is_row(line) && line.contains(char::is_alphanumeric));
    let is_rule = |line: &str| {
        line.trim().is_empty()
            || line.contains("--")
                && line.chars().all(|symbol| "-+|.:'*= \t".contains(symbol))
                && !(has_dashes && is_row(line))
    };
    lines.filter(|line| !is_rule(line)).collect::<Vec<_>>().join("\n")
}

fn with_lower_case_keywords(mut text: String) -> String {
    let lower = text.to_ascii_lowercase();
    for keyword in KEYWORDS.into_iter().chain([killer::CODED]) {
        for (start, _) in lower.match_indices(keyword) {
            text[start..start + keyword.len()].make_ascii_lowercase();
        }
    }
    text
}

/// The text before the first keyword, and after each.
struct Sections<'a> {
    body: &'a str,
    regions: Option<&'a str>,
    cages: Option<&'a str>,
    struck: Option<&'a str>,
}

impl<'a> Sections<'a> {
    fn of(text: &'a str) -> Result<Self, Message> {
        if let Some(keyword) = KEYWORDS.into_iter().find(|word| text.matches(word).count() > 1) {
            return Err(message!("read-section-twice", keyword));
        }
        let until_keyword = |text: &'a str| {
            let end = KEYWORDS.iter().filter_map(|keyword| text.find(keyword)).min();
            &text[..end.unwrap_or(text.len())]
        };
        let [regions, cages, struck] =
            KEYWORDS.map(|keyword| text.split_once(keyword).map(|(_, rest)| until_keyword(rest)));
        Ok(Self { body: until_keyword(text), regions, cages, struck })
    }

    fn grid(&self, variant: Variant) -> Result<WrittenGrid, Message> {
        let &Self { body, regions, cages, .. } = self;
        if regions.is_some() && variant != Variant::Jigsaw
            || cages.is_some() && variant != Variant::Killer
        {
            return Err(message!("read-no-such-section", variant = variant_name(variant)));
        }
        Ok(match variant {
            Variant::Classic | Variant::X => (Geometry::standard(variant), read_cells(body, 9)?),
            Variant::Jigsaw => jigsaw(body, regions)?,
            Variant::Killer => match cages {
                Some(cages) if !body.trim().is_empty() => {
                    (killer::read(cages)?, read_cells(body, 9)?)
                }
                // Most killers have no givens, and are written as their cages alone.
                _ => (killer::read(cages.unwrap_or(body))?, vec![EMPTY; 81]),
            },
            Variant::Sixteen => (Geometry::standard(variant), sixteen(body)?),
            Variant::Samurai => samurai(read_cells(body, 9)?)?,
        })
    }
}

/// Removes the candidates that a word such as `r4c2<>78` names.
fn strike(position: &mut Position, word: &str) -> Result<(), Message> {
    let geometry = position.geometry().clone();
    let invalid = || message!("read-struck-word", word);
    let (names, digits) = (word.trim_end_matches(',').split_once("<>"))
        .filter(|(_, digits)| !digits.is_empty())
        .ok_or_else(invalid)?;
    for symbol in digits.chars() {
        let digit = Digit::from_char(symbol).filter(|&digit| geometry.digits().contains(digit));
        let digit = digit.ok_or_else(invalid)?;
        for candidate in geometry.parse_cell_list(names)?.candidates(digit) {
            position.eliminate(candidate);
        }
    }
    Ok(())
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || "|,;\"".contains(symbol)
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| !is_separator(symbol))
}

/// One symbol a cell, with `+` before a placed digit.
fn read_cells(text: &str, largest_digit: u8) -> Result<Vec<WrittenCell>, Message> {
    let (mut cells, mut placed) = (Vec::new(), false);
    for symbol in symbols(text) {
        let digit = Digit::from_char(symbol).filter(|digit| digit.get() <= largest_digit);
        match symbol {
            '+' if !placed => {}
            '.' | '0' | '_' | '*' if !placed => cells.push(EMPTY),
            _ if digit.is_some() => cells.push(WrittenCell { digit, placed }),
            _ => return Err(message!("read-unexpected-symbol", symbol, number = cells.len() + 1)),
        }
        placed = symbol == '+';
    }
    Ok(cells)
}

/// 1 to 9 and A to G, or 0 to F with 0 for G, or the numbers 1 to 16 with gaps between them.
fn sixteen(text: &str) -> Result<Vec<WrittenCell>, Message> {
    let words: Vec<_> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let as_symbol = |word: &&str| {
        let sign = if word.starts_with('+') { "+" } else { "" };
        let digit = word.trim_start_matches('+').parse().ok().and_then(Digit::new);
        digit.map_or_else(|| word.to_string(), |digit| format!("{sign}{digit}"))
    };
    let text: String =
        if words.len() == 256 { words.iter().map(as_symbol).collect() } else { words.concat() };
    let mut text = text.replace('-', ".");
    if (1..=16).contains(&text.matches('0').count()) && !text.contains(['G', 'g']) {
        // Only a blank of another kind shows that 0 is not the blank.
        if !text.contains(['.', '_', '*']) {
            return Err(message!("read-zero-as-symbol"));
        }
        text = text.replace('0', "G");
    }
    read_cells(&text, 16)
}

/// 369 cells in reading order, a 21×21 square with its gaps filled, or five grids in turn.
fn samurai(written: Vec<WrittenCell>) -> Result<WrittenGrid, Message> {
    const SQUARE: usize = 21 * 21;
    const FIVE_GRIDS: usize = 5 * 81;
    let geometry = Geometry::standard(Variant::Samurai);
    let rows = geometry.houses().filter(|&house| geometry.kind(house) == HouseKind::Row);
    let places: Vec<_> = match written.len() {
        SQUARE => (0..SQUARE).map(|i| geometry.cell_at(i / 21, i % 21)).collect(),
        FIVE_GRIDS => rows.flat_map(|row| geometry.cells_of(row)).map(Some).collect(),
        _ => return Ok((geometry, written)),
    };
    let mut merged = vec![EMPTY; geometry.cell_count()];
    for (place, cell) in places.into_iter().zip(written).filter(|(_, cell)| cell.digit.is_some()) {
        let place = place.ok_or_else(|| message!("read-samurai-gap"))?;
        let earlier = std::mem::replace(&mut merged[place.index()], cell);
        if earlier.digit.is_some() && earlier.digit != cell.digit {
            return Err(message!("read-samurai-disagrees", cell = geometry.cell_name(place)));
        }
    }
    Ok((geometry, merged))
}

/// The cells and a map of region labels: one after the other, or side by side.
fn jigsaw(body: &str, regions: Option<&str>) -> Result<WrittenGrid, Message> {
    let split_off_labels = |text: &str, count: usize| -> (String, String) {
        let symbols: Vec<_> = symbols(text).collect();
        let (cells, labels) = symbols.split_at(symbols.len().saturating_sub(count));
        (cells.iter().collect(), labels.iter().collect())
    };
    let (cells, labels): (String, String) = match regions {
        Some(labels) => (body.into(), symbols(labels).collect()),
        None if body.trim().lines().count() == 9 => {
            body.trim().lines().map(|line| split_off_labels(line, 9)).unzip()
        }
        None => split_off_labels(body, 81),
    };
    let (cells, label_count) = (read_cells(&cells, 9)?, labels.chars().count());
    if cells.len() != 81 || label_count != 81 {
        return Err(message!("read-jigsaw-count", count = cells.len() + label_count));
    }
    Ok((jigsaw_grid(labels.chars())?, cells))
}

/// The grid whose 81 cells bear these labels, one for each region.
pub(super) fn jigsaw_grid<T: PartialEq + Into<Value>>(
    labels: impl IntoIterator<Item = T>,
) -> Result<Arc<Geometry>, Message> {
    let mut regions = Vec::new();
    for (label, region) in cells_by_label(labels) {
        if region.len() != 9 {
            return Err(message!("read-region-size", label, count = region.len()));
        }
        regions.push(region);
    }
    Ok(Geometry::new(Variant::Jigsaw, Some(&regions), Vec::new()))
}

/// The cells of a 9×9 map that bear each label, in order of first appearance.
fn cells_by_label<T: PartialEq>(labels: impl IntoIterator<Item = T>) -> Vec<(T, CellSet)> {
    let mut groups: Vec<(T, CellSet)> = Vec::new();
    for (cell, label) in (0..81).map(Cell::new).zip(labels) {
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((label, CellSet::of(cell))),
        }
    }
    groups
}

/// One line: the written cells, then the sections that describe the grid and its struck candidates.
pub(super) fn write(position: &Position, cells: &str, struck: &[String]) -> String {
    let geometry = position.geometry();
    let mut text = cells.to_owned();
    match geometry.variant() {
        Variant::Jigsaw => {
            let region = |cell| geometry.houses_of(cell)[2];
            text += " regions: ";
            text.extend(geometry.cells().map(|cell| geometry.number(region(cell)).to_string()));
        }
        Variant::Killer => {
            text += " cages:";
            for cage in geometry.cages() {
                text += &format!(" {}={}", cage.sum, geometry.cells_code(cage.cells));
            }
            if !geometry.uncaged().is_empty() {
                text +=
                    &format!(" {}={}", killer::NO_CAGE, geometry.cells_code(geometry.uncaged()));
            }
        }
        Variant::Classic | Variant::X | Variant::Sixteen | Variant::Samurai => {}
    }
    // Even an empty section says that the position is to be taken as it stands.
    text += " struck:";
    text.extend(struck.iter().flat_map(|word| [" ", word]));
    text
}
