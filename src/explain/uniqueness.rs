//! Not written yet.

use super::Telling;
use crate::step::uniqueness::Uniqueness;

pub(super) fn tell(_: &mut Telling, pattern: &Uniqueness) {
    match *pattern {}
}
