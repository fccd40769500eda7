//! The site's solving order, which the build publishes for the engine.

use serde::Deserialize;

use super::Error;
use crate::solve::Order;

#[derive(Deserialize)]
pub(super) struct Settings {
    /// A built-in order, or the name of the site's file.
    order: String,
    /// That file's text.
    table: Option<String>,
    uniqueness: bool,
}

impl Settings {
    pub(super) fn order(&self) -> Result<Order, Error> {
        let order = match &self.table {
            Some(table) => Order::parse(&self.order, table).map_err(|error| error.to_string()),
            None => Order::named(&self.order).ok_or_else(|| format!("no order `{}`", self.order)),
        };
        let order = order.map_err(Error::Malformed)?;
        Ok(if self.uniqueness { order } else { order.without_uniqueness() })
    }
}
