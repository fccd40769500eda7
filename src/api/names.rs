//! Reads the candidates and effects that a request names.

use super::Error;
use crate::grid::{Candidate, Geometry};
use crate::step::Effects;

pub(super) fn effects(text: &str, geometry: &Geometry) -> Result<Effects, Error> {
    Effects::parse(text, geometry).map_err(|error| Error::Malformed(error.to_string()))
}

/// Reads `r1c2=3`.
pub(super) fn candidate(name: &str, geometry: &Geometry) -> Result<Candidate, Error> {
    match effects(name, geometry)?.placements[..] {
        [candidate] => Ok(candidate),
        _ => Err(Error::Malformed(format!("`{name}` is not one candidate"))),
    }
}
