//! A diagram laid out: where each digit, mark, letter and link goes.

use super::contour::pieces;
use super::layout::{Layout, Point, point};
use super::marks::Mark;
use super::model::{Axes, Diagram, Kind};
use super::route::{Curve, Obstacle, Router};
use super::slots::{arrange, direction};
use crate::explain::sketch::{HouseRole, Link, LinkRole, Role};
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits};

/// A candidate, or the digit of a filled cell.
#[derive(Clone, PartialEq)]
pub(super) struct Spot {
    pub(super) candidate: Candidate,
    pub(super) at: Point,
    /// The radius of its mark, in any frame that gives it one.
    pub(super) radius: f32,
    /// How it is written when it has no mark. It is not written if the size is 0.
    pub(super) class: &'static str,
    pub(super) size: f32,
    pub(super) mark: Option<Mark>,
    /// A walkthrough has not come to it yet.
    pub(super) faint: bool,
}

/// A link, and the curve that it follows.
#[derive(Clone, PartialEq)]
pub(super) struct Arc {
    pub(super) link: Link,
    pub(super) curve: Curve,
    pub(super) faint: bool,
}

#[derive(Clone, PartialEq)]
pub(super) struct Letter {
    pub(super) symbol: char,
    pub(super) at: Point,
    /// Which outline it names, if it names no cell.
    pub(super) outline: Option<usize>,
}

#[derive(Clone)]
pub(super) struct Scene<'a> {
    pub(super) diagram: &'a Diagram<'a>,
    pub(super) layout: Layout,
    /// The only digit whose candidates are shown.
    pub(super) digit: Option<Digit>,
    pub(super) spots: Vec<Spot>,
    pub(super) arcs: Vec<Arc>,
    pub(super) bands: Vec<(CellSet, HouseRole)>,
    pub(super) letters: Vec<Letter>,
    /// The cells that a frame speaks of.
    pub(super) spotlight: CellSet,
    /// The digits of each cell that are marked, here or in any frame.
    involved: Vec<Digits>,
}

impl Diagram<'_> {
    /// Whether the cells that do not matter are drawn in grey.
    fn mutes(&self) -> bool {
        matches!(self.kind, Kind::Step | Kind::NearMiss) && !self.all_candidates
    }

    /// Whether the only candidates drawn are those with a mark.
    fn is_bare(&self) -> bool {
        self.mutes() && self.sketch.needs_no_candidates
    }

    /// Even in grey, a killer's many candidates would swamp its cages.
    pub(super) fn hides_candidates(&self) -> bool {
        self.mutes() && !self.is_bare() && !self.geometry.cages().is_empty()
    }

    /// Where a sight line to an empty cell shows that its digit cannot go: that cell, and the
    /// others of the base houses that the line's source sees. Also the sketch's absent candidates.
    fn blocked(&self) -> Vec<Candidate> {
        let lacks = |c: &Candidate| {
            self.values[c.cell.index()].is_none()
                && !self.candidates[c.cell.index()].contains(c.digit)
        };
        let mut blocked = self.sketch.absent.clone();
        for link in self.sketch.links.iter().filter(|link| link.to.iter().any(lacks)) {
            blocked.extend(&link.to);
            for &(house, role) in &self.sketch.houses {
                for source in link.from.iter().filter(|_| role == HouseRole::Base) {
                    let seen = self.geometry.cells_of(house) & self.geometry.peers(source.cell);
                    blocked.extend(seen.candidates(source.digit).filter(lacks));
                }
            }
        }
        blocked
    }
}

impl<'a> Scene<'a> {
    pub(super) fn new(diagram: &'a Diagram<'a>) -> Self {
        let (geometry, sketch) = (&diagram.geometry, &diagram.sketch);
        let mut involved = vec![Digits::EMPTY; geometry.cell_count()];
        let (mut cells, mut digits) = (CellSet::EMPTY, Digits::EMPTY);
        let mut involve = |&Candidate { cell, digit }: &Candidate| {
            involved[cell.index()] |= Digits::of(digit);
            cells.insert(cell);
            digits = digits.with(digit);
        };
        sketch.marks.iter().for_each(|mark| involve(&mark.0));
        sketch.effects.candidates().chain(sketch.proved.candidates()).for_each(|c| involve(&c));
        let ends = sketch.links.iter().flat_map(|link| [&link.from, &link.to]);
        let own = diagram.reasons.iter().filter(|reason| reason.lemma.is_none());
        let states = own.flat_map(|r| [&r.on, &r.off]);
        ends.chain(states).flatten().chain(&diagram.noted_candidates).for_each(involve);
        for blocked in diagram.blocked() {
            involved[blocked.cell.index()] |= Digits::of(blocked.digit);
        }
        cells = sketch.outlines.iter().fold(cells | sketch.legible, |all, o| all | o.cells);
        cells |= sketch.letters.iter().map(|letter| letter.0).collect();

        let houses = sketch.houses.iter();
        let mut bands: Vec<_> = houses.map(|&(h, role)| (geometry.cells_of(h), role)).collect();
        bands.extend(&sketch.patches);
        let is_alone = |digit: &Digit| digits.is_subset(Digits::of(*digit));
        let digit = sketch.digit.filter(is_alone).filter(|_| !diagram.all_candidates);
        let zooms = diagram.mutes();
        let when = |condition: bool, cells| if condition { cells } else { CellSet::EMPTY };
        let wanted = bands.iter().fold(cells, |all, band| all | band.0);
        let open = cells.iter().filter(|c| diagram.values[c.index()].is_none());
        let detailed = when(zooms && digit.is_none(), open.collect());
        let mut scene = Self {
            diagram,
            layout: Layout::new(geometry, when(zooms, wanted), detailed),
            digit,
            spots: Vec::new(),
            arcs: Vec::new(),
            bands,
            letters: Vec::new(),
            spotlight: CellSet::EMPTY,
            involved,
        };
        let letters = scene.lettering();
        for cell in scene.layout.shown {
            let own: Vec<_> = letters.iter().filter(|(at, _)| *at == cell).collect();
            let corners = scene.fill(cell, own.len(), cells.contains(cell));
            for (index, (_, letter)) in own.into_iter().enumerate() {
                // With no corner free, a letter sits on the grid's lines.
                let crowded = direction([0, 2, 6, 8][index % 4], 3) * 30.0;
                let offset = corners.get(index).map_or(crowded, |&corner| corner * 20.5);
                let at = scene.layout.centre(cell) + offset;
                scene.letters.push(Letter { at, ..*letter });
            }
        }
        for index in 0..scene.spots.len() {
            scene.spots[index].mark = scene.mark_of(scene.spots[index].candidate, true);
        }
        scene.route();
        scene
    }

    /// Each lettered cell, and the emptiest cell of each piece of a lettered outline.
    fn lettering(&self) -> Vec<(Cell, Letter)> {
        let Diagram { sketch, candidates, .. } = self.diagram;
        let mut letters = Vec::new();
        let mut add = |cell, symbol, outline| {
            let at = Point::default();
            letters.push((cell, Letter { symbol, at, outline }));
        };
        for &(cell, symbol) in &sketch.letters {
            add(cell, symbol, None);
        }
        for (index, outline) in sketch.outlines.iter().enumerate() {
            let Some(symbol) = outline.letter else {
                continue;
            };
            for piece in pieces(&self.layout.geometry, outline.cells) {
                if let Some(cell) = piece.iter().min_by_key(|c| candidates[c.index()].len().max(3))
                {
                    add(cell, symbol, Some(index));
                }
            }
        }
        letters
    }

    /// Adds a cell's spots, and returns the corners that they leave free.
    fn fill(&mut self, cell: Cell, letters: usize, matters: bool) -> Vec<Point> {
        let (diagram, involved) = (self.diagram, self.involved[cell.index()]);
        let span = diagram.geometry.size().isqrt();
        let candidates =
            if diagram.is_bare() { Digits::EMPTY } else { diagram.candidates[cell.index()] };
        let mutes = diagram.mutes();
        // A killer's cages and sums take the edge of the cell.
        let caged = !diagram.geometry.cages().is_empty();
        let (centre, is_folded) = (self.layout.centre(cell), self.layout.is_folded(cell));
        let is_hidden = is_folded || diagram.hides_candidates() && !matters;
        let (shrink, drop_by) = if caged { (0.78, 5.0) } else { (1.0, 0.0) };
        let mut spots = Vec::new();
        let mut add = |digit, offset: Point, radius: f32, class, size: f32| {
            spots.push(Spot {
                candidate: cell.with(digit),
                at: centre + offset * shrink + point(0.0, drop_by),
                radius: radius * shrink,
                class,
                size: (size * shrink.max(0.86)).round(),
                mark: None,
                faint: false,
            });
        };
        let middle = Point::default();
        let mut corners = arrange(Digits::EMPTY, Digits::EMPTY, 0, 3).corners;
        if let Some(digit) = diagram.values[cell.index()] {
            let is_muted = mutes && self.digit != Some(digit) && !matters;
            let class = match (diagram.givens.contains(cell), is_muted) {
                (true, false) => "given",
                (true, true) => "given muted",
                (false, false) => "placed",
                (false, true) => "placed muted",
            };
            let (radius, size) = match is_muted {
                _ if is_folded => (12.0, 20.0),
                true => (22.0, 29.0),
                false => (22.0, 37.0),
            };
            add(digit, middle, radius, class, size);
        } else if diagram.kind == Kind::Play && !diagram.all_candidates {
            let corner = diagram.corner[cell.index()];
            for (index, digit) in corner.iter().enumerate() {
                let slot = match corner.len() {
                    ..=8 => direction([0, 2, 6, 8, 1, 7, 3, 5][index], 3),
                    _ => direction(index, span),
                };
                add(digit, slot * 19.5, 0.0, "corner", 16.0);
            }
            // Long lists take two lines.
            let width = candidates.len().div_ceil(1 + usize::from(candidates.len() > 5));
            let size = (92.0 / width as f32).min(if candidates.len() > 5 { 14.0 } else { 19.0 });
            for (index, digit) in candidates.iter().enumerate() {
                let (line, lines) = (index / width, candidates.len().div_ceil(width));
                let count = width.min(candidates.len() - line * width);
                let from_middle = |index, count| index as f32 - (count - 1) as f32 / 2.0;
                let x = from_middle(index % width, count) * size * 0.62;
                let y = from_middle(line, lines) * size * 0.9;
                add(digit, point(x, y), 0.0, "centre", size);
            }
        } else if let Some(digit) = self.digit {
            if candidates.contains(digit) || involved.contains(digit) {
                let radius = if letters > 0 { 17.0 } else { 18.0 };
                // A schematic is shown smaller than other boards.
                let radius = radius + if diagram.kind == Kind::Schematic { 3.0 } else { 0.0 };
                add(digit, middle, radius, "plain", 0.0);
            }
        } else if !is_hidden && (diagram.all_candidates || diagram.kind != Kind::Board) {
            // A reader's choices must not move the candidates that are being chosen from.
            let stays = diagram.kind == Kind::Answer;
            let marked = if stays { Digits::EMPTY } else { involved };
            let digits = candidates | involved;
            let slots = arrange(digits, marked, letters, span);
            for (digit, &offset) in digits.iter().zip(&slots.places) {
                let class = if mutes && !matters { "pencil muted" } else { "pencil" };
                let size = if candidates.contains(digit) { slots.size } else { 0.0 };
                let size = if mutes && !matters { size * 0.9 } else { size };
                add(digit, offset, slots.radius, class, size);
            }
            corners = slots.corners;
        }
        if caged {
            corners.retain(|corner| *corner != direction(0, 3));
        }
        self.spots.append(&mut spots);
        corners
    }

    /// A candidate's mark, with or without the step's effects.
    pub(super) fn mark_of(&self, candidate: Candidate, with_effects: bool) -> Option<Mark> {
        let (diagram, index) = (self.diagram, candidate.cell.index());
        let (sketch, is_open) = (&diagram.sketch, diagram.values[index].is_none());
        let unmarked = self.digit.filter(|_| is_open && !diagram.is_bare()).map(|_| Mark::Possible);
        if !self.involved[index].contains(candidate.digit) {
            return unmarked;
        }
        let role = sketch.marks.iter().find(|mark| mark.0 == candidate);
        let role = role.map(|mark| mark.1);
        let placed = with_effects && sketch.effects.placements.contains(&candidate);
        let eliminated = with_effects && sketch.effects.eliminations.contains(&candidate);
        let is_tempting = diagram.kind == Kind::NearMiss;
        let is_colour = |role: &Role| match role {
            Role::Filled | Role::Hollow | Role::SecondFilled | Role::SecondHollow => true,
            Role::Pattern | Role::End | Role::Extra | Role::Spoiler => false,
        };
        let ends = |link: &Link| link.from.contains(&candidate) || link.to.contains(&candidate);
        let joins = |link: &Link| link.role != LinkRole::Sight && ends(link);
        Some(match role {
            Some(Role::Spoiler) => Mark::Role(Role::Spoiler),
            _ if placed && is_tempting => Mark::TemptingPlacement,
            _ if eliminated && is_tempting => Mark::TemptingElimination,
            _ if placed || sketch.proved.placements.contains(&candidate) => {
                Mark::Placed(role.filter(is_colour))
            }
            _ if eliminated || sketch.proved.eliminations.contains(&candidate) => {
                Mark::Eliminated(role.filter(is_colour))
            }
            Some(Role::Pattern) if diagram.rests_on_filled_cells() => Mark::Filled,
            Some(role) => Mark::Role(role),
            None if diagram.noted_candidates.contains(&candidate) => Mark::Noted,
            None if diagram.kind == Kind::Schematic => Mark::Absent,
            None if is_open && !diagram.candidates[index].contains(candidate.digit) => {
                return diagram.blocked().contains(&candidate).then_some(Mark::Blocked);
            }
            None if sketch.links.iter().any(joins) => Mark::Node,
            None => return unmarked,
        })
    }

    pub(super) fn spot(&self, candidate: Candidate) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.candidate == candidate)
    }

    /// Whether a placement can have this cell to itself.
    pub(super) fn is_free_for_placement(&self, cell: Cell) -> bool {
        let sketch = &self.diagram.sketch;
        let ends = sketch.links.iter().flat_map(|link| [&link.from, &link.to]);
        let is_linked = ends.flatten().any(|end| end.cell == cell);
        self.diagram.kind == Kind::Step
            && sketch.letters.iter().all(|letter| letter.0 != cell)
            && self.involved[cell.index()].len() == 1
            && (self.digit.is_some() || !is_linked)
    }

    /// Routes every link once, so that each frame of a walkthrough draws the same curves.
    fn route(&mut self) {
        let obstacle = |spot: &Spot| {
            let is_involved =
                self.involved[spot.candidate.cell.index()].contains(spot.candidate.digit);
            let (radius, cost) = match spot.mark {
                Some(Mark::Blocked | Mark::Absent) => (1.0, 0.0),
                _ if is_involved => (spot.radius + 6.0, 400.0),
                Some(_) => (spot.radius + 2.0, 120.0),
                None if spot.class.ends_with("muted") => (spot.size * 0.4 + 2.0, 9.0),
                None => (spot.size * 0.4 + 3.0, 30.0),
            };
            let at = spot.at;
            Obstacle { at, radius, cost }
        };
        let letters =
            self.letters.iter().map(|letter| Obstacle { at: letter.at, radius: 13.0, cost: 80.0 });
        let mut router = Router {
            obstacles: self.spots.iter().map(obstacle).chain(letters).collect(),
            extent: self.layout.extent(),
        };
        // The links that carry the proof are routed first, and so get the straightest paths.
        let mut links: Vec<_> = self.diagram.sketch.links.iter().collect();
        links.sort_by_key(|link| match link.role {
            LinkRole::Strong => (0, 0),
            LinkRole::Weak => (1, 0),
            LinkRole::Implies(case) => (2, case),
            LinkRole::Sight => (3, 0),
        });
        for link in links {
            if let Some([from, to]) = self.nearest_ends(link) {
                let curve = router.route(from, to, link.role == LinkRole::Sight);
                self.arcs.push(Arc { link: link.clone(), curve, faint: false });
            }
        }
    }

    /// The centre and radius of the two marks, one from each end, that lie closest.
    fn nearest_ends(&self, link: &Link) -> Option<[(Point, f32); 2]> {
        let gap = |[from, to]: &[(Point, f32); 2]| (from.0 - to.0).length();
        let end = |&candidate: &Candidate| {
            let spot = self.spot(candidate)?;
            let is_cross = spot.mark == Some(Mark::Blocked);
            Some((spot.at, if is_cross { 9.0 } else { spot.radius }))
        };
        let targets = || link.to.iter().filter_map(end);
        let pairs =
            link.from.iter().filter_map(end).flat_map(|from| targets().map(move |to| [from, to]));
        pairs.filter(|[from, to]| from != to).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Whether rows and columns are the grid's own, so that cells have their usual names.
    pub(super) fn is_upright(&self) -> bool {
        self.diagram.axes == Axes::RowColumn
    }
}
