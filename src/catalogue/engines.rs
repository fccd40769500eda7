//! Which engine finds and checks each technique.
//!
//! Each engine has an enum of its own techniques, which its finder and its checker match in full.
//! So a new technique does not compile until it is listed here and has both.

use super::Technique;

macro_rules! engines {
    ($($engine:ident($own:ident) { $($technique:ident,)* })*) => {
        /// The search that finds a technique.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Engine {
            $($engine,)*
        }

        /// A technique, as one of its engine's own.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum ByEngine {
            $($engine($own),)*
        }

        $(
            // The variants have the same names as in `Technique`.
            #[allow(clippy::enum_variant_names)]
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub(crate) enum $own {
                $($technique,)*
            }

            impl From<$own> for Technique {
                #[inline]
                fn from(own: $own) -> Self {
                    match own {
                        $($own::$technique => Self::$technique,)*
                    }
                }
            }
        )*

        impl Technique {
            #[inline]
            pub(crate) fn by_engine(self) -> ByEngine {
                match self {
                    $($(Self::$technique => ByEngine::$engine($own::$technique),)*)*
                }
            }

            pub(crate) fn engine(self) -> Engine {
                match self.by_engine() {
                    $(ByEngine::$engine(_) => Engine::$engine,)*
                }
            }
        }
    };
}

engines! {
    Basics(BasicTechnique) {
        FullHouse, NakedSingle, HiddenSingle, LockedPair, LockedTriple, Pointing, Claiming,
        NakedPair, NakedTriple, HiddenPair, HiddenTriple, NakedQuad, HiddenQuad,
    }
    Killer(KillerTechnique) {
        CageCombinations, CageLockedDigit, RuleOf45,
    }
    Leftovers(LeftoverTechnique) {
        LawOfLeftovers,
    }
    Fish(FishTechnique) {
        XWing, Swordfish, Jellyfish, Squirmbag, Whale, Leviathan, FinnedXWing, SashimiXWing,
        FinnedSwordfish, SashimiSwordfish, FinnedJellyfish, SashimiJellyfish, SiameseFish,
        FrankenXWing, FrankenSwordfish, FrankenJellyfish, FinnedFrankenXWing,
        FinnedFrankenSwordfish, FinnedFrankenJellyfish, MutantFish, FinnedMutantFish,
    }
    Templates(TemplateTechnique) {
        PatternOverlay,
    }
    Chains(ChainTechnique) {
        RemotePair, ChuteRemotePair, Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, WWing,
        XChain, XCycle, GroupedXCycle, XyChain, NiceLoop, GroupedNiceLoop, Aic, GroupedAic, AlsAic,
        UrAic, MWing, SWing, LWing, HWing,
    }
    Colouring(ColouringTechnique) {
        SimpleColouring, MultiColouring, Medusa,
    }
    Sets(SetTechnique) {
        XyWing, XyzWing, WxyzWing, SueDeCoq, VwxyzWing, AlsXz, AlsXyWing, AlsXyChain, DeathBlossom,
        AlignedPairExclusion, EmptyRectanglePair, XyzRing, AlsWWing, AlmostLockedCandidates,
        AlignedTripletExclusion,
    }
    Uniqueness(UniquenessTechnique) {
        BugPlus1, UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4,
        UniqueRectangle5, UniqueRectangle6, HiddenRectangle, AvoidableRectangle1,
        AvoidableRectangle2, ExtendedRectangle, BugLite, BugPlusN, BivalueOddagon,
    }
    Exotic(ExoticTechnique) {
        TwinnedXyChains, Fireworks, Tridagon, SkLoop, MultiSectorLockedSet, Exocet, DoubleExocet,
        Guardians, ReverseBug, SymmetricalPlacement,
    }
    Forcing(ForcingTechnique) {
        KrakenFish, DigitForcingChain, ContradictionChain, CellForcingChain, UnitForcingChain,
        UrForcingChain, ForcingNet,
    }
    Nested(NestedTechnique) {
        NestedForcingNet,
    }
    BruteForce(BruteForceTechnique) {
        BruteForce,
    }
}
