//! Explains the steps that only killer sudoku has.

use super::ExplanationBuilder;
use super::sketch::{HouseRole, Role};
use crate::grid::{Candidate, CellSet, Digit, Digits, House, Position};
use crate::messages::{Message, Value, message};
use crate::step::Effects;
use crate::step::killer::{Killer, counted_cages, each_filling};

/// More combinations than this are counted rather than listed.
const MAX_LISTED: usize = 8;

pub(super) fn explain(out: &mut ExplanationBuilder, pattern: &Killer) {
    match *pattern {
        Killer::Combinations { cage } => {
            let total = introduce_cage(out, cage);
            conclude_sum(out, cage, total);
        }
        Killer::Locked { cage, digit } => locked_digit(out, cage, digit),
        Killer::RuleOf45 { ref houses, cells, outies } => rule_of_45(out, houses, cells, outies),
    }
}

/// Says what a cage adds up to, and returns that.
fn introduce_cage(out: &mut ExplanationBuilder, cage: CellSet) -> u32 {
    let geometry = out.geometry();
    let total =
        geometry.cages().iter().find(|other| other.cells == cage).map_or(0, |cage| cage.sum);
    out.outline(None, message!("cage-legend"), cage);
    out.role("cage", cage);
    out.role("sum", total);
    out.notation(out.term(message!("notation-cage", total, cells = geometry.cells_code(cage))));
    out.say(message!("cage-total", cage, total)).cells(cage);
    total
}

/// The ways in which the empty cells of a group can make up its total.
struct Combinations {
    /// Each as a sum, such as `1+2+4`, in order.
    sums: Vec<String>,
    /// The candidates that have a part in some sum.
    used: Vec<Candidate>,
}

impl Combinations {
    fn of(position: &Position, cells: CellSet, total: u32) -> Self {
        let (mut combinations, mut used) = (Vec::new(), Vec::new());
        each_filling(position, cells, total, &mut |filling| {
            let mut digits: Vec<_> = filling.iter().map(|candidate| candidate.digit).collect();
            digits.sort_unstable();
            if !combinations.contains(&digits) {
                combinations.push(digits);
            }
            for candidate in filling {
                if !used.contains(candidate) {
                    used.push(*candidate);
                }
            }
        });
        combinations.sort_unstable();
        let sum =
            |digits: &Vec<Digit>| digits.iter().map(Digit::to_string).collect::<Vec<_>>().join("+");
        Self { sums: combinations.iter().map(sum).collect(), used }
    }
}

/// Takes the filled cells off the total, and marks the candidates that can make the rest. Returns
/// those candidates, and a sentence that gives the combinations if several cells are empty.
fn introduce_combinations(
    out: &mut ExplanationBuilder,
    cells: CellSet,
    total: u32,
) -> (Vec<Candidate>, Option<Message>) {
    let (open, filled) = (cells & out.position.open(), out.position.total(cells));
    let rest = total.saturating_sub(filled);
    if filled > 0 {
        out.say(message!("cage-rest", filled, rest, cells = open)).cells(open);
    }
    let Combinations { sums, used } = Combinations::of(out.position, cells, total);
    let (count, sums) = (sums.len(), Value::list(sums));
    out.role("combinations", message!("cage-role-combinations", sums = &sums));
    if out.effects().placements.is_empty() {
        out.mark(Role::Pattern, message!("cage-legend-used"), used.iter().copied());
    }
    let sentence = if count > MAX_LISTED {
        message!("cage-combinations-counted", rest, count)
    } else {
        message!("cage-combinations-listed", rest, sums)
    };
    (used, (open.len() > 1).then_some(sentence))
}

/// From the total of some cells to the step's effects.
fn conclude_sum(out: &mut ExplanationBuilder, cells: CellSet, total: u32) {
    let (used, combinations) = introduce_combinations(out, cells, total);
    let Some(combinations) = combinations else {
        out.conclude(message!("cage-last-cell", result = out.effects())).cells(cells);
        return;
    };
    let digits: Digits = used.iter().map(|c| c.digit).collect();
    let unused = out.position.candidates_in(cells).filter(|c| !used.contains(c));
    out.say(combinations).cells(used.iter().map(|c| c.cell)).off(unused);
    let (misplaced, absent): (Vec<_>, Vec<_>) =
        out.effects().eliminations.iter().partition(|c| digits.contains(c.digit));
    if !absent.is_empty() {
        let result = &Effects::eliminate(absent.iter().copied());
        out.say(message!("cage-digits-absent", result)).cells(cells).concludes(absent);
    }
    if !misplaced.is_empty() {
        let result = &Effects::eliminate(misplaced);
        out.conclude(message!("cage-digits-misplaced", result)).cells(cells);
    }
}

fn locked_digit(out: &mut ExplanationBuilder, cage: CellSet, digit: Digit) {
    let total = introduce_cage(out, cage);
    let (_, combinations) = introduce_combinations(out, cage, total);
    let cells = out.position.places(digit) & cage;
    let ends: Vec<_> = cells.candidates(digit).collect();
    out.mark(Role::End, message!("cage-locked-legend", digit), ends.iter().copied());
    out.few_sight_lines(&ends);
    out.suppose(message!("cage-locked-banner", digit));
    let needed = message!("cage-locked-needed", digit, cells);
    out.say(Message::sentences(combinations.into_iter().chain([needed]))).cells(cells).off(ends);
    out.conclude(message!("cage-locked-conclusion", digit, result = out.effects())).cells(cells);
}

/// `cells` are the innies, or the outies if `outies` is set.
fn rule_of_45(out: &mut ExplanationBuilder, units: &[House], cells: CellSet, outies: bool) {
    let geometry = out.geometry();
    let area: CellSet = units.iter().flat_map(|&house| geometry.cells_of(house)).collect();
    let cages: Vec<_> = counted_cages(geometry, area, outies).collect();
    let in_cages: u32 = cages.iter().map(|cage| cage.sum).sum();
    let in_units = 45 * units.len() as u32;
    let total = in_cages.abs_diff(in_units);

    let legend = message!("rule-of-45-legend-units", total = in_units);
    out.house(HouseRole::Base, legend, units.iter().copied());
    for cage in &cages {
        let legend = message!("rule-of-45-legend-cages", total = in_cages);
        out.patch(HouseRole::Cover, legend, cage.cells);
    }
    let legend = if outies {
        message!("rule-of-45-legend-outies", cells)
    } else {
        message!("rule-of-45-legend-innies", cells)
    };
    out.outline(None, legend, cells);
    out.role("units", units);
    out.role("cells", cells);
    out.role("sum", total);
    let codes: Vec<_> = units.iter().map(|&house| geometry.house_code(house)).collect();
    let (codes, count, code) = (codes.join(","), cells.len(), geometry.cells_code(cells));
    out.notation(out.term(match outies {
        true => message!("notation-outies", units = codes, count, total, cells = code),
        false => message!("notation-innies", units = codes, count, total, cells = code),
    }));

    let sum = match &cages[..] {
        [] | [_] => in_cages.to_string(),
        several => {
            let terms: Vec<_> = several.iter().map(|cage| cage.sum.to_string()).collect();
            format!("{} = {in_cages}", terms.join(" + "))
        }
    };
    let (larger, smaller) = (in_cages.max(in_units), in_cages.min(in_units));
    let (cages_total, difference) = if outies {
        (
            message!("rule-of-45-covering-cages", sum),
            message!("rule-of-45-outies", cells, larger, smaller, total),
        )
    } else {
        (
            message!("rule-of-45-inner-cages", sum),
            message!("rule-of-45-innies", cells, larger, smaller, total),
        )
    };
    out.say(message!("rule-of-45-units", units, total = in_units)).houses(units.iter().copied());
    out.say(cages_total)
        .houses(units.iter().copied())
        .cells(cages.iter().flat_map(|cage| cage.cells));
    out.say(difference).cells(cells);
    conclude_sum(out, cells, total);
}
