//! The site's order, and hints limited to what a reader knows.

use super::*;
use crate::formats;
use crate::solve::{Order, Solver};

fn engine_with(settings: Value) -> impl FnMut(&str, Value) -> Value {
    let mut engine = Engine::default();
    assert_eq!(send_to(&mut engine, "settings", settings), json!({"ok": null}));
    move |op, fields| send_to(&mut engine, op, fields)["ok"].take()
}

fn techniques(steps: &Value) -> Vec<&str> {
    steps.as_array().unwrap().iter().map(|step| step["technique"].as_str().unwrap()).collect()
}

#[test]
fn a_built_in_order_gives_its_own_path_and_levels() {
    let mut ask = engine_with(json!({"order": "graded", "uniqueness": true}));
    let order = Order::named("graded").unwrap();
    let solver = Solver::new(&testing::position(PUZZLE), &order).unwrap();
    let expected: Vec<_> = solver.map(|step| step.technique.id()).collect();
    let path = ask("path", json!({"position": PUZZLE}));
    assert_eq!(techniques(&path["steps"]), expected);
    assert_eq!((&path["level"], &path["note"]), (&json!("Expert"), &Value::Null));
    assert!(ask("about", json!({}))["levels"].as_array().unwrap().contains(&path["level"]));
}

#[test]
fn an_order_that_cannot_finish_says_so() {
    let table = "hidden-single,1,Gentle\nnaked-single,2,Stiff";
    let mut ask = engine_with(json!({"order": "mine.csv", "table": table, "uniqueness": true}));
    let path = ask("path", json!({"position": PUZZLE}));
    let stuck = techniques(&path["steps"]).iter().position(|&id| id == "brute-force").unwrap();
    assert!(path["note"].as_str().unwrap().contains(&format!("at step {}", stuck + 1)));
    let place = json!({"position": path["steps"][stuck]["position"]});
    assert!(ask("next", place.clone())["note"].as_str().unwrap().contains("search"));
    assert_eq!(ask("scan", place), json!([]));
    assert_eq!(ask("next", json!({"position": PUZZLE}))["note"], Value::Null);
    assert_eq!(ask("generate", json!({"level": "Gentle"}))["level"], "Gentle");
}

#[test]
fn without_uniqueness_nothing_assumes_one_solution() {
    let (position, step) = drill(Technique::UniqueRectangle1);
    let (geometry, gone) = (position.geometry(), step.effects.eliminations[0]);
    let candidate = format!("{}={}", geometry.cell_name(gone.cell), gone.digit);
    let position = formats::exact(&position);
    for uniqueness in [true, false] {
        let table = "unique-rectangle-1";
        let mut ask = engine_with(json!({"order": "a", "table": table, "uniqueness": uniqueness}));
        let puzzle = ask("read", json!({"position": position}));
        let (values, marks) = (&puzzle["values"], &puzzle["candidates"]);
        let play = json!({"values": values, "corner": marks, "centre": marks, "trusted": true});
        let fields = json!({
            "position": position, "play": play, "candidate": candidate, "technique": table,
        });
        for op in ["next", "path", "scan", "why", "seek"] {
            let reply = ask(op, fields.clone()).to_string();
            assert_eq!(reply.contains(table), uniqueness, "{op}");
        }
    }
}

#[test]
fn faulty_settings_are_refused() {
    for settings in [
        json!({"order": "nonsense", "uniqueness": true}),
        json!({"order": "a", "table": "nonsense", "uniqueness": true}),
    ] {
        assert!(send("settings", settings)["error"].as_str().unwrap().contains("nonsense"));
    }
}

#[test]
fn a_hint_uses_what_is_known_and_says_when_that_is_not_enough() {
    let next = |position: &Value, known: &str| {
        let next = ask("next", json!({"position": position, "known": [known, "withdrawn"]}));
        (next["step"]["technique"].clone(), next["beyond"] == true)
    };
    assert_eq!(next(&json!(PUZZLE), "pointing"), (json!("pointing"), false));
    assert_eq!(next(&at("skyscraper").0, "naked-single"), (json!("skyscraper"), true));
}
