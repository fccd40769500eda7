//! A block that draws the author's own chain.

use super::keys::Keys;
use crate::catalogue::Technique;
use crate::check::check;
use crate::eureka::{self, ChainError};
use crate::example::{Example, ExampleError};
use crate::site::base::Fault;
use crate::solve::{Order, Solver};
use crate::step::Step;

/// Bare digits are solved forwards until the chain holds.
pub(super) fn verify(
    keys: &Keys<'_>,
    chain: &str,
    taught: Option<Technique>,
    order: &Order,
) -> Result<Example, Fault> {
    let solver = Solver::new(&keys.reading.position, order);
    let mut solver = solver.map_err(|why| Fault::from(ExampleError::Unsolvable(why)))?;
    let mut step = first_proof(&mut solver, chain, keys.reading.has_marks, order)?;
    let position = solver.current().clone();
    if let Some(technique) = keys.request.technique.or(taught) {
        let renamed = Step { technique, ..step.clone() };
        match check(&position, &renamed) {
            Ok(()) => step = renamed,
            Err(flaw) if keys.request.technique.is_some() => {
                let message = format!("this chain is not a `{}`: {flaw}", technique.id());
                return Err(Fault::new(
                    message,
                    format!("use `technique={}`, or leave the key out", step.technique.id()),
                ));
            }
            Err(_) => {}
        }
    }
    if keys.request.expect.as_ref().is_some_and(|expect| *expect != step.effects) {
        let message = format!("this chain gives `{}`", step.effects.text(position.geometry()));
        return Err(Fault::new(message, "make `expect` say so, or correct the chain"));
    }
    let needed = order.reaches(step.technique, solver.finder());
    Ok(Example {
        position,
        solution: solver.solution().clone(),
        step,
        needed,
        instances: 1,
        has_twin: false,
    })
}

/// Leaves the solver where the chain first holds. If it never does, the fault is the one in the
/// position where most of its links hold.
fn first_proof(
    solver: &mut Solver<'_>,
    chain: &str,
    has_marks: bool,
    order: &Order,
) -> Result<Step, Fault> {
    let verify =
        |solver: &Solver<'_>| eureka::verify(solver.current(), chain, order.allows_uniqueness());
    let mut furthest = match verify(solver) {
        Ok(step) => return Ok(step),
        Err(fault @ ChainError::Syntax(_)) => return Err(Fault::new(fault, "correct the chain")),
        Err(fault) => fault,
    };
    let (mut steps, mut place) = (0, String::new());
    while !has_marks && solver.next().is_some() {
        steps += 1;
        match verify(solver) {
            Ok(step) => return Ok(step),
            Err(fault) if fault.links_passed() > furthest.links_passed() => {
                (furthest, place) = (
                    fault,
                    format!("the chain gets furthest after the solver’s step {steps}, where "),
                );
            }
            Err(_) => {}
        }
    }
    let help = "correct the chain, or give the pencil marks on which it holds";
    Err(Fault::new(format!("{place}{furthest}"), help))
}
