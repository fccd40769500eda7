//! As much of HTTP/1.1 as a preview needs: one request a connection.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{IpAddr, TcpStream};
use std::sync::Arc;

const LONGEST_HEAD: u64 = 64 << 10;
const LONGEST_BODY: u64 = 256 << 10;

pub(super) const HTML: &str = "text/html; charset=utf-8";

pub(super) struct Request {
    pub(super) method: String,
    /// As sent, without the query.
    pub(super) raw_path: String,
    /// Percent-decoded. It has no `.` or `..` part.
    pub(super) path: String,
    pub(super) body: Vec<u8>,
}

impl Request {
    /// Reads a request, or says why it is a bad one.
    pub(super) fn read(stream: &TcpStream) -> io::Result<Result<Self, &'static str>> {
        let mut input = BufReader::new(stream).take(LONGEST_HEAD);
        let mut head = Vec::new();
        while !head.ends_with(b"\n\r\n")
            && !head.ends_with(b"\n\n")
            && input.read_until(b'\n', &mut head)? > 0
        {}
        let mut headers = [httparse::EMPTY_HEADER; 96];
        let mut parsed = httparse::Request::new(&mut headers);
        let complete = parsed.parse(&head).is_ok_and(|status| status.is_complete());
        let (true, Some(method), Some(target)) = (complete, parsed.method, parsed.path) else {
            return Ok(Err("this is not an HTTP request"));
        };
        let header = |name: &str| {
            let header =
                parsed.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
            str::from_utf8(header.value).ok()
        };
        if !header("host").is_none_or(is_local) {
            return Ok(Err("the preview answers only to a local address"));
        }
        let length = header("content-length").and_then(|length| length.parse().ok()).unwrap_or(0);
        if length > LONGEST_BODY {
            return Ok(Err("the request is too long"));
        }
        let mut body = Vec::new();
        input.set_limit(length);
        input.read_to_end(&mut body)?;

        let raw_path = target.split(['?', '#']).next().unwrap_or_default();
        let path = percent_encoding::percent_decode_str(raw_path).decode_utf8_lossy();
        let climbs = path.split(['/', '\\']).any(|part| matches!(part, "." | ".."));
        if climbs || !path.starts_with('/') || path.starts_with("//") {
            return Ok(Err("this is not a path of the site"));
        }
        Ok(Ok(Self { method: method.into(), raw_path: raw_path.into(), path: path.into(), body }))
    }
}

/// A public name that resolves to loopback would let a web page read unpublished drafts.
fn is_local(host: &str) -> bool {
    let name = host.rsplit_once(':').map_or(host, |(name, _port)| name);
    !name.contains('.') || name.ends_with(".localhost") || name.parse::<IpAddr>().is_ok()
}

pub(super) struct Response {
    pub(super) status: &'static str,
    pub(super) media_type: &'static str,
    pub(super) location: Option<String>,
    pub(super) body: Arc<[u8]>,
}

impl Response {
    pub(super) fn ok(media_type: &'static str, body: impl Into<Arc<[u8]>>) -> Self {
        Self { status: "200 OK", media_type, location: None, body: body.into() }
    }

    pub(super) fn refusal(status: &'static str, why: &str) -> Self {
        Self { status, ..Self::ok(media_type(".txt"), why.as_bytes()) }
    }

    pub(super) fn redirect(to: String) -> Self {
        Self { location: Some(to), ..Self::refusal("302 Found", "") }
    }

    pub(super) fn send(&self, mut stream: &TcpStream, with_body: bool) -> io::Result<()> {
        let mut more = format!("Content-Length: {}\r\n", self.body.len());
        more.extend(self.location.iter().map(|to| format!("Location: {to}\r\n")));
        send_head(stream, self.status, self.media_type, &more)?;
        stream.write_all(if with_body { &self.body } else { &[] })
    }
}

pub(super) fn send_head(
    mut stream: &TcpStream,
    status: &str,
    media_type: &str,
    more: &str,
) -> io::Result<()> {
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nCache-Control: no-store\r\nConnection: close\r\n{more}\r\n"
    );
    stream.write_all(head.as_bytes())
}

pub(super) fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase().as_str() {
        "html" | "htm" => HTML,
        "css" => "text/css; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "txt" | "md" => "text/plain; charset=utf-8",
        "json" | "map" => "application/json",
        "webmanifest" => "application/manifest+json",
        "xml" => "application/xml",
        "wasm" => "application/wasm",
        "pdf" => "application/pdf",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "webp" => "image/webp",
        "avif" => "image/avif",
        "ico" => "image/x-icon",
        "woff2" => "font/woff2",
        "woff" => "font/woff",
        "ttf" => "font/ttf",
        _ => "application/octet-stream",
    }
}
