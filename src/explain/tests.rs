use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;

use super::sketch::{HouseRole, LinkRole};
use super::*;
use crate::catalogue::Technique::{self, *};
use crate::find::Finder;
use crate::formats;
use crate::grid::Variant;
use crate::messages::unbracketed;
use crate::practice::Drill;
use crate::step::Effects;
use crate::testing::{position, positions};

fn explanation_of(technique: Technique, effects: &str, grid: &str) -> Explanation {
    let position = position(grid);
    let effects = Effects::parse(effects, position.geometry()).unwrap();
    let steps = Finder::new(&position, true).all(technique).steps;
    explain(
        Messages::english(),
        &position,
        steps.iter().find(|step| step.effects == effects).unwrap(),
    )
}

#[test]
fn a_paired_chain_is_written_and_drawn_for_each_digit() {
    let explanation = explanation_of(
        ChuteRemotePair,
        "r3c5<>4, r3c5<>9",
        ":0000:x:9.4.7+681..5+7.+38.428.......+7...+785+4+96+54+96+2+3+7+8+17+8+6..1...+4+9...+73.+8.783...5+43..+8...79:236 274:::",
    );
    let chains: Vec<_> = explanation.notation.split("; ").collect();
    assert_eq!(chains[0], "(9=4)r3c6 - (4)r9c6 = (4)r9c5 - (4=9)r6c5 => r3c5<>9");
    assert!(chains[1].starts_with("(4=9)r3c6 - (9)") && chains[1].ends_with("=> r3c5<>4"));
    assert_eq!(
        explanation.sketch.links.iter().filter(|link| link.role == LinkRole::Weak).count(),
        4
    );
}

#[test]
fn cases_have_their_own_arrows_and_a_shared_ending_is_explained_once() {
    let explanation = explanation_of(
        UrForcingChain,
        "r4c4<>5, r8c4<>3",
        ":0000:x:48....+6+71+61+37..+925+9.76.+1.......+692.7+7.681.+3+5+9.+9.....4+65+39...7.88+7......+226....5..:335 435 835 143 443 163 184 484 485 486 188 494 395 495 995 396 496:::",
    );
    let text = explanation.text();
    assert!(text.contains("runs as in the case") && text.contains("At least one"), "{text}");
    for case in [0, 1] {
        assert!(explanation.sketch.links.iter().any(|link| link.role == LinkRole::Implies(case)));
    }
}

#[test]
fn a_rich_loop_shows_units_instead_of_sight_lines() {
    let explanation = positions().iter().find_map(|position| {
        let steps = Finder::new(position, true).all(XCycle).steps;
        Some(explain(
            Messages::english(),
            position,
            steps.iter().find(|step| step.effects.len() > 3)?,
        ))
    });
    let sketch = explanation.unwrap().sketch;
    assert!(sketch.houses.iter().any(|house| house.1 == HouseRole::Cover));
}

/// The first two steps of the technique's practice bank, or if it has none, one found afresh.
fn samples(technique: Technique) -> Vec<(Position, Step)> {
    let id = technique.id();
    let mut sections = include_str!("snapshots/positions.txt").split("\n# ");
    if let Some(grid) = sections.find_map(|section| section.strip_prefix(&format!("{id}\n"))) {
        let sections = [("cages:", Variant::Killer), ("regions:", Variant::Jigsaw)];
        let named = sections.into_iter().find(|(section, _)| grid.contains(section));
        let variant = named.map_or(Variant::Classic, |(_, variant)| variant);
        let position = formats::read(grid, variant).unwrap().position;
        let step = Finder::new(&position, true).first(technique).expect(id);
        return vec![(position, step)];
    }
    let path = format!("{}/content/practice/{id}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let bank = fs::read_to_string(path)
        .unwrap_or_else(|_| panic!("give {id} a practice bank, or add it to positions.txt"));
    let drills = bank.lines().take(2).map(|line| Drill::read(line).unwrap());
    drills.map(|drill| (position(&drill.position), drill.step)).collect()
}

/// Everything in an explanation that a reader can read.
fn transcript(explanation: &Explanation) -> String {
    let mut lines = vec![explanation.notation.clone()];
    for reasons in explanation.reasons.chunk_by(|a, b| a.supposition == b.supposition) {
        let banner = &reasons[0].supposition;
        lines.extend(banner.iter().map(|banner| format!("[{banner}]")));
        let indent = if banner.is_some() { "  " } else { "" };
        lines.extend(reasons.iter().map(|reason| format!("{indent}- {}", reason.text)));
    }
    let legend: Vec<_> = explanation.sketch.legend.iter().map(|(_, text)| text.as_str()).collect();
    lines.push(format!("legend: {}", legend.join(" | ")));
    lines.join("\n")
}

/// To accept a change of wording, run this test with `INSTA_UPDATE=always` and read the diff.
#[test]
fn every_technique_is_explained_as_in_its_snapshot() {
    let mut families = BTreeMap::<_, String>::new();
    for technique in Technique::all() {
        let samples = samples(technique);
        assert!(!samples.is_empty(), "{technique:?}");
        let text = families.entry(technique.family().id()).or_default();
        for (position, step) in samples {
            let explanation = explain(Messages::english(), &position, &step);
            writeln!(text, "# {}\n{}\n", technique.id(), transcript(&explanation)).unwrap();
        }
    }
    for (family, text) in families {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(family, text);
        });
    }
}

/// A message that cannot be worded fails an assertion as it is recorded.
#[test]
fn every_technique_is_explained_in_each_language_with_no_english() {
    const ENGLISH: [&str; 12] =
        ["the", "and", "is", "of", "or", "that", "with", "row", "column", "box", "cell", "cannot"];
    let languages = ["de", "es"].map(|tag| Messages::of_language(tag, []));
    for (position, step) in Technique::all().flat_map(samples) {
        for messages in &languages {
            let explanation = explain(messages, &position, &step);
            let roles: Vec<_> = explanation.roles.iter().map(|(_, text)| text.as_str()).collect();
            let text = format!("{}\n{}", transcript(&explanation), roles.join("\n"));
            assert_eq!(unbracketed(&text), text, "some of this fell back to English");
            let mut words = text.split(|letter: char| !letter.is_alphanumeric());
            assert_eq!(words.find(|word| ENGLISH.contains(word)), None, "{text}");
        }
    }
}
