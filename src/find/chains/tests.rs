use crate::catalogue::Technique::*;
use crate::testing::exercise;

#[test]
fn short_patterns_are_sound() {
    for technique in [
        Skyscraper,
        TwoStringKite,
        TurbotFish,
        EmptyRectangle,
        WWing,
        ChuteRemotePair,
        RemotePair,
    ] {
        assert!(exercise(technique, 2) > 0, "{technique:?}");
    }
}

#[test]
fn chains_and_loops_are_sound() {
    for technique in [
        XChain,
        XCycle,
        GroupedXCycle,
        XyChain,
        Aic,
        NiceLoop,
        GroupedAic,
        GroupedNiceLoop,
    ] {
        assert!(exercise(technique, 23) > 0, "{technique:?}");
    }
}

#[test]
fn chains_through_sets_and_rectangles_are_sound() {
    assert!(exercise(AlsAic, 61) > 0);
    assert!(exercise(UrAic, 23) > 0);
}
