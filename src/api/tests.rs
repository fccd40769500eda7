mod order;
mod tools;

use serde_json::{Value, json};

use super::Engine;
use crate::catalogue::Technique;
use crate::find::Finder;
use crate::grid::Position;
use crate::step::Step;
use crate::testing;

const PUZZLE: &str =
    "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.";

fn send(op: &str, fields: Value) -> Value {
    send_to(&mut Engine::default(), op, fields)
}

fn send_to(engine: &mut Engine, op: &str, mut fields: Value) -> Value {
    fields["op"] = op.into();
    serde_json::from_str(&engine.respond(fields.to_string().as_bytes())).unwrap()
}

fn ask(op: &str, fields: Value) -> Value {
    let mut reply = send(op, fields);
    assert_eq!(reply["error"], Value::Null);
    reply["ok"].take()
}

fn untouched() -> Value {
    let values = ask("read", json!({"position": PUZZLE}))["values"].take();
    let none = vec![""; 81];
    json!({"values": values, "corner": none, "centre": none, "trusted": false})
}

/// The first position on the puzzle's path whose step uses this technique, and that step's effects.
fn at(technique: &str) -> (Value, Vec<String>) {
    let found = ask("seek", json!({"position": PUZZLE, "technique": technique}));
    let effects = found["step"]["effects"].as_str().unwrap().split(", ");
    (found["step"]["position"].clone(), effects.map(|effect| effect.replace("<>", "=")).collect())
}

/// The first position in the technique's drills, and its simplest step there.
fn drill(technique: Technique) -> (Position, Step) {
    let position = testing::drill_positions(technique).swap_remove(0);
    let step = Finder::new(&position, true).first(technique).unwrap();
    (position, step)
}

#[test]
fn hints_follow_the_path_to_the_end() {
    let path = ask("path", json!({"position": PUZZLE}));
    let mut position = json!(PUZZLE);
    for listed in path["steps"].as_array().unwrap() {
        let step = ask("next", json!({"position": position, "frames": true}))["step"].take();
        assert_eq!(step["effects"], listed["effects"]);
        assert_eq!(
            step["frames"].as_array().unwrap().len(),
            step["reasons"].as_array().unwrap().len()
        );
        position = step["after"].clone();
    }
    assert_eq!(ask("next", json!({"position": position}))["solved"], true);
}

#[test]
fn marks_stop_a_hint_only_once_they_are_candidates() {
    let mut play = untouched();
    play["centre"][4] = "3".into();
    let checked = ask("check", json!({"position": PUZZLE, "play": play}));
    assert_eq!((&checked["lost"], checked["position"].is_string()), (&json!(["r1c5"]), true));
    play["trusted"] = true.into();
    assert_eq!(ask("check", json!({"position": PUZZLE, "play": play}))["position"], Value::Null);

    play["centre"][4] = "2".into();
    let position = ask("check", json!({"position": PUZZLE, "play": play}))["position"].take();
    assert_eq!(ask("next", json!({"position": position}))["step"]["effects"], "r1c5=2");
}

#[test]
fn a_digit_that_breaks_the_rules_is_drawn_and_reported() {
    let mut play = untouched();
    play["values"][2] = "7".into();
    let request = json!({"position": PUZZLE, "play": play});
    assert_eq!(ask("check", request.clone())["wrong"], json!(["r1c3"]));
    assert!(ask("draw", request.clone())["svg"].as_str().unwrap().contains("r1c3"));
    assert_eq!(ask("export", request)["block"], Value::Null);
}

#[test]
fn each_kind_of_answer_gets_its_verdict() {
    let (position, effects) = at("naked-pair");
    let judge = |technique: &str, eliminations: &[String], placements: &[String]| {
        let answer = json!({"eliminations": eliminations, "placements": placements});
        ask(
            "judge",
            json!({"position": position, "technique": technique, "answer": answer}),
        )["verdict"]
            .take()
    };
    assert_eq!(judge("naked-pair", &effects, &[]), "right");
    assert_eq!(judge("naked-pair", &effects[1..], &[]), "incomplete");
    assert_eq!(judge("naked-pair", &[], &effects[..1]), "wrong");
    assert_eq!(judge("naked-pair", &[], &[]), "wrong");
    assert_eq!(judge("jellyfish", &effects, &[]), "unsupported");
    assert_eq!(judge("avoidable-rectangle-2", &[], &[]), "right");
}

#[test]
fn bad_requests_get_errors() {
    let mut short = untouched();
    short["centre"] = json!(["1"]);
    let cases = [
        ("nonsense", json!({}), "unknown variant `nonsense`"),
        ("read", json!({"position": ".".repeat(81)}), "several solutions"),
        ("read", json!({"position": PUZZLE, "variant": "hex"}), "`hex`"),
        ("check", json!({"position": PUZZLE, "play": short}), "do not fit"),
        ("step", json!({"position": PUZZLE, "step": {"technique": "x"}}), "no technique"),
        ("generate", json!({"level": "Fiendish"}), "no level"),
        ("check", json!({"position": PUZZLE}), "missing field `play`"),
        ("deal", json!({"position": PUZZLE, "seed": -1}), "bad request"),
        ("blank", json!({"variant": "killer"}), "paste it"),
    ];
    for (op, fields, expected) in cases {
        let error = send(op, fields)["error"].take();
        assert!(error.as_str().unwrap().contains(expected), "{op}: {error}");
    }
    assert!(Engine::default().respond(b"\xff").contains("bad request"));
}

#[test]
fn a_sites_messages_reach_every_kind_of_reply() {
    let source = [
        "hint-units = Try { $units }.",
        "unit = unit no. { $number }",
        "verdict-overlooked = Look again.",
        "request-unknown-level = not { $level }",
    ];
    let mut engine = Engine::default();
    let mut send = |op, fields| send_to(&mut engine, op, fields);
    assert_eq!(send("messages", json!({"source": source.join("\n")})), json!({"ok": null}));

    let next = send("next", json!({"position": PUZZLE}))["ok"]["step"].take();
    assert!(next["stages"][1]["text"].as_str().unwrap().starts_with("Try unit no. "));
    assert!(next["reasons"].to_string().to_lowercase().contains("unit no. "));
    let judged = send("judge", json!({"position": at("naked-pair").0, "technique": "naked-pair"}));
    assert_eq!(judged["ok"]["text"], "Look again.");
    assert_eq!(send("generate", json!({"level": "Fiendish"}))["error"], "not Fiendish");
}

#[test]
fn a_generated_puzzle_entered_as_a_draft_is_that_puzzle() {
    for variant in ["classic", "x", "jigsaw", "killer"] {
        let made = ask("generate", json!({"variant": variant, "level": "Beginner", "seed": 1}));
        let Value::Object(puzzle) = &made["puzzle"] else { panic!("{made}") };
        let fields =
            json!({"variant": variant, "values": puzzle["values"], "shapes": puzzle["shapes"]});
        let draft = ask("draft", fields);
        assert_eq!((&draft["clashes"], &draft["loose"]), (&json!([]), &json!([])), "{variant}");
        let read = ask("read", json!({"variant": variant, "position": draft["position"]}));
        assert_eq!(read["values"], puzzle["values"]);
        assert_eq!(
            read["shapes"].as_array().map(Vec::len),
            puzzle["shapes"].as_array().map(Vec::len)
        );
    }
}

#[test]
fn a_draft_may_leave_cells_out_of_its_cages_but_not_out_of_its_regions() {
    for (variant, is_accepted) in [("killer", true), ("jigsaw", false)] {
        let made = ask("generate", json!({"variant": variant, "level": "Beginner", "seed": 1}));
        let (values, shapes) = (&made["puzzle"]["values"], &made["puzzle"]["shapes"]);
        let shapes = &shapes.as_array().unwrap()[1..];
        let draft = ask("draft", json!({"variant": variant, "values": values, "shapes": shapes}));
        assert_ne!(draft["loose"], json!([]));
        assert_eq!(draft["position"].is_string(), is_accepted, "{variant}");
        if is_accepted {
            let read = ask("read", json!({"variant": variant, "position": draft["position"]}));
            assert_eq!(read["shapes"], json!(shapes));
        }
    }
}

#[test]
fn a_draft_names_its_clashes_and_refuses_shapes_that_do_not_fit() {
    let mut values = vec![""; 81];
    values[0] = "9";
    let draft = |variant, shapes| {
        send("draft", json!({"variant": variant, "values": values, "shapes": shapes}))
    };
    let said = |variant, shapes| draft(variant, shapes)["ok"]["clashes"][0]["text"].clone();
    assert_eq!(said("killer", json!([{"cells": [0, 1], "sum": 10}])), Value::Null);
    assert_eq!(
        said("killer", json!([{"cells": [0, 1], "sum": 9}])),
        "The cage at r1c1 cannot add up to 9 with 9 in it."
    );
    assert_eq!(
        said("jigsaw", json!([{"cells": [0, 1]}])),
        "The region at r1c1 has 2 cells, and needs 9."
    );
    let scraps: Vec<_> = (0..81).map(|cell| json!({"cells": [cell]})).collect();
    assert_eq!(draft("jigsaw", json!(scraps))["ok"]["clashes"].as_array().map(Vec::len), Some(81));
    for shapes in
        [json!([{"cells": [81]}]), json!([{"cells": []}]), json!([{"cells": [1]}, {"cells": [1]}])]
    {
        assert!(draft("killer", shapes)["error"].is_string());
    }
}

#[test]
fn annotations_are_drawn_only_if_they_fit_the_board() {
    let marks = |cells, houses, candidates| json!({"cells": cells, "houses": houses, "candidates": candidates});
    let link = |role, from| json!([{"role": role, "from": from, "to": [[2, 6]]}]);
    let none = || json!([]);
    let draw = |part: &str, value: Value| {
        let mut annotations =
            json!({"marks": marks(none(), none(), none()), "letters": [], "links": [], "sets": []});
        annotations[part] = value;
        send("draw", json!({"position": PUZZLE, "annotations": annotations}))
    };
    let svg = |part, value| draw(part, value)["ok"]["svg"].as_str().unwrap().to_owned();
    assert!(svg("letters", json!([[2, "<"]])).contains(">&lt;<"));
    assert_ne!(svg("links", link("Strong", json!([[2, 1]]))), svg("links", none()));
    for (part, value) in [
        ("marks", marks(json!([81]), none(), none())),
        ("marks", marks(none(), json!([27]), none())),
        ("marks", marks(none(), none(), json!([[2, 7]]))),
        ("letters", json!([[81, "A"]])),
        ("sets", json!([[]])),
        ("links", link("Strong", none())),
        ("links", link("Sight", json!([[2, 1]]))),
    ] {
        assert!(draw(part, value.clone())["error"].is_string(), "{part}: {value}");
    }
}
