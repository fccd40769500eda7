//! A near miss, told: the look-alike, the condition that it fails, and the damage done.

mod overreach;
mod spoiled;

use super::sketch::{HouseRole, Key, LinkRole, Outline, Role};
use super::words::{Words, a, capitalise, number};
use super::{Explanation, Reason};
use crate::catalogue::{Family, Technique};
use crate::grid::{Candidate, CellSet, Digit, Digits, House, Position};
use crate::messages::Messages;
use crate::step::fish::Fish;
use crate::step::{Effects, Step, Truth};

/// The way in which a look-alike falls short.
#[derive(Clone, Debug)]
pub(crate) enum Failure {
    /// `step` would hold, were it not for one candidate.
    Spoiled { step: Step, spoiler: Candidate },
    /// The step holds, but does not reach as far as the tempting conclusion.
    Overreach(Step),
    /// A rectangle whose swap would change these houses.
    Unswappable { cells: CellSet, digits: Digits, houses: Vec<House> },
    /// Even without `extra`, the digit has more than two places in the house.
    FalseGrave { extra: Candidate, house: House, digit: Digit },
    /// An avoidable rectangle, but for its corners that are givens.
    GivenCorner(Step),
    /// A fish whose base houses share a place.
    EndoFin(Fish),
    /// The three cells that a chute's `pair` cannot see lack a candidate, as it is placed there.
    FilledCell { pair: CellSet, unseen: CellSet, placed: Candidate },
}

impl Failure {
    /// A few words to head the figure.
    pub(crate) fn verdict(&self, technique: Technique) -> String {
        match self {
            Self::Overreach(_) => format!("{}: a real pattern, pushed too far", technique.name()),
            Self::Spoiled { .. } if technique == Technique::Tridagon => {
                "A real Tridagon, with a guardian overlooked".into()
            }
            _ => format!("It looks like {}, and is not", one(technique)),
        }
    }
}

/// "a Skyscraper", "an X-Wing", "Simple Colouring".
fn one(technique: Technique) -> String {
    let name = technique.name();
    let uncounted =
        ["ting", "ming", "ring", "s", "Overlay", "Exclusion", "Force", "Digit", "of 45"];
    let article = if uncounted.iter().any(|end| name.ends_with(end)) && !name.starts_with("AIC") {
        ""
    } else if name.starts_with(['A', 'E', 'I', 'O', 'X']) || name.starts_with("SK") {
        "an "
    } else {
        "a "
    };
    format!("{article}{name}")
}

/// A pattern's cells, with those of its forbidden pattern that have no part in its truths.
pub(crate) fn extent(position: &Position, step: &Step) -> CellSet {
    step.truths(position).iter().fold(step.cells(position), |all, truth| match truth {
        Truth::Extras(forbidden) => all | forbidden.cells(),
        _ => all,
    })
}

pub(crate) fn explain(
    _messages: &Messages,
    position: &Position,
    solution: &[Digit],
    technique: Technique,
    tempting: &Effects,
    failure: &Failure,
) -> Explanation {
    let w = Words(position.geometry());
    let (mut told, cells, fault) = match failure {
        Failure::Spoiled { step, spoiler } => spoiled::tell(position, step, *spoiler, tempting),
        Failure::Overreach(step) => overreach::tell(position, step, tempting),
        Failure::Unswappable { cells, digits, houses } => {
            unswappable(position, *cells, *digits, houses)
        }
        Failure::FalseGrave { extra, house, digit } => {
            false_grave(position, *extra, *house, *digit)
        }
        Failure::GivenCorner(step) => given_corner(position, step),
        Failure::EndoFin(fish) => {
            endo_fin(position, &Step::new(technique, fish.clone(), tempting.clone()), fish)
        }
        Failure::FilledCell { pair, unseen, placed } => {
            filled_cell(position, *pair, *unseen, *placed)
        }
    };
    let is_true = |c: &Candidate| solution[c.cell.index()] == c.digit;
    let wrong = tempting
        .placements
        .iter()
        .filter(|c| !is_true(c))
        .chain(tempting.eliminations.iter().filter(|c| is_true(c)));
    let truth =
        Effects::new(wrong.map(|c| c.cell.with(solution[c.cell.index()])).collect(), Vec::new());
    let (name, places, result) = (one(technique), w.cells(cells), w.effects(tempting));
    let opening = match failure {
        Failure::Overreach(_) => {
            format!(
                "The pattern in {places} really is {name}. It is tempting to conclude that {result}."
            )
        }
        _ if technique == Technique::BugPlus1 => {
            let odd = position.open().iter().filter(|&cell| position.marks(cell).len() != 2);
            format!(
                "Every empty cell but {} has two candidates, which suggests {name}, and that {result}.",
                w.cells(odd.collect())
            )
        }
        _ if technique == Technique::Tridagon => {
            let boxes = told.role("boxes").unwrap_or(&places);
            format!("The twelve cells in {boxes} make {name}, which suggests that {result}.")
        }
        _ if cells.len() == 1 => {
            format!("{places} looks like {name}, which suggests that {result}.")
        }
        _ => format!("The pattern in {places} looks like {name}, and suggests that {result}."),
    };
    let closing =
        format!("In the solution {}, so the move would ruin the puzzle.", w.effects(&truth));
    told.reasons = vec![
        Reason {
            text: opening,
            cells,
            concludes: tempting.candidates().collect(),
            ..Reason::default()
        },
        Reason { text: capitalise(&fault.text), ..fault },
        Reason { text: closing, on: truth.placements.clone(), ..Reason::default() },
    ];
    told.notation = String::new();
    told.sketch.effects = tempting.clone();
    told.sketch.links.retain(|link| {
        let is_wanted = |to: &Candidate| tempting.eliminations.contains(to) || !position.has(*to);
        link.role != LinkRole::Sight || link.to.iter().all(is_wanted)
    });

    let spoilers =
        told.sketch.marks.iter().filter(|&&(_, role)| role == Role::Spoiler).map(|(c, _)| *c);
    let roles = [
        ("cells", w.cells(cells)),
        ("spoiler", w.cells(spoilers.clone().map(|c| c.cell).collect())),
        ("spoiler-digit", w.digits(spoilers.map(|c| c.digit).collect())),
        ("digit", w.digits(tempting.candidates().map(|c| c.digit).collect())),
        ("victims", w.cells(tempting.candidates().map(|c| c.cell).collect())),
        ("result", w.effects(tempting)),
        ("truth", w.effects(&truth)),
    ];
    told.roles.retain(|(name, _)| roles.iter().all(|(own, _)| own != name));
    told.roles.extend(
        roles
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(name, text)| (name.into(), text)),
    );
    told
}

/// The look-alike's sketch, its cells, and the reason that says what fails.
type Parts = (Explanation, CellSet, Reason);

fn spoil(
    told: &mut Explanation,
    legend: &str,
    spoilers: impl IntoIterator<Item = Candidate>,
    text: String,
) -> Reason {
    let mut fault = Reason { text, ..Reason::default() };
    for spoiler in spoilers {
        told.sketch.marks.retain(|&(marked, _)| marked != spoiler);
        told.sketch.marks.push((spoiler, Role::Spoiler));
        fault.cells.insert(spoiler.cell);
    }
    told.sketch.legend.push((Key::Mark(Role::Spoiler), legend.into()));
    fault
}

/// The sketch of a step that only seems to hold.
fn look_alike(seen: &Position, step: &Step) -> Explanation {
    let mut told = super::explain(Messages::english(), seen, step);
    told.sketch.only_seems = step.technique.family() != Family::Singles;
    told
}

fn given_corner(position: &Position, step: &Step) -> Parts {
    let (w, cells) = (Words(position.geometry()), extent(position, step));
    let givens = cells & position.givens();
    let mut told = look_alike(&position.clone().with_givens(position.givens() - cells), step);
    let text = format!(
        "But {} {}. A given cannot be swapped, so this rectangle threatens no second solution.",
        w.cells(givens),
        if givens.len() == 1 { "is a given" } else { "are givens" }
    );
    let digits = givens.iter().filter_map(|cell| Some(cell.with(position.value(cell)?)));
    let fault = spoil(&mut told, "a given", digits, text);
    (told, cells, fault)
}

fn endo_fin(position: &Position, step: &Step, fish: &Fish) -> Parts {
    let (w, fins, digit) = (Words(position.geometry()), fish.endo_fins(position), fish.digit);
    let mut told = look_alike(position, step);
    let text = format!(
        "But {} {} in more than one base unit. {} there would serve them at once, so the base need not supply {} {digit}s, and a cover unit may get its own elsewhere.",
        w.cells(fins),
        if fins.len() == 1 { "lies" } else { "each lie" },
        capitalise(&a(digit)),
        number(fish.base.len())
    );
    let fault = spoil(&mut told, "an endo fin, counted twice", fins.candidates(digit), text);
    (told, fish.places(position), fault)
}

fn filled_cell(position: &Position, pair: CellSet, unseen: CellSet, placed: Candidate) -> Parts {
    let (w, digit) = (Words(position.geometry()), placed.digit);
    let mut told = Explanation::default();
    told.sketch.marks = position.candidates_in(pair).map(|c| (c, Role::Pattern)).collect();
    told.sketch.outlines.push(Outline { cells: unseen, letter: None, apart: false });
    told.sketch.legend.push((Key::Mark(Role::Pattern), "the pair".into()));
    told.sketch.legend.push((Key::Outline, "the three cells that neither sees".into()));
    told.roles.push(("unseen".into(), w.cells(unseen)));
    let text = format!(
        "But although {} have no candidate {digit}, {} is {digit} already. That box needs no other, so both cells of the pair can be {digit}.",
        w.cells(unseen),
        w.cell(placed.cell)
    );
    let fault = spoil(&mut told, "the digit that spoils it", [placed], text);
    (told, pair, fault)
}

fn unswappable(position: &Position, cells: CellSet, digits: Digits, houses: &[House]) -> Parts {
    let w = Words(position.geometry());
    let mut told = Explanation::default();
    let role =
        |c: Candidate| (c, if digits.contains(c.digit) { Role::Pattern } else { Role::Extra });
    told.sketch.marks = position.candidates_in(cells).map(role).collect();
    told.sketch.outlines.push(Outline { cells, letter: None, apart: true });
    told.sketch.legend.push((Key::Outline, "the corners".into()));
    told.sketch.houses = houses.iter().map(|&house| (house, HouseRole::Cover)).collect();
    told.sketch.legend.push((Key::Mark(Role::Pattern), "the rectangle’s digits".into()));
    told.sketch.legend.push((Key::House(HouseRole::Cover), "a unit with only one corner".into()));
    told.roles.push(("digits".into(), w.digits(digits)));
    let text = format!(
        "But there is only one corner in {}{}. Swapping {} would change the digits there, so the swap gives no second solution.",
        if houses.len() > 1 { "each of " } else { "" },
        w.houses(houses),
        w.digits(digits)
    );
    (told, cells, Reason { text, cells, houses: houses.to_vec(), ..Reason::default() })
}

fn false_grave(position: &Position, extra: Candidate, house: House, digit: Digit) -> Parts {
    let w = Words(position.geometry());
    let mut told = Explanation::default();
    let places: Vec<_> =
        position.places_in(house, digit).candidates(digit).filter(|&c| c != extra).collect();
    told.sketch.houses.push((house, HouseRole::Base));
    told.sketch.legend.push((Key::House(HouseRole::Base), "a unit where the count fails".into()));
    told.sketch.legible = position.open();
    told.roles.push(("unit".into(), w.house(house)));
    let text = format!(
        "But without {}, every candidate would have to appear exactly twice in each of its units, and {digit} appears {} times in {}.",
        w.candidate(extra),
        number(places.len()),
        w.house(house)
    );
    let mut fault = spoil(&mut told, "more than two in one unit", places, text);
    fault.houses.push(house);
    (told, CellSet::of(extra.cell), fault)
}
