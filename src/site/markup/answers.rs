//! Exercises, and the `answers` block that gathers their answers.

use clap::ValueEnum;
use pulldown_cmark::{CodeBlockKind, Event, Tag};
use serde_json::{Value, json};

use super::fence::{ANSWERS, BlockKind};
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
        let sheet = sheet(&format!("{} {body}", keys.unwrap_or_default()));
        let sheet = sheet.map_err(|fault| self.error(fault)).unwrap_or_default();
        Some(self.template("answers.html", &json!({"answers": answers, "sheet": sheet})))
    }
}

/// Reads a block's keys.
fn sheet(keys: &str) -> Result<Sheet, Fault> {
    let (mut sheet, mut given) = (Sheet::default(), Vec::new());
    let keys = keys.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    for pair in keys.split_whitespace() {
        let Some((key, value)) = pair.split_once('=') else {
            let help = "write `per-sheet=4` or `paper=letter`, or leave the block empty";
            return Err(Fault::new(format!("`{pair}` is not a key with a value"), help));
        };
        match key {
            _ if given.contains(&key) => {
                return Err(Fault::new(format!("`{key}` is given twice"), "keep one"));
            }
            "per-sheet" => sheet.per_sheet = choice(key, value)?,
            "paper" => sheet.paper = Some(choice(key, value)?),
            _ => {
                let help = suggest::choices(key, ["per-sheet", "paper"]);
                return Err(Fault::new(format!("unknown key `{key}`"), help));
            }
        }
        given.push(key);
    }
    Ok(sheet)
}

fn choice<T: ValueEnum>(key: &str, value: &str) -> Result<T, Fault> {
    let value = value.trim_matches(['"', '\'', '“', '”']);
    T::from_str(value, true).map_err(|_| {
        let known: Vec<_> = T::value_variants().iter().filter_map(T::to_possible_value).collect();
        let help = suggest::choices(value, known.iter().map(|known| known.get_name()));
        Fault::new(format!("`{key}` cannot be `{value}`"), help)
    })
}
