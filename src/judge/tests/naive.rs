//! Random patterns, made with none of the finders' code. The checker says which are instances.

use crate::catalogue::Technique;
use crate::generate::Random;
use crate::grid::{Candidate, Cell, CellSet, Digit, Position};
use crate::step::chain::{Basis, Chain, Closure, Node, Strong};
use crate::step::forcing::{Branch, Forcing, Inference, Root};
use crate::step::sets::Sets;
use crate::step::{Effects, Pattern, Truth};

pub(super) type Guesses = Vec<(Pattern, Effects)>;

fn all_candidates(position: &Position) -> Vec<Candidate> {
    position.candidates_in(position.open()).collect()
}

/// The almost locked sets of up to three cells.
fn small_sets(position: &Position) -> Vec<CellSet> {
    let mut sets = Vec::new();
    for house in position.geometry().houses() {
        let open = position.geometry().cells_of(house) & position.open();
        for a in open {
            for b in open {
                for c in open {
                    let cells: CellSet = [a, b, c].into_iter().collect();
                    if position.marks_in(cells).len() == cells.len() + 1 && !sets.contains(&cells) {
                        sets.push(cells);
                    }
                }
            }
        }
    }
    sets
}

/// Both ways round.
fn strong_links(position: &Position) -> Vec<Strong> {
    let (geometry, mut links) = (position.geometry(), Vec::new());
    for house in geometry.houses() {
        for digit in geometry.digits() {
            let places = position.places_in(house, digit);
            for other in geometry.houses() {
                let part = places & geometry.cells_of(other);
                let is_node = |cells: CellSet| geometry.houses_holding(cells).count() > 1;
                let rest = places - part;
                if !part.is_empty() && !rest.is_empty() && is_node(part) && is_node(rest) {
                    links.push(Strong::in_house(house, digit, [part, rest]));
                }
            }
        }
    }
    for set in small_sets(position) {
        let node = |digit: Digit| Node::new(digit, set & position.places(digit));
        let basis = set.single().map_or(Basis::Set(set), Basis::Cell);
        for x in position.marks_in(set) {
            for y in position.marks_in(set).without(x) {
                links.push(Strong { from: node(x), to: node(y), basis: basis.clone() });
            }
        }
    }
    links
}

/// Whether a technique's chains may use the link.
fn suits(technique: Technique, link: &Strong) -> bool {
    let in_house = matches!(link.basis, Basis::House(..));
    let is_plain = link.set().is_none() && !link.from.is_group() && !link.to.is_group();
    match technique {
        Technique::XyChain => is_plain && !in_house,
        Technique::XChain | Technique::XCycle => is_plain && in_house,
        Technique::GroupedXCycle => in_house,
        Technique::Aic | Technique::NiceLoop => is_plain,
        Technique::GroupedAic | Technique::GroupedNiceLoop => link.set().is_none(),
        _ => true,
    }
}

/// Random walks that pass no node twice, closed in each way at every link.
pub(super) fn chains(technique: Technique, position: &Position, random: &mut Random) -> Guesses {
    let (mut all, mut guesses) = (strong_links(position), Guesses::new());
    all.retain(|link| suits(technique, link));
    for _ in 0..600 {
        let mut links: Vec<Strong> = Vec::new();
        loop {
            let follows = |next: &&Strong| {
                let is_new = |node: &Node| links.iter().all(|l| l.from != *node && l.to != *node);
                let meets = links.first().is_some_and(|first| first.from == next.to);
                links.last().is_none_or(|l| l.to.excludes(&next.from, position.geometry()))
                    && is_new(&next.from)
                    && (is_new(&next.to) || meets)
            };
            let options: Vec<&Strong> = all.iter().filter(follows).collect();
            if options.is_empty() || links.len() == 8 {
                break;
            }
            links.push(options[random.below(options.len())].clone());
            let (first, last) = (&links[0].from, &links[links.len() - 1].to);
            let mut closures = vec![Closure::Meeting];
            if first != last {
                closures = vec![Closure::Open, Closure::Continuous];
                if links.iter().all(|link| link.set().is_none()) {
                    closures
                        .extend(first.victims(last, position).into_iter().map(Closure::Through));
                }
            }
            // Shorter chains are intersections and naked pairs.
            let is_pair =
                links.len() == 2 && links.iter().all(|link| suits(Technique::XyChain, link));
            for closure in closures.into_iter().filter(|_| links.len() > 1 && !is_pair) {
                let chain = Chain { links: links.clone(), closure };
                let effects = chain.effects(position);
                guesses.push((chain.into(), effects));
            }
            if first == last {
                break;
            }
        }
    }
    guesses
}

fn locks(position: &Position, candidate: Candidate, set: CellSet) -> bool {
    let places = set & position.places(candidate.digit);
    !places.is_empty() && places.is_subset(position.geometry().peers(candidate.cell))
}

fn choose<T: Clone>(random: &mut Random, items: impl Iterator<Item = T>) -> Option<T> {
    let items: Vec<T> = items.collect();
    (!items.is_empty()).then(|| items[random.below(items.len())].clone())
}

/// Death Blossoms and aligned pairs, with any sets that serve.
pub(super) fn stems(position: &Position, random: &mut Random) -> Guesses {
    let (sets, all, mut guesses) = (small_sets(position), all_candidates(position), Guesses::new());
    let locked_by = |random: &mut Random, a: Candidate, b: Candidate| {
        let both = |set: &CellSet| locks(position, a, *set) && locks(position, b, *set);
        choose(random, sets.iter().copied().filter(both))
    };
    for &victim in &all {
        for stem in position.open().without(victim.cell) {
            let marks = position.marks(stem);
            let others = marks.without(victim.digit).iter();
            let chosen = others.map(|digit| locked_by(random, victim, stem.with(digit)));
            let Some(sets) = chosen.collect::<Option<Vec<CellSet>>>() else { continue };
            if !marks.contains(victim.digit) {
                let is_lost = |c: &Candidate| {
                    !marks.contains(c.digit) && sets.iter().all(|&set| locks(position, *c, set))
                };
                let effects = Effects::eliminate(all.iter().copied().filter(is_lost));
                guesses.push((Sets::Blossom { stem, petals: sets.clone() }.into(), effects));
            }
            let is_lost = |c: &Candidate, partner: Cell| {
                position.marks(partner).iter().map(|digit| partner.with(digit)).all(|other| {
                    let both =
                        |&set: &CellSet| locks(position, *c, set) && locks(position, other, set);
                    match other.digit == c.digit {
                        true => position.geometry().sees(c.cell, partner),
                        false => sets.iter().any(both),
                    }
                })
            };
            let pair = [victim.cell, stem];
            let lost = all.iter().copied().filter(|c| {
                c.cell == pair[0] && is_lost(c, pair[1]) || c.cell == pair[1] && is_lost(c, pair[0])
            });
            let effects = Effects::eliminate(lost);
            guesses.push((Sets::AlignedPair { pair, sets }.into(), effects));
        }
    }
    guesses
}

/// Chains of four or five different sets.
pub(super) fn set_chains(position: &Position, random: &mut Random) -> Guesses {
    let (all, mut guesses) = (small_sets(position), Guesses::new());
    for &first in all.iter().cycle().take(10_000) {
        let (mut sets, mut links): (Vec<CellSet>, Vec<Digit>) = (vec![first], Vec::new());
        while sets.len() < 5 {
            let last = sets[sets.len() - 1];
            let exits = position.marks_in(last).iter().filter(|digit| links.last() != Some(digit));
            let Some(link) = choose(random, exits) else { break };
            let is_joined = |set: &CellSet| {
                let mut places = (last & position.places(link)).candidates(link);
                !sets.contains(set) && places.all(|place| locks(position, place, *set))
            };
            let Some(next) = choose(random, all.iter().copied().filter(is_joined)) else { break };
            sets.push(next);
            links.push(link);
            for z in position.marks_in(next).iter().filter(|_| sets.len() > 3) {
                let is_lost =
                    |c: &Candidate| locks(position, *c, first) && locks(position, *c, next);
                let effects = Effects::eliminate(position.places(z).candidates(z).filter(is_lost));
                guesses.push((
                    Sets::Chain { sets: sets.clone(), links: links.clone() }.into(),
                    effects,
                ));
            }
        }
    }
    guesses
}

/// A branch for each candidate of a cell, each of which goes some way through cells with two
/// candidates and stops.
pub(super) fn forcing(position: &Position, random: &mut Random) -> Guesses {
    let (geometry, all, mut guesses) =
        (position.geometry(), all_candidates(position), Guesses::new());
    for cell in position.open().iter().flat_map(|cell| [cell; 40]) {
        let (mut branches, mut victims) = (Vec::new(), all.clone());
        for premise in position.marks(cell).iter().map(|digit| cell.with(digit)) {
            let (mut fact, mut inferences) = (premise, Vec::new());
            for cause in 0..random.below(4) {
                let peers = geometry.peers(fact.cell) & position.places(fact.digit);
                let left = |peer: Cell| {
                    Some(peer.with(position.marks(peer).without(fact.digit).single()?))
                };
                let forced =
                    peers.iter().filter_map(left).filter(|&c| !geometry.conflict(c, premise));
                let Some(next) = choose(random, forced) else { break };
                let truth = Truth::Cell(next.cell);
                inferences.push(Inference { truth, causes: vec![cause], left: vec![next] });
                fact = next;
            }
            victims.retain(|&victim| geometry.conflict(victim, fact));
            branches.push(Branch { premise, holds: true, inferences });
        }
        let pattern = Forcing { root: Root::Truth(Truth::Cell(cell)), branches };
        guesses.push((pattern.into(), Effects::eliminate(victims)));
    }
    guesses
}
