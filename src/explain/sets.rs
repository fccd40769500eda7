//! Not written yet.

use super::Telling;
use crate::step::sets::Sets;

pub(super) fn tell(_: &mut Telling, pattern: &Sets) {
    match *pattern {}
}
