//! `pencilmark judge`.

use crate::support::{PUZZLE, Run, run};

fn judge(technique: &str, answer: &str) -> Run {
    run(&["judge", PUZZLE, "--technique", technique, "--answer", answer, "--json"])
}

#[test]
fn every_verdict_exits_with_0() {
    let found = run(&["find", PUZZLE, "--technique", "hidden-single", "--json"]).succeeds().json();
    let placement = found[0]["steps"][0]["placements"][0].as_str().unwrap();
    let verdict = |technique, answer: &str| {
        let judged = judge(technique, answer).succeeds().json();
        assert!(judged[0]["text"].as_str().unwrap().ends_with('.'));
        judged[0]["verdict"].clone()
    };
    assert_eq!(verdict("hidden-single", placement), "right");
    assert_eq!(verdict("hidden-single", &placement.replace('=', "<>")), "wrong");
    assert_eq!(verdict("hidden-single", ""), "wrong");
    assert_eq!(verdict("bug-plus-1", placement), "unsupported");
    assert_eq!(verdict("bug-plus-1", " "), "right");
    run(&["judge", PUZZLE, "-t", "bug-plus-1", "--answer", ""])
        .succeeds()
        .prints("Right. There is no");
}

#[test]
fn an_answer_that_cannot_be_judged_is_refused() {
    let plain = |answer| run(&["judge", PUZZLE, "--technique", "x-wing", "--answer", answer]);
    plain("r1c1").fails().says("cannot read --answer");
    plain("r1c1<>123456789").fails().says("not a candidate");
    judge("x-wings", "").exits(2).says("x-wing");
}
