//! Not written yet.

use super::Telling;
use crate::step::fish::Fish;

pub(super) fn tell(_: &mut Telling, pattern: &Fish) {
    match *pattern {}
}
