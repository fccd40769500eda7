//! Pattern overlay, told: by listing the templates if they are few, and otherwise by showing
//! where each removed candidate runs into a dead end.

use super::ExplanationBuilder;
use super::sketch::Role;
use super::words::{a, list, number};
use crate::grid::{Cell, CellSet, Digit, Geometry, House, Position};
use crate::step::templates::{Templates, each_template, houses_lacking};

/// No more templates than this are listed.
const MAX_LISTED: usize = 6;

pub(super) fn tell(t: &mut ExplanationBuilder, pattern: &Templates) {
    let (w, digit, victims) = (t.words, pattern.digit, t.victims());
    let all = t.position.places(digit);
    let definition = format!(
        "a template is one way to place all the missing {digit}s at once, so that every unit has exactly one."
    );
    if !pattern.claims.is_empty() {
        t.say(&definition).cells(all);
    }
    let position = &tell_claims(t, pattern);
    let (count, listed) = count_templates(position, digit);
    let places = position.places(digit);
    let kept = all - victims;
    match listed.first() {
        Some(&first) if count <= MAX_LISTED => {
            let legend = if count == 1 { "the only template" } else { "template 1" };
            t.mark(Role::Pattern, legend, (kept & first).candidates(digit));
            t.mark(Role::Hollow, "only in other templates", (kept - first).candidates(digit));
        }
        _ => t.mark(Role::Pattern, &format!("other places for {digit}"), kept.candidates(digit)),
    }
    t.role("templates", number(count));
    let claims =
        pattern.claims.iter().map(|claim| format!("({}){} ", claim.digit, w.cell(claim.cell)));
    t.notation(format!(
        "{}({digit}) {count} template{}",
        claims.collect::<String>(),
        if count == 1 { "" } else { "s" }
    ));
    let source = match pattern.claims.is_empty() {
        true => definition + " The candidates allow",
        false => "that leaves".into(),
    };
    t.say(format!("{source} {} for {digit}.", templates(count))).cells(places);
    if count <= MAX_LISTED {
        tell_each(t, digit, &listed);
    } else {
        let search = Search {
            geometry: position.geometry(),
            houses: houses_lacking(position, digit),
            places,
        };
        let taken = victims - places;
        if !taken.is_empty() {
            t.say(format!(
                "none can use a claimed cell, so {digit} is removed from {}.",
                w.cells(taken)
            ))
            .cells(taken)
            .concludes(taken.candidates(digit));
        }
        for victim in victims & places {
            tell_refutation(t, digit, victim, search.refute(&mut vec![victim]));
        }
    }
    let placed: CellSet = t.step.effects.placements.iter().map(|c| c.cell).collect();
    if !placed.is_empty() {
        let verb = if placed.len() == 1 { "is" } else { "are each" };
        let why = if count <= MAX_LISTED {
            "in every template".into()
        } else {
            format!("now the only place for {digit} in a unit")
        };
        t.conclude(format!("{} {verb} {why}, and so must be {digit}.", w.cells(placed)))
            .cells(placed);
    }
}

fn templates(count: usize) -> String {
    if count == 1 { "only one template".into() } else { format!("{} templates", number(count)) }
}

/// How many templates there are, and the first few.
fn count_templates(position: &Position, digit: Digit) -> (usize, Vec<CellSet>) {
    let (mut count, mut listed) = (0, Vec::new());
    each_template(position, digit, &mut |template| {
        count += 1;
        if count <= MAX_LISTED {
            listed.push(template);
        }
    });
    (count, listed)
}

/// Tells which cells other digits must have, and returns the position with those cells reserved.
fn tell_claims(t: &mut ExplanationBuilder, pattern: &Templates) -> Position {
    let mut narrowed = t.position.clone();
    if pattern.claims.is_empty() {
        t.one_digit(pattern.digit);
    }
    for (index, claims) in pattern.claims.chunk_by(|a, b| a.digit == b.digit).enumerate() {
        let digit = claims[0].digit;
        let cells: CellSet = claims.iter().map(|claim| claim.cell).collect();
        let (count, _) = count_templates(&narrowed, digit);
        let rivals: Vec<_> = narrowed.candidates_in(cells).filter(|c| c.digit != digit).collect();
        rivals.iter().for_each(|&rival| narrowed.eliminate(rival));
        let (lead, why) = match index {
            0 => (
                "other digits have templates too, and some cells are spoken for. The candidates allow",
                ", which no other digit can then use",
            ),
            _ => ("keeping clear of the cells claimed so far leaves", ""),
        };
        let subject = if count == 1 { "It claims" } else { "They all claim" };
        t.mark(Role::End, "used by every template of its digit", claims.iter().copied());
        t.say(format!(
            "{lead} {} for {digit}. {subject} {}{why}.",
            templates(count),
            t.words.cells(cells)
        ))
        .cells(cells)
        .on(claims.iter().copied())
        .off(rivals);
    }
    narrowed
}

fn tell_each(t: &mut ExplanationBuilder, digit: Digit, templates: &[CellSet]) {
    let (w, victims) = (t.words, t.victims());
    for (index, &template) in templates.iter().enumerate() {
        t.suppose(format!("Template {} of {}", index + 1, templates.len()));
        let name =
            if templates.len() == 1 { "it".into() } else { format!("template {}", index + 1) };
        t.say(format!("{name} puts {digit} in {}.", w.cells(template)))
            .cells(template)
            .on(template.candidates(digit));
    }
    t.stop_supposing();
    if !victims.is_empty() {
        t.say(format!(
            "the solution must follow a template, and none uses {}. So {digit} is removed from {}.",
            w.cells_or(victims),
            if victims.len() == 1 { "that cell" } else { "those cells" },
        ))
        .cells(victims)
        .concludes(victims.candidates(digit));
    }
}

/// A house whose every remaining place, if it has any, leads to another dead end.
struct DeadEnd {
    house: House,
    branches: Vec<(Cell, DeadEnd)>,
    /// The cells supposed earlier on which this depends.
    causes: CellSet,
}

struct Search<'a> {
    geometry: &'a Geometry,
    houses: Vec<House>,
    places: CellSet,
}

impl Search<'_> {
    /// Why no template has all the `chosen` cells, if none does.
    fn refute(&self, chosen: &mut Vec<Cell>) -> Option<DeadEnd> {
        let geometry = self.geometry;
        let free = chosen.iter().fold(self.places, |free, &cell| free - geometry.peers(cell));
        let left = |house| geometry.cells_of(house) & free;
        let unmet = self
            .houses
            .iter()
            .copied()
            .filter(|&house| !chosen.iter().any(|&cell| left(house).contains(cell)));
        let house = unmet.min_by_key(|&house| left(house).len())?;
        let blocked = (geometry.cells_of(house) & self.places) - free;
        let blocker = |cell| chosen.iter().copied().find(|&cause| geometry.sees(cause, cell));
        let mut end = DeadEnd {
            house,
            branches: Vec::new(),
            causes: blocked.iter().filter_map(blocker).collect(),
        };
        for cell in left(house) {
            chosen.push(cell);
            let branch = self.refute(chosen);
            chosen.pop();
            let branch = branch?;
            if !branch.causes.contains(cell) {
                return Some(branch);
            }
            end.causes |= branch.causes.without(cell);
            end.branches.push((cell, branch));
        }
        Some(end)
    }
}

fn tell_refutation(t: &mut ExplanationBuilder, digit: Digit, victim: Cell, end: Option<DeadEnd>) {
    let name = t.words.cell(victim);
    if let Some(end) = end {
        tell_case(t, digit, &[victim], &end);
    }
    t.stop_supposing();
    t.say(format!("so no template uses {name}, and {digit} is removed from it."))
        .cells([victim])
        .concludes([victim.with(digit)]);
}

/// Follows forced placements from the `supposed` cells, to an empty house or to further cases.
fn tell_case(t: &mut ExplanationBuilder, digit: Digit, supposed: &[Cell], mut end: &DeadEnd) {
    let (w, position) = (t.words, t.position);
    let names: Vec<_> = supposed.iter().map(|&cell| w.cell(cell)).collect();
    let verb = if supposed.len() == 1 { "is" } else { "are" };
    t.suppose(format!("Suppose {} {verb} {digit}", list(&names, "and")));
    let blocked =
        |cell| (position.geometry().peers(cell) & position.places(digit)).candidates(digit);
    t.say(format!("try {} in {}.", a(digit), names[names.len() - 1]))
        .cells(supposed.last().copied())
        .on(supposed.iter().map(|cell| cell.with(digit)))
        .off(supposed.iter().flat_map(|&cell| blocked(cell)));
    let mut supposed = supposed.to_vec();
    while let [(cell, next)] = &end.branches[..] {
        t.say(format!("the only place left in {} is then {}.", w.house(end.house), w.cell(*cell)))
            .houses([end.house])
            .cells([*cell])
            .on([cell.with(digit)])
            .off(blocked(*cell));
        supposed.push(*cell);
        end = next;
    }
    let places: CellSet = end.branches.iter().map(|&(cell, _)| cell).collect();
    let outcome = if places.is_empty() {
        format!("no place for {digit}")
    } else {
        format!("{}, and each of them fails", w.cells(places))
    };
    t.say(format!("that leaves {} with {outcome}.", w.house(end.house)))
        .houses([end.house])
        .cells(places);
    for (cell, branch) in &end.branches {
        tell_case(t, digit, &[&supposed[..], &[*cell]].concat(), branch);
    }
}
