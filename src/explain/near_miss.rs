//! A near miss, told: the look-alike, the condition that it fails, and the damage done.

use super::sketch::{HouseRole, Key, LinkRole, Role};
use super::words::{Words, capitalise, number};
use super::{Explanation, Reason};
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet, Digit, Digits, House, Position};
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
}

pub(crate) fn explain(
    position: &Position,
    solution: &[Digit],
    technique: Technique,
    tempting: &Effects,
    failure: &Failure,
) -> Explanation {
    let w = Words(position.geometry());
    let (mut told, cells, fault) = match failure {
        Failure::Spoiled { step, spoiler } => spoiled(position, step, *spoiler),
        Failure::Overreach(step) => overreach(position, step, tempting),
        Failure::Unswappable { cells, digits, houses } => {
            unswappable(position, *cells, *digits, houses)
        }
        Failure::FalseGrave { extra, house, digit } => {
            false_grave(position, *extra, *house, *digit)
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
    let name = technique.name();
    let opening = match failure {
        Failure::Overreach(_) => format!(
            "The {name} in {} is real, and it is tempting to add that {}.",
            w.cells(cells),
            w.effects(tempting)
        ),
        Failure::FalseGrave { .. } => format!(
            "Every empty cell but {} has two candidates, which suggests {name}, and that {}.",
            w.cells(cells),
            w.effects(tempting)
        ),
        _ => format!(
            "The pattern in {} looks like {name}, and suggests that {}.",
            w.cells(cells),
            w.effects(tempting)
        ),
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
        link.role != LinkRole::Sight || link.to.iter().all(|to| tempting.eliminations.contains(to))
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

fn spoiled(position: &Position, step: &Step, spoiler: Candidate) -> Parts {
    let w = Words(position.geometry());
    let mut seen = position.clone();
    seen.eliminate(spoiler);
    let mut told = super::explain(&seen, step);
    let (cell, digit) = (w.cell(spoiler.cell), spoiler.digit);
    let broken =
        step.truths(&seen).into_iter().find(|truth| truth.candidates(position).contains(&spoiler));
    let text = match &broken {
        Some(Truth::Cell(_)) => format!(
            "But {cell} can also be {digit}. The pattern needs it to be {}.",
            w.digits_or(seen.marks(spoiler.cell))
        ),
        Some(Truth::House(house, _)) => format!(
            "But {} has another place for {digit}, in {cell}. The pattern needs its {digit} to be in {}.",
            w.house(*house),
            w.cells_or(seen.places_in(*house, digit))
        ),
        Some(Truth::Extras(_)) => format!(
            "But {cell} can also be {digit}, which is another way out of the forbidden pattern."
        ),
        _ => format!("But that overlooks {}.", w.candidate(spoiler)),
    };
    let mut fault = spoil(&mut told, "the candidate that spoils it", [spoiler], text);
    if let Some(Truth::House(house, _)) = broken {
        fault.houses.push(house);
    }
    (told, step.cells(&seen), fault)
}

fn overreach(position: &Position, step: &Step, tempting: &Effects) -> Parts {
    let geometry = position.geometry();
    let w = Words(geometry);
    let mut told = super::explain(position, step);
    let beyond =
        tempting.eliminations.iter().find(|victim| !step.effects.eliminations.contains(victim));
    // The candidates that a real victim must see are those that its sight lines come from.
    let sources = told
        .sketch
        .links
        .iter()
        .filter(|link| link.role == LinkRole::Sight)
        .flat_map(|link| &link.from);
    let mut unseen: Vec<_> = sources
        .copied()
        .filter(|&c| beyond.is_some_and(|v| v.digit == c.digit && !geometry.conflict(*v, c)))
        .collect();
    unseen.sort_unstable();
    unseen.dedup();
    let fault = match (beyond, &unseen[..]) {
        (Some(victim), [_, ..]) => {
            let cells = w.cells_or(unseen.iter().map(|c| c.cell).collect());
            let text = format!(
                "But {} does not see {cells}, so a {} there would not rule it out.",
                w.cell(victim.cell),
                victim.digit
            );
            spoil(&mut told, "what the victim fails to see", unseen, text.replace("a 8", "an 8"))
        }
        _ => {
            let text = format!("But the pattern shows only that {}.", w.effects(&step.effects));
            spoil(&mut told, "what the pattern really settles", step.effects.candidates(), text)
        }
    };
    (told, step.cells(position), fault)
}

fn unswappable(position: &Position, cells: CellSet, digits: Digits, houses: &[House]) -> Parts {
    let w = Words(position.geometry());
    let mut told = Explanation::default();
    let role =
        |c: Candidate| (c, if digits.contains(c.digit) { Role::Pattern } else { Role::Extra });
    told.sketch.marks = position.candidates_in(cells).map(role).collect();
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
