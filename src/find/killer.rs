//! Cage combinations, digits locked in a cage, and the rule of 45.

use super::{Board, Flow, Sink};
use crate::catalogue::{KillerTechnique as Name, Technique};
use crate::grid::{Cage, CellSet, Digits, House, NARROW};
use crate::step::killer::{Killer, counted_cages, each_filling};
use crate::step::{Effects, Step};

/// More empty innies or outies than this seldom tell anything, and are too many to follow.
const MAX_OPEN_CELLS: usize = 4;

pub(super) fn find(name: Name, board: &Board, sink: &mut Sink) -> Flow {
    match name {
        Name::CageCombinations => combinations(board, sink),
        Name::CageLockedDigit => locked_digits(board, sink),
        Name::RuleOf45 => rule_of_45(board, sink),
    }
}

/// The cages with empty cells, those with the fewest first.
fn open_cages(board: &Board) -> Vec<&Cage> {
    let open_cells = |cage: &&Cage| (board.open() & cage.cells.resize()).len();
    let mut cages: Vec<_> =
        board.geometry().cages().iter().filter(|cage| open_cells(cage) > 0).collect();
    cages.sort_by_key(open_cells);
    cages
}

fn combinations(board: &Board, sink: &mut Sink) -> Flow {
    for &Cage { cells: cage, sum } in open_cages(board) {
        let (mut effects, always) = try_fillings(board, cage, sum);
        if let (Some(cell), Some(digit)) = (cage.single(), always.single()) {
            effects = Effects::place(cell.with(digit));
        }
        sink.push(Step::new(Technique::CageCombinations, Killer::Combinations { cage }, effects))?;
    }
    Flow::Continue(())
}

fn locked_digits(board: &Board, sink: &mut Sink) -> Flow {
    for &Cage { cells: cage, sum } in open_cages(board) {
        let (_, always) = try_fillings(board, cage, sum);
        for digit in always {
            let victims = board.seeing(board.places(digit) & cage.resize(), digit) - cage.resize();
            let (pattern, effects) =
                (Killer::Locked { cage, digit }, Effects::eliminate(victims.candidates(digit)));
            sink.push(Step::new(Technique::CageLockedDigit, pattern, effects))?;
        }
    }
    Flow::Continue(())
}

/// The candidates that no filling uses, and the digits that every one does.
fn try_fillings(board: &Board, cells: CellSet, total: u32) -> (Effects, Digits) {
    let (mut used, mut always) = ([CellSet::<NARROW>::EMPTY; 9], None);
    each_filling(board.position(), cells, total, &mut |filling| {
        filling.iter().for_each(|c| used[c.digit.index()].insert(c.cell));
        *always.get_or_insert(board.digits()) &= filling.iter().map(|c| c.digit).collect();
    });
    let unused = board
        .position()
        .candidates_in(cells)
        .filter(|c| always.is_some() && !used[c.digit.index()].contains(c.cell));
    (Effects::eliminate(unused), always.unwrap_or_default())
}

/// Runs of rows, runs of columns, and up to three boxes that touch.
fn regions(board: &Board) -> Vec<Vec<House>> {
    let geometry = board.geometry();
    let runs = (1..=4).flat_map(|count| {
        [0, 9].into_iter().flat_map(move |kind| {
            (0..=9 - count).map(move |first| kind + first..kind + first + count)
        })
    });
    let boxes = (1u32..512).filter(|mask| mask.count_ones() <= 3).map(|mask| {
        (0..9).filter(|i| mask >> i & 1 != 0).map(|i| House::new(18 + i)).collect::<Vec<_>>()
    });
    let is_new_shape = |houses: &Vec<House>| {
        let (rows, columns): (Digits, Digits) =
            houses.iter().map(|h| h.index() - 18).fold(Default::default(), |(rows, columns), i| {
                (rows | Digits::from_bits(1 << (i / 3)), columns | Digits::from_bits(1 << (i % 3)))
            });
        let is_chute = houses.len() == 3 && rows.len().min(columns.len()) == 1;
        !is_chute
            && geometry
                .pieces(houses.iter().fold(CellSet::EMPTY, |all, &h| all | geometry.cells_of(h)))
                .len()
                == 1
    };
    runs.map(|run| run.map(House::new).collect()).chain(boxes.filter(is_new_shape)).collect()
}

fn rule_of_45(board: &Board, sink: &mut Sink) -> Flow {
    static REGIONS: std::sync::OnceLock<Vec<Vec<House>>> = std::sync::OnceLock::new();
    let geometry = board.geometry();
    let mut sums = Vec::new();
    // Every killer has the same houses.
    for houses in REGIONS.get_or_init(|| regions(board)) {
        let region =
            houses.iter().fold(CellSet::EMPTY, |all, &house| all | geometry.cells_of(house));
        for outies in [false, true] {
            let cages = counted_cages(geometry, region, outies);
            let (caged, sum) = cages.fold((CellSet::EMPTY, 0), |(cells, sum), cage| {
                (cells | cage.cells, sum + cage.sum)
            });
            // With a cell of the region in no cage, the cages say nothing of what sticks out.
            if outies && !region.is_subset(caged) {
                continue;
            }
            let cells = (caged - region) | (region - caged);
            let open = (board.open() & cells.resize()).len();
            if (1..=MAX_OPEN_CELLS).contains(&open) && !caged.is_empty() {
                sums.push((open, cells, (45 * houses.len() as u32).abs_diff(sum), houses, outies));
            }
        }
    }
    sums.sort_by_key(|&(open, cells, _, houses, _)| (open, 2 * cells.len() + houses.len()));
    for (open, cells, total, houses, outies) in sums {
        let (mut effects, always) = try_fillings(board, cells, total);
        if open == 1 && !effects.is_empty() {
            effects = Effects::new(board.candidates(cells.resize(), always).collect(), Vec::new());
        }
        sink.push(Step::new(
            Technique::RuleOf45,
            Killer::RuleOf45 { houses: houses.clone(), cells, outies },
            effects,
        ))?;
    }
    Flow::Continue(())
}

#[cfg(test)]
mod tests {
    use crate::catalogue::{Engine, Technique};
    use crate::generate::puzzle;
    use crate::grid::{Geometry, Position, Variant};
    use crate::solve::{Order, Solver};
    use crate::testing::instances;

    #[test]
    fn each_is_found_and_proved() {
        let path = Solver::new(&puzzle(Variant::Killer, 2, 0), &Order::guide()).unwrap().path();
        for technique in Technique::all().filter(|technique| technique.engine() == Engine::Killer) {
            let count: usize = path
                .iter()
                .step_by(25)
                .map(|(position, _)| instances(position, technique).len())
                .sum();
            assert!(count > 0, "{technique:?}");
        }
    }

    #[test]
    fn a_cage_of_one_cell_places_its_digit() {
        // Its first such cage is 4=r3c7.
        let position = puzzle(Variant::Killer, 1, 0);
        let first = &instances(&position, Technique::CageCombinations)[0];
        assert_eq!(first.effects.code(position.geometry()), "r3c7=4");
    }

    #[test]
    fn cages_that_do_not_cover_the_grid_keep_every_step_sound() {
        let mut found = 0;
        for seed in 0..3 {
            let whole = puzzle(Variant::Killer, seed, 0);
            let solution = crate::brute::examine(&whole).unwrap().solution.unwrap();
            let mut random = fastrand::Rng::with_seed(seed);
            let mut cages = whole.geometry().cages().to_vec();
            cages.retain(|_| random.u8(..5) > 0);
            let geometry = Geometry::new(Variant::Killer, None, cages);
            assert!(!geometry.uncaged().is_empty());
            // Digits are given until there is one solution, which must be the same one.
            let mut values = vec![None; solution.len()];
            let position = loop {
                let added = (0..12).map(|_| random.usize(..solution.len()));
                added.for_each(|index| values[index] = Some(solution[index]));
                let position = Position::new(geometry.clone(), &values).unwrap();
                if let Ok(verdict) = crate::brute::examine_unique(&position) {
                    assert_eq!(verdict.solution.as_ref(), Some(&solution));
                    break position;
                }
            };
            for technique in Technique::all().filter(|it| it.engine() == Engine::Killer) {
                let steps = instances(&position, technique);
                assert!(steps.iter().all(|step| step.effects.agree_with(&solution)));
                found += if technique == Technique::RuleOf45 { steps.len() } else { 0 };
            }
        }
        assert!(found > 0);
    }
}
