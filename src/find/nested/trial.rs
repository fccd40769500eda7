//! A board under suppositions: what they force, in order, and a way back.

use crate::find::board::Board;
use crate::find::candidates::{CandidateSet, Cells};
use crate::grid::{Candidate, Cell, Digit, Digits, House};
use crate::step::Truth;

/// How a fact comes to be known.
#[derive(Clone, Copy)]
pub(super) enum Event {
    Supposed(Candidate),
    /// An inner net refutes it.
    Denied(Candidate),
    /// The digits are in these cells: hidden in the house, or naked if there is none.
    Held(Option<House>, Digits, Cells),
}

/// What is still possible.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// A placed candidate stays here, alone in its cell.
    pub(super) live: CandidateSet,
    pub(super) open: Cells,
}

pub(super) struct Trial<'a> {
    pub(super) board: &'a Board,
    pub(super) state: State,
    /// Each event, with the state before it.
    pub(super) trail: Vec<(Event, State)>,
    /// How many events there have been, including those undone. It bounds the search.
    pub(super) work: usize,
}

/// A rule is broken, as this truth has no candidate left.
type Outcome = Result<(), Truth>;

impl<'a> Trial<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let state = State { live: board.all_candidates(), open: board.open() };
        Self { board, state, trail: Vec::new(), work: 0 }
    }

    /// The candidates that are neither placed nor ruled out.
    pub(super) fn undecided(&self) -> CandidateSet {
        CandidateSet::from_fn(|digit| self.state.live.get(digit) & self.state.open)
    }

    /// Goes back to when the trail had this length.
    pub(super) fn rewind(&mut self, length: usize) {
        if let Some(&(_, before)) = self.trail.get(length) {
            self.state = before;
            self.trail.truncate(length);
        }
    }

    /// Records the event and all that it forces, except that it never places a `banned` candidate.
    /// Singles come before groups and groups before pairs, to keep proofs plain.
    pub(super) fn follow(&mut self, event: Event, banned: &CandidateSet) -> Outcome {
        // For singles, groups and pairs: what was live when each was last looked for.
        let mut seen = [self.state.live; 3];
        self.record(event);
        while let Some(stage) = seen.iter().position(|live| *live != self.state.live) {
            let lost = seen[stage].minus(&self.state.live);
            seen[stage] = self.state.live;
            match stage {
                0 => self.singles(&lost, banned)?,
                1 => self.groups(&lost),
                _ => self.pairs(&lost),
            }
        }
        Ok(())
    }

    /// The candidates of the real board that the event excludes.
    pub(super) fn rules_out(&self, event: Event) -> CandidateSet {
        let (digits, cells) = match event {
            Event::Denied(candidate) => return [candidate].into_iter().collect(),
            Event::Supposed(Candidate { cell, digit }) => (Digits::of(digit), Cells::of(cell)),
            Event::Held(_, digits, cells) => (digits, cells),
        };
        let seeing = self.board.common_peers(cells);
        let filled = if digits.len() == cells.len() { cells } else { Cells::EMPTY };
        CandidateSet::from_fn(|digit| if digits.contains(digit) { seeing } else { filled })
    }

    /// A group or a pair is recorded only if it rules something out.
    fn record(&mut self, event: Event) {
        let State { live, open } = self.state;
        let placed = match event {
            Event::Supposed(candidate) => Cells::of(candidate.cell),
            Event::Held(_, _, cells) if !cells.has_several() => cells,
            Event::Held(..) | Event::Denied(_) => Cells::EMPTY,
        };
        let next = State { live: live.minus(&self.rules_out(event)), open: open - placed };
        if !placed.is_empty() || next.live != live {
            self.trail.push((event, self.state));
            self.state = next;
            self.work += 1;
        }
    }

    fn marks(&self, cell: Cell) -> Digits {
        let is_live = |&digit: &Digit| self.state.live.contains(cell.with(digit));
        self.board.marks(cell).iter().filter(is_live).collect()
    }

    fn places(&self, house: House, digit: Digit) -> Cells {
        self.state.live.get(digit) & self.board.house(house)
    }

    /// The cells with at least one, two and three live candidates.
    fn tally(&self) -> [Cells; 3] {
        let [mut once, mut twice, mut thrice] = [Cells::EMPTY; 3];
        for digit in self.board.digits() {
            let places = self.state.live.get(digit);
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        [once, twice, thrice]
    }

    /// The houses that hold any of these cells.
    fn houses_touching(&self, cells: Cells) -> impl Iterator<Item = House> + use<> {
        let homes = cells.iter().flat_map(|cell| self.board.geometry().houses_of(cell));
        let mut rest = homes.fold(0_u32, |bits, house| bits | 1 << house.index());
        std::iter::from_fn(move || {
            let index = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            Some(House::new(index as usize))
        })
    }

    fn singles(&mut self, lost: &CandidateSet, banned: &CandidateSet) -> Outcome {
        let [_, several, _] = self.tally();
        for cell in lost.cells() - several {
            let digit = self.marks(cell).first().ok_or(Truth::Cell(cell))?;
            self.place(None, cell.with(digit), banned);
        }
        for digit in self.board.digits() {
            for house in self.houses_touching(lost.get(digit)) {
                let places = self.places(house, digit);
                if !places.has_several() {
                    let cell = places.first().ok_or(Truth::House(house, digit))?;
                    self.place(Some(house), cell.with(digit), banned);
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn place(&mut self, house: Option<House>, single: Candidate, banned: &CandidateSet) {
        if self.state.open.contains(single.cell) && !banned.contains(single) {
            self.record(Event::Held(house, Digits::of(single.digit), Cells::of(single.cell)));
        }
    }

    fn groups(&mut self, lost: &CandidateSet) {
        for digit in self.board.digits() {
            for house in self.houses_touching(lost.get(digit)) {
                let places = self.places(house, digit);
                if places.has_several()
                    && self.board.common_peers(places).intersects(self.state.live.get(digit))
                {
                    self.record(Event::Held(Some(house), Digits::of(digit), places));
                }
            }
        }
    }

    fn pairs(&mut self, lost: &CandidateSet) {
        let [_, twice, thrice] = self.tally();
        for cell in lost.cells() & (twice - thrice) {
            let digits = self.marks(cell);
            let near = self.board.peers(cell) & (twice - thrice);
            for other in digits.iter().fold(near, |near, digit| near & self.state.live.get(digit)) {
                // An earlier pair may have taken a digit from either cell.
                if digits.len() == 2 && [cell, other].iter().all(|&c| self.marks(c) == digits) {
                    self.record(Event::Held(None, digits, Cells::of(cell).with(other)));
                }
            }
        }
        for digit in self.board.digits() {
            for house in self.houses_touching(lost.get(digit)) {
                let places = self.places(house, digit);
                if places.pair().is_none() {
                    continue;
                }
                let mut others = self.board.digits().without(digit).iter();
                if let Some(other) = others.find(|&other| self.places(house, other) == places) {
                    self.record(Event::Held(Some(house), Digits::of(digit).with(other), places));
                }
            }
        }
    }
}
