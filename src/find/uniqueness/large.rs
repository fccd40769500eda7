//! Deadly patterns of more than four cells: BUG+1, BUG Lite and extended rectangles.

use super::escapes::Deadly;
use crate::catalogue::Technique;
use crate::find::{Board, Search};
use crate::grid::{Cell, CellSet, Digits, NARROW};
use crate::step::uniqueness::{Escape, filling};
use crate::step::{Effects, Step};

type Cells = CellSet<NARROW>;

/// The limits of a BUG Lite: its cells, those of them with extras, and the search's nodes.
const MAX_CELLS: usize = 16;
const MAX_ROOF: usize = 2;
const MAX_NODES: usize = 500_000;

/// Every house and cage: what a swap must leave as it was.
fn groups(board: &Board) -> Vec<Cells> {
    let geometry = board.geometry();
    let cages = geometry.cages().iter().map(|cage| cage.cells.resize());
    let houses = geometry.houses().map(|house| board.house(house));
    houses.chain(cages).collect()
}

pub(super) fn bug_plus_one(board: &Board) -> Option<Step> {
    let odd = (board.open() - board.bivalue()).single()?;
    if board.marks(odd).len() != 3 {
        return None;
    }
    let groups = groups(board);
    // One cell with three candidates is not enough: every unit has to be counted.
    let extra = board.marks(odd).iter().find(|&extra| {
        board.digits().iter().all(|digit| {
            let mut places = board.places(digit);
            if digit == extra {
                places.remove(odd);
            }
            let count = |&group: &Cells| (group & places).len();
            groups.iter().all(|group| matches!(count(group), 0 | 2))
        })
    })?;
    let core = |cell| match board.marks(cell) {
        marks if cell == odd => (cell, marks.without(extra)),
        marks => (cell, marks),
    };
    let cores: Vec<_> = board.open().iter().map(core).collect();
    let deadly = Deadly::new(board, Technique::BugPlus1, &cores);
    Some(deadly.step(Escape::OneCell, Effects::place(odd.with(extra))))
}

/// Three digits in two parallel lines of three cells, which could change places.
pub(super) fn extended_rectangles(board: &Board, steps: &mut Vec<Step>) {
    let groups = groups(board);
    let [_, twice, _] = board.tally();
    let line_pairs = (0..9).flat_map(|a| (a + 1..9).map(move |b| [a, b]));
    for (lines, (along, across)) in line_pairs.flat_map(|lines| [(lines, (1, 9)), (lines, (9, 1))])
    {
        let rung = |at: usize| lines.map(|line| Cell::new(line * across + at * along));
        let rungs: Vec<Cells> = (0..9)
            .map(|at| rung(at).into_iter().collect())
            .filter(|rung: &Cells| rung.is_subset(twice))
            .collect();
        for (k, &third) in rungs.iter().enumerate() {
            for (j, &second) in rungs[..k].iter().enumerate() {
                for &first in &rungs[..j] {
                    if can_exchange_sides(&groups, [first, second, third]) {
                        try_digits(board, first | second | third, steps);
                    }
                }
            }
        }
    }
}

/// Each house and cage must hold none of the pattern, one short side or one long side.
fn can_exchange_sides(groups: &[Cells], rungs: [Cells; 3]) -> bool {
    let cells = rungs[0] | rungs[1] | rungs[2];
    let side: Cells = rungs.iter().filter_map(|rung| rung.first()).collect();
    groups.iter().all(|&group| {
        let held = group & cells;
        held.is_empty() || rungs.contains(&held) || held == side || held == cells - side
    })
}

fn try_digits(board: &Board, cells: Cells, steps: &mut Vec<Step>) {
    let all = board.marks_in(cells).bits();
    let subsets = std::iter::successors(Some(all), |&bits| Some(bits.checked_sub(1)? & all));
    for digits in subsets.map(Digits::from_bits) {
        let fits = |cell| (board.marks(cell) & digits).len() > 1;
        if digits.len() == 3 && cells.iter().all(fits) {
            let cores: Vec<_> = cells.iter().map(|cell| (cell, digits)).collect();
            let deadly = Deadly::new(board, Technique::ExtendedRectangle, &cores);
            if filling(&deadly.forbidden(), board.position()).is_some() {
                deadly.every_way(steps);
            }
        }
    }
}

/// Breaks if the search reaches its bound.
pub(super) fn bug_lite(board: &Board, steps: &mut Vec<Step>) -> Search {
    let mut search = Lite {
        board,
        groups: groups(board),
        bivalue: board.bivalue(),
        cores: Vec::new(),
        nodes: 0,
        steps,
    };
    let mut free = board.tally()[1];
    for start in board.bivalue() {
        search.add(start, board.marks(start), free, [Cells::EMPTY; 9], 0)?;
        // Every pattern through this cell has now been seen.
        free.remove(start);
    }
    Search::Continue(())
}

/// Grows a pattern until each digit of its cores is in each unit twice or not at all.
struct Lite<'a> {
    board: &'a Board,
    groups: Vec<Cells>,
    bivalue: Cells,
    cores: Vec<(Cell, Digits)>,
    nodes: usize,
    steps: &'a mut Vec<Step>,
}

impl Lite<'_> {
    /// `holders` are the pattern's cells by core digit, and `roof` counts those with extras.
    fn add(
        &mut self,
        cell: Cell,
        core: Digits,
        mut free: Cells,
        mut holders: [Cells; 9],
        mut roof: usize,
    ) -> Search {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Search::Break(());
        }
        free.remove(cell);
        roof += usize::from(!self.bivalue.contains(cell));
        if roof == MAX_ROOF {
            free &= self.bivalue;
        }
        for digit in core {
            holders[digit.index()].insert(cell);
        }
        self.cores.push((cell, core));
        self.grow(free, holders, roof)?;
        self.cores.pop();
        Search::Continue(())
    }

    fn grow(&mut self, free: Cells, holders: [Cells; 9], roof: usize) -> Search {
        let board = self.board;
        let mut room = board.digits().iter().map(|d| board.places(d) & free);
        let mut room: [Cells; 9] = std::array::from_fn(|_| room.next().unwrap_or_default());
        let mut tightest = None;
        for digit in board.digits() {
            let (held, room) = (holders[digit.index()], &mut room[digit.index()]);
            if held.is_empty() {
                continue;
            }
            let groups = self.groups.iter().filter(|group| group.intersects(held));
            let is_lone = |group: &&Cells| (**group & held).single().is_some();
            groups.clone().filter(|group| !is_lone(group)).for_each(|&full| *room -= full);
            for &group in groups.filter(is_lone) {
                let partners = group & *room;
                if partners.is_empty() {
                    return Search::Continue(());
                }
                if tightest.is_none_or(|(_, fewest): (_, Cells)| partners.len() < fewest.len()) {
                    tightest = Some((digit, partners));
                }
            }
        }
        match tightest {
            None => self.report(),
            Some(_) if self.cores.len() == MAX_CELLS => {}
            Some((digit, partners)) => {
                for cell in partners {
                    for other in board.marks(cell).without(digit) {
                        if room[other.index()].contains(cell) {
                            self.add(cell, Digits::of(digit).with(other), free, holders, roof)?;
                        }
                    }
                }
            }
        }
        Search::Continue(())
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
