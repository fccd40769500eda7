//! One row per technique, in the order in which the `guide` solves. The names are in
//! `static/locales/en/catalogue.ftl`.

use super::{Class, Engine, Family, Row, Scope};

macro_rules! techniques {
    ($($variant:ident $id:literal $family:ident $engine:ident $scope:ident $score:literal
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
            engine: Engine::$engine,
            scope: Scope::$scope,
            score: $score,
            class: Class::$class,
            in_default_order: $default,
        },)*];
    };
}

// Variant, id, family, engine, scope, score, class, whether it is in the default order.
techniques! {
    FullHouse "full-house" Singles Basics Everywhere 4 Beginner true;
    NakedSingle "naked-single" Singles Basics Everywhere 4 Beginner true;
    HiddenSingle "hidden-single" Singles Basics Everywhere 14 Beginner true;
    CageCombinations "cage-combinations" Killer Killer Cages 10 Beginner true;
    LockedPair "locked-pair" Intersections Basics Everywhere 40 Medium true;
    LockedTriple "locked-triple" Intersections Basics Everywhere 60 Medium true;
    Pointing "pointing" Intersections Basics Everywhere 50 Medium true;
    Claiming "claiming" Intersections Basics Everywhere 50 Medium true;
    CageLockedDigit "cage-locked-digit" Killer Killer Cages 50 Medium true;
    RuleOf45 "rule-of-45" Killer Killer Cages 60 Medium true;
    NakedPair "naked-pair" Subsets Basics Everywhere 60 Medium true;
    NakedTriple "naked-triple" Subsets Basics Everywhere 80 Medium true;
    HiddenPair "hidden-pair" Subsets Basics Everywhere 70 Medium true;
    HiddenTriple "hidden-triple" Subsets Basics Everywhere 100 Medium true;
    NakedQuad "naked-quad" Subsets Basics Everywhere 120 Hard true;
    HiddenQuad "hidden-quad" Subsets Basics Everywhere 150 Hard true;
    XWing "x-wing" Fish Fish Everywhere 140 Hard true;
    Swordfish "swordfish" Fish Fish Everywhere 150 Hard true;
    Jellyfish "jellyfish" Fish Fish Everywhere 160 Hard true;
    Squirmbag "squirmbag" Fish Fish Everywhere 470 Unfair false;
    Whale "whale" Fish Fish Everywhere 470 Unfair false;
    Leviathan "leviathan" Fish Fish Everywhere 470 Unfair false;
    RemotePair "remote-pair" Chains Chains NineByNine 110 Hard true;
    ChuteRemotePair "chute-remote-pair" Wings Chains Chutes 110 Hard true;
    BugPlus1 "bug-plus-1" Uniqueness Uniqueness NineByNine 100 Hard true;
    Skyscraper "skyscraper" SingleDigit Chains NineByNine 130 Hard true;
    TwoStringKite "two-string-kite" SingleDigit Chains NineByNine 150 Hard true;
    TurbotFish "turbot-fish" SingleDigit Chains NineByNine 120 Hard true;
    EmptyRectangle "empty-rectangle" SingleDigit Chains Chutes 120 Hard true;
    WWing "w-wing" Wings Chains Everywhere 150 Hard true;
    XyWing "xy-wing" Wings Sets Everywhere 160 Hard true;
    XyzWing "xyz-wing" Wings Sets Everywhere 180 Hard true;
    WxyzWing "wxyz-wing" Wings Sets Everywhere 200 Hard true;
    UniqueRectangle1 "unique-rectangle-1" Uniqueness Uniqueness NineByNine 100 Hard true;
    UniqueRectangle2 "unique-rectangle-2" Uniqueness Uniqueness NineByNine 100 Hard true;
    UniqueRectangle3 "unique-rectangle-3" Uniqueness Uniqueness NineByNine 100 Hard true;
    UniqueRectangle4 "unique-rectangle-4" Uniqueness Uniqueness NineByNine 100 Hard true;
    UniqueRectangle5 "unique-rectangle-5" Uniqueness Uniqueness NineByNine 100 Hard true;
    UniqueRectangle6 "unique-rectangle-6" Uniqueness Uniqueness NineByNine 100 Hard true;
    HiddenRectangle "hidden-rectangle" Uniqueness Uniqueness NineByNine 100 Hard true;
    AvoidableRectangle1 "avoidable-rectangle-1" Uniqueness Uniqueness NineByNine 100 Hard true;
    AvoidableRectangle2 "avoidable-rectangle-2" Uniqueness Uniqueness NineByNine 100 Hard true;
    ExtendedRectangle "extended-rectangle" Uniqueness Uniqueness NineByNine 110 Hard true;
    BugLite "bug-lite" Uniqueness Uniqueness NineByNine 130 Hard true;
    FinnedXWing "finned-x-wing" FinnedFish Fish Everywhere 130 Hard true;
    SashimiXWing "sashimi-x-wing" FinnedFish Fish Everywhere 150 Hard true;
    FinnedSwordfish "finned-swordfish" FinnedFish Fish Everywhere 200 Unfair true;
    SashimiSwordfish "sashimi-swordfish" FinnedFish Fish Everywhere 240 Unfair true;
    FinnedJellyfish "finned-jellyfish" FinnedFish Fish Everywhere 250 Unfair true;
    SashimiJellyfish "sashimi-jellyfish" FinnedFish Fish Everywhere 260 Unfair true;
    SiameseFish "siamese-fish" FinnedFish Fish Everywhere 260 Unfair false;
    SueDeCoq "sue-de-coq" AlmostLocked Sets NineByNine 250 Unfair true;
    SimpleColouring "simple-colouring" Colouring Colouring NineByNine 150 Hard true;
    MultiColouring "multi-colouring" Colouring Colouring NineByNine 200 Hard true;
    Medusa "3d-medusa" Colouring Colouring NineByNine 250 Unfair true;
    XChain "x-chain" Chains Chains NineByNine 260 Unfair true;
    XCycle "x-cycle" Chains Chains NineByNine 280 Unfair true;
    GroupedXCycle "grouped-x-cycle" Chains Chains NineByNine 300 Unfair true;
    XyChain "xy-chain" Chains Chains NineByNine 260 Unfair true;
    VwxyzWing "vwxyz-wing" Wings Sets Everywhere 270 Unfair true;
    TwinnedXyChains "twinned-xy-chains" Chains Exotic NineByNine 300 Unfair true;
    NiceLoop "nice-loop" Chains Chains NineByNine 280 Unfair true;
    GroupedNiceLoop "grouped-nice-loop" Chains Chains NineByNine 300 Unfair true;
    AlsXz "als-xz" AlmostLocked Sets NineByNine 300 Unfair true;
    AlsXyWing "als-xy-wing" AlmostLocked Sets NineByNine 320 Unfair true;
    AlsXyChain "als-xy-chain" AlmostLocked Sets NineByNine 340 Unfair true;
    Aic "aic" Chains Chains NineByNine 320 Unfair true;
    GroupedAic "grouped-aic" Chains Chains NineByNine 340 Unfair true;
    AlsAic "als-aic" Chains Chains NineByNine 360 Unfair true;
    UrAic "ur-aic" Uniqueness Chains NineByNine 360 Unfair true;
    DeathBlossom "death-blossom" AlmostLocked Sets NineByNine 360 Unfair true;
    FrankenXWing "franken-x-wing" ComplexFish Fish NineByNine 300 Unfair true;
    FrankenSwordfish "franken-swordfish" ComplexFish Fish NineByNine 350 Unfair true;
    FrankenJellyfish "franken-jellyfish" ComplexFish Fish NineByNine 370 Unfair false;
    FinnedFrankenXWing "finned-franken-x-wing" ComplexFish Fish NineByNine 390 Unfair true;
    FinnedFrankenSwordfish "finned-franken-swordfish" ComplexFish Fish NineByNine 410 Unfair true;
    FinnedFrankenJellyfish "finned-franken-jellyfish" ComplexFish Fish NineByNine 430 Unfair false;
    MutantFish "mutant-fish" ComplexFish Fish NineByNine 450 Extreme false;
    FinnedMutantFish "finned-mutant-fish" ComplexFish Fish NineByNine 470 Extreme false;
    AlignedPairExclusion "aligned-pair-exclusion" AlmostLocked Sets NineByNine 320 Unfair true;
    Fireworks "fireworks" Exotic Exotic Chutes 400 Extreme true;
    Tridagon "tridagon" Exotic Exotic Chutes 400 Extreme true;
    SkLoop "sk-loop" Exotic Exotic Chutes 400 Extreme true;
    MultiSectorLockedSet "multi-sector-locked-set" Exotic Exotic NineByNine 450 Extreme false;
    Exocet "exocet" Exotic Exotic Chutes 450 Extreme true;
    DoubleExocet "double-exocet" Exotic Exotic Chutes 480 Extreme false;
    KrakenFish "kraken-fish" ComplexFish Forcing NineByNine 500 Extreme false;
    PatternOverlay "pattern-overlay" LastResort Templates NineByNine 500 Extreme true;
    DigitForcingChain "digit-forcing-chain" Forcing Forcing NineByNine 500 Extreme true;
    ContradictionChain "contradiction-chain" Forcing Forcing NineByNine 500 Extreme true;
    CellForcingChain "cell-forcing-chain" Forcing Forcing NineByNine 550 Extreme true;
    UnitForcingChain "unit-forcing-chain" Forcing Forcing NineByNine 550 Extreme true;
    UrForcingChain "ur-forcing-chain" Uniqueness Forcing NineByNine 550 Extreme false;
    ForcingNet "forcing-net" Forcing Forcing NineByNine 700 Extreme true;
    BruteForce "brute-force" LastResort BruteForce Everywhere 10000 Extreme true;
}
