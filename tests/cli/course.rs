//! `content/course.toml`: its pages, its order and its puzzles.

use serde_json::{Value, json};

use crate::support::Site;

/// Each needs the technique that it is named for, after those above it.
const HIDDEN: &str =
    "5417398.687356.19.69.48137.9.71..2.......694...43...5.4..9....3..96547..7...2..1.";
const NAKED: &str =
    "6532....192481...61.863.92..81.6.....62.58...7..4.1.6.....7361.2.7..64.9.1....7..";
const POINTING: &str =
    ".79..24.86....8..1.189.7...3..8...16.652..8..8....32....6795..2...321..4.5.48...7";

const SINGLES: &str = r#""/rules/", "hidden-single", "naked-single""#;

/// The lessons of its stages are on lines 4 and 8, those of its side track on 12, and the puzzles
/// start on 14.
fn course(first: &str, second: &str, side: &str, puzzles: &[(&str, &str)]) -> String {
    let mut text = String::new();
    for (table, id, lessons) in
        [("stage", "one", first), ("stage", "two", second), ("track", "side", side)]
    {
        text += &format!("[[{table}]]\nid = '{id}'\ntitle = '<{id}>'\nlessons = [{lessons}]\n");
    }
    text += "[puzzles]\n";
    text + &puzzles.iter().map(|(id, puzzle)| format!("{id} = '{puzzle}'\n")).collect::<String>()
}

fn sound_course() -> String {
    let puzzles = [("hidden-single", HIDDEN), ("naked-single", NAKED), ("pointing", POINTING)];
    course(SINGLES, "'pointing'", "'cage-combinations', 'rule-of-45'", &puzzles)
}

fn pages() -> Site {
    let mut site = Site::new().page("rules", "Rules", "").page("solver", "Solver", "");
    for (id, requires) in [
        ("hidden-single", "'/rules/'"),
        ("naked-single", ""),
        ("pointing", "'Hidden Single'"),
        ("cage-combinations", "'naked-single'"),
        ("rule-of-45", "'cage-combinations'"),
    ] {
        let page = format!("+++\ntitle = '{id}'\nrequires = [{requires}]\n+++\n");
        site = site.file(&format!("content/techniques/{id}.md"), page);
    }
    site
}

fn with_course(text: impl AsRef<[u8]>) -> Site {
    pages().file("content/course.toml", text)
}

/// What follows each `start` in a built page, up to `end`.
fn all_after(site: &Site, page: &str, start: &str, end: char) -> Vec<String> {
    let html = site.output(&format!("{page}index.html"));
    html.split(start).skip(1).map(|rest| rest.split(end).next().unwrap().into()).collect()
}

fn neighbour(site: &Site, page: &str, rel: &str) -> String {
    all_after(site, page, &format!("<a rel=\"{rel}\" href=\""), '"').concat()
}

#[test]
fn a_course_is_published_for_readers_and_for_scripts() {
    let drill = include_str!("../../content/practice/pointing.jsonl").lines().next().unwrap();
    let site = with_course(sound_course())
        .page("learn", "Lessons", "Begin here.")
        .page("practice", "Practice", "")
        .file("content/practice/pointing.jsonl", drill);
    let run = site.run(&["build", "--base-url", "https://example.org/a/"]).succeeds();
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);

    let learn = site.output("learn/index.html");
    assert!(learn.contains("Begin here.") && learn.contains("Stage 2: &lt;two&gt;"));
    assert!(learn.contains("Best taken after <a href=\"/a/techniques/naked-single/\">"));
    assert_eq!(all_after(&site, "learn/", "<section data-stage=\"", '"'), ["one", "two", "side"]);
    assert_eq!(
        all_after(&site, "learn/", "<li data-lesson=\"", '"')[..2],
        ["/rules/", "hidden-single"]
    );
    let home = site.output("index.html");
    assert!(home.contains("data-continue href=\"/a/rules/\""));
    assert!(home.contains("data-course=\"/a/learn/\""));

    let json: Value = serde_json::from_str(&site.output("learn/course.json")).unwrap();
    let stages = &json["stages"];
    assert_eq!((&stages[1]["main"], &stages[2]["main"]), (&json!(true), &json!(false)));
    assert_eq!(
        stages[1]["lessons"],
        json!([{"id": "pointing", "title": "pointing", "summary": null, "technique": "pointing",
            "url": "/a/techniques/pointing/", "drill": true, "puzzle": POINTING}])
    );
    assert_eq!(stages[0]["lessons"][1]["drill"], false);

    let parts = |page| all_after(&site, page, "data-part=\"", '"');
    assert_eq!(parts("techniques/pointing/"), ["drills", "puzzle", "next"]);
    assert_eq!(parts("rules/"), ["next"]);
    let lesson = site.output("techniques/pointing/index.html");
    assert!(lesson.contains("/a/practice/?technique=pointing&amp;lesson=pointing\""));
    assert!(lesson.contains(&format!("/a/solver/?lesson=pointing#p={POINTING}\"")));
    assert_eq!(lesson.matches("button primary").count(), 1);
    assert!(site.output("techniques/naked-single/index.html").contains("Lesson 3 of 3"));
    assert!(!site.path("public/course.toml").exists());
}

#[test]
fn the_course_sets_the_order_and_never_leads_into_a_side_track() {
    let site = with_course(sound_course()).page("techniques/claiming", "Claiming", "");
    site.build().succeeds();
    site.check().succeeds().reports("content/techniques/claiming.md:2", "no place in the course");
    for (page, previous, next) in [
        ("rules/", "", "/techniques/hidden-single/"),
        ("techniques/hidden-single/", "/rules/", "/techniques/naked-single/"),
        ("techniques/naked-single/", "/techniques/hidden-single/", "/techniques/pointing/"),
        ("techniques/pointing/", "/techniques/naked-single/", ""),
        ("techniques/cage-combinations/", "", "/techniques/rule-of-45/"),
        ("techniques/rule-of-45/", "/techniques/cage-combinations/", ""),
        ("techniques/claiming/", "", ""),
    ] {
        assert_eq!(neighbour(&site, page, "prev"), previous, "{page}");
        assert_eq!(neighbour(&site, page, "next"), next, "{page}");
    }
    assert_eq!(
        all_after(&site, "techniques/", "<h2>", '<'),
        ["&lt;one&gt;", "&lt;two&gt;", "&lt;side&gt;", "Other techniques"]
    );
}

#[test]
fn with_no_course_learn_is_any_page_and_killer_techniques_come_last() {
    let site = pages().page("learn", "Learn", "There are {{catalogue.pages}}.");
    site.build().succeeds();
    let learn = site.output("learn/index.html");
    assert!(learn.contains("There are 5.") && !learn.contains("course"));
    assert!(!site.path("public/learn/course.json").exists());
    assert_eq!(
        all_after(&site, "techniques/", "data-names=\"", ','),
        ["naked-single", "hidden-single", "pointing", "cage-combinations", "rule-of-45"]
    );
    assert_eq!(all_after(&site, "techniques/", "<h2>", '<')[..2], ["Beginner", "Medium"]);
    assert_eq!(neighbour(&site, "techniques/hidden-single/", "next"), "/techniques/pointing/");
}

#[test]
fn a_lesson_may_not_come_before_what_it_requires() {
    let first = "'hidden-single', '/rules/', 'naked-single'";
    let run = with_course(course(first, "'pointing'", "'rule-of-45', 'cage-combinations'", &[]));
    (run.check().fails())
        .reports("content/course.toml:4", "`hidden-single` comes before `/rules/`")
        .reports("content/course.toml:12", "`rule-of-45` comes before `cage-combinations`");
    let site = with_course(course("'/rules/'", "'pointing'", "'hidden-single'", &[]));
    site.check().fails().reports("content/course.toml:8", "from the side track `side`");
}

#[test]
fn each_mistake_in_the_file_is_reported_at_its_line() {
    let site = pages();
    for (old, new, line, words) in [
        ("['pointing']", "['pointing', 'pointnig']", 8, "did you mean `pointing`?"),
        ("['pointing']", "['pointing', '/rule/']", 8, "did you mean `/rules/`?"),
        ("['pointing']", "['pointing', 'x-wing']", 8, "write content/techniques/x-wing.md"),
        ("['pointing']", "['pointing', '/techniques/naked-single']", 8, "already in `one`"),
        ("['pointing']", "['pointing', 'pointing']", 8, "in the course twice"),
        ("['pointing']", "['pointing', '/solver/']", 8, "cannot be a lesson"),
        ("['pointing']", "[]", 8, "has no lessons"),
        ("id = 'two'", "id = 'one'", 6, "used twice"),
        ("id = 'two'", "id = 'Part 2'", 6, "cannot be an id"),
        ("title = '<two>'", "titel = 'Two'", 7, "did you mean `title`?"),
        ("pointing = ", "rule-of-45 = ", 16, "not a technique of the main track"),
        ("[[stage]]", "[[track]]", 1, "has no stage"),
    ] {
        site.write("content/course.toml", sound_course().replace(old, new));
        site.check().fails().reports(&format!("content/course.toml:{line}"), words);
    }
}

#[test]
fn a_puzzle_must_need_its_lesson_and_nothing_later() {
    let site = with_course(sound_course());
    // What this build proves is cached, and must not vouch for anything else.
    site.build().succeeds();
    for (puzzle, words) in [
        (HIDDEN, "solve it without this technique"),
        (POINTING, "do not solve it"),
        (&".".repeat(81), "solution"),
        (&NAKED[1..], "write 81 characters"),
    ] {
        site.write("content/course.toml", sound_course().replace(NAKED, puzzle));
        site.build().fails().reports("content/course.toml:15", words);
    }
    let swapped = "\"naked-single\", \"hidden-single\"";
    let text = sound_course().replace("\"hidden-single\", \"naked-single\"", swapped);
    site.write("content/course.toml", text.replace(HIDDEN, POINTING));
    site.build().fails().reports("content/course.toml:14", "does not suit `hidden-single`");

    site.write("content/course.toml", sound_course().replace("pointing = ", "# "));
    site.check().succeeds().reports("content/course.toml:8", "hunt --technique pointing --lesson");
}

#[test]
fn a_special_case_is_not_asked_to_beat_its_general_technique() {
    let nearly_done = ".".to_string()
        + "23456789456789123789123456231564897564897231897231564312645978645978312978312645";
    let lessons = format!("{SINGLES}, 'full-house'");
    let text = course(&lessons, "'pointing'", "'rule-of-45'", &[("full-house", &nearly_done)]);
    let site = with_course(text).page("techniques/full-house", "Full House", "");
    site.build().succeeds();
    assert!(site.output("techniques/full-house/index.html").contains(&nearly_done));
}

#[test]
fn a_course_saved_on_windows_reads_the_same() {
    let clean = with_course(sound_course());
    let spaced = POINTING.replace('.', "0") + " ";
    let text = sound_course().replace(POINTING, &spaced).replace('\n', "\r\n");
    let saved = with_course(format!("\u{feff}{text}"));
    for site in [&clean, &saved] {
        site.build().succeeds();
    }
    assert_eq!(saved.output("learn/course.json"), clean.output("learn/course.json"));
}

#[test]
fn hunted_puzzles_pass_the_build() {
    let lessons = "'full-house', '/rules/', 'hidden-single', 'naked-single'";
    let mut text = course(lessons, "'pointing'", "'cage-combinations', 'rule-of-45'", &[]);
    let site = with_course(&text).page("techniques/full-house", "Full House", "");
    let hunt = |id| site.run(&["hunt", "-t", id, "--lesson", "--count", "1", "--limit", "64"]);
    for id in ["full-house", "hidden-single", "naked-single", "pointing"] {
        text += &hunt(id).succeeds().stdout;
    }
    site.write("content/course.toml", text);
    let run = site.check().succeeds();
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    hunt("rule-of-45").fails().says("not offered on classic");
    hunt("x-wing").exits(2).says("not on the main track");
    pages().run(&["hunt", "-t", "pointing", "--lesson"]).fails().says("write the course first");
}
