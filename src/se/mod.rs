//! Sudoku Explainer 1.2.1's rating, exactly. `docs/explainer.md` says how it is worked out.
//!
//! A rating depends on which step is taken at every turn, so each rule here searches in that
//! program's order and keeps its gaps. The rules give effects, and no pattern to explain.

mod aligned;
mod board;
mod bug;
mod chains;
mod found;
mod layout;
mod loops;
mod patterns;
mod rules;
mod singles;
#[cfg(test)]
mod tests;
mod wings;

use std::fmt;

use crate::brute::{self, Unsolvable};
use crate::grid::{Position, Variant};
use crate::messages::{Message, message, variant_name};
use crate::step::Effects;
use board::Board;
use found::{Effect, Move, Tenths};
use rules::Rules;

/// What the rating is called where an order's name is expected.
pub(crate) const NAME: &str = "se";

/// Why [`NAME`] will not do wherever steps are shown.
pub(crate) const NOT_AN_ORDER: &str =
    "`se` is Sudoku Explainer's rating, which has no steps to show";

/// A number on Sudoku Explainer's scale. It displays as `7.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Figure(Tenths);

impl Figure {
    /// The rating of a position in which no rule applies.
    const BEYOND_THE_RULES: Self = Self(200);

    pub(crate) fn get(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// With the decimal mark of the reader's language.
    pub(crate) fn message(self) -> Message {
        message!("se-figure", whole = usize::from(self.0 / 10), tenths = usize::from(self.0 % 10))
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// It displays as `ER/EP/ED`. A full grid takes no step, and has zero for all three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rating {
    /// The hardest step.
    pub(crate) er: Figure,
    /// The hardest step up to and including the first placement.
    pub(crate) ep: Figure,
    /// The first step.
    pub(crate) ed: Figure,
}

impl Rating {
    fn count(&mut self, step: Figure, has_placed: bool) {
        if *self == Self::default() {
            self.ed = step;
        }
        self.er = self.er.max(step);
        if !has_placed {
            self.ep = self.er;
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.er, self.ep, self.ed)
    }
}

/// Why a position has no rating.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) enum Unrated {
    NotClassic(Variant),
    Unsolvable(Unsolvable),
    /// The search stopped at its bound.
    TooHard,
}

impl Unrated {
    /// A clause with no capital and no full stop.
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::NotClassic(variant) => {
                message!("se-not-classic", variant = variant_name(*variant))
            }
            Self::Unsolvable(why) => why.message(),
            Self::TooHard => message!("se-too-hard"),
        }
    }
}

/// Refuses any grid but the classic one.
pub(crate) fn check_variant(variant: Variant) -> Result<(), Unrated> {
    (variant == Variant::Classic).then_some(()).ok_or(Unrated::NotClassic(variant))
}

/// Rates a position as it stands, with its own candidates. It must have exactly one solution.
pub(crate) fn rate(position: &Position) -> Result<Rating, Unrated> {
    rate_watched(position, &mut |_, _| {})
}

/// As [`rate`], and tells `watch` of each step's effects and of the rating so far.
pub(crate) fn rate_watched(
    position: &Position,
    watch: &mut dyn FnMut(&Effects, Rating),
) -> Result<Rating, Unrated> {
    follow(position, Rules::new(rules::MOST_INNER_SEARCHES), watch)
}

fn follow(
    position: &Position,
    mut rules: Rules,
    watch: &mut dyn FnMut(&Effects, Rating),
) -> Result<Rating, Unrated> {
    check_variant(position.geometry().variant())?;
    // The rules for uniqueness swap only digits that are still candidates, so they need no more
    // than this, even where the givens alone allow several solutions.
    brute::examine_unique(position).map_err(Unrated::Unsolvable)?;
    let (mut board, mut rating, mut has_placed) = (Board::new(position), Rating::default(), false);
    while !board.is_full() {
        let step = rules.next_move(&board);
        if rules.is_spent() {
            return Err(Unrated::TooHard);
        }
        let Some(Move { rating: tenths, effect }) = step else {
            rating.count(Figure::BEYOND_THE_RULES, has_placed);
            break;
        };
        rating.count(Figure(tenths), has_placed);
        let effects = match effect {
            Effect::Place(slot) => {
                board.place(slot);
                has_placed = true;
                Effects::place(slot.candidate())
            }
            Effect::Remove(victims) => {
                victims.iter().for_each(|&slot| board.strike(slot));
                Effects::eliminate(victims.iter().map(|slot| slot.candidate()))
            }
        };
        watch(&effects, rating);
    }
    Ok(rating)
}
