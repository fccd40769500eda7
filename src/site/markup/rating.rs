//! Quotes of how an example's whole puzzle rates: `{{first.rating.score}}`.

use crate::catalogue::{Technique, level_title};
use crate::grid::Position;
use crate::messages::message;
use crate::site::base::{Fault, suggest};
use crate::site::index::Index;
use crate::solve::{self, Order};

const FACTS: [&str; 4] = ["score", "level", "crux", "steps"];

/// `quote` is one of [`FACTS`] or a technique's id, and then perhaps the name of an order.
pub(super) fn fact(site: &Index<'_>, position: &Position, quote: &str) -> Result<String, Fault> {
    let (fact, name) = quote.split_once('.').map_or((quote, None), |(a, b)| (a, Some(b)));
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
            let help = suggest::choices(fact, FACTS) + "; a technique's id counts its steps";
            return Err(Fault::new(format!("a rating has no `{fact}`"), help));
        }
    })
}
