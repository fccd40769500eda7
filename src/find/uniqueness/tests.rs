use crate::catalogue::Technique::*;
use crate::testing::exercise;

#[test]
fn common_rectangles_hold() {
    for technique in [
        UniqueRectangle1,
        UniqueRectangle2,
        UniqueRectangle3,
        UniqueRectangle4,
        UniqueRectangle6,
        HiddenRectangle,
        BugPlus1,
    ] {
        assert!(exercise(technique, 1) > 0, "{technique:?}");
    }
}
