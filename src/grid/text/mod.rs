//! Reading and writing positions as text.

use std::fmt;

use super::{Cell, CellSet, Digit, Geometry, Position, Variant};

/// A position as it was read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) position: Position,
    /// Whether the text said what the candidates are, rather than giving bare digits.
    pub(crate) has_marks: bool,
}

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadError {
    /// The line of the text, from 1, where that is known.
    pub(crate) line: Option<usize>,
    /// The cause, and what to do.
    pub(crate) message: String,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Reads one position.
pub(crate) fn read(text: &str, _variant: Variant) -> Result<Reading, ReadError> {
    let error = |message: String| ReadError {
        line: None,
        message,
    };
    let fields: Vec<_> = text.trim().split(':').collect();
    let cells = fields.get(3).unwrap_or(&fields[0]);
    let (mut values, mut givens, mut placed) = (Vec::new(), CellSet::EMPTY, false);
    for symbol in cells.chars().take(200) {
        if symbol != '+' {
            if !placed {
                givens.insert(Cell::new(values.len()));
            }
            values.push(Digit::from_char(symbol));
        }
        placed = symbol == '+';
    }
    if values.len() != 81 {
        return Err(error(format!("found {} cells, not 81", values.len())));
    }
    let position = Position::new(Geometry::classic(), &values).map_err(|e| error(e.to_string()))?;
    let mut position = position.with_givens(givens);
    for struck in fields.get(4).unwrap_or(&"").split_whitespace() {
        if let &[d @ b'1'..=b'9', r @ b'1'..=b'9', c @ b'1'..=b'9'] = struck.as_bytes() {
            let cell = Cell::new(usize::from((r - b'1') * 9 + c - b'1'));
            position.eliminate(cell.with(Digit::from_index(usize::from(d - b'1'))));
        }
    }
    Ok(Reading {
        position,
        has_marks: fields.len() > 3,
    })
}

/// One line that reads back as exactly this position, candidates and givens included.
pub(crate) fn exact(position: &Position) -> String {
    let geometry = position.geometry();
    let (mut cells, mut struck) = (String::new(), Vec::new());
    for cell in geometry.cells() {
        match position.value(cell) {
            Some(_) if !position.givens().contains(cell) => cells.push('+'),
            Some(_) => {}
            None => {
                let seen = geometry
                    .peers(cell)
                    .iter()
                    .filter_map(|peer| position.value(peer));
                for digit in geometry.digits() - seen.collect() - position.marks(cell) {
                    struck.push(format!(
                        "{digit}{}{}",
                        geometry.row(cell) + 1,
                        geometry.column(cell) + 1
                    ));
                }
            }
        }
        cells.push(position.value(cell).map_or('.', Digit::to_char));
    }
    format!(":0000:x:{cells}:{}:::", struck.join(" "))
}
