//! Sites and commands in other languages.

use crate::support::{PUZZLE, Site, run};

fn site_in(language: &str, more: &str) -> Site {
    Site::new().config(&format!(
        "title = \"T\"\nbase_url = \"https://example.org/\"\nlanguage = \"{language}\"\n{more}"
    ))
}

fn with_a_pair(site: Site) -> Site {
    let body = format!("```sudoku name=a\n{PUZZLE}\n```\n\nPaar: {{{{a.digits}}}}.");
    site.page("techniques/naked-pair", "Mein Paar", &body)
}

#[test]
fn a_command_explains_in_a_built_in_language() {
    for (tag, word) in [("de", "Zeile"), ("es-MX", "fila"), ("EN", "row")] {
        run(&["solve", PUZZLE, "--language", tag, "--json"]).succeeds().prints(word);
    }
    for tag in ["de", "es"] {
        for command in [
            &["solve", PUZZLE][..],
            &["find", PUZZLE, "--technique", "hidden-single"],
            &["judge", PUZZLE, "--technique", "hidden-single", "--answer", ""],
        ] {
            let text = run(&[command, &["--language", tag]].concat()).succeeds().stdout;
            for english in ["Hidden", " the ", " is ", "Found", "Wrong", "step", "\u{206A}"] {
                assert!(!text.contains(english), "{english:?} in {text}");
            }
        }
    }
    run(&["solve", PUZZLE, "--language", "fr"]).exits(2).says("en, de, es");
}

#[test]
fn init_starts_a_course_in_a_built_in_language() {
    for (tag, stage) in [("de-AT", "Erste Schritte"), ("es", "Primeros pasos")] {
        let site = Site::empty();
        site.run(&["init", ".", "--language", tag]).succeeds();
        site.run(&["check", "--strict"]).succeeds();
        site.build().succeeds();
        let course = site.output("learn/index.html");
        assert!(course.contains(&format!("<html lang=\"{tag}\"")) && course.contains(stage));
        assert!(!site.output("techniques/hidden-single/index.html").contains("lang=\"en\""));
    }
}

#[test]
fn what_a_language_lacks_is_listed_and_marked_as_english() {
    let french = "template-search = Chercher\nlist-and = { $others } et { $last }\n";
    let site = with_a_pair(site_in("fr", "")).file("static/locales/fr/a.ftl", french);
    let check = site.check().succeeds().says("template-skip,").says("list-and.separator");
    assert!(!check.stderr.contains("template-search,"));
    site.build().succeeds();
    let html = site.output("techniques/naked-pair/index.html");
    for part in [">Chercher<", "<span lang=\"en\">Skip to the text</span>", "Paar: 1 et 5."] {
        assert!(html.contains(part), "{part}");
    }
    assert!(html.contains("two candidates: 1 and 5.</span>"), "an English sentence is all English");
    for (path, bytes) in site.snapshot("public") {
        let is_script = path.starts_with("js") || path.ends_with("engine.wasm");
        let text = String::from_utf8(bytes).unwrap_or_default();
        assert!(is_script || !text.contains(['\u{206A}', '\u{206B}']), "{}", path.display());
    }
}

#[test]
fn a_translation_with_a_wrong_argument_or_form_is_warned_of() {
    let file = "static/locales/fr/a.ftl";
    let french = "form-le = le { $it }\nhint-units = Regardez { $units-la }.\n\
                  verdict-other-digit = Aucun.\nscript-search-first = { $shown-word }/{ $count }\n\
                  verdict-overlooked = { $technique-le } { $nom }\n";
    (site_in("fr", "").file(file, french).check().succeeds())
        .reports(&format!("{file}:2"), "unknown form `la`")
        .reports(&format!("{file}:3"), "leaves out `$digit`")
        .reports(&format!("{file}:4"), "a script's arguments have no forms")
        .reports(&format!("{file}:5"), "has no `$nom`");
}

#[test]
fn a_link_to_a_technique_has_the_title_of_its_page() {
    let site = with_a_pair(Site::new()).page("a", "A", "[[naked-pair]], [[x-wing]].");
    site.build().succeeds();
    assert!(site.output("a/index.html").contains(">Mein Paar</a>, X-Wing."));
}

fn glossary(language: &str, names: &[&str]) -> Vec<String> {
    let term = |name| format!("[[term]]\nname = \"{name}\"\ndefinition = \"D\"\n");
    let terms: String = names.iter().map(term).collect();
    let site = site_in(language, "").file("content/glossary/a.toml", terms);
    site.build().succeeds();
    let html = site.output("glossary/index.html").replace("<h2 class=\"letter\"", "<dfn");
    let text = |part: &str| part.split(['>', '<']).nth(1).unwrap().to_owned();
    html.split("<dfn").skip(1).map(text).collect()
}

#[test]
fn the_glossary_follows_the_languages_alphabet() {
    let names = ["Zeile", "Übung", "Umweg", "Ärger"];
    assert_eq!(glossary("de", &names), ["A", "Ärger", "U", "Übung", "Umweg", "Z", "Zeile"]);
    assert_eq!(glossary("sv", &["Ärlig", "Zon"]), ["Z", "Zon", "Ä", "Ärlig"]);
    assert_eq!(glossary("es", &["ñu", "nudo", "ojo"]), ["N", "nudo", "Ñ", "ñu", "O", "ojo"]);
}

#[test]
fn a_listed_form_links_and_so_does_a_word_inside_japanese() {
    let terms = "[[term]]\nname = \"Block\"\nforms = [\"Blöcken\"]\ndefinition = \"D\"\n\
                 [[term]]\nname = \"候補\"\ndefinition = \"D\"\n";
    let site = site_in("de", "").file("content/glossary/a.toml", terms);
    let site = site.page("a", "A", "In Blöckenden, in Blöcken. この候補を消す。");
    site.build().succeeds();
    let html = site.output("a/index.html");
    assert!(html.contains("In Blöckenden, in <a class=\"term\"") && html.contains(">候補</a>を"));
}

#[test]
fn translations_are_linked_page_by_page() {
    let site = site_in(
        "en",
        "[[translations]]\nlanguage = \"en\"\nurl = \"https://example.org/\"\n\
         [[translations]]\nlanguage = \"de\"\nurl = \"/de\"\nonly = [\"/a\"]\n\
         paths = { \"/rules/\" = \"/regeln/\" }\n",
    );
    let site = site.page("a", "A", "").page("ab", "B", "").page("rules", "R", "");
    site.build().succeeds();
    let alternate = |language: &str, path: &str| {
        format!(
            "<link rel=\"alternate\" hreflang=\"{language}\" href=\"https://example.org/{path}\">"
        )
    };
    for (ours, theirs) in [("", "de/"), ("a/", "de/a/"), ("rules/", "de/regeln/")] {
        let html = site.output(&format!("{ours}index.html"));
        assert!(html.contains(&alternate("en", ours)) && html.contains(&alternate("de", theirs)));
        assert!(html.contains(&format!("{theirs}\" hreflang=\"de\" lang=\"de\">Deutsch<")));
    }
    let html = site.output("ab/index.html");
    assert!(!html.contains("rel=\"alternate\"") && html.contains("org/de/\" hreflang=\"de\""));

    site_in("en", "translations = { es = \"https://example.es\" }").check().succeeds();
    for (value, cause) in [
        ("{ de = \"javascript:x\" }", "cannot be the address"),
        ("{ German = \"https://example.de/\" }", "not a language tag"),
        ("[\"de\"]", "a list of tables"),
    ] {
        site_in("en", &format!("translations = {value}"))
            .check()
            .fails()
            .reports("site.toml:4", cause);
    }
}

#[test]
fn only_a_right_to_left_language_turns_the_page() {
    for (language, is_turned) in [("ar-EG", true), ("he", true), ("ja", false)] {
        let site = site_in(language, "");
        site.build().succeeds();
        let html = site.output("index.html");
        assert_eq!([" dir=\"rtl\"", "right-to-left.css"].map(|s| html.contains(s)), [is_turned; 2]);
    }
}
