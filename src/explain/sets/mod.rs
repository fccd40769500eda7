//! Wings and almost locked sets.

mod chains;
mod crossing;
mod stems;
mod wings;

use super::ExplanationBuilder;
use super::sketch::{Key, LinkRole, Role};
use super::words::number;
use crate::grid::{Candidate, CellSet, Digit, Digits};
use crate::step::sets::Sets;

pub(super) fn tell(t: &mut ExplanationBuilder, pattern: &Sets) {
    match pattern {
        Sets::Wing { pivot, pincers } => wings::pivoted(t, *pivot, *pincers),
        Sets::Bent { cells } => wings::bent(t, *cells),
        Sets::Chain { sets, links } => chains::chain(t, sets, links),
        Sets::DoublyLinked { sets, links } => chains::doubly_linked(t, *sets, *links),
        Sets::Blossom { stem, petals } => stems::blossom(t, *stem, petals),
        Sets::SueDeCoq { crossing, sides } => crossing::sue_de_coq(t, *crossing, *sides),
        Sets::AlignedPair { pair, sets } => stems::aligned_pair(t, *pair, sets),
    }
}

/// A lettered set of cells.
#[derive(Clone, Copy)]
struct Set {
    letter: char,
    cells: CellSet,
    digits: Digits,
}

impl Set {
    /// Outlines and marks the cells.
    fn draw(t: &mut ExplanationBuilder, letter: char, legend: &str, cells: CellSet) -> Self {
        let position = t.position;
        t.outline(Some(letter), legend, cells);
        t.mark(Role::Pattern, "the candidates of the sets", position.candidates_in(cells));
        Self { letter, cells, digits: position.marks_in(cells) }
    }

    /// `A=r1c23{123}`.
    fn code(self, t: &ExplanationBuilder) -> String {
        let cells = t.words.0.cells_code(self.cells);
        format!("{}={cells}{{{}}}", self.letter, self.digits)
    }

    /// "A (r1c2 and r1c3) has two cells in row 1 and three digits: 1, 2 and 3".
    fn describe(self, t: &ExplanationBuilder) -> String {
        let (w, letter) = (t.words, self.letter);
        let (cells, digits) = (w.cells(self.cells), w.digits(self.digits));
        match self.cells.len() {
            1 => format!("{letter} ({cells}) is one cell with two candidates, {digits}"),
            count => format!(
                "{letter} ({cells}) is {} cells of {} with {} digits between them: {digits}",
                number(count),
                w.shared(self.cells),
                number(self.digits.len())
            ),
        }
    }

    /// "A must be 3" or "A must use all of 1, 2 and 3", once it has lost a digit.
    fn locked(self, t: &ExplanationBuilder, lost: Digit) -> String {
        let rest = self.digits.without(lost);
        let verb = if rest.len() == 1 { "be" } else { "use" };
        format!("{} must {verb} {}", self.letter, t.words.every(rest))
    }

    fn holding(self, t: &ExplanationBuilder, digit: Digit) -> Vec<Candidate> {
        holding(t, self.cells, digit)
    }

    /// The set's one candidate for the digit, which is true if the set uses that digit.
    fn only(self, t: &ExplanationBuilder, digit: Digit) -> Option<Candidate> {
        let cell = (self.cells & t.position.places(digit)).single()?;
        Some(cell.with(digit))
    }
}

/// Letters and draws almost locked sets. A set that comes twice keeps its letter.
fn draw_sets(t: &mut ExplanationBuilder, sets: &[CellSet]) -> Vec<Set> {
    let legend = "an almost locked set: one more digit than cells";
    let (mut drawn, mut letters) = (Vec::<Set>::new(), ('A'..='O').chain('T'..='Z').cycle());
    for &cells in sets {
        let known = drawn.iter().copied().find(|set| set.cells == cells);
        drawn.push(
            known.unwrap_or_else(|| Set::draw(t, letters.next().unwrap_or('A'), legend, cells)),
        );
    }
    drawn
}

/// Each set once.
fn distinct(sets: &[Set]) -> Vec<Set> {
    let is_first =
        |&(index, set): &(usize, &Set)| sets[..index].iter().all(|s| s.cells != set.cells);
    let firsts = sets.iter().enumerate().filter(is_first);
    firsts.map(|(_, &set)| set).collect()
}

/// `A=r1c23{123}, B=r4c2{13}`.
fn codes(t: &ExplanationBuilder, sets: &[Set]) -> String {
    let codes: Vec<_> = distinct(sets).iter().map(|set| set.code(t)).collect();
    codes.join(", ")
}

/// Describes each set, and says once what makes them useful.
fn introduce(t: &mut ExplanationBuilder, sets: &[Set]) {
    let mut seen = CellSet::EMPTY;
    for set in distinct(sets) {
        let mut text = set.describe(t) + ".";
        if seen.is_empty() {
            text +=
                " That is an almost locked set: if it loses one digit, it must use all the rest.";
        } else if seen.intersects(set.cells) {
            let shared = t.words.cells(seen & set.cells);
            text +=
                &format!(" The overlap in {shared} does no harm: each set is counted by itself.");
        }
        seen |= set.cells;
        t.say(text).cells(set.cells);
    }
}

fn holding(t: &ExplanationBuilder, cells: CellSet, digit: Digit) -> Vec<Candidate> {
    (cells & t.position.places(digit)).candidates(digit).collect()
}

fn weak_link(t: &mut ExplanationBuilder, from: &[Candidate], to: &[Candidate]) {
    t.link(LinkRole::Weak, from, to);
    t.legend(Key::Link(LinkRole::Weak), "the digit cannot be at both ends");
}

/// The digits that the step removes.
fn lost_digits(t: &ExplanationBuilder) -> Digits {
    t.step.effects.candidates().map(|c| c.digit).collect()
}

/// Marks the places in `cells` of the digits removed, with sight lines to the eliminations.
fn mark_ends(t: &mut ExplanationBuilder, cells: CellSet) {
    let lost = lost_digits(t);
    let ends: Vec<_> = lost.iter().flat_map(|z| holding(t, cells, z)).collect();
    let legend = match lost.single() {
        Some(z) => format!("at least one of these is {z}"),
        None => "for each digit, at least one of these is true".into(),
    };
    t.mark(Role::End, &legend, ends.iter().copied());
    t.few_sight_lines(&ends);
}

/// The last reason of a pattern that holds the digits removed somewhere in `cells`.
fn conclude_ends(t: &mut ExplanationBuilder, cells: CellSet, opening: &str) {
    let w = t.words;
    for (index, z) in lost_digits(t).iter().enumerate() {
        let places = cells & t.position.places(z);
        let lost: Vec<_> = (t.step.effects.candidates().filter(|c| c.digit == z)).collect();
        let victims: CellSet = lost.iter().map(|c| c.cell).collect();
        let all = match places.len() {
            1 => "it",
            2 => "both",
            _ => "them all",
        };
        let opening = if index == 0 { opening } else { "By the same reasoning," };
        t.stop_supposing();
        t.say(format!(
            "{opening} there is {} in {}. No cell that sees {all} can be {z} too, so {z} \
             is removed from {}.",
            super::words::a(z),
            w.cells_or(places),
            w.cells(victims)
        ))
        .cells(places | victims)
        .concludes(lost);
    }
}
