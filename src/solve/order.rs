//! Solving orders: which technique is tried when, and what it costs.

use crate::catalogue::{Class, Technique};

/// Techniques that are tried together; the simplest instance among them is taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Slot {
    pub(super) techniques: Vec<Technique>,
    /// Replaces the catalogue's scores.
    score: Option<u32>,
    /// An index into the order's bands.
    band: usize,
}

/// A difficulty band.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Band {
    pub(crate) name: String,
    /// A higher total score puts a puzzle in a later band.
    pub(crate) max_score: Option<u32>,
}

/// The order in which a solver tries techniques, with its scores and bands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    name: String,
    pub(super) slots: Vec<Slot>,
    bands: Vec<Band>,
    /// A puzzle whose hardest step is one step of this band falls in the band below.
    lenient_band: Option<usize>,
    uniqueness: bool,
}

const GUIDE_BANDS: [&str; 8] = [
    "Beginner 400",
    "Easy 800",
    "Medium 1000",
    "Tricky 1150",
    "Hard 1600",
    "Unfair 1800",
    "Extreme 3000",
    "Nightmare",
];

impl Order {
    pub(crate) const NAMES: [&str; 3] = ["guide", "hodoku", "graded"];

    /// The catalogue's own order.
    pub(crate) fn guide() -> Self {
        let techniques = Technique::all().filter(|technique| technique.in_default_order());
        let mut order = Self::with_guide_bands("guide");
        order.slots = techniques
            .map(|t| Slot { techniques: vec![t], score: None, band: guide_band(t.class()) })
            .collect();
        order
    }

    fn with_guide_bands(name: &str) -> Self {
        let bands = GUIDE_BANDS.into_iter().map(parse_band).collect();
        Self {
            name: name.into(),
            slots: Vec::new(),
            bands,
            lenient_band: Some(guide_band(Class::Hard)),
            uniqueness: true,
        }
    }

    /// One of [`Order::NAMES`].
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "guide" => Some(Self::guide()),
            "hodoku" => Self::parse(name, include_str!("orders/hodoku.tsv")).ok(),
            "graded" => Self::parse(name, include_str!("orders/graded.tsv")).ok(),
            _ => None,
        }
    }

    /// Reads an order: a slot a line, as technique ids and then, after tabs, an optional score
    /// and level. Levels come easiest first, unless an `@bands` line lists them.
    /// The error has the line and the cause.
    pub(crate) fn parse(name: &str, text: &str) -> Result<Self, (usize, String)> {
        let mut order = Self::with_guide_bands(name);
        let (mut bands, mut declared, mut levelled) = (Vec::new(), false, None);
        for (line, row) in
            (1..).zip(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").split(['\n', '\r']))
        {
            let row = row.split('#').next().unwrap_or_default();
            let mut fields = row
                .split(['\t', ',', ';'])
                .map(|field| field.trim().trim_matches('"'))
                .filter(|f| !f.is_empty());
            let ids = match fields.next() {
                None | Some("techniques" | "technique" | "id") => continue,
                Some("@bands") if order.slots.is_empty() => {
                    (bands, declared) = (fields.map(parse_band).collect(), true);
                    continue;
                }
                Some(ids) => ids,
            };
            let techniques =
                ids.split_whitespace().map(Technique::from_id).collect::<Result<Vec<_>, _>>();
            let techniques = techniques.map_err(|error| (line, error.to_string()))?;
            if let Some(again) =
                techniques.iter().find(|&&technique| order.rank(technique).is_some())
            {
                return Err((line, format!("`{}` is in the order twice; keep one", again.id())));
            }
            let mut fields = fields.peekable();
            let score = fields
                .next_if(|field| {
                    field.is_empty()
                        || field.starts_with(|c: char| c.is_ascii() && !c.is_ascii_alphabetic())
                })
                .map(|field| {
                    let score = field.parse().ok().filter(|&score: &u32| score <= 100_000);
                    score.ok_or_else(|| {
                        (
                            line,
                            format!("`{field}` is not a score; write a whole number up to 100000"),
                        )
                    })
                });
            let (score, level) = (score.transpose()?, fields.next());
            if let Some(extra) =
                level.filter(|&level| Technique::all().any(|t| t.id() == level)).or(fields.next())
            {
                return Err((
                    line,
                    format!(
                        "did not expect `{extra}`; put spaces between the techniques of one slot"
                    ),
                ));
            }
            if *levelled.get_or_insert(level.is_some()) != level.is_some() {
                return Err((line, "some lines have a level and some have none; give one on every line, or on none".into()));
            }
            let band = match level
                .map(|level| (level, bands.iter().position(|band: &Band| band.name == level)))
            {
                None => techniques
                    .iter()
                    .map(|technique| guide_band(technique.class()))
                    .max()
                    .unwrap_or(0),
                Some((_, Some(band))) => band,
                Some((level, None)) if declared => {
                    return Err((
                        line,
                        format!("`{level}` is not on the `@bands` line; add it there"),
                    ));
                }
                Some((level, None)) => {
                    bands.push(Band { name: level.into(), max_score: None });
                    bands.len() - 1
                }
            };
            order.slots.push(Slot { techniques, score, band });
        }
        match levelled {
            None => {
                return Err((1, "the order names no technique; write one id a line".into()));
            }
            Some(false) if declared => {
                return Err((1, "`@bands` needs a level on every line".into()));
            }
            Some(false) => {}
            Some(true) => (order.bands, order.lenient_band) = (bands, None),
        }
        Ok(order)
    }

    /// The same order, never assuming one solution.
    pub(crate) fn without_uniqueness(self) -> Self {
        Self { uniqueness: false, ..self }
    }

    pub(crate) fn allows_uniqueness(&self) -> bool {
        self.uniqueness
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Easiest first.
    pub(crate) fn bands(&self) -> &[Band] {
        &self.bands
    }

    pub(crate) fn techniques(&self) -> impl Iterator<Item = Technique> + '_ {
        self.slots.iter().flat_map(|slot| &slot.techniques).copied()
    }

    /// The number of the technique's slot, if it is in the order.
    pub(crate) fn rank(&self, technique: Technique) -> Option<usize> {
        self.slots.iter().position(|slot| slot.techniques.contains(&technique))
    }

    pub(crate) fn score(&self, technique: Technique) -> u32 {
        self.rank(technique).and_then(|rank| self.slots[rank].score).unwrap_or(technique.score())
    }

    /// The band of a puzzle with this total score and these counts of steps.
    pub(super) fn band(&self, score: u32, counts: &[(Technique, u32)]) -> usize {
        let last = self.bands.len() - 1;
        let band_of = |technique| self.rank(technique).map_or(last, |rank| self.slots[rank].band);
        let hardest = counts.iter().map(|&(technique, _)| band_of(technique)).max().unwrap_or(0);
        let steps: u32 = counts
            .iter()
            .filter(|&&(technique, _)| band_of(technique) == hardest)
            .map(|(_, n)| n)
            .sum();
        let by_step = hardest - usize::from(steps == 1 && self.lenient_band == Some(hardest));
        let by_score =
            self.bands.iter().position(|band| band.max_score.is_none_or(|max| score <= max));
        by_step.max(by_score.unwrap_or(last))
    }
}

fn guide_band(class: Class) -> usize {
    GUIDE_BANDS.iter().position(|band| band.starts_with(class.name())).unwrap_or(0)
}

/// "Easy 800", or "Extreme" for no limit.
fn parse_band(text: &str) -> Band {
    match text.rsplit_once(' ').and_then(|(name, max)| Some((name, max.parse().ok()?))) {
        Some((name, max)) => Band { name: name.into(), max_score: Some(max) },
        None => Band { name: text.into(), max_score: None },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Technique::*;

    #[test]
    fn one_hard_step_is_tricky_and_two_are_hard() {
        let order = Order::guide();
        let band = |score, counts: &[_]| order.bands()[order.band(score, counts)].name.as_str();
        assert_eq!(band(300, &[(NakedSingle, 50)]), "Beginner");
        assert_eq!(band(401, &[(HiddenSingle, 30)]), "Easy");
        assert_eq!(band(500, &[(XWing, 1)]), "Tricky");
        assert_eq!(band(500, &[(XWing, 1), (Skyscraper, 1)]), "Hard");
        assert_eq!(band(3001, &[(XWing, 1)]), "Nightmare");
    }

    #[test]
    fn a_users_order_is_read_or_refused_by_line() {
        assert!(Order::NAMES.iter().all(|name| Order::named(name).is_some()));
        let order =
            Order::parse("mine", "\u{feff}naked-single,1,Gentle\r\nx-wing swordfish,9,Stiff\r\n")
                .unwrap();
        assert_eq!(
            (order.score(Swordfish), order.rank(Swordfish), order.bands().len()),
            (9, Some(1), 2)
        );
        for (text, line) in [
            ("naked-single\ny-wing", 2),
            ("x-wing\n\nx-wing", 3),
            ("x-wing\t1.5", 1),
            ("x-wing,swordfish", 1),
            ("", 1),
        ] {
            assert_eq!(Order::parse("mine", text).unwrap_err().0, line, "{text}");
        }
    }
}
