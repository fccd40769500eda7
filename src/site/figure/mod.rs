//! A `sudoku` block, proved and drawn. This is where the generator meets the engine.

mod chain;
mod example;
mod keys;
mod plain;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::keys::Keys;
use super::block::{Block, Fault};
use super::board::Board;
use super::cache::{self, Entry, Key};
use super::outline::Outline;
use crate::catalogue::Technique;
use crate::diagram::Diagram;
use crate::eureka;
use crate::explain::explain;
use crate::formats;
use crate::grid::{Digit, Position, Variant};
use crate::messages::Messages;
use crate::solve::Order;
use crate::step::{Effects, Step};

pub(super) type Drawn = Result<Figure, Fault>;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Kind {
    Example,
    NearMiss,
    Board,
}

/// All that a page shows of a block, or may say about it.
#[derive(Serialize, Deserialize)]
pub(super) struct Figure {
    pub(super) kind: Kind,
    pub(super) technique: Option<Technique>,
    pub(super) needed: Option<bool>,
    /// What kind of near miss it is.
    pub(super) verdict: Option<String>,
    pub(super) panels: Vec<Panel>,
    pub(super) reasons: Vec<String>,
    /// Highlighted.
    pub(super) notation: Option<String>,
    pub(super) readings: Vec<Technique>,
    /// As text that reads back exactly.
    pub(super) position: String,
    pub(super) variant: Option<String>,
    pub(super) effects: Option<String>,
    /// What prose may quote, by name.
    pub(super) roles: Vec<(String, String)>,
    pub(super) board: Board,
    pub(super) proved: Option<Proved>,
    pub(super) warnings: Vec<Fault>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Panel {
    label: Option<String>,
    svg: String,
    legend: String,
    note: Option<String>,
}

/// What only an example has.
#[derive(Serialize, Deserialize)]
pub(super) struct Proved {
    step: Step,
    /// Its object in `examples.json`, but for the paths.
    pub(super) json: serde_json::Value,
    pub(super) stand_alone: String,
}

/// The figure for a block on a page that may teach a technique, and its key in the cache.
pub(super) fn draw(
    site: &Outline<'_>,
    block: &Block,
    taught: Option<Technique>,
) -> (Key, Arc<Entry<Drawn>>) {
    let key = cache::key(&("figure", site.config.order_key, block.inputs(), taught));
    let make = || Entry { value: make(block, taught, &site.config.order), files: Vec::new() };
    (key, site.cache.get(key, make))
}

#[cfg(any(fuzzing, test))]
pub(super) fn is_readable(block: &Block) -> bool {
    Keys::read(block, Technique::all().next()).is_ok()
}

fn make(block: &Block, taught: Option<Technique>, order: &Order) -> Drawn {
    let keys = Keys::read(block, taught)?;
    match (&keys.tempting, keys.request.technique) {
        (Some(tempting), Some(technique)) => plain::near_miss(&keys, technique, tempting),
        (_, None) if keys.chain.is_none() => plain::board(&keys),
        _ => example::prove(&keys, taught, order),
    }
}

impl Panel {
    fn new(diagram: &Diagram, label: Option<String>, note: Option<String>) -> Self {
        Self { label, svg: diagram.svg(), legend: diagram.legend(), note }
    }
}

impl Figure {
    fn new(kind: Kind, position: &Position, solution: Option<&[Digit]>, effects: &Effects) -> Self {
        let variant = position.geometry().variant();
        Self {
            kind,
            technique: None,
            needed: None,
            verdict: None,
            panels: Vec::new(),
            reasons: Vec::new(),
            notation: None,
            readings: Vec::new(),
            position: formats::exact(position),
            variant: (variant != Variant::Classic).then(|| variant.id().into()),
            effects: (!effects.is_empty()).then(|| effects.text(position.geometry())),
            roles: Vec::new(),
            board: Board::new(position, solution, effects),
            proved: None,
            warnings: Vec::new(),
        }
    }

    /// A role by its name, or what a cell holds by its name.
    pub(super) fn quote(&self, name: &str) -> Option<String> {
        let role = self.roles.iter().find(|(role, _)| role == name).map(|(_, text)| text.clone());
        role.or_else(|| {
            let cell = self.board.cell(name)?;
            Some(cell.value.map_or_else(|| cell.marks.clone(), String::from))
        })
    }

    pub(super) fn read_back(&self) -> Result<Position, String> {
        let variant =
            self.variant.as_deref().and_then(Variant::from_id).unwrap_or(Variant::Classic);
        formats::read(&self.position, variant)
            .map(|reading| reading.position)
            .map_err(|error| error.to_string())
    }

    /// The picture that stands for a page, on its card and in the catalogue.
    pub(super) fn emblem(&self) -> Option<Diagram<'static>> {
        let position = self.read_back().ok()?;
        Some(match &self.proved {
            Some(Proved { step, .. }) => Diagram::step(
                Messages::english(),
                &position,
                step.technique,
                &explain(Messages::english(), &position, step),
            ),
            None => Diagram::board(Messages::english(), &position),
        })
    }

    /// Verifies a chain that prose states about this board, and that any conclusion follows.
    pub(super) fn check_links(&self, chain: &str) -> Result<(), String> {
        if self.quote("notation").as_deref() == Some(chain) {
            return Ok(());
        }
        let position = self.read_back()?;
        let uniqueness = self.board.has_solution();
        let verified = match chain.contains("=>") {
            true => eureka::verify(&position, chain, uniqueness).map(drop),
            false => eureka::verify_links(&position, chain),
        };
        verified.map_err(|fault| fault.to_string())
    }
}
