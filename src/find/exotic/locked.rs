//! Sets of cells with as many links as cells: twinned XY-chains, SK loops and multi-sector sets.

use super::covers::{self, ANY_HOUSE, Houses};
use super::{BOTH_WAYS, Board, Cells, Flow, Sink, house};
use crate::catalogue::Technique;
use crate::grid::{Cell, Digit, Digits, House};
use crate::step::exotic::{Exotic, Locked, homes};
use crate::step::{Effects, Step};

/// An SK loop with fewer open cells is some smaller pattern.
const MIN_LOOP_CELLS: usize = 12;

/// Six cells where two lines cross three, with six digits that each lie in one house.
pub(super) fn twinned(board: &Board, sink: &mut Sink) -> Flow {
    for (along, across) in BOTH_WAYS {
        for (first, second) in (0..9).flat_map(|a| (a + 1..9).map(move |b| (a, b))) {
            let sides = [first, second].map(|line| house(board, along + line) & board.open());
            let mut rungs = [(Cells::EMPTY, Digits::EMPTY); 9];
            let mut count = 0;
            for cells in (0..9).map(|line| house(board, across + line) & (sides[0] | sides[1])) {
                if cells.pair().is_some() && (3..=6).contains(&board.marks_in(cells).len()) {
                    rungs[count] = (cells, board.marks_in(cells));
                    count += 1;
                }
            }
            for (i, j) in (0..count).flat_map(|i| (i + 1..count).map(move |j| (i, j))) {
                for (cells, digits) in &rungs[j + 1..count] {
                    let cells = rungs[i].0 | rungs[j].0 | *cells;
                    let is_no_triple = |&side: &Cells| board.marks_in(side & cells).len() > 3;
                    if (rungs[i].1 | rungs[j].1 | *digits).len() == 6
                        && sides.iter().all(is_no_triple)
                        && let Some(step) = twin_step(board, cells)
                    {
                        sink.push(step)?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

fn twin_step(board: &Board, cells: Cells) -> Option<Step> {
    let (mut links, mut victims) = (Vec::new(), Vec::new());
    for digit in board.marks_in(cells) {
        let places = board.places(digit) & cells;
        let home = board.geometry().houses_holding(places.resize()).next();
        links.push((home.filter(|_| places.len() > 1)?, digit));
        victims.extend(board.seeing(places, digit).candidates(digit));
    }
    let pattern = locked(cells, Cells::EMPTY, links);
    Some(Step::new(Technique::TwinnedXyChains, pattern, Effects::eliminate(victims)))
}

fn locked(cells: Cells, pivots: Cells, mut links: Vec<(House, Digit)>) -> Exotic {
    links.sort_unstable();
    let by_house = links.chunk_by(|a, b| a.0 == b.0);
    Exotic::Locked(Locked {
        cells: cells.resize(),
        links: by_house
            .map(|alike| (alike[0].0, alike.iter().map(|link| link.1).collect()))
            .collect(),
        pivots: pivots.resize(),
    })
}

pub(super) fn sk_loops(board: &Board, sink: &mut Sink) -> Flow {
    let far_apart = || (0..6).flat_map(|a| (a / 3 * 3 + 3..9).map(move |b| (a, b)));
    for (top, bottom) in far_apart() {
        'rectangles: for (left, right) in far_apart() {
            let corners = [top * 9 + left, top * 9 + right, bottom * 9 + left, bottom * 9 + right];
            let pivots: Cells = corners.into_iter().map(Cell::new).collect();
            if pivots.intersects(board.open()) {
                continue;
            }
            let (mut cells, mut allowed) = (Cells::EMPTY, 0);
            for pivot in pivots {
                let [row, column, block] = homes(board.geometry(), pivot);
                for line in [row, column] {
                    let pair = board.house(line) & board.house(block) & board.open();
                    if pair.is_empty() {
                        continue 'rectangles;
                    }
                    cells |= pair;
                    allowed |= 1 << line.index() | 1 << block.index();
                }
            }
            if cells.len() >= MIN_LOOP_CELLS {
                push_covers(Technique::SkLoop, board, (cells, pivots), allowed, sink)?;
            }
        }
    }
    Flow::Continue(())
}

/// The open cells where three to five rows cross three to five columns, two or more on each line.
pub(super) fn multi_sector(board: &Board, sink: &mut Sink) -> Flow {
    let unions = |first: usize| -> Vec<(u16, Cells)> {
        let choices = (0..512u16).filter(|lines| (3..=5).contains(&lines.count_ones()));
        let cells = |lines: u16| {
            let chosen = covers::members(Houses::from(lines) << first);
            chosen.fold(Cells::EMPTY, |all, line| all | board.house(line)) & board.open()
        };
        choices.map(|lines| (lines, cells(lines))).collect()
    };
    let (rows, columns) = (unions(0), unions(9));
    let mut sets = Vec::new();
    for &(row_bits, row_cells) in &rows {
        for &(column_bits, column_cells) in &columns {
            let cells = row_cells & column_cells;
            let mut lines =
                covers::members(Houses::from(row_bits) | Houses::from(column_bits) << 9);
            if lines.all(|line| (board.house(line) & cells).len() > 1)
                && link_counts(board, cells, ANY_HOUSE).is_some()
                && board.geometry().houses_holding(cells.resize()).next().is_none()
            {
                sets.push(cells);
            }
        }
    }
    sets.sort_by_key(|cells| cells.len());
    sets.into_iter().try_for_each(|cells| {
        push_covers(Technique::MultiSectorLockedSet, board, (cells, Cells::EMPTY), ANY_HOUSE, sink)
    })
}

/// How many links each digit needs, if they add up to the number of cells.
fn link_counts(board: &Board, cells: Cells, allowed: Houses) -> Option<[usize; 9]> {
    let places = |index| board.places(Digit::from_index(index)) & cells;
    let mut counts: [usize; 9] = std::array::from_fn(|i| covers::at_least(board, places(i)));
    let mut spare = cells.len().checked_sub(counts.iter().sum())?;
    for (index, count) in counts.iter_mut().enumerate() {
        let needed = covers::fewest(board, places(index), allowed, *count + spare)?;
        spare -= needed - *count;
        *count = needed;
    }
    (spare == 0).then_some(counts)
}

/// Equally small covers remove different candidates, so this pushes steps until none is missed.
/// An aimed search takes the one choice of covers that suits it.
fn push_covers(
    technique: Technique,
    board: &Board,
    (cells, pivots): (Cells, Cells),
    allowed: Houses,
    sink: &mut Sink,
) -> Flow {
    let Some(counts) = link_counts(board, cells, allowed) else {
        return Flow::Continue(());
    };
    let options = |digit: Digit| -> Vec<(Houses, Cells)> {
        let places = board.places(digit);
        let with_victims = |cover| {
            let (mut once, mut twice) = (Cells::EMPTY, Cells::EMPTY);
            for house in covers::members(cover) {
                twice |= once & board.house(house);
                once |= board.house(house);
            }
            (cover, places & ((once - cells) | twice))
        };
        let all = covers::all(board, places & cells, allowed, counts[digit.index()]);
        all.into_iter().map(with_victims).collect()
    };
    let options: Vec<_> = board.marks_in(cells).iter().map(|d| (d, options(d))).collect();
    let aim = sink.aim();
    loop {
        let (mut links, mut victims, mut is_new) = (Vec::new(), Vec::new(), false);
        for (digit, options) in &options {
            let is_missed = |victim| match &aim {
                Some(aim) => aim.wants(victim),
                None => !sink.has(|step| step.effects.eliminations.contains(&victim)),
            };
            let is_allowed = |victim| aim.as_ref().is_none_or(|aim| aim.allows(victim));
            let mut allowed =
                options.iter().filter(|option| option.1.candidates(*digit).all(is_allowed));
            let news = allowed.clone().find(|option| option.1.candidates(*digit).any(is_missed));
            let Some((cover, removed)) = news.or(allowed.next()) else {
                return Flow::Continue(());
            };
            is_new |= news.is_some();
            links.extend(covers::members(*cover).map(|house| (house, *digit)));
            victims.extend(removed.candidates(*digit));
        }
        if !is_new || cells.len() >= sink.ceiling() {
            return Flow::Continue(());
        }
        let pattern = locked(cells, pivots, links);
        sink.push(Step::new(technique, pattern, Effects::eliminate(victims)))?;
        if aim.is_some() {
            return Flow::Continue(());
        }
    }
}
