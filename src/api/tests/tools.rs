//! Lights, colours, drawn chains, "Why not?" and singles.

use super::*;
use crate::catalogue::Technique::*;
use crate::grid::{Candidate, Geometry};
use crate::step::chain::{Chain, Closure, Node};
use crate::{brute, eureka, formats};

fn name(candidate: Candidate, geometry: &Geometry) -> String {
    format!("{}={}", geometry.cell_name(candidate.cell), candidate.digit)
}

fn text(reply: &Value) -> &str {
    reply["text"].as_str().unwrap()
}

#[test]
fn the_solvers_own_chains_can_be_drawn_link_by_link() {
    let techniques =
        [Skyscraper, EmptyRectangle, RemotePair, XyChain, XCycle, NiceLoop, GroupedAic, Aic];
    for technique in techniques {
        let (position, step) = drill(technique);
        let chain: &Chain = (&step.pattern).try_into().unwrap();
        let names = |node: &Node| -> Vec<_> {
            node.0.iter().map(|&member| name(member, position.geometry())).collect()
        };
        let mut nodes: Vec<_> = chain.nodes().map(names).collect();
        if chain.closure == Closure::Continuous {
            nodes.push(nodes[0].clone());
        }
        let mut drawn = Value::Null;
        for count in 0..=nodes.len() {
            let position = formats::exact(&position);
            drawn = ask("chain", json!({"position": position, "nodes": nodes[..count]}));
            assert_eq!(drawn["sound"], count, "{technique:?}: {}", text(&drawn));
        }
        let written = drawn["eureka"].as_str().unwrap();
        let read = eureka::verify(&position, written, true).unwrap();
        assert_eq!(drawn["step"]["effects"], read.effects.text(position.geometry()));
        assert!(step.effects.candidates().all(|c| read.effects.candidates().any(|d| c == d)));
        assert!(text(&drawn).starts_with(drawn["step"]["name"].as_str().unwrap()));
        assert!(drawn["block"].as_str().unwrap().contains(written));
    }
}

#[test]
fn a_link_that_fails_is_explained() {
    for (nodes, sound, expected) in [
        (json!([["r1c3=7"]]), 0, "7 is not a candidate in r1c3"),
        (json!([["r1c3=1", "r1c3=6"]]), 0, "A group is one digit"),
        (json!([["r1c3=1"], ["r1c3=6"]]), 1, "r1c3 can also be 9"),
        (json!([["r1c3=1"], ["r1c5=1"], ["r1c6=1"]]), 1, "in row 1, 1 can also go in"),
        (json!([["r1c3=1"], ["r9c9=2"]]), 1, "neither a cell nor a digit"),
        (json!([["r1c3=1"], ["r1c3=1"]]), 1, "already uses"),
        (json!([["r2c8=1"], ["r2c8=6"], ["r9c1=1"]]), 2, "not a weak link"),
    ] {
        let drawn = ask("chain", json!({"position": PUZZLE, "nodes": nodes}));
        assert!(text(&drawn).contains(expected), "{}", text(&drawn));
        assert_eq!((&drawn["sound"], &drawn["step"]), (&json!(sound), &Value::Null));
    }
    let long = send("chain", json!({"position": PUZZLE, "nodes": vec![["r1c3=1"]; 201]}));
    assert!(long["error"].as_str().unwrap().contains("at most 200"));
}

#[test]
fn every_reason_removes_its_candidate_and_a_true_one_has_none() {
    let (position, _) = drill(Skyscraper);
    let solution = brute::examine(&position).unwrap().solution.unwrap();
    let (geometry, start) = (position.geometry(), formats::exact(&position));
    let puzzle = ask("read", json!({"position": start}));
    let (values, marks) = (&puzzle["values"], &puzzle["candidates"]);
    let play = json!({"values": values, "corner": marks, "centre": marks, "trusted": true});
    let mut proved = 0;
    for candidate in position.candidates_in(position.open()).step_by(7) {
        let named = name(candidate, geometry);
        let why = ask("why", json!({"position": start, "play": play, "candidate": named}));
        assert_eq!(why["outcome"] == "true", solution[candidate.cell.index()] == candidate.digit);
        if let Some(last) = why["steps"].as_array().unwrap().last() {
            assert!(!testing::position(last["after"].as_str().unwrap()).has(candidate));
            proved += 1;
        }
    }
    assert!(proved > 0);
}

#[test]
fn a_wrong_digit_is_refuted_without_the_marks_that_it_rubbed_out() {
    let why = |play: &Value, candidate| {
        ask("why", json!({"position": PUZZLE, "play": play, "candidate": candidate}))
    };
    let mut play = untouched();
    let seen = why(&play, "r1c3=7");
    assert_eq!((&seen["outcome"], &seen["cells"]), (&json!("plain"), &json!(["r1c1", "r1c3"])));
    assert_eq!(text(&why(&play, "r1c1=2")), "r1c1 is given as 7.");

    let before = why(&play, "r1c5=9");
    assert_eq!(before["outcome"], "proved");
    play["values"][4] = "9".into();
    play["centre"] = ask("candidates", json!({"position": PUZZLE, "play": play}));
    play["trusted"] = true.into();
    assert_eq!(why(&play, "r1c5=9"), before);
}

#[test]
fn a_false_candidate_with_no_short_reason_is_called_that() {
    let mut engine = Engine::default();
    send_to(&mut engine, "settings", json!({"order": "a", "table": "whale", "uniqueness": true}));
    let fields = json!({"position": PUZZLE, "play": untouched(), "candidate": "r1c5=9"});
    let why = send_to(&mut engine, "why", fields)["ok"].take();
    assert_eq!((&why["outcome"], &why["steps"]), (&json!("deep"), &json!([])));
}

#[test]
fn singles_are_filled_in_as_far_as_they_go() {
    let path = ask("path", json!({"position": PUZZLE}))["steps"].take();
    let is_single = |step: &&Value| !step["effects"].as_str().unwrap().contains("<>");
    let count = path.as_array().unwrap().iter().take_while(is_single).count();
    let singles = ask("singles", json!({"position": PUZZLE}));
    assert_eq!((&singles["count"], &singles["after"]), (&json!(count), &path[count]["position"]));
    assert_eq!(ask("singles", json!({"position": singles["after"]}))["count"], 0);
}

#[test]
fn lights_and_colours_follow_the_readers_marks() {
    let draw = |play: &Value, notes: Value| {
        let picture = ask("draw", json!({"position": PUZZLE, "play": play, "notes": notes}));
        picture["svg"].as_str().unwrap().to_owned()
    };
    let shapes = |svg: &str, class: &str| {
        let paths =
            svg.split("<path ").filter(|path| path.starts_with(&format!("class=\"{class}\"")));
        paths.map(|path| path.split('>').next().unwrap().matches('Z').count()).sum::<usize>()
    };
    let mut play = untouched();
    let allowed = ask("candidates", json!({"position": PUZZLE, "play": play}));
    let allowed: Vec<String> = serde_json::from_value(allowed).unwrap();
    let ones = allowed.iter().filter(|marks| marks.contains('1')).count();
    let pairs = allowed.iter().filter(|marks| marks.len() == 2).count();
    let colours = json!({"candidates": {"r1c3=1": "hexagon"}, "cells": {"r1c3": "disc"}});
    for struck in [0, 1] {
        assert_eq!(shapes(&draw(&play, json!({"digit": "1"})), "spotlight"), ones - struck);
        assert_eq!(shapes(&draw(&play, json!({"pairs": true})), "spotlight"), pairs + struck);
        let coloured = draw(&play, colours.clone());
        assert_eq!((shapes(&coloured, "disc"), shapes(&coloured, "disc2")), (1, 1 - struck));
        play["centre"][2] = "69".into();
    }
}
