//! Worksheets, the `answers` block and the book. `tests/browser/paper.test.js` prints them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use scraper::{ElementRef, Html, Selector};

use crate::support::{PUZZLE, Site, run};

const EXERCISE: &str = "```sudoku technique=naked-single expect=r5c5=5 show=exercise
53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
```\n\n";

fn all<'h>(html: &'h Html, selector: &str) -> Vec<ElementRef<'h>> {
    html.select(&Selector::parse(selector).unwrap()).collect()
}

fn texts(html: &Html, selector: &str) -> Vec<String> {
    all(html, selector).iter().map(|element| element.text().collect()).collect()
}

fn worksheet(site: &Site, options: &str) -> String {
    let options: Vec<_> = options.split(' ').collect();
    site.run(&[&["worksheet", "--out", "sheet.html"], &options[..]].concat()).succeeds();
    site.read("sheet.html")
}

#[test]
fn the_judge_accepts_every_answer_in_a_worksheets_key() {
    // From drills, with and without candidates; and from a page's examples, on a killer.
    let options = "--technique x-wing,hidden-single --technique cage-combinations --count 5";
    let html = Html::parse_document(&worksheet(&Site::empty(), options));
    let answers = all(&html, ".solution figure");
    let asked: Vec<_> = answers.iter().filter_map(|one| one.attr("data-technique")).collect();
    assert_eq!(asked, ["x-wing", "hidden-single", "cage-combinations", "x-wing", "hidden-single"]);
    for answer in answers {
        let [position, technique, effects] = ["position", "technique", "effects"]
            .map(|key| answer.attr(&format!("data-{key}")).unwrap());
        let variant = answer.attr("data-variant").unwrap_or("classic");
        let others = answer.select(&Selector::parse(".others code").unwrap()).collect::<Vec<_>>();
        for marks in others.iter().map(|other| other.text().collect()).chain([effects.to_string()])
        {
            let judge = ["judge", position, "-t", technique, "--variant", variant, "--json"];
            let verdict = run(&[&judge[..], &["--answer", &marks]].concat()).succeeds().json();
            assert_eq!(verdict[0]["verdict"], "right", "{technique} {marks} {position}");
        }
    }
    let has_marks = |board: &ElementRef<'_>| board.html().contains("class=\"pencil\"");
    let marked: Vec<_> = all(&html, ".question").iter().map(has_marks).collect();
    assert_eq!(marked, [true, false, true, true, false]);
    assert!(all(&html, ".question .gone, script, [src], link:not([rel=icon])").is_empty());
}

#[test]
fn a_seed_chooses_the_boards_and_none_comes_twice() {
    let site = Site::empty();
    let sheet = |seed| worksheet(&site, &format!("-t naked-pair --count 25 --seed {seed}"));
    let first = sheet(1);
    assert!(first == sheet(1) && first != sheet(2));
    let html = Html::parse_document(&first);
    let boards = all(&html, ".solution figure").into_iter().map(|one| one.attr("data-position"));
    assert_eq!(boards.collect::<BTreeSet<_>>().len(), 25);
}

#[test]
fn a_worksheet_takes_a_sites_words_and_styles_and_keeps_text_as_text() {
    let site = (Site::new().config("title = \"T\"\nlanguage = \"en-GB\"\n"))
        .file("static/locales/en/own.ftl", "template-sheet-answers = The <key>\n")
        .file("static/css/custom.css", "h1::after { content: \"</style>\"; color: teal }");
    let html = Html::parse_document(&worksheet(&site, "-t x-wing --root . --title <i>&"));
    assert_eq!(texts(&html, "html[lang=en-GB] h1"), ["<i>&"]);
    assert!(texts(&html, "h2")[0].starts_with("The <key>"));
    assert!(texts(&html, "head style")[0].contains("color: teal"));
}

#[test]
fn wrong_requests_are_refused_and_write_nothing() {
    let site = Site::new().page("a", "A", "[dead](/nowhere/)");
    let refused = |command: &str| site.run(&command.split(' ').collect::<Vec<_>>());
    refused("worksheet -t x-wing -o out.pdf").exits(2).says("should end in .html");
    refused("worksheet -t brute-force -o out.html").exits(2).says("no pattern");
    refused("worksheet -t x-wing skyscraper --count 1 -o out.html").exits(2).says("at least 2");
    refused("worksheet -t x-wing --count 201 -o out.html").exits(2).says("200");
    refused("worksheet -t x-wing --root content -o out.html").fails().says("no site.toml");
    refused("book -o out.pdf").exits(2).says(".epub or .html");
    refused("book --paper a4 -o out.epub").exits(2).says("--paper");
    refused("book -o out.html").fails().reports("content/a.md:4", "dead link");
    assert!(!site.path("out.html").exists());
}

#[test]
fn a_lesson_with_an_example_links_to_the_page_that_sets_its_sheet() {
    let site = Site::new().page("techniques/x-wing", "X-Wing", "").page("a", "A", EXERCISE);
    site.build().succeeds();
    assert!(!site.path("public/practice").exists());
    let site = site.page("techniques/naked-single", "Naked Single", EXERCISE);
    site.build().succeeds();
    let lesson = Html::parse_document(&site.output("techniques/naked-single/index.html"));
    let link = "/practice/worksheet.html?lesson=techniques/naked-single/&technique=naked-single";
    assert_eq!(texts(&lesson, &format!("a[href='{link}']")), ["Print a worksheet"]);
    assert!(site.output("practice/worksheet.html").contains("js/sheet/page.js"));
}

#[test]
fn an_answers_block_gathers_the_answers_before_it() {
    let body = format!(
        "{EXERCISE}{EXERCISE}```answers per-sheet=4\npaper = \"Letter\"\n```\n\n{EXERCISE}"
    );
    let site = Site::new().page("a", "A", &body);
    site.build().succeeds();
    let html = Html::parse_document(&site.output("a/index.html"));
    assert_eq!(texts(&html, ".question .label"), ["Exercise 1", "Exercise 2", "Exercise"]);
    let titles = texts(&html, "[data-per-sheet='4'][data-paper=letter] .solution-title");
    assert_eq!(titles, ["Answer 1 r5c5=5", "Answer 2 r5c5=5"]);
    assert_eq!(
        all(&html, ".exercise a[href='#figure-2-answer'], .answers #figure-2-answer").len(),
        2
    );
    assert_eq!(all(&html, ".exercise .example").len(), 1);
}

#[test]
fn an_answers_block_reports_its_mistakes() {
    let check =
        |keys| Site::new().page("a", "A", &format!("{EXERCISE}```answers {keys}\n```")).check();
    check("per-sheet=5").fails().reports("content/a.md:8", "use one of: 4, 6");
    check("papr=a4").fails().reports("content/a.md:8", "did you mean `paper`?");
    check("paper=a4 paper=a4").fails().says("given twice");
    let alone = Site::new().page("a", "A", "```answers\nMy own list\n```");
    alone.check().succeeds().reports("content/a.md:4", "no answers to gather");
    alone.build().succeeds();
    assert!(alone.output("a/index.html").contains("My own list"));
}

fn unzip(site: &Site, name: &str) -> BTreeMap<String, String> {
    let mut archive = zip::ZipArchive::new(std::fs::File::open(site.path(name)).unwrap()).unwrap();
    let count = archive.len();
    let read = |index| {
        let (mut file, mut text) = (archive.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        (file.name().to_string(), text)
    };
    (0..count).map(read).collect()
}

fn course_site() -> Site {
    let course =
        "[[stage]]\nid = \"one\"\ntitle = \"One\"\nlessons = [\"/zebra/\", \"naked-single\"]\n";
    (Site::new().file("content/course.toml", course))
        .file("content/glossary/terms.toml", "[[term]]\nname = \"peer\"\ndefinition = \"A cell.\"\n")
        .page("index", "Home", "See [the answer](/techniques/naked-single/#figure-1-answer).")
        .page("zebra", "Z < & >", "A [[peer]], and [the solver](/solver/).\n\n<p>Open<br>&nbsp;<video src=\"https://example.org/a.mp4\"></video>")
        .page("solver", "Solver", "")
        .page("extra/deep/one", "Deep one", "")
        .page("techniques/x-wing", "X-Wing", "")
        .page("techniques/naked-single", "Naked Single", EXERCISE)
}

#[test]
fn a_book_follows_the_course_and_holds_every_page_once() {
    let site = course_site();
    site.run(&["book", "-o", "book.html"]).succeeds().reports("content/zebra.md:6", "cannot hold");
    let html = Html::parse_document(&site.read("book.html"));
    let order = "Home|Stage 1: One|Z < & >|Naked Single|Other techniques|X-Wing|Extra|Deep|Deep one|Techniques|Answers|Glossary";
    assert_eq!(texts(&html, "nav a").join("|"), order);
    assert_eq!(texts(&html, "h1").join("|"), format!("Test|Contents|{order}"));
    assert_eq!(texts(&html, "nav li li li a"), ["Deep one"]);
    assert_eq!(texts(&html, "a[href='https://example.org/solver/']"), ["the solver"]);
    assert_eq!((all(&html, ".example").len(), all(&html, ".back .example").len()), (1, 1));
}

#[test]
fn an_epub_is_xml_throughout_and_each_link_has_its_anchor() {
    let site = course_site();
    site.run(&["book", "-o", "book.epub"]).succeeds();
    let files = unzip(&site, "book.epub");
    let options = || roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let (mut anchors, mut links) = (BTreeSet::new(), BTreeSet::new());
    for (name, text) in
        files.iter().filter(|(name, _)| name.contains('.') && !name.ends_with(".css"))
    {
        for node in roxmltree::Document::parse_with_options(text, options()).unwrap().descendants()
        {
            anchors.extend(node.attribute("id").map(|id| format!("{name}#{id}")));
            let link = node.attribute("href").filter(|link| link.contains(".xhtml#"));
            links.extend(link.map(|link| format!("EPUB/{link}")));
        }
    }
    assert!(
        links.contains("EPUB/c11.xhtml#c4-figure-1-answer")
            && links.contains("EPUB/c12.xhtml#c12-peer")
    );
    assert!(links.is_subset(&anchors));
}

#[test]
fn a_figures_own_page_has_a_frame_for_each_reason() {
    let site = Site::empty();
    site.run(&["render", PUZZLE, "-t", "claiming", "-o", "figure.html"]).succeeds();
    let page = site.read("figure.html");
    let reasons = all(&Html::parse_document(&page), "ol li").len();
    assert!(reasons > 1);
    assert_eq!(page.split_once("<template>").unwrap().1.matches("<svg").count(), reasons);
}
