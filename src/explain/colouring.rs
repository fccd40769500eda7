//! Not written yet.

use super::Telling;
use crate::step::colouring::Colouring;

pub(super) fn tell(_: &mut Telling, pattern: &Colouring) {
    match *pattern {}
}
