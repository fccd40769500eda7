//! Turns lines into drafts: gathers the lines of each position, holding only the latest.

use std::collections::VecDeque;

use super::clean::clean;
use super::draft::{CELLS, Draft, Layout, SLOTS, wrong_count};
use super::line::{Line, WRAPPED, classify};
use super::lines::{MOST_BYTES, MOST_MEGABYTES};
use super::links::{self, opensudoku};
use super::neighbours::{Gap, merged};
use super::rows::{Group, Rows};
use super::token::{self, Token};
use super::{ReadError, json, label};
use crate::grid::Variant;
use crate::messages::{Message, message};

/// The most stray lines to report. More than this after one puzzle are an article, not a list.
const MOST_STRAYS: usize = 16;

#[derive(Default)]
pub(super) struct Scanner {
    variant: Variant,
    /// Finished drafts, each with its first line.
    pub(super) ready: VecDeque<Result<(usize, Draft), ReadError>>,
    /// The last draft, which the next may yet add to.
    held: Option<(usize, Draft)>,
    gap: Gap,
    rows: Rows,
    /// The start of a wrapped line.
    piece: Option<(usize, Vec<Token>)>,
    /// The start of a JSON value, and how many brackets it has open.
    json: Option<(usize, String, isize)>,
    /// The start of an OpenSudoku file.
    xml: Option<(usize, String)>,
    /// Whether the last position was a link. Beside one, a link with only an id is an error.
    after_link: bool,
    /// The links with only an id since the last position.
    ids: Vec<ReadError>,
    /// Whether this is a section of a saved game that is not read.
    skipping: bool,
    /// How many positions, good or bad, there have been.
    count: usize,
    /// Whether one-line positions come without titles, so that other text among them is an error.
    untitled_list: bool,
    /// Whether there has been a title since the last position.
    titled: bool,
    /// The lines of other text that are errors if the input turns out to be a list.
    strays: Vec<usize>,
    /// The best thing to say if no position turns up.
    error_if_none: Option<ReadError>,
}

impl Scanner {
    pub(super) fn new(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// Takes the next line, with its number.
    pub(super) fn push(&mut self, number: usize, raw: &str) {
        if let Some((_, xml)) = &mut self.xml {
            xml.extend([raw, "\n"]);
            if opensudoku::ends(raw) || xml.len() > MOST_BYTES {
                self.end_xml();
            }
            return;
        }
        if self.json.is_none() && !self.skipping && is_plain_line(raw) {
            let cells = token::per_character(raw);
            if token::as_sukaku(&cells).is_none() {
                let draft = Draft {
                    tokens: cells,
                    struck: Vec::new(),
                    marked: false,
                    layout: Layout::Line,
                    grid: None,
                };
                return self.accept(number, raw, Line::Whole(Ok(draft)));
            }
        }
        if let Some(start) = opensudoku::start(raw) {
            self.xml = Some((number, String::new()));
            return self.push(number, start);
        }
        let raw = match label::strip(raw, self.variant) {
            Ok(raw) => raw,
            Err(message) => return self.accept(number, raw, Line::Whole(Err(message))),
        };
        let text = clean(raw);
        if self.json.is_none() && !json::starts(&text) {
            if let Some(message) = foreign_section(raw) {
                // A section on a line of its own belongs to the position above it, which would be
                // another puzzle without it.
                self.end_position();
                if raw.matches(|c: char| c == '.' || c.is_ascii_digit()).count() < CELLS {
                    self.held = None;
                }
                return self.found(number, Err(message));
            }
            return self.accept(number, &text, classify(&text));
        }
        let (_, value, depth) = self.json.get_or_insert((number, String::new(), 0));
        *value += &text;
        value.push('\n');
        *depth += json::open_brackets(&text);
        // An object cut short among others, one a line, must not swallow the rest.
        let one_line = value.len() == text.len() + 1 && self.count > 0 && text.len() > CELLS;
        if *depth <= 0 || one_line || value.len() > MOST_BYTES {
            self.end_json();
        }
    }

    /// Ends the input, perhaps at an error in reading it.
    pub(super) fn finish(&mut self, error: Option<ReadError>) {
        self.end_xml();
        self.end_json();
        self.end_position();
        self.release();
        if let Some(error) = error {
            self.ready.push_back(Err(error));
        } else if self.count == 0 {
            let empty = || ReadError::new(1, message!("read-empty"));
            self.ready.push_back(Err(self.error_if_none.take().unwrap_or_else(empty)));
        }
    }

    fn end_xml(&mut self) {
        let Some((start, xml)) = self.xml.take() else {
            return;
        };
        // Nothing is read of the rest of a file that is too long.
        self.skipping = xml.len() > MOST_BYTES;
        if self.skipping {
            let too_long = message!("read-text-too-long", megabytes = MOST_MEGABYTES);
            return self.found(start, Err(too_long));
        }
        for (above, draft) in opensudoku::read(&xml) {
            self.accept(start + above, "", Line::Whole(draft));
        }
    }

    fn end_json(&mut self) {
        let Some((start, value, _)) = self.json.take() else {
            return;
        };
        let drafts = if value.len() > MOST_BYTES {
            Some(vec![Err(message!("read-json-too-long", megabytes = MOST_MEGABYTES))])
        } else {
            links::read_json(&value).map(|draft| vec![draft]).or_else(|| json::read(&value))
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
            Line::Id(message) => {
                self.end_position();
                self.id(number, text, message);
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
        self.error_if_none.get_or_insert_with(|| no_position(number));
        if matches!(line, Line::SavedMarks) {
            self.held = None;
            self.found(number, Err(message!("read-saved-marks")));
        }
    }

    fn prose(&mut self, number: usize, text: &str) {
        self.gap = self.gap.max(Gap::Prose);
        if self.error_if_none.is_none() {
            self.error_if_none = Some(if text.contains("://") {
                ReadError::new(number, message!("read-link-without-puzzle"))
            } else {
                no_position(number)
            });
        }
        // A table's header is not a title, and a solver's statistics are not errors.
        self.titled |= !text.contains([',', ';', '\t']) && (self.count > 0 || text.contains(' '));
        let remark = text.contains(": ")
            || text.ends_with(':')
            || text.ends_with('.') && text.to_ascii_lowercase().contains("puzzle");
        if self.untitled_list && !remark && self.strays.len() < MOST_STRAYS {
            self.strays.push(number);
            if self.count > 1 {
                self.report_strays();
            }
        }
    }

    /// A post may well link to the puzzle that it shows, but a list of links must lose none.
    fn id(&mut self, number: usize, text: &str, message: Message) {
        let error = ReadError::new(number, message);
        let is_alone = !text.contains(' ');
        if is_alone && self.after_link {
            self.release();
            return self.ready.push_back(Err(error));
        }
        if is_alone && self.ids.len() < MOST_STRAYS {
            self.ids.push(error.clone());
        }
        self.prose(number, text);
        self.error_if_none = Some(error);
    }

    fn report_strays(&mut self) {
        for number in std::mem::take(&mut self.strays) {
            self.release();
            self.ready.push_back(Err(ReadError::new(number, message!("read-stray-line"))));
        }
    }

    fn continues_piece(&self, cells: &[Token]) -> bool {
        self.piece.as_ref().is_some_and(|(_, start)| {
            let (total, whole) = (start.len() + cells.len(), whole_length(start));
            total == whole || total < whole && cells.len() >= WRAPPED
        })
    }

    fn add_piece(&mut self, number: usize, cells: Vec<Token>) {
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
            Group::Fragment { line, cells } => {
                self.error_if_none = Some(ReadError::new(line, wrong_count(cells)));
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

    /// Merges a draft with the one that is held, or holds it in its place.
    fn found(&mut self, number: usize, draft: Result<Draft, Message>) {
        let gap = std::mem::take(&mut self.gap);
        let titled = std::mem::take(&mut self.titled);
        let ids = std::mem::take(&mut self.ids);
        self.after_link = draft.as_ref().map_or(self.after_link, |draft| draft.grid.is_some());
        if self.after_link && self.count == 0 {
            self.ready.extend(ids.into_iter().map(Err));
        }
        let draft = match (draft, &mut self.held) {
            (Ok(draft), Some((_, held))) => match merged(held, &draft, gap) {
                Some(both) => {
                    *held = both;
                    return self.strays.clear();
                }
                None if gap == Gap::State => {
                    self.held = None;
                    Err(message!("read-state-lacks-digit"))
                }
                None => Ok(draft),
            },
            (draft, _) => draft,
        };
        let one_line = draft
            .as_ref()
            .map_or(self.untitled_list || self.count == 0, |draft| draft.layout != Layout::Grid);
        if !one_line {
            self.strays.clear();
        }
        self.report_strays();
        self.release();
        self.untitled_list = one_line && (self.untitled_list || !titled);
        self.count += 1;
        match draft {
            Ok(draft) => self.held = Some((number, draft)),
            Err(message) => self.ready.push_back(Err(ReadError::new(number, message))),
        }
    }

    /// Makes the held draft ready.
    fn release(&mut self) {
        self.ready.extend(self.held.take().map(Ok));
    }
}

/// Why a line that holds a section of a variant's text form cannot be read as a 9×9 grid.
fn foreign_section(line: &str) -> Option<Message> {
    let text = line.split('#').next()?;
    let has = |keyword| text.split_whitespace().any(|word| word.starts_with(keyword));
    if has("regions:") {
        Some(message!("read-regions-need-jigsaw"))
    } else if has("cages:") {
        Some(message!("read-cages-need-killer"))
    } else if has("struck:") {
        Some(message!("read-no-struck-section"))
    } else {
        None
    }
}

/// The usual line of a puzzle list, which needs no cleaning.
fn is_plain_line(text: &str) -> bool {
    text.len() == CELLS && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())
}

/// How many cells a wrapped line that starts like this has in all.
fn whole_length(start: &[Token]) -> usize {
    if token::as_sukaku(start).is_some() { SLOTS } else { CELLS }
}

fn no_position(line: usize) -> ReadError {
    ReadError::new(line, message!("read-no-position"))
}
