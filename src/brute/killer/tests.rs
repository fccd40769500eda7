use super::*;
use crate::brute::general;
use crate::generate::puzzle;
use crate::grid::{Cage, Digit, Geometry, Variant};

/// Tries every digit in every cell, cage by cage, and checks a cage's sum once it is full.
fn naive(position: &Position, cells: &[Cell], found: &mut Vec<Solution>) {
    let open = position.open();
    let is_broken =
        |cage: &Cage| !cage.cells.intersects(open) && position.total(cage.cells) != cage.sum;
    if found.len() == 2 || position.geometry().cages().iter().any(is_broken) {
        return;
    }
    let Some(cell) = cells
        .iter()
        .copied()
        .filter(|&cell| open.contains(cell))
        .min_by_key(|&cell| position.marks(cell).len().min(2))
    else {
        return found.push(position.values().iter().flatten().copied().collect());
    };
    for digit in position.marks(cell) {
        let mut next = position.clone();
        next.place(cell.with(digit));
        naive(&next, cells, found);
    }
}

/// A generated killer made harder: cages are joined, some may go, and two sums may be wrong.
fn loosened(whole: &Position, solution: &[Digit], givens: usize, seed: u64) -> Position {
    let mut random = fastrand::Rng::with_seed(seed);
    let (geometry, mut cages) = (whole.geometry(), whole.geometry().cages().to_vec());
    for _ in 0..150 {
        let (a, b) = (random.usize(..cages.len()), random.usize(..cages.len()));
        let cells = cages[a].cells | cages[b].cells;
        let digits: Digits = cells.iter().map(|cell| solution[cell.index()]).collect();
        if digits.len() == cells.len() && geometry.border(cages[a].cells).intersects(cages[b].cells)
        {
            cages[a] = Cage { cells, sum: digits.sum() };
            cages.swap_remove(b);
        }
    }
    random.shuffle(&mut cages);
    match seed % 3 {
        0 => (cages[0].sum, cages[1].sum) = (cages[0].sum + 1, cages[1].sum - 1),
        1 => cages.truncate(cages.len() * 2 / 3),
        _ => {}
    }
    let mut values = vec![None; 81];
    for index in (0..givens).map(|_| random.usize(..81)) {
        values[index] = Some(solution[index]);
    }
    Position::new(Geometry::new(Variant::Killer, None, cages), &values).unwrap()
}

fn cases(count: u64, givens: usize) -> impl Iterator<Item = Position> {
    (0..4).flat_map(move |index| {
        let whole = puzzle(Variant::Killer, 8, index);
        let Solutions::One(solution) = general::solutions_within(&whole, 1000) else { panic!() };
        (0..count).map(move |seed| loosened(&whole, &solution, givens, index * count + seed))
    })
}

/// 0, 1 or 2, once the two answers are shown to agree.
fn agreed_count(ours: Solutions, theirs: Solutions) -> usize {
    match (ours, theirs) {
        (Solutions::None, Solutions::None) => 0,
        (Solutions::One(ours), Solutions::One(theirs)) if ours == theirs => 1,
        (Solutions::Several(_), Solutions::Several(_)) => 2,
        (ours, theirs) => panic!("{ours:?}, but should be {theirs:?}"),
    }
}

#[test]
fn it_counts_as_a_naive_search_does() {
    let mut seen = [0; 3];
    for position in cases(30, 28) {
        let geometry = position.geometry();
        let caged = geometry.cages().iter().flat_map(|cage| cage.cells);
        let mut cells: Vec<_> = caged.chain(geometry.uncaged()).collect();
        let first = |cell: Cell| {
            geometry
                .cages()
                .iter()
                .find(|cage| cage.cells.contains(cell))
                .map_or(Some(cell), |cage| cage.cells.first())
        };
        cells.sort_by_key(|&cell| first(cell));
        let mut found = Vec::new();
        naive(&position, &cells, &mut found);
        seen[agreed_count(solutions_within(&position, 10_000), Solutions::of(found, true))] += 1;
    }
    assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
}

#[test]
fn with_few_givens_it_agrees_with_the_general_solver() {
    let mut seen = [0; 3];
    for position in cases(9, 10) {
        let theirs = general::solutions_within(&position, 10_000);
        seen[agreed_count(solutions_within(&position, 10_000), theirs)] += 1;
    }
    assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
}

#[test]
fn it_stops_at_its_bound_and_does_not_blame_the_puzzle() {
    let empty = Position::empty(Geometry::standard(Variant::Killer));
    assert_eq!(solutions_within(&empty, 5), Solutions::Unknown);
    assert!(matches!(solutions_within(&empty, 5000), Solutions::Several(_)));
    assert!(crate::brute::Unsolvable::TooHard.to_string().contains("no sign of a fault"));
}

#[test]
fn a_position_is_judged_by_its_own_marks_whatever_was_asked_before() {
    for puzzle in cases(3, 28).chain((0..2).map(|index| puzzle(Variant::Killer, 8, index))) {
        let cell = puzzle.open().first().unwrap();
        for digit in puzzle.marks(cell) {
            let (mut placed, mut struck) = (puzzle.clone(), puzzle.clone());
            placed.place(cell.with(digit));
            struck.eliminate(cell.with(digit));
            for position in [&placed, &puzzle, &struck] {
                agreed_count(solutions(position), solutions_within(position, 10_000));
            }
        }
    }
}
