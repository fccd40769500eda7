//! A technique that the solver does not know.

use serde_json::{Value, json};

use crate::support::Site;

const CHAIN: &str = r#"```sudoku chain="(6)r1c5=(6)r7c5-(6)r7c8=(6)r3c8"
:0000:x:+275+3...41..+9.+1+5.+2...+1.2.5..+764+982+3+1+5+59+8+63+1+274+1+2+35...9..+5+21.3...9.+7+25.+13.+316...4+52:629 829 436 639 839 775 975 677 877 679 879 886:::
```"#;

fn page(keys: &str) -> String {
    format!("+++\ntitle = 'Twin Towers'\n{keys}\n+++\n{CHAIN}\n")
}

fn site(keys: &str) -> Site {
    Site::new().file("content/techniques/towers.md", page(keys))
}

const KEYS: &str = "level = 'hard'\nfamily = 'single-digit'\naliases = ['High <Rise>']";

#[test]
fn it_stands_in_the_catalogue_and_search_by_its_level() {
    let site = site(KEYS)
        .page("techniques/naked-pair", "Naked Pair", "")
        .page("techniques/forcing-net", "Forcing Net", "")
        .page("solver", "Solver", "")
        .page("a", "A", "[[towers]], [[twin towers]] and {{catalogue.pages}}.");
    site.build().succeeds();
    let catalogue = site.output("techniques/index.html");
    let places = ["Naked Pair", "Twin Towers", "Forcing Net"].map(|title| catalogue.find(title));
    assert!(places[0].is_some() && places.is_sorted());
    let card = "data-family=\"Single-digit patterns\" data-level=\"Hard\"";
    assert!(catalogue.contains(card) && catalogue.contains("High &lt;Rise&gt;"));
    assert!(site.output("techniques/towers/thumbnail.svg").contains("<svg"));
    let own = site.output("techniques/towers/index.html");
    assert!(own.contains("rel=\"next\" href=\"/techniques/forcing-net/\""));
    // The solver cannot look for it.
    assert!(
        own.contains("worksheet.html")
            && !own.contains("?technique=")
            && !site.output("solver/index.html").contains("towers")
    );
    let link = "<a href=\"/techniques/towers/\">";
    let links = format!("{link}Twin Towers</a>, {link}twin towers</a> and 3.");
    assert!(site.output("a/index.html").contains(&links));
    let search: Vec<Value> = serde_json::from_str(&site.output("search.json")).unwrap();
    let found = search.iter().find(|one| one["title"] == "Twin Towers").unwrap();
    assert_eq!((&found["kind"], &found["aliases"]), (&json!("technique"), &json!(["High <Rise>"])));
}

#[test]
fn it_is_a_lesson_like_the_rest() {
    let course =
        |lessons| format!("[[stage]]\nid = 'a'\ntitle = 'Tall things'\nlessons = {lessons}");
    let site = site("level = 'Hard'\nfamily = 'Club patterns'")
        .file("content/b.md", "+++\ntitle = 'B'\nrequires = ['towers']\n+++")
        .file("content/course.toml", course("['towers', '/b/']"));
    site.run(&["check", "--strict"]).succeeds();
    site.build().succeeds();
    let catalogue = site.output("techniques/index.html");
    assert!(catalogue.contains("<h2>Tall things</h2>") && catalogue.contains("Club patterns"));
    assert!(site.output("techniques/towers/index.html").contains("rel=\"next\" href=\"/b/\""));
    site.write("content/course.toml", course("['/b/', 'towers']"));
    site.check().fails().says("`/b/` comes before `towers`");
    site.write("content/course.toml", course("['/b/']"));
    site.check().succeeds().says("`towers` has no place in the course");
}

#[test]
fn its_chains_are_verified() {
    let wrong = page(KEYS).replace("r3c8\"", "r4c8\"");
    Site::new().file("content/techniques/towers.md", wrong).check().fails().says("towers.md:7");
}

#[test]
fn faulty_keys_are_reported_at_their_lines() {
    let file = "content/techniques/towers.md";
    for (keys, line, text) in [
        ("level = 'Hrad'\nfamily = 'wings'", 3, "did you mean `Hard`?"),
        ("level = 'Hard'\nfamily = 'Wing'", 4, "did you mean `wings`?"),
        ("level = 'Hard'\nfamily = 'nonsense'", 4, "there is no family `nonsense`"),
        ("family = 'wings'", 3, "needs a `level`"),
        ("level = 'Hard'", 3, "needs a `family`"),
    ] {
        site(keys).check().fails().reports(&format!("{file}:{line}"), text);
    }
    (Site::new().file("content/a.md", page("aliases = ['/old/']")).check().fails())
        .reports("content/a.md:3", "use `redirect_from`");
    (Site::new().file("content/techniques/skyscraper.md", page(KEYS)).check().succeeds())
        .reports("content/techniques/skyscraper.md:3", "the solver knows `skyscraper`");
}
