//! Sue de Coq: two houses share out the spare digits of the cells where they cross.

use super::shortlist::Shortlist;
use crate::catalogue::Technique;
use crate::find::Board;
use crate::find::candidates::{CandidateSet, Cells};
use crate::grid::{Digits, House};
use crate::step::sets::Sets;

/// Cells of one house, and how many of the crossing's digits they must take.
#[derive(Clone, Copy, Default)]
struct Side {
    cells: Cells,
    size: usize,
    digits: Digits,
    takes: usize,
}

pub(super) fn find(board: &Board, list: &mut Shortlist) {
    let geometry = board.geometry();
    let changed = board.changes(Technique::SueDeCoq).cells;
    let mut scratch = [Vec::new(), Vec::new()];
    for &(line, other) in geometry.overlaps() {
        let shared = board.house(line) & board.house(other) & board.usable();
        if (geometry.kind(line), line) < (geometry.kind(other), other)
            && shared.has_several()
            && changed.intersects(board.house(line) | board.house(other))
        {
            board.each_subset(shared, &mut |crossing, digits| {
                if crossing.has_several() && digits.len() >= crossing.len() + 2 {
                    share_out(board, [line, other], (crossing, digits), &mut scratch, list);
                }
            });
        }
    }
}

/// Lists the ways in which some of `rest` take fewer than `spare` digits from the pool.
fn list_sides(board: &Board, rest: Cells, (pool, spare): (Digits, usize), sides: &mut Vec<Side>) {
    sides.clear();
    sides.push(Side::default());
    for cell in rest {
        let marks = board.marks(cell);
        // The other side needs two digits of the pool, and more cells leave it no more.
        let leaves_two = |digits: Digits| (pool - digits).len() > 1;
        for index in 0..if leaves_two(marks) { sides.len() } else { 0 } {
            let Side { cells, size, digits, .. } = sides[index];
            let (cells, size, digits) = (cells.with(cell), size + 1, digits | marks);
            if leaves_two(digits) {
                let takes = size.saturating_sub((digits - pool).len());
                sides.push(Side { cells, size, digits, takes });
            }
        }
    }
    // Cells that are a locked set by themselves need no crossing.
    sides.retain(|side| (1..spare).contains(&side.takes) && side.digits.len() > side.size);
}

fn share_out(
    board: &Board,
    houses: [House; 2],
    (crossing, pool): (Cells, Digits),
    [firsts, seconds]: &mut [Vec<Side>; 2],
    list: &mut Shortlist,
) {
    let spare = pool.len() - crossing.len();
    let rest = houses.map(|house| (board.house(house) & board.usable()) - crossing);
    list_sides(board, rest[0], (pool, spare), firsts);
    if firsts.is_empty() {
        return;
    }
    list_sides(board, rest[1], (pool, spare), seconds);
    for b in &*seconds {
        for a in &*firsts {
            if a.takes + b.takes != spare
                || (a.digits & b.digits).intersects(pool)
                || a.cells.intersects(b.cells)
            {
                continue;
            }
            let mut victims = CandidateSet::default();
            for (rest, own, other) in [(rest[0], a, b), (rest[1], b, a)] {
                for digit in own.digits | (pool - other.digits) {
                    victims.add((rest - own.cells) & board.places(digit), digit);
                }
            }
            let size = (crossing | a.cells | b.cells).len();
            list.offer(size, victims, || Sets::SueDeCoq {
                crossing: crossing.resize(),
                sides: [(houses[0], a.cells.resize()), (houses[1], b.cells.resize())],
            });
        }
    }
}
