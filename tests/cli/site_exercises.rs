//! Exercises, and which example a cell's name means.

use std::fs;
use std::path::Path;

use crate::support::Site;

/// An easy puzzle, in which r5c5=5 is a naked single.
const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// It has an X-Wing on 8.
const FISH: &str = ":0000:x:+3.68+7+2..4..9...+2.+7.27.+9..6.+67+5.....2.4.6+2375.+2.+3.5+7+8+4+6.3+47..1+2.+7.+24+3.6..+5+6.2.94+73:821 122 124 526 128 134 536 539 145 146 876 989:::";
/// r1c6=3 is a hidden single only because a 3 has been removed from r2c4.
const MARKED: &str = ":0000:x:27+1+9+8...+5+8+9...+41+2.+4.3+1...895+2+8+431.+9.7+1+45+6+9+238+63+9..8+5+14+3..81.9.2+1...9....9.2.+47.5+1:617 324 536 386 687 787 789 697:::";

fn block(keys: &str, position: &str) -> String {
    format!("```sudoku {keys}\n{position}\n```\n\n")
}

fn single(keys: &str) -> String {
    block(&format!("technique=naked-single expect=r5c5=5 {keys}"), EASY)
}

fn fish(keys: &str) -> String {
    block(&format!("technique=x-wing expect=r8c69<>8 {keys}"), FISH)
}

fn html_of(body: &str) -> String {
    let site = Site::new().page("a", "A", body);
    site.build().succeeds();
    site.output("a/index.html")
}

#[track_caller]
fn between<'t>(text: &'t str, start: &str, end: &str) -> &'t str {
    text.split_once(start).and_then(|(_, rest)| rest.split_once(end)).expect(start).0
}

fn first_board(html: &str) -> &str {
    between(html, "<div class=\"board\">", "</svg>")
}

#[test]
fn an_exercise_asks_on_a_plain_board_and_folds_its_answer_away() {
    let html = html_of(&fish("show=exercise name=try"));
    let (open, folded) = html.split_once("<details class=\"answer\">").unwrap();
    assert!(open.contains("Find where X-Wing applies. Which candidates does it remove?"));
    assert!(open.contains("id=\"figure-try\"") && !open.contains("&lt;&gt;"));
    assert!(folded.contains("id=\"figure-try-answer\"") && folded.contains("r8c6&lt;&gt;8"));
    assert_eq!(first_board(folded), first_board(&html_of(&fish(""))));
}

#[test]
fn the_question_shows_the_candidates_that_the_step_needs() {
    let marked = block("technique=hidden-single expect=r1c6=3 show=exercise", MARKED);
    for (exercise, view, position) in [
        (fish("show=exercise"), "all", FISH),
        (fish("show=exercise view=8"), "8", FISH),
        (single("show=exercise"), "none", EASY),
        (single("show=exercise view=all"), "all", EASY),
        (marked, "all", MARKED),
    ] {
        let plain = html_of(&block(&format!("technique=none view={view}"), position));
        let html = html_of(&exercise);
        assert_eq!(first_board(&html), first_board(&plain), "{exercise}");
        assert!(html.contains(&format!("data-view=\"{view}\"")));
    }
}

#[test]
fn no_thumbnail_card_or_search_gives_the_answer_away() {
    let built = |body: &str| {
        let site = Site::new().page("techniques/x-wing", "X-Wing", body);
        site.build().succeeds();
        let file = |name| fs::read(site.path(&format!("public/techniques/x-wing/{name}"))).unwrap();
        ([file("thumbnail.svg"), file("card.png")], site.output("search.json"))
    };
    let exercise = fish("show=exercise question=\"Whither?\" answer=\"Thither.\"");
    let (pictures, search) = built(&exercise);
    assert!(pictures == built(&block("technique=none", FISH)).0);
    assert!(search.contains("Whither?") && !search.contains("Thither"));
    assert!(built(&(exercise + &single(""))).0 == built(&single("")).0);
}

#[test]
fn a_faulty_exercise_says_why() {
    let hidden = "technique=hidden-single expect=r1c6=3 show=exercise view=none";
    for (page, cause) in [
        (fish("show=exercise view=none"), "cannot be answered without its candidates"),
        (block(hidden, MARKED), "cannot be answered without its candidates"),
        (fish("show=exercise view=3"), "would hide part of the proof"),
        (fish("question=Why?"), "add `show=exercise`"),
        (block("technique=none show=exercise", EASY), "does nothing in a plain board"),
        (block("technique=x-wing show=exercise", &format!("answer=`r8c6=8`\n{FISH}")), "not hold"),
    ] {
        Site::new().page("a", "A", &page).check().fails().reports("content/a.md:4", cause);
    }
}

#[test]
fn a_sites_own_figure_template_draws_the_answer() {
    let site = Site::new()
        .file(
            "templates/figure.html",
            "<p id=\"{{ figure.id }}\">{{ figure.kind }}: {{ figure.effects }}</p>",
        )
        .page("a", "A", &single("show=exercise"));
    site.build().succeeds();
    let html = site.output("a/index.html");
    assert!(between(&html, "<details class=\"answer\">", "</details>").contains("example: r5c5=5"));
}

#[test]
fn a_cells_name_is_tied_to_the_example_that_its_sentence_means() {
    let html = html_of(&format!(
        "{}{}r1c1 `one: r1c2` r1c3 {{{{@one}}}}r1c4 *r1c5* `r5c5=5`\n\nr1c6\n\n\
         - {{{{@one}}}}r1c7\n- r1c8\n\n## Try\n\n{}r1c9\n\n## After\n\nr2c1",
        single("name=one"),
        fish("name=two"),
        single("name=try show=exercise"),
    ));
    for (name, cells) in [
        ("one", &["r1c2", "r1c4", "r1c5", "r5c5", "r1c7"][..]),
        ("two", &["r1c1", "r1c3", "r1c6", "r1c8", "r2c1"]),
        ("try", &["r1c9"]),
    ] {
        for cell in cells {
            let tie = format!("data-figure=\"figure-{name}\" data-cells=\"{cell}\">{cell}");
            assert!(html.contains(&tie), "{tie}");
        }
    }
}

#[test]
fn a_misspelt_example_is_reported() {
    let check = |prose| Site::new().page("a", "A", &(single("name=first") + prose)).check();
    check("{{@frist}}r1c1").fails().reports("content/a.md:8", "did you mean `first`?");
    check("`frist: r1c1`").succeeds().reports("content/a.md:8", "did you mean `first`?");
}

#[test]
fn every_page_of_the_guides_main_track_has_an_exercise_on_a_position_of_its_own() {
    let content = Path::new(env!("CARGO_MANIFEST_DIR")).join("content");
    let read = |path: &str| fs::read_to_string(content.join(path)).unwrap();
    let course: toml::Table = read("course.toml").parse().unwrap();
    let stages = course["stage"].as_array().unwrap();
    let lessons: Vec<_> =
        stages.iter().flat_map(|stage| stage["lessons"].as_array().unwrap()).collect();
    assert!(!lessons.is_empty());
    for lesson in lessons.iter().map(|lesson| lesson.as_str().unwrap()) {
        let page = read(&match lesson.strip_prefix('/') {
            Some(path) => format!("{}.md", path.trim_end_matches('/')),
            None => format!("techniques/{lesson}.md"),
        });
        let blocks =
            page.split("```sudoku").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        let (exercises, examples): (Vec<_>, Vec<_>) =
            blocks.partition(|block| block.contains("show=exercise"));
        let is_new = |exercise: &&str| {
            examples.iter().all(|example| example.lines().last() != exercise.lines().last())
        };
        assert!(!exercises.is_empty() && exercises.iter().all(is_new), "{lesson}");
    }
}
