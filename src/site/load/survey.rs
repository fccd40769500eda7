//! `content/survey.json`: what `pencilmark survey --json` printed, one line for each order.

use crate::catalogue::Technique;
use crate::site::base::{Diagnostic, Source};
use crate::study::survey::Survey;

pub(crate) const FILE: &str = "survey.json";

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Survey>, Diagnostic> {
    let source = Source::decode(&format!("content/{FILE}"), bytes)?;
    Survey::read_all(&source.text).map_err(|error| {
        source
            .error(source.line_start(error.line()), error.to_string())
            .help("make it again with `pencilmark survey --json`")
    })
}

impl Survey {
    pub(crate) fn percent(&self, puzzles: u64) -> f64 {
        100.0 * puzzles as f64 / self.count.max(1) as f64
    }

    /// How many puzzles use the technique; none if this order leaves it out.
    pub(crate) fn puzzles(&self, technique: Technique) -> Option<u64> {
        self.techniques.get(&technique).copied()
    }

    pub(crate) fn frequency(&self, technique: Technique) -> Option<f64> {
        self.puzzles(technique).map(|puzzles| self.percent(puzzles))
    }
}
