//! One row per technique, in the order in which the `guide` solves.

use super::{Class, Engine, Family, Row, Scope};

macro_rules! techniques {
    ($($variant:ident $id:literal $name:literal $aliases:tt
       $family:ident $engine:ident $scope:ident $score:literal $class:ident $default:literal $se:literal;)*) => {
        /// A solving technique. Techniques sort in the catalogue's order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Technique {
            $($variant,)*
        }

        pub(super) const ROWS: &[Row] = &[$(Row {
            technique: Technique::$variant,
            id: $id,
            name: $name,
            // The browser has these from the pages.
            aliases: if cfg!(target_arch = "wasm32") { &[] } else { &$aliases },
            family: Family::$family,
            engine: Engine::$engine,
            scope: Scope::$scope,
            score: $score,
            class: Class::$class,
            in_default_order: $default,
            se_rating: if cfg!(target_arch = "wasm32") { "" } else { $se },
        },)*];
    };
}

// Variant, id, name, aliases; family, engine, scope, score, class, in the default order, SE rating.
techniques! {
    FullHouse "full-house" "Full House" ["Last Digit"]
        Singles Basics Everywhere 4 Beginner true "1.0";
    NakedSingle "naked-single" "Naked Single" ["Sole Candidate"]
        Singles Basics Everywhere 4 Beginner true "2.3";
    HiddenSingle "hidden-single" "Hidden Single" []
        Singles Basics Everywhere 14 Beginner true "1.2–1.5";
    CageCombinations "cage-combinations" "Cage Combinations" ["Killer Combinations"]
        Killer Killer Cages 10 Beginner true "";
    LockedPair "locked-pair" "Locked Pair" []
        Intersections Basics Everywhere 40 Medium true "";
    LockedTriple "locked-triple" "Locked Triple" []
        Intersections Basics Everywhere 60 Medium true "";
    Pointing "pointing" "Pointing" ["Pointing Pair", "Pointing Triple", "Locked Candidates Type 1"]
        Intersections Basics Everywhere 50 Medium true "2.6";
    Claiming "claiming" "Claiming" ["Box/Line Reduction", "Locked Candidates Type 2"]
        Intersections Basics Everywhere 50 Medium true "2.8";
    CageLockedDigit "cage-locked-digit" "Cage-Locked Digit" ["Cage/Unit Overlap"]
        Killer Killer Cages 50 Medium true "";
    RuleOf45 "rule-of-45" "Rule of 45" ["Innies and Outies"]
        Killer Killer Cages 60 Medium true "";
    NakedPair "naked-pair" "Naked Pair" []
        Subsets Basics Everywhere 60 Medium true "3.0";
    NakedTriple "naked-triple" "Naked Triple" []
        Subsets Basics Everywhere 80 Medium true "3.6";
    HiddenPair "hidden-pair" "Hidden Pair" []
        Subsets Basics Everywhere 70 Medium true "3.4";
    HiddenTriple "hidden-triple" "Hidden Triple" []
        Subsets Basics Everywhere 100 Medium true "4.0";
    NakedQuad "naked-quad" "Naked Quad" ["Naked Quadruple"]
        Subsets Basics Everywhere 120 Hard true "5.0";
    HiddenQuad "hidden-quad" "Hidden Quad" ["Hidden Quadruple"]
        Subsets Basics Everywhere 150 Hard true "5.4";
    XWing "x-wing" "X-Wing" []
        Fish Fish Everywhere 140 Hard true "3.2";
    Swordfish "swordfish" "Swordfish" []
        Fish Fish Everywhere 150 Hard true "3.8";
    Jellyfish "jellyfish" "Jellyfish" []
        Fish Fish Everywhere 160 Hard true "5.2";
    Squirmbag "squirmbag" "Squirmbag" ["Starfish"]
        Fish Fish Everywhere 470 Unfair false "";
    Whale "whale" "Whale" []
        Fish Fish Everywhere 470 Unfair false "";
    Leviathan "leviathan" "Leviathan" []
        Fish Fish Everywhere 470 Unfair false "";
    RemotePair "remote-pair" "Remote Pair" []
        Chains Chains NineByNine 110 Hard true "";
    ChuteRemotePair "chute-remote-pair" "Chute Remote Pair" []
        Wings Chains Chutes 110 Hard true "";
    BugPlus1 "bug-plus-1" "BUG+1" ["Bivalue Universal Grave"]
        Uniqueness Uniqueness NineByNine 100 Hard true "5.6";
    Skyscraper "skyscraper" "Skyscraper" []
        SingleDigit Chains NineByNine 130 Hard true "6.6 (4.0 in Sukaku Explainer)";
    TwoStringKite "two-string-kite" "Two-String Kite" ["2-String Kite", "Kite"]
        SingleDigit Chains NineByNine 150 Hard true "6.6 (4.1 in Sukaku Explainer)";
    TurbotFish "turbot-fish" "Turbot Fish" []
        SingleDigit Chains NineByNine 120 Hard true "6.6 (4.1–4.2 in Sukaku Explainer)";
    EmptyRectangle "empty-rectangle" "Empty Rectangle" ["ER"]
        SingleDigit Chains Chutes 120 Hard true "4.3 (Sukaku Explainer only)";
    WWing "w-wing" "W-Wing" []
        Wings Chains Everywhere 150 Hard true "";
    XyWing "xy-wing" "XY-Wing" ["Y-Wing"]
        Wings Sets Everywhere 160 Hard true "4.2";
    XyzWing "xyz-wing" "XYZ-Wing" []
        Wings Sets Everywhere 180 Hard true "4.4";
    WxyzWing "wxyz-wing" "WXYZ-Wing" ["Bent Quad"]
        Wings Sets Everywhere 200 Hard true "5.5–5.6 (Sukaku Explainer only)";
    UniqueRectangle1 "unique-rectangle-1" "Unique Rectangle Type 1" ["Uniqueness Test 1", "UR1"]
        Uniqueness Uniqueness NineByNine 100 Hard true "4.5";
    UniqueRectangle2 "unique-rectangle-2" "Unique Rectangle Type 2" ["Uniqueness Test 2", "UR2"]
        Uniqueness Uniqueness NineByNine 100 Hard true "4.5";
    UniqueRectangle3 "unique-rectangle-3" "Unique Rectangle Type 3" ["Uniqueness Test 3", "UR3"]
        Uniqueness Uniqueness NineByNine 100 Hard true "4.5–4.8";
    UniqueRectangle4 "unique-rectangle-4" "Unique Rectangle Type 4" ["Uniqueness Test 4", "UR4"]
        Uniqueness Uniqueness NineByNine 100 Hard true "4.5";
    UniqueRectangle5 "unique-rectangle-5" "Unique Rectangle Type 5" ["Uniqueness Test 5", "UR5"]
        Uniqueness Uniqueness NineByNine 100 Hard true "4.5";
    UniqueRectangle6 "unique-rectangle-6" "Unique Rectangle Type 6" ["Uniqueness Test 6", "UR6"]
        Uniqueness Uniqueness NineByNine 100 Hard true "";
    HiddenRectangle "hidden-rectangle" "Hidden Rectangle" ["Hidden Unique Rectangle", "HR"]
        Uniqueness Uniqueness NineByNine 100 Hard true "";
    AvoidableRectangle1 "avoidable-rectangle-1" "Avoidable Rectangle Type 1" ["AR1"]
        Uniqueness Uniqueness NineByNine 100 Hard true "";
    AvoidableRectangle2 "avoidable-rectangle-2" "Avoidable Rectangle Type 2" ["AR2"]
        Uniqueness Uniqueness NineByNine 100 Hard true "";
    ExtendedRectangle "extended-rectangle" "Extended Rectangle" ["Extended Unique Rectangle"]
        Uniqueness Uniqueness NineByNine 110 Hard true "";
    BugLite "bug-lite" "BUG Lite" ["Unique Loop"]
        Uniqueness Uniqueness NineByNine 130 Hard true "4.6–5.0 for two-digit loops";
    FinnedXWing "finned-x-wing" "Finned X-Wing" []
        FinnedFish Fish Everywhere 130 Hard true "";
    SashimiXWing "sashimi-x-wing" "Sashimi X-Wing" []
        FinnedFish Fish Everywhere 150 Hard true "";
    FinnedSwordfish "finned-swordfish" "Finned Swordfish" []
        FinnedFish Fish Everywhere 200 Unfair true "";
    SashimiSwordfish "sashimi-swordfish" "Sashimi Swordfish" []
        FinnedFish Fish Everywhere 240 Unfair true "";
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish" []
        FinnedFish Fish Everywhere 250 Unfair true "";
    SashimiJellyfish "sashimi-jellyfish" "Sashimi Jellyfish" []
        FinnedFish Fish Everywhere 260 Unfair true "";
    SiameseFish "siamese-fish" "Siamese Fish" []
        FinnedFish Fish Everywhere 260 Unfair false "";
    SueDeCoq "sue-de-coq" "Sue de Coq" ["Two-Sector Disjoint Subsets"]
        AlmostLocked Sets NineByNine 250 Unfair true "";
    SimpleColouring "simple-colouring" "Simple Colouring" ["Simple Colors", "Singles Chains"]
        Colouring Colouring NineByNine 150 Hard true "";
    MultiColouring "multi-colouring" "Multi-Colouring" ["Multi Colors"]
        Colouring Colouring NineByNine 200 Hard true "";
    Medusa "3d-medusa" "3D Medusa" ["Medusa"]
        Colouring Colouring NineByNine 250 Unfair true "";
    XChain "x-chain" "X-Chain" []
        Chains Chains NineByNine 260 Unfair true "6.6 and up";
    XCycle "x-cycle" "X-Cycle" ["Fishy Cycle"]
        Chains Chains NineByNine 280 Unfair true "6.5 and up";
    GroupedXCycle "grouped-x-cycle" "Grouped X-Cycle" []
        Chains Chains NineByNine 300 Unfair true "";
    XyChain "xy-chain" "XY-Chain" []
        Chains Chains NineByNine 260 Unfair true "6.6 and up";
    VwxyzWing "vwxyz-wing" "VWXYZ-Wing" ["Bent Quint"]
        Wings Sets Everywhere 270 Unfair true "6.2–6.4 (Sukaku Explainer only)";
    TwinnedXyChains "twinned-xy-chains" "Twinned XY-Chains" []
        Chains Exotic NineByNine 300 Unfair true "";
    NiceLoop "nice-loop" "Nice Loop" ["Continuous Loop", "Discontinuous Loop"]
        Chains Chains NineByNine 280 Unfair true "7.0 and up";
    GroupedNiceLoop "grouped-nice-loop" "Grouped Nice Loop" []
        Chains Chains NineByNine 300 Unfair true "";
    AlsXz "als-xz" "ALS-XZ" []
        AlmostLocked Sets NineByNine 300 Unfair true "";
    AlsXyWing "als-xy-wing" "ALS-XY-Wing" []
        AlmostLocked Sets NineByNine 320 Unfair true "";
    AlsXyChain "als-xy-chain" "ALS-XY-Chain" ["ALS Chain"]
        AlmostLocked Sets NineByNine 340 Unfair true "";
    Aic "aic" "Alternating Inference Chain" ["AIC"]
        Chains Chains NineByNine 320 Unfair true "7.0 and up";
    GroupedAic "grouped-aic" "Grouped AIC" ["AIC with Groups"]
        Chains Chains NineByNine 340 Unfair true "";
    AlsAic "als-aic" "AIC with Almost Locked Sets" []
        Chains Chains NineByNine 360 Unfair true "";
    UrAic "ur-aic" "AIC with a Unique Rectangle" []
        Uniqueness Chains NineByNine 360 Unfair true "";
    DeathBlossom "death-blossom" "Death Blossom" []
        AlmostLocked Sets NineByNine 360 Unfair true "";
    FrankenXWing "franken-x-wing" "Franken X-Wing" []
        ComplexFish Fish NineByNine 300 Unfair true "";
    FrankenSwordfish "franken-swordfish" "Franken Swordfish" []
        ComplexFish Fish NineByNine 350 Unfair true "";
    FrankenJellyfish "franken-jellyfish" "Franken Jellyfish" []
        ComplexFish Fish NineByNine 370 Unfair false "";
    FinnedFrankenXWing "finned-franken-x-wing" "Finned Franken X-Wing" []
        ComplexFish Fish NineByNine 390 Unfair true "";
    FinnedFrankenSwordfish "finned-franken-swordfish" "Finned Franken Swordfish" []
        ComplexFish Fish NineByNine 410 Unfair true "";
    FinnedFrankenJellyfish "finned-franken-jellyfish" "Finned Franken Jellyfish" []
        ComplexFish Fish NineByNine 430 Unfair false "";
    MutantFish "mutant-fish" "Mutant Fish" []
        ComplexFish Fish NineByNine 450 Extreme false "";
    FinnedMutantFish "finned-mutant-fish" "Finned Mutant Fish" []
        ComplexFish Fish NineByNine 470 Extreme false "";
    AlignedPairExclusion "aligned-pair-exclusion" "Aligned Pair Exclusion" ["APE"]
        AlmostLocked Sets NineByNine 320 Unfair true "6.2";
    Fireworks "fireworks" "Fireworks" []
        Exotic Exotic Chutes 400 Extreme true "";
    Tridagon "tridagon" "Tridagon" ["Thor's Hammer", "Trivalue Oddagon"]
        Exotic Exotic Chutes 400 Extreme true "";
    SkLoop "sk-loop" "SK Loop" ["Domino Loop"]
        Exotic Exotic Chutes 400 Extreme true "";
    MultiSectorLockedSet "multi-sector-locked-set" "Multi-Sector Locked Set" ["MSLS"]
        Exotic Exotic NineByNine 450 Extreme false "";
    Exocet "exocet" "Exocet" ["Junior Exocet", "JE"]
        Exotic Exotic Chutes 450 Extreme true "";
    DoubleExocet "double-exocet" "Double Exocet" []
        Exotic Exotic Chutes 480 Extreme false "";
    KrakenFish "kraken-fish" "Kraken Fish" []
        ComplexFish Forcing NineByNine 500 Extreme false "";
    PatternOverlay "pattern-overlay" "Pattern Overlay" ["Template", "POM"]
        LastResort Templates NineByNine 500 Extreme true "";
    DigitForcingChain "digit-forcing-chain" "Digit Forcing Chain" []
        Forcing Forcing NineByNine 500 Extreme true "";
    ContradictionChain "contradiction-chain" "Contradiction Chain" ["Nishio Forcing Chain", "Nishio"]
        Forcing Forcing NineByNine 500 Extreme true "";
    CellForcingChain "cell-forcing-chain" "Cell Forcing Chain" []
        Forcing Forcing NineByNine 550 Extreme true "8.0 and up";
    UnitForcingChain "unit-forcing-chain" "Unit Forcing Chain" ["Region Forcing Chain"]
        Forcing Forcing NineByNine 550 Extreme true "8.0 and up";
    UrForcingChain "ur-forcing-chain" "Unique Rectangle Forcing Chain" []
        Uniqueness Forcing NineByNine 550 Extreme false "";
    ForcingNet "forcing-net" "Forcing Net" []
        Forcing Forcing NineByNine 700 Extreme true "8.5 and up";
    BruteForce "brute-force" "Brute Force" ["Trial and Error", "Backtracking"]
        LastResort BruteForce Everywhere 10000 Extreme true "";
}
