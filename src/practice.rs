//! The practice bank: positions stored with their steps, so that a build need only check them.

use serde::{Deserialize, Serialize};

use crate::brute::{self, Unsolvable};
use crate::check::{Flaw, check};
use crate::formats::{self, ReadError};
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

/// Why a line of the bank cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DrillError {
    #[error("this is not a drill: {0}")]
    NotADrill(#[from] serde_json::Error),
    #[error("the drill is in format {0}, and this pencilmark reads format {FORMAT}")]
    OtherFormat(u32),
    #[error("{0}")]
    UnreadablePosition(ReadError),
    #[error(transparent)]
    Unsolvable(#[from] Unsolvable),
    #[error("the drill's step is not proved: {0}")]
    Unproved(#[from] Flaw),
}

impl Drill {
    pub(crate) fn new(position: &Position, step: Step) -> Self {
        Self { format: FORMAT, position: formats::exact(position), step }
    }

    /// Reads one line, and proves its step.
    pub(crate) fn read(line: &str) -> Result<Self, DrillError> {
        let drill: Self = serde_json::from_str(line)?;
        if drill.format != FORMAT {
            return Err(DrillError::OtherFormat(drill.format));
        }
        let position = formats::read(&drill.position, Variant::Classic)
            .map_err(DrillError::UnreadablePosition)?
            .position;
        brute::examine_unique(&position)?;
        check(&position, &drill.step)?;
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
        let renamed = line.replace("hidden-pair", "hidden-triple");
        assert!(matches!(Drill::read(&renamed), Err(DrillError::Unproved(_))));
    }
}
