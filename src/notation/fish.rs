//! A fish: `(7)r25/c15 fr2c3`, or as HoDoKu writes it, `7 r25 c15 fr2c3`.

use super::cursor::Cursor;
use crate::grid::{CellSet, Digit, Geometry, House};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrittenFish {
    pub(crate) digit: Digit,
    pub(crate) base: Vec<House>,
    pub(crate) cover: Vec<House>,
    /// Endo fins included.
    pub(crate) fins: CellSet,
}

/// None if the text is anything else.
pub(super) fn read(text: &str, geometry: &Geometry) -> Option<WrittenFish> {
    let mut cursor = Cursor::new(text, geometry);
    let [digit] = cursor.bare_or_bracketed_digits(&[]).ok()?[..] else { return None };
    let base = cursor.houses()?;
    cursor.eat_any(&["/", "\\"]);
    let (cover, mut fins) = (cursor.houses()?, CellSet::EMPTY);
    while cursor.eat_any(&["f", "ef"]) {
        fins |= cursor.cells().ok()?;
    }
    cursor.is_done().then_some(WrittenFish { digit, base, cover, fins })
}

impl Cursor<'_> {
    /// `r25b3`. Each figure is a house of its own, except on grids wider than nine.
    fn houses(&mut self) -> Option<Vec<House>> {
        let geometry = self.geometry();
        let text = self.take_while(|c| c.is_ascii_digit() || "rcbdRCBD".contains(c)).to_lowercase();
        let mut numbers = text.split(char::is_alphabetic);
        numbers.next().filter(|before| before.is_empty())?;
        let mut houses = Vec::new();
        for (letter, figures) in text.matches(char::is_alphabetic).zip(numbers) {
            let ends_number = |_: char| geometry.side() <= 9;
            for number in Some(figures).filter(|all| !all.is_empty())?.split_inclusive(ends_number)
            {
                let code = format!("{letter}{number}");
                houses.push(geometry.houses().find(|&house| geometry.house_code(house) == code)?);
            }
        }
        Some(houses).filter(|houses| !houses.is_empty())
    }
}
