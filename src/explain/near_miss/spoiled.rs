//! Which of a technique's conditions an overlooked candidate breaks.

use super::{Parts, extent, look_alike, spoil};
use crate::explain::words::{Words, number};
use crate::grid::{Candidate, CellSet, House, Position};
use crate::step::basics::Basic;
use crate::step::chain::Basis;
use crate::step::sets::Sets;
use crate::step::{Effects, Pattern, Step, Truth};

/// The position as it is, and as it looks to a reader who overlooks the spoiler.
struct Case<'a> {
    w: Words<'a>,
    position: &'a Position,
    seen: &'a Position,
    spoiler: Candidate,
    /// The first of the tempting effects.
    target: Candidate,
}

pub(super) fn tell(
    position: &Position,
    step: &Step,
    spoiler: Candidate,
    tempting: &Effects,
) -> Parts {
    let w = Words(position.geometry());
    let mut seen = position.clone();
    seen.eliminate(spoiler);
    let mut told = look_alike(&seen, step);
    // It is no longer one that earlier reasoning has removed.
    told.sketch.absent.retain(|&absent| absent != spoiler);
    let target = tempting.candidates().next().unwrap_or(spoiler);
    let case = Case { w, position, seen: &seen, spoiler, target };
    let (cell, digit) = (w.cell(spoiler.cell), spoiler.digit);
    let broken =
        step.truths(&seen).into_iter().find(|truth| truth.candidates(position).contains(&spoiler));
    let text = match &broken {
        Some(Truth::Cell(_)) => {
            let needs = w.digits(seen.marks(spoiler.cell));
            let why = case.in_cell(&step.pattern);
            let why = why.unwrap_or(format!("The pattern allows that cell only {needs}"));
            format!("But {cell} can also be {digit}. {why}.")
        }
        Some(Truth::House(house, _)) => format!(
            "But {} has another place for {digit}, in {cell}. {}.",
            w.house(*house),
            case.in_house(&step.pattern, *house)
        ),
        Some(Truth::Extras(_)) => format!(
            "But {cell} can also be {digit}, which is another way out of the forbidden pattern."
        ),
        _ => format!("But that overlooks {}.", w.candidate(spoiler)),
    };
    let mut fault = spoil(&mut told, "the candidate that spoils it", [spoiler], text);
    if let Some(Truth::House(house, _)) = broken {
        fault.houses.push(house);
    }
    (told, extent(&seen, step), fault)
}

impl Case<'_> {
    fn in_house(&self, pattern: &Pattern, house: House) -> String {
        let (w, Candidate { cell, digit }) = (self.w, self.spoiler);
        let (kind, places) = (w.kind(house), self.seen.places_in(house, digit));
        match pattern {
            Pattern::Basic(Basic::HiddenSingle { .. }) => {
                "So two places are left, and either could be the right one".into()
            }
            Pattern::Basic(Basic::Intersection { cover, .. }) => {
                let cover = w.house(*cover);
                format!("That cell is outside {cover}, so the {kind} need not use {cover} for it")
            }
            Pattern::Basic(Basic::HiddenSubset { digits, .. }) => format!(
                "That makes {} cells for {} digits, so one of the cells is free to hold something else",
                number(digits.len() + 1),
                number(digits.len())
            ),
            Pattern::Fish(fish) if !fish.covered(self.position).contains(cell) => {
                if fish.fins.is_empty() {
                    format!(
                        "That cell is outside {}, so the {kind} need not put its {digit} in the cover",
                        w.houses(&fish.cover)
                    )
                } else {
                    let victim = w.cell(self.target.cell);
                    format!("That is one more fin, and {victim} does not see it")
                }
            }
            Pattern::Chain(_) | Pattern::Colouring(_) => format!(
                "So its {digit} need not be in {}: the link between them is not strong",
                w.cells_or(places)
            ),
            _ => format!(
                "So its {digit} need not be in {}, as the pattern assumes",
                w.cells_or(places)
            ),
        }
    }

    fn in_cell(&self, pattern: &Pattern) -> Option<String> {
        let cell = self.spoiler.cell;
        match pattern {
            Pattern::Basic(Basic::NakedSingle { .. }) => {
                Some("So two digits are left, and either could be the right one".into())
            }
            Pattern::Basic(Basic::NakedSubset { cells, .. }) => {
                self.surplus(*cells, "so one of the digits will go unused")
            }
            Pattern::Chain(chain) => match chain.links.iter().find_map(|link| {
                link.set().filter(|set| set.contains(cell))
            }) {
                Some(set) => self.loose(set),
                None => chain.links.iter().any(|link| link.basis == Basis::Cell(cell)).then(|| {
                    "With three candidates, losing one does not force another: the link inside the cell is not strong".into()
                }),
            },
            Pattern::Sets(sets) => self.in_sets(sets),
            _ => None,
        }
    }

    fn in_sets(&self, sets: &Sets) -> Option<String> {
        let (w, Candidate { cell, digit }, z) = (self.w, self.spoiler, self.target.digit);
        let own = sets.parts().1.into_iter().find(|set| set.contains(cell));
        let unseen = |cells: CellSet| (cells & self.seen.places(digit)) - w.0.peers(cell);
        let twice = |cells: CellSet, so: &str| {
            let other = w.cell(unseen(cells).first()?);
            Some(format!("It does not see the {digit} in {other}, so {so}"))
        };
        let escapes = || {
            let victim = w.cell(self.target.cell);
            (digit == z)
                .then(|| format!("That is one more place for {z}, and {victim} does not see it"))
        };
        match sets {
            Sets::Wing { pivot, .. } if *pivot == cell => {
                Some(format!("It is the pivot, and if it is {digit}, neither pincer has to be {z}"))
            }
            Sets::Wing { .. } => Some(format!(
                "A pincer must have just two candidates: with three, losing one does not make it {z}"
            )),
            Sets::Bent { cells } => {
                (self.surplus(*cells, "one too many")).or_else(escapes).or_else(|| {
                    twice(*cells, &format!("{digit} is not restricted: the wing can use it twice"))
                })
            }
            Sets::Blossom { stem, .. } if *stem == cell => {
                Some("Every candidate of the stem needs a petal, and that one has none".into())
            }
            Sets::SueDeCoq { crossing, sides } => {
                let all = *crossing | sides[0].1 | sides[1].1;
                let so = format!("{digit} is in both groups, and can be used once by each");
                self.surplus(all, "one too many").or_else(|| twice(all, &so))
            }
            _ => self.loose(own?).or_else(escapes).or_else(|| {
                let linked = match sets {
                    Sets::Chain { sets, links } => {
                        let mut joins = sets.windows(2).zip(links);
                        let is_own = |(pair, link): &(&[CellSet], _)| {
                            *link == &digit && pair.contains(&own.unwrap_or_default())
                        };
                        joins.find(is_own).map(|(pair, _)| pair[0] | pair[1])?
                    }
                    Sets::DoublyLinked { sets, links } if links.contains(&digit) => {
                        sets[0] | sets[1]
                    }
                    Sets::Blossom { stem, .. } => {
                        let stem = CellSet::of(*stem);
                        return twice(
                            stem,
                            &format!("the stem cannot take {digit} from that petal"),
                        );
                    }
                    _ => return None,
                };
                twice(linked, &format!("{digit} is not restricted: both sets can use it"))
            }),
        }
    }

    /// The count of digits and cells, if the spoiler is a digit that these cells otherwise lack.
    fn surplus(&self, cells: CellSet, so: &str) -> Option<String> {
        let digits = self.position.marks_in(cells);
        let (count, plural) = (number(cells.len()), if cells.len() == 1 { "" } else { "s" });
        (digits != self.seen.marks_in(cells) && digits.len() > cells.len()).then(|| {
            format!("That makes {} digits for {count} cell{plural}, {so}", number(digits.len()))
        })
    }

    fn loose(&self, set: CellSet) -> Option<String> {
        self.surplus(set, "so its set is not almost locked")
    }
}
