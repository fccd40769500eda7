//! The text forms of jigsaw, killer, 16×16 and samurai positions.
//!
//! Each is the cells, then any of `regions:`, `cages:` and `struck:`, on one line or many.

use std::sync::Arc;

use super::{ReadError, Reading};
use crate::grid::{Cage, Cell, CellSet, Digit, Geometry, HouseKind, Position, Variant};

pub(super) const KEYWORDS: [&str; 3] = ["regions:", "cages:", "struck:"];

/// A cell as written: its digit, and whether the player placed it.
type Entry = (Option<Digit>, bool);

pub(super) fn read(text: &str, variant: Variant) -> Result<Reading, ReadError> {
    let lines = text
        .lines()
        .map(|line| line.split('#').next().unwrap_or_default().trim_start_matches('\u{feff}'));
    let text = lines.filter(|line| !is_rule(line)).collect::<Vec<_>>().join("\n");
    read_sections(&text, variant).map_err(|message| ReadError { line: None, message })
}

/// A line of a ruled grid that holds no cells.
fn is_rule(line: &str) -> bool {
    line.trim().is_empty()
        || line.contains("--") && line.chars().all(|symbol| "-+|.:'*= \t".contains(symbol))
}

fn read_sections(text: &str, variant: Variant) -> Result<Reading, String> {
    let until_keyword = |text: &'_ str| {
        KEYWORDS.iter().filter_map(|keyword| text.find(keyword)).min().unwrap_or(text.len())
    };
    let [regions, cages, struck] = KEYWORDS
        .map(|keyword| text.split_once(keyword).map(|(_, rest)| &rest[..until_keyword(rest)]));
    if let Some(keyword) = KEYWORDS.iter().find(|keyword| text.matches(**keyword).count() > 1) {
        return Err(format!("`{keyword}` appears twice; give one position here"));
    }
    if regions.is_some() && variant != Variant::Jigsaw
        || cages.is_some() && variant != Variant::Killer
    {
        return Err(format!("{} has no such section; check the variant", variant.name()));
    }
    let body = &text[..until_keyword(text)];
    let plain = || Geometry::new(variant, None, Vec::new());
    let (geometry, entries) = match (variant, cages) {
        (Variant::Jigsaw, _) => jigsaw(body, regions)?,
        (Variant::Killer, Some(cages)) if !body.trim().is_empty() => {
            (killer(cages)?, entries(body, 9)?)
        }
        (Variant::Killer, cages) => (killer(cages.unwrap_or(body))?, vec![(None, false); 81]),
        (Variant::Sixteen, _) => (plain(), sixteen(body)?),
        _ => samurai(plain(), entries(body, 9)?)?,
    };
    if entries.len() != geometry.cell_count() {
        return Err(format!(
            "found {} cells, and {} has {}; write `.` for an empty one",
            entries.len(),
            variant.name(),
            geometry.cell_count()
        ));
    }
    let values: Vec<_> = entries.iter().map(|&(digit, _)| digit).collect();
    let givens = geometry.cells().filter(|cell| !entries[cell.index()].1).collect();
    let mut position = Position::new(geometry.clone(), &values)
        .map_err(|conflict| conflict.to_string())?
        .with_givens(givens);
    for word in struck.unwrap_or_default().split_whitespace() {
        let bad = || format!("`{word}` is not a struck candidate; write it as `r4c2<>7`");
        let (name, digits) = word
            .trim_end_matches(',')
            .split_once("<>")
            .filter(|(_, digits)| !digits.is_empty())
            .ok_or_else(bad)?;
        for symbol in digits.chars() {
            let digit = Digit::from_char(symbol)
                .filter(|&digit| geometry.digits().contains(digit))
                .ok_or_else(bad)?;
            geometry
                .parse_cell_list(name)?
                .candidates(digit)
                .for_each(|candidate| position.eliminate(candidate));
        }
    }
    Ok(Reading { position, has_marks: struck.is_some() })
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || "|,;\"".contains(symbol)
}

/// One symbol a cell, with `+` before a placed digit.
fn entries(text: &str, size: u8) -> Result<Vec<Entry>, String> {
    let (mut entries, mut placed) = (Vec::new(), false);
    for symbol in text.chars().filter(|&symbol| !is_gap(symbol)) {
        match (symbol, Digit::from_char(symbol).filter(|digit| digit.get() <= size)) {
            ('+', _) if !placed => {}
            ('.' | '0' | '_' | '*', _) if !placed => entries.push((None, false)),
            (_, Some(digit)) => entries.push((Some(digit), placed)),
            _ => {
                return Err(format!(
                    "did not expect `{symbol}` as cell {}; write a digit, or `.` for an empty cell",
                    entries.len() + 1
                ));
            }
        }
        placed = symbol == '+';
    }
    Ok(entries)
}

/// 1 to 9 and A to G, or the numbers 1 to 16 with gaps between them.
fn sixteen(text: &str) -> Result<Vec<Entry>, String> {
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let symbol = |word: &&str| match word.trim_start_matches('+').parse().ok().and_then(Digit::new)
    {
        Some(digit) => format!("{}{digit}", if word.starts_with('+') { "+" } else { "" }),
        None => word.to_string(),
    };
    let text = if words.len() == 256 { words.iter().map(symbol).collect() } else { words.concat() };
    if (1..=16).contains(&text.matches('0').count()) && !text.contains(['G', 'g']) {
        return Err("`0` seems to be a symbol here, as in 0 to F; write G in its place, as the symbols are 1 to 9 and A to G".into());
    }
    entries(&text, 16)
}

/// 369 cells in reading order, a 21×21 square with its gaps filled, or five grids in turn.
fn samurai(
    geometry: Arc<Geometry>,
    entries: Vec<Entry>,
) -> Result<(Arc<Geometry>, Vec<Entry>), String> {
    let rows = geometry.houses().filter(|&house| geometry.kind(house) == HouseKind::Row);
    let cells: Vec<_> = match entries.len() {
        441 => (0..441).map(|i| geometry.cell_at(i / 21, i % 21)).collect(),
        405 => rows.flat_map(|row| geometry.cells_of(row)).map(Some).collect(),
        _ => return Ok((geometry, entries)),
    };
    let mut merged = vec![(None, false); geometry.cell_count()];
    for (cell, entry) in cells.into_iter().zip(entries).filter(|(_, entry)| entry.0.is_some()) {
        let cell = cell
            .ok_or("a digit stands in a gap between the grids; check that each row has 21 cells")?;
        if std::mem::replace(&mut merged[cell.index()], entry)
            .0
            .is_some_and(|digit| Some(digit) != entry.0)
        {
            let order = "top left, top right, centre, bottom left, bottom right";
            return Err(format!(
                "two grids disagree about {}; give them in the order {order}",
                geometry.cell_name(cell)
            ));
        }
    }
    Ok((geometry, merged))
}

/// The cells and a map of region labels: one after the other, or side by side.
fn jigsaw(body: &str, regions: Option<&str>) -> Result<(Arc<Geometry>, Vec<Entry>), String> {
    let split = |text: &str, labels: usize| -> (String, String) {
        let symbols: Vec<_> = text.chars().filter(|&symbol| !is_gap(symbol)).collect();
        let (cells, labels) = symbols.split_at(symbols.len().saturating_sub(labels));
        (cells.iter().collect(), labels.iter().collect())
    };
    let (cells, labels): (String, String) = match regions {
        Some(labels) => (body.into(), split(labels, usize::MAX).1),
        None if body.trim().lines().count() == 9 => {
            body.trim().lines().map(|line| split(line, 9)).unzip()
        }
        None => split(body, 81),
    };
    let entries = entries(&cells, 9)?;
    if entries.len() != 81 || labels.chars().count() != 81 {
        return Err(format!(
            "a jigsaw is 81 cells and then 81 region labels, and this has {} symbols in all",
            entries.len() + labels.chars().count()
        ));
    }
    let mut regions = Vec::new();
    for (label, cells) in gather(labels.chars()) {
        if cells.len() != 9 {
            return Err(format!(
                "region `{label}` has {} cells; every region must have 9",
                cells.len()
            ));
        }
        regions.push(cells);
    }
    Ok((Geometry::new(Variant::Jigsaw, Some(&regions), Vec::new()), entries))
}

/// The cells that bear each label, in order of first appearance.
fn gather<T: PartialEq>(labels: impl Iterator<Item = T>) -> Vec<(T, CellSet)> {
    let mut groups: Vec<(T, CellSet)> = Vec::new();
    for (cell, label) in (0..81).map(Cell::new).zip(labels) {
        match groups.iter_mut().find(|group| group.0 == label) {
            Some(group) => group.1.insert(cell),
            None => groups.push((label, CellSet::of(cell))),
        }
    }
    groups
}

fn killer(text: &str) -> Result<Arc<Geometry>, String> {
    let grid = Geometry::classic();
    let mut cages = match text.trim().strip_prefix("3x3::k:") {
        Some(numbers) => coded_cages(numbers)?,
        None => listed_cages(text, &grid)?,
    };
    let mut covered = CellSet::EMPTY;
    for &Cage { cells, sum } in &cages {
        if let Some(cell) = (covered & cells).first() {
            return Err(format!("{} is in two cages; cages may not overlap", grid.cell_name(cell)));
        }
        if cells.is_empty() || grid.combinations(cells.len(), sum).next().is_none() {
            let (name, count) = (grid.cells_code(cells), cells.len());
            return Err(format!(
                "the cage {sum}={name} is impossible: no {count} different digits add up to {sum}"
            ));
        }
        covered |= cells;
    }
    if let Some(cell) = grid.cells().find(|&cell| !covered.contains(cell)) {
        return Err(format!("{} is in no cage; every cell needs one", grid.cell_name(cell)));
    }
    let total: u32 = cages.iter().map(|cage| cage.sum).sum();
    if total != 405 {
        return Err(format!(
            "the cages add up to {total}, and a full grid adds up to 405; check the sums"
        ));
    }
    cages.sort_by_key(|cage| cage.cells.first());
    Ok(Geometry::new(Variant::Killer, None, cages))
}

/// `15=r1c12,r2c1` for each cage; or a map of labels, then `a=15` for each.
fn listed_cages(text: &str, grid: &Geometry) -> Result<Vec<Cage>, String> {
    let (sums, map): (Vec<_>, Vec<_>) =
        text.split_whitespace().partition(|word| word.contains('='));
    let map: Vec<_> =
        map.iter().flat_map(|word| word.chars()).filter(|&symbol| !is_gap(symbol)).collect();
    if !matches!(map.len(), 0 | 81) || sums.is_empty() {
        return Err("write each cage as `15=r1c12,r2c1`, with no spaces in it; or give a map of 81 labels, then `a=15` for each".into());
    }
    let labelled = gather(map.into_iter());
    let cage = |word: &str| {
        let (left, right) = word.trim_end_matches([',', ';']).split_once('=').unwrap_or_default();
        let (sum, cells) = match labelled.iter().find(|(label, _)| left.chars().eq([*label])) {
            Some(&(_, cells)) => (right, cells),
            None if labelled.is_empty() => (left, grid.parse_cell_list(right)?),
            None => return Err(format!("the map has no cage `{left}`")),
        };
        Ok(Cage {
            cells,
            sum: sum.parse().map_err(|_| format!("`{word}` has no sum; write a whole number"))?,
        })
    };
    sums.into_iter().map(cage).collect()
}

/// The forums' `3x3::k:` line: for each cell, 256 times its cage's sum plus the cage's number.
fn coded_cages(text: &str) -> Result<Vec<Cage>, String> {
    let numbers =
        text.split(':').map(str::trim).filter(|number| !number.is_empty()).map(str::parse::<u32>);
    let numbers = numbers.collect::<Result<Vec<_>, _>>().ok().filter(|numbers| numbers.len() == 81);
    let numbers = numbers.ok_or("a `3x3::k:` line needs 81 numbers between colons")?;
    Ok(gather(numbers.into_iter())
        .into_iter()
        .map(|(number, cells)| Cage { cells, sum: number / 256 })
        .collect())
}

/// One line: the written cells, then the sections that describe the grid and its struck candidates.
pub(super) fn write(position: &Position, cells: &str, struck: &[String]) -> String {
    let geometry = position.geometry();
    let mut text = cells.to_owned();
    if geometry.variant() == Variant::Jigsaw {
        text += " regions: ";
        text.extend(geometry.cells().map(|cell| {
            Digit::from_index(geometry.number(geometry.houses_of(cell)[2]) - 1).to_char()
        }));
    }
    if geometry.variant() == Variant::Killer {
        text += " cages:";
        text.extend(
            geometry
                .cages()
                .iter()
                .map(|cage| format!(" {}={}", cage.sum, geometry.cells_code(cage.cells))),
        );
    }
    // Even an empty section says that the position is to be taken as it stands.
    text += " struck:";
    text.extend(struck.iter().flat_map(|word| [" ", word]));
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{self, exact};
    use crate::generate::puzzle;
    use crate::solve::{Order, Solver};

    const BOXES: &str =
        "111222333111222333111222333444555666444555666444555666777888999777888999777888999";

    fn refusal(text: &str, variant: Variant) -> String {
        formats::read(text, variant).unwrap_err().message
    }

    #[test]
    fn what_is_written_reads_back() {
        let order = Order::guide();
        for variant in Variant::ALL {
            let path = Solver::new(&puzzle(variant, 4, 0), &order).unwrap().path();
            for (position, _) in path.iter().step_by(20) {
                assert_eq!(&formats::read(&exact(position), variant).unwrap().position, position);
            }
        }
    }

    #[test]
    fn other_layouts_give_the_same_position() {
        let read = |text: &str, variant| formats::read(text, variant).unwrap().position;
        let jigsaw = puzzle(Variant::Jigsaw, 4, 0);
        let (cells, labels) = (jigsaw.line(), exact(&jigsaw)[91..172].to_owned());
        let beside: String = (0..9)
            .map(|row| format!("{}  {}\r\n", &cells[row * 9..][..9], &labels[row * 9..][..9]))
            .collect();
        assert_eq!(read(&format!("{cells}\n{labels}"), Variant::Jigsaw), jigsaw);
        assert_eq!(read(&beside, Variant::Jigsaw), jigsaw);

        let samurai = puzzle(Variant::Samurai, 4, 0);
        let geometry = samurai.geometry();
        let rows = geometry.houses().filter(|&house| geometry.kind(house) == HouseKind::Row);
        let five: String = rows
            .flat_map(|row| geometry.cells_of(row))
            .map(|cell| samurai.value(cell).map_or('0', Digit::to_char))
            .collect();
        assert_eq!(read(&five, Variant::Samurai), samurai);

        let sixteen = puzzle(Variant::Sixteen, 4, 0);
        let numbers: String = sixteen
            .values()
            .iter()
            .map(|value| format!("{} ", value.map_or(0, Digit::get)))
            .collect();
        assert_eq!(read(&numbers, Variant::Sixteen), sixteen);

        let sums: String = (1..=9).map(|label| format!(" {label}=45")).collect();
        let coded: String =
            BOXES.bytes().map(|label| format!("{}:", 45 * 256 + u32::from(label))).collect();
        assert_eq!(
            read(&format!("{BOXES}{sums}"), Variant::Killer),
            read(&format!("3x3::k:{coded}"), Variant::Killer)
        );
    }

    #[test]
    fn a_section_below_a_whole_line_belongs_to_it() {
        let mut position = puzzle(Variant::Sixteen, 4, 0);
        let line = position.line();
        let cell = position.open().first().unwrap();
        let digit = position.marks(cell).iter().next().unwrap();
        position.eliminate(crate::grid::Candidate { cell, digit });
        let name = position.geometry().cells_code([cell].into_iter().collect());
        let text = format!("{line}\n\nstruck: {name}<>{digit}\n");
        assert_eq!(formats::read(&text, Variant::Sixteen).unwrap().position, position);
    }

    #[test]
    fn a_grid_without_sections_refuses_them() {
        let line = puzzle(Variant::X, 4, 0).line();
        for gap in [" ", "\n"] {
            assert!(refusal(&format!("{line}{gap}struck: r1c1<>1"), Variant::X).contains("struck"));
            let jigsaw = format!("{line}{gap}regions: {BOXES}");
            assert!(refusal(&jigsaw, Variant::Classic).contains("jigsaw"));
        }
    }

    #[test]
    fn faulty_grids_are_refused_with_the_cause() {
        let empty = ".".repeat(81);
        assert!(
            refusal(&format!("{empty} 2{}", &BOXES[1..]), Variant::Jigsaw)
                .contains("region `2` has 10 cells")
        );
        assert!(refusal("3=r1c12 4=r1c23", Variant::Killer).contains("r1c2 is in two cages"));
        assert!(refusal("18=r1c12", Variant::Killer).contains("impossible"));
        assert!(refusal("3=r1c12", Variant::Killer).contains("r1c3 is in no cage"));
        assert!(refusal(&format!("0F{}", ".".repeat(254)), Variant::Sixteen).contains("0 to F"));
        assert!(refusal(&empty, Variant::Samurai).contains("found 81 cells"));
    }
}
