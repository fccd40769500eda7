//! Not written yet.

use super::{Checker, Flaw};
use crate::step::chain::Chain;

pub(super) fn check(_: &Checker, pattern: &Chain) -> Result<(), Flaw> {
    match *pattern {}
}
