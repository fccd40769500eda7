//! Writes a position as a block that is ready for a page.

use super::choose::is_twin;
use crate::catalogue::Technique;
use crate::find::Finder;
use crate::formats;
use crate::grid::{CellSet, Position, Variant};
use crate::step::{Effects, Step};

/// A block pinned to this step, or a plain board's.
pub(crate) fn block(position: &Position, step: Option<&Step>) -> String {
    fence(position, &step.map_or_else(|| "technique=none".into(), |step| pin(position, step)))
}

/// The keys that choose this step and no other.
pub(crate) fn pin(position: &Position, step: &Step) -> String {
    let geometry = position.geometry();
    let mut keys =
        format!("technique={} expect=\"{}\"", step.technique.id(), step.effects.text(geometry));
    let instances = Finder::new(position, true).all(step.technique).steps;
    let first = instances.iter().find(|other| other.effects == step.effects);
    let has_twin = instances.iter().any(|other| is_twin(position, step, other));
    if has_twin || first.is_some_and(|first| first != step) {
        keys += &format!(" at={}", geometry.cells_code(step.cells(position)));
    }
    keys
}

/// A block that draws this chain, which gives the step.
pub(crate) fn chain_block(position: &Position, step: &Step, chain: &str) -> String {
    fence(position, &format!("technique={} chain=\"{chain}\"", step.technique.id()))
}

pub(crate) fn near_miss_block(
    position: &Position,
    technique: Technique,
    tempting: &Effects,
    at: CellSet,
) -> String {
    let geometry = position.geometry();
    fence(
        position,
        &format!(
            "technique={} tempting=\"{}\" at={}",
            technique.id(),
            tempting.text(geometry),
            geometry.cells_code(at)
        ),
    )
}

fn fence(position: &Position, keys: &str) -> String {
    let variant = match position.geometry().variant() {
        Variant::Classic => String::new(),
        variant => format!(" variant={}", variant.id()),
    };
    format!("```sudoku{variant} {keys}\n{}\n```", formats::exact(position))
}
