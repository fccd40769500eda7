//! The preview server, each test against its own on a free loopback port.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, ChildStderr, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{PUZZLE, Site, binary};

pub(crate) struct Server {
    child: Child,
    address: String,
    /// Kept open, so that the server can go on writing to it.
    _log: Lines<BufReader<ChildStderr>>,
}

impl Server {
    fn start(site: &Site) -> Self {
        Self::start_in(site.root())
    }

    pub(crate) fn start_in(root: &Path) -> Self {
        Self::start_with(root, &[])
    }

    fn start_with(root: &Path, flags: &[&str]) -> Self {
        let mut command = binary();
        command.args(["serve", "--port", "0"]).args(flags).current_dir(root);
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(child.stderr.take().unwrap()).lines();
        let url =
            log.find_map(|line| Some(line.ok()?.strip_prefix("Serving at http://")?.to_owned()));
        let address = url.unwrap().split('/').next().unwrap().to_owned();
        assert!(address.starts_with("127.0.0.1:"));
        Self { child, address, _log: log }
    }

    fn send(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    /// The status, and the whole response.
    fn exchange(&self, request: &str) -> (u16, String) {
        let mut response = Vec::new();
        let request = request.replacen("\r\n", "\r\nConnection: close\r\n", 1);
        self.send(&request).read_to_end(&mut response).unwrap();
        let response = String::from_utf8_lossy(&response).into_owned();
        (response[9..12].parse().unwrap(), response)
    }

    pub(crate) fn get(&self, path: &str) -> (u16, String) {
        self.exchange(&format!("GET {path} HTTP/1.1\r\nHost: {}\r\n\r\n", self.address))
    }

    fn ask_board(&self, question: &Value) -> Value {
        let body = question.to_string();
        let request = format!(
            "POST /__pencilmark/board HTTP/1.1\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        serde_json::from_str(self.exchange(&request).1.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    /// Each call waits for the next reload signal, and says how many there have been.
    fn reloads(&self, base: &str) -> impl FnMut() -> u64 + use<> {
        let stream = self.send(&format!("GET {base}__pencilmark/events HTTP/1.1\r\n\r\n"));
        let lines = BufReader::new(stream).lines().map(Result::unwrap);
        let mut versions =
            lines.filter_map(|line| line.strip_prefix("data: ")?.parse::<u64>().ok());
        let first = versions.next().unwrap();
        let mut last = first;
        move || {
            last = versions.by_ref().take(4).find(|&version| version != last).unwrap();
            last - first
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Saves as careful editors do, by renaming a temporary file.
fn save(site: &Site, name: &str, body: &str) {
    let draft = format!("content/{name}.md.tmp");
    site.write(&draft, format!("+++\ntitle = \"Page\"\n+++\n{body}\n"));
    fs::rename(site.path(&draft), site.path(&format!("content/{name}.md"))).unwrap();
}

#[test]
fn everything_works_under_a_sub_path() {
    let site = Site::new().config("title = \"T\"\nbase_url = \"https://example.org/my/guide/\"\n");
    let site = site.page("café", "Café", "First.");
    let server = Server::start(&site);
    assert!(server.get("/").1.contains("location: /my/guide/\r\n"));
    assert!(server.get("/my/guide/caf%C3%A9").1.contains("location: /my/guide/caf%C3%A9/\r\n"));
    assert_eq!(server.get("/caf%C3%A9/").0, 404);

    let (status, page) = server.get("/my/guide/caf%C3%A9/?x=1");
    assert_eq!(status, 200);
    let links: Vec<_> = page.split('"').filter(|text| text.starts_with("/my/guide/")).collect();
    assert!(
        links.iter().any(|link| link.contains("reload.js"))
            && links.iter().any(|link| link.ends_with(".css"))
    );
    links.iter().for_each(|link| assert_eq!(server.get(link).0, 200, "{link}"));

    let mut reloads = server.reloads("/my/guide/");
    save(&site, "café", "Second.");
    assert_eq!(reloads(), 1);
    assert!(!site.path("public").exists());
}

#[test]
fn each_save_reloads_once_and_reading_does_not() {
    let site = Site::new().page("a", "A", "First.");
    let server = Server::start(&site);
    let mut reloads = server.reloads("/");
    for (count, text) in (1..).zip(["Second.", "Third.", "Fourth."]) {
        site.snapshot(".");
        save(&site, "a", text);
        assert_eq!(reloads(), count);
        assert!(server.get("/a/").1.contains(text));
    }
}

#[test]
fn renamed_deleted_and_new_files_are_followed() {
    let site = Site::new().page("old", "Old", "Text.");
    let server = Server::start(&site);
    let mut reloads = server.reloads("/");
    fs::rename(site.path("content/old.md"), site.path("content/new.md")).unwrap();
    reloads();
    assert_eq!((server.get("/old/").0, server.get("/new/").0), (404, 200));
    fs::remove_file(site.path("content/new.md")).unwrap();
    reloads();
    assert_eq!(server.get("/new/").0, 404);

    // This folder did not exist when the server started.
    for text in ["One", "Two"] {
        site.write("static/deep/note.txt", text);
        while !server.get("/deep/note.txt").1.ends_with(text) {
            reloads();
        }
    }
}

#[test]
fn an_order_file_in_a_subfolder_is_followed() {
    let site = Site::new().config("title = \"T\"\norder = \"orders/club/easy.tsv\"\n");
    let site = site.page("a", "A", "Text.");
    let server = Server::start(&site);
    let mut reloads = server.reloads("/");
    assert!(server.get("/a/").1.contains("neither an order nor a file"));
    for unknown in ["banana", "cherry"] {
        site.write("orders/club/easy.tsv", format!("{unknown}\n"));
        while !server.get("/a/").1.contains(unknown) {
            reloads();
        }
    }
}

#[test]
fn a_site_that_is_deleted_and_restored_is_followed() {
    for flags in [&[][..], &["--poll"]] {
        let site = Site::new().page("a", "A", "First.");
        let config = fs::read(site.path("site.toml")).unwrap();
        let server = Server::start_with(site.root(), flags);
        let mut reloads = server.reloads("/");
        let mut wait_for = |text| {
            while !server.get("/a/").1.contains(text) {
                reloads();
            }
        };
        fs::remove_dir_all(site.root()).unwrap();
        wait_for("pencilmark-errors");
        site.write("site.toml", &config);
        for text in ["Second.", "Third."] {
            save(&site, "a", text);
            wait_for(text);
        }
    }
}

#[test]
fn a_file_has_its_media_type_and_can_be_read_in_part() {
    let site = Site::new().page("a", "A", "Text.").file("static/film.mp4", "0123456789");
    let server = Server::start(&site);
    let part =
        |range| server.exchange(&format!("GET /film.mp4 HTTP/1.1\r\nRange: {range}\r\n\r\n"));
    let (status, response) = part("bytes=2-4");
    assert!(status == 206 && response.ends_with("\r\n\r\n234"), "{response}");
    assert!(response.contains("content-type: video/mp4") && response.contains("bytes 2-4/10"));
    assert!(part("bytes=-2").1.ends_with("\r\n\r\n89"));
    assert_eq!(part("bytes=10-").0, 416);
    assert!(server.get("/film.mp4").1.ends_with("0123456789"));
    assert!(server.get("/engine.wasm").1.contains("content-type: application/wasm"));
}

#[test]
fn errors_are_laid_over_the_page_and_the_server_lives_on() {
    let site = Site::new().page("a", "A", "[<b>dead</b>](/nowhere/)");
    let server = Server::start(&site);
    let mut reloads = server.reloads("/");
    let (status, page) = server.get("/a/");
    assert!(status == 500 && page.contains("content/a.md:4") && page.contains("reload.js"));
    assert!(page.contains("&lt;b&gt;dead") && !page.contains("<b>"));

    save(&site, "a", "Mended.");
    reloads();
    assert!(!server.get("/a/").1.contains("pencilmark-errors"));
    save(&site, "a", "\n\n[dead](/nowhere/)");
    reloads();
    let page = server.get("/a/").1;
    assert!(page.contains("Mended.") && page.contains("content/a.md:6"));
}

#[test]
fn nothing_outside_the_output_is_served() {
    let site = Site::new().page("a", "A", "Text.").file("private.txt", "Not for readers");
    let server = Server::start(&site);
    let absolute = format!("/{}", site.path("private.txt").display());
    for path in [
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/a/..%2f..%2fprivate.txt",
        "/..%5cprivate.txt",
        "/private.txt",
        "/%00",
        "/%ff",
        &absolute,
    ] {
        let (status, response) = server.get(path);
        assert!(matches!(status, 400 | 404) && !response.contains("Not for readers"), "{path}");
    }
    assert_eq!(server.exchange("Hello\r\n\r\n").0, 400);
    assert_eq!(server.exchange("GET /a/ HTTP/1.1\r\nHost: example.org\r\n\r\n").0, 400);
    assert_eq!(server.exchange("DELETE /a/ HTTP/1.1\r\n\r\n").0, 405);
    assert!(server.exchange("HEAD /a/ HTTP/1.1\r\n\r\n").1.ends_with("\r\n\r\n"));
    assert_eq!(server.get("/a/").0, 200);
}

#[test]
fn no_browser_keeps_the_preview() {
    let site = Site::new().page("a", "A", "[dead](/nowhere/)");
    let server = Server::start(&site);
    let mut reloads = server.reloads("/");
    assert_eq!(server.get("/offline/version.json").0, 404);
    save(&site, "a", "Mended.");
    reloads();
    assert!(!server.get("/a/").1.contains("offline"));
}

#[test]
fn a_port_that_is_taken_is_one_clear_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let run = Site::new().run(&["serve", "--port", &port]).fails().says("already in use");
    assert_eq!(run.stderr.lines().count(), 1);
}

#[test]
fn the_board_preview_gives_a_block_that_builds() {
    let site = Site::new();
    let server = Server::start(&site);
    assert!(server.get("/__pencilmark/board").1.contains("<option value=\"killer\">"));
    let bad = server.ask_board(&json!({"text": &PUZZLE[1..], "variant": "classic"}));
    assert!(bad["error"].as_str().unwrap().contains("80 cells"));

    let mut question =
        json!({"text": PUZZLE, "variant": "classic", "play": "singles", "technique": "claiming"});
    let effects = server.ask_board(&question)["instances"][0].as_str().unwrap().to_owned();
    question["instance"] = 0.into();
    let block = server.ask_board(&question)["block"].as_str().unwrap().to_owned();
    assert!(block.contains(&effects), "{block}");
    site.page("a", "A", &block).check().succeeds().says("1 proved example");
}
