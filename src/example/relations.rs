//! Tests the catalogue's relations between techniques on an example.

use super::readings::{finder_for, together};
use crate::catalogue::Technique::{self, *};
use crate::catalogue::{Kinship, RELATIONS};
use crate::check::check;
use crate::find::Finder;
use crate::grid::Position;
use crate::step::basics::Basic;
use crate::step::{Effects, Pattern, Step};

const NAKED: [Technique; 4] = [NakedSingle, NakedPair, NakedTriple, NakedQuad];
const HIDDEN: [Technique; 4] = [HiddenSingle, HiddenPair, HiddenTriple, HiddenQuad];
const FISH: [Technique; 7] =
    [HiddenSingle, XWing, Swordfish, Jellyfish, Squirmbag, Whale, Leviathan];

/// The techniques that are listed as related to this step's and yet do not have its effects.
/// `readings` are the step's own, which save a search.
pub(crate) fn broken_relations(
    position: &Position,
    step: &Step,
    readings: &[Step],
) -> Vec<Technique> {
    let own = step.technique;
    let related = RELATIONS.iter().filter_map(|relation| match relation.kinship {
        _ if relation.special == own => Some((relation.kinship, relation.general)),
        Kinship::Complement if relation.general == own => {
            Some((Kinship::Complement, relation.special))
        }
        _ => None,
    });
    let fails = |&(kinship, other): &(Kinship, Technique)| match kinship {
        _ if !other.holds_on(position.geometry().variant()) => false,
        Kinship::SpecialCase => {
            readings.iter().all(|reading| reading.technique != other)
                && !generalises(other, position, step)
        }
        Kinship::Complement => complements(other, position, step) == Some(false),
    };
    related.filter(fails).map(|(_, other)| other).collect()
}

/// Whether running `general` gives the step's effects.
fn generalises(general: Technique, position: &Position, step: &Step) -> bool {
    // A group or a set may be one cell. Such a chain is listed under a plainer name.
    let plainer: &[Technique] = match general {
        GroupedXCycle => &[XCycle],
        GroupedAic => &[Aic],
        GroupedNiceLoop => &[NiceLoop],
        AlsAic => &[Aic, NiceLoop, GroupedAic, GroupedNiceLoop],
        _ => &[],
    };
    let wanted = decisive(position, step);
    let gives_effects = |finder: Finder| {
        let names = plainer.iter().chain([&general]).filter(|&&name| name != step.technique);
        let steps: Vec<_> = names.flat_map(|&name| finder.all(name).steps).collect();
        wanted.iter().any(|effects| together(position, effects, &steps).is_some())
    };
    // The step's own candidates nearly always serve, and are much quicker to search.
    let confined = finder_for(position, step).confined_to(&step.candidates(position));
    gives_effects(confined.with_max_rectangle_extras(usize::MAX))
        || gives_effects(finder_for(position, step))
}

/// The effects of which a more general technique must give one: all of the step's or, where it
/// removes a whole colour, any one of those removals, since the rest then follow.
fn decisive(position: &Position, step: &Step) -> Vec<Effects> {
    let own = step.candidates(position);
    let coloured = step.effects.eliminations.iter().filter(|c| own.contains(c));
    let singly = coloured.filter(|_| matches!(step.pattern, Pattern::Colouring(_)));
    singly.map(|&c| Effects::eliminate([c])).chain([step.effects.clone()]).collect()
}

/// Whether the step's complement gives its effects: the unit's other cells for a subset, the other
/// lines for a fish. `None` if the complement is not of `other`'s size.
fn complements(other: Technique, position: &Position, step: &Step) -> Option<bool> {
    let geometry = position.geometry();
    let open_in = |house| (geometry.cells_of(house) & position.open()).len();
    let (kind, left_over): (&[Technique], _) = match &step.pattern {
        Pattern::Basic(Basic::NakedSubset { house, cells }) => {
            (&HIDDEN, open_in(*house) - cells.len())
        }
        Pattern::Basic(Basic::HiddenSubset { house, digits }) => {
            (&NAKED, open_in(*house) - digits.len())
        }
        Pattern::Fish(fish) => {
            let placed = geometry.cells().filter(|&cell| position.value(cell) == Some(fish.digit));
            (&FISH, geometry.size().checked_sub(placed.count() + fish.base.len())?)
        }
        _ => return None,
    };
    // The complement may split into smaller patterns of its kind, which are found one after another.
    let names = kind.get(..left_over).filter(|names| names.last() == Some(&other))?;
    let (mut finder, own) = (finder_for(position, step), step.candidates(position));
    loop {
        let now = finder.position();
        if step.effects.eliminations.iter().all(|c| !now.marks(c.cell).contains(c.digit)) {
            return Some(true);
        }
        let is_apart =
            |part: &Step| part.candidates(now).iter().all(|c| own.binary_search(c).is_err());
        match names.iter().flat_map(|&name| finder.all(name).steps).find(is_apart) {
            Some(part) if check(now, &part).is_ok() => finder.apply(&part.effects),
            _ => return Some(false),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{after_basics, positions, sample};

    #[test]
    fn relations_hold_on_generated_positions() {
        let mut techniques: Vec<_> = RELATIONS.iter().map(|relation| relation.special).collect();
        techniques.dedup();
        // Beside a basic move, a pattern may be degenerate and go unlisted.
        let stuck: Vec<_> = positions().iter().step_by(9).map(after_basics).collect();
        let (mut tried, mut broken) = (0, Vec::new());
        for technique in techniques {
            let found = |position| Some((position, Finder::new(position, true).first(technique)?));
            for (position, step) in stuck.iter().filter_map(found).take(4) {
                for other in broken_relations(position, &step, &[]) {
                    broken.push(format!("{technique:?} as {other:?} in {position:?}"));
                }
                tried += 1;
            }
        }
        assert!(tried > 100 && broken.is_empty(), "{broken:#?}");
    }

    #[test]
    fn a_false_relation_fails() {
        let (position, step) = sample(XyWing);
        assert!(generalises(XyChain, &position, &step));
        assert!(!generalises(NakedPair, &position, &step));
    }

    #[test]
    fn a_complement_has_the_size_that_is_left_over() {
        let (position, step) = sample(NakedQuad);
        let verdicts = HIDDEN.map(|other| complements(other, &position, &step));
        assert_eq!(verdicts.iter().flatten().collect::<Vec<_>>(), [&true]);
    }
}
