//! Deadly patterns of more than four cells: BUG Lite and extended rectangles.

use super::escapes::Deadly;
use super::groups;
use crate::catalogue::Technique;
use crate::find::candidates::Cells;
use crate::find::{Board, Flow};
use crate::grid::{Cell, Digit, Digits, Variant};
use crate::step::Step;
use crate::step::uniqueness::filling;

/// The most cells in a BUG Lite.
const MAX_CELLS: usize = 16;
/// The most of those cells that may have extra candidates.
const MAX_ROOF: usize = 2;
/// The search gives up after adding this many cells.
const MAX_NODES: usize = 500_000;

/// Three digits in two parallel lines of three cells, which could change places.
pub(super) fn extended_rectangles(board: &Board, steps: &mut Vec<Step>) {
    let groups = groups(board);
    let [_, twice, _] = board.tally();
    let classic = board.geometry().variant() == Variant::Classic;
    let line_pairs = (0..9).flat_map(|a| (a + 1..9).map(move |b| [a, b]));
    let mut rungs: Vec<(usize, Cells)> = Vec::new();
    for (lines, (along, across)) in line_pairs.flat_map(|lines| [(lines, (1, 9)), (lines, (9, 1))])
    {
        rungs.clear();
        for at in 0..9 {
            let [a, b] = lines.map(|line| Cell::new(line * across + at * along));
            // Two of three digits in each cell make one in common.
            if twice.contains(a) && twice.contains(b) && board.marks(a).intersects(board.marks(b)) {
                rungs.push((at / 3, Cells::of(a).with(b)));
            }
        }
        // Lines of one chute need a box for each rung, and other lines the same two boxes for all.
        let go_together = |a, b| !classic || (a == b) != (lines[0] / 3 == lines[1] / 3);
        for (k, &(c, third)) in rungs.iter().enumerate() {
            for (j, &(b, second)) in rungs[..k].iter().enumerate() {
                for &(a, first) in &rungs[..if go_together(b, c) { j } else { 0 }] {
                    if go_together(a, b)
                        && go_together(a, c)
                        && has_few_extras(board, first | second | third)
                        && can_exchange_sides(&groups, [first, second, third])
                    {
                        try_digits(board, first | second | third, steps);
                    }
                }
            }
        }
    }
}

/// Whether some three digits may leave one extra digit, or extras in two cells at most.
fn has_few_extras(board: &Board, cells: Cells) -> bool {
    let (mut all, mut crowded) = (Digits::EMPTY, 0);
    for cell in cells {
        all |= board.marks(cell);
        crowded += usize::from(board.marks(cell).len() > 3);
    }
    all.len() <= 4 || crowded <= 2
}

/// A rung is a short side, of two cells. Each house and cage must hold none of the pattern, one
/// short side or one long side.
fn can_exchange_sides(groups: &[Cells], rungs: [Cells; 3]) -> bool {
    let cells = rungs[0] | rungs[1] | rungs[2];
    let side: Cells = rungs.iter().filter_map(|rung| rung.first()).collect();
    groups.iter().all(|&group| {
        let held = group & cells;
        held.is_empty() || rungs.contains(&held) || held == side || held == cells - side
    })
}

fn try_digits(board: &Board, cells: Cells, steps: &mut Vec<Step>) {
    let all = board.marks_in(cells);
    let subsets =
        std::iter::successors(Some(all.bits()), |&bits| Some(bits.checked_sub(1)? & all.bits()));
    for digits in subsets.map(Digits::from_bits).filter(|digits| digits.len() == 3) {
        if cells.is_subset(board.tally_of(digits)[1])
            && (all.len() <= 4 || (cells & board.tally_of(all - digits)[0]).len() <= 2)
        {
            let cores: Vec<_> = cells.iter().map(|cell| (cell, digits)).collect();
            let deadly = Deadly::new(board, Technique::ExtendedRectangle, &cores);
            if filling(&deadly.forbidden(), board.position()).is_some() {
                deadly.every_way(steps);
            }
        }
    }
}

/// Breaks if the search reaches its bound.
pub(super) fn bug_lite(board: &Board, steps: &mut Vec<Step>) -> Flow {
    let (groups, mut groups_at) = (groups(board), [0; 81]);
    for (index, &group) in groups.iter().enumerate() {
        group.iter().for_each(|cell| groups_at[cell.index()] |= 1 << index);
    }
    let mut search = BugLiteSearch {
        board,
        groups,
        groups_at,
        bivalue: board.bivalue(),
        cores: Vec::new(),
        lone: [0; 9],
        room: std::array::from_fn(|index| board.places(Digit::from_index(index))),
        nodes: 0,
        steps,
    };
    let mut free = board.tally()[1];
    for start in board.bivalue() {
        search.add(start, board.marks(start), free, 0)?;
        // Every pattern through this cell has now been seen.
        free.remove(start);
    }
    Flow::Continue(())
}

/// A bit for each house and cage.
type Groups = u128;

fn members(mut groups: Groups) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let next = groups.trailing_zeros() as usize;
        groups &= groups.checked_sub(1)?;
        Some(next)
    })
}

/// Grows a pattern until each digit of its cores is in each unit twice or not at all.
struct BugLiteSearch<'a> {
    board: &'a Board,
    groups: Vec<Cells>,
    /// By cell, the groups that hold it.
    groups_at: [Groups; 81],
    bivalue: Cells,
    cores: Vec<(Cell, Digits)>,
    /// By digit: the groups whose cores have it once, and its places in none that has it twice.
    lone: [Groups; 9],
    room: [Cells; 9],
    nodes: usize,
    steps: &'a mut Vec<Step>,
}

impl BugLiteSearch<'_> {
    /// `roof` counts the pattern's cells that have extras.
    fn add(&mut self, cell: Cell, core: Digits, mut free: Cells, mut roof: usize) -> Flow {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Flow::Break(());
        }
        free.remove(cell);
        roof += usize::from(!self.bivalue.contains(cell));
        if roof == MAX_ROOF {
            free &= self.bivalue;
        }
        let (groups_at, room) = (self.groups_at[cell.index()], self.room);
        for digit in core.iter().map(Digit::index) {
            members(self.lone[digit] & groups_at)
                .for_each(|full| self.room[digit] -= self.groups[full]);
            self.lone[digit] ^= groups_at;
        }
        self.cores.push((cell, core));
        self.grow(free, roof)?;
        self.cores.pop();
        core.iter().for_each(|digit| self.lone[digit.index()] ^= groups_at);
        self.room = room;
        Flow::Continue(())
    }

    fn grow(&mut self, free: Cells, roof: usize) -> Flow {
        let board = self.board;
        let (mut narrowest, mut fewest) = (None, usize::MAX);
        for digit in board.digits() {
            for group in members(self.lone[digit.index()]) {
                let partners = self.groups[group] & self.room[digit.index()] & free;
                if partners.is_empty() {
                    return Flow::Continue(());
                }
                if fewest > 1 && partners.len() < fewest {
                    (narrowest, fewest) = (Some((digit, partners)), partners.len());
                }
            }
        }
        match narrowest {
            None => self.report(),
            Some(_) if self.cores.len() == MAX_CELLS => {}
            Some((digit, partners)) => {
                for cell in partners {
                    for other in board.marks(cell).without(digit) {
                        if self.room[other.index()].contains(cell) {
                            self.add(cell, Digits::of(digit).with(other), free, roof)?;
                        }
                    }
                }
            }
        }
        Flow::Continue(())
    }

    /// Four cells are a unique rectangle, and all the empty cells are a whole BUG.
    fn report(&mut self) {
        if (5..self.board.open().len()).contains(&self.cores.len()) {
            let mut cores = self.cores.clone();
            cores.sort_unstable();
            Deadly::new(self.board, Technique::BugLite, &cores).every_way(self.steps);
        }
    }
}
