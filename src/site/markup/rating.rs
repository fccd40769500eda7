//! Quotes of how an example's whole puzzle rates: `{{first.rating.score}}` and `{{first.rating.se}}`.

use crate::catalogue::{Technique, level_title};
use crate::formats;
use crate::grid::Position;
use crate::messages::message;
use crate::se;
use crate::site::base::{Cached, Fault, suggest};
use crate::site::index::Index;
use crate::solve::{self, Order};

const FACTS: [&str; 4] = ["score", "level", "crux", "steps"];
/// What may follow `se`.
const FIGURES: [&str; 3] = ["er", "ep", "ed"];

/// `quote` is one of [`FACTS`] or a technique's id, and then perhaps the name of an order. Or
/// it is `se`, and then perhaps one of [`FIGURES`].
pub(super) fn fact(site: &Index<'_>, position: &Position, quote: &str) -> Result<String, Fault> {
    let (fact, name) = quote.split_once('.').map_or((quote, None), |(a, b)| (a, Some(b)));
    if fact == se::NAME {
        return explainer_figure(site, &position.puzzle(), name.unwrap_or("er"));
    } else if name == Some(se::NAME) {
        let help = "write `rating.se` for Sudoku Explainer's rating";
        return Err(Fault::new(format!("`se` has no `{fact}`"), help));
    }
    let named = name.map(|name| {
        Order::named(name).ok_or_else(|| {
            Fault::new(format!("there is no order `{name}`"), suggest::choices(name, Order::NAMES))
        })
    });
    let named = named.transpose()?;
    let order = named.as_ref().unwrap_or(&site.config.order);
    let rating = solve::rate(&position.puzzle(), order)
        .map_err(|why| Fault::new(format!("cannot rate this puzzle: {why}"), "remove the quote"))?;
    let steps = |only: Option<Technique>| {
        let counted = rating.counts.iter().filter(|(one, _)| only.is_none_or(|only| only == *one));
        counted.map(|(_, count)| count).sum::<u32>().to_string()
    };
    Ok(match (fact, Technique::from_id(fact)) {
        ("score", _) => rating.score.to_string(),
        ("level", _) => level_title(site.messages, rating.level(order)),
        ("crux", _) => match rating.crux {
            Some((_, crux)) => site.technique_link(crux).title,
            None => site.messages.text(message!("site-no-crux")),
        },
        ("steps", _) => steps(None),
        (_, Ok(technique)) => steps(Some(technique)),
        _ => {
            let help = suggest::choices(fact, FACTS.into_iter().chain([se::NAME]))
                + "; a technique's id counts its steps";
            return Err(Fault::new(format!("a rating has no `{fact}`"), help));
        }
    })
}

fn explainer_figure(site: &Index<'_>, puzzle: &Position, name: &str) -> Result<String, Fault> {
    let index = FIGURES.iter().position(|&figure| figure == name).ok_or_else(|| {
        let message = format!("Sudoku Explainer's rating has no `{name}`");
        Fault::new(message, suggest::choices(name, FIGURES))
    })?;
    // The hardest puzzles take seconds, which a preview should not pay at every change.
    let (_, rated) = site.cached(&(se::NAME, formats::labelled(puzzle)), || {
        let worded =
            |se::Rating { er, ep, ed }| [er, ep, ed].map(|one| site.messages.text(one.message()));
        Cached::without_files(se::rate(puzzle).map(worded).map_err(|why| why.to_string()))
    });
    match &rated.value {
        Ok(figures) => Ok(figures[index].clone()),
        Err(why) => Err(Fault::new(format!("cannot rate this puzzle: {why}"), "remove the quote")),
    }
}
