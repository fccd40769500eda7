//! A block with `from`: it starts where an earlier one ended, and plays only singles.

use super::keys::{Keys, Singles, Subject};
use crate::eureka::{self, ChainError};
use crate::example::{self, Follower};
use crate::find::Finder;
use crate::grid::{Candidate, Position};
use crate::site::base::Fault;
use crate::solve::Order;
use crate::step::{Effects, Step};

/// At most this many missing steps are named.
const LISTED: usize = 5;

/// Moves the block's position on to where its step applies, and gives the singles on the way.
/// If the step never applies, the position is left where the reason is clearest.
pub(super) fn advance(
    keys: &mut Keys<'_>,
    from: &str,
    order: &Order,
) -> Result<Vec<Candidate>, Fault> {
    let has_step = matches!(keys.subject, Subject::Step | Subject::Chain(_));
    if !has_step && keys.singles == Singles::Count(0) {
        return Ok(Vec::new());
    }
    let mut follower = Follower::new(&keys.reading.position, order)?;
    play_first(&mut follower, keys.singles, from)?;
    let spared = keys.request.expect.clone().unwrap_or_default();
    // How near the step has come to applying, and the position and singles at that point.
    let mut nearest = (0, keys.reading.position.clone(), Vec::new());
    while let Err(progress) = applies(keys, follower.finder(), order) {
        if progress > nearest.0 || nearest.0 == 0 {
            nearest = (progress, follower.finder().position().clone(), follower.singles.clone());
        }
        let Some(single) = follower.next_single(&spared) else {
            let (_, position, singles) = nearest;
            keys.reading.position = position;
            return why_stuck(follower, keys, from, order).map_or(Ok(singles), Err);
        };
        follower.play(&single)?;
    }
    keys.reading.position = follower.finder().position().clone();
    Ok(follower.singles)
}

/// Why the singles have run out short of the step, unless the fault lies in the step itself.
fn why_stuck(follower: Follower<'_>, keys: &Keys<'_>, from: &str, order: &Order) -> Option<Fault> {
    let stuck = follower.finder().position().clone();
    let is_possible = |finder: &Finder| {
        let mut expected = keys.request.expect.iter().flat_map(Effects::candidates);
        expected.all(|candidate| finder.position().has(candidate))
            && applies(keys, finder, order).is_ok()
    };
    if let Some([first, rest @ ..]) = follower.steps_before(is_possible).as_deref() {
        return Some(missing(from, &stuck, first, rest));
    }
    keys.reading.position.is_solved().then(|| {
        Fault::new(
            format!("after `{from}`, singles finish the puzzle without this step"),
            "remove the block, or show the solution with `technique=none singles=all`",
        )
    })
}

/// Plays the singles that `singles` asks for.
fn play_first(follower: &mut Follower<'_>, singles: Singles, from: &str) -> Result<(), Fault> {
    while singles != Singles::Count(follower.singles.len()) {
        match (follower.next_single(&Effects::default()), singles) {
            (Some(single), _) => follower.play(&single)?,
            (None, Singles::All) => break,
            (None, Singles::Count(wanted)) => {
                let played = follower.singles.len();
                return Err(Fault::new(
                    format!(
                        "`singles` asks for {wanted}, but after `{from}` they stop at {played}"
                    ),
                    "ask for fewer, or use `singles=all`",
                ));
            }
        }
    }
    Ok(())
}

/// Whether the block's step can be made here. If not, a number that grows as it comes nearer.
fn applies(keys: &Keys<'_>, finder: &Finder, order: &Order) -> Result<(), usize> {
    let position = finder.position();
    match (&keys.subject, keys.request.technique) {
        (Subject::Chain(chain), _) => {
            match eureka::verify(position, chain, order.allows_uniqueness()) {
                // No single will mend its spelling, which is reported where the chain is drawn.
                Ok(_) | Err(ChainError::Syntax(_)) => Ok(()),
                Err(why) => {
                    Err(why.links_passed().saturating_add(usize::from(!position.is_solved())))
                }
            }
        }
        (Subject::Step, Some(technique)) => {
            let steps = finder.all(technique).steps;
            match steps.iter().any(|step| keys.request.accepts(position, step)) {
                true => Ok(()),
                false => Err(usize::from(!steps.is_empty())),
            }
        }
        (Subject::Step | Subject::NearMiss { .. } | Subject::Board, _) => Ok(()),
    }
}

fn missing(from: &str, stuck: &Position, first: &Step, rest: &[Step]) -> Fault {
    let name = |step: &Step| {
        format!("`{}` ({})", step.technique.id(), step.effects.code(stuck.geometry()))
    };
    let mut steps: Vec<_> = [first].into_iter().chain(rest).take(LISTED).map(name).collect();
    steps.extend((rest.len() >= LISTED).then(|| format!("{} more", rest.len() + 1 - LISTED)));
    Fault::new(
        format!(
            "singles alone do not lead from `{from}` to this step; the solver first needs {}",
            steps.join(", then ")
        ),
        format!(
            "put a named block with `from={from} singles=all {}` before this one, and go on from \
             that; add `show=text` to tell it without a board",
            example::pin(stuck, first)
        ),
    )
}
