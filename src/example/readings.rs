//! The same step under other names.

use crate::brute;
use crate::catalogue::{Engine, Family, Technique};
use crate::check::check;
use crate::find::Finder;
use crate::grid::{Candidate, Position};
use crate::step::chain::{Chain, Closure};
use crate::step::{Effects, Pattern, Step};

/// The steps of other techniques that have this step's effects from this step's candidates, in
/// the catalogue's order and each proved. A technique that needs two steps to do so appears twice.
pub(crate) fn readings(position: &Position, step: &Step) -> Vec<Step> {
    let candidates = step.candidates(position);
    let finder = finder_for(position, step).confined_to(&candidates);
    let within = |other: &Step| {
        other.candidates(position).iter().all(|c| candidates.binary_search(c).is_ok())
    };
    let digits = step.digits(position).len();
    let techniques = Technique::all()
        .filter(|&other| other != step.technique && may_read(other, step.technique, digits));
    let of = |other| {
        let steps: Vec<_> = finder.all(other).steps.into_iter().filter(within).collect();
        // A loop for each victim is only the open chain again.
        together(position, &step.effects, &steps)
            .filter(|steps| !matches!(&steps[..], [first, _, ..] if closes_on_a_victim(first)))
    };
    techniques.filter_map(of).flatten().collect()
}

fn closes_on_a_victim(step: &Step) -> bool {
    matches!(step.pattern, Pattern::Chain(Chain { closure: Closure::Through(_), .. }))
}

/// Whether `other` is worth trying as a reading of a step of `own` that uses so many digits. This
/// saves the searches that cannot succeed, and those that would restate any step whatever.
fn may_read(other: Technique, own: Technique, digits: usize) -> bool {
    // To call a naked triple a Death Blossom is true, and helps nobody who is learning it.
    let is_too_advanced =
        own.family().is_basic() && !other.family().is_basic() && other.family() != Family::Fish;
    may_have_digits(other, digits)
        && !is_too_advanced
        && has_a_shape(own)
        && has_a_shape(other)
        && other != Technique::TwinnedXyChains
        // Sums and leftovers use facts that are not candidates, so they only seem to share a step's.
        && (other.engine() == Engine::Leftovers) == (own.engine() == Engine::Leftovers)
        && (other.engine() == Engine::Killer) == (own.engine() == Engine::Killer)
        && other.assumes_one_solution() == own.assumes_one_solution()
        && (other.family() == Family::Singles) == (own.family() == Family::Singles)
}

/// Whether it finds a pattern, rather than trying cases.
fn has_a_shape(technique: Technique) -> bool {
    use Engine::*;
    match technique.engine() {
        Forcing | Nested | Templates | BruteForce => false,
        Basics | Killer | Leftovers | Fish | Chains | Colouring | Sets | Uniqueness | Exotic => {
            true
        }
    }
}

/// Whether to look for the technique among candidates of so many digits.
fn may_have_digits(technique: Technique, digits: usize) -> bool {
    use Family::*;
    match technique.family() {
        Fish | FinnedFish | SingleDigit => digits == 1,
        ComplexFish => false,
        Exotic => technique == Technique::BivalueOddagon && digits > 2,
        Singles | Killer | Intersections | Subsets | Wings | Uniqueness | Colouring | Chains
        | AlmostLocked | Forcing | LastResort => digits > 1 || technique.engine() != Engine::Sets,
    }
}

pub(super) fn finder_for(position: &Position, step: &Step) -> Finder {
    Finder::new(position, step.technique.assumes_one_solution() && brute::is_proper(position))
}

/// The fewest of these steps, chosen greedily and each proved, that have all the effects.
pub(super) fn together(
    position: &Position,
    effects: &Effects,
    steps: &[Step],
) -> Option<Vec<Step>> {
    let geometry = position.geometry();
    let achieves = |step: &Step, effect: Candidate| match effects.placements.contains(&effect) {
        true => step.effects.placements.contains(&effect),
        false => step.effects.removes(effect, geometry),
    };
    let (mut wanted, mut chosen): (Vec<_>, _) = (effects.candidates().collect(), Vec::new());
    while !wanted.is_empty() {
        let gain = |step: &Step| wanted.iter().filter(|&&effect| achieves(step, effect)).count();
        // Of equals, `max_by_key` takes the last, and the first is wanted.
        let best =
            steps.iter().rev().max_by_key(|step| gain(step)).filter(|step| gain(step) > 0)?;
        check(position, best).ok()?;
        wanted.retain(|&effect| !achieves(best, effect));
        chosen.push(best.clone());
    }
    Some(chosen)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::sample;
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
}
