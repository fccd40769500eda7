use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::files::ENGLISH_FOLDER;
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
    files::ids(&resource).map(String::from).collect()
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
    let files: String = ENGLISH_FOLDER.files().filter_map(|file| file.contents_utf8()).collect();
    let mut seen = BTreeSet::new();
    for file in ENGLISH_FOLDER.files() {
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

fn in_language(tag: &str, text: &str, thing: impl Into<Value>) -> String {
    let messages = Messages::of_language(tag, [parse(format!("test = {text}")).0]);
    let message = Message::new("test").with("thing", thing);
    let (text, problems) = messages.on(&Geometry::classic()).try_text(message.into());
    assert_eq!(problems, []);
    text.replace(ENGLISH_STARTS, "[").replace(ENGLISH_ENDS, "]")
}

fn digits(values: &[u8]) -> Value {
    Value::Digits(values.iter().map(|&value| Digit::new(value).unwrap()).collect())
}

#[test]
fn a_language_has_its_own_plurals() {
    let text = "{ $thing ->\n [one] one\n [few] few\n [many] many\n *[other] other\n}";
    let say = |tag, number: u32| in_language(tag, text, number);
    assert_eq!([1, 3, 5, 21].map(|number| say("ru", number)), ["one", "few", "many", "one"]);
    assert_eq!([say("fr-CA", 0), say("en", 0), say("no such tag", 7)], ["one", "other", "other"]);
}

#[test]
fn german_inflects_units_digits_and_lists_of_them() {
    let houses = [22, 6, 1].map(House::new).to_vec();
    let say = |text, thing: Value| in_language("de-AT", text, thing);
    assert_eq!(
        say("in { $thing-dat }", houses.clone().into()),
        "in den Zeilen 2 und 7 und Block 5"
    );
    assert_eq!(say("{ $thing-each-dat-or }", houses.into()), "Block 5, Zeile 7 oder Zeile 2");
    assert_eq!(say("{ $thing-kind-im }", House::new(0).into()), "in der Zeile");
    assert_eq!(say("{ $thing-kind-keinen }", House::new(22).into()), "keinen Block");
    assert_eq!(say("{ $thing-der-or }", digits(&[8, 10])), "die 8 oder das A");
    let eliminations = vec![crate::grid::Cell::new(1).with(Digit::new(7).unwrap())];
    let result = Value::Effects { placements: Vec::new(), eliminations };
    assert!(say("dass { $thing-sub }", result).ends_with(" r1c2 entfällt"));
}

#[test]
fn spanish_chooses_its_conjunctions_by_sound() {
    let say = |text, thing| in_language("es", text, thing);
    assert_eq!(say("{ $thing-or }", digits(&[7, 8])), "7 u 8");
    assert_eq!(say("{ $thing-or }", digits(&[8, 9])), "8 o 9");
    assert_eq!(say("{ $thing }", Value::list(["pares", "Islas"])), "pares e Islas");
    assert_eq!(say("{ $thing }", Value::list(["agua", "hielo"])), "agua y hielo");
    assert_eq!(capitalise("¿cuál?"), "¿Cuál?");
}

#[test]
fn a_missing_message_is_said_wholly_in_english_and_bracketed() {
    let french = "{ $thing }\nlist-and = { $others } et { $last }\n .separator = { \", \" }";
    let cells = Geometry::classic().parse_cell_list("r1c12").unwrap();
    assert_eq!(in_language("fr", french, cells), "r1c1 et r1c2");
    let hint = message!("hint-cells", cells);
    assert_eq!(in_language("fr", french, hint), "[The pattern is in r1c1 and r1c2.]");
    let chosen = "{ $thing-kind-id ->\n [row] ligne\n *[other] autre\n}";
    assert_eq!(in_language("fr", chosen, House::new(0)), "ligne");
    assert_eq!(in_language("fr", "{ $thing-capital }", House::new(0)), "[Row] 1");
}

#[test]
fn every_built_in_language_has_every_message_and_argument() {
    let (uses, english) = (uses(), Messages::english());
    let mut faults = Vec::new();
    for (tag, folder) in &files::TRANSLATIONS {
        let messages = Messages::of_language(tag, []);
        let missing = messages.missing().into_iter().flat_map(|(_, ids)| ids);
        faults.extend(missing.map(|id| format!("{tag} lacks `{id}`")));
        let texts: String = folder.files().filter_map(|file| file.contents_utf8()).collect();
        let (forms, mut seen) = (messages.forms(), BTreeSet::new());
        for id in folder.files().flat_map(ids) {
            let mut fault = |what: String| faults.push(format!("{tag}: `{id}` {what}"));
            if !seen.insert(id.clone()) {
                fault("is defined twice".into());
            }
            let is_grammar = id == "sounds" || id.starts_with("form-") || id.starts_with("list-");
            let is_referred_to =
                [" }", "."].iter().any(|end| texts.contains(&format!("{{ {id}{end}")));
            if !(english.has(&id)
                || is_grammar
                || is_referred_to
                || id.starts_with("technique-aliases-"))
            {
                fault("is not used".into());
            }
            messages.broken_references(&id).iter().for_each(|problem| fault(problem.to_string()));
            for argument in messages.arguments_left_out(&id) {
                fault(format!("leaves out `${argument}`"));
            }
            let calls: Vec<_> = uses.iter().filter(|(used, _)| *used == id).collect();
            for variable in messages.all_variables_of(&id) {
                let argument = argument_of(variable);
                let is_given = match &calls[..] {
                    [] => !english.has(&id) || Messages::built_in_arguments(&id).contains(argument),
                    calls => {
                        calls.iter().all(|(_, given)| given.iter().any(|name| name == argument))
                    }
                };
                let is_known = |form| forms.contains(form) && !id.starts_with("script-");
                if !is_given || !variable.split('-').skip(1).all(is_known) {
                    fault(format!("cannot have `${variable}`"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}
