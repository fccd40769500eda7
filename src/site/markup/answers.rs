//! Exercises, and the `answers` block that gathers their answers.

use clap::ValueEnum;
use pulldown_cmark::{CodeBlockKind, Event, Tag};
use serde_json::{Value, json};

use super::fence::{ANSWERS, BlockKind};
use super::pairs::Pairs;
use super::writer::Writer;
use crate::messages::message;
use crate::site::base::html::escape;
use crate::site::base::{Fault, Sheet, suggest, url};
use crate::site::load::markdown::Events;

impl Writer<'_> {
    /// Notes where a text's last `answers` block is, since the exercises before it are numbered.
    pub(super) fn find_answers(&mut self, events: &Events<'_>, offset: usize) {
        let is_answers = |event: &Event<'_>| matches!(event, Event::Start(Tag::CodeBlock(kind)) if BlockKind::of(kind) == BlockKind::Answers);
        let last = events.iter().rfind(|(event, _)| is_answers(event));
        self.answers.last_block = last.map(|(_, range)| offset + range.start);
    }

    /// An exercise's HTML. If a block follows that will hold its answer, a link stands for that.
    pub(super) fn set_exercise(&mut self, mut variables: Value) -> String {
        variables["exercise"]["number"] = Value::Null;
        if self.answers.last_block.is_some_and(|block| self.at < block) {
            self.answers.count += 1;
            let number = self.answers.count;
            let anchor =
                |part: &str| url::encode(variables[part]["id"].as_str().unwrap_or_default());
            let words = escape(&self.site.messages.text(message!("site-answer-link", number)));
            let link =
                format!("<p class=\"to-answer\"><a href=\"#{}\">{words}</a></p>", anchor("figure"));
            let question = format!("#{}", anchor("exercise"));
            self.answers.waiting.push(json!({
                "number": number,
                "question": question,
                "effects": variables["figure"]["effects"],
                "figure": variables["exercise"]["answer"],
            }));
            variables["exercise"]["number"] = number.into();
            variables["exercise"]["answer"] = link.into();
        }
        self.template("exercise.html", &variables)
    }

    /// The answers since the last such block. None if there are none, and it is mere code.
    pub(super) fn answers(&mut self, block: &CodeBlockKind<'_>, body: &str) -> Option<String> {
        let answers = std::mem::take(&mut self.answers.waiting);
        if answers.is_empty() {
            // An exercise with a mistake in it has been reported already.
            let is_faulty = self.notes.faults.iter().any(|fault| fault.is_error());
            if !is_faulty {
                let help = "put it after the `sudoku` blocks that have `show=exercise`";
                self.warn(Fault::new("this block has no answers to gather", help));
            }
            return body.trim().is_empty().then(String::new);
        }
        let keys = match block {
            CodeBlockKind::Fenced(info) => info.trim_start().strip_prefix(ANSWERS),
            CodeBlockKind::Indented => None,
        };
        let sheet = sheet(keys.into_iter().chain(body.lines()));
        let sheet = sheet.map_err(|fault| self.error(fault)).unwrap_or_default();
        Some(self.template("answers.html", &json!({"answers": answers, "sheet": sheet})))
    }
}

/// Reads a block's keys.
fn sheet<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Sheet, Fault> {
    let mut pairs = Pairs::default();
    for line in lines {
        pairs.read(line, &["per-sheet", "paper"], "")?;
    }
    let per_sheet = option(&pairs, "per-sheet")?.unwrap_or_default();
    Ok(Sheet { per_sheet, paper: option(&pairs, "paper")? })
}

/// A key takes the same values as the `worksheet` option of its name.
fn option<T: ValueEnum>(pairs: &Pairs, key: &str) -> Result<Option<T>, Fault> {
    let Some(value) = pairs.get(key) else { return Ok(None) };
    T::from_str(value, true).map(Some).map_err(|_| {
        let known: Vec<_> = T::value_variants().iter().filter_map(T::to_possible_value).collect();
        let help = suggest::choices(value, known.iter().map(|known| known.get_name()));
        Fault::new(format!("`{key}` cannot be `{value}`"), help)
    })
}
