//! A page's `date`, as people write it in TOML and YAML.

use std::fmt;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveTime};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};

use crate::messages::{Message, message};

pub(super) const HELP: &str =
    "write it as `2026-03-14`, with a time such as `2026-03-14T18:30:00Z` if you need one";

/// Commas, and the endings of ordinals, are taken out before these are tried.
const DAYS: [&str; 13] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%d %B %Y",
    "%B %d %Y",
    "%A %d %B %Y",
    "%A %B %d %Y",
    "%d/%m/%Y",
    "%m/%d/%Y",
    "%d-%m-%Y",
    "%m-%d-%Y",
    "%d.%m.%Y",
    "%m.%d.%Y",
];
const TIMES: [&str; 2] = ["%H:%M:%S%.f", "%H:%M"];

/// A day with no time starts at midnight, and a time with no zone is in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date(pub(crate) DateTime<FixedOffset>);

#[derive(Debug, thiserror::Error)]
enum DateError {
    #[error("`{0}` could mean {1} or {2}")]
    Ambiguous(String, String, String),
    #[error("`{0}` is not a date")]
    Unreadable(String),
}

impl Date {
    fn parse(written: &str) -> Result<Self, DateError> {
        let words = written.split(|c: char| c == ',' || c.is_whitespace());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).map(cardinal).collect();
        let text = words.join(" ");
        let read = |format: &str| {
            let (day, rest) = NaiveDate::parse_and_remainder(&text, format).ok()?;
            let (time, zone) = time_and_zone(rest)?;
            let moment = day.and_time(time).and_local_timezone(zone).single()?;
            (1000..=9999).contains(&day.year()).then_some(Self(moment))
        };
        let mut readings = DAYS.into_iter().filter_map(read);
        let date = readings.next().ok_or_else(|| DateError::Unreadable(written.into()))?;
        match readings.find(|other| *other != date) {
            Some(other) => Err(DateError::Ambiguous(written.into(), date.day(), other.day())),
            None => Ok(date),
        }
    }

    /// The day in the author's own zone: `2026-03-14`.
    pub(crate) fn day(self) -> String {
        self.0.date_naive().to_string()
    }

    /// The same day, for readers.
    pub(crate) fn words(self) -> Message {
        let month = match self.0.month() {
            1 => message!("site-month-january"),
            2 => message!("site-month-february"),
            3 => message!("site-month-march"),
            4 => message!("site-month-april"),
            5 => message!("site-month-may"),
            6 => message!("site-month-june"),
            7 => message!("site-month-july"),
            8 => message!("site-month-august"),
            9 => message!("site-month-september"),
            10 => message!("site-month-october"),
            11 => message!("site-month-november"),
            _ => message!("site-month-december"),
        };
        let (day, year) = (u64::from(self.0.day()), self.0.year().to_string());
        message!("site-date", day, month, year)
    }
}

/// The zone is hashed too, since it decides which day is shown.
impl std::hash::Hash for Date {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.0, self.0.offset()).hash(state);
    }
}

/// `14` for `14th`.
fn cardinal(word: &str) -> &str {
    let number = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
    number.filter(|number| number.parse::<u8>().is_ok()).unwrap_or(word)
}

/// What follows the day.
fn time_and_zone(text: &str) -> Option<(NaiveTime, FixedOffset)> {
    let (time, zone) = match text {
        "" => (NaiveTime::MIN, ""),
        _ => {
            let text = text.strip_prefix(['T', 't', ' '])?;
            TIMES.iter().find_map(|format| NaiveTime::parse_and_remainder(text, format).ok())?
        }
    };
    let zone = match zone.trim() {
        "" | "Z" | "z" | "UTC" | "GMT" => "+00:00",
        offset => offset,
    };
    Some((time, zone.parse().ok()?))
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DateVisitor)
    }
}

struct DateVisitor;

impl<'de> Visitor<'de> for DateVisitor {
    type Value = Date;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a date")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Date, E> {
        Date::parse(text).map_err(E::custom)
    }

    /// This is how TOML hands over a date that has no quotes.
    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Date, A::Error> {
        let date = toml::value::Datetime::deserialize(MapAccessDeserializer::new(map))?;
        self.visit_str(&date.to_string())
    }
}
