//! Checks a chain: each link, then its name, then its effects.

mod names;
#[cfg(test)]
mod tests;

use super::{Checker, Flaw, TOO_SMALL, require};
use crate::catalogue::ChainTechnique;
use crate::grid::{CellSet, Digit};
use crate::step::Truth;
use crate::step::chain::{Basis, Chain, Closure, Node, Strong};

pub(super) fn check(checker: &Checker, name: ChainTechnique, chain: &Chain) -> Result<(), Flaw> {
    require(!chain.links.is_empty(), "the chain has no links")?;
    for node in chain.nodes() {
        checker.require_cells(node.0.iter().map(|candidate| candidate.cell))?;
        require(
            node.0.iter().all(|&c| checker.position.has(c)),
            "a node has a candidate that is not there",
        )?;
    }
    require(chain.nodes().rev().skip(1).all(|node| !node.0.is_empty()), "a node is empty")?;
    for link in &chain.links {
        check_strong(checker, link)?;
    }
    require(
        (chain.weak_links()).all(|[a, b]| a.excludes(b, checker.geometry)),
        "both ends of a weak link can be true",
    )?;
    check_closure(checker, chain)?;
    require(!is_intersection(checker, chain), TOO_SMALL)?;
    require(
        names::fits(checker, name, chain),
        "the chain does not have the shape that its name promises",
    )?;
    checker.prove_by_truths()
}

/// Whether the chain is one link in a house, however often it is repeated, with its effects in a
/// second house.
fn is_intersection(checker: &Checker, chain: &Chain) -> bool {
    let first = &chain.links[0];
    let is_the_same = |node: &Node| *node == first.from || *node == first.to;
    let affected = checker.step.effects.candidates().map(|candidate| candidate.cell);
    let cells = first.from.cells() | first.to.cells() | affected.collect();
    matches!(first.basis, Basis::House(..))
        && chain.nodes().all(is_the_same)
        && checker.geometry.houses_holding(cells).next().is_some()
}

fn check_strong(checker: &Checker, link: &Strong) -> Result<(), Flaw> {
    let truth = match &link.basis {
        Basis::Cell(cell) => Truth::Cell(*cell),
        Basis::House(house, digit) => Truth::House(*house, *digit),
        Basis::Rectangle(pattern) => {
            require(
                pattern.cores.len() == 4 && pattern.digits().len() == 2,
                "a rectangle has four cells and two digits",
            )?;
            Truth::Extras(pattern.clone())
        }
        Basis::Set(cells) | Basis::SetAndCell(cells, _) => return check_set(checker, link, *cells),
    };
    require(!link.to.0.is_empty() || matches!(truth, Truth::Extras(_)), "a node is empty")?;
    let mut truth = checker.rebuild(&truth)?;
    let mut joined = [&link.from.0[..], &link.to.0].concat();
    truth.sort_unstable();
    joined.sort_unstable();
    joined.dedup();
    require(truth == joined && link.from != link.to, "both ends of a strong link can be false")
}

fn check_set(checker: &Checker, link: &Strong, cells: CellSet) -> Result<(), Flaw> {
    checker.require_cells(cells)?;
    let position = checker.position;
    require(
        cells.len() > 1
            && cells.is_subset(position.open())
            && checker.geometry.houses_holding(cells).next().is_some()
            && position.marks_in(cells).len() == cells.len() + 1,
        "a set is not almost locked",
    )?;
    let whole_digit = |node: &Node| {
        let is_whole = |&digit: &Digit| node.cells() == cells & position.places(digit);
        node.digits().single().filter(is_whole)
    };
    if let Basis::SetAndCell(_, cell) = link.basis {
        checker.require_cells([cell])?;
        let forces = |inner: &Node, outer: &Node| {
            let (Some(lost), Some(left)) = (whole_digit(inner), outer.single()) else {
                return false;
            };
            let is_taken = |digit| {
                let places = Node::new(digit, cells & position.places(digit));
                digit != lost && places.excludes(&cell.with(digit).into(), checker.geometry)
            };
            left.cell == cell && position.marks(cell).without(left.digit).iter().all(is_taken)
        };
        return require(
            !cells.contains(cell) && (forces(&link.from, &link.to) || forces(&link.to, &link.from)),
            "a locked set would leave the cell more than one candidate",
        );
    }
    require(
        matches!((whole_digit(&link.from), whole_digit(&link.to)), (Some(a), Some(b)) if a != b),
        "a link in a set does not join all the places of two digits",
    )
}

fn check_closure(checker: &Checker, chain: &Chain) -> Result<(), Flaw> {
    let ([first, last], effects) = (chain.ends(), &checker.step.effects);
    let ends_exclude = |victim: Node| {
        [first, last].iter().all(|end| end.0.is_empty() || end.excludes(&victim, checker.geometry))
    };
    // The truths may prove more than the chain shows, and an explanation could not say why.
    let ends_give_effects = effects.eliminations.iter().all(|&c| ends_exclude(c.into()))
        && (effects.placements.iter()).all(|c| first.0.iter().chain(&last.0).all(|end| end == c));
    let holds = match chain.closure {
        Closure::Open => ends_give_effects,
        Closure::Meeting => first == last && ends_give_effects,
        Closure::Through(victim) => effects.candidates().eq([victim]) && ends_give_effects,
        Closure::Continuous | Closure::Paired => {
            let shown = chain.effects(checker.position).eliminations;
            effects.placements.is_empty() && effects.eliminations.iter().all(|c| shown.contains(c))
        }
    };
    require(holds, "an effect does not follow from the chain's ends")
}
