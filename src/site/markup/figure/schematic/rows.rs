//! A schematic as text: nine rows of nine symbols.

use crate::diagram::Schematic;
use crate::grid::{Cell, Geometry};
use crate::site::base::Fault;

const SIDE: usize = 9;
const HELP: &str = "write nine rows of nine: `X` the pattern, `F` a fin, `/` the digit cannot be \
                    here, `*` removed, `.` no matter";

/// Spaces, and the rules that people draw between boxes, are passed over.
pub(super) fn read(text: &str, geometry: &Geometry) -> Result<Schematic, Fault> {
    let refuse = |message: String| Err(Fault::new(message, HELP));
    let is_rule =
        |line: &&str| line.contains(['-', '=', '─', '━']) && !line.contains(['X', 'x', '/']);
    let symbols = |line: &str| -> Vec<char> {
        let line = line.replace('…', "...");
        line.chars().filter(|&c| !c.is_whitespace() && !"|│┃".contains(c)).collect()
    };
    let rows = text.lines().filter(|line| !is_rule(line)).map(symbols);
    let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    if rows.len() != SIDE {
        return refuse(format!("a schematic needs 9 rows, and this has {}", rows.len()));
    }
    let mut schematic = Schematic::default();
    for (index, row) in rows.iter().enumerate() {
        let number = index + 1;
        if row.len() != SIDE {
            return refuse(format!(
                "row {number} of this schematic needs 9 cells, and has {}",
                row.len()
            ));
        }
        for (cell, symbol) in geometry.cells().skip(index * SIDE).zip(row) {
            match symbol {
                'X' | 'x' => schematic.pattern.insert(cell),
                'F' | 'f' => schematic.fins.insert(cell),
                '/' => schematic.absent.insert(cell),
                '*' => schematic.removed.insert(cell),
                '.' => {}
                _ => {
                    let name = geometry.cell_name(cell);
                    return refuse(format!("`{symbol}`, in {name}, means nothing in a schematic"));
                }
            }
        }
    }
    Ok(schematic)
}

/// The text for a reader to copy.
pub(super) fn write(schematic: &Schematic, geometry: &Geometry) -> String {
    let Schematic { pattern, fins, absent, removed, .. } = *schematic;
    let symbol = |cell: Cell| {
        let sets = [(pattern, "X"), (fins, "F"), (absent, "/"), (removed, "*")];
        sets.into_iter().find(|(cells, _)| cells.contains(cell)).map_or(".", |(_, symbol)| symbol)
    };
    let symbols: Vec<_> = geometry.cells().map(symbol).collect();
    symbols.chunks(SIDE).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}
