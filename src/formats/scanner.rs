//! Turns lines into drafts: gathers the lines of each position, holding only the latest.

use std::collections::VecDeque;

use super::clean::clean;
use super::decode::LONGEST;
use super::draft::{CELLS, Draft, Layout, SLOTS, wrong_count};
use super::entry::{self, Entry};
use super::line::{Line, WRAPPED, classify};
use super::rows::{Group, Rows};
use super::{ReadError, json};

/// More lines of text than this after a lone puzzle are an article, not slips in a list.
const MOST_STRAYS: usize = 16;

/// What lies between the last position and the next.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    #[default]
    Space,
    Prose,
    Heading,
    State,
}

#[derive(Default)]
pub(super) struct Scanner {
    /// Finished drafts, each with its first line.
    pub(super) ready: VecDeque<Result<(usize, Draft), ReadError>>,
    /// The last draft, which the next may yet add to.
    held: Option<(usize, Draft)>,
    gap: Gap,
    rows: Rows,
    /// The start of a wrapped line.
    piece: Option<(usize, Vec<Entry>)>,
    /// The start of a JSON value, and how many brackets it has open.
    json: Option<(usize, String, isize)>,
    skipping: bool,
    /// How many positions, good or bad, there have been.
    count: usize,
    /// Whether one-line positions come without titles, so that other text among them is a slip.
    bare_list: bool,
    titled: bool,
    strays: Vec<usize>,
    /// The best thing to say if no position turns up.
    nothing: Option<ReadError>,
}

impl Scanner {
    pub(super) fn push(&mut self, number: usize, raw: &str) {
        if self.json.is_none() && !self.skipping && is_plain_line(raw) {
            let cells = entry::run(raw);
            if entry::slots(&cells).is_none() {
                let draft = Draft {
                    entries: cells,
                    struck: Vec::new(),
                    marked: false,
                    layout: Layout::Line,
                };
                return self.accept(number, raw, Line::Whole(Ok(draft)));
            }
        }
        let text = clean(raw);
        if self.json.is_none() && !json::starts(&text) {
            if let Some(message) = foreign_section(raw) {
                // Without its section, the position above would be another puzzle.
                self.end_position();
                if raw.matches(|c: char| c == '.' || c.is_ascii_digit()).count() < CELLS {
                    self.held = None;
                }
                return self.found(number, Err(message.into()));
            }
            return self.accept(number, &text, classify(&text));
        }
        let (_, value, depth) = self.json.get_or_insert((number, String::new(), 0));
        *value += &text;
        value.push('\n');
        *depth += json::depth(&text);
        // An object cut short among others, one a line, must not swallow the rest.
        let one_line = value.len() == text.len() + 1 && self.count > 0 && text.len() > CELLS;
        if *depth <= 0 || one_line || value.len() > LONGEST {
            self.end_json();
        }
    }

    /// Ends the input, perhaps at a fault in it.
    pub(super) fn finish(&mut self, fault: Option<ReadError>) {
        self.end_json();
        self.end_position();
        self.release();
        if let Some(fault) = fault {
            self.ready.push_back(Err(fault));
        } else if self.count == 0 {
            let empty = || ReadError::new(1, "there is no position here: the input is empty");
            self.ready.push_back(Err(self.nothing.take().unwrap_or_else(empty)));
        }
    }

    fn end_json(&mut self) {
        let Some((start, value, _)) = self.json.take() else {
            return;
        };
        let drafts = if value.len() > LONGEST {
            Some(vec![Err(format!(
                "this JSON is longer than the limit of {} MB; give one position a line",
                LONGEST >> 20
            ))])
        } else {
            json::read(&value)
        };
        match drafts {
            Some(drafts) => {
                drafts.into_iter().for_each(|draft| self.accept(start, "", Line::Whole(draft)))
            }
            None => (start..)
                .zip(value.lines())
                .for_each(|(number, text)| self.accept(number, text, classify(text))),
        }
    }

    fn accept(&mut self, number: usize, text: &str, line: Line) {
        match line {
            Line::Heading | Line::State | Line::Colours | Line::SavedMarks => {
                self.section(number, &line)
            }
            _ if self.skipping => {}
            Line::Rule => self.end_piece(),
            Line::Empty => {
                self.end_piece();
                if self.rows.ends_at_gap() {
                    self.end_rows();
                }
            }
            Line::Prose => {
                self.end_position();
                self.prose(number, text);
            }
            Line::Row(cells) | Line::Piece(cells) if self.continues_piece(&cells) => {
                self.add_piece(number, cells)
            }
            Line::Piece(cells) => {
                self.end_position();
                self.add_piece(number, cells);
            }
            Line::Row(cells) => {
                self.end_piece();
                if self.rows.push(number, cells) {
                    self.end_rows();
                }
            }
            Line::Whole(draft) => {
                self.end_position();
                self.found(number, draft);
            }
        }
    }

    fn section(&mut self, number: usize, line: &Line) {
        self.end_position();
        self.skipping = matches!(line, Line::Colours | Line::SavedMarks);
        self.gap =
            self.gap.max(if matches!(line, Line::State) { Gap::State } else { Gap::Heading });
        self.nothing.get_or_insert_with(|| no_position(number));
        if matches!(line, Line::SavedMarks) {
            self.held = None;
            let message =
                "a [PencilMarks] section cannot be read; remove it, or copy the marks as a grid";
            self.found(number, Err(message.into()));
        }
    }

    fn prose(&mut self, number: usize, text: &str) {
        self.gap = self.gap.max(Gap::Prose);
        if self.nothing.is_none() {
            let link = "this link holds no puzzle, and links are never fetched; copy the grid from the page";
            self.nothing = Some(if text.contains("://") {
                ReadError::new(number, link)
            } else {
                no_position(number)
            });
        }
        // A table's header is no title, and a solver's statistics are no slip.
        self.titled |= !text.contains([',', ';', '\t']) && (self.count > 0 || text.contains(' '));
        let remark = text.contains(": ")
            || text.ends_with(':')
            || text.ends_with('.') && text.to_ascii_lowercase().contains("puzzle");
        if self.bare_list && !remark && self.strays.len() < MOST_STRAYS {
            self.strays.push(number);
            if self.count > 1 {
                self.report_strays();
            }
        }
    }

    fn report_strays(&mut self) {
        for number in std::mem::take(&mut self.strays) {
            self.release();
            let message = "this line is not a position; if it is a comment, start it with #";
            self.ready.push_back(Err(ReadError::new(number, message)));
        }
    }

    fn continues_piece(&self, cells: &[Entry]) -> bool {
        self.piece.as_ref().is_some_and(|(_, start)| {
            let (total, whole) = (start.len() + cells.len(), whole_length(start));
            total == whole || total < whole && cells.len() >= WRAPPED
        })
    }

    fn add_piece(&mut self, number: usize, cells: Vec<Entry>) {
        let (_, piece) = self.piece.get_or_insert((number, Vec::new()));
        piece.extend(cells);
        if piece.len() == whole_length(piece) {
            self.end_piece();
        }
    }

    fn end_piece(&mut self) {
        if let Some((number, cells)) = self.piece.take() {
            self.found(number, Draft::new(cells, Layout::Line));
        }
    }

    fn end_rows(&mut self) {
        match self.rows.take() {
            Group::Nothing => {}
            Group::Scrap { line, cells } => {
                self.nothing = Some(ReadError::new(line, wrong_count(cells)));
                self.prose(line, "");
                self.report_strays();
            }
            Group::Grids(grids) => {
                grids.into_iter().for_each(|(line, draft)| self.found(line, draft))
            }
            Group::Broken { line, message } => self.found(line, Err(message)),
        }
    }

    fn end_position(&mut self) {
        self.end_piece();
        self.end_rows();
    }

    fn found(&mut self, number: usize, draft: Result<Draft, String>) {
        let gap = std::mem::take(&mut self.gap);
        let titled = std::mem::take(&mut self.titled);
        let draft = match (draft, &mut self.held) {
            (Ok(draft), Some((_, held))) => match joined(held, &draft, gap) {
                Some(both) => {
                    *held = both;
                    return self.strays.clear();
                }
                None if gap == Gap::State => {
                    self.held = None;
                    Err("the [State] lacks a digit of the [Puzzle] above it".into())
                }
                None => Ok(draft),
            },
            (draft, _) => draft,
        };
        let one_line = draft
            .as_ref()
            .map_or(self.bare_list || self.count == 0, |draft| draft.layout != Layout::Grid);
        if !one_line {
            self.strays.clear();
        }
        self.report_strays();
        self.release();
        self.bare_list = one_line && (self.bare_list || !titled);
        self.count += 1;
        match draft {
            Ok(draft) => self.held = Some((number, draft)),
            Err(message) => self.ready.push_back(Err(ReadError::new(number, message))),
        }
    }

    fn release(&mut self) {
        self.ready.extend(self.held.take().map(Ok));
    }
}

/// The one position that two neighbouring drafts describe, if they do.
fn joined(first: &Draft, second: &Draft, gap: Gap) -> Option<Draft> {
    let played = || second.clone().played_from(first);
    if gap == Gap::State {
        return second.follows(first).then(played);
    }
    if first.layout == Layout::Record || second.layout == Layout::Record {
        return None;
    }
    if second.is_full() && !first.is_full() && second.follows(first) {
        // A puzzle and its solution.
        return Some(first.clone());
    }
    let grids = first.layout == Layout::Grid && second.layout == Layout::Grid;
    match gap {
        Gap::Heading => None,
        // The givens, perhaps the progress, and then the pencil marks.
        Gap::Space
            if grids && first.leads_to(second) && (second.marked || !first.follows(second)) =>
        {
            Some(played())
        }
        _ if second.marked && second.layout == Layout::Grid && first.leads_to(second) => {
            Some(played())
        }
        // Pencil marks, with the same puzzle as a line below them.
        _ if first.marked
            && first.layout == Layout::Grid
            && second.layout == Layout::Line
            && second.leads_to(first) =>
        {
            Some(first.clone().played_from(second))
        }
        _ => None,
    }
}

/// Why a line that holds a section of a variant's text form cannot be read as a 9×9 grid.
fn foreign_section(line: &str) -> Option<&'static str> {
    let text = line.split('#').next()?;
    let has = |keyword| text.split_whitespace().any(|word| word.starts_with(keyword));
    if has("regions:") {
        Some("`regions:` belongs to a jigsaw; set the variant to `jigsaw`")
    } else if has("cages:") {
        Some("`cages:` belongs to a killer; set the variant to `killer`")
    } else if has("struck:") {
        Some("this grid has no `struck:` section; give a pencil-mark grid or a library line")
    } else {
        None
    }
}

/// The usual line of a puzzle list, which needs no cleaning.
fn is_plain_line(text: &str) -> bool {
    text.len() == CELLS && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())
}

/// How many cells a wrapped line that starts like this has in all.
fn whole_length(start: &[Entry]) -> usize {
    if entry::slots(start).is_some() { SLOTS } else { CELLS }
}

fn no_position(line: usize) -> ReadError {
    ReadError::new(
        line,
        "no position was found; give 81 cells on one line, or 9 rows of 9, with a dot for each empty cell",
    )
}
