//! Not written yet.

use super::{Checker, Flaw};
use crate::step::exotic::Exotic;

pub(super) fn check(_: &Checker, pattern: &Exotic) -> Result<(), Flaw> {
    match *pattern {}
}
