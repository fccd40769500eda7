use crate::catalogue::Technique::*;
use crate::testing::exercise;

#[test]
fn wings_hold() {
    for technique in [XyWing, XyzWing, WxyzWing, VwxyzWing] {
        assert!(exercise(technique, 5) > 0, "{technique:?}");
    }
}

#[test]
fn almost_locked_sets_hold() {
    for technique in [
        AlsXz,
        AlsXyWing,
        AlsXyChain,
        DeathBlossom,
        AlignedPairExclusion,
    ] {
        assert!(exercise(technique, 97) > 0, "{technique:?}");
    }
    assert!(exercise(SueDeCoq, 5) > 0);
}
