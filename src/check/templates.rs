//! Not written yet.

use super::{Checker, Flaw};
use crate::step::templates::Templates;

pub(super) fn check(_: &Checker, pattern: &Templates) -> Result<(), Flaw> {
    match *pattern {}
}
