//! How techniques relate. A build verifies each relation on the special technique's examples.

use super::Technique::{self, *};

/// In what way one technique is another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kinship {
    /// The general technique has every effect that this one has.
    SpecialCase,
    /// The other technique has the same effects from what this one leaves over, where the two
    /// sizes add up to the unit's empty cells, or to the lines that still need the digit.
    Complement,
}

/// `special` is a special case, or the complement, of `general`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Relation {
    pub(crate) special: Technique,
    pub(crate) kinship: Kinship,
    pub(crate) general: Technique,
}

impl Technique {
    /// Whether `general` makes every step that this does, directly or through other relations.
    pub(crate) fn is_special_case_of(self, general: Self) -> bool {
        let own = RELATIONS.iter().filter(|one| one.special == self);
        own.filter(|one| one.kinship == Kinship::SpecialCase)
            .any(|one| one.general == general || one.general.is_special_case_of(general))
    }
}

const fn case(special: Technique, general: Technique) -> Relation {
    Relation { special, kinship: Kinship::SpecialCase, general }
}

const fn complement(special: Technique, general: Technique) -> Relation {
    Relation { special, kinship: Kinship::Complement, general }
}

/// Only the nearest generalisations are listed: the rest follow.
pub(crate) const RELATIONS: &[Relation] = &[
    case(FullHouse, NakedSingle),
    case(FullHouse, HiddenSingle),
    case(LockedPair, NakedPair),
    case(LockedTriple, NakedTriple),
    case(Pointing, PatternOverlay),
    case(Claiming, PatternOverlay),
    complement(NakedPair, HiddenPair),
    complement(NakedPair, HiddenTriple),
    complement(NakedPair, HiddenQuad),
    complement(NakedTriple, HiddenPair),
    complement(NakedTriple, HiddenTriple),
    complement(NakedTriple, HiddenQuad),
    complement(NakedQuad, HiddenPair),
    complement(NakedQuad, HiddenTriple),
    complement(NakedQuad, HiddenQuad),
    case(XWing, XCycle),
    case(Swordfish, PatternOverlay),
    complement(Swordfish, XWing),
    case(Jellyfish, PatternOverlay),
    complement(Jellyfish, XWing),
    complement(Jellyfish, Swordfish),
    case(Squirmbag, PatternOverlay),
    complement(Squirmbag, XWing),
    complement(Squirmbag, Swordfish),
    complement(Squirmbag, Jellyfish),
    case(Whale, PatternOverlay),
    complement(Whale, XWing),
    complement(Whale, Swordfish),
    case(Leviathan, PatternOverlay),
    complement(Leviathan, XWing),
    case(RemotePair, XyChain),
    case(ChuteRemotePair, GroupedAic),
    case(Skyscraper, TurbotFish),
    case(Skyscraper, SashimiXWing),
    case(TwoStringKite, TurbotFish),
    case(TurbotFish, XChain),
    case(EmptyRectangle, GroupedXCycle),
    case(WWing, Aic),
    case(WWing, AlsWWing),
    case(MWing, NiceLoop),
    case(SWing, Aic),
    case(LWing, Aic),
    case(HWing, Aic),
    case(EmptyRectanglePair, GroupedNiceLoop),
    case(XyWing, XyChain),
    case(XyWing, AlsXz),
    case(XyWing, AlsXyWing),
    case(XyWing, DeathBlossom),
    case(XyzWing, AlsXz),
    case(XyzWing, AlignedPairExclusion),
    case(XyzWing, AlignedTripletExclusion),
    case(WxyzWing, AlsXz),
    case(UniqueRectangle2, UrAic),
    case(UniqueRectangle3, UrForcingChain),
    case(UniqueRectangle4, UrForcingChain),
    case(UniqueRectangle6, UrForcingChain),
    case(HiddenRectangle, UrForcingChain),
    case(UrAic, UrForcingChain),
    case(FinnedXWing, GroupedXCycle),
    case(SashimiXWing, GroupedXCycle),
    case(FinnedSwordfish, PatternOverlay),
    case(SashimiSwordfish, PatternOverlay),
    case(FinnedJellyfish, PatternOverlay),
    case(SashimiJellyfish, PatternOverlay),
    case(SiameseFish, PatternOverlay),
    case(SimpleColouring, XChain),
    case(MultiColouring, XChain),
    case(Medusa, NiceLoop),
    case(XChain, Aic),
    case(Guardians, PatternOverlay),
    case(XCycle, NiceLoop),
    case(XCycle, PatternOverlay),
    case(GroupedXCycle, GroupedNiceLoop),
    case(GroupedXCycle, PatternOverlay),
    case(XyChain, Aic),
    case(NiceLoop, ContradictionChain),
    case(GroupedNiceLoop, ContradictionChain),
    case(AlsXz, AlsAic),
    case(XyzRing, AlsAic),
    case(AlsWWing, AlsAic),
    case(AlsXyWing, AlsAic),
    case(AlsXyChain, AlsAic),
    case(Aic, NiceLoop),
    case(Aic, DigitForcingChain),
    case(GroupedAic, DigitForcingChain),
    case(FrankenXWing, PatternOverlay),
    case(FrankenSwordfish, PatternOverlay),
    case(FrankenJellyfish, PatternOverlay),
    case(FinnedFrankenXWing, PatternOverlay),
    case(FinnedFrankenSwordfish, PatternOverlay),
    case(FinnedFrankenJellyfish, PatternOverlay),
    case(MutantFish, PatternOverlay),
    case(FinnedMutantFish, PatternOverlay),
    case(DigitForcingChain, ContradictionChain),
    case(CellForcingChain, ContradictionChain),
    case(UnitForcingChain, ContradictionChain),
    case(SkLoop, MultiSectorLockedSet),
];
