//! Not written yet.

use super::{Checker, Flaw};
use crate::step::sets::Sets;

pub(super) fn check(_: &Checker, pattern: &Sets) -> Result<(), Flaw> {
    match *pattern {}
}
