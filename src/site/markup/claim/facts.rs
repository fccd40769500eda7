//! Statements about cells, judged by a figure's board, its solution and its step.

use super::{MarkedClaim, Objection, Prefix};
use crate::grid::{Candidate, CellSet, Geometry};
use crate::notation::{Fact, Statement, Verb, WrittenEffects};
use crate::site::markup::figure::{CellFacts, Figure};

/// A fact for each effect.
pub(super) fn of_effects(effects: &WrittenEffects) -> Vec<Fact> {
    let fact = |verb, one: &Candidate| {
        vec![Statement { cells: CellSet::of(one.cell), verb, digits: vec![one.digit] }]
    };
    let placements = effects.placements.iter().map(|one| fact(Verb::Is, one));
    placements.chain(effects.eliminations.iter().map(|one| fact(Verb::IsNot, one))).collect()
}

/// Each of a statement's cells, with its name.
fn cells<'a>(
    figure: &'a Figure,
    geometry: &Geometry,
    statement: &Statement,
) -> Vec<(String, &'a CellFacts)> {
    let names = statement.cells.iter().map(|cell| geometry.cell_name(cell));
    names.filter_map(|name| figure.board.cell(&name).map(|facts| (name, facts))).collect()
}

/// What the statement says that the figure's step does not do.
fn undone(figure: &Figure, geometry: &Geometry, statement: &Statement) -> Option<String> {
    cells(figure, geometry, statement).into_iter().find_map(|(name, facts)| {
        statement.digits.iter().map(|digit| digit.to_char()).find_map(|digit| {
            match statement.verb {
                Verb::Is => (facts.placed.or(facts.value) != Some(digit))
                    .then(|| format!("the example does not place {digit} in {name}")),
                Verb::IsNot => (!facts.eliminated.contains(digit))
                    .then(|| format!("the example does not eliminate {digit} from {name}")),
                Verb::HasMarks => None,
            }
        })
    })
}

impl MarkedClaim<'_> {
    pub(super) fn check_facts(
        &self,
        figure: &Figure,
        geometry: &Geometry,
        facts: &[Fact],
    ) -> Result<(), Objection> {
        for fact in facts {
            let faults: Vec<_> =
                fact.iter().filter_map(|one| self.judge_statement(figure, geometry, one)).collect();
            // One true alternative is enough, but each must be possible to suppose, or a mistake.
            let needs_each = matches!(self.prefix, Prefix::Supposed | Prefix::Mistake);
            if faults.len() == fact.len() || needs_each && !faults.is_empty() {
                return Err(self.false_as(figure, faults.join(", and ")));
            }
        }
        let is_about_step = self.prefix == Prefix::Plain && figure.effects.is_some();
        let mut plain = facts.iter().filter(|fact| is_about_step && fact.len() == 1).flatten();
        let undone = plain.find_map(|statement| undone(figure, geometry, statement));
        undone.map_or(Ok(()), |why| Err(Objection::NotTheStep(self.fault(figure, why))))
    }

    fn judge_statement(
        &self,
        figure: &Figure,
        geometry: &Geometry,
        statement: &Statement,
    ) -> Option<String> {
        let digits: String = statement.digits.iter().map(|digit| digit.to_char()).collect();
        cells(figure, geometry, statement).into_iter().find_map(|(name, facts)| {
            match statement.verb {
                Verb::HasMarks => self.judge_marks(&name, facts, &digits),
                verb @ (Verb::Is | Verb::IsNot) => {
                    digits.chars().find_map(|digit| self.judge(&name, facts, verb, digit))
                }
            }
        })
    }

    fn judge_marks(&self, name: &str, facts: &CellFacts, digits: &str) -> Option<String> {
        let same = |marks: &str| {
            marks.len() == digits.len() && marks.chars().all(|digit| digits.contains(digit))
        };
        let left = facts.marks.replace(|digit| facts.eliminated.contains(digit), "");
        let holds = match self.prefix {
            Prefix::Mistake => !same(&facts.marks),
            Prefix::Supposed => digits.chars().all(|digit| facts.marks.contains(digit)),
            Prefix::True => same(&left),
            Prefix::Plain | Prefix::Unchecked => same(&facts.marks),
        };
        match facts.value {
            _ if holds => None,
            Some(value) => Some(format!("{name} already holds {value}")),
            None if self.prefix == Prefix::True => {
                Some(format!("the step leaves {name} with {left}"))
            }
            None => Some(format!("the candidates of {name} are {}", facts.marks)),
        }
    }

    /// Why one digit's statement about one cell fails, if it does.
    fn judge(&self, name: &str, facts: &CellFacts, verb: Verb, digit: char) -> Option<String> {
        let is = verb == Verb::Is;
        if self.prefix == Prefix::Supposed {
            return (!facts.marks.contains(digit)).then(|| {
                format!("{digit} is not a candidate of {name}, so there is nothing to suppose")
            });
        }
        let Some(answer) = facts.answer.or(facts.value) else {
            // A schematic has no solution, but its removals are proved.
            if !is && self.prefix != Prefix::Mistake && facts.eliminated.contains(digit) {
                return None;
            }
            return Some("this board has no single solution to judge it by".into());
        };
        let is_true = (answer == digit) == is;
        match self.prefix {
            Prefix::Mistake => {
                let part = format!("{name}{}{digit}", if is { "=" } else { "<>" });
                is_true.then(|| {
                    format!("`{part}` is no mistake, as {name} is {answer} in the solution")
                })
            }
            Prefix::Plain | Prefix::True | Prefix::Supposed | Prefix::Unchecked => {
                (!is_true).then(|| format!("{name} is {answer} in the solution"))
            }
        }
    }
}
