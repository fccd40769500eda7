//! All that the killer's search works out between one guess and the next.

use super::sums::{Balance, Bounds, Cells, Group, MAX_RULES, Sums};
use super::ways::{ALL, TABLE, Table, between, highest, lowest};
use crate::grid::{Cell, Digits, Geometry, Position};

#[derive(Clone)]
pub(super) struct State {
    /// A filled cell keeps its digit as its one mark.
    pub(super) marks: [Digits; 81],
    /// The cells with several marks.
    pub(super) open: Cells,
    /// By digit: the cells that have it as a mark.
    places: [Cells; 9],
    /// By group: the bounds on its sum, and the digits that it is known to hold.
    sums: Vec<Bounds>,
    needed: Vec<Digits>,
}

/// A bit for each group, and then one for each balance.
#[derive(Clone, Copy, Default)]
struct Rules([u64; MAX_RULES / 64]);

impl Rules {
    #[inline]
    fn insert(&mut self, rule: usize) {
        self.0[rule / 64] |= 1 << (rule % 64);
    }

    #[inline]
    fn add(&mut self, other: &Self) {
        for word in 0..MAX_RULES / 64 {
            self.0[word] |= other.0[word];
        }
    }
}

/// Methods that give an `Option` give `None` on a contradiction.
pub(super) struct Deducer<'a> {
    sums: &'a Sums,
    ways: &'a Table,
    /// By cell: its peers, its cage if it has one, and its groups.
    peers: Vec<Cells>,
    cage_of: [Option<usize>; 81],
    groups_of: Vec<Rules>,
    /// By group.
    balances_of: Vec<Rules>,
    /// The rules that have not been applied since something in them changed.
    stale: Rules,
    /// The filled cells whose digit has not yet been taken from their peers.
    filled: Vec<Cell>,
}

impl<'a> Deducer<'a> {
    pub(super) fn new(geometry: &Geometry, sums: &'a Sums) -> Self {
        let mut deducer = Self {
            sums,
            ways: &TABLE,
            peers: geometry.cells().map(|cell| geometry.peers(cell).resize()).collect(),
            cage_of: [None; 81],
            groups_of: vec![Rules::default(); 81],
            balances_of: vec![Rules::default(); sums.groups.len()],
            stale: Rules::default(),
            filled: Vec::new(),
        };
        for (index, group) in sums.groups.iter().enumerate() {
            deducer.stale.insert(index);
            for cell in &group.members {
                deducer.groups_of[cell.index()].insert(index);
                if index < geometry.cages().len() {
                    deducer.cage_of[cell.index()] = Some(index);
                }
            }
        }
        for (rule, balance) in (sums.groups.len()..).zip(&sums.balances) {
            deducer.stale.insert(rule);
            balance.groups.iter().for_each(|&group| deducer.balances_of[group].insert(rule));
        }
        deducer
    }

    /// All that follows from the position with no guess.
    pub(super) fn start(&mut self, position: &Position) -> Option<State> {
        let all: Cells = position.geometry().cells().collect();
        let mut state = State {
            marks: [ALL; 81],
            open: all,
            places: [all; 9],
            sums: self.sums.groups.iter().map(|group| group.sum).collect(),
            needed: vec![Digits::EMPTY; self.sums.groups.len()],
        };
        for cell in all {
            self.restrict(
                &mut state,
                cell,
                position.value(cell).map_or(position.marks(cell), Digits::of),
            )?;
        }
        self.deduce(&mut state).ok()?;
        Some(state)
    }

    /// Applies the rules until nothing changes, or gives the cells of one that is broken.
    pub(super) fn deduce(&mut self, state: &mut State) -> Result<(), Cells> {
        let outcome = self.apply_rules(state);
        self.stale = Rules::default();
        self.filled.clear();
        outcome
    }

    fn apply_rules(&mut self, state: &mut State) -> Result<(), Cells> {
        let Sums { groups, balances } = self.sums;
        self.clear_peers(state)?;
        // Cages and houses have the lowest numbers, and tell the most, so they go first.
        while let Some(word) = self.stale.0.iter().position(|&bits| bits != 0) {
            let mut batch = self.stale.0[word];
            while batch != 0 {
                let bit = batch.trailing_zeros() as usize;
                batch &= batch - 1;
                self.stale.0[word] &= !(1 << bit);
                let rule = word * 64 + bit;
                if let Some(group) = groups.get(rule) {
                    self.narrow(state, rule, group).ok_or(group.cells)?;
                    self.clear_peers(state)?;
                } else {
                    let balance = &balances[rule - groups.len()];
                    let cells = balance.groups.iter().flat_map(|&group| groups[group].cells);
                    self.share(state, balance).ok_or_else(|| cells.collect::<Cells>())?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn clear_peers(&mut self, state: &mut State) -> Result<(), Cells> {
        while let Some(cell) = self.filled.pop() {
            let digit = state.marks[cell.index()];
            for peer in self.peers[cell.index()] & state.places[lowest(digit) as usize - 1] {
                self.restrict(state, peer, ALL - digit)
                    .ok_or_else(|| Cells::of(cell).with(peer))?;
            }
        }
        Ok(())
    }

    pub(super) fn restrict(&mut self, state: &mut State, cell: Cell, digits: Digits) -> Option<()> {
        let marks = state.marks[cell.index()];
        let (left, lost) = (marks & digits, marks - digits);
        (!left.is_empty()).then_some(())?;
        if !lost.is_empty() {
            state.marks[cell.index()] = left;
            let this = Cells::of(cell);
            for digit in lost {
                state.places[digit.index()] -= this;
            }
            self.stale.add(&self.groups_of[cell.index()]);
            if left.len() == 1 {
                state.open -= this;
                self.filled.push(cell);
            }
        }
        Some(())
    }

    /// Tightens a group's bounds, and says whether that changed them.
    #[inline]
    fn bound(&mut self, state: &mut State, group: usize, [least, most]: Bounds) -> bool {
        let sum = &mut state.sums[group];
        let is_tighter = least > sum[0] || most < sum[1];
        if is_tighter {
            *sum = [least.max(sum[0]), most.min(sum[1])];
            self.stale.add(&self.balances_of[group]);
        }
        is_tighter
    }

    /// Each group of a balance must make up what the others cannot.
    fn share(&mut self, state: &mut State, balance: &Balance) -> Option<()> {
        let (mut room, mut excess) = (balance.total, -balance.total);
        for &group in &balance.groups {
            let [least, most] = state.sums[group];
            (room, excess) = (room - least, excess + most);
        }
        (room >= 0 && excess >= 0).then_some(())?;
        for &group in &balance.groups {
            let [least, most] = state.sums[group];
            if self.bound(state, group, [most - excess, least + room]) {
                self.stale.insert(group);
            }
        }
        Some(())
    }

    /// Fits a group's bounds to its marks, and its marks to its bounds.
    fn narrow(&mut self, state: &mut State, index: usize, group: &Group) -> Option<()> {
        let [mut once, mut twice, mut used] = [Digits::EMPTY; 3];
        // The sum of the filled cells, and bounds on that of the open ones.
        let (mut open, mut filled, mut floor, mut ceiling) = (0_usize, 0, 0, 0);
        for cell in &group.members {
            let marks = state.marks[cell.index()];
            let (low, high) = (lowest(marks), highest(marks));
            if low == high {
                (used, filled) = (used | marks, filled + low);
            } else {
                (twice, once) = (twice | once & marks, once | marks);
                (open, floor, ceiling) = (open + 1, floor + low, ceiling + high);
            }
        }
        let ([least, most], needed) = (state.sums[index], state.needed[index] - used);
        needed.is_subset(once).then_some(())?;
        let ways =
            &self.ways[usize::from((once - needed).bits())][open.checked_sub(needed.len())?];
        let known = if needed.is_empty() { 0 } else { needed.sum() as i32 };
        let (mut some, mut every, mut low, mut high) = (needed, ALL, i32::MAX, 0);
        for sum in floor.max(least - filled).max(known)..ceiling.min(most - filled) + 1 {
            let way = ways[(sum - known) as usize];
            if way.exist() {
                (some, every, low, high) = (some | way.some, every & way.every, low.min(sum), sum);
            }
        }
        (low <= high).then_some(())?;
        self.bound(state, index, [filled + low, filled + high]);
        every |= needed;
        // How far a cell may rise above its lowest mark, or fall below its highest.
        let (rise, fall) = (high - floor, ceiling - low);
        if some != once || !every.is_subset(twice) || rise < 8 || fall < 8 {
            for cell in group.cells & state.open {
                let marks = state.marks[cell.index()];
                let lone = marks & (every - twice);
                (lone.len() < 2).then_some(())?;
                let within = between(highest(marks) - fall, lowest(marks) + rise);
                let allowed = within & if lone.is_empty() { some } else { lone };
                if !marks.is_subset(allowed) {
                    self.restrict(state, cell, allowed)?;
                }
            }
        }
        self.lock(state, group, every & twice)
    }

    /// Follows up digits that the group must hold. One that lies wholly in a cage is needed there,
    /// and no cell that sees all its places can have it.
    #[inline]
    fn lock(&mut self, state: &mut State, group: &Group, digits: Digits) -> Option<()> {
        for digit in digits {
            let places = state.places[digit.index()] & group.cells;
            if let Some(cage) = self.cage_of[places.first()?.index()]
                && !state.needed[cage].contains(digit)
                && places.is_subset(self.sums.groups[cage].cells)
            {
                state.needed[cage] = state.needed[cage].with(digit);
                self.stale.insert(cage);
            }
            // For a whole house this costs more than it saves.
            if group.members.len() < 9 {
                let mut seeing = state.places[digit.index()];
                for cell in places {
                    seeing &= self.peers[cell.index()];
                }
                for cell in seeing {
                    self.restrict(state, cell, ALL.without(digit))?;
                }
            }
        }
        Some(())
    }
}
