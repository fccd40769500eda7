//! Options that several commands take.

use std::ffi::OsStr;
use std::fs::File;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Failure;
use super::error::{FileError, Located, UsageError};
use crate::catalogue::Technique;
use crate::example::ExampleError;
use crate::formats;
use crate::grid::Variant;
use crate::se;
use crate::solve::Order;

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Grid {
    /// The kind of grid [default: the one that a link names, or else classic]
    #[arg(long = "variant", value_name = "NAME", ignore_case = true, value_parser = variants())]
    pub(super) stated: Option<Variant>,
}

pub(super) fn variants() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.map(Variant::id))
        .try_map(|id| Variant::from_id(&id).ok_or("no such variant"))
}

/// Refuses a technique that does not hold on a grid.
pub(super) fn offered(technique: Technique, variant: Variant) -> Result<(), ExampleError> {
    technique.holds_on(variant).then_some(()).ok_or(ExampleError::NotOnVariant(technique, variant))
}

impl Grid {
    /// The variant where there is no link to name one.
    pub(super) fn variant(self) -> Variant {
        self.stated.unwrap_or_default()
    }

    /// Refuses a technique that does not hold on the stated grid, or that `--no-uniqueness` forbids.
    pub(super) fn check_offered(
        self,
        technique: Technique,
        uniqueness: bool,
    ) -> Result<(), Failure> {
        self.stated.map_or(Ok(()), |variant| offered(technique, variant))?;
        if technique.assumes_one_solution() && !uniqueness {
            Err(UsageError::refused(ExampleError::UniquenessOff(technique)))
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

    /// Whether Sudoku Explainer's rating is asked for, in place of an order.
    pub(super) fn is_explainer(&self) -> Result<bool, Failure> {
        let is_asked_for = self.order.eq_ignore_ascii_case(se::NAME);
        if is_asked_for && self.no_uniqueness {
            return Err(Failure::Usage(UsageError::ExplainerNeedsUniqueness));
        }
        Ok(is_asked_for)
    }
}

/// A built-in order, or one from a file.
pub(super) fn order(name: &str, no_uniqueness: bool) -> Result<Order, Failure> {
    let order = Order::named(name).map_or_else(|| read_order(name), Ok)?;
    Ok(if no_uniqueness { order.without_uniqueness() } else { order })
}

fn read_order(name: &str) -> Result<Order, Failure> {
    let file = File::open(name).map_err(|cause| {
        if name.eq_ignore_ascii_case(se::NAME) {
            return Failure::Usage(UsageError::ExplainerIsNoOrder);
        }
        let is_near = |known: &&str| strsim::jaro(known, &name.to_lowercase()) > 0.8;
        let nearest = Order::NAMES.into_iter().find(is_near);
        Failure::Usage(UsageError::UnknownOrder { name: name.into(), cause, nearest })
    })?;
    let lines = formats::decode_lines(file)
        .map_err(|cause| FileError::Read { name: name.into(), cause })?;
    let table = lines.into_text().map_err(|error| Located::new(Some(name), None, error))?;
    let order = Order::parse(name, &table);
    Ok(order.map_err(|error| Located::new(Some(name), Some(error.line), error.cause))?)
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
        Technique::from_id.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Technique::all().map(|technique| PossibleValue::new(technique.id()))))
    }
}
