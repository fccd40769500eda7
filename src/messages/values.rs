//! The words for each type of argument, and its forms. They come from `grammar.ftl`.

use super::words::{Formatter, Words, capitalise};
use super::{Message, Messages, Value, message};
use crate::grid::{Candidate, CellSet, Digits, Geometry, House, HouseKind, Variant, by_cells};

/// The forms that [`Formatter::form`] works out for itself.
#[cfg(feature = "site")]
pub(super) const BUILT_IN_FORMS: [&str; 13] = [
    "word", "every", "digit", "cell", "digits", "cells", "kind", "count", "first", "last",
    "capital", "each", "sound",
];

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

    /// One form of a value. A form with no meaning here is the language's own, so that it can add
    /// the articles and cases that it needs. A list takes such a form item by item.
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
            (value, "each") => Value::List(items(value)?),
            (value, "sound") => self.first_sound(value).into(),
            (value, "sentences") => {
                let each = items(value)?.into_iter().map(|item| capitalise(&self.text(item)));
                let sentences = Value::list(each);
                self.join(sentences, form).into()
            }
            (Value::Effects { placements, eliminations }, _) => {
                let clauses = self.form(effect_clauses(&placements, &eliminations), form)?;
                match clauses {
                    Value::List(_) => self.join(clauses, "clauses").into(),
                    joined => joined,
                }
            }
            (value, _) if !is_list(&value) => self.inflect(value, form)?,
            (list, _) if self.words.messages.has(&format!("list-{form}")) => {
                self.join(list, form).into()
            }
            (list, _) => {
                let items = match list {
                    Value::Houses(houses) => house_groups(geometry, houses),
                    other => items(other)?,
                };
                let each = items.into_iter().map(|item| self.form(item, form));
                Value::List(each.collect::<Option<_>>()?)
            }
        })
    }

    /// A form that the language defines: an attribute of the value's own message, or failing that
    /// the message `form-NAME`.
    fn inflect(&mut self, value: Value, form: &str) -> Option<Value> {
        let Words { messages, geometry } = self.words;
        let own = match &value {
            &Value::Digit(digit) => Some(message!("digit", digit, value = u32::from(digit.get()))),
            &Value::Candidate(candidate) => Some(message!("candidate", candidate)),
            &Value::House(house) => Some(house_name(geometry, house)),
            &Value::Kind(kind) => Some(kind_name(geometry, kind)),
            Value::Message(message) => Some(message.clone()),
            // Nothing is known of finished text, so any article would be a guess.
            Value::Text(_) => return None,
            _ => None,
        };
        let rule = format!("form-{form}");
        Some(match own {
            Some(own) if messages.pattern(&own.id, Some(form)).is_some() => {
                own.attribute(form).into()
            }
            _ if messages.has(&rule) => Message::new(rule).with("it", value).into(),
            Some(own) if !messages.has_own(&own.id) => value,
            // A site has replaced the message without its form, so the fault is reported there.
            Some(own) if Messages::english().pattern(&own.id, Some(form)).is_some() => {
                own.attribute(form).into()
            }
            _ => return None,
        })
    }

    /// The attribute of `sounds` that lists the longest beginning of this text.
    fn first_sound(&mut self, value: Value) -> String {
        let text = self.text(value).to_lowercase();
        let mut best = (0, "other");
        for sound in self.words.messages.attributes("sounds") {
            for start in self.message(&Message::new("sounds").attribute(sound)).split(' ') {
                if start.len() > best.0 && text.starts_with(start) {
                    best = (start.len(), sound);
                }
            }
        }
        best.1.into()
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

fn is_list(value: &Value) -> bool {
    use Value::{Candidates, Cells, Digits, Houses, List};
    matches!(value, Cells(_) | Digits(_) | Candidates(_) | Houses(_) | List(_))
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
