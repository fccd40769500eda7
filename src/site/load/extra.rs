//! An `[extra]` table: the author's own values, which only templates read.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

#[derive(Debug, Default, Hash, Serialize)]
pub(crate) struct Extra(Map<String, Value>);

impl<'de> Deserialize<'de> for Extra {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // In YAML, a key with nothing after it is null.
        let mut table = Option::<Map<_, _>>::deserialize(deserializer)?.unwrap_or_default();
        table.values_mut().for_each(dates_to_text);
        Ok(Self(table))
    }
}

/// TOML hands over a date as a table of its own, which a template could not print.
fn dates_to_text(value: &mut Value) {
    if let Ok(date) = toml::value::Datetime::deserialize(&*value) {
        *value = date.to_string().into();
    } else if let Some(table) = value.as_object_mut() {
        table.values_mut().for_each(dates_to_text);
    } else if let Some(list) = value.as_array_mut() {
        list.iter_mut().for_each(dates_to_text);
    }
}
