//! Finds each link the smallest arc that clears what is in its way.

use super::layout::{CELL, Point};

/// Something that a link should not run over.
#[derive(Clone, Copy)]
pub(super) struct Obstacle {
    pub(super) at: Point,
    pub(super) radius: f32,
    /// What it costs to cross it, against a cost of 1 for bowing out by one unit.
    pub(super) cost: f32,
}

/// A quadratic curve: its start, its control point and its end.
pub(super) type Curve = [Point; 3];

/// The farthest that an arc bows out from the straight line.
const WIDEST: f32 = 66.0;

/// Marks with less than this between them are joined by a loop, as a line would not show.
const CLOSE: f32 = 15.0;
/// How far such a loop bows out.
const LOOP: f32 = 15.0;

pub(super) struct Router {
    pub(super) obstacles: Vec<Obstacle>,
    /// The grid's top-left and bottom-right corners.
    pub(super) extent: (Point, Point),
}

impl Router {
    /// Joins two round marks, edge to edge. Later links keep off this one.
    pub(super) fn route(&mut self, from: (Point, f32), to: (Point, f32), is_thin: bool) -> Curve {
        let (start, end) = (from.0, to.0);
        let (length, along) = ((end - start).length().max(1.0), (end - start).unit());
        // Obstacles as a share of the way along the chord, and a distance to its side.
        let mut near = Vec::new();
        for obstacle in &self.obstacles {
            let offset = obstacle.at - start;
            let (share, aside) = (offset.dot(along) / length, offset.dot(along.turned()));
            let is_end = offset.length() < from.1 || (obstacle.at - end).length() < to.1;
            if !is_end && share > 0.0 && share < 1.0 && aside.abs() < WIDEST + obstacle.radius {
                near.push((share, aside, obstacle));
            }
        }
        let curve = |bow: f32| {
            let control = start.towards(end, 0.5) + along.turned() * (2.0 * bow);
            [start, control, end]
        };
        // A long straight line along a row or a column could pass for a border, unless it is thin.
        let is_along_grid = along.x.abs().min(along.y.abs()) < 0.05 && length > 1.5 * CELL;
        let is_close = !is_thin && length - from.1 - to.1 < CLOSE;
        let cost = |bow: f32| {
            let mut cost = bow.abs() * (1.0 + 40.0 / length);
            if is_close && bow.abs() < LOOP {
                cost += 300.0;
            }
            if is_along_grid && !is_thin && bow.abs() < length / 30.0 {
                cost += 60.0;
            }
            for &(share, aside, obstacle) in &near {
                let slope = 4.0 * bow * (1.0 - 2.0 * share) / length;
                let gap = (aside - 4.0 * bow * share * (1.0 - share)).abs();
                let depth = 1.0 - gap / (1.0 + slope * slope).sqrt() / obstacle.radius;
                if depth > 0.0 {
                    cost += obstacle.cost * (0.3 + depth);
                }
            }
            let inside = |share| self.contains(at(curve(bow), share));
            cost + if [0.25, 0.5, 0.75].into_iter().all(inside) { 0.0 } else { 1000.0 }
        };
        let mut best = (cost(0.0), 0.0);
        let widest = if is_close { LOOP + 3.0 } else { (length * 0.4).min(WIDEST) };
        for step in 1..=(widest / 3.0) as i32 {
            for bow in [step as f32 * -3.0, step as f32 * 3.0] {
                let cost = cost(bow);
                if cost < best.0 {
                    best = (cost, bow);
                }
            }
        }
        let curve = trim(curve(best.1), from.1, to.1);
        let samples = (length / 10.0) as usize;
        self.obstacles.extend((1..samples).map(|sample| Obstacle {
            at: at(curve, sample as f32 / samples as f32),
            radius: 8.0,
            cost: 9.0,
        }));
        curve
    }

    fn contains(&self, Point { x, y }: Point) -> bool {
        let (first, last) = self.extent;
        first.x + 4.0 < x && x < last.x - 4.0 && first.y + 4.0 < y && y < last.y - 4.0
    }
}

/// The point so far along a curve, from 0 to 1.
pub(super) fn at(curve: Curve, share: f32) -> Point {
    control_between(curve, share, share)
}

/// The control point of the part of a curve from `a` to `b`.
fn control_between([start, control, end]: Curve, a: f32, b: f32) -> Point {
    start.towards(control, a).towards(control.towards(end, a), b)
}

/// The curve with these lengths cut from its start and its end.
pub(super) fn trim(curve: Curve, start: f32, end: f32) -> Curve {
    let share = |curve: Curve, distance: f32| {
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..10 {
            let middle = (low + high) / 2.0;
            match (at(curve, middle) - curve[0]).length() < distance {
                true => low = middle,
                false => high = middle,
            }
        }
        low
    };
    let first = share(curve, start);
    let last = (1.0 - share([curve[2], curve[1], curve[0]], end)).max(first + 0.01);
    [at(curve, first), control_between(curve, first, last), at(curve, last)]
}
