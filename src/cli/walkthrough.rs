//! The page that `solve --to page` writes: a whole puzzle, with boards at its key steps.

use std::cmp::Reverse;

use crate::catalogue::{Family, Technique};
use crate::example::{self, ExampleError, Follower};
use crate::formats::{Form, Reading};
use crate::grid::{Position, Variant};
use crate::messages::{Messages, message};
use crate::solve::{Order, Rating};
use crate::step::Step;

/// Beyond this many, the easier steps are told without a board.
const MOST_BOARDS: usize = 30;
/// In a puzzle of singles alone, a board follows at least this often.
const MOST_SINGLES: usize = 12;

/// A step, and the position just before it.
type Move = (Position, Step);

pub(super) fn page(
    messages: &Messages,
    reading: &Reading,
    order: &Order,
) -> Result<String, ExampleError> {
    let path = path(&reading.position, order)?;
    let rating = Rating::of(path.iter().map(|(_, step)| step.technique), order);
    let words = messages.on(reading.position.geometry());
    let steps = path.len();
    let summary = match rating.crux {
        Some((_, hardest)) => message!("walkthrough-summary", steps, technique = hardest.title()),
        None => message!("walkthrough-summary-solved"),
    };
    // A JSON string is also a TOML string.
    let [title, summary] = [message!("walkthrough-title"), summary]
        .map(|text| serde_json::Value::from(words.sentence(text)));
    let mut parts = vec![format!("+++\ntitle = {title}\nsummary = {summary}\n+++"), start(reading)];

    let boards = key_steps(&path, order);
    let (mut last, mut singles) = ("start".to_string(), 0);
    for (index, (position, step)) in path.iter().enumerate() {
        let has_board = boards.contains(&index);
        if is_single(step) && !has_board {
            singles += 1;
            continue;
        }
        let name = format!("step-{}", index + 1);
        let mut keys = format!("name={name} from={last}");
        match singles {
            0 => {}
            _ if is_single(step) => keys += &format!(" singles={singles}"),
            _ => keys += " singles=all",
        }
        keys += &format!(" {}", example::pin(position, step));
        keys += if has_board { " hide=needed" } else { " show=text" };
        // The site that builds the page may solve in another order.
        if example::easier_technique(position, step, &Order::guide(), &[]).is_some() {
            keys += " easier=allow";
        }
        if has_board {
            let (number, technique) = (index + 1, step.technique.title());
            let heading = words.sentence(message!("walkthrough-step", number, technique));
            parts.push(format!("## {heading}"));
        }
        parts.push(format!("```sudoku {keys}\n```"));
        (last, singles) = (name, 0);
    }
    if !path.is_empty() {
        parts.push(format!("## {}", words.sentence(message!("walkthrough-solution"))));
        parts.push(format!("```sudoku name=solution from={last} singles=all technique=none\n```"));
    }
    Ok(parts.join("\n\n"))
}

/// Every step to the end. Singles come first in any order, since a page's blocks play them so.
fn path(start: &Position, order: &Order) -> Result<Vec<Move>, ExampleError> {
    let mut follower = Follower::new(start, order)?;
    let mut path = Vec::new();
    while let Some(mut step) = follower.next_step() {
        if !is_single(&step) {
            // A block can name only an instance that is listed, and a long list is cut short.
            let mut listed = follower.finder().all(step.technique).steps;
            if !listed.is_empty() && listed.iter().all(|other| other.effects != step.effects) {
                step = listed.swap_remove(0);
            }
        }
        let position = follower.finder().position().clone();
        follower.play(&step)?;
        path.push((position, step));
    }
    Ok(path)
}

/// The places in the path of the steps that get a board: the first use of each technique, and
/// every step beyond the basics. Singles get boards only where there is nothing else.
fn key_steps(path: &[Move], order: &Order) -> Vec<usize> {
    let only_singles = path.iter().all(|(_, step)| is_single(step));
    let (mut keys, mut seen) = (Vec::<usize>::new(), Vec::<Technique>::new());
    for (index, (_, step)) in path.iter().enumerate() {
        let (is_new, family) = (!seen.contains(&step.technique), step.technique.family());
        let is_key = match is_single(step) {
            true => {
                let is_due = keys.last().is_some_and(|last| index - last > MOST_SINGLES);
                only_singles && (is_new || is_due)
            }
            false => is_new || !family.is_basic(),
        };
        keys.extend(is_key.then_some(index));
        seen.extend(is_new.then_some(step.technique));
    }
    keys.sort_by_key(|&index| Reverse(order.score(path[index].1.technique)));
    keys.truncate(MOST_BOARDS);
    keys
}

fn is_single(step: &Step) -> bool {
    step.technique.family() == Family::Singles
}

/// The block that holds the puzzle, from which all the others follow.
fn start(reading: &Reading) -> String {
    let position = &reading.position;
    let form = if Form::Line.loses(position).is_some() { Form::Library } else { Form::Line };
    let variant = match position.geometry().variant() {
        Variant::Classic => String::new(),
        variant => format!(" variant={}", variant.id()),
    };
    format!("```sudoku name=start{variant} technique=none\n{}\n```", form.write(reading))
}
