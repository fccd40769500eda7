//! The killer forums' line, `3x3::k:` and a number for each cell. `3x3:d:k:` adds the diagonals.

use super::address::{Address, unpunctuated};
use super::refusal::Refusal;
use super::sheet::{BLANK, Sheet};
use crate::formats::draft::{CELLS, Draft};
use crate::formats::variant;
use crate::grid::Variant;

pub(super) const NAME: &str = "killer";

pub(super) fn read(address: &Address) -> Option<Result<Draft, Refusal>> {
    let word = address.word.strip_prefix("3x3:").or(address.word.strip_prefix("3X3:"))?;
    let (flags, numbers) = word.split_once(":k:").or(word.split_once(":K:"))?;
    Some(draft(flags, unpunctuated(numbers)))
}

fn draft(flags: &str, numbers: &str) -> Result<Draft, Refusal> {
    let diagonals = flags.eq_ignore_ascii_case("d");
    Refusal::if_any((!diagonals && !flags.is_empty()).then_some(flags))?;
    let killer = variant::read(&format!("3x3::k:{numbers}"), Variant::Killer)?.position;
    let cages = killer.geometry().cages().to_vec();
    Sheet { cages, ..Sheet::of(vec![BLANK; CELLS]) }.with_diagonals(diagonals).draft()
}
