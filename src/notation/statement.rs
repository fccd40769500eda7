//! What is said of cells: effects, a chain's conclusion, and the simple claims of prose.

use super::cursor::Cursor;
use super::error::{Expected, SyntaxError};
use super::plain_signs;
use crate::grid::{Candidate, CellSet, Digit, Geometry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    /// `r4c2=7` or `+7 r4c2`.
    Is,
    /// `r4c2<>7` or `-7 r4c2`.
    IsNot,
    /// `r4c2{17}`.
    HasMarks,
}

/// Such as `r1c23,r4c5<>67`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Statement {
    pub(crate) cells: CellSet,
    pub(crate) verb: Verb,
    pub(crate) digits: Vec<Digit>,
}

/// Statements joined by `or`, of which at least one is true. Most often there is only one.
pub(crate) type Fact = Vec<Statement>;

/// Placements and eliminations, in the order written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct WrittenEffects {
    pub(crate) placements: Vec<Candidate>,
    pub(crate) eliminations: Vec<Candidate>,
}

/// Reads `r1c2<>3, r4c5=6` or `-3 r1c2, +6 r4c5`, in any mixture.
pub(crate) fn effects(text: &str, geometry: &Geometry) -> Result<WrittenEffects, SyntaxError> {
    let mut effects = WrittenEffects::default();
    for fact in facts(&plain_signs(text), geometry)? {
        let (list, Statement { cells, digits, .. }) = match &fact[..] {
            [only] if only.verb == Verb::Is => (&mut effects.placements, only),
            [only] if only.verb == Verb::IsNot => (&mut effects.eliminations, only),
            _ => return Err(SyntaxError::NotEffects(text.trim().into())),
        };
        list.extend(digits.iter().flat_map(|&digit| cells.candidates(digit)));
    }
    Ok(effects)
}

/// Reads one fact or more, from a text with plain signs.
pub(super) fn facts(text: &str, geometry: &Geometry) -> Result<Vec<Fact>, SyntaxError> {
    let (mut cursor, mut facts) = (Cursor::new(text, geometry), Vec::new());
    cursor.skip_joiners();
    loop {
        let mut fact = vec![cursor.statement()?];
        while cursor.eat_any(&["or", ", or", "||"]) {
            fact.push(cursor.statement()?);
        }
        facts.push(fact);
        cursor.skip_joiners();
        if cursor.is_done() {
            return Ok(facts);
        }
    }
}

impl Cursor<'_> {
    fn skip_joiners(&mut self) {
        // Forums add the last four to say that only singles, or only basics, remain.
        let joiners = [",", ";", ".", "&", "=>", "and", "stte", "ste", "lclste", "btte"];
        while self.eat_any(&joiners) {}
    }

    fn statement(&mut self) -> Result<Statement, SyntaxError> {
        if let Some(is_placement) = self.either(&["-"], "+") {
            let verb = if is_placement { Verb::Is } else { Verb::IsNot };
            let digits = self.digits_of(verb)?;
            return Ok(Statement { cells: self.cells()?, verb, digits });
        }
        let mut cells = self.cells()?;
        while self.eat(";") || self.is_at_cell() {
            cells |= self.cells()?;
        }
        let verb = if self.eat_any(&["<>", "≠", "!="]) {
            Verb::IsNot
        } else {
            match (self.eat("="), self.eat("{")) {
                (_, true) => Verb::HasMarks,
                (true, false) => Verb::Is,
                (false, false) => return Err(self.expected(Expected::EffectSign)),
            }
        };
        Ok(Statement { cells, verb, digits: self.digits_of(verb)? })
    }

    fn digits_of(&mut self, verb: Verb) -> Result<Vec<Digit>, SyntaxError> {
        match verb {
            // `r4c2=1|9` would mean one or the other, so it is not read as both.
            Verb::Is => self.bare_or_bracketed_digits(&[]),
            Verb::IsNot => self.bare_or_bracketed_digits(&[",", "|", "/"]),
            Verb::HasMarks => {
                let digits = self.digits(&[",", "|", "/", ""])?;
                self.require("}").map(|()| digits)
            }
        }
    }
}
