//! Forcing chains, forcing nets and kraken fish, told.

mod branch;

use super::ExplanationBuilder;
use super::sketch::{HouseRole, Key, LinkRole, Role};
use super::words::{list, number};
use crate::grid::{Candidate, CellSet, Digits};
use crate::step::forcing::{Branch, Forcing, Kraken, Root};
use crate::step::{Forbidden, Truth};
use branch::cells;

pub(super) fn tell(t: &mut ExplanationBuilder, pattern: &Forcing) {
    let (w, branches) = (t.words, &pattern.branches);
    let premises: Vec<_> = branches.iter().map(|branch| branch.premise).collect();
    let mut prefix = String::new();
    match &pattern.root {
        Root::Contradiction => {}
        Root::Candidate => {
            t.say(format!(
                "Either {} or it is not. Follow both cases.",
                branch::premise(w, &branches[0])
            ))
            .cells([premises[0].cell]);
        }
        Root::Truth(Truth::Cell(cell)) => {
            let (name, digits) = (w.cell(*cell), w.digits_or(t.position.marks(*cell)));
            t.outline(None, "the cell whose candidates are tried", CellSet::of(*cell));
            t.say(format!("{name} must be {digits}. Follow each case in turn.")).cells([*cell]);
        }
        Root::Truth(Truth::House(house, digit)) => {
            let (name, places) = (w.house(*house), cells(&premises));
            t.role("unit", &name);
            t.house(
                HouseRole::Base,
                &format!("the {} that needs the {digit}", w.kind(*house)),
                [*house],
            );
            t.say(format!(
                "{name} must have its {digit} in {}. Follow each case in turn.",
                w.cells_or(places)
            ))
            .houses([*house])
            .cells(places);
        }
        Root::Truth(Truth::Extras(rectangle)) => prefix = open_rectangle(t, rectangle, &premises),
        Root::Fish(fish) => prefix = open_kraken(t, fish, &premises),
    }
    // A kraken of type 1 has a case without a branch: that no fin is true.
    let fishes_first = matches!(&pattern.root, Root::Fish(kraken) if kraken.branching.is_none());
    for (index, branch) in branches.iter().enumerate() {
        let opening = match (index, branches.len() - index) {
            (0, _) if fishes_first => "Now suppose",
            (0, 1) if pattern.root == Root::Contradiction => {
                &format!("Start at {}, and suppose", t.letter('S', branch.premise.cell))
            }
            (0, 1) => "Suppose",
            (0, _) => "First suppose",
            (_, 1) if index > 1 => "Lastly, suppose",
            _ => "Now start again, and suppose",
        };
        branch::tell(t, branch, &branches[..index], opening);
        let legend = match branches.len() {
            1 => "leads to".into(),
            _ => format!("if {}", branch::premise(w, branch)),
        };
        t.legend(Key::Link(LinkRole::Implies(index as u8)), &legend);
        if pattern.root != Root::Contradiction {
            tell_outcome(t, branch);
        }
    }
    let forced = pattern.inferences().flat_map(|inference| &inference.left);
    // A rectangle or a fish has taken the plain marks.
    let (forced_role, premise_role, legend) = match &pattern.root {
        Root::Truth(Truth::Extras(_)) => {
            (Role::SecondFilled, Role::Extra, "extra candidates, each supposed in turn")
        }
        Root::Fish(Kraken { branching: None, .. }) => (Role::SecondFilled, Role::Extra, "fins"),
        Root::Fish(_) => (Role::SecondFilled, Role::End, "each supposed in turn"),
        _ => (Role::Filled, Role::End, "supposed"),
    };
    let alone = pattern.branches.len() == 1;
    t.mark(
        forced_role,
        if alone { "forced" } else { "forced in one of the cases" },
        forced.copied(),
    );
    t.mark(premise_role, legend, premises.iter().copied());
    let codes: Vec<_> = branches.iter().map(|b| branch::notation(t, b)).collect();
    t.notation(format!("{prefix}{}", codes.join(" || ")));
    let cases: Vec<_> = branches.iter().map(|b| branch::premise(w, b)).collect();
    t.role("premise", list(&cases, "or"));
    t.role("start", w.cells(cells(&premises)));
    t.role("branches", number(branches.len()));
    t.role("length", number(pattern.inferences().count()));
    if pattern.root == Root::Contradiction {
        conclude_contradiction(t, &branches[0]);
    } else {
        let cases = branches.len() + usize::from(fishes_first);
        let all = if cases == 2 { "both".into() } else { format!("all {}", number(cases)) };
        t.conclude(format!(
            "At least one of the cases is true, and {all} agree, so {}.",
            t.result()
        ));
    }
}

/// Says what a branch's last fact rules out. A placement has been said already.
fn tell_outcome(t: &mut ExplanationBuilder, branch: &Branch) {
    let (w, victims) = (t.words, &t.step.effects.eliminations);
    if victims.is_empty() {
        return;
    }
    let end = branch.fact(branch.outcome());
    let (inside, outside): (Vec<Candidate>, Vec<_>) =
        victims.iter().partition(|victim| victim.digit != end[0].digit);
    let mut clauses = Vec::new();
    if let Some(victim) = inside.first() {
        let digits: Digits = inside.iter().map(|victim| victim.digit).collect();
        clauses.push(format!("{} is not {}", w.cell(victim.cell), w.digits_or(digits)));
    }
    if !outside.is_empty() {
        let (verb, they) = if outside.len() == 1 { ("sees", "it is") } else { ("see", "they are") };
        let (places, source) = (w.cells(cells(&outside)), branch::fact(w, end));
        clauses.push(format!("{places} {verb} {source}, so {they} not {}", end[0].digit));
    }
    for &victim in &outside {
        t.link(LinkRole::Sight, end, &[victim]);
    }
    t.say(format!("In this case {}.", clauses.join("; and ")))
        .cells(cells(end) | cells(victims))
        .off(victims.iter().copied());
}

fn conclude_contradiction(t: &mut ExplanationBuilder, branch: &Branch) {
    let w = t.words;
    match branch.inferences.last().map(|last| &last.truth) {
        Some(&Truth::Cell(cell)) => {
            t.outline(None, "the cell left with no digit", CellSet::of(cell));
            t.role("contradiction", format!("{} has no digit left", w.cell(cell)));
        }
        Some(&Truth::House(house, digit)) => {
            t.house(
                HouseRole::Base,
                &format!("the {} left with no {digit}", w.kind(house)),
                [house],
            );
            t.role("contradiction", format!("{} has no place for {digit}", w.house(house)));
        }
        _ => {}
    }
    let supposed = branch::premise(w, branch);
    t.conclude(format!("It was wrong to suppose that {supposed}, so {}.", t.result()))
        .cells([branch.premise.cell]);
}

/// Returns the start of the notation.
fn open_rectangle(
    t: &mut ExplanationBuilder,
    rectangle: &Forbidden,
    extras: &[Candidate],
) -> String {
    let (w, corners, digits) = (t.words, rectangle.cells(), rectangle.digits());
    let (names, pair) = (w.cells(corners), w.digits(digits));
    let core = t.position.candidates_in(corners).filter(|c| digits.contains(c.digit));
    t.mark(Role::Pattern, "the rectangle’s two digits", core);
    t.outline_each("the rectangle", corners);
    let options: Vec<_> = extras.iter().map(|&extra| w.candidate(extra)).collect();
    t.role("rectangle", &names);
    t.role("pair", &pair);
    t.role("extras", list(&options, "and"));
    t.suppose(format!("Suppose the corners hold only {pair}"));
    t.say(format!("If {names} held only {pair}, the two digits could be swapped, and the puzzle would have two solutions."))
        .cells(corners)
        .off(extras.iter().copied());
    t.stop_supposing();
    t.say(format!(
        "This step assumes that it has just one, so some other candidate of those cells is true: {}. Follow each case in turn.",
        list(&options, "or")
    ))
    .cells(cells(extras));
    format!("UR({digits}){}: ", t.position.geometry().cells_code(corners))
}

/// Returns the start of the notation.
fn open_kraken(
    t: &mut ExplanationBuilder,
    Kraken { fish, branching }: &Kraken,
    premises: &[Candidate],
) -> String {
    let (w, digit) = (t.words, fish.digit);
    let (fin, no_fin) = match fish.fins.len() {
        1 => ("the fin", "the fin is not"),
        _ => ("a fin", "no fin is"),
    };
    super::fish::introduce(t, fish);
    t.role("digit", digit);
    t.suppose(format!("Suppose {no_fin} {digit}"));
    t.say(format!("Suppose {no_fin} {digit}.")).cells(fish.fins).off(fish.fins.candidates(digit));
    super::fish::count(t, fish);
    if let Some(house) = *branching {
        let places = cells(premises);
        t.role("unit", w.house(house));
        t.say(format!(
            "So the {digit} of {} is in {}.",
            w.house(house),
            w.cells_or(places - fish.fins)
        ))
        .houses([house])
        .cells(places - fish.fins);
        t.stop_supposing();
        t.say(format!(
            "Otherwise {fin} is {digit}. Either way, {} is {digit}. Follow each case in turn.",
            w.cells_or(places)
        ))
        .cells(places);
    } else {
        let victims = t.victims();
        t.say(format!("In this case {} cannot be {digit}. Otherwise {fin} is {digit}, and that needs a chain.", w.cells(victims)))
            .cells(victims)
            .off(victims.candidates(digit));
    }
    format!("{}: ", super::fish::code(w.0, fish))
}
