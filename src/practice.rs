//! The practice bank: positions stored with their steps, so that a build need only check them.

use serde::{Deserialize, Serialize};

use crate::brute;
use crate::check::check;
use crate::formats;
use crate::grid::{Position, Variant};
use crate::step::Step;

/// The version of a stored drill.
const FORMAT: u32 = 1;

/// One line of `content/practice/<technique id>.jsonl`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Drill {
    format: u32,
    pub(crate) position: String,
    pub(crate) step: Step,
}

impl Drill {
    pub(crate) fn new(position: &Position, step: Step) -> Self {
        Self { format: FORMAT, position: formats::exact(position), step }
    }

    /// Reads one line, and proves its step.
    pub(crate) fn read(line: &str) -> Result<Self, String> {
        let drill: Self =
            serde_json::from_str(line).map_err(|error| format!("this is not a drill: {error}"))?;
        if drill.format != FORMAT {
            return Err(format!(
                "the drill is in format {}, and this pencilmark reads format {FORMAT}",
                drill.format
            ));
        }
        let position = formats::read(&drill.position, Variant::Classic)
            .map_err(|error| error.to_string())?
            .position;
        brute::examine_unique(&position).map_err(|error| error.to_string())?;
        check(&position, &drill.step)
            .map_err(|flaw| format!("the drill's step is not proved: {flaw}"))?;
        Ok(drill)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Technique;
    use crate::testing::sample;

    #[test]
    fn a_stored_step_is_proved_again() {
        let (position, step) = sample(Technique::HiddenPair);
        let line = serde_json::to_string(&Drill::new(&position, step.clone())).unwrap();
        assert_eq!(Drill::read(&line).unwrap().step, step);
        assert!(
            Drill::read(&line.replace("hidden-pair", "hidden-triple"))
                .unwrap_err()
                .contains("not proved")
        );
    }
}
