//! Explains a near miss: the look-alike, the condition that it fails, and the damage done.

mod look_alike;
mod overreach;
mod special;
mod spoiled;

use super::sketch::{LinkRole, Role};
use super::{Explanation, Reason};
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet, Digit, Digits, House, HouseKind, Position};
use crate::messages::{Message, Messages, Words, message};
use crate::step::fish::Fish;
use crate::step::{Effects, Step};
use look_alike::LookAlike;
pub(crate) use look_alike::extent;

/// The way in which a look-alike falls short.
#[derive(Clone, Debug)]
pub(crate) enum Failure {
    /// `step` would hold, were it not for one candidate.
    Spoiled { step: Step, spoiler: Candidate },
    /// The step holds, but does not reach as far as the tempting conclusion.
    Overreach(Step),
    /// A rectangle whose swap would change these houses.
    Unswappable { cells: CellSet, digits: Digits, houses: Vec<House> },
    /// It looks like BUG+1, but even without `extra` the digit has more than two places in the house.
    FalseBug { extra: Candidate, house: House, digit: Digit },
    /// An avoidable rectangle, but for its corners that are givens.
    GivenCorner(Step),
    /// A fish whose base houses share a place.
    EndoFin(Fish),
    /// The three cells that a chute's `pair` cannot see lack a candidate, as it is placed there.
    FilledCell { pair: CellSet, unseen: CellSet, placed: Candidate },
}

impl Failure {
    /// A few words to head the figure.
    pub(crate) fn verdict(&self, technique: Technique) -> Message {
        match self {
            Self::Overreach(_) => message!("near-miss-verdict-too-far", name = technique.title()),
            Self::Spoiled { .. } if technique == Technique::Tridagon => {
                message!("near-miss-verdict-tridagon")
            }
            Self::Spoiled { .. }
            | Self::Unswappable { .. }
            | Self::FalseBug { .. }
            | Self::GivenCorner(_)
            | Self::EndoFin(_)
            | Self::FilledCell { .. } => {
                message!("near-miss-verdict", technique = with_article(technique))
            }
        }
    }
}

/// "a Skyscraper", "an X-Wing", "Simple Colouring".
fn with_article(technique: Technique) -> Message {
    message!("near-miss-technique", id = technique.id(), name = technique.title())
}

/// Three reasons: what tempts the reader, what is wrong with it, and what the solution says.
pub(crate) fn explain(
    messages: &Messages,
    position: &Position,
    solution: &[Digit],
    technique: Technique,
    tempting: &Effects,
    failure: &Failure,
) -> Explanation {
    let words = messages.on(position.geometry());
    let LookAlike { mut explanation, cells, fault } = match failure {
        Failure::Spoiled { step, spoiler } => {
            spoiled::explain(words, position, step, *spoiler, tempting)
        }
        Failure::Overreach(step) => overreach::explain(words, position, step, tempting),
        Failure::Unswappable { cells, digits, houses } => {
            special::unswappable(words, position, *cells, *digits, houses)
        }
        Failure::FalseBug { extra, house, digit } => {
            special::false_bug(words, position, *extra, *house, *digit)
        }
        Failure::GivenCorner(step) => special::given_corner(words, position, step),
        Failure::EndoFin(fish) => {
            let step = Step::new(technique, fish.clone(), tempting.clone());
            special::endo_fin(words, position, &step, fish)
        }
        Failure::FilledCell { pair, unseen, placed } => {
            special::filled_cell(words, position, *pair, *unseen, *placed)
        }
    };
    let truth = contradicted(solution, tempting);
    explanation.reasons = vec![
        Reason {
            text: words.sentence(opening(position, technique, failure, cells, tempting)),
            cells,
            concludes: tempting.candidates().collect(),
            ..Reason::default()
        },
        fault,
        Reason {
            text: words.sentence(message!("near-miss-closing", truth = &truth)),
            on: truth.placements.clone(),
            ..Reason::default()
        },
    ];
    explanation.notation = String::new();
    explanation.sketch.effects = tempting.clone();
    explanation.sketch.links.retain(|link| {
        let is_wanted = |to: &Candidate| tempting.eliminations.contains(to) || !position.has(*to);
        link.role != LinkRole::Sight || link.to.iter().all(is_wanted)
    });
    set_roles(words, &mut explanation, cells, tempting, &truth);
    explanation
}

/// The solution's digits in the cells where the tempting move is wrong.
fn contradicted(solution: &[Digit], tempting: &Effects) -> Effects {
    let solved = |c: &Candidate| c.cell.with(solution[c.cell.index()]);
    let wrongly_placed = tempting.placements.iter().filter(|c| solved(c) != **c);
    let wrongly_removed = tempting.eliminations.iter().filter(|c| solved(c) == **c);
    Effects::new(wrongly_placed.chain(wrongly_removed).map(solved).collect(), Vec::new())
}

fn opening(
    position: &Position,
    own: Technique,
    failure: &Failure,
    cells: CellSet,
    result: &Effects,
) -> Message {
    let (geometry, technique) = (position.geometry(), with_article(own));
    if matches!(failure, Failure::Overreach(_)) {
        message!("near-miss-opening-real", cells, technique, result)
    } else if own == Technique::BugPlus1 {
        let odd = position.open().iter().filter(|&cell| position.marks(cell).len() != 2);
        message!("near-miss-opening-bug", cells = odd.collect::<CellSet>(), technique, result)
    } else if own == Technique::Tridagon {
        let is_used = |&house: &House| {
            geometry.kind(house) == HouseKind::Box && geometry.cells_of(house).intersects(cells)
        };
        let boxes: Vec<_> = geometry.houses().filter(is_used).collect();
        message!("near-miss-opening-tridagon", boxes, technique, result)
    } else {
        message!("near-miss-opening", cells, technique, result)
    }
}

/// Names what a page may quote, in place of the look-alike's own roles of those names.
fn set_roles(
    words: Words,
    explanation: &mut Explanation,
    cells: CellSet,
    tempting: &Effects,
    truth: &Effects,
) {
    let marks = explanation.sketch.marks.iter();
    let spoilers = marks.filter(|&&(_, role)| role == Role::Spoiler).map(|(c, _)| *c);
    let roles = [
        ("cells", words.text(cells)),
        ("spoiler", words.text(spoilers.clone().map(|c| c.cell).collect::<CellSet>())),
        ("spoiler-digit", words.text(spoilers.map(|c| c.digit).collect::<Digits>())),
        ("digit", words.text(tempting.candidates().map(|c| c.digit).collect::<Digits>())),
        ("victims", words.text(tempting.candidates().map(|c| c.cell).collect::<CellSet>())),
        ("result", words.text(tempting)),
        ("truth", words.text(truth)),
    ];
    explanation.roles.retain(|(name, _)| roles.iter().all(|(own, _)| own != name));
    let filled = roles.into_iter().filter(|(_, text)| !text.is_empty());
    explanation.roles.extend(filled.map(|(name, text)| (name.into(), text)));
}
