//! Judges a reader's answer against every instance of a technique, of any length.

mod instances;
mod marks;
mod reasons;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::catalogue::Technique;
use crate::find::{Aim, Finder};
use crate::grid::{Candidate, Digit};
use crate::messages::{Message, Messages, message};
use crate::step::{Effects, Step};
use instances::Instances;
use marks::{Mark, Marks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    /// The answer holds all the effects of some instance, and each mark follows from an instance.
    Right,
    /// Each mark follows, but no instance is whole.
    Incomplete,
    /// True, but no instance gives one of the marks.
    Unsupported,
    Wrong,
}

#[derive(Debug)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    pub(crate) text: String,
    /// The instance that a right answer gave.
    pub(crate) step: Option<Step>,
}

/// Judges marks on the candidates of the finder's position. An empty answer says "none here".
pub(crate) fn judge(
    messages: &Messages,
    finder: &Finder,
    solution: &[Digit],
    technique: Technique,
    answer: &Effects,
) -> Judgement {
    let mut judge = Judge {
        messages,
        finder,
        technique,
        marks: Marks::new(answer, finder.position()),
        instances: Instances::new(finder, technique),
    };
    let (verdict, sentences, step) = judge.decide(solution);
    let words = messages.on(finder.position().geometry());
    let texts: Vec<_> = sentences.iter().map(|sentence| words.text(sentence)).collect();
    Judgement { verdict, text: texts.join(" "), step }
}

struct Judge<'a> {
    messages: &'a Messages,
    finder: &'a Finder,
    technique: Technique,
    marks: Marks<'a>,
    instances: Instances<'a>,
}

impl Judge<'_> {
    fn decide(&mut self, solution: &[Digit]) -> (Verdict, Vec<Message>, Option<Step>) {
        let (technique, marks) = (self.technique.title(), self.marks.each());
        if marks.is_empty() {
            return match self.absence() {
                Some(none_here) => (Verdict::Right, vec![none_here], None),
                None => (Verdict::Wrong, vec![message!("verdict-overlooked", technique)], None),
            };
        }
        if let Some(&mark) = marks.iter().find(|mark| !mark.effects().agree_with(solution)) {
            let fact = match mark {
                Mark::Removal(candidate) => message!("verdict-wrong-removal", candidate),
                Mark::Placement(candidate) => message!("verdict-wrong-placement", candidate),
            };
            return (Verdict::Wrong, [fact].into_iter().chain(self.why_not(mark)).collect(), None);
        }
        if let Some(&mark) = marks.iter().find(|&&mark| !self.follows(mark)) {
            return (Verdict::Unsupported, self.unsupported(mark), None);
        }
        if let Some(step) = self.instances.find(&self.marks.whole_instance()) {
            let right = message!("verdict-right", technique, effects = &step.effects);
            return (Verdict::Right, vec![right], Some(step.clone()));
        }
        let count = self.nearest().map_or(1, |step| self.marks.missing(&step.effects));
        (Verdict::Incomplete, vec![message!("verdict-incomplete", count)], None)
    }

    fn follows(&mut self, mark: Mark) -> bool {
        self.instances.forget_doubt();
        match mark {
            Mark::Placement(candidate) => self.placement_follows(candidate),
            // What the reader's own placement removes is not held against them.
            Mark::Removal(candidate) => {
                self.instances.find(&mark.aim(self.finder.position())).is_some()
                    || (self.marks.placements_seeing(candidate).into_iter())
                        .any(|placed| self.placement_follows(placed))
            }
        }
    }

    /// Whether an instance places the candidate, or instances remove the rest of its cell.
    fn placement_follows(&mut self, candidate: Candidate) -> bool {
        let placing = Aim::any_of(Effects::place(candidate));
        let others = marks::rest_of_cell(candidate, self.finder.position());
        let removing = |&other: &Candidate| Aim::any_of(Effects::eliminate([other]));
        self.instances.find(&placing).is_some()
            || !others.is_empty()
                && others.iter().all(|other| self.instances.find(&removing(other)).is_some())
    }

    /// What to say if the board has no instance at all.
    fn absence(&mut self) -> Option<Message> {
        let (position, technique) = (self.finder.position(), self.technique.title());
        let all: Vec<_> = position.candidates_in(position.open()).collect();
        self.instances.forget_doubt();
        if self.instances.find(&Aim::any_of(Effects::new(all.clone(), all))).is_some() {
            None
        } else if self.instances.is_in_doubt() {
            Some(message!("verdict-none-found", technique))
        } else {
            Some(message!("verdict-none-here", technique))
        }
    }

    fn unsupported(&mut self, mark: Mark) -> Vec<Message> {
        let technique = self.technique.title();
        let code = mark.effects().code(self.finder.position().geometry());
        let mut sentences = if self.instances.is_in_doubt() {
            vec![message!("verdict-not-found", technique, mark = code)]
        } else {
            let verdict = message!("verdict-unsupported", technique, mark = code);
            [verdict].into_iter().chain(self.why_not(mark)).collect()
        };
        if let Some(other) = reasons::other_technique(self.finder, mark) {
            sentences.push(message!("verdict-other-technique", technique = other.title()));
        }
        sentences
    }

    fn why_not(&mut self, mark: Mark) -> Option<Message> {
        self.absence().or_else(|| {
            let step = self.nearest()?;
            Some(reasons::failed_condition(self.messages, self.finder.position(), step, mark))
        })
    }

    /// The instance that the reader most likely had in mind.
    fn nearest(&self) -> Option<&Step> {
        self.instances.best_by(|step| self.marks.distance(&step.effects))
    }
}
