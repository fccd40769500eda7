//! `pencilmark generate`.

use std::sync::atomic::{AtomicBool, Ordering};

use super::error::UsageError;
use super::options::{self, Grid};
use super::parallel::{self, Jobs};
use super::{Failure, Outcome, progress, terminal};
use crate::formats::{Form, Reading};
use crate::generate::{self, Random};
use crate::grid::{Position, Variant};
use crate::solve::Order;

/// Make puzzles that have one solution
#[derive(clap::Args)]
#[command(after_help = "The same seed gives the same puzzles on every machine.

Examples:
  pencilmark generate --seed 7 --to grid
  pencilmark generate --count 1000 > puzzles.txt
  pencilmark generate --variant samurai --level hard")]
pub(super) struct Args {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Which series of puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Make only puzzles that `rate` gives this level, and that need no brute force
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// The order whose level it is: guide, hodoku, graded, or a file of your own [default: guide]
    #[arg(long, value_name = "NAME", requires = "level")]
    order: Option<String>,
    /// Rate without the techniques that assume one solution
    #[arg(long, requires = "level")]
    no_uniqueness: bool,
    /// The form to write
    #[arg(long, value_name = "FORM", default_value = "line")]
    to: Form,
    #[command(flatten)]
    grid: Grid,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Debug, thiserror::Error)]
enum LevelError {
    #[error("the order `{order}` has no level `{level}`; its levels are {levels}")]
    Unknown { order: String, level: String, levels: String },
    #[error(
        "no {level} puzzle that needs no brute force turned up in {tries} tries; ask for another level, or use another order"
    )]
    NotFound { level: String, tries: u64 },
}

pub(super) fn run(args: Args) -> Outcome {
    let level = args.level.as_deref().map(|name| Level::named(name, &args)).transpose()?;
    let variant = args.grid.variant();
    let make = |index| -> Result<String, LevelError> {
        let position = match &level {
            Some(level) => level.puzzle(variant, args.seed, index)?,
            None => generate::puzzle(variant, args.seed, index),
        };
        let gap = if args.to == Form::Grid && index > 0 { "\n" } else { "" };
        Ok(format!("{gap}{}", args.to.write(&Reading { position, has_marks: false })))
    };
    progress::expect(args.count);
    let (stop, mut outcome) = (AtomicBool::new(false), Ok(()));
    let indices = (0..args.count).take_while(|_| !stop.load(Ordering::Relaxed));
    parallel::in_order(indices, args.jobs.count(), make, |made| {
        if outcome.is_ok() {
            outcome = made.map(terminal::print);
            stop.store(outcome.is_err(), Ordering::Relaxed);
            progress::puzzles_done(1);
        }
    });
    Ok(outcome?)
}

/// One of an order's bands.
struct Level {
    order: Order,
    band: usize,
}

impl Level {
    fn named(name: &str, args: &Args) -> Result<Self, Failure> {
        let order = options::order(args.order.as_deref().unwrap_or("guide"), args.no_uniqueness)?;
        let names: Vec<_> = order.bands().iter().map(|band| band.name.as_str()).collect();
        let band = names.iter().position(|known| known.to_lowercase() == name.to_lowercase());
        let band = band.ok_or_else(|| {
            let (order, levels) = (order.name().into(), names.join(", "));
            UsageError::refused(LevelError::Unknown { order, level: name.into(), levels })
        })?;
        Ok(Self { order, band })
    }

    fn puzzle(&self, variant: Variant, seed: u64, index: u64) -> Result<Position, LevelError> {
        let tries = match variant {
            Variant::Classic => 20_000,
            Variant::X | Variant::Jigsaw | Variant::Killer => 1000,
            Variant::Sixteen | Variant::Samurai => 200,
        };
        // Each puzzle searches a series of its own, so it does not depend on those before it.
        let series = Random::new(seed, index).next_u64();
        match self.order.puzzle_at(self.band, variant, series, tries) {
            Some((band, puzzle)) if band == self.band => Ok(puzzle),
            Some(_) | None => {
                let level = self.order.bands()[self.band].name.clone();
                Err(LevelError::NotFound { level, tries })
            }
        }
    }
}
