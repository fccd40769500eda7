//! Singles, intersections and subsets, told.

use super::ExplanationBuilder;
use super::sketch::{HouseRole, LinkRole, Role};
use super::words::{a, number};
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, House, Position};
use crate::step::basics::Basic;

pub(super) fn tell(t: &mut ExplanationBuilder, pattern: &Basic) {
    match *pattern {
        Basic::NakedSingle { cell } => naked_single(t, cell),
        Basic::HiddenSingle { house, digit } if t.step.technique == Technique::FullHouse => {
            full_house(t, house, digit)
        }
        Basic::HiddenSingle { house, digit } => hidden_single(t, house, digit),
        Basic::Intersection { base, cover, digit } => intersection(t, base, cover, digit),
        Basic::NakedSubset { house, cells } => naked_subset(t, house, cells),
        Basic::HiddenSubset { house, digits } => hidden_subset(t, house, digits),
    }
}

/// Names the cell and house of a single, and returns the cell.
fn single_in(t: &mut ExplanationBuilder, house: House, digit: Digit) -> CellSet {
    let cell = t.position.places_in(house, digit);
    t.role("cell", t.words.cells(cell));
    t.role("unit", t.words.house(house));
    t.notation(format!("({digit}){}", t.position.geometry().house_code(house)));
    cell
}

fn full_house(t: &mut ExplanationBuilder, house: House, digit: Digit) {
    let w = t.words;
    let cell = single_in(t, house, digit);
    t.house(HouseRole::Base, &format!("the {} with one gap", w.kind(house)), [house]);
    t.legible(w.0.cells_of(house));
    t.say(format!("{} has one empty cell, {}.", w.house(house), w.cells(cell)))
        .houses([house])
        .cells(cell);
    t.conclude(format!("The only digit that it lacks is {digit}, so {}.", t.result()))
        .houses([house]);
}

fn naked_single(t: &mut ExplanationBuilder, cell: Cell) {
    let (w, position) = (t.words, t.position);
    let geometry = position.geometry();
    let name = w.cell(cell);
    let mut unseen = geometry.digits() - position.marks(cell);
    t.role("cell", &name);
    t.notation(format!("({}){name}", position.marks(cell)));
    for &house in geometry.houses_of(cell) {
        let filled = geometry
            .members(house)
            .iter()
            .filter_map(|&peer| Some(peer.with(position.value(peer)?)));
        let blockers: Vec<_> = filled.filter(|blocker| unseen.contains(blocker.digit)).collect();
        let digits: Digits = blockers.iter().map(|blocker| blocker.digit).collect();
        if !digits.is_empty() {
            unseen -= digits;
            t.house(HouseRole::Base, "the cell’s own units", [house]);
            t.mark(Role::Pattern, "digits that the cell sees", blockers.iter().copied());
            t.say(format!(
                "{name} cannot be {}, which {} already has.",
                w.digits_or(digits),
                w.house(house)
            ))
            .houses([house])
            .cells(blockers.iter().map(|blocker| blocker.cell).chain([cell]));
        }
    }
    if !unseen.is_empty() {
        t.say(format!("Earlier reasoning has taken {} from {name}.", w.digits(unseen)))
            .cells([cell]);
    }
    t.conclude(format!("That leaves one digit, so {}.", t.result()));
}

fn hidden_single(t: &mut ExplanationBuilder, house: House, digit: Digit) {
    let (w, position) = (t.words, t.position);
    let geometry = position.geometry();
    let cell = single_in(t, house, digit);
    t.one_digit(digit);
    t.house(HouseRole::Base, &format!("the {} that needs the {digit}", w.kind(house)), [house]);
    let mut others = (geometry.cells_of(house) & position.open()) - cell;
    t.say(format!("{} must have its {digit} somewhere.", w.house(house))).houses([house]);
    while let Some((blocker, blocked)) = best_blocker(position, digit, others) {
        others -= blocked;
        t.mark(Role::Pattern, &format!("{} already placed", a(digit)), [blocker]);
        // One line a direction is enough: to the farthest cell, past the nearer ones.
        let distance = |cell: &Cell| {
            geometry.row(*cell).abs_diff(geometry.row(blocker.cell))
                + geometry.column(*cell).abs_diff(geometry.column(blocker.cell))
        };
        let in_line =
            geometry.houses_holding(blocked.with(blocker.cell)).any(|h| geometry.kind(h).is_line());
        let targets = if in_line {
            blocked.iter().max_by_key(distance).into_iter().collect()
        } else {
            blocked
        };
        for target in targets.candidates(digit) {
            t.link(LinkRole::Sight, &[blocker], &[target]);
        }
        t.say(format!("{} rules out {}.", w.candidate(blocker), w.cells(blocked)))
            .houses([house])
            .cells(blocked.with(blocker.cell));
    }
    if !others.is_empty() {
        t.absent(others.candidates(digit));
        t.say(format!("Earlier reasoning has taken {digit} from {}.", w.cells(others)))
            .houses([house])
            .cells(others);
    }
    t.conclude(format!("One place is left in the {}, so {}.", w.kind(house), t.result()))
        .houses([house]);
}

/// The placed digit that sees most of these cells.
fn best_blocker(position: &Position, digit: Digit, cells: CellSet) -> Option<(Candidate, CellSet)> {
    let blockers = position
        .placed(digit)
        .candidates(digit)
        .map(|c| (c, position.geometry().peers(c.cell) & cells));
    blockers.filter(|(_, blocked)| !blocked.is_empty()).max_by_key(|(_, blocked)| blocked.len())
}

fn intersection(t: &mut ExplanationBuilder, base: House, cover: House, digit: Digit) {
    let (w, geometry) = (t.words, t.position.geometry());
    let cells = t.position.places_in(base, digit);
    let (base_name, cover_name) = (w.house(base), w.house(cover));
    t.one_digit(digit);
    t.role("base", &base_name);
    t.role("cover", &cover_name);
    t.notation(format!("{digit} {}\\{}", geometry.house_code(base), geometry.house_code(cover)));
    t.house(HouseRole::Base, &format!("the {} that needs the {digit}", w.kind(base)), [base]);
    t.house(HouseRole::Cover, &format!("the {} that it must use", w.kind(cover)), [cover]);
    t.mark(Role::Pattern, &format!("one of these is the {digit}"), cells.candidates(digit));
    t.say(format!("In {base_name}, {digit} can go only in {}.", w.cells_or(cells)))
        .houses([base])
        .cells(cells);
    t.say(format!("Whichever it is, that cell is also in {cover_name}, and is its one {digit}."))
        .houses([base, cover])
        .cells(cells);
    t.conclude(format!("No other cell of {cover_name} can be {digit}, so {}.", t.result()))
        .houses([cover])
        .cells(cells);
}

fn naked_subset(t: &mut ExplanationBuilder, house: House, cells: CellSet) {
    let (w, position) = (t.words, t.position);
    let geometry = position.geometry();
    let (digits, count) = (position.marks_in(cells), number(cells.len()));
    let mut beyond = t.victims() - geometry.cells_of(house);
    let mut houses = vec![house];
    for other in geometry.houses_holding(cells) {
        if beyond.intersects(geometry.cells_of(other)) {
            beyond -= geometry.cells_of(other);
            houses.push(other);
        }
    }
    let names = w.houses(&houses);
    t.role("unit", &names);
    t.notation(format!("({digits}){}", geometry.cells_code(cells)));
    t.house(
        HouseRole::Cover,
        &format!("where the {count} digits are used up"),
        houses.iter().copied(),
    );
    t.mark(
        Role::Pattern,
        &format!("{count} digits in {count} cells"),
        position.candidates_in(cells),
    );
    t.say(format!(
        "Between them, {} have only {count} candidates: {}.",
        w.cells(cells),
        w.digits(digits)
    ))
    .cells(cells);
    t.say(format!(
        "The cells share {names}, so no two can be alike, and each of those digits is used."
    ))
    .houses(houses.iter().copied())
    .cells(cells);
    t.conclude(format!("None is left for another cell there, so {}.", t.result()))
        .houses(houses)
        .cells(cells);
}

fn hidden_subset(t: &mut ExplanationBuilder, house: House, digits: Digits) {
    let (w, position) = (t.words, t.position);
    let cells =
        digits.iter().fold(CellSet::EMPTY, |all, digit| all | position.places_in(house, digit));
    let count = number(cells.len());
    let inside: Vec<_> =
        position.candidates_in(cells).filter(|c| digits.contains(c.digit)).collect();
    t.role("unit", w.house(house));
    t.notation(format!(
        "({digits}){} in {}",
        position.geometry().cells_code(cells),
        position.geometry().house_code(house)
    ));
    t.house(HouseRole::Base, &format!("the {} that needs the digits", w.kind(house)), [house]);
    t.legible(w.0.cells_of(house) & position.open());
    t.mark(Role::Pattern, &format!("{count} digits with {count} places"), inside.iter().copied());
    let places: Vec<_> = digits
        .iter()
        .map(|digit| format!("{digit} only in {}", w.cells_or(position.places_in(house, digit))))
        .collect();
    let places = if inside.len() == cells.len() * cells.len() {
        format!("{} only in {}", w.digits(digits), w.cells(cells))
    } else {
        places.join("; ")
    };
    t.say(format!("{} has room for {places}.", w.house(house))).houses([house]).cells(cells);
    t.say(format!("{count} digits need {count} cells, so they fill {}.", w.cells(cells)))
        .cells(cells);
    t.conclude(format!("There is no room in them for anything else, so {}.", t.result()))
        .cells(cells);
}
