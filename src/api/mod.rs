//! The browser's requests, as JSON. `docs/browser.md` lists them, and `static/js/types.js` has
//! their types. Only the site's messages are kept between requests, so a restart loses nothing else.

mod clash;
mod draft;
mod error;
mod hints;
mod judge;
mod picture;
mod play;
mod puzzle;
mod request;
mod shape;
mod steps;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::messages::{self, Messages};
use error::Error;
use request::Request;

/// Set by `.ci/build-wasm`, which looks for it in the module to tell whether that is current.
const SOURCES: Option<&str> = option_env!("PENCILMARK_SOURCES");

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply<T> {
    Ok(T),
    /// In the reader's words.
    Error(String),
}

#[derive(Serialize)]
struct About {
    levels: Vec<String>,
    sources: Option<&'static str>,
}

/// Answers the requests of one page.
#[derive(Default)]
pub(crate) struct Engine {
    /// Set if the site replaces any of the built-in messages.
    messages: Option<Messages>,
}

impl Engine {
    /// Answers one request with `{"ok": …}` or `{"error": "…"}`.
    pub(crate) fn respond(&mut self, request: &[u8]) -> String {
        match serde_json::from_slice(request) {
            Ok(request) => self.answer(request),
            Err(error) => self.reply::<()>(Err(Error::Malformed(error.to_string()))),
        }
    }

    fn answer(&mut self, request: Request) -> String {
        let messages = self.messages();
        match request {
            Request::Messages { source } => {
                // The build has already reported any mistake in the site's files.
                self.messages = Some(Messages::replacing([messages::parse(source).0]));
                self.reply(Ok(()))
            }
            Request::About => {
                self.reply(Ok(About { levels: puzzle::levels(messages), sources: SOURCES }))
            }
            Request::Read { place } => self.reply(puzzle::read(&place)),
            Request::Blank { variant } => self.reply(puzzle::blank(&variant)),
            Request::Grid { variant, technique } => {
                self.reply(draft::grid(&variant, technique.as_deref()))
            }
            Request::Draft { variant, values, shapes } => {
                self.reply(draft::draft(messages, &variant, &values, &shapes))
            }
            Request::Generate { variant, level, seed } => {
                self.reply(puzzle::generate(messages, &variant, &level, seed))
            }
            Request::Deal { place, seed } => self.reply(puzzle::deal(&place, seed)),
            Request::Check { place, play } => self.reply(play::check(messages, &place, &play)),
            Request::Candidates { place, play } => self.reply(play::candidates(&place, &play)),
            Request::Step { place, step, reading, part, view } => {
                self.reply(steps::step(messages, &place, &step, reading.as_deref(), part, view))
            }
            Request::Next { place, before, view } => {
                self.reply(steps::next(messages, &place, before.as_deref(), view))
            }
            Request::Seek { place, technique, view } => {
                self.reply(steps::seek(messages, &place, &technique, view))
            }
            Request::Path { place } => self.reply(steps::path(messages, &place)),
            Request::Scan { place } => self.reply(steps::scan(messages, &place)),
            Request::Draw { place, play, answer, digit } => {
                self.reply(picture::draw(messages, &place, play.as_ref(), &answer, digit))
            }
            Request::Export { place, step, play } => {
                self.reply(picture::export(messages, &place, step.as_ref(), play.as_ref()))
            }
            Request::Judge { place, technique, answer, view } => {
                self.reply(judge::judge(messages, &place, &technique, &answer, view))
            }
        }
    }

    fn messages(&self) -> &Messages {
        self.messages.as_ref().unwrap_or_else(|| Messages::english())
    }

    fn reply<T: Serialize>(&self, result: Result<T, Error>) -> String {
        let reply = match result {
            Ok(value) => Reply::Ok(value),
            Err(error) => Reply::Error(self.messages().text(error.message())),
        };
        serde_json::to_string(&reply).expect("a reply has only string keys")
    }
}
