//! Practice positions: `content/practice/ID.jsonl`, proved and published as `practice/bank/ID.json`.

use rayon::prelude::*;

use super::Diagnostic;
use super::cache::{self, Cache, Entry};
use super::source::{Files, Source};
use crate::catalogue::Technique;
use crate::practice::Drill;

/// The folder of published positions, one file for each technique.
pub(super) const BANKS: &str = "practice/bank/";

pub(super) fn bank_path(technique: Technique) -> String {
    format!("{BANKS}{}.json", technique.id())
}

fn id_in(name: &str) -> Option<&str> {
    name.strip_prefix("practice/")?.strip_suffix(".jsonl")
}

/// Replaces each file of drills among `assets` with its bank.
pub(super) fn publish(assets: &mut Files, cache: &Cache, faults: &mut Vec<Diagnostic>) {
    let files: Files = assets
        .extract_if(.., |name, _| id_in(name).is_some())
        .collect();
    let banks = files.par_iter().map(|(name, bytes)| {
        cache.get(cache::key(&("drills", name, bytes)), || {
            bank(name, bytes).unwrap_or_else(|fault| Entry {
                value: vec![fault],
                files: Vec::new(),
            })
        })
    });
    for bank in banks.collect::<Vec<_>>() {
        faults.extend(bank.value.iter().cloned());
        assets.extend(bank.files.iter().cloned());
    }
}

fn bank(name: &str, bytes: &[u8]) -> Result<Entry<Vec<Diagnostic>>, Diagnostic> {
    let source = Source::decode(&format!("content/{name}"), bytes)?;
    let technique = Technique::from_id(id_in(name).unwrap_or_default()).map_err(|error| {
        Diagnostic::error(&source.file, error.to_string()).help("name the file after its technique")
    })?;
    let (mut positions, mut faults) = (Vec::new(), Vec::new());
    for (index, line) in source
        .text
        .lines()
        .enumerate()
        .filter(|(_, line)| !line.trim().is_empty())
    {
        let cause = match Drill::read(line) {
            Ok(drill) if drill.step.technique == technique => {
                positions.push(drill.position);
                continue;
            }
            Ok(drill) => format!("this drill is for `{}`", drill.step.technique.id()),
            Err(cause) => cause,
        };
        if faults.len() < super::limits::FAULTS {
            let fault = source.error(source.line_start(index + 1), cause);
            faults
                .push(fault.help("remove the line, or make the file again with `pencilmark hunt`"));
        }
    }
    let json = serde_json::Value::from(positions).to_string();
    Ok(Entry {
        value: faults,
        files: vec![(bank_path(technique), json.as_bytes().into())],
    })
}
