//! Not written yet.

use super::Telling;
use crate::step::exotic::Exotic;

pub(super) fn tell(_: &mut Telling, pattern: &Exotic) {
    match *pattern {}
}
