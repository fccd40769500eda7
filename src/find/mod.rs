//! The finders. They propose steps; `check` proves them.

mod aim;
mod als;
mod basics;
mod board;
mod candidates;
mod chains;
mod colouring;
mod exotic;
mod fish;
mod forcing;
mod history;
mod killer;
mod leftovers;
mod matrix;
mod nested;
mod rectangles;
mod sets;
mod sink;
mod templates;
#[cfg(test)]
mod tests;
mod uniqueness;

use crate::brute::{self, Solution, Solutions};
use crate::catalogue::{
    BruteForceTechnique, ByEngine, LeftoverTechnique, NestedTechnique, Technique, TemplateTechnique,
};
use crate::grid::{Candidate, NARROW, Position, WIDE};
use crate::step::{Effects, Guess, Step};
pub(crate) use aim::Aim;
pub(crate) use basics::each_locked_set;
use board::Board;
pub(crate) use sink::Found;
use sink::{Flow, Sink};

/// A rectangle with more extra candidates has too many cases for a reader to follow.
const MAX_RECTANGLE_EXTRAS: usize = 6;

/// A position made ready for searching.
#[derive(Clone)]
pub(crate) struct Finder {
    board: Boards,
    max_rectangle_extras: usize,
    /// The only solution, where it is known already. Nothing but brute force reads it.
    solution: Option<Solution>,
}

#[derive(Clone)]
enum Boards {
    Narrow(Box<Board<NARROW>>),
    Wide(Box<Board<WIDE>>),
}

impl Finder {
    /// `uniqueness` allows the techniques that assume one solution; see `brute::Verdict::proper`.
    pub(crate) fn new(position: &Position, uniqueness: bool) -> Self {
        let board = if position.geometry().cell_count() <= NARROW * 64 {
            Boards::Narrow(Box::new(Board::new(position, uniqueness)))
        } else {
            Boards::Wide(Box::new(Board::new(position, uniqueness)))
        };
        Self { board, max_rectangle_extras: MAX_RECTANGLE_EXTRAS, solution: None }
    }

    /// Spares brute force a search at each of its steps. The effects applied must agree with it.
    pub(crate) fn with_solution(self, solution: Solution) -> Self {
        Self { solution: Some(solution), ..self }
    }

    /// Lets the costly searches skip patterns that use any other candidate. A pattern within these
    /// candidates is then found even if a simpler one elsewhere has the same effects.
    pub(crate) fn confined_to(mut self, candidates: &[Candidate]) -> Self {
        if let Boards::Narrow(board) = &mut self.board {
            board.confine(candidates.iter().copied().collect());
        }
        self
    }

    /// Sets how many extra candidates the rectangle of a forcing chain may have.
    pub(crate) fn with_max_rectangle_extras(self, max_rectangle_extras: usize) -> Self {
        Self { max_rectangle_extras, ..self }
    }

    pub(crate) fn position(&self) -> &Position {
        match &self.board {
            Boards::Narrow(board) => board.position(),
            Boards::Wide(board) => board.position(),
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        match &self.board {
            Boards::Narrow(board) => board.open().is_empty(),
            Boards::Wide(board) => board.open().is_empty(),
        }
    }

    pub(crate) fn apply(&mut self, effects: &Effects) {
        match &mut self.board {
            Boards::Narrow(board) => board.apply(effects),
            Boards::Wide(board) => board.apply(effects),
        }
    }

    /// Every instance; for searches with very many, the simplest for each effect.
    pub(crate) fn all(&self, technique: Technique) -> Found {
        let mut sink = Sink::all();
        self.search(technique, &mut sink);
        sink.finish()
    }

    /// One instance that the aim accepts, even where [`Finder::all`] lists a simpler one instead.
    pub(crate) fn aimed(&self, technique: Technique, aim: &Aim) -> Found {
        let mut sink = Sink::aimed(aim);
        self.search(technique, &mut sink);
        sink.finish()
    }

    /// The instance that a solver would take.
    pub(crate) fn first(&self, technique: Technique) -> Option<Step> {
        self.first_below(technique, usize::MAX)
    }

    /// As [`Finder::first`], if that instance's size is less than `ceiling`.
    #[inline]
    pub(crate) fn first_below(&self, technique: Technique, ceiling: usize) -> Option<Step> {
        let mut sink = Sink::first(ceiling);
        self.search(technique, &mut sink);
        sink.finish().steps.pop()
    }

    fn search(&self, technique: Technique, sink: &mut Sink) {
        match &self.board {
            Boards::Narrow(board) => self.search_board(technique, board, sink),
            Boards::Wide(board) => self.search_board(technique, board, sink),
        }
    }

    fn search_board<const W: usize>(
        &self,
        technique: Technique,
        board: &Board<W>,
        sink: &mut Sink,
    ) {
        if !board.allows(technique) {
            return;
        }
        // It does not matter here whether the finder stopped early.
        let _ = match technique.by_engine() {
            ByEngine::Basics(name) => basics::find(name, board, sink),
            ByEngine::Killer(name) => killer::find(name, board.nine_by_nine(), sink),
            ByEngine::Leftovers(LeftoverTechnique::LawOfLeftovers) => {
                leftovers::find(board.position(), sink)
            }
            ByEngine::Fish(name) => fish::find(name, board, sink),
            ByEngine::Templates(TemplateTechnique::PatternOverlay) => {
                templates::find(technique, board.nine_by_nine(), sink)
            }
            ByEngine::Chains(name) => chains::find(name, board, sink),
            ByEngine::Colouring(name) => colouring::find(name, board.nine_by_nine(), sink),
            ByEngine::Sets(name) => sets::find(name, board, sink),
            ByEngine::Uniqueness(name) => uniqueness::find(name, board.nine_by_nine(), sink),
            ByEngine::Exotic(name) => exotic::find(name, board.nine_by_nine(), sink),
            ByEngine::Forcing(name) => {
                forcing::find(name, board.nine_by_nine(), self.max_rectangle_extras, sink)
            }
            ByEngine::Nested(NestedTechnique::NestedForcingNet) => {
                nested::find(board.nine_by_nine(), sink)
            }
            ByEngine::BruteForce(BruteForceTechnique::BruteForce) => {
                guess(board, self.solution.as_ref(), sink)
            }
        };
        if sink.is_miss() {
            board.record_miss(technique);
        }
    }
}

/// Brute force fills a cell with the fewest candidates from the solution.
fn guess<const W: usize>(board: &Board<W>, known: Option<&Solution>, sink: &mut Sink) -> Flow {
    let search = || brute::solutions(board.position());
    let Solutions::One(solution) = known.cloned().map_or_else(search, Solutions::One) else {
        return Flow::Continue(());
    };
    let fewest = board.open().iter().map(|cell| board.marks(cell).len()).min();
    for cell in board.open().iter().filter(|&cell| Some(board.marks(cell).len()) == fewest) {
        let candidate = cell.with(solution[cell.index()]);
        sink.push(Step::new(Technique::BruteForce, Guess(candidate), Effects::place(candidate)))?;
    }
    Flow::Continue(())
}
