//! Not written yet.

use super::{Checker, Flaw};
use crate::step::fish::Fish;

pub(super) fn check(_: &Checker, pattern: &Fish) -> Result<(), Flaw> {
    match *pattern {}
}
