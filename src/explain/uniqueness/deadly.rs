//! Why a pattern would give a second solution.

use super::{Scene, every_unit};
use crate::catalogue::Technique::*;
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{Key, LinkRole};
use crate::explain::words::{list, number};
use crate::grid::{Candidate, CellSet, Digits, HouseKind};
use crate::step::uniqueness::filling;

pub(super) fn tell(t: &mut ExplanationBuilder, scene: &Scene) {
    let filling = filling(scene.deadly, t.position).unwrap_or_default();
    match t.step.technique {
        BugLite => bug_lite(t, scene, &filling),
        ExtendedRectangle => extended(t, scene, &filling),
        _ => rectangle(t, scene, &filling),
    }
    t.stop_supposing();
    let (w, part) = (t.words, scene.part);
    let ways: Vec<_> = match scene.extra_digits().single() {
        Some(digit) => vec![format!("{digit} in {}", w.cells_or(scene.roof))],
        None => {
            let way = |cell| {
                let extras = scene.extras.iter().filter(|extra| extra.cell == cell);
                let digits = extras.map(|extra| extra.digit).collect();
                format!("{} in {}", w.digits_or(digits), w.cell(cell))
            };
            scene.roof.iter().map(way).collect()
        }
    };
    t.say(format!(
        "This step assumes that the puzzle has exactly one solution, so some {part} must take an \
         extra candidate instead: {}.",
        ways.join(", or ")
    ))
    .cells(scene.roof);
}

/// "two rows, two columns and two boxes".
fn extent(t: &ExplanationBuilder, cells: CellSet) -> String {
    let geometry = t.position.geometry();
    let counts = [HouseKind::Row, HouseKind::Column, HouseKind::Box].map(|kind| {
        let met =
            |&house: &_| geometry.kind(house) == kind && geometry.cells_of(house).intersects(cells);
        let count = geometry.houses().filter(met).count();
        format!("{} {}", number(count), t.words.kinds(kind))
    });
    list(&counts, "and")
}

/// "2 in r1c1 and r2c4, and 7 in r1c4 and r2c1".
fn arrangement(t: &ExplanationBuilder, filling: &[Candidate]) -> String {
    let digits: Digits = filling.iter().map(|c| c.digit).collect();
    let clauses = digits.iter().map(|digit| {
        let cells = filling.iter().filter(|c| c.digit == digit).map(|c| c.cell);
        format!("{digit} in {}", t.words.cells(cells.collect()))
    });
    clauses.collect::<Vec<_>>().join(", and ")
}

/// Each cell with the other digit of its pair.
fn flipped(scene: &Scene, filling: &[Candidate]) -> Vec<Candidate> {
    let cores = scene.deadly.cores.iter().zip(filling);
    cores
        .filter_map(|(&(cell, core), chosen)| Some(cell.with(core.without(chosen.digit).first()?)))
        .collect()
}

/// Shows one filling under the banner that is up, and then its twin.
fn swap(
    t: &mut ExplanationBuilder,
    scene: &Scene,
    frames: [(String, &[Candidate]); 2],
    banner: String,
) {
    let (position, cells) = (t.position, scene.deadly.cells());
    let mut banner = Some(banner);
    for (text, filling) in frames {
        t.say(text)
            .cells(cells)
            .on(filling.iter().copied().filter(|&c| position.has(c)))
            .off(scene.extras.iter().copied());
        if let Some(banner) = banner.take() {
            t.suppose(banner);
        }
    }
}

fn rectangle(t: &mut ExplanationBuilder, scene: &Scene, filling: &[Candidate]) {
    let (w, position) = (t.words, t.position);
    let (cells, digits) = (scene.deadly.cells(), scene.deadly.digits());
    let (both, filled) = (w.digits(digits), cells - position.open());
    let twin = flipped(scene, filling);
    let contents = if filled.is_empty() {
        let bare = cells - scene.roof;
        let verb = if bare.len() == 1 { "has" } else { "have" };
        format!("{} {verb} no candidates but {both}.", w.cells(bare))
    } else {
        t.role("solved", w.cells(filled));
        let none = if filled.len() == 2 { "neither" } else { "none" };
        format!("{} are solved, but {none} was a given.", w.cells(filled))
    };
    t.say(format!(
        "{} are the corners of a rectangle that lies in just {}. {contents}",
        w.cells(cells),
        extent(t, cells)
    ))
    .cells(cells);
    let mut swapped = format!(
        "Swap the two digits, and every {} would still hold the same digits as before. No given \
         would change, so that would be a second solution.",
        every_unit(t)
    );
    if filled.is_empty() && !twin.iter().chain(filling).all(|&c| position.has(c)) {
        swapped += " It makes no difference that a corner has already lost one of the two as a \
                    candidate: the swap breaks no rule.";
    }
    let alternating = format!(
        "If all four corners ended up as {}, the digits would alternate: {}{}.",
        w.digits_or(digits),
        if filled.is_empty() { "say " } else { "" },
        arrangement(t, filling)
    );
    t.suppose(format!("Suppose the corners hold only {both}"));
    let banner = format!("Suppose {both} change places");
    swap(t, scene, [(alternating, filling), (swapped, &twin)], banner);
}

fn extended(t: &mut ExplanationBuilder, scene: &Scene, filling: &[Candidate]) {
    let (w, geometry) = (t.words, t.position.geometry());
    let (cells, digits) = (scene.deadly.cells(), w.digits(scene.deadly.digits()));
    let holding = |count| {
        let lines = geometry.houses().filter(|&h| geometry.kind(h).is_line());
        lines.filter(move |&house| (geometry.cells_of(house) & cells).len() == count)
    };
    let sides: Vec<_> = holding(3).collect();
    let across = |chosen: &Candidate| {
        let mut rungs = holding(2).map(|house| geometry.cells_of(house) & cells);
        let rung = rungs.find(|rung| rung.contains(chosen.cell))?;
        Some(rung.without(chosen.cell).first()?.with(chosen.digit))
    };
    let twin: Vec<_> = filling.iter().filter_map(across).collect();
    t.role("sides", w.houses(&sides));
    t.say(format!(
        "{} make a rectangle of six cells that lies in just {}. Each has at least two of \
         the candidates {digits}.",
        w.cells(cells),
        extent(t, cells)
    ))
    .cells(cells);
    t.suppose(format!("Suppose the six cells hold only {digits}"));
    let filled = format!(
        "If nothing else went in them, each long side, in {}, would hold {digits} in some order.",
        w.houses(&sides)
    );
    let swapped = format!(
        "Exchange the two long sides, cell for cell, and every {} would still hold the same digits \
         as before. That would be a second solution.",
        every_unit(t)
    );
    let banner = "Suppose the long sides change places".into();
    swap(t, scene, [(filled, filling), (swapped, &twin)], banner);
}

fn bug_lite(t: &mut ExplanationBuilder, scene: &Scene, filling: &[Candidate]) {
    let (w, cores) = (t.words, &scene.deadly.cores);
    let mut pairs: Vec<_> = cores.iter().map(|&(_, core)| core).collect();
    pairs.sort_unstable();
    pairs.dedup();
    if let [pair] = pairs[..] {
        ring(t, scene.deadly.cells(), pair);
    }
    let describe = |&pair: &Digits| {
        let cells = cores.iter().filter(|core| core.1 == pair).map(|core| core.0);
        format!("{} in {}", w.digits(pair), w.cells(cells.collect()))
    };
    t.say(format!(
        "Look at one pair of candidates in each of {} cells: {}.",
        number(cores.len()),
        pairs.iter().map(describe).collect::<Vec<_>>().join("; ")
    ))
    .cells(scene.deadly.cells());
    t.suppose("Suppose every cell takes a digit of its pair");
    let counted = format!(
        "Counting only those pairs, each digit appears exactly twice, or not at all, in every {}.",
        every_unit(t)
    );
    let swapped = "So if the cells were filled from their pairs, each could switch to its other \
                   digit. Every unit would keep the same digits, making a second solution.";
    let twin = flipped(scene, filling);
    let banner = "Suppose every cell switches to its other digit".into();
    swap(t, scene, [(counted, filling), (swapped.into(), &twin)], banner);
}

/// Joins the cells of a unique loop along their rows and columns.
fn ring(t: &mut ExplanationBuilder, cells: CellSet, pair: Digits) {
    let (position, geometry) = (t.position, t.words.0);
    for line in geometry.houses().filter(|&house| geometry.kind(house).is_line()) {
        let Some([a, b]) = (geometry.cells_of(line) & cells).pair() else { continue };
        if let Some(digit) = (pair & position.marks(a) & position.marks(b)).first() {
            t.link(LinkRole::Weak, &[a.with(digit)], &[b.with(digit)]);
            t.legend(Key::Link(LinkRole::Weak), "the loop: neighbours on it differ");
        }
    }
}
