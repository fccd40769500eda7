//! What a killer's cages and houses say about sums.

use crate::grid::{Cell, CellSet, Geometry, NARROW};

pub(super) type Cells = CellSet<NARROW>;

/// The least and the most that some cells may add up to.
pub(super) type Bounds = [i32; 2];

/// The most groups and balances together. Only cages and houses are needed for a right answer, and
/// there is always room for those.
pub(super) const MAX_RULES: usize = 512;
/// An area whose cut cages leave more cells than this on their smaller sides tells too little.
const MAX_CUT_CELLS: usize = 16;

/// Cells that must all differ.
pub(super) struct Group {
    pub(super) cells: Cells,
    pub(super) members: Vec<Cell>,
    pub(super) sum: Bounds,
}

impl Group {
    /// Whether its sum is known, and it is not a whole house.
    #[inline]
    pub(super) fn is_like_a_cage(&self) -> bool {
        self.sum[0] == self.sum[1] && self.members.len() < 9
    }
}

/// Groups, by index, whose sums make a known total.
#[derive(PartialEq, Eq)]
pub(super) struct Balance {
    pub(super) groups: Vec<usize>,
    pub(super) total: i32,
}

pub(super) struct Sums {
    /// The cages come first, in the geometry's order.
    pub(super) groups: Vec<Group>,
    pub(super) balances: Vec<Balance>,
}

impl Sums {
    pub(super) fn of(geometry: &Geometry) -> Self {
        let mut sums = Self { groups: Vec::new(), balances: Vec::new() };
        for cage in geometry.cages() {
            sums.fix(cage.cells.resize(), cage.sum as i32);
        }
        let houses: Vec<Cells> =
            geometry.houses().map(|house| geometry.cells_of(house).resize()).collect();
        houses.iter().for_each(|&house| sums.fix(house, 45));
        // The rows above each line between two rows, and the same for columns.
        for lines in [&houses[..8], &houses[9..17]] {
            let mut area = Cells::EMPTY;
            for &line in lines {
                area |= line;
                sums.add_area(geometry, area, MAX_CUT_CELLS);
            }
        }
        // Balances for single houses cost more time than they save.
        houses.iter().for_each(|&house| sums.add_area(geometry, house, 0));
        sums
    }

    /// The rule of 45, for an area made of whole houses.
    fn add_area(&mut self, geometry: &Geometry, area: Cells, max_cut: usize) {
        // Two sums, a balance, and at most two groups and a balance for each cut cell.
        if self.groups.len() + self.balances.len() + 3 + 3 * max_cut > MAX_RULES {
            return;
        }
        let (mut innies, mut total, mut cut) = (area, 5 * area.len() as i32, Vec::new());
        for cage in geometry.cages() {
            let (cells, sum): (Cells, _) = (cage.cells.resize(), cage.sum as i32);
            if cells.is_subset(area) {
                (innies, total) = (innies - cells, total - sum);
            } else if cells.intersects(area) {
                cut.push((cells & area, cells - area, sum));
            }
        }
        let (mut uncaged, mut outies, mut beyond, mut size) = (innies, Cells::EMPTY, -total, 0);
        for &(inside, outside, sum) in &cut {
            (uncaged, outies, beyond) = (uncaged - inside, outies | outside, beyond + sum);
            size += inside.len().min(outside.len());
        }
        let all_differ = |cells: Cells| {
            let sees_the_rest = |cell| cells.without(cell).is_subset(geometry.peers(cell).resize());
            cells.len() <= 9 && cells.iter().all(sees_the_rest)
        };
        if all_differ(innies) {
            self.fix(innies, total);
        }
        if uncaged.is_empty() && all_differ(outies) {
            self.fix(outies, beyond);
        }
        if size + uncaged.len() <= max_cut {
            let mut groups: Vec<_> =
                uncaged.iter().map(|cell| self.group(Cells::of(cell))).collect();
            for (inside, outside, sum) in cut {
                let parts = vec![self.group(inside), self.group(outside)];
                groups.push(parts[0]);
                self.balance(parts, sum);
            }
            self.balance(groups, total);
        }
    }

    /// The index of the group with these cells, which is made if need be.
    fn group(&mut self, cells: Cells) -> usize {
        self.groups.iter().position(|group| group.cells == cells).unwrap_or_else(|| {
            self.groups.push(Group { cells, members: cells.iter().collect(), sum: [0, 45] });
            self.groups.len() - 1
        })
    }

    /// Two different sums for the same cells leave bounds that nothing meets.
    fn fix(&mut self, cells: Cells, sum: i32) {
        let index = self.group(cells);
        let [least, most] = self.groups[index].sum;
        self.groups[index].sum = [least.max(sum), most.min(sum)];
    }

    fn balance(&mut self, mut groups: Vec<usize>, total: i32) {
        groups.sort_unstable();
        let balance = Balance { groups, total };
        if !self.balances.contains(&balance) {
            self.balances.push(balance);
        }
    }
}
