//! The words for each type of argument, and its forms. They come from `grammar.ftl`.

use super::words::{Formatter, capitalise};
use super::{Message, Value, message};
use crate::grid::{Candidate, CellSet, Digits, Geometry, House, HouseKind, Variant, by_cells};

impl Formatter<'_> {
    pub(super) fn text(&mut self, value: Value) -> String {
        match value {
            Value::Text(text) => text,
            Value::Number(number) => number.to_string(),
            Value::Cell(cell) => self.words.geometry.cell_name(cell),
            Value::Digit(digit) => digit.to_string(),
            Value::Message(message) => self.message(&message),
            Value::Candidate(candidate) => self.message(&message!("candidate", candidate)),
            Value::House(house) => self.message(&house_name(self.words.geometry, house)),
            Value::Kind(kind) => self.message(&kind_name(self.words.geometry, kind)),
            Value::Candidates(candidates) => {
                let phrase = |(digits, cells)| message!("digits-in-cells", digits, cells);
                self.join(Value::list(by_cells(&candidates).into_iter().map(phrase)), "semicolons")
            }
            Value::Houses(houses) => {
                self.join(Value::List(house_groups(self.words.geometry, houses)), "and")
            }
            Value::Effects { placements, eliminations } => {
                self.join(effect_clauses(&placements, &eliminations), "clauses")
            }
            Value::Cells(_) | Value::Digits(_) | Value::List(_) => self.join(value, "and"),
        }
    }

    /// One form of a value. A form with no meaning here is an attribute of the value's own message,
    /// so a language can add the articles and cases that it needs.
    pub(super) fn form(&mut self, value: Value, form: &str) -> Option<Value> {
        let geometry = self.words.geometry;
        Some(match (value, form) {
            (Value::Number(number), "word") => message!("number-word", number).into(),
            (Value::Digits(digits), "every") => message!("every-digit", digits).into(),
            (Value::Candidate(candidate), "digit") => candidate.digit.into(),
            (Value::Candidate(candidate), "cell") => candidate.cell.into(),
            (Value::Candidates(all), "digits") => Value::Digits(digits_of(&all)),
            (Value::Candidates(all), "cells") => Value::Cells(all.iter().map(|c| c.cell).collect()),
            (Value::House(house), "kind") => geometry.kind(house).into(),
            (value, "count") => items(value)?.len().into(),
            (value, "first") => items(value)?.into_iter().next()?,
            (value, "last") => items(value)?.pop()?,
            (value, "capital") => capitalise(&self.text(value)).into(),
            (
                value,
                "and" | "or" | "commas" | "semicolons" | "clauses" | "alternatives" | "series"
                | "statements",
            ) => self.join(Value::List(items(value)?), form).into(),
            (value, "sentences") => {
                let each = items(value)?.into_iter().map(|item| capitalise(&self.text(item)));
                let sentences = Value::list(each);
                self.join(sentences, form).into()
            }
            (Value::Digit(digit), _) => {
                message!("digit", digit, value = u32::from(digit.get())).attribute(form).into()
            }
            (Value::Candidate(candidate), _) => {
                message!("candidate", candidate).attribute(form).into()
            }
            (Value::House(house), _) => house_name(geometry, house).attribute(form).into(),
            (Value::Kind(kind), _) => kind_name(geometry, kind).attribute(form).into(),
            (Value::Message(message), _) => message.attribute(form).into(),
            _ => return None,
        })
    }

    /// Joins a list as the message `list-STYLE` says.
    fn join(&mut self, list: Value, style: &str) -> String {
        let items = items(list).unwrap_or_default();
        let mut texts: Vec<_> = items.into_iter().map(|item| self.text(item)).collect();
        let count = texts.len();
        let last = texts.pop().unwrap_or_default();
        if texts.is_empty() {
            return last;
        }
        let style = Message::new(format!("list-{style}"));
        let others = texts.join(&self.message(&style.clone().attribute("separator")));
        self.message(&style.with("others", others).with("last", last).with("count", count))
    }
}

fn digits_of(candidates: &[Candidate]) -> Digits {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

fn items(value: Value) -> Option<Vec<Value>> {
    Some(match value {
        Value::Cells(cells) => cells.iter().map(Value::Cell).collect(),
        Value::Digits(digits) => digits.iter().map(Value::Digit).collect(),
        Value::Candidates(all) => all.into_iter().map(Value::Candidate).collect(),
        Value::Houses(houses) => houses.into_iter().map(Value::House).collect(),
        Value::List(items) => items,
        _ => return None,
    })
}

fn kind_name(geometry: &Geometry, kind: HouseKind) -> Message {
    match kind {
        HouseKind::Row => message!("kind-row"),
        HouseKind::Column => message!("kind-column"),
        HouseKind::Box if geometry.variant() == Variant::Jigsaw => message!("kind-region"),
        HouseKind::Box => message!("kind-box"),
        HouseKind::Diagonal => message!("kind-diagonal"),
    }
}

/// "row 4", "box 2", "the falling diagonal". The message needs no grid to be worded.
pub(crate) fn house_name(geometry: &Geometry, house: House) -> Message {
    let (kind, number) = (kind_name(geometry, geometry.kind(house)), geometry.number(house));
    let is_samurai = geometry.variant() == Variant::Samurai;
    match geometry.kind(house) {
        HouseKind::Diagonal if number == 1 => message!("unit-falling-diagonal"),
        HouseKind::Diagonal => message!("unit-rising-diagonal"),
        HouseKind::Box if is_samurai => {
            message!("unit-samurai-box", cell = geometry.cell_name(geometry.members(house)[0]))
        }
        _ if is_samurai => message!("unit-samurai-line", kind, number, grid = geometry.grid(house)),
        HouseKind::Row | HouseKind::Column | HouseKind::Box => message!("unit", kind, number),
    }
}

/// "killer sudoku", "Sudoku X".
pub(crate) fn variant_name(variant: Variant) -> Message {
    match variant {
        Variant::Classic => message!("variant-classic"),
        Variant::X => message!("variant-x"),
        Variant::Jigsaw => message!("variant-jigsaw"),
        Variant::Killer => message!("variant-killer"),
        Variant::Sixteen => message!("variant-16x16"),
        Variant::Samurai => message!("variant-samurai"),
    }
}

/// Gathers houses of one kind: "rows 2 and 7", then "box 5".
fn house_groups(geometry: &Geometry, mut houses: Vec<House>) -> Vec<Value> {
    houses.sort_unstable();
    let groups = houses.chunk_by(|&a, &b| geometry.kind(a) == geometry.kind(b));
    groups
        .flat_map(|alike| {
            let kind = geometry.kind(alike[0]);
            let have_numbers =
                kind != HouseKind::Diagonal && geometry.variant() != Variant::Samurai;
            if alike.len() > 1 && have_numbers {
                let numbers = Value::list(alike.iter().map(|&house| geometry.number(house)));
                vec![message!("units", kind, numbers).into()]
            } else {
                alike.iter().copied().map(Value::House).collect()
            }
        })
        .collect()
}

/// "r5c5 is 4", "7 is removed from r1c2 and r3c4", "8 from r1c2".
fn effect_clauses(placements: &[Candidate], eliminations: &[Candidate]) -> Value {
    let placed = |(digits, cells): (Digits, CellSet)| message!("effect-placed", digits, cells);
    let removed = |(index, (digits, cells)): (usize, (Digits, CellSet))| match index {
        0 => message!("effect-removed", digits, cells),
        _ => message!("effect-also-removed", digits, cells),
    };
    let placed = by_cells(placements).into_iter().map(placed);
    Value::list(placed.chain(by_cells(eliminations).into_iter().enumerate().map(removed)))
}
