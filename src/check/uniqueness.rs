//! Not written yet.

use super::{Checker, Flaw};
use crate::step::uniqueness::Uniqueness;

pub(super) fn check(_: &Checker, pattern: &Uniqueness) -> Result<(), Flaw> {
    match *pattern {}
}
