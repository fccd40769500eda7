//! The finders. They propose steps; `check` proves them.

mod als;
mod basics;
mod board;
mod chains;
mod colouring;
mod exotic;
mod fish;
mod forcing;
mod history;
mod killer;
mod matrix;
mod rectangles;
mod sets;
mod sink;
mod templates;
mod uniqueness;

use crate::brute::{self, Solutions};
use crate::catalogue::{Engine, Scope, Technique};
use crate::grid::{Candidate, CellSet, NARROW, Position, WIDE};
use crate::step::{Effects, Guess, Step};
use board::Board;
use sink::{Search, Sink};

/// A position made ready for searching.
#[derive(Clone)]
pub(crate) struct Finder(Boards);

#[derive(Clone)]
enum Boards {
    Narrow(Box<Board<NARROW>>),
    Wide(Box<Board<WIDE>>),
}

/// The instances of a technique, simplest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Found {
    pub(crate) steps: Vec<Step>,
    /// The search stopped at its bound, so there may be more.
    pub(crate) bounded: bool,
}

impl Finder {
    /// `uniqueness` allows the techniques that assume one solution; see `brute::Verdict::proper`.
    pub(crate) fn new(position: &Position, uniqueness: bool) -> Self {
        Self(if position.geometry().cell_count() <= NARROW * 64 {
            Boards::Narrow(Box::new(Board::new(position, uniqueness)))
        } else {
            Boards::Wide(Box::new(Board::new(position, uniqueness)))
        })
    }

    /// Lets the costly searches skip patterns that use any other candidate. Without their rivals
    /// elsewhere, the patterns that remain are also the simplest for their effects.
    pub(crate) fn confined_to(mut self, candidates: &[Candidate]) -> Self {
        if let Boards::Narrow(board) = &mut self.0 {
            let mut confines = [CellSet::EMPTY; 9];
            candidates.iter().for_each(|c| confines[c.digit.index()].insert(c.cell));
            board.confine(confines);
        }
        self
    }

    pub(crate) fn position(&self) -> &Position {
        match &self.0 {
            Boards::Narrow(board) => board.position(),
            Boards::Wide(board) => board.position(),
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        match &self.0 {
            Boards::Narrow(board) => board.open().is_empty(),
            Boards::Wide(board) => board.open().is_empty(),
        }
    }

    pub(crate) fn apply(&mut self, effects: &Effects) {
        match &mut self.0 {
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
        match &self.0 {
            Boards::Narrow(board) if board.allows(technique) => {
                let _ = match technique.scope() {
                    Scope::Everywhere => find_anywhere(technique, board, sink),
                    _ => find(technique, board, sink),
                };
                board.note_outcome(technique, sink);
            }
            Boards::Wide(board) if board.allows(technique) => {
                let _ = find_anywhere(technique, board, sink);
                board.note_outcome(technique, sink);
            }
            _ => {}
        }
    }
}

/// The techniques that hold on every grid, whatever its size.
fn find_anywhere<const W: usize>(
    technique: Technique,
    board: &Board<W>,
    sink: &mut Sink,
) -> Search {
    match technique.engine() {
        Engine::Basics => basics::find_anywhere(technique, board, sink),
        Engine::Fish => fish::find_anywhere(technique, board, sink),
        Engine::Chains => chains::find_anywhere(technique, board, sink),
        Engine::Sets => sets::find_anywhere(technique, board, sink),
        Engine::BruteForce => guess(board, sink),
        _ => Search::Continue(()),
    }
}

/// The techniques of 9×9 grids.
fn find(technique: Technique, board: &Board, sink: &mut Sink) -> Search {
    match technique.engine() {
        Engine::Fish => fish::find(technique, board, sink),
        Engine::Templates => templates::find(technique, board, sink),
        Engine::Chains => chains::find(technique, board, sink),
        Engine::Colouring => colouring::find(technique, board, sink),
        Engine::Sets => sets::find(technique, board, sink),
        Engine::Uniqueness => uniqueness::find(technique, board, sink),
        Engine::Exotic => exotic::find(technique, board, sink),
        Engine::Forcing => forcing::find(technique, board, sink),
        Engine::Killer => killer::find(technique, board, sink),
        Engine::Basics | Engine::BruteForce => Search::Continue(()),
    }
}

/// Brute force fills a cell with the fewest candidates from the solution.
fn guess<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Search {
    let Solutions::One(solution) = brute::solutions(board.position()) else {
        return Search::Continue(());
    };
    let fewest = board.open().iter().map(|cell| board.marks(cell).len()).min();
    for cell in board.open().iter().filter(|&cell| Some(board.marks(cell).len()) == fewest) {
        let candidate = cell.with(solution[cell.index()]);
        sink.push(Step::new(Technique::BruteForce, Guess(candidate), Effects::place(candidate)))?;
    }
    Search::Continue(())
}
