//! A block's keys and body, read as the engine's values.

use std::fmt::Display;

use crate::catalogue::Technique;
use crate::example::{ExampleError, Request};
use crate::formats::{self, Reading};
use crate::grid::{Digit, Geometry, Position, UnknownCell, Variant};
use crate::site::base::{Fault, suggest};
use crate::site::markup::block::Block;
use crate::step::Effects;

/// Which candidates are drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum View {
    All,
    None,
    Digit(Digit),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Show {
    Readings,
    Truths,
    Cube,
    Exercise,
    /// In words, with no board.
    Text,
}

/// How many singles a block with `from` plays before it looks for its step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Singles {
    All,
    Count(usize),
}

/// The parts of a figure that `hide` leaves out.
#[derive(Clone, Copy, Default)]
pub(super) struct Hidden {
    pub(super) explanation: bool,
    pub(super) needed: bool,
    pub(super) key: bool,
}

impl Hidden {
    pub(super) fn read(block: &Block) -> Result<Self, Fault> {
        let mut hidden = Self::default();
        let parts = block.get("hide").unwrap_or_default().split([',', ' ']);
        for part in parts.filter(|part| !part.is_empty()) {
            match part.to_lowercase().as_str() {
                "explanation" => hidden.explanation = true,
                "needed" => hidden.needed = true,
                "key" => hidden.key = true,
                _ => {
                    let help = suggest::choices(part, ["explanation", "needed", "key"]);
                    return Err(Fault::new(format!("a figure has no `{part}` to hide"), help));
                }
            }
        }
        Ok(hidden)
    }
}

/// What a block shows.
pub(super) enum Subject<'b> {
    /// A step that the solver finds.
    Step,
    /// The author's own chain.
    Chain(&'b str),
    /// A pattern that looks as if it gives `tempting`, and does not.
    NearMiss { technique: Technique, tempting: Effects },
    /// A position with no step.
    Board,
}

/// Why a key's value cannot be read.
#[derive(Debug, thiserror::Error)]
pub(super) enum ValueError {
    #[error(transparent)]
    Cell(#[from] UnknownCell),
    #[error("`{0}` is not a digit of this grid")]
    NotADigit(String),
    #[error("{cell} has no candidate {digit}")]
    NoCandidate { cell: String, digit: char },
    #[error("`{0}` has no letter and `=` before it")]
    NoLetter(String),
    #[error("`{0}` is not one letter")]
    NotALetter(String),
    #[error("`{0}` is several cells, and a letter names one")]
    SeveralCells(String),
    #[error("the letter {0} is used twice")]
    LetterTwice(char),
    #[error("{0} has two letters")]
    CellTwice(String),
}

pub(super) struct Keys<'b> {
    /// For the keys that can be read only on the position that is drawn.
    pub(super) block: &'b Block,
    pub(super) subject: Subject<'b>,
    pub(super) reading: Reading,

    pub(super) request: Request,

    pub(super) view: Option<View>,
    pub(super) show: Option<Show>,
    /// The only readings to show, unless it is empty.
    pub(super) readings: Vec<Technique>,
    pub(super) singles: Singles,
    pub(super) hidden: Hidden,
    /// A plain board need not have exactly one solution.
    pub(super) any_solutions: bool,
    /// The author knows that an easier technique makes the same step.
    pub(super) allows_easier: bool,
}

impl<'b> Keys<'b> {
    /// `start` is where the block that `from` names has ended.
    pub(super) fn read(
        block: &'b Block,
        taught: Option<Technique>,
        start: Option<Position>,
    ) -> Result<Self, Fault> {
        let technique = match block.get("technique") {
            Some("none") => None,
            Some(id) => Some(
                Technique::from_id(id)
                    .map_err(|error| Fault::new(error, "use the technique's id"))?,
            ),
            None if block.get("chain").is_some() => None,
            None => Some(taught.ok_or_else(|| {
                Fault::new(
                    "this block names no technique",
                    "add `technique=ID`, or `technique=none` for a plain board",
                )
            })?),
        };

        let reading = reading(block, start)?;
        let geometry = reading.position.geometry().clone();
        let effects =
            |key| value(block, key, "`r1c2<>3, r4c5=6`", |text| Effects::parse(text, &geometry));
        let subject = match (block.get("chain"), technique) {
            (Some(chain), _) => Subject::Chain(chain),
            (None, None) => Subject::Board,
            (None, Some(technique)) => effects("tempting")?
                .map_or(Subject::Step, |tempting| Subject::NearMiss { technique, tempting }),
        };
        refuse_unused_keys(block, &subject)?;
        let asks = ["question", "answer"].into_iter().find(|key| block.get(key).is_some());
        if let Some(key) = asks.filter(|_| !block.is_exercise()) {
            return Err(Fault::new(
                format!("`{key}` does nothing by itself"),
                "add `show=exercise`",
            ));
        }
        let techniques = |ids: &str| {
            let ids = ids.split([',', ' ']).filter(|id| !id.is_empty());
            ids.map(Technique::from_id).collect::<Result<Vec<_>, _>>()
        };
        let view = |text: &str| match text {
            "all" => Ok(View::All),
            "none" => Ok(View::None),
            _ => digit(text, &geometry).map(View::Digit),
        };
        let shows = [
            ("readings", Show::Readings),
            ("truths", Show::Truths),
            ("cube", Show::Cube),
            ("exercise", Show::Exercise),
            ("text", Show::Text),
        ];
        let singles = |text: &str| match text {
            "all" => Ok(Singles::All),
            _ => text.parse().map(Singles::Count).map_err(|_| format!("`{text}` is not a count")),
        };
        Ok(Self {
            block,
            subject,
            reading,
            request: Request {
                technique,
                digit: value(block, "digit", "one digit", |text| digit(text, &geometry))?,
                at: value(block, "at", "`r1c2,r4c5`", |text| geometry.parse_cell_list(text))?
                    .unwrap_or_default(),
                expect: effects("expect")?,
            },

            view: value(block, "view", "`all`, `none` or one digit", view)?,
            show: block.choice("show", &shows)?,
            readings: value(block, "readings", "`turbot-fish, x-chain`", techniques)?
                .unwrap_or_default(),
            singles: value(block, "singles", "`all` or a number", singles)?
                .unwrap_or(Singles::Count(0)),
            hidden: Hidden::read(block)?,
            any_solutions: block.choice("solutions", &[("one", false), ("any", true)])?
                == Some(true),
            allows_easier: block.choice("easier", &[("warn", false), ("allow", true)])?
                == Some(true),
        })
    }
}

/// The block's own position, or the one that it goes on from, whose candidates are all known.
fn reading(block: &Block, start: Option<Position>) -> Result<Reading, Fault> {
    if let Some(position) = start {
        if !block.body.trim().is_empty() {
            let help = "remove the position, or remove `from`";
            return Err(Fault::new("a block with `from` takes no position of its own", help));
        }
        if block.get("variant").is_some() {
            let help = "remove it: the grid is that of the earlier example";
            return Err(Fault::new("`variant` does nothing with `from`", help));
        }
        return Ok(Reading { position, has_marks: true });
    }
    if block.get("singles").is_some() {
        return Err(Fault::new("`singles` does nothing by itself", "add `from=NAME`"));
    }
    let variant = block.choice("variant", &Variant::ALL.map(|variant| (variant.id(), variant)))?;
    formats::read(&block.body, variant).map_err(|error| {
        let place = error.line.filter(|_| block.body.trim().contains('\n'));
        let place = place.map(|line| format!("line {line} of ")).unwrap_or_default();
        let help = match block.body.trim() {
            "" => "paste one, or go on from an earlier example with `from=NAME`",
            _ => "correct it, or paste it again",
        };
        Fault::new(format!("cannot read {place}this position: {error}"), help)
    })
}

/// A key that would do nothing is a mistake that the author would want to hear of.
fn refuse_unused_keys(block: &Block, subject: &Subject<'_>) -> Result<(), Fault> {
    if block.get("readings").is_some() && block.get("show") != Some("readings") {
        return Err(Fault::new("`readings` does nothing by itself", "add `show=readings`"));
    }
    let (kind, unused): (_, &[&str]) = match subject {
        Subject::Step => ("an example", &["solutions"]),
        Subject::Chain(_) => ("a block with `chain`", &["digit", "at", "tempting", "solutions"]),
        Subject::NearMiss { .. } => ("a near miss", &["expect", "show", "solutions", "easier"]),
        Subject::Board => {
            ("a plain board", &["digit", "at", "expect", "tempting", "show", "easier"])
        }
    };
    unused.iter().find(|key| block.get(key).is_some()).map_or(Ok(()), |key| {
        let help = "remove it; a plain board, `technique=none`, takes `view`, `mark`, `labels`, \
                    `links` and `solutions`";
        Err(Fault::new(format!("`{key}` does nothing in {kind}"), help))
    })
}

pub(super) fn value<T, E: Display>(
    block: &Block,
    key: &str,
    form: &str,
    read: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>, Fault> {
    let fault =
        |cause| Fault::new(format!("cannot read `{key}`: {cause}"), format!("write it as {form}"));
    block.get(key).map(read).transpose().map_err(fault)
}

pub(super) fn digit(text: &str, geometry: &Geometry) -> Result<Digit, ValueError> {
    let digit =
        text.parse().ok().and_then(Digit::from_char).or_else(|| Digit::new(text.parse().ok()?));
    digit
        .filter(|&digit| geometry.digits().contains(digit))
        .ok_or_else(|| ValueError::NotADigit(text.into()))
}

impl From<ExampleError> for Fault {
    fn from(error: ExampleError) -> Self {
        let help = match error {
            ExampleError::Unsolvable(crate::brute::Unsolvable::TooHard) => {
                "no step can be proved without that count; `technique=none solutions=any` draws the board"
            }
            ExampleError::Unsolvable(_) => {
                "compare the position with its source: a page needs a puzzle with one solution"
            }
            ExampleError::Absent(..) => {
                "name a technique that applies, or find a position with `pencilmark hunt`"
            }
            ExampleError::NoMatch(..) => {
                "copy one of those into `expect`, or loosen `digit` and `at`"
            }
            ExampleError::UniquenessOff(_) => "remove `uniqueness = false` from site.toml",
            _ => "change the block's keys or its position",
        };
        Self::new(error, help)
    }
}
