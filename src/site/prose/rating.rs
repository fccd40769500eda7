//! Quotes of how an example's whole puzzle rates: `{{first.rating.score}}`.

use crate::catalogue::Technique;
use crate::grid::Position;
use crate::site::block::Fault;
use crate::site::data;
use crate::solve::{self, Order};

const FACTS: [&str; 4] = ["score", "level", "crux", "steps"];

/// `quote` is one of [`FACTS`] or a technique's id, and then perhaps the name of an order.
pub(super) fn fact(position: &Position, quote: &str, own: &Order) -> Result<String, Fault> {
    let (fact, name) = quote.split_once('.').map_or((quote, None), |(a, b)| (a, Some(b)));
    let named = name.map(|name| {
        Order::named(name).ok_or_else(|| {
            Fault::new(format!("there is no order `{name}`"), data::suggest(name, Order::NAMES))
        })
    });
    let named = named.transpose()?;
    let order = named.as_ref().unwrap_or(own);
    let rating = solve::rate(&position.puzzle(), order)
        .map_err(|why| Fault::new(format!("cannot rate this puzzle: {why}"), "remove the quote"))?;
    let steps = |only: Option<Technique>| {
        let counted = rating.counts.iter().filter(|(one, _)| only.is_none_or(|only| only == *one));
        counted.map(|(_, count)| count).sum::<u32>().to_string()
    };
    Ok(match (fact, Technique::from_id(fact)) {
        ("score", _) => rating.score.to_string(),
        ("level", _) => rating.level(order).into(),
        ("crux", _) => rating.crux.map_or("none", |(_, crux)| crux.name()).into(),
        ("steps", _) => steps(None),
        (_, Ok(technique)) => steps(Some(technique)),
        _ => {
            let help = data::suggest(fact, FACTS) + "; a technique's id counts its steps";
            return Err(Fault::new(format!("a rating has no `{fact}`"), help));
        }
    })
}
