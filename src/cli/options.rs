//! Options that several commands take.

use std::ffi::OsStr;
use std::fs::File;
use std::io::BufReader;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Failure;
use crate::catalogue::Technique;
use crate::example::ExampleError;
use crate::formats;
use crate::grid::Variant;
use crate::solve::Order;

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Grid {
    /// The kind of grid
    #[arg(long, value_name = "NAME", default_value = "classic", ignore_case = true, value_parser = variants())]
    pub(super) variant: Variant,
}

pub(super) fn variants() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.map(Variant::id))
        .try_map(|id| Variant::from_id(&id).ok_or("no such variant"))
}

impl Grid {
    /// Refuses a technique that does not hold on this grid, or that `--no-uniqueness` forbids.
    pub(super) fn admit(self, technique: Technique, uniqueness: bool) -> Result<(), Failure> {
        if !technique.holds_on(self.variant) {
            Err(ExampleError::NotOnVariant(technique, self.variant).to_string().into())
        } else if technique.assumes_one_solution() && !uniqueness {
            Err(Failure::Usage(ExampleError::UniquenessOff(technique).to_string()))
        } else {
            Ok(())
        }
    }
}

#[derive(clap::Args)]
pub(super) struct Solving {
    /// The order in which to try techniques: guide, hodoku, graded, or a file of your own
    #[arg(long, value_name = "NAME", default_value = "guide")]
    order: String,
    /// Leave out the techniques that assume one solution
    #[arg(long)]
    no_uniqueness: bool,
}

impl Solving {
    pub(super) fn order(&self) -> Result<Order, Failure> {
        order(&self.order, self.no_uniqueness)
    }
}

/// A built-in order, or one from a file.
pub(super) fn order(name: &str, no_uniqueness: bool) -> Result<Order, Failure> {
    let order = Order::named(name).map_or_else(|| read_order(name), Ok)?;
    Ok(if no_uniqueness { order.without_uniqueness() } else { order })
}

fn read_order(name: &str) -> Result<Order, Failure> {
    let file = File::open(name).map_err(|error| {
        let near =
            Order::NAMES.iter().find(|known| strsim::jaro(known, &name.to_lowercase()) > 0.8);
        let hint = near.map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default();
        Failure::Usage(format!(
            "`{name}` is not one of the orders {}, nor a file: {error}.{hint}",
            Order::NAMES.join(", ")
        ))
    })?;
    let table =
        formats::decode(BufReader::new(file)).map_err(|message| format!("{name}: {message}"))?;
    Ok(Order::parse(name, &table)
        .map_err(|error| format!("{name}:{}: {}", error.line, error.cause))?)
}

/// Reads a technique's id, suggests the nearest for anything else, and lists the ids for shells.
#[derive(Clone)]
pub(super) struct TechniqueId;

impl TypedValueParser for TechniqueId {
    type Value = Technique;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Technique, clap::Error> {
        let parse = |id: &str| Technique::from_id(id).map_err(|unknown| unknown.to_string());
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Technique::all().map(|technique| PossibleValue::new(technique.id()))))
    }
}
