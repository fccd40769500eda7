//! English for cells, digits, houses and effects.

use crate::grid::{
    Candidate, Cell, CellSet, Digit, Digits, Geometry, House, HouseKind, Variant, by_cells,
};
use crate::step::Effects;

/// Names things on one grid.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a>(pub(crate) &'a Geometry);

impl Words<'_> {
    pub(crate) fn cell(self, cell: Cell) -> String {
        self.0.cell_name(cell)
    }

    /// "r1c2, r1c3 and r4c5".
    pub(crate) fn cells(self, cells: CellSet) -> String {
        list(&self.cell_names(cells), "and")
    }

    pub(crate) fn cells_or(self, cells: CellSet) -> String {
        list(&self.cell_names(cells), "or")
    }

    fn cell_names(self, cells: CellSet) -> Vec<String> {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    /// "1, 2 and 3".
    pub(crate) fn digits(self, digits: Digits) -> String {
        list(&digit_names(digits), "and")
    }

    /// "3", "both 3 and 4" or "all of 3, 4 and 5".
    pub(crate) fn every(self, digits: Digits) -> String {
        let lead = ["", "", "both "].get(digits.len()).unwrap_or(&"all of ");
        format!("{lead}{}", self.digits(digits))
    }

    pub(crate) fn digits_or(self, digits: Digits) -> String {
        list(&digit_names(digits), "or")
    }

    /// "the 7 in r1c2".
    pub(crate) fn candidate(self, candidate: Candidate) -> String {
        format!("the {} in {}", candidate.digit, self.cell(candidate.cell))
    }

    /// "4 and 7 in r7c4; 8 in r7c9".
    pub(crate) fn candidates(self, candidates: &[Candidate]) -> String {
        let phrase = |(digits, cells)| format!("{} in {}", self.digits(digits), self.cells(cells));
        by_cells(candidates).into_iter().map(phrase).collect::<Vec<_>>().join("; ")
    }

    pub(crate) fn house(self, house: House) -> String {
        self.0.house_name(house)
    }

    /// "rows 2 and 7", "row 2 and box 5".
    pub(crate) fn houses(self, houses: &[House]) -> String {
        let geometry = self.0;
        let mut houses = houses.to_vec();
        houses.sort_unstable();
        let names =
            houses.chunk_by(|&a, &b| geometry.kind(a) == geometry.kind(b)).flat_map(|alike| {
                let kind = geometry.kind(alike[0]);
                if alike.len() == 1
                    || kind == HouseKind::Diagonal
                    || geometry.variant() == Variant::Samurai
                {
                    return alike.iter().map(|&house| self.house(house)).collect();
                }
                let numbers: Vec<_> =
                    alike.iter().map(|&house| geometry.number(house).to_string()).collect();
                vec![format!("{} {}", self.kinds(kind), list(&numbers, "and"))]
            });
        list(&names.collect::<Vec<_>>(), "and")
    }

    /// "row".
    pub(crate) fn kind(self, house: House) -> &'static str {
        self.0.kind_name(self.0.kind(house))
    }

    /// "rows", "boxes".
    pub(crate) fn kinds(self, kind: HouseKind) -> String {
        let word = self.0.kind_name(kind);
        format!("{word}{}", if word == "box" { "es" } else { "s" })
    }

    /// "row 4" or "a cage": what makes these cells see one another.
    pub(crate) fn shared(self, cells: CellSet) -> String {
        self.0.houses_holding(cells).next().map_or("a cage".into(), |house| self.house(house))
    }

    /// "r5c5 is 4", "7 is removed from r1c2 and r3c4", or several such clauses.
    pub(crate) fn effects(self, effects: &Effects) -> String {
        let placed = by_cells(&effects.placements).into_iter().map(|(digits, cells)| {
            format!(
                "{} {} {digits}",
                self.cells(cells),
                if cells.len() == 1 { "is" } else { "are" }
            )
        });
        let removed = by_cells(&effects.eliminations).into_iter().enumerate().map(
            |(index, (digits, cells))| {
                let verb = match (index, digits.len()) {
                    (0, 1) => " is removed",
                    (0, _) => " are removed",
                    _ => "",
                };
                format!("{}{verb} from {}", self.digits(digits), self.cells(cells))
            },
        );
        let clauses: Vec<_> = placed.chain(removed).collect();
        match clauses.split_last() {
            Some((last, [first])) => format!("{first}, and {last}"),
            Some((last, rest @ [_, _, ..])) => format!("{}; and {last}", rest.join("; ")),
            _ => clauses.concat(),
        }
    }

    /// `r5c5=4, r1c23<>7`.
    pub(crate) fn effects_code(self, effects: &Effects) -> String {
        effects.code(self.0)
    }
}

fn digit_names(digits: Digits) -> Vec<String> {
    digits.iter().map(|digit| digit.to_string()).collect()
}

/// "a, b and c".
pub(crate) fn list(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "a 7", "an 8".
pub(crate) fn a(digit: Digit) -> String {
    let article = if matches!(digit.to_char(), '8' | 'A' | 'E' | 'F') { "an" } else { "a" };
    format!("{article} {digit}")
}

/// "three".
pub(crate) fn number(n: usize) -> String {
    const WORDS: [&str; 21] = [
        "no",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "eleven",
        "twelve",
        "thirteen",
        "fourteen",
        "fifteen",
        "sixteen",
        "seventeen",
        "eighteen",
        "nineteen",
        "twenty",
    ];
    WORDS.get(n).map_or_else(|| n.to_string(), |&word| word.into())
}

/// Starts a sentence. A cell's name stays as it is.
pub(crate) fn capitalise(text: &str) -> String {
    let mut text = text.to_owned();
    if !matches!(text.as_bytes(), [b'r', b'0'..=b'9', ..])
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    text
}
