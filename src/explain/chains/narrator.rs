//! The sentences and marks that all chains share.

use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{Key, LinkRole, Role};
use crate::explain::words::{Words, list, number};
use crate::grid::{Candidate, Cell, CellSet, Digits, House};
use crate::step::chain::{Basis, Chain, Node, Strong};

pub(super) struct Narrator<'n, 'a> {
    pub(super) t: &'n mut ExplanationBuilder<'a>,
    pub(super) w: Words<'a>,
    pub(super) chain: &'n Chain,
    letters: Vec<(Cell, char)>,
    sets: Vec<(CellSet, char)>,
}

pub(super) fn house_of(link: &Strong) -> Option<House> {
    match link.basis {
        Basis::House(house, _) => Some(house),
        _ => None,
    }
}

impl<'n, 'a> Narrator<'n, 'a> {
    pub(super) fn new(t: &'n mut ExplanationBuilder<'a>, chain: &'n Chain) -> Self {
        let [first, last] = chain.ends();
        let w = t.words;
        t.role("start", w.cells(first.cells()));
        t.role("end", w.cells(last.cells()));
        t.role("ends", w.cells(first.cells() | last.cells()));
        t.role("length", number(chain.links.len()));
        if let Some(digit) = t.step.digits(t.position).single() {
            t.one_digit(digit);
        }
        Self { t, w, chain, letters: Vec::new(), sets: Vec::new() }
    }

    /// Letters the cells of a node, and returns "A (r1c2)". The prose then uses the letter alone.
    pub(super) fn letter(&mut self, node: &Node) -> String {
        let mut names = Vec::new();
        for cell in node.cells() {
            let letter = nth_letter(self.letters.len() + self.sets.len());
            self.letters.push((cell, letter));
            names.push(self.t.letter(letter, cell));
        }
        list(&names, "and")
    }

    /// Outlines and letters a set, unless that is done already, and returns its letter if not.
    pub(super) fn letter_set(&mut self, cells: CellSet) -> Option<char> {
        if self.sets.iter().any(|&(known, _)| known == cells) {
            return None;
        }
        let letter = nth_letter(self.letters.len() + self.sets.len());
        self.sets.push((cells, letter));
        self.t.outline(Some(letter), "an almost locked set", cells);
        Some(letter)
    }

    pub(super) fn set_name(&self, cells: CellSet) -> String {
        let set = self.sets.iter().find(|&&(known, _)| known == cells);
        set.map_or("the set".into(), |(_, letter)| format!("set {letter}"))
    }

    pub(super) fn names(&self, cells: CellSet, conjunction: &str) -> String {
        let name = |cell| match self.letters.iter().find(|&&(known, _)| known == cell) {
            Some((_, letter)) => letter.to_string(),
            None => self.w.cell(cell),
        };
        list(&cells.iter().map(name).collect::<Vec<_>>(), conjunction)
    }

    /// "r1c2 is 7", "one of r1c2 and r1c3 is 7".
    pub(super) fn is_true(&self, node: &Node) -> String {
        let one_of = if node.cells().len() > 1 { "one of " } else { "" };
        let cells = self.names(node.cells(), "and");
        format!("{one_of}{cells} is {}", self.w.digits_or(node.digits()))
    }

    /// "r1c2 is not 7", "neither r1c2 nor r1c3 is 7".
    pub(super) fn is_false(&self, node: &Node) -> String {
        let (cells, digits) = (node.cells(), self.w.digits_or(node.digits()));
        match cells.len() {
            1 => format!("{} is not {digits}", self.names(cells, "and")),
            2 => format!("neither {} is {digits}", self.names(cells, "nor")),
            _ => format!("none of {} is {digits}", self.names(cells, "and")),
        }
    }

    /// Marks the nodes and draws the links.
    pub(super) fn draw(&mut self, nodes: &str, strong: &str, weak: &str) {
        let t = &mut *self.t;
        for link in &self.chain.links {
            t.mark(Role::Pattern, nodes, link.from.0.iter().chain(&link.to.0).copied());
            if !link.to.0.is_empty() {
                t.link(LinkRole::Strong, &link.from.0, &link.to.0);
                t.legend(Key::Link(LinkRole::Strong), strong);
            }
        }
        for [a, b] in self.chain.weak_links() {
            t.link(LinkRole::Weak, &a.0, &b.0);
            t.legend(Key::Link(LinkRole::Weak), weak);
        }
    }

    pub(super) fn mark_ends(&mut self, legend: &str) {
        for end in self.chain.ends() {
            self.t.mark(Role::End, legend, end.0.iter().copied());
            for &victim in &self.t.step.effects.eliminations {
                self.sight_line(end, victim);
            }
        }
    }

    pub(super) fn sight_line(&mut self, node: &Node, victim: Candidate) {
        if node.excludes(&victim.into(), self.w.0) && !node.cells().contains(victim.cell) {
            self.t.link(LinkRole::Sight, &node.0, &[victim]);
        }
    }

    /// Why `to` is false once `from` is true, and the house that makes it so.
    pub(super) fn weak(&self, from: &Node, to: &Node) -> (String, Option<House>) {
        let cells = from.cells() | to.cells();
        let house = self.w.0.houses_holding(cells).next();
        let fact = self.is_false(to);
        let subject = if to.cells().len() > 1 { "they share" } else { "it shares" };
        let source = self.names(from.cells(), "and");
        match (cells.len(), house) {
            (1, _) => (format!("{fact}, as it is {}", self.w.digits_or(from.digits())), None),
            (_, Some(house)) => {
                let name = self.w.house(house);
                (format!("{fact}, as {subject} {name} with {source}"), Some(house))
            }
            _ => (format!("{fact}, being in sight of {source}"), None),
        }
    }

    /// What follows once a link's first node is false, and why.
    fn strong(&self, link: &Strong) -> String {
        let (to, digits) = (&link.to, self.w.digits_or(link.to.digits()));
        let places = self.names(to.cells(), "or");
        match &link.basis {
            Basis::Cell(_) => format!("That leaves {digits} in {places}"),
            Basis::House(house, _) => {
                let (name, all) = (self.w.house(*house), self.names(to.cells(), "and"));
                let plural = if to.is_group() { "s" } else { "" };
                let so = if self.chain.links.len() == 2 {
                    format!(", so {}", self.is_true(to))
                } else {
                    String::new()
                };
                format!("That leaves {all} as the only place{plural} for {digits} in {name}{so}")
            }
            Basis::SetAndCell(cells, cell) if to.cells().contains(*cell) => {
                let rest = self.t.position.marks_in(*cells) - link.from.digits();
                let taken = self.w.digits(self.t.position.marks(*cell) - to.digits());
                let (name, rest) = (self.set_name(*cells), self.w.every(rest));
                format!(
                    "So {name} must use {rest}. That takes {taken} from {places}, leaving {digits}"
                )
            }
            Basis::SetAndCell(cells, cell) => {
                let others = self.w.digits_or(self.t.position.marks(*cell) - link.from.digits());
                let (name, cell) = (self.set_name(*cells), self.w.cell(*cell));
                format!(
                    "So {cell} is {others}, and whichever it is, {name} loses that digit. It must use all the rest, so its {digits} is in {places}"
                )
            }
            Basis::Set(cells) => {
                let rest = self.t.position.marks_in(*cells) - link.from.digits();
                let (name, rest) = (self.set_name(*cells), self.w.every(rest));
                format!("So {name} must use {rest}, and its {digits} is in {places}")
            }
            Basis::Rectangle(pattern) if to.0.is_empty() => format!(
                "That leaves only {} in the rectangle, which one solution rules out",
                self.w.digits(pattern.digits())
            ),
            Basis::Rectangle(_) => {
                format!("The rectangle still needs an extra digit, so {}", self.is_true(to))
            }
        }
    }

    /// Supposes the first node false, and follows the chain to its last.
    pub(super) fn follow_from_false(&mut self, opening: &str) {
        let first = self.chain.ends()[0];
        let fact = self.is_false(first);
        self.t.suppose(format!("Suppose {fact}"));
        self.say_link(format!("{opening} {fact}."), None, &self.chain.links[0]);
        self.follow(&self.chain.links[0].to, &self.chain.links[1..]);
    }

    /// Follows links on from a true node. In a short chain a weak link has a frame to itself.
    pub(super) fn follow(&mut self, from: &Node, links: &[Strong]) {
        let mut on = from;
        for link in links {
            let (reason, house) = self.weak(on, &link.from);
            let mut lead = format!("Then {reason}.");
            if self.chain.links.len() == 2 {
                (self.t.say(std::mem::take(&mut lead)))
                    .cells(on.cells() | link.from.cells())
                    .houses(house)
                    .off(link.from.0.iter().copied());
            }
            self.say_link(lead.clone(), house.filter(|_| !lead.is_empty()), link);
            on = &link.to;
        }
    }

    fn say_link(&mut self, lead: String, house: Option<House>, link: &Strong) {
        let cells = match &link.basis {
            Basis::Set(cells) => *cells,
            Basis::SetAndCell(cells, cell) => cells.with(*cell),
            Basis::Rectangle(pattern) => pattern.cells(),
            _ => link.from.cells() | link.to.cells(),
        };
        let text = format!("{lead} {}.", self.strong(link));
        (self.t.say(text.trim_start()))
            .cells(cells)
            .houses(house.into_iter().chain(house_of(link)))
            .off(link.from.0.iter().copied())
            .on(link.to.0.iter().copied());
    }

    /// The two cases of an open chain: its first node is true, or else its last is.
    pub(super) fn both_cases(&mut self) {
        let [first, _] = self.chain.ends();
        let victims = &self.t.step.effects.eliminations;
        let fact = self.is_true(first);
        let text = format!("If {fact}, that rules out {}.", self.candidates(victims));
        self.t.suppose(format!("Suppose {fact}"));
        (self.t.say(text))
            .cells(first.cells())
            .on(first.0.iter().copied())
            .off(victims.iter().copied());
        self.follow_from_false("Suppose instead that");
    }

    /// "the 7 in r1c2 and r1c3, and the 4 in r5c5".
    pub(super) fn candidates(&self, candidates: &[Candidate]) -> String {
        let digits: Digits = candidates.iter().map(|c| c.digit).collect();
        let phrase = |digit| {
            let same = candidates.iter().filter(|c| c.digit == digit);
            let cells: CellSet = same.map(|c| c.cell).collect();
            let plural = if cells.len() > 1 { "s" } else { "" };
            format!("the {digit}{plural} in {}", self.w.cells(cells))
        };
        list(&digits.iter().map(phrase).collect::<Vec<_>>(), "and")
    }

    /// Concludes for a chain whose ends have one digit, which every victim sees.
    pub(super) fn conclude_seeing_both(&mut self, ends: &str) {
        let [first, last] = self.chain.ends();
        let (cells, victims) = (first.cells() | last.cells(), self.t.victims());
        let text = format!(
            "Either way, at least one of {ends} is {digit}. A cell that sees {} cannot be {digit}, so {}.",
            if cells.len() == 2 { "both" } else { "all of them" },
            self.t.result(),
            digit = first.digits(),
        );
        self.t.conclude(text).cells(cells | victims);
    }
}

fn nth_letter(index: usize) -> char {
    char::from(b'A' + (index % 26) as u8)
}
