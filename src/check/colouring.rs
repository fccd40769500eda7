//! Not written yet.

use super::{Checker, Flaw};
use crate::step::colouring::Colouring;

pub(super) fn check(_: &Checker, pattern: &Colouring) -> Result<(), Flaw> {
    match *pattern {}
}
