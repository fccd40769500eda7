//! What follows from "one of the extra candidates is true", whatever the deadly pattern.

use crate::catalogue::Technique;
use crate::find::Board;
use crate::find::candidates::Cells;
use crate::grid::{Candidate, Cell, Digit, Digits, House};
use crate::step::uniqueness::{Escape, Uniqueness};
use crate::step::{Effects, Forbidden, Step, Why};

/// A deadly pattern on a board, and the technique under whose name its steps go.
pub(super) struct Deadly<'a> {
    board: &'a Board,
    technique: Technique,
    cores: &'a [(Cell, Digits)],
    /// The cells that have extra candidates, and the digits of those candidates.
    pub(super) roof: Cells,
    extras: Digits,
}

impl<'a> Deadly<'a> {
    pub(super) fn new(board: &'a Board, technique: Technique, cores: &'a [(Cell, Digits)]) -> Self {
        let (mut roof, mut extras) = (Cells::EMPTY, Digits::EMPTY);
        for &(cell, core) in cores {
            if !board.marks(cell).is_subset(core) {
                roof.insert(cell);
                extras |= board.marks(cell) - core;
            }
        }
        Self { board, technique, cores, roof, extras }
    }

    pub(super) fn forbidden(&self) -> Forbidden {
        let why = if self.technique.assumes_one_solution() { Why::Deadly } else { Why::Unfillable };
        Forbidden { why, cores: self.cores.to_vec() }
    }

    pub(super) fn step(&self, escape: Escape, effects: Effects) -> Step {
        let deadly = self.forbidden();
        Step::new(self.technique, Uniqueness { deadly, escape }, effects)
    }

    pub(super) fn offer(
        &self,
        escape: impl FnOnce() -> Escape,
        victims: impl Iterator<Item = Candidate>,
        steps: &mut Vec<Step>,
    ) {
        let effects = Effects::eliminate(victims);
        if !effects.is_empty() {
            steps.push(self.step(escape(), effects));
        }
    }

    /// The core candidates of the cells that have extras.
    fn roof_cores(&self) -> impl Iterator<Item = Candidate> + Clone {
        let roof = self.cores.iter().filter(|core| self.roof.contains(core.0));
        roof.flat_map(|&(cell, core)| {
            let digits = core & self.board.marks(cell);
            digits.iter().map(move |digit| cell.with(digit))
        })
    }

    /// The houses that hold a roof of several cells.
    fn roof_houses(&self) -> impl Iterator<Item = House> {
        self.board.houses_holding(if self.roof.has_several() { self.roof } else { Cells::EMPTY })
    }

    pub(super) fn is_confined(&self, digit: Digit, house: House, cells: Cells) -> bool {
        let places = self.board.places_in(house, digit);
        !places.is_empty() && places.is_subset(cells)
    }

    pub(super) fn every_way(&self, steps: &mut Vec<Step>) {
        self.one_cell(steps);
        self.one_digit(steps);
        self.subset(steps);
        self.confined(steps);
    }

    /// Type 1.
    pub(super) fn one_cell(&self, steps: &mut Vec<Step>) {
        if self.roof.len() == 1 {
            self.offer(|| Escape::OneCell, self.roof_cores(), steps);
        }
    }

    /// Types 2 and 5.
    pub(super) fn one_digit(&self, steps: &mut Vec<Step>) {
        if let (Some(digit), 2..) = (self.extras.single(), self.roof.len()) {
            let victims = self.board.seeing(self.roof, digit);
            self.offer(|| Escape::OneDigit, victims.candidates(digit), steps);
        }
    }

    /// Type 3, with no more cells than it needs.
    pub(super) fn subset(&self, steps: &mut Vec<Step>) {
        if self.extras.len() < 2 {
            return;
        }
        let board = self.board;
        // A BUG takes up every empty cell, so its subset has to be found among its own.
        let taken = match self.technique == Technique::BugPlusN {
            true => self.roof,
            false => self.cores.iter().map(|&(cell, _)| cell).collect(),
        };
        let mut found: Vec<Cells> = Vec::new();
        for house in self.roof_houses() {
            let others = (board.house(house) & board.open()) - taken;
            board.each_subset(others, &mut |cells, marks| {
                let digits = marks | self.extras;
                if digits.len() != cells.len() + 1 || found.iter().any(|f| f.is_subset(cells)) {
                    return;
                }
                found.push(cells);
                let members = cells | self.roof;
                let houses = board.geometry().houses_holding(members.resize());
                let reach = houses.fold(Cells::EMPTY, |all, house| all | board.house(house));
                let cells = cells.resize();
                let victims = board.candidates(reach - members, digits);
                self.offer(|| Escape::Subset { house, cells }, victims, steps);
            });
        }
    }

    /// Type 4.
    pub(super) fn confined(&self, steps: &mut Vec<Step>) {
        if self.roof.len() != 2 {
            return;
        }
        let cores = self.cores.iter().filter(|core| self.roof.contains(core.0));
        for digit in cores.fold(self.board.digits(), |all, core| all & core.1) {
            let confines = |&house: &House| self.is_confined(digit, house, self.roof);
            if let Some(house) = self.roof_houses().find(confines) {
                let escape = || Escape::Confined { digit, houses: vec![house] };
                let victims = self.roof_cores().filter(|c| c.digit != digit);
                self.offer(escape, victims, steps);
            }
        }
    }
}
