//! Whether an example could be done by a simpler technique.

use crate::brute;
use crate::catalogue::{Family, Technique};
use crate::find::Finder;
use crate::grid::Position;
use crate::solve::Order;
use crate::step::Step;

/// The earliest technique in the order, short of this step's own, that has all of its effects.
/// The `same` techniques do not count, being this step under other names.
pub(crate) fn easier_technique(
    position: &Position,
    step: &Step,
    order: &Order,
    same: &[Technique],
) -> Option<Technique> {
    let finder = Finder::new(position, order.allows_uniqueness() && brute::is_proper(position));
    let geometry = position.geometry();
    let covers = |other: &Step| {
        step.effects.placements.iter().all(|placed| other.effects.placements.contains(placed))
            && step
                .effects
                .eliminations
                .iter()
                .all(|&victim| other.effects.removes(victim, geometry))
    };
    // The catalogue says what is easier. An order may try a harder pattern early because it is
    // quick to spot.
    let listed_earlier: Vec<_> =
        Technique::all().take_while(|&other| other != step.technique).collect();
    let easier = |other: &Technique| {
        other.score() < step.technique.score()
            && listed_earlier.contains(other)
            && !same.contains(other)
            && !as_loops(step.technique).contains(other)
    };
    let techniques = order.techniques().filter(easier);
    let mut techniques = techniques.filter(|other| {
        other.family() != Family::Singles || step.technique.family() != Family::Singles
    });
    techniques.find(|&other| finder.all(other).steps.iter().any(covers))
}

/// What an open chain is called when it is closed through the candidate that it removes, with or
/// without groups.
fn as_loops(technique: Technique) -> &'static [Technique] {
    use Technique::*;
    match technique {
        XChain => &[XCycle, GroupedXCycle],
        Aic | GroupedAic => &[NiceLoop, GroupedNiceLoop],
        _ => &[],
    }
}
