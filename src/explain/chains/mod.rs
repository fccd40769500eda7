//! Explains a chain, link by link.

mod explainer;
mod general;
mod introduction;
mod links;
mod loops;
mod notation;
mod pairs;
mod single_digit;

use super::ExplanationBuilder;
use crate::catalogue::Technique;
use crate::step::chain::{Chain, Closure};
use explainer::ChainExplainer;
use introduction::Introduction;

pub(super) fn explain(out: &mut ExplanationBuilder, chain: &Chain) {
    use Technique::*;
    if chain.closure == Closure::Paired {
        out.whole_notation(notation::write_paired(out.position, chain, &out.step.effects));
    } else {
        out.notation(notation::write(out.position, chain));
    }
    let technique = out.step.technique;
    let mut explainer = ChainExplainer::new(out, chain);
    match technique {
        Skyscraper => explainer.skyscraper(),
        TwoStringKite => explainer.kite(),
        TurbotFish => explainer.turbot_fish(),
        EmptyRectangle => explainer.empty_rectangle(),
        WWing => explainer.w_wing(),
        ChuteRemotePair => explainer.chute_remote_pair(),
        RemotePair => explainer.remote_pair(),
        XyChain => explainer.general(Introduction::BivalueCells),
        XChain | XCycle => explainer.general(Introduction::OneDigit),
        GroupedXCycle => explainer.general(Introduction::OneDigitInGroups),
        Aic | NiceLoop | GroupedAic | GroupedNiceLoop | AlsAic | UrAic => {
            explainer.general(Introduction::StrongLinks);
        }
        // The checker accepts no chain under these names. They are listed so that a new technique
        // does not compile until it has an arm here.
        FullHouse
        | NakedSingle
        | HiddenSingle
        | CageCombinations
        | LockedPair
        | LockedTriple
        | Pointing
        | Claiming
        | CageLockedDigit
        | RuleOf45
        | NakedPair
        | NakedTriple
        | HiddenPair
        | HiddenTriple
        | NakedQuad
        | HiddenQuad
        | XWing
        | Swordfish
        | Jellyfish
        | Squirmbag
        | Whale
        | Leviathan
        | BugPlus1
        | XyWing
        | XyzWing
        | WxyzWing
        | UniqueRectangle1
        | UniqueRectangle2
        | UniqueRectangle3
        | UniqueRectangle4
        | UniqueRectangle5
        | UniqueRectangle6
        | HiddenRectangle
        | AvoidableRectangle1
        | AvoidableRectangle2
        | ExtendedRectangle
        | BugLite
        | FinnedXWing
        | SashimiXWing
        | FinnedSwordfish
        | SashimiSwordfish
        | FinnedJellyfish
        | SashimiJellyfish
        | SiameseFish
        | SueDeCoq
        | SimpleColouring
        | MultiColouring
        | Medusa
        | VwxyzWing
        | TwinnedXyChains
        | AlsXz
        | AlsXyWing
        | AlsXyChain
        | DeathBlossom
        | FrankenXWing
        | FrankenSwordfish
        | FrankenJellyfish
        | FinnedFrankenXWing
        | FinnedFrankenSwordfish
        | FinnedFrankenJellyfish
        | MutantFish
        | FinnedMutantFish
        | AlignedPairExclusion
        | Fireworks
        | Tridagon
        | SkLoop
        | MultiSectorLockedSet
        | Exocet
        | DoubleExocet
        | KrakenFish
        | PatternOverlay
        | DigitForcingChain
        | ContradictionChain
        | CellForcingChain
        | UnitForcingChain
        | UrForcingChain
        | ForcingNet
        | BruteForce => explainer.general(Introduction::StrongLinks),
    }
}
