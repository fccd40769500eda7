//! Sue de Coq: two houses share out the spare digits of the cells where they cross.

use super::shortlist::{Cells, Shortlist, Victims};
use crate::find::Board;
use crate::grid::{Digits, House};
use crate::step::sets::Sets;

/// Cells of one house, and how many of the crossing's digits they must take.
struct Side {
    cells: Cells,
    digits: Digits,
    takes: usize,
}

pub(super) fn find(board: &Board, list: &mut Shortlist) {
    let geometry = board.geometry();
    for &(line, other) in geometry.overlaps() {
        let shared = board.house(line) & board.house(other) & board.usable();
        if (geometry.kind(line), line) < (geometry.kind(other), other) && shared.len() > 1 {
            board.each_subset(shared, &mut |crossing, digits| {
                if crossing.len() > 1 && digits.len() >= crossing.len() + 2 {
                    share_out(board, [line, other], crossing, digits, list);
                }
            });
        }
    }
}

fn share_out(
    board: &Board,
    houses: [House; 2],
    crossing: Cells,
    pool: Digits,
    list: &mut Shortlist,
) {
    let spare = pool.len() - crossing.len();
    let rest = houses.map(|house| (board.house(house) & board.usable()) - crossing);
    let sides = |rest: Cells| {
        let mut sides = Vec::new();
        board.each_subset(rest, &mut |cells, digits| {
            let takes = cells.len().saturating_sub((digits - pool).len());
            // Cells that are a locked set by themselves need no crossing.
            if (1..spare).contains(&takes)
                && digits.len() > cells.len()
                && (pool - digits).len() > 1
            {
                sides.push(Side { cells, digits, takes });
            }
        });
        sides
    };
    let firsts = sides(rest[0]);
    if firsts.is_empty() {
        return;
    }
    for b in sides(rest[1]) {
        for a in &firsts {
            if a.takes + b.takes != spare
                || (a.digits & b.digits).intersects(pool)
                || a.cells.intersects(b.cells)
            {
                continue;
            }
            let mut victims = Victims::default();
            for (rest, own, other) in [(rest[0], a, &b), (rest[1], &b, a)] {
                for digit in own.digits | (pool - other.digits) {
                    victims.add(digit, (rest - own.cells) & board.places(digit));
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
