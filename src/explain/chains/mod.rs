//! Chains, told link by link.

mod general;
mod narrator;
mod notation;
mod single_digit;
mod twins;

use super::ExplanationBuilder;
use crate::catalogue::Technique;
use crate::step::chain::{Chain, Closure};
use narrator::Narrator;

pub(super) fn tell(t: &mut ExplanationBuilder, chain: &Chain) {
    if chain.closure == Closure::Paired {
        t.whole_notation(notation::write_paired(t.position, chain, &t.step.effects));
    } else {
        t.notation(notation::write(t.position, chain));
    }
    let technique = t.step.technique;
    let n = &mut Narrator::new(t, chain);
    match (technique, chain.closure) {
        (Technique::Skyscraper, _) => single_digit::skyscraper(n),
        (Technique::TwoStringKite, _) => single_digit::kite(n),
        (Technique::TurbotFish, _) => single_digit::turbot(n),
        (Technique::EmptyRectangle, _) => single_digit::empty_rectangle(n),
        (Technique::WWing, _) => twins::w_wing(n),
        (Technique::ChuteRemotePair, _) => twins::chute_remote_pair(n),
        (Technique::RemotePair, _) => twins::remote_pair(n),
        (_, Closure::Continuous) => general::continuous(n),
        (_, Closure::Through(victim)) => general::through(n, victim),
        _ if chain.ends()[0] == chain.ends()[1] || chain.ends()[1].0.is_empty() => {
            general::forced(n)
        }
        _ => general::open(n),
    }
}
