//! Not written yet.

use super::Telling;
use crate::step::chain::Chain;

pub(super) fn tell(_: &mut Telling, pattern: &Chain) {
    match *pattern {}
}
