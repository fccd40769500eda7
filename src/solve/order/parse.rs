//! Reads an order from a table: a slot a line, as technique ids and then an optional score and
//! level. Levels come easiest first, unless an `@bands` line lists them.

use super::{Band, Order, Slot, guide_band};
use crate::catalogue::{Technique, UnknownTechnique};

const MAX_SCORE: u32 = 100_000;

/// A mistake in an order's table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct OrderError {
    pub(crate) line: usize,
    pub(crate) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    UnknownTechnique(#[from] UnknownTechnique),
    #[error("`{}` is in the order twice; keep one", .0.id())]
    Repeated(Technique),
    #[error("`{0}` is not a score; write a whole number up to {MAX_SCORE}")]
    NotAScore(String),
    #[error("did not expect `{0}`; put spaces between the techniques of one slot")]
    UnexpectedField(String),
    #[error("some lines have a level and some have none; give one on every line, or on none")]
    MixedLevels,
    #[error("`{0}` is not on the `@bands` line; add it there")]
    UndeclaredLevel(String),
    #[error("the order names no technique; write one id a line")]
    Empty,
    #[error("`@bands` needs a level on every line")]
    BandsWithoutLevels,
}

impl Order {
    pub(crate) fn parse(name: &str, text: &str) -> Result<Self, OrderError> {
        let order = Self::with_guide_bands(name);
        let mut reader =
            Reader { order, bands: Vec::new(), has_bands_line: false, has_levels: None };
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for (line, row) in (1..).zip(text.split(['\n', '\r'])) {
            reader.row(row).map_err(|cause| OrderError { line, cause })?;
        }
        reader.finish().map_err(|cause| OrderError { line: 1, cause })
    }
}

struct Reader {
    order: Order,
    /// The table's own bands, which replace the guide's if it has levels.
    bands: Vec<Band>,
    has_bands_line: bool,
    /// Set by the first slot.
    has_levels: Option<bool>,
}

impl Reader {
    fn row(&mut self, row: &str) -> Result<(), Cause> {
        let without_comment = row.split('#').next().unwrap_or_default();
        let fields = without_comment.split(['\t', ',', ';']);
        let fields = fields.map(|field| field.trim().trim_matches('"').trim());
        let fields: Vec<_> = fields.filter(|field| !field.is_empty()).collect();
        match fields[..] {
            [] | ["techniques" | "technique" | "id", ..] => {}
            ["@bands", ref bands @ ..] if self.order.slots.is_empty() => {
                self.bands = bands.iter().copied().map(parse_band).collect();
                self.has_bands_line = true;
            }
            [ids, ref rest @ ..] => {
                let slot = self.slot(ids, rest)?;
                self.order.slots.push(slot);
            }
        }
        Ok(())
    }

    fn slot(&mut self, ids: &str, rest: &[&str]) -> Result<Slot, Cause> {
        let techniques: Vec<_> =
            ids.split_whitespace().map(Technique::from_id).collect::<Result<_, _>>()?;
        if let Some(&again) = techniques.iter().find(|&&one| self.order.rank(one).is_some()) {
            return Err(Cause::Repeated(again));
        }
        let mut rest = rest.iter().copied().peekable();
        let score = rest.next_if(|field| is_meant_as_score(field)).map(parse_score).transpose()?;
        let level = rest.next();
        let stray_id = level.filter(|&level| Technique::with_id(level).is_some());
        if let Some(extra) = stray_id.or(rest.next()) {
            return Err(Cause::UnexpectedField(extra.into()));
        }
        if *self.has_levels.get_or_insert(level.is_some()) != level.is_some() {
            return Err(Cause::MixedLevels);
        }
        let band = match level {
            Some(level) => self.band(level)?,
            None => techniques.iter().map(|one| guide_band(one.class())).max().unwrap_or(0),
        };
        Ok(Slot { techniques, score, band })
    }

    fn band(&mut self, level: &str) -> Result<usize, Cause> {
        match self.bands.iter().position(|band| band.name == level) {
            Some(band) => Ok(band),
            None if self.has_bands_line => Err(Cause::UndeclaredLevel(level.into())),
            None => {
                self.bands.push(Band { name: level.into(), max_score: None });
                Ok(self.bands.len() - 1)
            }
        }
    }

    fn finish(self) -> Result<Order, Cause> {
        match self.has_levels {
            None => Err(Cause::Empty),
            Some(false) if self.has_bands_line => Err(Cause::BandsWithoutLevels),
            Some(false) => Ok(self.order),
            Some(true) => Ok(Order { bands: self.bands, lenient_band: None, ..self.order }),
        }
    }
}

/// `-5` and `1.5` are bad scores, where `Élevé` and `★` are levels.
fn is_meant_as_score(field: &str) -> bool {
    field.starts_with(|first: char| first.is_ascii_digit() || first.is_ascii_punctuation())
}

fn parse_score(field: &str) -> Result<u32, Cause> {
    let score = field.parse().ok().filter(|&score| score <= MAX_SCORE);
    score.ok_or_else(|| Cause::NotAScore(field.into()))
}

/// "Easy 800", or "Extreme" for no limit.
fn parse_band(text: &str) -> Band {
    match text.rsplit_once(' ').and_then(|(name, max)| Some((name, max.parse().ok()?))) {
        Some((name, max)) => Band { name: name.into(), max_score: Some(max) },
        None => Band { name: text.into(), max_score: None },
    }
}
