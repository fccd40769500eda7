//! `extends`, `exclude` and `uniqueness = false`.

use serde_json::Value;

use crate::support::{Site, run};

const LICENCE: &str = include_str!("../../LICENSE");

const RECTANGLE: &str = r#"```sudoku technique=unique-rectangle-1 expect="r1c4<>2, r1c4<>5"
:0000:x:3+7....+814+1+94+837+6+25+68..1+4+7+3+923+6.59+1..+7.+1.+28.96+8.+9...2..+4+27....+6.+51+864+39+7+2+963...4.1:464 594:::
```"#;

/// A site that extends the guide, with so much left out that it is quick to check.
fn on_a_little_of_the_guide() -> Site {
    let kept = ["index.md", "how-to-solve.md", "glossary", "learn.md", "course.toml"];
    let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/content")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let is_page = |name: &String| name.ends_with(".md") || !name.contains('.');
    let excluded: Vec<_> = names.filter(|name| is_page(name) && !kept.contains(&&**name)).collect();
    Site::new().config(&format!("extends = 'guide'\nexclude = {excluded:?}\n"))
}

/// The build has checked every link, so these look only for what is listed without one.
#[test]
fn the_guide_can_be_extended_without_its_variants_or_uniqueness() {
    let site = Site::new()
        .config("title = 'Club'\nextends = 'guide'\nexclude = ['/variants/']\nuniqueness = false")
        .page("index", "Welcome", "See [the killer](/variants/killer/) and [[bug-plus-1]].")
        .page("notation", "Our notation", "Short.")
        .page("techniques/x-wing/index", "Our X-Wing", "Short.");
    site.run(&["build", "--no-cache"]).succeeds().says("content/unique-rectangles.md");
    assert!(site.output("index.html").contains("See the killer and BUG+1."));
    assert!(site.output("techniques/x-wing/index.html").contains("Our X-Wing"));
    assert!(site.output("techniques/skyscraper/index.html").contains("href=\"/learn/\""));
    assert_eq!(site.output("LICENSE-guide.txt"), LICENCE);
    assert!(!site.output("sitemap.xml").contains("example.org"));
    assert!(!site.path("public/atom.xml").exists(), "the guide's dated pages are not its news");

    let techniques = run(&["techniques", "--json"]).succeeds().json();
    let lists = ["search.json", "sitemap.xml", "learn/course.json", "practice/index.html"];
    let lists = lists.map(|file| site.output(file)).concat();
    let mut ruled_out = 0;
    for technique in &techniques {
        let id = technique["id"].as_str().unwrap();
        let is_kept = !technique["family"].as_str().unwrap().eq_ignore_ascii_case("uniqueness");
        ruled_out += usize::from(!is_kept);
        assert_eq!(site.path(&format!("public/techniques/{id}")).exists(), is_kept, "{id}");
        assert_eq!(lists.contains(&format!("/techniques/{id}/")), is_kept, "{id}");
        assert!(is_kept || !site.path(&format!("public/practice/bank/{id}.json")).exists());
    }
    assert!(ruled_out >= 14);
    assert!(!site.path("public/variants").exists() && !lists.contains("/variants/"));
    assert!(!lists.contains("/glossary/#unique-rectangle"));
    assert!(!site.output("techniques/aic/index.html").contains("Unique Rectangle"));
}

#[test]
fn a_copy_of_the_guide_has_its_licence_and_builds_without_uniqueness() {
    let site = Site::empty();
    site.run(&["init", ".", "--guide"]).succeeds();
    assert_eq!([site.read("LICENSE"), site.read("content/LICENSE-guide.txt")], [LICENCE; 2]);
    site.write("site.toml", site.read("site.toml") + "uniqueness = false\n");
    let run = site.run(&["check", "--strict"]).succeeds();
    assert!(!run.stderr.contains("notation.md"), "{}", run.stderr);
}

#[test]
fn a_sites_own_files_go_over_the_guides() {
    let term = "[[term]]\nname = 'candidate'\ndefinition = 'Our own words.'";
    let site = on_a_little_of_the_guide()
        .file("content/glossary/ours.toml", term)
        .file("content/how-to-solve.md", "+++\ntitle = 'Unready'\ndraft = true\n+++\n![](a.png)")
        .file("content/a.png", "");
    site.run(&["check", "--strict"]).succeeds();
    site.build().succeeds();
    assert!(site.output("glossary/index.html").contains("Our own words."));
    assert!(site.output("how-to-solve/index.html").contains("<h1>How to solve a sudoku"));
    assert!(!site.path("public/a.png").exists());
    assert!(!site.path("public/practice").exists());
    let home = site.output("index.html");
    assert!(home.contains(">Glossary</a>") && !home.contains(">Solver</a>"));
    assert!(!home.contains("name=\"author\""), "the guide's author is not the site's");
}

#[test]
fn a_fault_in_a_built_in_file_says_so() {
    // This takes away terms that the guide's other files link to.
    let site = on_a_little_of_the_guide().file("content/glossary/basics.toml", "");
    (site.check().fails())
        .says("error: in the built-in guide: ")
        .says("save your own content/glossary/");
}

#[test]
fn faulty_settings_are_reported_alone() {
    let run = Site::new().config("extends = 'giude'").page("a", "A", "[x](/solver/)").check();
    run.fails().reports("site.toml:1", "write `extends = \"guide\"`").says("1 error");
    for (entry, text) in [
        ("/abuot/", "did you mean `/about/`?"),
        ("x-wing", "did you mean `/techniques/x-wing/`?"),
        ("/", "the whole site"),
        ("https://example.org/about/", "not a path in this site"),
        ("LICENSE-guide.txt", "licence must go with any copy"),
    ] {
        let site = Site::new().page("about", "A", "").page("techniques/x-wing", "X", "");
        let site = site.config(&format!("title = 'T'\nexclude = ['{entry}']"));
        site.check().fails().reports("site.toml:2", text);
    }
}

#[test]
fn every_kind_of_link_to_an_excluded_page_becomes_text() {
    let links = "[one](/old/a/#x) [two](old/a.md) [three](../old/a) [[/old/a/]] [[/old/a/|five]] \
                 ![six](/old/p.png) <a href=\"/old/\">seven</a> [[x-wing]] [kept](/older/)";
    let settings = "title = 'T'\nexclude = ['old', 'content/techniques/x-wing.md']\n\
                    footer = '[foot](/old/)'\nnavigation = [{ title = 'Gone', url = '/old/a/' }]";
    let site = Site::new()
        .config(settings)
        .file("content/b.md", format!("+++\ntitle = 'B'\nrequires = ['/old/a/']\n+++\n{links}"))
        .file("content/old/p.png", "")
        .file("content/old/a.md", "+++\ntitle = 'Four'\ndate = 2026-01-01\n+++\n[[never read]]")
        .file("content/old/unfinished.md", "No front matter")
        .page("older", "Older", "")
        .page("techniques/x-wing", "X", "");
    site.build().succeeds().says("leaves out 4 pages");
    let html = site.output("b/index.html");
    let text = "one two three Four five six <a>seven</a> X-Wing <a href=\"/older/\">kept</a>";
    assert!(
        html.contains(text) && html.contains("<p>foot</p>") && !html.contains("Gone"),
        "{html}"
    );
    assert!(!site.path("public/old").exists() && !site.path("public/atom.xml").exists());
}

#[test]
fn a_lesson_loses_its_puzzle_only_if_that_needs_what_is_left_out() {
    let course = "[[stage]]\nid = 'a'\ntitle = 'A'\nlessons = ['hidden-single']\n\
        [[stage]]\nid = 'b'\ntitle = 'B'\nlessons = ['full-house']\n[puzzles]\nhidden-single = 'never read'\nfull-house = ";
    let puzzle_of = |puzzle: &str| {
        let site = Site::new()
            .config("title = 'T'\nexclude = ['/techniques/hidden-single/']")
            .page("techniques/hidden-single", "H", "")
            .page("techniques/full-house", "F", "[The first stage](/learn/#pm-stage-a)")
            .page("solver", "Solver", "")
            .file("content/course.toml", format!("{course}'{puzzle}'"));
        site.build().succeeds();
        let course: Value = serde_json::from_str(&site.output("learn/course.json")).unwrap();
        assert_eq!(course["stages"][0]["id"], "b");
        course["stages"][0]["lessons"][0]["puzzle"].clone()
    };
    let easy = "2813..9676792.134..5.9.68.1832.94.1...681245.415.63289963..85741274.9.38.48637192";
    assert_eq!(puzzle_of(easy), easy);
    assert_eq!(puzzle_of(crate::support::PUZZLE), Value::Null);
}

#[test]
fn a_page_with_a_uniqueness_example_is_left_out_and_named() {
    let own = "+++\ntitle = 'Mine'\nlevel = 'Hard'\nfamily = 'uniqueness'\n+++";
    let site = Site::new()
        .page("walk", "A walk", RECTANGLE)
        .file("content/techniques/mine.md", own)
        .page("a", "A", "[[/walk/]] and [[mine]]");
    site.build().succeeds();
    assert!(site.path("public/walk").exists());
    site.write("site.toml", "title = 'T'\nuniqueness = false");
    site.build().succeeds().says("leaves out 2 pages").says("one solution: content/walk.md");
    assert!(site.output("a/index.html").contains("<p>A walk and Mine</p>"));
    assert!(!site.path("public/walk").exists());
}
