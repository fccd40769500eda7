//! Solving orders: which technique is tried when, and what it costs.

mod parse;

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

/// The `guide` order's bands, easiest first, each with its highest total score.
const GUIDE_BANDS: [(&str, Option<u32>); 8] = [
    ("Beginner", Some(400)),
    ("Easy", Some(800)),
    ("Medium", Some(1000)),
    ("Tricky", Some(1150)),
    ("Hard", Some(1600)),
    ("Unfair", Some(1800)),
    ("Extreme", Some(3000)),
    ("Nightmare", None),
];

impl Order {
    pub(crate) const NAMES: [&str; 3] = ["guide", "hodoku", "graded"];

    /// The catalogue's own order.
    pub(crate) fn guide() -> Self {
        Self::of("guide", Technique::all().filter(|technique| technique.in_default_order()))
    }

    /// These techniques in turn, with the guide's scores and bands.
    pub(crate) fn of(name: &str, techniques: impl Iterator<Item = Technique>) -> Self {
        let mut order = Self::with_guide_bands(name);
        order.slots = techniques
            .map(|t| Slot { techniques: vec![t], score: None, band: guide_band(t.class()) })
            .collect();
        order
    }

    fn with_guide_bands(name: &str) -> Self {
        let bands =
            GUIDE_BANDS.map(|(name, max_score)| Band { name: name.into(), max_score }).into();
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
            "hodoku" => Self::parse(name, include_str!("../orders/hodoku.tsv")).ok(),
            "graded" => Self::parse(name, include_str!("../orders/graded.tsv")).ok(),
            _ => None,
        }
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

    /// The band of the technique's slot, if it is in the order.
    pub(crate) fn level(&self, technique: Technique) -> Option<&str> {
        Some(&self.bands[self.slots[self.rank(technique)?].band].name)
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
    let band = GUIDE_BANDS.iter().position(|&(name, _)| name == class.level());
    band.expect("each class is a band of the guide")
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
        let stars = Order::parse("mine", "naked-single\t★\nx-wing\tÉlevé").unwrap();
        assert_eq!(stars.bands().iter().map(|band| &band.name).collect::<Vec<_>>(), ["★", "Élevé"]);
        for (text, line) in [
            ("naked-single\ny-wing", 2),
            ("x-wing\n\nx-wing", 3),
            ("x-wing\t1.5", 1),
            ("x-wing,swordfish", 1),
            ("", 1),
        ] {
            assert_eq!(Order::parse("mine", text).unwrap_err().line, line, "{text}");
        }
    }
}
