//! The same step under other names, and the relations between techniques, both computed.

use crate::brute;
use crate::catalogue::{Engine, Family, Kinship, Relation, Technique};
use crate::check::check;
use crate::find::Finder;
use crate::grid::{Candidate, Position};
use crate::step::{Effects, Step};

/// The steps of other techniques that have this step's effects from this step's candidates, in
/// the catalogue's order and each proved. A technique that needs two steps to do so appears twice.
pub(crate) fn readings(position: &Position, step: &Step) -> Vec<Step> {
    let finder = finder_for(position, step);
    let candidates = step.candidates(position);
    let within = |other: &Step| {
        other.candidates(position).iter().all(|c| candidates.binary_search(c).is_ok())
    };
    let digits = step.digits(position).len();
    let techniques = Technique::all()
        .filter(|&other| other != step.technique && may_read(other, step.technique, digits));
    let of = |other| {
        together(
            position,
            &step.effects,
            finder.all(other).steps.into_iter().filter(within).collect(),
        )
    };
    techniques.filter_map(of).flatten().collect()
}

/// Spares the searches that cannot succeed, and those that would restate any step whatever.
fn may_read(other: Technique, own: Technique, digits: usize) -> bool {
    let one_digit =
        matches!(other.family(), Family::Fish | Family::FinnedFish | Family::SingleDigit);
    match other.engine() {
        _ if other.assumes_one_solution() != own.assumes_one_solution() => false,
        _ if (other.family() == Family::Singles) != (own.family() == Family::Singles) => false,
        _ if one_digit && digits > 1 => false,
        Engine::Forcing | Engine::Templates | Engine::BruteForce | Engine::Exotic => {
            own.generalises_to(other)
        }
        Engine::Fish if other.family() == Family::ComplexFish => own.generalises_to(other),
        Engine::Sets => digits > 1 && own.engine() != Engine::Forcing,
        _ => !matches!(own.engine(), Engine::Forcing | Engine::Templates | Engine::BruteForce),
    }
}

fn finder_for(position: &Position, step: &Step) -> Finder {
    Finder::new(position, step.technique.assumes_one_solution() && brute::is_proper(position))
}

/// The fewest of these steps, chosen greedily and each proved, that have all the effects.
fn together(position: &Position, effects: &Effects, steps: Vec<Step>) -> Option<Vec<Step>> {
    let geometry = position.geometry();
    let achieves = |step: &Step, effect: Candidate| match effects.placements.contains(&effect) {
        true => step.effects.placements.contains(&effect),
        false => step.effects.removes(effect, geometry),
    };
    let (mut wanted, mut chosen): (Vec<_>, _) = (effects.candidates().collect(), Vec::new());
    while !wanted.is_empty() {
        let gain = |step: &Step| wanted.iter().filter(|&&effect| achieves(step, effect)).count();
        let best =
            steps.iter().rev().max_by_key(|step| gain(step)).filter(|step| gain(step) > 0)?;
        check(position, best).ok()?;
        wanted.retain(|&effect| !achieves(best, effect));
        chosen.push(best.clone());
    }
    Some(chosen)
}

/// Runs a relation's general technique on an example of its special one, and returns the proved
/// steps that have the example's effects. `None` means that the relation fails there.
pub(crate) fn witness(relation: &Relation, position: &Position, step: &Step) -> Option<Vec<Step>> {
    let mut steps = finder_for(position, step).all(relation.general).steps;
    if relation.kinship == Kinship::Complement {
        let own = step.candidates(position);
        steps.retain(|other| {
            other.candidates(position).iter().all(|c| own.binary_search(c).is_err())
        });
    }
    together(position, &step.effects, steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::RELATIONS;
    use crate::testing::{positions, sample};
    use Technique::*;

    #[test]
    fn a_skyscraper_is_also_a_turbot_fish_and_an_x_chain() {
        let (position, step) = sample(Skyscraper);
        let names: Vec<_> = readings(&position, &step).iter().map(|step| step.technique).collect();
        assert!(
            [TurbotFish, SashimiXWing, XChain].iter().all(|name| names.contains(name)),
            "{names:?}"
        );
        assert!(!names.contains(&TwoStringKite) && !names.contains(&XyWing), "{names:?}");
    }

    #[test]
    fn special_cases_hold_on_generated_positions() {
        for relation in RELATIONS.iter().filter(|relation| relation.kinship == Kinship::SpecialCase)
        {
            let found =
                |position| Some((position, Finder::new(position, true).first(relation.special)?));
            for (position, step) in positions().iter().step_by(5).filter_map(found).take(5) {
                assert!(
                    witness(relation, position, &step).is_some(),
                    "{relation:?} in {position:?}"
                );
            }
        }
    }

    #[test]
    fn a_false_relation_has_no_witness() {
        let (position, step) = sample(XyWing);
        let relation =
            Relation { special: XyWing, kinship: Kinship::SpecialCase, general: NakedPair };
        assert!(witness(&relation, &position, &step).is_none());
    }
}
