//! Not written yet.

use super::{Checker, Flaw};
use crate::step::forcing::Forcing;

pub(super) fn check(_: &Checker, pattern: &Forcing) -> Result<(), Flaw> {
    match *pattern {}
}
