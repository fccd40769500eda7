use std::sync::LazyLock;

use super::{Board, CandidateSet, Search};
use crate::catalogue::Technique::{BruteForce, ForcingNet, NestedForcingNet};
use crate::check::check;
use crate::explain::explain;
use crate::find::{Aim, Finder};
use crate::grid::{Cell, CellSet, Digit, Digits, Geometry, House, Position, Variant};
use crate::messages::Messages;
use crate::solve::{Order, Solver};
use crate::step::nested::{Fact, Held, Move, Nested, Net};
use crate::step::{Effects, Forbidden, Pattern, Step, Truth, Why};
use crate::testing::{after_basics, drill_positions, exercise_on, instances, position, positions};
use crate::{brute, generate};

/// The listed proofs in Trompe l'oeil, by tarek. They have from one lemma to eight.
static PROOFS: LazyLock<Vec<(Position, Nested)>> = LazyLock::new(|| {
    let board = position(
        "........2..1...7...3..5..9......6.4...3.4.8...4.5.9....9..6..3...2...1..7....3...",
    );
    let proof = |step: Step| match step.pattern {
        Pattern::Nested(proof) => (board.clone(), proof),
        other => panic!("{other:?}"),
    };
    instances(&board, NestedForcingNet).into_iter().map(proof).collect()
});

fn step(proof: &Nested) -> Step {
    Step::new(NestedForcingNet, proof.clone(), Effects::eliminate([proof.main.premise]))
}

/// Why the checker refuses the proof, as it must.
fn flaw(position: &Position, proof: &Nested) -> String {
    check(position, &step(proof)).expect_err("a false proof was accepted").to_string()
}

/// Lemma `index`, or the main net if there is no such lemma.
fn net(proof: &mut Nested, index: usize) -> &mut Net {
    proof.lemmas.get_mut(index).unwrap_or(&mut proof.main)
}

/// A proof with several lemmas, of which the first has conditions and moves.
fn sample() -> &'static (Position, Nested) {
    let is_rich = |lemma: &Net| lemma.conditions.len() > 1 && !lemma.moves.is_empty();
    PROOFS.iter().find(|(_, proof)| proof.lemmas.len() > 1 && is_rich(&proof.lemmas[0])).unwrap()
}

#[test]
fn nested_nets_are_found_and_proved_where_no_net_is() {
    let boards = drill_positions(NestedForcingNet);
    assert!(exercise_on(NestedForcingNet, &boards[..2]) > 0);
    assert!(boards[..2].iter().all(|board| Finder::new(board, true).first(ForcingNet).is_none()));
}

#[test]
fn a_published_hard_puzzle_needs_no_brute_force() {
    // Rated 10.2 by Sudoku Explainer. It is by eleven, from the forum's list of the hardest.
    let puzzle = position(
        ".2.4.6..9..7......6...2..5......15...1.64...28......1..3.26.....6..1...39....3...",
    );
    let order = Order::guide();
    let mut solver = Solver::new(&puzzle, &order).unwrap();
    let path = solver.path();
    for (position, step) in &path {
        assert!(step.technique != BruteForce && step.effects.agree_with(solver.solution()));
        check(position, step).unwrap();
    }
    assert!(path.iter().any(|(_, step)| step.technique == NestedForcingNet));
}

#[test]
fn only_the_guide_order_has_it_and_there_it_comes_just_before_brute_force() {
    let techniques: Vec<_> = Order::guide().techniques().collect();
    assert!(techniques.ends_with(&[ForcingNet, NestedForcingNet, BruteForce]));
    for name in ["hodoku", "graded"] {
        assert_eq!(Order::named(name).unwrap().rank(NestedForcingNet), None);
    }
}

#[test]
fn none_is_listed_where_something_simpler_makes_progress() {
    for position in positions().iter().step_by(5) {
        let found = Finder::new(position, true).all(NestedForcingNet);
        assert!(found.steps.is_empty() && !found.bounded, "{position:?}");
    }
}

#[test]
fn every_move_and_condition_of_every_level_is_needed() {
    for (position, proof) in PROOFS.iter() {
        for (index, original) in proof.nets().enumerate() {
            for gone in 0..original.moves.len() {
                let mut mutant = proof.clone();
                net(&mut mutant, index).moves.remove(gone);
                flaw(position, &mutant);
            }
            for gone in 0..original.conditions.len() {
                let mut mutant = proof.clone();
                net(&mut mutant, index).conditions.remove(gone);
                flaw(position, &mutant);
            }
        }
    }
}

#[test]
fn no_move_may_claim_more_than_follows() {
    let mut kinds = Vec::new();
    for (position, proof) in PROOFS.iter() {
        for (index, original) in proof.nets().enumerate() {
            for (at, &step) in original.moves.iter().enumerate() {
                let (Move::Naked(held) | Move::Hidden(_, held)) = step else { continue };
                kinds.push((matches!(step, Move::Naked(_)), held.digits.len(), held.is_full()));
                let fewer = held.cells.without(held.cells.first().unwrap());
                let other = (Digits::up_to(9) - held.digits).first().unwrap();
                for claim in [Held { cells: fewer, ..held }, Held::group(other, held.cells)] {
                    let mut mutant = proof.clone();
                    let (Move::Naked(held) | Move::Hidden(_, held)) =
                        &mut net(&mut mutant, index).moves[at]
                    else {
                        continue;
                    };
                    *held = claim;
                    flaw(position, &mutant);
                }
            }
        }
    }
    kinds.sort_unstable();
    kinds.dedup();
    assert_eq!(kinds.len(), 5, "both singles, a group and both pairs: {kinds:?}");
}

#[test]
fn each_kind_of_tampering_is_refused_for_what_it_is() {
    fn repeat_first_move(net: &mut Net) {
        net.moves.insert(0, net.moves[0]);
    }
    let (position, proof) = sample();
    type Tampering = fn(&mut Nested);
    let tamperings: [(Tampering, &str); 13] = [
        (|proof| proof.lemmas[0].moves.insert(0, Move::Lemma(0)), "before it is proved"),
        (|proof| proof.lemmas[0].moves.insert(0, Move::Lemma(1)), "before it is proved"),
        (|proof| proof.main.moves.insert(0, Move::Lemma(99)), "before it is proved"),
        (|proof| proof.main.moves.insert(0, Move::Lemma(0)), "not known to hold"),
        // What a lemma has shown under its own premise is not known outside it.
        (
            |proof| proof.main.moves.insert(0, *proof.lemmas[0].moves.last().unwrap()),
            "does not follow",
        ),
        (|proof| proof.lemmas.push(proof.lemmas[0].clone()), "never used"),
        (|proof| repeat_first_move(&mut proof.lemmas[0]), "does not need"),
        (|proof| repeat_first_move(&mut proof.main), "does not need"),
        (|proof| proof.lemmas[0].broken = Truth::Cell(proof.lemmas[0].premise.cell), "no rule"),
        (
            |proof| proof.main.broken = Truth::House(House::new(99), proof.main.premise.digit),
            "house",
        ),
        (
            |proof| {
                let nothing = Forbidden::uniform(Why::Deadly, CellSet::EMPTY, Digits::EMPTY);
                proof.main.broken = Truth::Extras(nothing);
            },
            "a cell or a house",
        ),
        (|proof| proof.lemmas[0].premise.cell = Cell::new(200), "not there"),
        // A digit that is in no cell would rule out everything.
        (
            |proof| {
                let nowhere = Held::group(proof.main.premise.digit, CellSet::EMPTY);
                proof.lemmas[0].conditions.push(Fact::Held(nowhere));
            },
            "not a single",
        ),
    ];
    for (index, (tamper, cause)) in tamperings.into_iter().enumerate() {
        let mut mutant = proof.clone();
        tamper(&mut mutant);
        let flaw = flaw(position, &mutant);
        assert!(flaw.contains(cause), "{index}: {flaw}");
    }
}

#[test]
fn a_lemma_is_no_result_on_the_real_board() {
    let (position, proof) = sample();
    let promoted = Nested { lemmas: Vec::new(), main: proof.lemmas[0].clone() };
    assert!(flaw(position, &promoted).contains("supposes more"));
    let effects = Effects::eliminate([proof.lemmas[0].premise]);
    assert!(check(position, &Step { effects, ..step(proof) }).is_err());
}

#[test]
fn two_cells_that_do_not_see_each_other_are_no_pair() {
    let mut board = Position::empty(Geometry::classic());
    let (cells, digits): (CellSet, _) =
        ([0, 40].map(Cell::new).into_iter().collect(), Digits::up_to(2));
    cells.iter().for_each(|cell| board.restrict(cell, digits));
    let main = Net {
        conditions: Vec::new(),
        premise: Cell::new(4).with(Digit::from_index(8)),
        moves: vec![Move::Naked(Held { digits, cells })],
        broken: Truth::Cell(Cell::new(0)),
    };
    assert!(flaw(&board, &Nested { lemmas: Vec::new(), main }).contains("need not hold"));
}

#[test]
fn an_ordinary_net_cannot_take_the_name() {
    let board = &drill_positions(ForcingNet)[0];
    let (searched, none) = (Board::new(board, true), CandidateSet::default());
    let mut search = Search::new(&searched);
    let mut proofs = board.candidates_in(board.open()).filter_map(|c| search.refute(c, none, none));
    let plain = proofs.find(Nested::is_plain).unwrap();
    assert!(flaw(board, &plain).contains("a simpler technique"));
}

#[test]
fn lemmas_come_first_and_each_has_its_own_banner_and_picture() {
    let (position, proof) = sample();
    let told = explain(Messages::english(), position, &step(proof));
    let mut order: Vec<_> = told.reasons.iter().map(|reason| reason.lemma).collect();
    order.dedup();
    let lemmas = (0..proof.lemmas.len()).map(Some);
    assert_eq!(order, [None].into_iter().chain(lemmas).chain([None]).collect::<Vec<_>>());
    assert_eq!(told.sketch.lemmas.len(), proof.lemmas.len());
    assert_eq!(told.text().split("\n\nLemma ").count(), proof.lemmas.len() + 1);
    for reason in &told.reasons {
        let banner = reason.supposition.as_deref().unwrap_or_default();
        assert_eq!(reason.lemma.is_some(), banner.starts_with("Lemma "), "{banner}");
    }
}

#[test]
fn nested_nets_hold_on_variants() {
    for variant in [Variant::X, Variant::Jigsaw, Variant::Killer] {
        let proved = |index| {
            let board = after_basics(&generate::puzzle(variant, 5, index));
            let solution = brute::examine(&board).unwrap().solution.unwrap();
            let aim = Aim::any_of(Effects::eliminate(board.candidates_in(board.open())));
            let step = Finder::new(&board, true).aimed(NestedForcingNet, &aim).steps.pop()?;
            assert!(step.effects.agree_with(&solution), "{step:?}");
            instances(&board, NestedForcingNet);
            assert!(explain(Messages::english(), &board, &step).reasons.len() > 2);
            Some(check(&board, &step))
        };
        assert_eq!((0..20).find_map(proved), Some(Ok(())), "{variant:?}");
    }
}
