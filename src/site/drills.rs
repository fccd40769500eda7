//! Practice positions: those in `content/practice/ID.jsonl`, proved again, and the pages' own.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::cache::{self, Cache, Entry};
use super::prose::Shown;
use super::source::{Files, Source};
use super::{Diagnostic, limits};
use crate::catalogue::Technique;
use crate::practice::Drill;

/// Positions as text, by the technique that applies in them.
pub(super) type Drills = BTreeMap<Technique, Vec<String>>;

fn id_in(name: &str) -> Option<&str> {
    name.strip_prefix("practice/")?.strip_suffix(".jsonl")
}

/// Takes the files of drills out of `assets`, and proves each line.
pub(super) fn take(assets: &mut Files, cache: &Cache, faults: &mut Vec<Diagnostic>) -> Drills {
    let files: Files = assets.extract_if(.., |name, _| id_in(name).is_some()).collect();
    let proved = files.par_iter().map(|(name, bytes)| {
        let make = || Entry { value: prove(name, bytes), files: Vec::new() };
        cache.get(cache::key(&("drills", name, bytes)), make)
    });
    let proved = proved.collect::<Vec<_>>().into_iter();
    proved
        .filter_map(|file| file.value.clone().map_err(|found| faults.extend(found)).ok())
        .collect()
}

fn prove(name: &str, bytes: &[u8]) -> Result<(Technique, Vec<String>), Vec<Diagnostic>> {
    let source = Source::decode(&format!("content/{name}"), bytes).map_err(|fault| [fault])?;
    let technique = Technique::from_id(id_in(name).unwrap_or_default()).map_err(|error| {
        [Diagnostic::error(&source.file, error.to_string())
            .help("name the file after its technique")]
    })?;
    let (mut positions, mut faults) = (Vec::new(), Vec::new());
    for (index, line) in source.text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty())
    {
        let cause = match Drill::read(line) {
            Ok(drill) if drill.step.technique == technique => {
                positions.push(drill.position);
                continue;
            }
            Ok(drill) => format!("this drill is for `{}`", drill.step.technique.id()),
            Err(cause) => cause.to_string(),
        };
        if faults.len() < limits::FAULTS {
            let fault = source.error(source.line_start(index + 1), cause);
            faults.push(
                fault.help(
                    "remove the line, or make the file again with `pencilmark hunt --drills`",
                ),
            );
        }
    }
    if faults.is_empty() { Ok((technique, positions)) } else { Err(faults) }
}

/// A technique's drills, then the ordinary 9×9 examples of it on its own page.
pub(super) fn bank(drills: &Drills, technique: Technique, shown: &[Shown]) -> Vec<String> {
    let mut bank = drills.get(&technique).cloned().unwrap_or_default();
    for figure in shown.iter().filter_map(Shown::figure) {
        let fits = figure.proved.is_some()
            && figure.technique == Some(technique)
            && figure.variant.is_none();
        if fits && !bank.contains(&figure.position) {
            bank.push(figure.position.clone());
        }
    }
    bank
}

pub(super) fn bank_path(technique: Technique) -> String {
    format!("practice/bank/{}.json", technique.id())
}
