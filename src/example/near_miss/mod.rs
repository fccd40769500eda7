//! Near misses: look-alikes whose tempting conclusion is false, and the condition that they fail.

use super::error::{ExampleError, NotANearMiss};
use crate::brute::{self, Solution};
use crate::catalogue::{Family, Technique};
use crate::explain::near_miss::{Failure, extent};
use crate::explain::{self, Explanation};
use crate::find::Finder;
use crate::grid::{Candidate, CellSet, House, HouseKind, Position};
use crate::messages::Messages;
use crate::step::fish::Fish;
use crate::step::{Effects, Step};

/// A verified near miss.
#[derive(Clone, Debug)]
pub(crate) struct NearMiss {
    pub(crate) solution: Solution,
    /// Its sketch's effects are the tempting ones, and its spoilers are what breaks the pattern.
    pub(crate) explanation: Explanation,
    /// A few words on what kind of miss it is.
    #[cfg_attr(not(feature = "site"), allow(dead_code))]
    pub(crate) verdict: String,
}

/// Verifies that `tempting` is false, and that the technique does not give it although it nearly
/// does. `at` holds cells of the look-alike. The position is taken as it stands.
pub(crate) fn near_miss(
    messages: &Messages,
    position: &Position,
    technique: Technique,
    tempting: &Effects,
    at: CellSet,
) -> Result<NearMiss, ExampleError> {
    let geometry = position.geometry();
    let examined = brute::examine(position).map_err(ExampleError::Unsolvable)?;
    let solution =
        examined.solution.ok_or(ExampleError::Unsolvable(brute::Unsolvable::SeveralSolutions))?;
    let text = tempting.text(geometry);
    if let Some(absent) = tempting.candidates().find(|&candidate| !position.has(candidate)) {
        let (cell, digit) = (geometry.cell_name(absent.cell), absent.digit);
        return Err(NotANearMiss::NoSuchCandidate { cell, digit }.into());
    }
    if tempting.agree_with(&solution) {
        return Err(NotANearMiss::TrueMove { tempting: text }.into());
    }
    let real = Finder::new(position, examined.proper).all(technique).steps;
    if real.iter().any(|step| includes(&step.effects, tempting)) {
        return Err(NotANearMiss::FoundByTechnique { technique, tempting: text }.into());
    }
    // The same cells may hold a real pattern on other digits, which is not what tempts the reader.
    let (related, unrelated): (Vec<_>, Vec<_>) = real
        .into_iter()
        .partition(|step| tempting.candidates().any(|c| step.digits(position).contains(c.digit)));
    let failure = overreach(position, &related, at)
        .or_else(|| unswappable(position, technique, at))
        .or_else(|| given_corner(position, technique, tempting, at))
        .or_else(|| endo_fin(position, technique, tempting, at))
        .or_else(|| filled_cell(position, technique, tempting, at))
        .or_else(|| spoiled(position, &solution, technique, tempting, at))
        .or_else(|| false_bug(position, technique, tempting))
        .or_else(|| overreach(position, &unrelated, at))
        .ok_or(NotANearMiss::NoLookAlike { technique, tempting: text })?;
    let explanation =
        explain::near_miss::explain(messages, position, &solution, technique, tempting, &failure);
    Ok(NearMiss { solution, explanation, verdict: messages.text(failure.verdict(technique)) })
}

/// Whether `all` has every effect of `some`.
fn includes(all: &Effects, some: &Effects) -> bool {
    some.placements.iter().all(|c| all.placements.contains(c))
        && some.eliminations.iter().all(|c| all.eliminations.contains(c))
}

/// The pattern is real, and the conclusion goes beyond it.
fn overreach(position: &Position, real: &[Step], at: CellSet) -> Option<Failure> {
    let is_there = |step: &&Step| step.cells(position) == at || extent(position, step) == at;
    real.iter().find(is_there).cloned().map(Failure::Overreach)
}

/// The steps that would be found if a candidate were overlooked.
pub(crate) fn overlooking(
    position: &Position,
    spoiler: Candidate,
    technique: Technique,
) -> (Position, Vec<Step>) {
    let mut seen = position.clone();
    seen.eliminate(spoiler);
    let steps = Finder::new(&seen, true).all(technique).steps;
    (seen, steps)
}

/// One candidate spoils the pattern. Sound reasoning can reach a false conclusion only by
/// overlooking a true candidate, so only those are tried.
fn spoiled(
    position: &Position,
    solution: &Solution,
    technique: Technique,
    tempting: &Effects,
    at: CellSet,
) -> Option<Failure> {
    let mut cells: Vec<_> =
        position.open().iter().filter(|&cell| position.marks(cell).len() > 1).collect();
    cells.sort_by_key(|&cell| {
        (!at.contains(cell), std::cmp::Reverse((position.geometry().peers(cell) & at).len()))
    });
    cells.into_iter().find_map(|cell| {
        let spoiler = cell.with(solution[cell.index()]);
        let (seen, steps) = overlooking(position, spoiler, technique);
        let step = steps
            .into_iter()
            .find(|step| includes(&step.effects, tempting) && at.is_subset(extent(&seen, step)))?;
        Some(Failure::Spoiled { step, spoiler })
    })
}

/// Four cells share two digits, but some house holds just one of them.
fn unswappable(position: &Position, technique: Technique, at: CellSet) -> Option<Failure> {
    let geometry = position.geometry();
    let digits = at.iter().fold(geometry.digits(), |common, cell| common & position.marks(cell));
    let corners = |house| (geometry.cells_of(house) & at).len();
    let is_rectangle = at.len() == 4
        && geometry.houses().all(|h| !geometry.kind(h).is_line() || matches!(corners(h), 0 | 2));
    let houses: Vec<_> = geometry.houses().filter(|&house| corners(house) == 1).collect();
    (technique.assumes_one_solution() && is_rectangle && digits.len() == 2 && !houses.is_empty())
        .then_some(Failure::Unswappable { cells: at, digits, houses })
}

/// The avoidable rectangles that would be found if the givens were taken for solved cells.
pub(crate) fn forgetting_givens(position: &Position, technique: Technique) -> Vec<Step> {
    if !matches!(technique, Technique::AvoidableRectangle1 | Technique::AvoidableRectangle2) {
        return Vec::new();
    }
    Finder::new(&position.clone().with_givens(CellSet::EMPTY), true).all(technique).steps
}

/// An avoidable rectangle would be there, but some of its corners are givens.
fn given_corner(
    position: &Position,
    technique: Technique,
    tempting: &Effects,
    at: CellSet,
) -> Option<Failure> {
    let fits =
        |step: &Step| includes(&step.effects, tempting) && at.is_subset(extent(position, step));
    forgetting_givens(position, technique).into_iter().find(fits).map(Failure::GivenCorner)
}

/// `at` is the places of some base houses that overlap, and as many houses cover them.
fn endo_fin(
    position: &Position,
    technique: Technique,
    tempting: &Effects,
    at: CellSet,
) -> Option<Failure> {
    /// Every subset of the possible base houses is tried.
    const MOST_HOUSES: usize = 14;
    let victim = *tempting.eliminations.first().filter(|victim| !at.contains(victim.cell))?;
    if technique.family() != Family::ComplexFish {
        return None;
    }
    let digit = victim.digit;
    let is_inside = |&house: &House| {
        let places = position.places_in(house, digit);
        !places.is_empty() && places.is_subset(at)
    };
    let houses: Vec<_> = position.geometry().houses().filter(is_inside).take(MOST_HOUSES).collect();
    let sizes = match technique {
        Technique::FrankenXWing | Technique::FinnedFrankenXWing => 2..=2,
        Technique::FrankenSwordfish | Technique::FinnedFrankenSwordfish => 3..=3,
        Technique::FrankenJellyfish | Technique::FinnedFrankenJellyfish => 4..=4,
        // The other complex fish are not named by their size.
        _ => 2..=4,
    };
    (0..1u32 << houses.len()).filter(|mask| sizes.contains(&(mask.count_ones() as usize))).find_map(
        |mask| {
            let base =
                (0..houses.len()).filter(|i| mask >> i & 1 == 1).map(|i| houses[i]).collect();
            let mut fish =
                Fish { digit, base, cover: Vec::new(), fins: CellSet::EMPTY, twin: None };
            let overlaps = fish.places(position) == at && !fish.endo_fins(position).is_empty();
            (overlaps && cover(position, &mut fish, at.with(victim.cell))).then(|| {
                fish.cover.sort_unstable();
                Failure::EndoFin(fish)
            })
        },
    )
}

/// Adds cover houses, as many as there are base houses, until they hold `rest`.
fn cover(position: &Position, fish: &mut Fish, rest: CellSet) -> bool {
    let (geometry, is_full) = (position.geometry(), fish.cover.len() == fish.base.len());
    let Some(cell) = rest.first().filter(|_| !is_full) else {
        return is_full && rest.is_empty();
    };
    for &house in geometry.houses_of(cell) {
        fish.cover.push(house);
        if !fish.base.contains(&house) && cover(position, fish, rest - geometry.cells_of(house)) {
            return true;
        }
        fish.cover.pop();
    }
    false
}

/// `at` is a chute's pair, and the digit that the third box seems to lack is placed there.
fn filled_cell(
    position: &Position,
    technique: Technique,
    tempting: &Effects,
    at: CellSet,
) -> Option<Failure> {
    let geometry = position.geometry();
    let ([a, b], victim) = (at.pair()?, tempting.eliminations.first()?);
    let digit = position.marks(a).without(victim.digit).single()?;
    let is_look_alike = technique == Technique::ChuteRemotePair
        && position.marks(a) == position.marks(b)
        && position.marks(a).contains(victim.digit)
        && !geometry.sees(a, b)
        && at.is_subset(geometry.peers(victim.cell));
    let boxes = geometry.houses().filter(|&h| is_look_alike && geometry.kind(h) == HouseKind::Box);
    boxes.map(|house| geometry.cells_of(house)).find_map(|cells| {
        let unseen = cells - geometry.peers(a) - geometry.peers(b) - at;
        let placed = (unseen & position.placed(digit)).first()?.with(digit);
        (unseen.len() == 3).then_some(Failure::FilledCell { pair: at, unseen, placed })
    })
}

/// As in BUG+1, one cell has three candidates and the rest two, but the counts in some house are wrong.
fn false_bug(position: &Position, technique: Technique, tempting: &Effects) -> Option<Failure> {
    let geometry = position.geometry();
    let cell = position
        .open()
        .iter()
        .filter(|&cell| position.marks(cell).len() != 2)
        .collect::<CellSet>()
        .single()?;
    let extra = tempting.placements.iter().copied().find(|placed| placed.cell == cell)?;
    let mut rest = position.clone();
    rest.eliminate(extra);
    let pairs = geometry
        .houses()
        .flat_map(|house| geometry.digits().iter().map(move |digit| (house, digit)));
    let (house, digit) = pairs.max_by_key(|&(house, digit)| rest.places_in(house, digit).len())?;
    let is_look_alike = technique == Technique::BugPlus1 && position.marks(cell).len() == 3;
    (is_look_alike && rest.places_in(house, digit).len() > 2).then_some(Failure::FalseBug {
        extra,
        house,
        digit,
    })
}

#[cfg(test)]
mod tests;
