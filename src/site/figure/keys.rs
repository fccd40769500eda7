//! A block's keys and body, read as the engine's values.

use crate::catalogue::Technique;
use crate::example::Request;
use crate::formats::{self, Reading};
use crate::grid::{Digit, Geometry, Variant};
use crate::site::block::{Block, Fault};
use crate::site::data;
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
}

pub(super) struct Keys<'b> {
    pub(super) reading: Reading,
    /// With no technique and no chain, the block is a plain board.
    pub(super) request: Request,
    pub(super) chain: Option<&'b str>,
    pub(super) tempting: Option<Effects>,
    pub(super) view: Option<View>,
    pub(super) show: Option<Show>,
    /// The only readings to show, unless it is empty.
    pub(super) readings: Vec<Technique>,
    pub(super) mark: Option<&'b str>,
    /// A plain board need not have exactly one solution.
    pub(super) any_solutions: bool,
    /// The author knows that an easier technique makes the same step.
    pub(super) allows_easier: bool,
}

impl<'b> Keys<'b> {
    pub(super) fn read(block: &'b Block, taught: Option<Technique>) -> Result<Self, Fault> {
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
        refuse_idle_keys(block, technique)?;
        let variant =
            choice(block, "variant", &Variant::ALL.map(|variant| (variant.id(), variant)))?;
        let reading =
            formats::read(&block.body, variant.unwrap_or(Variant::Classic)).map_err(|error| {
                let place = error.line.filter(|_| block.body.trim().contains('\n'));
                let place = place.map(|line| format!("line {line} of ")).unwrap_or_default();
                Fault::new(
                    format!("cannot read {place}this position: {error}"),
                    "correct it, or paste it again",
                )
            })?;
        let geometry = reading.position.geometry().clone();
        let effects =
            |key| value(block, key, "`r1c2<>3, r4c5=6`", |text| Effects::parse(text, &geometry));
        let view = |text: &str| match text {
            "all" => Ok(View::All),
            "none" => Ok(View::None),
            _ => digit(text, &geometry).map(View::Digit),
        };
        let shows = [("readings", Show::Readings), ("truths", Show::Truths), ("cube", Show::Cube)];
        Ok(Self {
            reading,
            request: Request {
                technique,
                digit: value(block, "digit", "one digit", |text| digit(text, &geometry))?,
                at: value(block, "at", "`r1c2,r4c5`", |text| Ok(geometry.parse_cell_list(text)?))?
                    .unwrap_or_default(),
                expect: effects("expect")?,
            },
            chain: block.get("chain"),
            tempting: effects("tempting")?,
            view: value(block, "view", "`all`, `none` or one digit", view)?,
            show: choice(block, "show", &shows)?,
            readings: value(block, "readings", "`turbot-fish, x-chain`", techniques)?
                .unwrap_or_default(),
            mark: block.get("mark"),
            any_solutions: choice(block, "solutions", &[("one", false), ("any", true)])?
                == Some(true),
            allows_easier: choice(block, "easier", &[("warn", false), ("allow", true)])?
                == Some(true),
        })
    }
}

/// A key that would do nothing is a mistake that the author would want to hear of.
fn refuse_idle_keys(block: &Block, technique: Option<Technique>) -> Result<(), Fault> {
    if block.get("readings").is_some() && block.get("show") != Some("readings") {
        return Err(Fault::new("`readings` does nothing by itself", "add `show=readings`"));
    }
    let (kind, idle): (_, &[&str]) = match (technique, block.get("chain"), block.get("tempting")) {
        (_, Some(_), _) => {
            ("a block with `chain`", &["digit", "at", "tempting", "mark", "solutions"])
        }
        (None, ..) => ("a plain board", &["digit", "at", "expect", "tempting", "show", "easier"]),
        (_, _, Some(_)) => ("a near miss", &["expect", "show", "mark", "solutions", "easier"]),
        _ => ("an example", &["mark", "solutions"]),
    };
    idle.iter().find(|key| block.get(key).is_some()).map_or(Ok(()), |key| {
        let help =
            "remove it; a plain board, `technique=none`, takes `view`, `mark` and `solutions`";
        Err(Fault::new(format!("`{key}` does nothing in {kind}"), help))
    })
}

fn techniques(ids: &str) -> Result<Vec<Technique>, String> {
    let ids = ids.split([',', ' ']).filter(|id| !id.is_empty());
    ids.map(|id| Technique::from_id(id).map_err(|error| error.to_string())).collect()
}

fn value<T>(
    block: &Block,
    key: &str,
    form: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<T>, Fault> {
    let fault =
        |cause| Fault::new(format!("cannot read `{key}`: {cause}"), format!("write it as {form}"));
    block.get(key).map(read).transpose().map_err(fault)
}

fn choice<T: Copy>(block: &Block, key: &str, choices: &[(&str, T)]) -> Result<Option<T>, Fault> {
    let choose = |given: &str| {
        let help = || data::suggest(given, choices.iter().map(|(name, _)| *name));
        let found = choices.iter().find(|(name, _)| *name == given);
        found
            .map(|(_, value)| *value)
            .ok_or_else(|| Fault::new(format!("`{key}` cannot be `{given}`"), help()))
    };
    block.get(key).map(choose).transpose()
}

pub(super) fn digit(text: &str, geometry: &Geometry) -> Result<Digit, String> {
    let digit =
        text.parse().ok().and_then(Digit::from_char).or_else(|| Digit::new(text.parse().ok()?));
    digit
        .filter(|&digit| geometry.digits().contains(digit))
        .ok_or_else(|| format!("`{text}` is not a digit of this grid"))
}
