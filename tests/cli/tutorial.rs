//! Follows `docs/tutorial.md` and `docs/recipes.md`, saving their files and running their commands.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::serve::Server;
use crate::support::{Run, Site, binary};

#[test]
fn the_tutorial_works_as_written() {
    let site = follow(include_str!("../../docs/tutorial.md"));
    assert!(site.read("my-guide/public/techniques/x-wing/index.html").contains("<figure"));

    let page = "my-guide/content/techniques/x-wing.md";
    site.write(page, site.read(page).replace("r1c1<>5", "r1c1<>8"));
    site.run(&["check", "--root", "my-guide"]).fails().says("x-wing.md:22");
}

#[test]
fn the_recipes_work_as_written() {
    let site = follow(include_str!("../../docs/recipes.md"));
    let home = site.read("club/public/index.html");
    assert!(home.contains("<img src=\"/club/logo.svg\"") && home.contains("Tuesday Sudoku Club"));

    let post = site.read("club/public/weekly/week-1/index.html");
    assert!(post.contains("<figure") && post.contains("By The committee, <time"));
    for list in ["index.html", "weekly/index.html", "atom.xml"] {
        assert!(
            site.read(&format!("club/public/{list}")).contains("/club/weekly/week-1/"),
            "{list}"
        );
    }

    let handout = site.read("club/handout.html");
    assert!(handout.contains("Naked Pair") && handout.contains("Pointing"));
    assert!(handout.matches("<svg").count() >= 12, "six exercises and their answers");

    assert!(site.read("club/club.html").contains("A new one every Tuesday"));
    let epub = std::fs::read(site.path("club/club.epub")).unwrap();
    assert_eq!(&epub[30..58], b"mimetypeapplication/epub+zip");
}

/// Saves a page's files and runs its commands, in an empty folder.
fn follow(page: &str) -> Site {
    let site = Site::empty();
    let (mut folder, mut file, mut printed) = (String::new(), None, String::new());
    let mut events = Parser::new(page);
    while let Some(event) = events.next() {
        let language = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => language,
            // A block is a file if the paragraph before it ends by naming one.
            Event::Code(name) => {
                file = Some(name);
                continue;
            }
            Event::Start(Tag::Paragraph) => {
                file = None;
                continue;
            }
            _ => continue,
        };
        let Some(Event::Text(text)) = events.next() else { panic!("an empty block") };
        if &*language != "sh" {
            match file.take().map(|name| format!("{folder}{name}")) {
                // TOML for a page is a line to add to its front matter.
                Some(path) if &*language == "toml" && path.ends_with(".md") => {
                    site.write(
                        &path,
                        site.read(&path).replacen("+++\n", &format!("+++\n{text}"), 1),
                    );
                }
                Some(path) => site.write(&path, &*text),
                None => assert!(printed.contains(&*text), "no {text} in {printed}"),
            }
            continue;
        }
        for line in text.lines() {
            match line.split(' ').collect::<Vec<_>>()[..] {
                // `.ci/install-check` covers this.
                ["cargo", "install", ..] => {}
                ["cd", name] => folder = format!("{name}/"),
                ["pencilmark", "serve"] => {
                    let server = Server::start_in(&site.path(&folder));
                    assert_eq!(server.get("/techniques/x-wing/").0, 200);
                }
                ["pencilmark", ref args @ .., ">", name] => {
                    site.write(&format!("{folder}{name}"), run_in(&site, &folder, args));
                }
                ["pencilmark", ref args @ ..] => printed = run_in(&site, &folder, args),
                _ => panic!("this test does not know how to run {line}"),
            }
        }
    }
    site
}

fn run_in(site: &Site, folder: &str, args: &[&str]) -> String {
    Run::of(binary().args(args).current_dir(site.path(folder)), b"").succeeds().stdout
}
