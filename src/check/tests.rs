//! A sound step under too grand a name is refused.

use super::{Flaw, TOO_SMALL, check};
use crate::catalogue::Technique::{self, *};
use crate::eureka;
use crate::grid::{Cell, CellSet, Digit, Digits, Geometry, House, Position};
use crate::step::basics::Basic;
use crate::step::chain::{Chain, Closure, Strong};
use crate::step::colouring::{Cluster, Colouring, Link, Rule};
use crate::step::fish::Fish;
use crate::step::sets::Sets;
use crate::step::{Effects, Pattern, Step};

const ROW_1: House = House::new(0);
const BOX_1: House = House::new(18);

fn cells(names: &str) -> CellSet {
    Geometry::classic().parse_cell_list(names).unwrap()
}

fn cell(name: &str) -> Cell {
    cells(name).single().unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

/// An empty grid, less these candidates.
fn without(removed: &str) -> Position {
    let mut position = Position::empty(Geometry::classic());
    Effects::parse(removed, position.geometry()).unwrap().apply(&mut position);
    position
}

fn step(technique: Technique, pattern: impl Into<Pattern>, effects: &str) -> Step {
    Step::new(technique, pattern.into(), Effects::parse(effects, &Geometry::classic()).unwrap())
}

#[track_caller]
fn too_small(position: &Position, step: &Step) {
    assert_eq!(check(position, step), Err(Flaw(TOO_SMALL.into())));
}

#[test]
fn a_hidden_single_is_nothing_grander() {
    // Box 1 and row 1 have their 1 in r1c1.
    let position = without("r1c23456789<>1, r23c123<>1, r1c3456789<>2, r5c3456789<>1");
    let pointing = |cover| Basic::Intersection { base: BOX_1, cover, digit: digit(1) };
    too_small(&position, &step(Pointing, pointing(BOX_1), "r1c1=1"));
    too_small(&position, &step(Pointing, pointing(House::new(9)), "r9c1<>1"));
    let pair = Basic::HiddenSubset { house: ROW_1, digits: Digits::up_to(2) };
    too_small(&position, &step(HiddenPair, pair, "r1c2<>9"));
    let [base, cover] = [[0, 4], [9, 10]].map(|houses| houses.map(House::new).to_vec());
    let fish = Fish { digit: digit(1), base, cover, fins: CellSet::EMPTY, twin: None };
    too_small(&position, &step(XWing, fish, "r9c2<>1"));
}

#[test]
fn a_naked_single_is_nothing_grander() {
    let position = without("r1c1<>23456789, r1c2<>3456789");
    let pair = Basic::NakedSubset { house: ROW_1, cells: cells("r1c12") };
    too_small(&position, &step(NakedPair, pair, "r1c9<>2"));
    let aligned = Sets::AlignedPair { pair: [cell("r1c1"), cell("r1c2")], sets: Vec::new() };
    too_small(&position, &step(AlignedPairExclusion, aligned, "r1c2<>1"));
}

#[test]
fn a_naked_pair_is_no_chain_of_sets_or_cells() {
    let position = without("r1c15<>3456789");
    let sets = [cells("r1c1"), cells("r1c5")];
    let joined = Sets::Chain { sets: sets.to_vec(), links: vec![digit(1)] };
    too_small(&position, &step(AlsXz, joined, "r1c9<>2"));
    let doubly = Sets::DoublyLinked { sets, links: [digit(1), digit(2)] };
    too_small(&position, &step(AlsXz, doubly, "r1c9<>2"));
    let links = vec![
        Strong::in_cell(cell("r1c1"), digit(2), digit(1)),
        Strong::in_cell(cell("r1c5"), digit(1), digit(2)),
    ];
    let named =
        |name| step(name, Chain { links: links.clone(), closure: Closure::Open }, "r1c9<>2");
    assert!(check(&position, &named(XyChain)).is_err() && check(&position, &named(Aic)).is_ok());
}

#[test]
fn one_link_is_an_intersection() {
    let position = without("r1c3456789<>8");
    let link = Strong::in_house(ROW_1, digit(8), [cells("r1c1"), cells("r1c2")]);
    for name in [Aic, XChain] {
        for links in [vec![link.clone()], vec![link.clone(); 2]] {
            too_small(&position, &step(name, Chain { links, closure: Closure::Open }, "r2c1<>8"));
        }
    }
    let [from, to] = ["r1c1", "r1c2"].map(|name| cell(name).with(digit(8)));
    let cluster = Cluster { start: from, links: vec![Link { from, to, house: Some(ROW_1) }] };
    let colouring = Colouring { cluster, rule: Rule::SeesBoth };
    too_small(&position, &step(SimpleColouring, colouring, "r2c1<>8"));

    let read = eureka::verify(&position, "(8)r1c1=(8)r1c2 => r2c1<>8", true).unwrap();
    assert_eq!((read.technique, read.effects.len()), (Claiming, 6));
}
