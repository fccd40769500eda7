//! A text's `sudoku` and `schematic` blocks: finding them, and writing them into the page.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{Event, Tag};
use serde_json::{Value, json};

use super::block::Block;
use super::fence::{BlockKind, SCHEMATIC, SUDOKU, code_of, is_closed};
use super::writer::{PageFigure, PlacedBlock, Writer};
use crate::site::base::{Fault, limits};
use crate::site::load::markdown::Events;

/// A block that has not been proved yet.
struct Found {
    at: usize,
    section: Range<usize>,
    follows_figure: bool,
    block: Result<Block, Fault>,
}

impl Writer<'_> {
    /// Proves every block of a text before any of it is written, since prose may refer to a later one.
    pub(super) fn find_figures(&mut self, events: &Events<'_>, text: &str, offset: usize) {
        let is_heading = |event: &Event<'_>| matches!(event, Event::Start(Tag::Heading { .. }));
        let headings = events.iter().filter(|(event, _)| is_heading(event));
        let headings: Vec<usize> = headings.map(|(_, range)| offset + range.start).collect();
        let mut found: Vec<Found> = Vec::new();
        let fences = [SUDOKU, SCHEMATIC].map(|word| format!("```{word}"));
        for (index, (event, range)) in events.iter().enumerate() {
            self.at = offset + range.start;
            let opening = || text[range.clone()].lines().next().unwrap_or_default().trim_start();
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    let BlockKind::Figure(word) = BlockKind::of(kind) else { continue };
                    // From the source, since the parser takes escapes out of its own copy.
                    let info = opening().split_once(word).map_or("", |(_, info)| info);
                    let body = code_of(events[index + 1..].iter().map(|(event, _)| event));
                    if !is_closed(&text[range.clone()]) {
                        self.report_unclosed(&body);
                    }
                    let next = headings.partition_point(|&heading| heading < self.at);
                    let start = next.checked_sub(1).map_or(0, |previous| headings[previous]);
                    let end = headings.get(next).copied().unwrap_or(usize::MAX);
                    let before = events[..index].last().map(|(_, range)| offset + range.start);
                    found.push(Found {
                        at: self.at,
                        section: start..end,
                        follows_figure: found.last().is_some_and(|last| Some(last.at) == before),
                        block: Block::parse(word, info, &body),
                    });
                }
                Event::Start(Tag::Paragraph)
                    if fences.iter().any(|fence| opening().starts_with(fence)) =>
                {
                    let help = "move the key with backticks to a line of its own inside the block";
                    self.error(Fault::new(
                        "a backtick on this line stops it opening a block",
                        help,
                    ));
                }
                Event::Start(Tag::HtmlBlock) if !opening().starts_with("<!--") => {
                    if let Some(fence) =
                        fences.iter().find_map(|fence| text[range.clone()].find(fence))
                    {
                        self.at += fence;
                        let help = "leave a blank line between the HTML tag and the block";
                        self.error(Fault::new("this block is part of the HTML above it", help));
                    }
                }
                _ => {}
            }
        }
        let (told, boards): (Vec<_>, Vec<_>) =
            found.iter().partition(|found| found.block.as_ref().is_ok_and(Block::is_told));
        for (blocks, limit, what) in
            [(boards, limits::FIGURES, "figures"), (told, limits::TOLD_STEPS, "told steps")]
        {
            if let Some(over) = blocks.get(limit) {
                self.at = over.at;
                let message = format!("this page is over the limit of {limit} {what}");
                return self.error(Fault::new(message, "split it into several pages"));
            }
        }
        self.prove(found);
    }

    /// A block with no closing fence is an error if it swallows any prose.
    fn report_unclosed(&mut self, body: &str) {
        let fault = Fault::new(
            "this block has no closing fence",
            "end it with a line like the one that opens it: ```",
        );
        let after_gap = body.trim().lines().skip_while(|line| !line.trim().is_empty());
        let is_word = |word: &str| word.chars().filter(|c| c.is_lowercase()).count() > 2;
        match after_gap.flat_map(|line| line.split(|c: char| !c.is_alphabetic())).any(is_word) {
            true => self.error(fault),
            false => self.warn(fault),
        }
    }

    /// Warns of a technique's page whose examples are all of other techniques.
    pub(super) fn warn_if_off_topic(&mut self) {
        let Some(taught) = self.page.technique() else { return };
        let figures: Option<Vec<_>> = self.shown.iter().map(PageFigure::figure).collect();
        let proved = figures.into_iter().flatten().filter_map(|figure| figure.proved.as_ref());
        let techniques: Vec<_> = proved.map(|proved| proved.step.technique).collect();
        if !techniques.is_empty() && !techniques.contains(&taught) {
            self.at = self.figures.first().map_or(0, |placed| placed.at);
            let id = taught.id();
            let help = format!("add one from `pencilmark hunt --technique {id}`");
            self.warn(Fault::new(
                format!("this page teaches `{id}`, but has no example of it"),
                help,
            ));
        }
    }

    /// A glossary's diagram: keys on its first line, after `schematic` if it is one, then a
    /// position. The text that follows may refer to it.
    pub(crate) fn diagram(&mut self, text: &str, offset: usize) -> String {
        let text = text.trim_start();
        let word = if text.starts_with(SCHEMATIC) { SCHEMATIC } else { SUDOKU };
        let block = Block::parse(word, "", text.strip_prefix(word).unwrap_or(text).trim_start());
        self.prove(vec![Found {
            at: offset,
            section: 0..usize::MAX,
            follows_figure: false,
            block,
        }]);
        self.at = offset;
        self.beside = self.figure_beside();
        self.placed_figure()
    }

    fn prove(&mut self, found: Vec<Found>) {
        let first = self.figures.len();
        let mut ids = Vec::new();
        for Found { at, section, follows_figure, block } in found {
            self.at = at;
            let block = block.map_err(|fault| self.error(fault)).ok();
            let name = block.as_ref().and_then(|block| block.get("name"));
            if let Some(name) = name.filter(|name| self.figure_named(name).is_some()) {
                self.error(Fault::new(format!("two examples are named `{name}`"), "rename one"));
            }
            let number = (self.shown.len() + self.figures.len() - first + 1).to_string();
            let id = self.unique_id(&format!("figure-{}", name.unwrap_or(&number)));
            ids.extend(block.is_some().then_some((self.figures.len(), id)));
            let block = Arc::new(block.unwrap_or_else(Block::unread));
            self.figures.push(PlacedBlock { at, section, block, follows_figure, shown: None });
        }
        self.draw_figures(ids);
        for index in first..self.figures.len() {
            self.at = self.figures[index].at;
            let Some(shown) = self.figures[index].shown.clone() else {
                continue;
            };
            match &shown.drawn.value {
                Ok(figure) => figure.warnings.iter().for_each(|fault| self.warn(fault.clone())),
                Err(fault) => self.error(fault.clone()),
            }
            self.shown.push(shown);
        }
    }

    /// The HTML of the figure whose block starts here.
    pub(super) fn figure_here(&mut self) -> String {
        let placed = self.figures.iter().find(|placed| placed.at == self.at);
        let Some(PlacedBlock { block, shown: Some(shown), .. }) = placed else {
            return String::new();
        };
        let (block, shown) = (block.clone(), shown.clone());
        let [caption, credit] = ["caption", "credit"].map(|key| Some(self.line(block.get(key)?)));
        let Some(figure) = shown.figure() else {
            return String::new();
        };
        let (site, caption) = (self.site, self.numbered(caption));
        let readings: Vec<_> =
            figure.readings.iter().map(|&other| site.technique_link(other)).collect();
        let mut variables = json!({ "figure": {
            "id": shown.id,
            "kind": figure.kind,
            "verdict": figure.verdict,
            "technique": figure.technique.map(|technique| site.technique_link(technique)),
            "needed": figure.needed,
            "panels": figure.panels,
            "caption": caption,
            "credit": credit,
            "reasons": figure.reasons,
            "notation": figure.notation,
            "readings": readings,
            "position": figure.schematic.as_ref().map_or(&figure.position, |(rows, _)| rows),
            "hidden_notation": figure.quote("notation").filter(|_| figure.notation.is_none()),
            "variant": figure.variant,
            "chain": block.get("chain"),
            "effects": figure.effects,
        }});
        let Some(set) = &figure.question else {
            return self.template("figure.html", &variables);
        };

        let question = block.get("question").map(|text| self.line(text));
        // A search must not show the answer's words.
        let searched = self.notes.text.len();
        variables["figure"]["caption"] = json!(block.get("answer").map(|text| self.line(text)));
        self.notes.text.truncate(searched);
        variables["figure"]["credit"] = Value::Null;
        variables["figure"]["id"] = self.unique_id(&format!("{}-answer", shown.id)).into();
        let answer = self.template("figure.html", &variables);
        variables["exercise"] = json!({
            "id": shown.id,
            "panel": set.panel,
            "view": set.view,
            "places": set.places,
            "annotations": set.annotations,
            "caption": caption,
            "credit": credit,
            "question": question,
            "answer": answer,
        });
        self.set_exercise(variables)
    }
}
