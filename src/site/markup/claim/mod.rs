//! Claims in notation, and whether they are true of a figure.

mod facts;
mod fish;

use std::sync::{Arc, LazyLock};

use super::figure::Figure;
use crate::eureka;
use crate::grid::{Geometry, Position, Variant};
use crate::notation::{self, Claim, Fact, SyntaxError, WrittenChain};
use crate::site::base::Fault;

/// The character before a claim, which says how the author means it.
#[derive(Clone, Copy, PartialEq)]
enum Prefix {
    /// None: the example's step does this.
    Plain,
    /// `+`: true of the solution, though not this step's doing.
    True,
    /// `?`: supposed for the sake of argument.
    Supposed,
    /// `!`: a deliberate mistake.
    Mistake,
    /// `~`: mere notation, about no board.
    Unchecked,
}

/// Why a claim does not pass.
pub(super) enum Objection {
    /// It is false, which is an error.
    False(Fault),
    /// It is true, but not the example's doing.
    NotTheStep(Fault),
    /// It cannot be read, or may be no claim about this board. That is a warning.
    Doubt(Fault),
}

/// A claim as it is written, with its prefix.
pub(super) struct MarkedClaim<'t> {
    prefix: Prefix,
    /// Without its prefix.
    pub(super) text: &'t str,
}

impl<'t> MarkedClaim<'t> {
    /// None if the span is other code.
    pub(super) fn spot(code: &'t str) -> Option<Self> {
        let code = code.trim();
        let prefix = match code.chars().next()? {
            '+' if !has_own_plus(code) => Prefix::True,
            '?' => Prefix::Supposed,
            '!' => Prefix::Mistake,
            '~' => Prefix::Unchecked,
            _ => Prefix::Plain,
        };
        let text = code[usize::from(prefix != Prefix::Plain)..].trim();
        let starts_with_cell =
            notation::cell_names(text).next().is_some_and(|name| name.start == 0);
        let is_marked = prefix == Prefix::Unchecked
            && (text.starts_with('(') || starts_with_cell || text.contains("{{"));
        (is_marked || notation::looks_like_claim(text)).then_some(Self { prefix, text })
    }

    /// Whether it is more than statements about cells.
    pub(super) fn is_pattern(&self) -> bool {
        !is_facts(self.text)
    }

    pub(super) fn is_checked(&self) -> bool {
        self.prefix != Prefix::Unchecked
    }

    /// Whether it is spelt as the manual does, cell first, so that its author knows the prefixes.
    pub(super) fn is_in_house_style(&self) -> bool {
        let conclusion = self.text.rsplit("=>").next().unwrap_or_default().trim();
        conclusion.starts_with(['r', 'R']) && !conclusion.ends_with('.')
    }

    pub(super) fn class(&self) -> &'static str {
        match self.prefix {
            Prefix::Supposed => "claim supposed",
            Prefix::Mistake => "claim mistake",
            Prefix::Plain | Prefix::True | Prefix::Unchecked if self.is_pattern() => "notation",
            Prefix::Plain | Prefix::True | Prefix::Unchecked => "claim",
        }
    }

    /// What to say where there is no board. Only a prefix that promises a check makes it an error.
    pub(super) fn without_board(&self) -> Objection {
        let fault = Fault::new(
            format!("there is no board to check `{}` against", self.text),
            "add a `sudoku` block, or mark it with `~` as mere notation",
        );
        match self.prefix {
            Prefix::True | Prefix::Mistake if self.is_in_house_style() => Objection::False(fault),
            Prefix::True
            | Prefix::Mistake
            | Prefix::Plain
            | Prefix::Supposed
            | Prefix::Unchecked => Objection::Doubt(fault),
        }
    }

    pub(super) fn check(&self, figure: &Figure) -> Result<(), Objection> {
        let is_own = |own: String| {
            own.split_whitespace()
                .flat_map(str::chars)
                .eq(self.text.split_whitespace().flat_map(str::chars))
        };
        if self.prefix != Prefix::Mistake && figure.quote("notation").is_some_and(is_own) {
            return Ok(());
        }
        let position = figure.position().map_err(|why| self.unread(why))?;
        let geometry = position.geometry();
        match notation::claim(self.text, geometry) {
            Ok(Claim::Facts(facts)) => self.check_facts(figure, geometry, &facts),
            Ok(Claim::Chain(chain)) => self.check_chain(figure, &position, &chain),
            Ok(Claim::Fish(fish, conclusion)) => {
                match (fish::check(&position, &fish, &conclusion), self.prefix) {
                    (Ok(()), Prefix::Mistake) => {
                        Err(self.false_as(figure, "it is no mistake, as the fish holds"))
                    }
                    (Ok(()), _) => Ok(()),
                    (Err(_), Prefix::Mistake) => self.check_facts(figure, geometry, &conclusion),
                    // With no conclusion, it may only show how a fish is written.
                    (Err(why), _) if conclusion.is_empty() => {
                        Err(Objection::Doubt(self.fault(figure, why)))
                    }
                    (Err(why), _) => Err(self.false_as(figure, why)),
                }
            }
            Ok(Claim::Conclusion(why, conclusion)) => {
                self.check_facts(figure, geometry, &conclusion)?;
                Err(self.unread(why))
            }
            Err(SyntaxError::UnknownCell(name)) => {
                Err(self.false_as(figure, format!("the board has no cell {name}")))
            }
            Err(why @ SyntaxError::UnknownDigit(_))
                if self.is_in_house_style() && !self.text.contains(' ') =>
            {
                Err(self.false_as(figure, why))
            }
            Err(why) => Err(self.unread(why)),
        }
    }

    fn check_chain(
        &self,
        figure: &Figure,
        position: &Position,
        chain: &WrittenChain,
    ) -> Result<(), Objection> {
        let verdict = match (&chain.conclusion, self.prefix) {
            (Some(_), _) => {
                eureka::verify_written(position, chain, figure.board.has_solution()).map(drop)
            }
            (None, Prefix::Mistake) => eureka::verify_links(position, chain),
            (None, _) => eureka::verify_piece(position, chain),
        };
        match (verdict, self.prefix) {
            (Ok(()), Prefix::Mistake) => {
                Err(self.false_as(figure, "it is no mistake, as every link holds"))
            }
            // Its conclusion was verified with it, whatever the example's own step does.
            (Ok(()), _) => Ok(()),
            (Err(_), Prefix::Mistake) => {
                let conclusion: Vec<Fact> =
                    chain.conclusion.iter().flat_map(facts::of_effects).collect();
                self.check_facts(figure, position.geometry(), &conclusion)
            }
            (Err(why), _) => Err(self.false_as(figure, why)),
        }
    }

    fn unread(&self, why: impl ToString) -> Objection {
        Objection::Doubt(Fault::new(
            format!("`{}` looks like a claim, but cannot be read: {}", self.text, why.to_string()),
            "correct it, or mark it with `~` as mere notation",
        ))
    }

    fn false_as(&self, figure: &Figure, why: impl ToString) -> Objection {
        Objection::False(self.fault(figure, why))
    }

    fn fault(&self, figure: &Figure, why: impl ToString) -> Fault {
        Fault::new(format!("`{}` does not hold: {}", self.text, why.to_string()), self.help(figure))
    }

    fn help(&self, figure: &Figure) -> String {
        let gives =
            figure.effects.as_ref().map(|effects| format!("the example gives `{effects}`; "));
        format!(
            "{}correct the claim, name another example (`name: …`), or mark it: \
             `+` true but not this step's doing, `?` supposed, `!` a mistake, `~` mere notation",
            gives.unwrap_or_default()
        )
    }
}

/// Whether the text is statements about the cells of some grid.
fn is_facts(text: &str) -> bool {
    static GRIDS: LazyLock<[Arc<Geometry>; 3]> = LazyLock::new(|| {
        [Variant::Classic, Variant::Sixteen, Variant::Samurai].map(Geometry::standard)
    });
    GRIDS.iter().any(|grid| matches!(notation::claim(text, grid), Ok(Claim::Facts(_))))
}

/// Whether a leading `+` is part of the notation, as in `+7 r4c2` and `+4[B1]`.
fn has_own_plus(code: &str) -> bool {
    let after_digit = code.get(2..).unwrap_or_default();
    after_digit.starts_with('[') || is_facts(code) || !notation::looks_like_claim(&code[1..])
}
