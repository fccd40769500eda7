//! The junior Exocet, and the rules that draw eliminations from one or two of them.
//!
//! ```text
//! B B . | . . . | . . .     B base, T target, / companion,
//! . . . | T . . | / . .     s the cross-lines outside the chute
//! . . . | / . . | T . .
//! . . s | s . . | s . .
//! ```

use serde::{Deserialize, Serialize};

use super::homes;
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Geometry, House, HouseKind, Position};

/// Whichever two digits the base holds, the targets hold the same two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Exocet {
    pub(crate) base: CellSet,
    pub(crate) targets: [Cell; 2],
    /// The line beside the base, then one through each target.
    pub(crate) cross_lines: [House; 3],
    /// For each base digit, the fewest houses that hold all of it on the cross-lines outside the
    /// chute. A digit may be covered in several ways; its plainest comes first.
    pub(crate) covers: Vec<(Digit, Vec<House>)>,
}

impl Exocet {
    pub(crate) fn digits(&self, position: &Position) -> Digits {
        position.marks_in(self.base)
    }

    pub(crate) fn target_cells(&self) -> CellSet {
        self.targets.into_iter().collect()
    }

    /// Whether the base lies in a row, so that the chute is a band.
    pub(crate) fn is_in_band(&self, geometry: &Geometry) -> bool {
        geometry.kind(self.cross_lines[0]) == HouseKind::Column
    }

    /// The cells of the cross-lines that are outside the chute.
    pub(crate) fn outside(&self, geometry: &Geometry) -> CellSet {
        let chute = self.base.iter().chain(self.targets);
        let lines = self.cross_lines.iter().flat_map(|&h| geometry.cells_of(h));
        chute.fold(lines.collect(), |rest, cell| rest - geometry.cells_of(homes(geometry, cell)[2]))
    }

    /// The cells of the cross-lines in the chute that neither see the base nor are targets.
    pub(crate) fn companions(&self, geometry: &Geometry) -> CellSet {
        let lines: CellSet = self.cross_lines.iter().flat_map(|&h| geometry.cells_of(h)).collect();
        let inside = lines - self.outside(geometry) - self.target_cells();
        let sides = geometry.houses_holding(self.base);
        sides.fold(inside, |rest, house| rest - geometry.cells_of(house))
    }

    pub(crate) fn covers_of(&self, digit: Digit) -> impl Iterator<Item = &[House]> {
        let covers = self.covers.iter().filter(move |cover| cover.0 == digit);
        covers.map(|cover| &cover.1[..])
    }

    pub(super) fn size(&self) -> usize {
        4 + self.covers.iter().map(|c| c.0).collect::<Digits>().len()
    }

    /// The two cells beside the other target, where this target's digit must recur. There are
    /// none if the targets share a line.
    fn mirror(&self, geometry: &Geometry, target: usize) -> Option<CellSet> {
        let other = self.targets[1 - target];
        let [row, column, block] = homes(geometry, other).map(|house| geometry.cells_of(house));
        let line = if self.is_in_band(geometry) { row } else { column };
        (!line.contains(self.targets[target])).then(|| (line & block).without(other))
    }
}

/// Why an Exocet removes something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// A target holds a digit of its base.
    Foreign,
    /// The digit has fewer than two covers, so it would need both targets.
    Scarce(Digit),
    /// These cells cannot repeat the target's digit.
    Mirror(CellSet),
    /// No target can take the digit.
    Unwanted(Digit),
    /// The digit is certainly in a base, so it is in one of these base cells.
    InBase(CellSet),
    /// The digit is certainly in a base, so it is in one of these targets.
    InTargets(CellSet),
    /// The digit is certainly in a base, so the cross-lines use up both of its covers.
    Covered(Digit, Vec<House>),
}

/// In a double Exocet, cells that hold one base's digits and all see the other base.
pub(crate) fn disjoining(geometry: &Geometry, pair: [&Exocet; 2]) -> Option<(usize, CellSet)> {
    let options = (0..2).flat_map(|i| [(i, pair[i].base), (i, pair[i].target_cells())]);
    let sees = |cell, base: CellSet| base.is_subset(geometry.peers(cell));
    options.into_iter().find(|&(i, cells)| cells.iter().all(|cell| sees(cell, pair[1 - i].base)))
}

/// Applies the rules in turn, each to what the earlier ones have left.
struct Removals {
    position: Position,
    findings: Vec<(Rule, Vec<Candidate>)>,
}

impl Removals {
    fn remove(&mut self, rule: Rule, cells: CellSet, digits: Digits) {
        let candidates = self.position.candidates_in(cells);
        let victims: Vec<_> = candidates.filter(|c| digits.contains(c.digit)).collect();
        if !victims.is_empty() {
            victims.iter().for_each(|&c| self.position.eliminate(c));
            self.findings.push((rule, victims));
        }
    }
}

/// What one Exocet removes, or two whose bases share no digit of four, rule by rule.
pub(crate) fn findings(position: &Position, exocets: &[Exocet]) -> Vec<(Rule, Vec<Candidate>)> {
    let mut removals = Removals { position: position.clone(), findings: Vec::new() };
    for exocet in exocets {
        narrow(&mut removals, position, exocet);
    }
    let certain = match exocets {
        [exocet] => certain_digits(&removals.position, exocet),
        _ => exocets.iter().flat_map(|e| e.digits(position)).collect(),
    };
    for digit in certain {
        clear(&mut removals, position, exocets, digit);
    }
    removals.findings
}

/// The rules about the base and the targets themselves.
fn narrow(removals: &mut Removals, position: &Position, exocet: &Exocet) {
    let geometry = position.geometry();
    let (digits, targets) = (exocet.digits(position), exocet.target_cells());
    removals.remove(Rule::Foreign, targets, geometry.digits() - digits);
    for digit in digits {
        if exocet.covers_of(digit).any(|cover| cover.len() < 2) {
            removals.remove(Rule::Scarce(digit), exocet.base | targets, Digits::of(digit));
        }
    }
    for (index, &target) in exocet.targets.iter().enumerate() {
        if let Some(mirror) = exocet.mirror(geometry, index) {
            let filled: Digits = mirror.iter().filter_map(|cell| position.value(cell)).collect();
            let lacking = digits - filled - position.marks_in(mirror);
            removals.remove(Rule::Mirror(mirror), CellSet::of(target), lacking);
        }
    }
    for digit in digits - removals.position.marks_in(targets) {
        removals.remove(Rule::Unwanted(digit), exocet.base, Digits::of(digit));
    }
}

/// The digits of every pair that both the base and the targets can hold.
fn certain_digits(position: &Position, exocet: &Exocet) -> Digits {
    let fits = |cells: CellSet, pair: Digits| {
        let offers = |cell| position.marks(cell).intersects(pair);
        pair.is_subset(position.marks_in(cells)) && cells.iter().all(offers)
    };
    let digits = exocet.digits(position);
    let pairs =
        digits.iter().flat_map(|a| digits.without(a).iter().map(move |b| Digits::of(a).with(b)));
    let pairs = pairs.filter(|&pair| fits(exocet.base, pair) && fits(exocet.target_cells(), pair));
    pairs.reduce(|all, pair| all & pair).unwrap_or_default()
}

/// The rules about a digit that is certainly in a base.
fn clear(removals: &mut Removals, position: &Position, exocets: &[Exocet], digit: Digit) {
    let (geometry, only) = (position.geometry(), Digits::of(digit));
    let owners: Vec<_> = exocets.iter().filter(|e| e.digits(position).contains(digit)).collect();
    let places = |part: &dyn Fn(&Exocet) -> CellSet| {
        owners.iter().flat_map(|e| part(e)).collect::<CellSet>() & position.places(digit)
    };
    let seeing =
        |cells: CellSet| cells.iter().fold(position.open(), |all, c| all & geometry.peers(c));
    let (bases, targets) = (places(&|e| e.base), places(&Exocet::target_cells));
    removals.remove(Rule::InBase(bases), seeing(bases), only);
    if !targets.is_empty() {
        removals.remove(Rule::InTargets(targets), seeing(targets), only);
    }
    let outside = places(&|e| e.outside(geometry));
    for cover in owners.iter().take(1).flat_map(|e| e.covers_of(digit)) {
        if cover.len() == 2 && owners.iter().all(|e| e.covers_of(digit).any(|c| c == cover)) {
            let cells: CellSet = cover.iter().flat_map(|&h| geometry.cells_of(h)).collect();
            removals.remove(Rule::Covered(digit, cover.to_vec()), cells - outside, only);
        }
    }
}
