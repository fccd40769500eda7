//! JSON objects, read and written field by field. In the module, serde's derived readers and
//! `json!` would weigh as much as a family of techniques.

use serde_json::{Map, Value};

/// `object! {"name": value}`, where each value converts into a JSON one.
macro_rules! object {
    ($($name:literal: $value:expr),* $(,)?) => {
        crate::api::fields::object_of(&mut [$(($name, serde_json::Value::from($value))),*])
    };
}
pub(super) use object;

pub(super) fn object_of(fields: &mut [(&str, Value)]) -> Value {
    let mut object = Map::new();
    for (name, value) in fields {
        object.insert((*name).into(), value.take());
    }
    Value::Object(object)
}

/// An object being read. An absent field and a null one are alike.
pub(super) struct Fields<'a>(pub(super) &'a Value);

impl<'a> Fields<'a> {
    /// Refuses a field that is not `known`.
    pub(super) fn of(value: &'a Value, known: &str) -> Result<Self, String> {
        let object = value.as_object().ok_or("bad request: an object was expected")?;
        match object.keys().find(|name| known.split(' ').all(|known| known != *name)) {
            Some(name) => Err(format!("bad request: unknown field `{name}`")),
            None => Ok(Self(value)),
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<&'a Value> {
        self.0.get(name).filter(|value| !value.is_null())
    }

    fn read<T>(&self, name: &str, read: fn(&'a Value) -> Option<T>) -> Result<Option<T>, String> {
        let read = |value| read(value).ok_or_else(|| mistyped(name));
        self.get(name).map(read).transpose()
    }

    pub(super) fn text(&self, name: &str) -> Result<Option<&'a str>, String> {
        self.read(name, Value::as_str)
    }

    pub(super) fn flag(&self, name: &str) -> Result<bool, String> {
        Ok(self.read(name, Value::as_bool)?.unwrap_or_default())
    }

    pub(super) fn number(&self, name: &str) -> Result<u32, String> {
        Ok(self.read(name, |value| value.as_u64()?.try_into().ok())?.unwrap_or_default())
    }

    pub(super) fn texts(&self, name: &str) -> Result<Vec<&'a str>, String> {
        let texts = |value: &'a Value| value.as_array()?.iter().map(Value::as_str).collect();
        Ok(self.read(name, texts)?.unwrap_or_default())
    }
}

fn mistyped(name: &str) -> String {
    format!("bad request: `{name}` has the wrong type")
}
