use super::*;
use crate::grid::{Geometry, Variant};

#[test]
fn each_dialect_reads_as_its_eureka() {
    let geometry = Geometry::classic();
    for (dialect, plain) in [
        ("XY-Chain: 4 4- r2c7 -5- r2c2 -4", "(4=5)r2c7 - (5=4)r2c2"),
        ("Remote Pair: 4/5 r2c7 -5- r2c2", "(4=5)r2c7 - (5=4)r2c2"),
        ("r1c8 -7- r7c8 =5= r1c8", "(7)r1c8 - (7)r7c8 - (5)r7c8 = (5)r1c8 - (7)r1c8"),
        ("2= r1c1 =1= r1c5 =2= r1c1 =1", "(1)r1c1 = (1-2)r1c5 = (2)r1c1 - Loop"),
        ("-5[A3]+8[A3]-8[D3|J3]+8[E1]", "(5=8)r1c3 - (8)r49c3 = (8)r5c1"),
        ("(8)(r1c6 = r1c2) ~ (r3c1 = r9c1)", "(8)r1c6 = r1c2 - r3c1 = r9c1"),
        ("(3=8)ANS:{r7c1,r8c12}", "(3=8)r7c1,r8c12"),
        ("6r1c6=6r4c6-6r2c4= => r1c6=6", "6r1c6=6r4c6-6r2c4=6r1c6 => +6 r1c6"),
    ] {
        assert_eq!(chain(dialect, &geometry).unwrap(), chain(plain, &geometry).unwrap());
    }
}

#[test]
fn claims_are_found_in_running_text() {
    let text = "In 2005, r4c2 = 7 or r9c3=7. See r1c1-r1c5 and digits 1-9 (so -6 r4c2).";
    assert_eq!(claims_in(text), ["r4c2 = 7 or r9c3=7", "-6 r4c2"]);
    for name in ["r4c2", "(5)r7c3", "at=r1c2", "r4c2, r3, b5", "a/b"] {
        assert!(!looks_like_claim(name), "{name}");
    }
}

#[test]
fn no_text_panics() {
    let pieces: Vec<_> =
        "r1c2 r12c34 b5p6 7 B 0 ( ) [ ] { } = - ~ + => <> , | / : ALS UR A1 or f é – ."
            .split(' ')
            .chain([" "])
            .collect();
    let mut random = fastrand::Rng::with_seed(1);
    for geometry in ["classic", "16x16"].map(|id| Geometry::standard(Variant::from_id(id).unwrap()))
    {
        for _ in 0..10_000 {
            let text: String =
                (0..random.u8(..12)).filter_map(|_| random.choice(&pieces).copied()).collect();
            let _ = (claim(&text, &geometry), claims_in(&text), looks_like_claim(&text));
            if let Ok(read) = chain(&text, &geometry) {
                assert_eq!(read.terms.len(), read.signs.len() + 1, "{text}");
            }
        }
    }
}
