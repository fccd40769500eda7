//! A build replaces only what a build wrote, and all of it at once.

use std::fs;
use std::process::Stdio;

use crate::support::{Site, binary};

fn built() -> Site {
    let site = Site::new().page("about", "About", "First.").page("notes/old", "Old", "Going.");
    site.build().succeeds();
    site
}

fn names(site: &Site) -> Vec<String> {
    let entries = fs::read_dir(site.root()).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| name != ".pencilmark-cache");
    names.sort();
    names
}

#[test]
fn the_sources_and_other_peoples_folders_are_refused() {
    let site =
        built().file("mine/letter.txt", "Dear all").file("hidden/.env", "A=1").file("file", "");
    let before = site.snapshot(".");
    for out in [
        ".",
        "..",
        "content",
        "content/new",
        "static",
        "templates/x",
        "new/../content",
        "mine",
        "hidden",
        "file",
    ] {
        site.run(&["build", "--no-cache", "--out", out]).fails().says("refusing to build into");
    }
    assert!(site.snapshot(".") == before);
}

#[cfg(unix)]
#[test]
fn links_are_judged_by_where_they_lead() {
    use std::os::unix::fs::symlink;
    let site = built().file("mine/index.html", "Mine");
    symlink("content", site.path("alias")).unwrap();
    site.run(&["build", "--out", "alias"]).fails().says("content");

    fs::remove_dir_all(site.path("public/about")).unwrap();
    symlink("../mine", site.path("public/about")).unwrap();
    site.build().fails().says("about");
    assert_eq!(site.read("mine/index.html"), "Mine");

    fs::create_dir(site.path("real")).unwrap();
    symlink("real", site.path("link")).unwrap();
    site.run(&["build", "--out", "link"]).succeeds();
    assert!(site.path("link").is_symlink() && site.path("real/index.html").exists());
}

#[test]
fn a_rebuild_removes_its_own_stale_files_and_keeps_all_others() {
    let others = ["CNAME", ".git/HEAD", "about/photo.txt", "notes/old/keep.txt"];
    let site = built();
    others.iter().for_each(|path| site.write(&format!("public/{path}"), path));
    fs::remove_file(site.path("content/notes/old.md")).unwrap();
    site.build().succeeds();
    assert!(!site.path("public/notes/old/index.html").exists());
    others.iter().for_each(|path| assert_eq!(site.output(path), *path));

    site.write("static/CNAME", "The site's own");
    site.build().fails().says("CNAME");
    assert_eq!(site.output("CNAME"), "CNAME");
    assert_eq!(names(&site), ["content", "public", "site.toml", "static"]);
}

#[test]
fn a_damaged_list_of_files_cannot_reach_outside_the_output() {
    let site = built().file("mine.txt", "Mine");
    let list = site.output(".pencilmark-files") + "\"../mine.txt\"\nnot a path\n";
    site.write("public/.pencilmark-files", list);
    site.build().succeeds();
    assert_eq!(site.read("mine.txt"), "Mine");
}

#[test]
fn only_what_differs_is_written() {
    let site = built();
    let first = site.snapshot("public");
    site.build().succeeds().says("(0 of");
    site.write("public/about/index.html", "Scribble");
    fs::remove_file(site.path("public/404.html")).unwrap();
    site.build().succeeds().says("(2 of");
    assert!(site.snapshot("public") == first);
}

#[test]
fn a_failed_build_leaves_the_last_output_whole() {
    let site = built();
    let before = site.snapshot("public");
    let site = site.page("about", "About", "Second.").page("bad", "Bad", "[dead](/nowhere/)");
    site.build().fails().says("content/bad.md:4");
    assert!(site.snapshot("public") == before);
}

#[test]
fn a_build_killed_while_writing_leaves_one_whole_site() {
    let site = built();
    let old = site.snapshot("public");
    (0..1500).for_each(|number| site.write(&format!("static/many/{number}.txt"), "New"));
    let site = site.page("about", "About", "Second.");
    site.run(&["build", "--out", "reference"]).succeeds();
    let new = site.snapshot("reference");

    let mut build =
        binary().arg("build").current_dir(site.root()).stderr(Stdio::null()).spawn().unwrap();
    while !site.path(".public.pencilmark-swap/many").exists() && build.try_wait().unwrap().is_none()
    {
        std::thread::yield_now();
    }
    build.kill().unwrap();
    build.wait().unwrap();
    let left = site.snapshot("public");
    assert!(left == old || left == new);

    site.build().succeeds();
    assert!(site.snapshot("public") == new);
    assert_eq!(names(&site), ["content", "public", "reference", "site.toml", "static"]);
}

#[test]
fn other_files_come_back_after_a_build_killed_just_after_its_swap() {
    let site = built().file("public/CNAME", "example.org");
    site.run(&["build", "--out", "next"]).succeeds();
    fs::rename(site.path("public"), site.path(".public.pencilmark-swap")).unwrap();
    fs::rename(site.path("next"), site.path("public")).unwrap();
    site.build().succeeds();
    assert_eq!(site.output("CNAME"), "example.org");
    assert_eq!(names(&site), ["content", "public", "site.toml"]);
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_refused_before_anything_changes() {
    use std::os::unix::fs::PermissionsExt;
    for folder in ["public", "public/about", "public/.git"] {
        let site = built().file("public/CNAME", "example.org").file("public/.git/HEAD", "main");
        let (before, site) = (site.snapshot("public"), site.page("about", "About", "Second."));
        let set = |mode| fs::set_permissions(site.path(folder), PermissionsExt::from_mode(mode));
        set(0o555).unwrap();
        site.build().fails().says(folder).says("is read-only");
        assert!(site.snapshot("public") == before);
        assert_eq!(names(&site), ["content", "public", "site.toml"]);
        set(0o755).unwrap();
        site.build().succeeds();
        assert_eq!(site.output(".git/HEAD"), "main");
    }
}

#[test]
fn files_that_cannot_come_back_from_a_killed_build_are_named() {
    let site = built().file("public/CNAME", "old.example.org").file("public/.git/HEAD", "main");
    fs::rename(site.path("public"), site.path(".public.pencilmark-swap")).unwrap();
    site.write("public/.git/HEAD", "other");
    site.build().fails().says(".public.pencilmark-swap").says("files of yours (.git, CNAME)");
    assert_eq!(site.read(".public.pencilmark-swap/CNAME"), "old.example.org");
}

#[test]
fn a_failed_build_lists_its_errors_after_its_warnings() {
    let site = Site::new().page("a", "A", "[dead](/nowhere/)").page("z", "Z", "```sodoku\n```");
    let said = site.build().fails().says("warning: ").stderr;
    assert!(said.rfind("warning: ") < said.find("error: dead link"), "{said}");
}

#[test]
fn check_writes_nothing_and_reports_to_editors() {
    let site = Site::new().page("bad", "Bad", "[dead](/nowhere/)");
    let before = site.snapshot(".");
    let errors = site.run(&["check", "--json"]).fails().json();
    assert_eq!((&errors[0]["file"], &errors[0]["line"]), (&"content/bad.md".into(), &4.into()));
    assert!(site.snapshot(".") == before);
}

#[test]
fn warnings_fail_only_a_strict_check() {
    let site = Site::new()
        .file("content/glossary/a.toml", "[[term]]\nname = \"unused\"\ndefinition = \"Idle.\"\n");
    site.check().succeeds().says("warning");
    site.run(&["check", "--strict"]).fails().says("--strict");
}

#[test]
fn init_starts_a_site_that_builds_and_overwrites_nothing() {
    let site = Site::empty().file(".gitignore", "mine");
    site.build().fails().says("pencilmark init");
    site.run(&["init", "."]).succeeds();
    site.run(&["check", "--strict"]).succeeds().says("1 proved example");
    assert_eq!(site.read(".gitignore"), "mine");

    let before = site.snapshot(".");
    site.run(&["init", ".", "--guide"]).fails().says("not empty");
    assert!(site.snapshot(".") == before);
}

#[test]
fn init_can_copy_the_guide() {
    let site = Site::empty();
    site.run(&["init", "new/guide", "--guide"]).succeeds();
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for path in ["site.toml", "content/solver.md", "content/glossary/chains.toml"] {
        assert_eq!(
            site.read(&format!("new/guide/{path}")),
            fs::read_to_string(root.join(path)).unwrap()
        );
    }
}
