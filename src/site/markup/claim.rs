//! Claims in code spans, and whether they are true of a figure.

use std::ops::Range;

use super::figure::{CellFacts, Figure};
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

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Is,
    IsNot,
    HasMarks,
}

/// Such as `r1c23,r4c5<>67`.
struct Statement<'t> {
    cells: Vec<&'t str>,
    verb: Verb,
    digits: &'t str,
}

pub(super) struct Claim<'t> {
    prefix: Prefix,
    /// Without its prefix.
    pub(super) text: &'t str,
    /// A pattern in notation, of which the statements are the conclusion.
    chain: Option<&'t str>,
    statements: Vec<Statement<'t>>,
}

/// Where names such as `r4c2` and `r1c23` stand in `text`.
pub(super) fn cell_names(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices(['r', 'R']).filter_map(|(start, _)| {
        let end = start + cell_name(&text[start..])?.len();
        (!text[..start].ends_with(char::is_alphabetic)).then_some(start..end)
    })
}

/// The cell's name with which `text` starts.
fn cell_name(text: &str) -> Option<&str> {
    fn number(text: &str, letter: [char; 2]) -> Option<&str> {
        let digits = text.strip_prefix(letter)?;
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        (1..=9).contains(&(digits.len() - rest.len())).then_some(rest)
    }
    let rest = number(number(text, ['r', 'R'])?, ['c', 'C'])?;
    Some(&text[..text.len() - rest.len()])
}

fn statements(mut text: &str) -> Option<Vec<Statement<'_>>> {
    const VERBS: [(&str, Verb); 6] = [
        ("<>", Verb::IsNot),
        ("≠", Verb::IsNot),
        ("!=", Verb::IsNot),
        ("={", Verb::HasMarks),
        ("{", Verb::HasMarks),
        ("=", Verb::Is),
    ];
    let mut all = Vec::new();
    let mut cells = Vec::new();
    loop {
        text = text.trim_start_matches([' ', ',', ';']);
        let joiner = ["=>", "->", "→", "and "].iter().find_map(|word| text.strip_prefix(word));
        text = joiner.unwrap_or(text).trim_start();
        if text.is_empty() {
            return (cells.is_empty() && !all.is_empty()).then_some(all);
        }
        let cell = cell_name(text)?;
        cells.push(cell);
        text = text[cell.len()..].trim_start();
        let verb = VERBS.iter().find_map(|&(sign, verb)| Some((verb, text.strip_prefix(sign)?)));
        if let Some((verb, rest)) = verb {
            let rest = rest.trim_start();
            let length = rest.find(|c| !matches!(c, '0'..='9' | 'A'..='G')).unwrap_or(rest.len());
            let (digits, rest) = rest.split_at(Some(length).filter(|&length| length > 0)?);
            text = if verb == Verb::HasMarks { rest.strip_prefix('}')? } else { rest };
            all.push(Statement { cells: std::mem::take(&mut cells), verb, digits });
        }
    }
}

/// Tells a chain from other notation, such as a fish's.
fn has_links(text: &str) -> bool {
    text.starts_with('(') && text.contains(['=', '-']) && cell_names(text).next().is_some()
}

impl<'t> Claim<'t> {
    /// None if the span is other code.
    pub(super) fn read(code: &'t str) -> Option<Self> {
        let prefix = match code.chars().next()? {
            '+' => Prefix::True,
            '?' => Prefix::Supposed,
            '!' => Prefix::Mistake,
            '~' => Prefix::Unchecked,
            _ => Prefix::Plain,
        };
        let text = code[usize::from(prefix != Prefix::Plain)..].trim();
        if let Some(statements) = statements(text) {
            return Some(Self { prefix, text, chain: None, statements });
        }
        let (chain, conclusion) = text.rsplit_once("=>").unwrap_or((text, ""));
        let statements = statements(conclusion).unwrap_or_default();
        let is_marked =
            prefix == Prefix::Unchecked && (text.starts_with('(') || cell_name(text).is_some());
        let is_notation = is_marked || has_links(chain) || !statements.is_empty();
        is_notation.then_some(Self { prefix, text, chain: Some(chain), statements })
    }

    pub(super) fn is_chain(&self) -> bool {
        self.chain.is_some()
    }

    pub(super) fn is_checked(&self) -> bool {
        self.prefix != Prefix::Unchecked
    }

    /// Whether its prefix promises a check. A page with no board may use bare notation freely.
    pub(super) fn needs_figure(&self) -> bool {
        matches!(self.prefix, Prefix::True | Prefix::Mistake)
    }

    pub(super) fn class(&self) -> &'static str {
        match self.prefix {
            Prefix::Supposed => "claim supposed",
            Prefix::Mistake => "claim mistake",
            Prefix::Plain | Prefix::True | Prefix::Unchecked if self.is_chain() => "notation",
            Prefix::Plain | Prefix::True | Prefix::Unchecked => "claim",
        }
    }

    pub(super) fn check(&self, figure: &Figure) -> Result<(), Fault> {
        let cell = |name: &str| {
            figure.board.cell(name).ok_or_else(|| {
                Fault::new(format!("`{}`: the board has no cell {name}", self.text), "correct it")
            })
        };
        let refuse = |why: String| {
            Fault::new(format!("`{}` does not hold: {why}", self.text), self.help(figure))
        };
        if self.chain.is_some_and(has_links) {
            match (figure.check_links(self.text), self.prefix) {
                (Ok(()), Prefix::Mistake) => {
                    return Err(refuse("it is no mistake, as every link holds".into()));
                }
                // Its conclusion was verified with it, whatever the example's own step does.
                (Ok(()), _) => return Ok(()),
                (Err(_), Prefix::Mistake) => {}
                (Err(why), _) => return Err(refuse(why.to_string())),
            }
        }
        for Statement { cells, verb, digits } in &self.statements {
            for name in cells.iter().flat_map(|name| figure.board.names(name)) {
                let facts = cell(&name)?;
                let why = match verb {
                    Verb::HasMarks => self.judge_marks(&name, facts, digits),
                    Verb::Is | Verb::IsNot => (digits.chars())
                        .find_map(|digit| self.judge(figure, &name, facts, *verb, digit)),
                };
                why.map_or(Ok(()), |why| Err(refuse(why)))?;
            }
        }
        Ok(())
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
    fn judge(
        &self,
        figure: &Figure,
        name: &str,
        facts: &CellFacts,
        verb: Verb,
        digit: char,
    ) -> Option<String> {
        let is = verb == Verb::Is;
        if self.prefix == Prefix::Supposed {
            return (!facts.marks.contains(digit)).then(|| {
                format!("{digit} is not a candidate of {name}, so there is nothing to suppose")
            });
        }
        let Some(answer) = facts.answer.or(facts.value) else {
            return Some("this board has no single solution to judge it by".into());
        };
        let is_true = (answer == digit) == is;
        let done = match verb {
            Verb::Is => facts.placed.or(facts.value) == Some(digit),
            Verb::IsNot | Verb::HasMarks => facts.eliminated.contains(digit),
        };
        match self.prefix {
            Prefix::Mistake => {
                let part = format!("{name}{}{digit}", if is { "=" } else { "<>" });
                is_true.then(|| {
                    format!("`{part}` is no mistake, as {name} is {answer} in the solution")
                })
            }
            _ if !is_true => Some(format!("{name} is {answer} in the solution")),
            Prefix::Plain if figure.effects.is_some() && !done => Some(match is {
                true => format!("the example does not place {digit} in {name}"),
                false => format!("the example does not eliminate {digit} from {name}"),
            }),
            _ => None,
        }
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
