use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;
use crate::grid::{Digit, House, Variant};

/// The files whose messages the templates and scripts use. They have tests of their own.
fn is_for_pages(file: &Path) -> bool {
    ["templates", "scripts"].iter().any(|start| file.to_string_lossy().starts_with(start))
}

/// Ids that are worked out from another id, and tested beside the code that does so.
const WORKED_OUT: &[&str] = &[
    "technique-name-",
    "technique-aliases-",
    "technique-rating-",
    "family-name-",
    "level-name-",
    "list-",
];

fn sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => sources(&path),
        false => fs::read_to_string(path).into_iter().collect(),
    };
    paths.filter(|path| !path.ends_with("tests.rs")).flat_map(read).collect()
}

/// The id and the argument names of each `message!` in the crate.
fn uses() -> Vec<(String, Vec<String>)> {
    let mut uses = Vec::new();
    for source in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code = lines.collect::<Vec<_>>().join(" ");
        for (start, opening) in code.match_indices("message!(") {
            let (mut parts, mut depth) = (vec![String::new()], 0);
            for symbol in code[start + opening.len()..].chars() {
                depth += i32::from("([{".contains(symbol)) - i32::from(")]}".contains(symbol));
                match (symbol, depth) {
                    (_, -1) => break,
                    (',', 0) => parts.push(String::new()),
                    _ => parts.last_mut().unwrap().push(symbol),
                }
            }
            let names = parts[1..].iter().map(|part| part.split('=').next().unwrap().trim().into());
            if let Some(id) = parts[0].trim().strip_prefix('"') {
                uses.push((id.trim_end_matches('"').into(), names.collect()));
            }
        }
    }
    uses
}

fn ids(file: &include_dir::File<'_>) -> Vec<String> {
    let (resource, errors) = parse(file.contents_utf8().unwrap().into());
    assert_eq!(errors, [], "{}", file.path().display());
    super::ids(&resource).map(String::from).collect()
}

#[test]
fn every_use_has_a_message_and_gives_it_its_arguments() {
    let (english, uses) = (Messages::english(), uses());
    assert!(uses.len() > 20);
    for (id, given) in uses {
        assert!(english.has(&id), "no file has `{id}`");
        for variable in english.variables_of(&id) {
            let argument = variable.split('-').next().unwrap();
            assert!(given.iter().any(|name| name == argument), "`{id}` is not given `{argument}`");
        }
    }
}

#[test]
fn every_message_is_defined_once_and_used() {
    let used: BTreeSet<_> = uses().into_iter().map(|(id, _)| id).collect();
    let files: String = ENGLISH_FILES.files().filter_map(|file| file.contents_utf8()).collect();
    let mut seen = BTreeSet::new();
    for file in ENGLISH_FILES.files() {
        for id in ids(file) {
            let is_used = used.contains(&id)
                || is_for_pages(file.path())
                || WORKED_OUT.iter().any(|start| id.starts_with(start))
                || files.contains(&format!("{{ {id} }}"));
            assert!(is_used, "nothing says `{id}`");
            assert!(seen.insert(id.clone()), "`{id}` is defined twice");
        }
    }
}

fn worded(file: &str, geometry: &Geometry, thing: impl Into<Value>) -> (String, Vec<Problem>) {
    let messages = Messages::replacing([parse(file.into()).0]);
    messages.on(geometry).try_text(Message::new("test").with("thing", thing).into())
}

#[test]
fn each_type_has_its_forms() {
    let grid = Geometry::classic();
    let say = |text: &str, thing: Value| worded(&format!("test = {text}"), &grid, thing).0;
    let cells = grid.parse_cell_list("r1c123").unwrap();
    assert_eq!(say("{ $thing }", cells.into()), "r1c1, r1c2 and r1c3");
    assert_eq!(
        say("{ $thing-count-word }: { $thing-or }", cells.into()),
        "three: r1c1, r1c2 or r1c3"
    );
    assert_eq!(say("{ $thing-alternatives }", cells.into()), "r1c1, or r1c2, or r1c3");
    assert_eq!(say("{ $thing-capital }", House::new(0).into()), "Row 1");
    assert_eq!(say("{ $thing-sentences }", Value::list(["one.", "two."])), "One. Two.");
    assert_eq!(say("{ $thing-a }", Digit::new(8).unwrap().into()), "an 8");
    assert_eq!(say("{ $thing }, { $thing-kind-plural }", House::new(19).into()), "box 2, boxes");
    let houses = [22, 6, 1].map(House::new).to_vec();
    assert_eq!(say("{ $thing }", houses.into()), "rows 2 and 7 and box 5");
    let samurai = Geometry::new(Variant::Samurai, None, Vec::new());
    assert_eq!(worded("test = { $thing }", &samurai, House::new(0)).0, "the top-left grid’s row 1");
}

#[test]
fn a_replaced_message_changes_those_that_are_built_from_it() {
    let file = "test = in\n    { $thing }\nunit = { $kind } no. { $number }";
    assert_eq!(worded(file, &Geometry::classic(), House::new(3)), ("in row no. 4".into(), vec![]));
}

#[test]
fn messages_that_go_round_in_a_circle_come_to_an_end() {
    for file in ["test = { test }", "test = { $thing }\ncandidate = { $candidate }"] {
        let candidate = crate::grid::Cell::new(0).with(Digit::new(1).unwrap());
        assert!(!worded(file, &Geometry::classic(), candidate).1.is_empty());
    }
}
