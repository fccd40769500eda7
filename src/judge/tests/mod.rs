mod naive;

use std::collections::BTreeSet;

use super::{Judgement, Verdict, judge};
use crate::brute;
use crate::catalogue::Technique::{self, *};
use crate::check::check;
use crate::find::{Aim, Finder};
use crate::generate::Random;
use crate::grid::Position;
use crate::messages::Messages;
use crate::step::{Effects, Pattern, Step};
use crate::testing::{drill_positions, sample};

fn judged(position: &Position, technique: Technique, answer: &Effects) -> Judgement {
    let solution = brute::examine(position).unwrap().solution.unwrap();
    judge(Messages::english(), &Finder::new(position, true), &solution, technique, answer)
}

/// The instance's effects are right. With one fewer they still follow, and are right only by way of
/// another instance.
fn assert_fair(position: &Position, step: &Step) {
    let verdict = judged(position, step.technique, &step.effects).verdict;
    assert_eq!(verdict, Verdict::Right, "{step:?}\nin {position:?}");
    let mut fewer = step.effects.clone();
    let Some(dropped) = fewer.eliminations.pop().filter(|_| !fewer.is_empty()) else { return };
    let judgement = judged(position, step.technique, &fewer);
    let Some(other) = judgement.step else {
        return assert_eq!(judgement.verdict, Verdict::Incomplete, "{step:?}\nin {position:?}");
    };
    check(position, &other).unwrap();
    let mut after = position.clone();
    fewer.apply(&mut after);
    for cell in fewer.eliminations.iter().map(|candidate| candidate.cell) {
        if let Some(digit) = after.marks(cell).single() {
            after.place(cell.with(digit));
        }
    }
    let is_done = other.effects.eliminations.iter().all(|&c| !after.has(c))
        && other.effects.placements.iter().all(|c| after.value(c.cell) == Some(c.digit));
    assert!(is_done, "{other:?} is not whole without {dropped:?}\nin {position:?}");
}

/// Judges those of the guesses that the checker proves, a few of each technique on each board.
/// Returns how many had effects that no listed instance has.
fn assert_fair_to_guesses(
    techniques: &[Technique],
    guess: fn(Technique, &Position, &mut Random) -> naive::Guesses,
) -> usize {
    let mut unlisted = 0;
    for (index, &technique) in techniques.iter().enumerate() {
        let mut tried = 0;
        // An XY-Chain's board has many links, and so many roundabout ways.
        let boards = [drill_positions(technique), drill_positions(XyChain)];
        for position in boards.iter().flat_map(|boards| &boards[..4]) {
            let listed = Finder::new(position, true).all(technique).steps;
            let mut seen: BTreeSet<Effects> = listed.into_iter().map(|step| step.effects).collect();
            let guesses = guess(technique, position, &mut Random::new(12, index as u64));
            let steps =
                guesses.into_iter().map(|(pattern, effects)| Step { technique, effects, pattern });
            let proved: Vec<_> = steps.filter(|step| check(position, step).is_ok()).collect();
            tried += proved.len();
            for step in proved.iter().filter(|step| seen.insert(step.effects.clone())).take(6) {
                assert_fair(position, step);
                unlisted += 1;
            }
        }
        assert!(tried > 0, "no {technique:?} was made");
    }
    unlisted
}

#[test]
fn any_chain_or_loop_is_right() {
    let kinds = [
        XChain,
        XyChain,
        XCycle,
        GroupedXCycle,
        Aic,
        NiceLoop,
        GroupedAic,
        GroupedNiceLoop,
        AlsAic,
    ];
    assert!(assert_fair_to_guesses(&kinds, naive::chains) > 0);
}

#[test]
fn any_choice_of_sets_is_right() {
    assert!(
        assert_fair_to_guesses(&[DeathBlossom, AlignedPairExclusion], |_, board, random| {
            naive::stems(board, random)
        }) > 0
    );
    assert!(
        assert_fair_to_guesses(&[AlsXyChain], |_, board, random| naive::set_chains(board, random))
            > 0
    );
}

#[test]
fn a_branch_may_stop_anywhere() {
    let everywhere = drill_positions(XyChain);
    let mut tried = 0;
    for position in everywhere.iter().take(3) {
        let mut seen = BTreeSet::new();
        let guesses = naive::forcing(position, &mut Random::new(13, 0)).into_iter();
        let steps = guesses.map(|(pattern, effects)| Step {
            technique: CellForcingChain,
            effects,
            pattern,
        });
        let is_new =
            |step: &Step| check(position, step).is_ok() && seen.insert(step.effects.clone());
        for step in steps.filter(is_new).take(10) {
            assert_fair(position, &step);
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn stored_steps_are_right_and_aimed_searches_find_their_like() {
    for technique in Technique::all() {
        let file =
            format!("{}/content/practice/{}.jsonl", env!("CARGO_MANIFEST_DIR"), technique.id());
        let lines = std::fs::read_to_string(file).unwrap_or_default();
        for (index, (line, position)) in lines.lines().zip(drill_positions(technique)).enumerate() {
            let drill: serde_json::Value = serde_json::from_str(line).unwrap();
            // A board on which the answer is "none here" has no step of this technique.
            let step = serde_json::from_value::<Step>(drill["step"].clone()).ok();
            let Some(step) = step.filter(|step| step.technique == technique && index < 5) else {
                continue;
            };
            assert_fair(&position, &step);
            // A listed forcing step may leave out some of what its branches agree on.
            let is_whole = !matches!(step.pattern, Pattern::Forcing(_));
            let within = is_whole.then(|| step.effects.clone());
            let aim = Aim { wanted: step.effects.clone(), within };
            let found = Finder::new(&position, true).aimed(technique, &aim).steps;
            assert_eq!(found.len(), 1, "{step:?}\nin {position:?}");
            check(&position, &found[0]).unwrap_or_else(|flaw| panic!("{flaw}: {found:?}"));
        }
    }
}

#[test]
fn a_net_is_right_even_where_a_chain_would_do() {
    let position = &drill_positions(ContradictionChain)[0];
    let chains = Finder::new(position, true).all(ContradictionChain).steps;
    let verdict = |step: &Step| judged(position, ForcingNet, &step.effects).verdict;
    assert!(chains.iter().any(|step| verdict(step) == Verdict::Right));
}

#[test]
fn removing_the_rest_of_a_cell_is_placing_a_digit() {
    for technique in [BugPlus1, UniqueRectangle1, HiddenSingle] {
        let mut tried = 0;
        for position in drill_positions(technique) {
            let Some(step) = Finder::new(&position, true).first(technique) else { continue };
            let cell = step.effects.candidates().next().unwrap().cell;
            let mut after = position.clone();
            step.effects.apply(&mut after);
            let Some(digit) = after.value(cell).or(after.marks(cell).single()) else { continue };
            let rest = super::marks::rest_of_cell(cell.with(digit), &position);
            let peers = position.geometry().peers(cell) & position.places(digit);
            let tidied = Effects::new(vec![cell.with(digit)], peers.candidates(digit).collect());
            for answer in [Effects::place(cell.with(digit)), Effects::eliminate(rest), tidied] {
                if !answer.is_empty() {
                    let judgement = judged(&position, technique, &answer);
                    assert_eq!(judgement.verdict, Verdict::Right, "{answer:?} in {position:?}");
                    tried += 1;
                }
            }
        }
        assert!(tried > 0, "{technique:?}");
    }
}

#[test]
fn marks_do_not_excuse_one_another() {
    let (position, _) = sample(XWing);
    let solution = brute::examine(&position).unwrap().solution.unwrap();
    let all = position.candidates_in(position.open());
    let everything = Effects::eliminate(all.filter(|c| solution[c.cell.index()] != c.digit));
    assert_eq!(judged(&position, XWing, &everything).verdict, Verdict::Unsupported);
}

#[test]
fn none_here_is_wrong_wherever_some_answer_is_right() {
    let position = drill_positions(XChain).into_iter().find(|position| {
        let finder = Finder::new(position, true);
        let all = Effects::eliminate(position.candidates_in(position.open()));
        finder.all(GroupedAic).steps.is_empty()
            && !finder.aimed(GroupedAic, &Aim::any_of(all)).steps.is_empty()
    });
    let position = position.expect("a board whose grouped chains all have plainer equals");
    assert_eq!(judged(&position, GroupedAic, &Effects::default()).verdict, Verdict::Wrong);
}
