//! The practice positions in `content/practice/ID.jsonl`, each proved again.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::left_out::LeftOut;
use crate::catalogue::Technique;
use crate::practice::Drill;
use crate::site::base::{Cache, Cached, Diagnostic, Files, Source, cache, limits};

/// Positions as text, by the technique that applies in them.
pub(crate) type Drills = BTreeMap<Technique, Vec<String>>;

fn id_in(name: &str) -> Option<&str> {
    name.strip_prefix("practice/")?.strip_suffix(".jsonl")
}

/// Takes the files of drills out of `assets`, and proves each line.
pub(crate) fn take(
    assets: &mut Files,
    left_out: &LeftOut,
    cache: &Cache,
    faults: &mut Vec<Diagnostic>,
) -> Drills {
    let mut files: Files = assets.extract_if(.., |name, _| id_in(name).is_some()).collect();
    for technique in Technique::all().filter(|&technique| left_out.has_technique(technique)) {
        files.remove(&format!("practice/{}.jsonl", technique.id()));
    }
    let proved = files.par_iter().map(|(name, bytes)| {
        let make = || Cached::without_files(prove(name, bytes));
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
