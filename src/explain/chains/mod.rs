//! Explains a chain, link by link.

mod explainer;
mod general;
mod introduction;
mod links;
mod loops;
mod notation;
mod pairs;
mod single_digit;
mod wings;

use super::ExplanationBuilder;
use crate::catalogue::{ByEngine, ChainTechnique};
use crate::step::chain::{Chain, Closure};
use explainer::ChainExplainer;
use introduction::Introduction;

pub(super) fn explain(out: &mut ExplanationBuilder, chain: &Chain) {
    use ChainTechnique::*;
    if chain.closure == Closure::Paired {
        out.whole_notation(notation::write_paired(
            out.words,
            out.position,
            chain,
            &out.step.effects,
        ));
    } else {
        out.notation(notation::write(out.words, out.position, chain));
    }
    // The checker accepts no chain under the name of another engine.
    let technique = match out.step.technique.by_engine() {
        ByEngine::Chains(technique) => technique,
        _ => Aic,
    };
    let mut explainer = ChainExplainer::new(out, chain);
    match technique {
        Skyscraper => explainer.skyscraper(),
        TwoStringKite => explainer.kite(),
        TurbotFish => explainer.turbot_fish(),
        EmptyRectangle => explainer.empty_rectangle(),
        WWing => explainer.w_wing(),
        MWing | SWing | LWing | HWing => explainer.three_link_wing(),
        ChuteRemotePair => explainer.chute_remote_pair(),
        RemotePair => explainer.remote_pair(),
        XyChain => explainer.general(Introduction::BivalueCells),
        XChain | XCycle => explainer.general(Introduction::OneDigit),
        GroupedXCycle => explainer.general(Introduction::OneDigitInGroups),
        Aic | NiceLoop | GroupedAic | GroupedNiceLoop | AlsAic | UrAic => {
            explainer.general(Introduction::StrongLinks);
        }
    }
}
