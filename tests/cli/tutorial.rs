//! Follows `docs/tutorial.md`, saving its files and running its commands.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::serve::Server;
use crate::support::{Run, Site, binary};

#[test]
fn the_tutorial_works_as_written() {
    let site = Site::empty();
    let (mut folder, mut file, mut printed) = (String::new(), None, String::new());
    let mut events = Parser::new(include_str!("../../docs/tutorial.md"));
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
            match file.take() {
                Some(name) => site.write(&format!("{folder}{name}"), &*text),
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
                ["pencilmark", ref args @ ..] => {
                    printed = Run::of(binary().args(args).current_dir(site.path(&folder)), b"")
                        .succeeds()
                        .stdout;
                }
                _ => panic!("this test does not know how to run {line}"),
            }
        }
    }
    assert!(site.read("my-guide/public/techniques/x-wing/index.html").contains("<figure"));

    let page = "my-guide/content/techniques/x-wing.md";
    site.write(page, site.read(page).replace("r1c1<>5", "r1c1<>8"));
    site.run(&["check", "--root", "my-guide"]).fails().says("x-wing.md:22");
}
