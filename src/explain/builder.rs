//! Builds an explanation.

use super::sketch::{HouseRole, Key, Link, LinkRole, Outline, Role};
use super::{Explanation, Reason};
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Geometry, House, Position};
use crate::messages::{Message, Messages, Value, Words, message, unbracketed};
use crate::step::{Effects, Step};

/// Collects the reasons, the sketch and the roles of one step, wording each message as it comes.
pub(super) struct ExplanationBuilder<'a> {
    pub(super) position: &'a Position,
    pub(super) step: &'a Step,
    pub(super) words: Words<'a>,
    supposition: Option<String>,
    explanation: Explanation,
}

impl<'a> ExplanationBuilder<'a> {
    pub(super) fn new(messages: &'a Messages, position: &'a Position, step: &'a Step) -> Self {
        let words = messages.on(position.geometry());
        Self { position, step, words, supposition: None, explanation: Explanation::default() }
    }

    pub(super) fn geometry(&self) -> &'a Geometry {
        self.position.geometry()
    }

    /// Adds a reason, capitalising it unless it starts with a cell's name.
    pub(super) fn say(&mut self, text: Message) -> &mut Reason {
        let (text, supposition) = (self.words.sentence(text), self.supposition.clone());
        let index = self.explanation.reasons.len();
        self.explanation.reasons.push(Reason { text, supposition, ..Reason::default() });
        &mut self.explanation.reasons[index]
    }

    /// Puts the reasons that follow under a banner, until the next one or [`Self::stop_supposing`].
    pub(super) fn suppose(&mut self, banner: Message) {
        self.supposition = Some(self.words.text(banner));
    }

    pub(super) fn stop_supposing(&mut self) {
        self.supposition = None;
    }

    /// Gives what `prove` says a picture of its own. The roles that it names are dropped.
    pub(super) fn lemma(&mut self, prove: impl FnOnce(&mut Self)) {
        let mut inner = Self { supposition: None, explanation: Explanation::default(), ..*self };
        prove(&mut inner);
        let Explanation { reasons, sketch, .. } = &mut self.explanation;
        let lemma = Some(sketch.lemmas.len());
        reasons.extend(inner.explanation.reasons.into_iter().map(|one| Reason { lemma, ..one }));
        sketch.lemmas.push(inner.explanation.sketch);
    }

    /// Adds the reason that establishes every effect not yet concluded.
    pub(super) fn conclude(&mut self, text: Message) -> &mut Reason {
        self.stop_supposing();
        let is_new = |candidate: &Candidate| {
            !self.explanation.reasons.iter().any(|r| r.concludes.contains(candidate))
        };
        let rest: Vec<_> = self.step.effects.candidates().filter(is_new).collect();
        self.say(text).concludes(rest)
    }

    /// The pattern in notation; the effects are added after it.
    pub(super) fn notation(&mut self, pattern: impl AsRef<str>) {
        let effects = self.step.effects.code(self.geometry());
        self.whole_notation(format!("{} => {effects}", pattern.as_ref()));
    }

    /// A part of the notation that has a word in it.
    pub(super) fn term(&self, message: Message) -> String {
        self.words.text(message)
    }

    /// Notation that states its own conclusions.
    pub(super) fn whole_notation(&mut self, notation: String) {
        self.explanation.notation = unbracketed(&notation);
    }

    /// Names something that a page may quote.
    pub(super) fn role(&mut self, name: impl Into<String>, text: impl Into<Value>) {
        self.explanation.roles.push((name.into(), self.words.text(text)));
    }

    /// Lets the board show this digit alone.
    pub(super) fn one_digit(&mut self, digit: Digit) {
        self.explanation.sketch.digit = Some(digit);
    }

    /// Says that the placed digits alone prove the step.
    pub(super) fn needs_no_candidates(&mut self) {
        self.explanation.sketch.needs_no_candidates = true;
    }

    /// Marks candidates, replacing any role that they had. `legend` says what the mark means here.
    pub(super) fn mark(
        &mut self,
        role: Role,
        legend: Message,
        candidates: impl IntoIterator<Item = Candidate>,
    ) {
        for candidate in candidates {
            self.explanation.sketch.marks.retain(|&(marked, _)| marked != candidate);
            self.explanation.sketch.marks.push((candidate, role));
            self.legend(Key::Mark(role), legend.clone());
        }
    }

    /// Tints houses.
    pub(super) fn house(
        &mut self,
        role: HouseRole,
        legend: Message,
        houses: impl IntoIterator<Item = House>,
    ) {
        for house in houses {
            if !self.explanation.sketch.houses.contains(&(house, role)) {
                self.explanation.sketch.houses.push((house, role));
            }
            self.legend(Key::House(role), legend.clone());
        }
    }

    /// Tints cells that are not a house.
    pub(super) fn patch(&mut self, role: HouseRole, legend: Message, cells: CellSet) {
        self.explanation.sketch.patches.push((cells, role));
        self.legend(Key::House(role), legend);
    }

    /// Draws a link, unless it is there already.
    pub(super) fn link(&mut self, role: LinkRole, from: &[Candidate], to: &[Candidate]) {
        // Cases that run together share their arrows.
        let is_alike = |other| {
            other == role || matches!([other, role], [LinkRole::Implies(_), LinkRole::Implies(_)])
        };
        let links = &mut self.explanation.sketch.links;
        if !links.iter().any(|link| is_alike(link.role) && link.from == from && link.to == to) {
            links.push(Link { role, from: from.to_vec(), to: to.to_vec() });
        }
    }

    /// Draws sight lines to each elimination from those of `sources` that exclude it.
    pub(super) fn sight_lines(&mut self, sources: &[Candidate]) {
        for &victim in &self.step.effects.eliminations {
            for &source in sources {
                if source.cell != victim.cell && self.geometry().conflict(source, victim) {
                    self.link(LinkRole::Sight, &[source], &[victim]);
                }
            }
        }
    }

    /// As [`Self::sight_lines`], but only to the first elimination if there would be too many.
    pub(super) fn few_sight_lines(&mut self, sources: &[Candidate]) {
        const MOST: usize = 8;
        let start = self.explanation.sketch.links.len();
        self.sight_lines(sources);
        let links = &mut self.explanation.sketch.links;
        if links.len() - start > MOST {
            let lines = links[start..].iter();
            let kept = lines.take_while(|line| line.to == links[start].to).count();
            links.truncate(start + kept);
        }
    }

    /// Outlines cells. A lettered outline can be quoted by its letter.
    pub(super) fn outline(&mut self, letter: Option<char>, legend: Message, cells: CellSet) {
        if let Some(letter) = letter {
            self.role(letter, cells);
        }
        self.explanation.sketch.outlines.push(Outline { cells, letter, apart: false });
        self.legend(Key::Outline, legend);
    }

    /// Outlines each of these cells by itself.
    pub(super) fn outline_each(&mut self, legend: Message, cells: CellSet) {
        self.explanation.sketch.outlines.push(Outline { cells, letter: None, apart: true });
        self.legend(Key::Outline, legend);
    }

    /// Keeps cells that have no mark from being muted.
    pub(super) fn legible(&mut self, cells: CellSet) {
        self.explanation.sketch.legible |= cells;
    }

    /// Crosses out candidates that are gone already.
    pub(super) fn absent(&mut self, candidates: impl IntoIterator<Item = Candidate>) {
        self.explanation.sketch.absent.extend(candidates);
    }

    /// Letters a cell, which can then be quoted by its letter, and returns its name: "A (r1c2)".
    pub(super) fn letter_cell(&mut self, letter: char, cell: Cell) -> Message {
        self.explanation.sketch.letters.push((cell, letter));
        self.role(letter, cell);
        message!("lettered-cell", letter, cell)
    }

    /// Adds a line to the legend. The first line given for a key is kept.
    pub(super) fn legend(&mut self, key: Key, text: Message) {
        if !self.explanation.sketch.legend.iter().any(|(known, _)| *known == key) {
            self.explanation.sketch.legend.push((key, self.words.text(text)));
        }
    }

    /// What the step does. As an argument it reads "7 is removed from r1c2 and r3c4".
    pub(super) fn effects(&self) -> &'a Effects {
        &self.step.effects
    }

    /// The cells that lose a candidate.
    pub(super) fn victims(&self) -> CellSet {
        self.step.effects.eliminations.iter().map(|victim| victim.cell).collect()
    }

    /// Adds the roles that every step has, where the technique has not named its own.
    pub(super) fn finish(mut self) -> Explanation {
        let (words, effects) = (self.words, &self.step.effects);
        let affected: Digits = effects.candidates().map(|candidate| candidate.digit).collect();
        let digit = self.explanation.sketch.digit.map_or(affected, Digits::of);
        for (name, text) in [
            ("digit", words.text(digit)),
            ("digits", words.text(self.step.digits(self.position))),
            ("cells", words.text(self.step.cells(self.position))),
            ("victims", words.text(self.victims())),
            ("result", words.text(effects)),
        ] {
            if !text.is_empty() && self.explanation.role(name).is_none() {
                self.role(name, text);
            }
        }
        self.explanation.sketch.effects = effects.clone();
        self.explanation
    }
}

/// Notation for candidates of which one is true: `(5)r4c3 = (5)r8c2`.
pub(super) fn one_of(geometry: &Geometry, candidates: &[Candidate]) -> String {
    let code = |c: &Candidate| format!("({}){}", c.digit, geometry.cell_name(c.cell));
    candidates.iter().map(code).collect::<Vec<_>>().join(" = ")
}
