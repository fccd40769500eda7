//! The browser's requests, as JSON. `docs/browser.md` lists them, and `static/js/types.js` has
//! their types. Only the site's messages and order are kept between requests.

mod chain;
mod clash;
mod draft;
mod error;
mod hints;
mod judge;
mod links;
mod names;
mod notes;
mod picture;
mod play;
mod puzzle;
mod rating;
mod request;
mod settings;
mod shape;
mod steps;
#[cfg(test)]
mod tests;
mod why;

use serde::Serialize;

use crate::messages::{self, Messages};
use crate::solve::Order;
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
pub(crate) struct Engine {
    /// Set once the site has sent them. The browser's module has none of its own.
    messages: Option<Messages>,
    order: Order,
}

impl Default for Engine {
    fn default() -> Self {
        Self { messages: None, order: Order::guide() }
    }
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
        let (messages, order) = (self.messages(), &self.order);
        match request {
            Request::Messages { source, language, fallback } => {
                // The build has already reported any mistake in the site's files.
                let english = [messages::built_in(), &[messages::parse(fallback).0]].concat();
                let (language, own) = (language.as_deref(), messages::parse(source).0);
                self.messages = Some(Messages::new(language.unwrap_or("en"), &english, vec![own]));
                self.reply(Ok(()))
            }
            Request::Settings(settings) => {
                let result = settings.order().map(|order| self.order = order);
                self.reply(result)
            }
            Request::About => {
                self.reply(Ok(About { levels: puzzle::levels(messages, order), sources: SOURCES }))
            }
            Request::Read { place, pasted: true } => self.reply(puzzle::read(&place.pasted())),
            Request::Read { place, pasted: false } => self.reply(puzzle::read(&place)),
            Request::Links { place, play } => self.reply(links::links(&place, &play)),
            Request::Blank { variant } => self.reply(puzzle::blank(&variant)),
            Request::Grid { variant, technique } => {
                self.reply(draft::grid(&variant, technique.as_deref()))
            }
            Request::Draft { variant, values, shapes } => {
                self.reply(draft::draft(messages, &variant, &values, &shapes))
            }
            Request::Generate { variant, level, seed } => {
                self.reply(puzzle::generate(messages, order, &variant, &level, seed))
            }
            Request::Deal { place, seed } => self.reply(puzzle::deal(&place, seed)),
            Request::Check { place, play } => self.reply(play::check(messages, &place, &play)),
            Request::Candidates { place, play } => self.reply(play::candidates(&place, &play)),
            Request::Step { place, step, reading, part, view } => {
                self.reply(steps::step(messages, &place, &step, reading.as_deref(), part, view))
            }
            Request::Next { place, before, known, view } => self.reply(steps::next(
                messages,
                order,
                &place,
                before.as_deref(),
                known.as_deref(),
                view,
            )),
            Request::Seek { place, technique, view } => {
                self.reply(steps::seek(messages, order, &place, &technique, view))
            }
            Request::Path { place } => self.reply(steps::path(messages, order, &place)),
            Request::Rate { place } => self.reply(rating::rate(messages, &place)),
            Request::Scan { place } => self.reply(steps::scan(messages, order, &place)),
            Request::Singles { place } => self.reply(steps::singles(messages, &place)),
            Request::Chain { place, nodes, notes } => {
                self.reply(chain::chain(messages, order, &place, &nodes, &notes))
            }
            Request::Why { place, play, candidate } => {
                self.reply(why::why(messages, order, &place, &play, &candidate))
            }
            Request::Draw { place, play: Some(play), notes: Some(notes), .. } => {
                self.reply(picture::noted(messages, &place, &play, &notes))
            }
            Request::Draw { place, play, answer, digit, annotations, .. } => {
                let play = play.as_ref();
                self.reply(picture::draw(messages, &place, play, &answer, digit, &annotations))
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
