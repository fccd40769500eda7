//! Chooses and proves a worksheet's exercises.

use crate::catalogue::{Family, Technique};
use crate::check::check;
use crate::example::{self, Request};
use crate::find::Finder;
use crate::formats::Reading;
use crate::generate::{self, Random, Symmetry};
use crate::grid::{Position, Variant};
use crate::solve::Order;
use crate::step::{Effects, Step};

/// This many boards are looked at for each exercise, and those with the fewest answers are kept.
const SHORTLIST_FACTOR: usize = 2;
/// A key lists a board's other answers if there are no more than this.
const OTHERS_LISTED: usize = 4;
/// The most puzzles that are searched for a technique with too few positions in stock.
const HUNT_LIMIT: u64 = 1000;

pub(super) struct Exercise {
    pub(super) position: Position,
    pub(super) step: Step,
    /// What the technique's other instances on this board do.
    others: Vec<Effects>,
    /// Whether it is asked of the filled cells alone.
    pub(super) is_bare: bool,
}

/// Too few boards could be found.
#[derive(Debug, thiserror::Error)]
#[error(
    "found {found} of {wanted} boards for `{id}`; ask for fewer with --count, or give --root a site with drills from `pencilmark hunt --technique {id} --drills`",
    id = .technique.id()
)]
pub(crate) struct Shortage {
    technique: Technique,
    found: usize,
    wanted: usize,
}

impl Exercise {
    /// The simplest instance on a board with one solution, if the checker accepts one.
    fn on(position: Position, technique: Technique) -> Option<Self> {
        let is_classic = position.geometry().variant() == Variant::Classic;
        let is_bare = is_classic && technique.family() == Family::Singles;
        let position = match is_bare {
            true => Position::new(position.geometry().clone(), position.values()).ok()?,
            false => position,
        };
        let finder = Finder::new(&position, true);
        // Forcing chains are slow to list, and too many to print.
        let found = match technique.family().tries_cases() {
            true => Vec::from_iter(finder.first(technique)),
            false => finder.all(technique).steps,
        };
        let mut proved = found.into_iter().filter(|step| check(&position, step).is_ok());
        let step = proved.next()?;
        let mut others = Vec::new();
        for Step { effects, .. } in proved {
            if effects != step.effects && !others.contains(&effects) {
                others.push(effects);
            }
            if others.len() > OTHERS_LISTED {
                break;
            }
        }
        Some(Self { position, step, others, is_bare })
    }

    /// The other answers, unless they are too many to list.
    pub(super) fn others(&self) -> &[Effects] {
        if self.others.len() > OTHERS_LISTED { &[] } else { &self.others }
    }
}

/// Exercises from the positions in `stock`, and then from generated puzzles.
pub(super) fn choose(
    technique: Technique,
    mut stock: Vec<Position>,
    wanted: usize,
    seed: u64,
) -> Result<Vec<Exercise>, Shortage> {
    let mut random = Random::new(seed, 0);
    random.shuffle(&mut stock);
    let mut chosen = disguised(technique, &stock, wanted, &mut random);
    if chosen.len() < wanted {
        let grid = Variant::ALL.into_iter().find(|&variant| technique.holds_on(variant));
        let puzzle = |index| generate::puzzle(grid.unwrap_or_default(), seed, index);
        let start = |position| Reading { position, has_marks: false };
        let found = (0..HUNT_LIMIT).filter_map(|index| reached(&start(puzzle(index)), technique));
        let found: Vec<_> = found.take(wanted - chosen.len()).collect();
        chosen.extend(disguised(technique, &found, wanted - chosen.len(), &mut random));
    }
    match chosen.len() {
        found if found < wanted => Err(Shortage { technique, found, wanted }),
        _ => Ok(chosen),
    }
}

/// The position in which a block with this body would find the technique.
pub(super) fn reached(reading: &Reading, technique: Technique) -> Option<Position> {
    let request = Request { technique: Some(technique), ..Request::default() };
    example::choose(reading, &request, &Order::guide()).ok().map(|example| example.position)
}

/// Up to `wanted` different boards, each a relabelled and shuffled one of `stock`. A position is
/// used again only when the others have been.
fn disguised(
    technique: Technique,
    stock: &[Position],
    wanted: usize,
    random: &mut Random,
) -> Vec<Exercise> {
    let mut chosen: Vec<Exercise> = Vec::new();
    while chosen.len() < wanted {
        let lacking = wanted - chosen.len();
        let is_new = |one: &Exercise| chosen.iter().all(|other| other.position != one.position);
        let deal = |position: &Position| {
            Exercise::on(Symmetry::disguising(position, random).position(position), technique)
        };
        let round = stock.iter().filter_map(deal).filter(is_new).take(lacking * SHORTLIST_FACTOR);
        let mut round: Vec<_> = round.collect();
        if round.is_empty() {
            break;
        }
        round.sort_by_key(|exercise| exercise.others.len());
        chosen.extend(round.into_iter().take(lacking));
    }
    chosen
}
