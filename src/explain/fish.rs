//! Fish, told.

use super::ExplanationBuilder;
use super::sketch::{HouseRole, LinkRole, Role};
use super::words::{a, capitalise, number};
use crate::grid::{Cell, CellSet, Geometry, House};
use crate::step::fish::Fish;

pub(super) fn tell(t: &mut ExplanationBuilder, fish: &Fish) {
    t.one_digit(fish.digit);
    t.notation(code(t.position.geometry(), fish));
    introduce(t, fish);
    match fish.second() {
        Some(second) => siamese(t, fish, &second),
        None if fish.fins.is_empty() => finless(t, fish),
        None => finned(t, fish, t.victims()),
    }
}

/// `(7)r25/c15 fr2c3`: the base, the cover and the fins. An endo fin is `ef`.
pub(super) fn code(geometry: &Geometry, fish: &Fish) -> String {
    let endo: CellSet =
        fish.fins.iter().filter(|&fin| holding(geometry, &fish.base, fin).len() > 1).collect();
    let mut code = format!(
        "({}){}/{}",
        fish.digit,
        houses_code(geometry, &fish.base),
        houses_code(geometry, &fish.cover)
    );
    for (prefix, fins) in [(" f", fish.fins - endo), (" ef", endo)] {
        if !fins.is_empty() {
            code += &format!("{prefix}{}", geometry.cells_code(fins));
        }
    }
    match fish.second() {
        Some(second) => format!("{code} + {}", self::code(geometry, &second)),
        None => code,
    }
}

fn houses_code(geometry: &Geometry, houses: &[House]) -> String {
    let mut code = String::new();
    for (index, &house) in houses.iter().enumerate() {
        let continues = index > 0
            && geometry.side() <= 9
            && geometry.kind(houses[index - 1]) == geometry.kind(house);
        code += &geometry.house_code(house)[usize::from(continues)..];
    }
    code
}

fn holding(geometry: &Geometry, houses: &[House], cell: Cell) -> Vec<House> {
    houses.iter().copied().filter(|&house| geometry.cells_of(house).contains(cell)).collect()
}

/// "row" if these are all rows, and "unit" if they are of mixed kinds; then the plural.
fn nouns(t: &ExplanationBuilder, houses: &[House]) -> (&'static str, String) {
    let geometry = t.position.geometry();
    let kind = geometry.kind(houses[0]);
    if houses.iter().all(|&house| geometry.kind(house) == kind) {
        (geometry.kind_name(kind), t.words.kinds(kind))
    } else {
        ("unit", "units".into())
    }
}

fn by_count<'a>(cells: CellSet, one: &'a str, many: &'a str) -> &'a str {
    if cells.len() == 1 { one } else { many }
}

/// Draws the fish, names its roles, and tells its base, its cover and its fins.
pub(super) fn introduce(t: &mut ExplanationBuilder, fish: &Fish) {
    let (w, position, digit) = (t.words, t.position, fish.digit);
    let bases = nouns(t, &fish.base).1;
    t.house(
        HouseRole::Base,
        &format!("base {bases}, which each need {}", a(digit)),
        fish.base.iter().copied(),
    );
    t.mark(
        Role::Pattern,
        &format!("places for {digit} in the base"),
        fish.body(position).candidates(digit),
    );
    t.role("base", w.houses(&fish.base));
    t.role("size", number(fish.base.len()));
    for (index, &house) in fish.base.iter().enumerate() {
        let places = position.places_in(house, digit);
        let (name, cells) = (w.house(house), w.cells_or(places));
        let text = match index {
            0 => format!("{name} needs {}, which can go only in {cells}.", a(digit)),
            _ if index + 1 < fish.base.len() => format!("in {name}, it must go in {cells}."),
            _ => format!(
                "in {name}, it must go in {cells}. These {} {bases} are the base.",
                number(index + 1)
            ),
        };
        t.say(text).houses([house]).cells(places);
    }
    cover(t, fish, "");
}

/// Tells the cover and the fins. `prefix` goes before the names of their roles.
fn cover(t: &mut ExplanationBuilder, fish: &Fish, prefix: &str) {
    let (w, position, digit) = (t.words, t.position, fish.digit);
    let (body, endo) = (fish.body(position), fish.endo_fins(position));
    let (exo, covers) = (fish.fins - endo, w.houses(&fish.cover));
    let legend = format!("cover {}, which each have room for one {digit}", nouns(t, &fish.cover).1);
    t.house(HouseRole::Cover, &legend, fish.cover.iter().copied());
    t.mark(Role::Extra, "fins", fish.fins.candidates(digit));
    t.role(format!("{prefix}cover"), &covers);
    for (name, cells) in [("body", body), ("fins", fish.fins), ("endo-fins", endo)] {
        if !cells.is_empty() {
            t.role(format!("{prefix}{name}"), w.cells(cells));
        }
    }
    let lead =
        if prefix.is_empty() { "" } else { "The same base can be covered in a second way. " };
    let uncovered = fish.fins - fish.covered(position);
    if uncovered.is_empty() {
        t.say(format!("{lead}All of these places lie in {covers}, the cover."))
    } else {
        t.say(format!(
            "{lead}Apart from {}, all of these places lie in {covers}, the cover.",
            w.cells(uncovered)
        ))
    }
    .houses(fish.cover.iter().copied())
    .cells(body);
    if !exo.is_empty() {
        let verb = by_count(
            exo,
            "sticks out of the cover, and is called a fin",
            "stick out of the cover, and are called fins",
        );
        t.say(format!("{} {verb}.", w.cells(exo))).cells(exo);
    }
    for fin in endo {
        let houses = holding(position.geometry(), &fish.base, fin);
        t.say(format!("{} lies in {}, so one {digit} there would serve more than one base unit and upset the count. It is treated as a fin: an endo fin.", w.cell(fin), w.houses(&houses)))
            .cells([fin])
            .houses(houses);
    }
}

/// Tells why, with no fin true, every cover house has its digit in the body.
pub(super) fn count(t: &mut ExplanationBuilder, fish: &Fish) {
    let (digit, size) = (fish.digit, number(fish.base.len()));
    let (bases, (cover, covers)) = (nouns(t, &fish.base).1, nouns(t, &fish.cover));
    let (then, body) = (if fish.fins.is_empty() { "" } else { "then " }, fish.body(t.position));
    t.say(format!(
        "{then}the {size} base {bases} put {size} {digit}s into the {size} cover {covers}. No {cover} can take two, so each cover {cover} gets its {digit} from the base."
    ))
    .houses(fish.base.iter().chain(&fish.cover).copied())
    .cells(body)
    .off(fish.fins.candidates(digit));
}

/// Tells why body cells that lie in two cover houses are false when no fin is true.
fn cannibals(t: &mut ExplanationBuilder, fish: &Fish, victims: CellSet) {
    let (w, digit) = (t.words, fish.digit);
    let eaten = victims & fish.body(t.position);
    if !eaten.is_empty() {
        t.role("cannibals", w.cells(eaten));
    }
    for cell in eaten {
        let houses = holding(t.position.geometry(), &fish.cover, cell);
        t.say(format!(
            "{} is part of the fish, but it lies in {}. {} there would use up more than one cover unit and leave too few for the rest of the base, so it is not {digit}. This is called cannibalism.",
            w.cell(cell),
            w.houses(&houses),
            capitalise(&a(digit)),
        ))
        .houses(houses)
        .cells([cell])
        .off([cell.with(digit)]);
    }
}

/// The two diagonals of a fish with four corners, which are the only ways to fill it.
fn diagonals(t: &ExplanationBuilder, fish: &Fish) -> Option<[[Cell; 2]; 2]> {
    let geometry = t.position.geometry();
    let (&[first, second], &[left, right]) = (&fish.base[..], &fish.cover[..]) else {
        return None;
    };
    let corner =
        |base, cover| (t.position.places_in(base, fish.digit) & geometry.cells_of(cover)).single();
    let ways = [
        [corner(first, left)?, corner(second, right)?],
        [corner(first, right)?, corner(second, left)?],
    ];
    let corners: CellSet = ways.into_iter().flatten().collect();
    (corners.len() == 4 && ways.iter().all(|&[a, b]| !geometry.sees(a, b))).then_some(ways)
}

fn finless(t: &mut ExplanationBuilder, fish: &Fish) {
    let (w, digit, victims) = (t.words, fish.digit, t.victims());
    let (body, covers) = (fish.body(t.position), nouns(t, &fish.cover).1);
    if let Some(ways) = diagonals(t, fish) {
        t.role("corners", w.cells(body));
        for (way, &[start, end]) in ways.iter().enumerate() {
            let [other, blocked] = ways[1 - way];
            t.suppose(format!("Suppose {} is {digit}", w.cell(start)));
            t.say(format!(
                "if {}{} is {digit}, {} cannot be, as they share {}. So {} has its {digit} in {}.",
                ["", "instead "][way],
                w.cell(start),
                w.cell(blocked),
                w.house(fish.cover[way]),
                w.house(fish.base[1]),
                w.cell(end),
            ))
            .houses([fish.cover[way], fish.base[1]])
            .cells([start, end])
            .on([start.with(digit), end.with(digit)])
            .off([other.with(digit), blocked.with(digit)]);
        }
        t.stop_supposing();
        t.say(format!(
            "either way, {} each get their {digit} from one of the four corners.",
            w.houses(&fish.cover)
        ))
        .houses(fish.cover.iter().copied())
        .cells(body);
    } else {
        count(t, fish);
    }
    cannibals(t, fish, victims);
    let cause = if victims.is_subset(body) {
        "so".into()
    } else if victims.intersects(body) {
        format!("outside the base, no cell of the cover {covers} can be {digit} either. So")
    } else {
        format!("no other cell of the cover {covers} can be {digit}, so")
    };
    t.conclude(format!("{cause} {}.", t.result()))
        .houses(fish.cover.iter().copied())
        .cells(victims);
}

/// Tells both cases, a fin true and none, and concludes these victims.
fn finned(t: &mut ExplanationBuilder, fish: &Fish, victims: CellSet) {
    let (w, position, digit, fins) = (t.words, t.position, fish.digit, fish.fins);
    let geometry = position.geometry();
    let (names, body) = (w.cells_or(victims), fish.body(position));
    for (fin, victim) in fins.iter().flat_map(|fin| victims.iter().map(move |victim| (fin, victim)))
    {
        t.link(LinkRole::Sight, &[fin.with(digit)], &[victim.with(digit)]);
    }

    t.suppose(format!("Suppose {} is {digit}", by_count(fins, "the fin", "a fin")));
    let shared = geometry.houses_holding(fins | victims).next();
    let sight = match shared {
        Some(house) => {
            format!("{} {}", by_count(victims, "shares", "share"), w.house(house))
                + by_count(fins, " with the fin", " with every fin")
        }
        None => format!(
            "{} {}",
            by_count(victims, "sees", "see"),
            by_count(fins, "the fin", "every fin")
        ),
    };
    t.say(format!(
        "if {} is {digit}, then {} cannot be, because {} {sight}.",
        w.cells_or(fins),
        w.cells(victims),
        by_count(victims, "it", "they")
    ))
    .houses(shared)
    .cells(fins | victims)
    .on(fins.single().map(|fin| fin.with(digit)))
    .off(victims.candidates(digit));

    let no_fin = format!("{} {digit}", by_count(fins, "the fin is not", "no fin is"));
    t.suppose(format!("Suppose {no_fin}"));
    let thin = fish.thin_houses(position);
    let is_basic = fish.base.iter().chain(&fish.cover).all(|&house| geometry.kind(house).is_line())
        && nouns(t, &fish.base).0 != "unit";
    let once = if fish.endo_fins(position).is_empty() { "" } else { ", and in only one base unit" };
    let remark = match thin.first() {
        Some(&house) if is_basic => {
            let last = position.places_in(house, digit) - fins;
            format!(
                " That leaves {} with only {}, which is what makes this fish sashimi.",
                w.house(house),
                w.cells(last)
            )
        }
        _ => String::new(),
    };
    t.say(format!(
        "if instead {no_fin}, every place left in the base is in the cover{once}.{remark}"
    ))
    .houses(fish.base.iter().copied())
    .cells(body)
    .off(fins.candidates(digit));
    count(t, fish);
    let outside = victims - body;
    if !outside.is_empty() {
        let crossing = |house: &&House| geometry.cells_of(**house).intersects(outside);
        let houses: Vec<_> = fish.cover.iter().filter(crossing).copied().collect();
        t.say(format!(
            "{} {} in {} but outside the base, so again {} cannot be {digit}.",
            w.cells(outside),
            by_count(outside, "is", "are"),
            w.houses(&houses),
            by_count(outside, "it", "they"),
        ))
        .houses(houses)
        .cells(outside)
        .off(outside.candidates(digit));
    }
    cannibals(t, fish, victims);

    t.stop_supposing();
    t.say(format!("one of the two cases must hold, and neither allows {digit} in {names}, so it is removed from {}.", by_count(victims, "that cell", "those cells")))
        .cells(victims)
        .concludes(victims.candidates(digit));
}

fn siamese(t: &mut ExplanationBuilder, first: &Fish, second: &Fish) {
    let ours = t.victims() & first.victims(t.position);
    finned(t, first, ours);
    cover(t, second, "second-");
    finned(t, second, t.victims() - ours);
}
