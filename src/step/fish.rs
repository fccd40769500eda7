//! Not written yet.

use serde::{Deserialize, Serialize};

use super::{Shape, Truth};
use crate::grid::Position;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Fish {}

impl Shape for Fish {
    fn truths(&self, _: &Position) -> Vec<Truth> {
        match *self {}
    }

    fn size(&self) -> usize {
        match *self {}
    }
}
