//! One row per technique, in the order in which the `guide` solves. The names are in
//! `static/locales/en/catalogue.ftl`.

use super::{Class, Family, Row, Scope};

macro_rules! techniques {
    ($($variant:ident $id:literal $family:ident $scope:ident $score:literal
       $class:ident $default:literal;)*) => {
        /// A solving technique. Techniques sort in the catalogue's order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Technique {
            $($variant,)*
        }

        pub(super) const ROWS: &[Row] = &[$(Row {
            technique: Technique::$variant,
            id: $id,
            family: Family::$family,
            scope: Scope::$scope,
            score: $score,
            class: Class::$class,
            in_default_order: $default,
        },)*];
    };
}

// Variant, id, family, scope, score, class, whether it is in the default order.
techniques! {
    FullHouse "full-house" Singles Everywhere 4 Beginner true;
    NakedSingle "naked-single" Singles Everywhere 4 Beginner true;
    HiddenSingle "hidden-single" Singles Everywhere 14 Beginner true;
    CageCombinations "cage-combinations" Killer Cages 10 Beginner true;
    LockedPair "locked-pair" Intersections Everywhere 40 Medium true;
    LockedTriple "locked-triple" Intersections Everywhere 60 Medium true;
    Pointing "pointing" Intersections Everywhere 50 Medium true;
    Claiming "claiming" Intersections Everywhere 50 Medium true;
    CageLockedDigit "cage-locked-digit" Killer Cages 50 Medium true;
    RuleOf45 "rule-of-45" Killer Cages 60 Medium true;
    LawOfLeftovers "law-of-leftovers" Intersections Regions 100 Hard false;
    NakedPair "naked-pair" Subsets Everywhere 60 Medium true;
    NakedTriple "naked-triple" Subsets Everywhere 80 Medium true;
    HiddenPair "hidden-pair" Subsets Everywhere 70 Medium true;
    HiddenTriple "hidden-triple" Subsets Everywhere 100 Medium true;
    NakedQuad "naked-quad" Subsets Everywhere 120 Hard true;
    HiddenQuad "hidden-quad" Subsets Everywhere 150 Hard true;
    XWing "x-wing" Fish Everywhere 140 Hard true;
    Swordfish "swordfish" Fish Everywhere 150 Hard true;
    Jellyfish "jellyfish" Fish Everywhere 160 Hard true;
    Squirmbag "squirmbag" Fish Everywhere 470 Unfair false;
    Whale "whale" Fish Everywhere 470 Unfair false;
    Leviathan "leviathan" Fish Everywhere 470 Unfair false;
    RemotePair "remote-pair" Chains NineByNine 110 Hard true;
    ChuteRemotePair "chute-remote-pair" Wings Chutes 110 Hard true;
    BugPlus1 "bug-plus-1" Uniqueness NineByNine 100 Hard true;
    Skyscraper "skyscraper" SingleDigit Everywhere 130 Hard true;
    TwoStringKite "two-string-kite" SingleDigit Everywhere 150 Hard true;
    TurbotFish "turbot-fish" SingleDigit Everywhere 120 Hard true;
    EmptyRectangle "empty-rectangle" SingleDigit Chutes 120 Hard true;
    WWing "w-wing" Wings Everywhere 150 Hard true;
    MWing "m-wing" Wings NineByNine 170 Hard false;
    SWing "s-wing" Wings NineByNine 170 Hard false;
    LWing "l-wing" Wings NineByNine 180 Hard false;
    HWing "h-wing" Wings NineByNine 180 Hard false;
    EmptyRectanglePair "empty-rectangle-pair" Wings Chutes 200 Hard false;
    XyWing "xy-wing" Wings Everywhere 160 Hard true;
    XyzWing "xyz-wing" Wings Everywhere 180 Hard true;
    WxyzWing "wxyz-wing" Wings Everywhere 200 Hard true;
    UniqueRectangle1 "unique-rectangle-1" Uniqueness NineByNine 100 Hard true;
    UniqueRectangle2 "unique-rectangle-2" Uniqueness NineByNine 100 Hard true;
    UniqueRectangle3 "unique-rectangle-3" Uniqueness NineByNine 100 Hard true;
    UniqueRectangle4 "unique-rectangle-4" Uniqueness NineByNine 100 Hard true;
    UniqueRectangle5 "unique-rectangle-5" Uniqueness NineByNine 100 Hard true;
    UniqueRectangle6 "unique-rectangle-6" Uniqueness NineByNine 100 Hard true;
    HiddenRectangle "hidden-rectangle" Uniqueness NineByNine 100 Hard true;
    AvoidableRectangle1 "avoidable-rectangle-1" Uniqueness NineByNine 100 Hard true;
    AvoidableRectangle2 "avoidable-rectangle-2" Uniqueness NineByNine 100 Hard true;
    ExtendedRectangle "extended-rectangle" Uniqueness NineByNine 110 Hard true;
    BugLite "bug-lite" Uniqueness NineByNine 130 Hard true;
    BugPlusN "bug-plus-n" Uniqueness NineByNine 150 Hard false;
    ReverseBug "reverse-bug" Uniqueness Uncaged 200 Unfair false;
    FinnedXWing "finned-x-wing" FinnedFish Everywhere 130 Hard true;
    SashimiXWing "sashimi-x-wing" FinnedFish Everywhere 150 Hard true;
    FinnedSwordfish "finned-swordfish" FinnedFish Everywhere 200 Unfair true;
    SashimiSwordfish "sashimi-swordfish" FinnedFish Everywhere 240 Unfair true;
    FinnedJellyfish "finned-jellyfish" FinnedFish Everywhere 250 Unfair true;
    SashimiJellyfish "sashimi-jellyfish" FinnedFish Everywhere 260 Unfair true;
    SiameseFish "siamese-fish" FinnedFish Everywhere 260 Unfair false;
    SueDeCoq "sue-de-coq" AlmostLocked NineByNine 250 Unfair true;
    AlmostLockedCandidates "almost-locked-candidates" AlmostLocked NineByNine 240 Unfair false;
    SimpleColouring "simple-colouring" Colouring NineByNine 150 Hard true;
    MultiColouring "multi-colouring" Colouring NineByNine 200 Hard true;
    Medusa "3d-medusa" Colouring NineByNine 250 Unfair true;
    XChain "x-chain" Chains Everywhere 260 Unfair true;
    Guardians "guardians" SingleDigit NineByNine 280 Unfair false;
    XCycle "x-cycle" Chains Everywhere 280 Unfair true;
    GroupedXCycle "grouped-x-cycle" Chains Everywhere 300 Unfair true;
    XyChain "xy-chain" Chains Everywhere 260 Unfair true;
    VwxyzWing "vwxyz-wing" Wings Everywhere 270 Unfair true;
    TwinnedXyChains "twinned-xy-chains" Chains NineByNine 300 Unfair true;
    NiceLoop "nice-loop" Chains Everywhere 280 Unfair true;
    GroupedNiceLoop "grouped-nice-loop" Chains Everywhere 300 Unfair true;
    AlsXz "als-xz" AlmostLocked NineByNine 300 Unfair true;
    XyzRing "xyz-ring" Wings NineByNine 300 Unfair false;
    AlsWWing "als-w-wing" AlmostLocked NineByNine 330 Unfair false;
    AlsXyWing "als-xy-wing" AlmostLocked NineByNine 320 Unfair true;
    AlsXyChain "als-xy-chain" AlmostLocked NineByNine 340 Unfair true;
    Aic "aic" Chains Everywhere 320 Unfair true;
    GroupedAic "grouped-aic" Chains Everywhere 340 Unfair true;
    AlsAic "als-aic" Chains NineByNine 360 Unfair true;
    UrAic "ur-aic" Uniqueness NineByNine 360 Unfair true;
    DeathBlossom "death-blossom" AlmostLocked NineByNine 360 Unfair true;
    FrankenXWing "franken-x-wing" ComplexFish NineByNine 300 Unfair true;
    FrankenSwordfish "franken-swordfish" ComplexFish NineByNine 350 Unfair true;
    FrankenJellyfish "franken-jellyfish" ComplexFish NineByNine 370 Unfair false;
    FinnedFrankenXWing "finned-franken-x-wing" ComplexFish NineByNine 390 Unfair true;
    FinnedFrankenSwordfish "finned-franken-swordfish" ComplexFish NineByNine 410 Unfair true;
    FinnedFrankenJellyfish "finned-franken-jellyfish" ComplexFish NineByNine 430 Unfair false;
    MutantFish "mutant-fish" ComplexFish NineByNine 450 Extreme false;
    FinnedMutantFish "finned-mutant-fish" ComplexFish NineByNine 470 Extreme false;
    AlignedPairExclusion "aligned-pair-exclusion" AlmostLocked NineByNine 320 Unfair true;
    AlignedTripletExclusion "aligned-triplet-exclusion" AlmostLocked NineByNine 360 Unfair false;
    Fireworks "fireworks" Exotic Chutes 400 Extreme true;
    Tridagon "tridagon" Exotic Chutes 400 Extreme true;
    BivalueOddagon "bivalue-oddagon" Exotic NineByNine 350 Extreme false;
    SymmetricalPlacement "symmetrical-placement" Uniqueness Uncaged 400 Extreme false;
    SkLoop "sk-loop" Exotic Chutes 400 Extreme true;
    MultiSectorLockedSet "multi-sector-locked-set" Exotic NineByNine 450 Extreme false;
    Exocet "exocet" Exotic Chutes 450 Extreme true;
    DoubleExocet "double-exocet" Exotic Chutes 480 Extreme false;
    KrakenFish "kraken-fish" ComplexFish NineByNine 500 Extreme false;
    PatternOverlay "pattern-overlay" LastResort NineByNine 500 Extreme true;
    DigitForcingChain "digit-forcing-chain" Forcing NineByNine 500 Extreme true;
    ContradictionChain "contradiction-chain" Forcing NineByNine 500 Extreme true;
    CellForcingChain "cell-forcing-chain" Forcing NineByNine 550 Extreme true;
    UnitForcingChain "unit-forcing-chain" Forcing NineByNine 550 Extreme true;
    UrForcingChain "ur-forcing-chain" Uniqueness NineByNine 550 Extreme false;
    ForcingNet "forcing-net" Forcing NineByNine 700 Extreme true;
    NestedForcingNet "nested-forcing-net" Forcing NineByNine 1500 Extreme true;
    BruteForce "brute-force" LastResort Everywhere 10000 Extreme true;
}
