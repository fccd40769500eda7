//! Values in other programs' JSON, which is loose about types.

use serde_json::Value;

use super::refusal::Refusal;
use crate::grid::Digit;

pub(super) fn parse(text: &str) -> Result<Value, Refusal> {
    serde_json::from_str(text).ok().filter(Value::is_object).ok_or(Refusal::Damaged)
}

/// A list, which is empty if it is absent.
pub(super) fn list(value: &Value) -> Result<&[Value], Refusal> {
    match value {
        Value::Null => Ok(&[]),
        _ => value.as_array().map(Vec::as_slice).ok_or(Refusal::Damaged),
    }
}

/// A small whole number, which may be written as a string.
pub(super) fn number(value: &Value) -> Option<usize> {
    let number: u16 = match value {
        Value::String(text) => text.trim().parse().ok()?,
        _ => value.as_u64()?.try_into().ok()?,
    };
    Some(number.into())
}

/// A cell's digit, if it has one.
pub(super) fn digit(value: &Value) -> Result<Option<Digit>, Refusal> {
    match number(value) {
        _ if !is_set(value) => Ok(None),
        Some(0) => Ok(None),
        number => Ok(Some(number.and_then(digit_of).ok_or(Refusal::Damaged)?)),
    }
}

pub(super) fn digit_of(number: usize) -> Option<Digit> {
    Digit::new(number.try_into().ok()?)
}

/// The cells of a square of rows, in reading order.
pub(super) fn square(rows: &[Value]) -> Result<Vec<&Value>, Refusal> {
    let mut cells = Vec::new();
    for row in rows {
        cells.extend(row.as_array().filter(|row| row.len() == rows.len()).ok_or(Refusal::Damaged)?);
    }
    Ok(cells)
}

/// The keys of an object that say something, and that are not among the `known`.
pub(super) fn other_keys<'a>(
    object: &'a Value,
    known: &'static [&'static str],
) -> impl Iterator<Item = &'a str> {
    let pairs = object.as_object().into_iter().flatten();
    let set = pairs.filter(|(_, value)| is_set(value)).map(|(key, _)| key.as_str());
    set.filter(move |key| !known.contains(key))
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(set) => *set,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(pairs) => !pairs.is_empty(),
    }
}
