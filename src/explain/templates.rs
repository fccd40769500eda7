//! Not written yet.

use super::Telling;
use crate::step::templates::Templates;

pub(super) fn tell(_: &mut Telling, pattern: &Templates) {
    match *pattern {}
}
