//! Not written yet.

use super::Telling;
use crate::step::forcing::Forcing;

pub(super) fn tell(_: &mut Telling, pattern: &Forcing) {
    match *pattern {}
}
