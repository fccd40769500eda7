//! The shapes of wings and of patterns of almost locked sets.

mod aligned_triplet;
mod bridged;

use super::{Checker, Flaw, MISNAMED, TOO_SMALL, require};
use crate::catalogue::SetTechnique as Name;
use crate::grid::{Cell, CellSet, Digit, Digits, House};
use crate::step::sets::Sets;

pub(super) fn check(checker: &Checker, name: Name, pattern: &Sets) -> Result<(), Flaw> {
    checker.prove_by_truths()?;
    require(checker.step.effects.placements.is_empty(), "the pattern places nothing")?;
    match pattern {
        Sets::Wing { pivot, pincers } => wing(checker, *pivot, *pincers)?,
        Sets::Bent { cells } => bent(checker, *cells)?,
        Sets::Chain { sets, links } => chain(checker, sets, links)?,
        Sets::DoublyLinked { sets, links } => doubly_linked(checker, *sets, *links)?,
        Sets::Blossom { stem, petals } => blossom(checker, *stem, petals)?,
        Sets::SueDeCoq { crossing, sides } => sue_de_coq(checker, *crossing, *sides)?,
        Sets::AlignedPair { pair, sets } => aligned_pair(checker, *pair, sets)?,
        Sets::AlignedTriplet { triplet, excluders } => {
            aligned_triplet::check(checker, *triplet, *excluders)?
        }
        Sets::CrossedPair { pair, digits, block } => {
            bridged::crossed_pair(checker, *pair, *digits, *block)?
        }
        Sets::Ring { pivot, pincers, house, z } => {
            bridged::ring(checker, *pivot, *pincers, *house, *z)?
        }
        Sets::Bridged { sets, house, link } => bridged::sets(checker, *sets, *house, *link)?,
        Sets::AlmostLockedCandidates { set, digits, houses } => {
            bridged::almost_locked_candidates(checker, *set, *digits, *houses)?
        }
    }
    require(!is_too_small(checker, pattern), TOO_SMALL)?;
    require(is_named(checker, name, pattern), MISNAMED)
}

/// Whether the pattern is only a single or a subset.
fn is_too_small(checker: &Checker, pattern: &Sets) -> bool {
    let is_single = |cell| checker.position.marks(cell).len() < 2;
    match pattern {
        Sets::Bent { cells } => cells.iter().any(is_single),
        Sets::Chain { sets, .. } => matches!(sets[..], [a, b] if checker.share_a_house(a | b)),
        Sets::DoublyLinked { sets: [a, b], .. } => checker.share_a_house(*a | *b),
        Sets::AlignedPair { sets, .. } => sets.is_empty(),
        // Their own checks already ask for every part.
        Sets::Wing { .. }
        | Sets::Blossom { .. }
        | Sets::SueDeCoq { .. }
        | Sets::AlignedTriplet { .. }
        | Sets::CrossedPair { .. }
        | Sets::Ring { .. }
        | Sets::Bridged { .. }
        | Sets::AlmostLockedCandidates { .. } => false,
    }
}

fn is_named(checker: &Checker, name: Name, pattern: &Sets) -> bool {
    let wing = |count| matches!(*pattern, Sets::Wing { pivot, .. } if checker.position.marks(pivot).len() == count);
    let bent = |size| matches!(pattern, Sets::Bent { cells } if cells.len() == size);
    let chain_length = if let Sets::Chain { sets, .. } = pattern { sets.len() } else { 0 };
    match name {
        Name::XyWing => wing(2),
        Name::XyzWing => wing(3),
        Name::WxyzWing => bent(4),
        Name::VwxyzWing => bent(5),
        Name::AlsXz => chain_length == 2 || matches!(pattern, Sets::DoublyLinked { .. }),
        Name::AlsXyWing => chain_length == 3,
        Name::AlsXyChain => chain_length > 3,
        Name::DeathBlossom => matches!(pattern, Sets::Blossom { .. }),
        Name::SueDeCoq => matches!(pattern, Sets::SueDeCoq { .. }),
        Name::AlignedPairExclusion => matches!(pattern, Sets::AlignedPair { .. }),
        Name::AlignedTripletExclusion => matches!(pattern, Sets::AlignedTriplet { .. }),
        Name::EmptyRectanglePair => matches!(pattern, Sets::CrossedPair { .. }),
        Name::XyzRing => matches!(pattern, Sets::Ring { .. }),
        Name::AlsWWing => matches!(pattern, Sets::Bridged { .. }),
        Name::AlmostLockedCandidates => matches!(pattern, Sets::AlmostLockedCandidates { .. }),
    }
}

impl Checker<'_> {
    fn holders(&self, cells: CellSet, digit: Digit) -> CellSet {
        cells & self.position.places(digit)
    }

    /// Whether the digit is a candidate in these cells, and `cell` sees it wherever it is.
    fn sees_every(&self, cell: Cell, cells: CellSet, digit: Digit) -> bool {
        let holders = self.holders(cells, digit);
        !holders.is_empty() && holders.is_subset(self.geometry.peers(cell))
    }

    /// Whether the digit is a candidate in both sets, and could not be used in both.
    fn is_restricted_common(&self, a: CellSet, b: CellSet, digit: Digit) -> bool {
        let holders = self.holders(a, digit);
        !holders.is_empty() && holders.iter().all(|cell| self.sees_every(cell, b, digit))
    }

    fn share_a_house(&self, cells: CellSet) -> bool {
        self.geometry.houses_holding(cells).next().is_some()
    }

    fn require_almost_locked(&self, sets: &[CellSet]) -> Result<(), Flaw> {
        let is_almost_locked = |&set: &CellSet| {
            self.share_a_house(set) && self.position.marks_in(set).len() == set.len() + 1
        };
        require(sets.iter().all(is_almost_locked), "a set is not almost locked")
    }

    fn require_victims(&self, test: impl Fn(Cell, Digit) -> bool) -> Result<(), Flaw> {
        require(
            (self.step.effects.candidates()).all(|victim| test(victim.cell, victim.digit)),
            "an elimination is not one that the technique makes",
        )
    }
}

fn wing(checker: &Checker, pivot: Cell, pincers: [Cell; 2]) -> Result<(), Flaw> {
    let (cells, shared) = wing_cells(checker, pivot, pincers)?;
    checker.require_victims(|cell, z| shared.contains(z) && checker.sees_every(cell, cells, z))
}

/// A wing's three cells, and the one digit that its pincers share.
fn wing_cells(
    checker: &Checker,
    pivot: Cell,
    pincers: [Cell; 2],
) -> Result<(CellSet, Digits), Flaw> {
    let (marks, [a, b]) =
        (checker.position.marks(pivot), pincers.map(|cell| checker.position.marks(cell)));
    let cells = CellSet::of(pivot).with(pincers[0]).with(pincers[1]);
    require(
        pincers.iter().all(|&cell| checker.geometry.sees(pivot, cell)),
        "the pivot does not see both pincers",
    )?;
    require(
        a.len() == 2 && b.len() == 2 && (a & b).len() == 1 && marks | (a & b) == a | b,
        "the cells do not have a wing's candidates",
    )?;
    require(!checker.share_a_house(cells), "the cells are a naked triple")?;
    Ok((cells, a & b))
}

fn bent(checker: &Checker, cells: CellSet) -> Result<(), Flaw> {
    let digits = checker.position.marks_in(cells);
    require(
        matches!(cells.len(), 4 | 5) && digits.len() == cells.len(),
        "a wing has as many digits as cells",
    )?;
    require(!checker.share_a_house(cells), "the cells are a naked subset")?;
    let can_repeat = |&digit: &Digit| {
        let holders = checker.holders(cells, digit);
        (holders.iter()).any(|cell| !holders.without(cell).is_subset(checker.geometry.peers(cell)))
    };
    let unrestricted: Digits = digits.iter().filter(can_repeat).collect();
    checker.require_victims(|cell, z| {
        unrestricted.without(z).is_empty() && checker.sees_every(cell, cells, z)
    })
}

fn chain(checker: &Checker, sets: &[CellSet], links: &[Digit]) -> Result<(), Flaw> {
    require(
        !links.is_empty() && sets.len() == links.len() + 1,
        "a link is needed between each set and the next",
    )?;
    checker.require_almost_locked(sets)?;
    let holds =
        |(pair, &link): (&[CellSet], _)| checker.is_restricted_common(pair[0], pair[1], link);
    require(sets.windows(2).zip(links).all(holds), "a link is not a restricted common digit")?;
    require(
        links.windows(2).all(|pair| pair[0] != pair[1]),
        "a set is entered and left by the same digit",
    )?;
    let ends = [(sets[0], links[0]), (sets[links.len()], links[links.len() - 1])];
    checker.require_victims(|cell, z| {
        (ends.iter()).all(|&(set, link)| z != link && checker.sees_every(cell, set, z))
    })
}

fn doubly_linked(checker: &Checker, [a, b]: [CellSet; 2], links: [Digit; 2]) -> Result<(), Flaw> {
    checker.require_almost_locked(&[a, b])?;
    require(
        links[0] != links[1] && links.iter().all(|&x| checker.is_restricted_common(a, b, x)),
        "the sets do not have two restricted common digits",
    )?;
    checker.require_victims(|cell, digit| {
        let sees = |set| checker.sees_every(cell, set, digit);
        if links.contains(&digit) { sees(a | b) } else { sees(a) || sees(b) }
    })
}

fn blossom(checker: &Checker, stem: Cell, petals: &[CellSet]) -> Result<(), Flaw> {
    let marks = checker.position.marks(stem);
    checker.require_almost_locked(petals)?;
    require(
        petals.len() == marks.len()
            && petals.iter().any(|&petal| petal != petals[0])
            && (marks.iter().zip(petals)).all(|(digit, &set)| checker.sees_every(stem, set, digit)),
        "each candidate of the stem needs a petal that it locks",
    )?;
    checker.require_victims(|cell, z| {
        !marks.contains(z) && petals.iter().all(|&set| checker.sees_every(cell, set, z))
    })
}

fn sue_de_coq(
    checker: &Checker,
    crossing: CellSet,
    sides: [(House, CellSet); 2],
) -> Result<(), Flaw> {
    let Checker { position, geometry, .. } = checker;
    checker.require_houses(sides.map(|(house, _)| house))?;
    let [(first, a), (second, b)] = sides;
    let fits = |&(house, cells): &(House, CellSet)| {
        !cells.is_empty() && (cells | crossing).is_subset(geometry.cells_of(house))
    };
    let count = crossing.len() + a.len() + b.len();
    require(
        first != second && sides.iter().all(fits) && (crossing | a | b).len() == count,
        "the cells are not a crossing and a set in each of its houses",
    )?;
    let [pool, a, b] = [crossing, a, b].map(|cells| position.marks_in(cells));
    require(
        crossing.len() > 1 && pool.len() >= crossing.len() + 2 && !(a & b).intersects(pool),
        "the sets do not share out the crossing's digits",
    )?;
    require(
        pool.len() + (a - pool).len() + (b - pool).len() == count,
        "there are more digits than cells",
    )?;
    checker.require_victims(|cell, digit| {
        let mut locked = sides.iter().zip([a | (pool - b), b | (pool - a)]);
        locked.any(|(&(house, cells), digits)| {
            digits.contains(digit) && (geometry.cells_of(house) - cells - crossing).contains(cell)
        })
    })
}

fn aligned_pair(checker: &Checker, pair: [Cell; 2], sets: &[CellSet]) -> Result<(), Flaw> {
    checker.require_almost_locked(sets)?;
    require(pair[0] != pair[1], "a pair is two cells")?;
    checker.require_victims(|cell, digit| {
        let partner = if cell == pair[0] { pair[1] } else { pair[0] };
        let is_excluded = |other: Digit| {
            let is_broken_by_pair = |&set: &CellSet| {
                checker.sees_every(cell, set, digit) && checker.sees_every(partner, set, other)
            };
            if other == digit {
                checker.geometry.sees(cell, partner)
            } else {
                sets.iter().any(is_broken_by_pair)
            }
        };
        pair.contains(&cell) && checker.position.marks(partner).iter().all(is_excluded)
    })
}
