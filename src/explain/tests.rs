use super::sketch::{HouseRole, LinkRole};
use super::*;
use crate::catalogue::Technique::{self, *};
use crate::find::Finder;
use crate::step::Effects;
use crate::testing::{position, positions};

fn told(technique: Technique, effects: &str, grid: &str) -> Explanation {
    let position = position(grid);
    let effects = Effects::parse(effects, position.geometry()).unwrap();
    let steps = Finder::new(&position, true).all(technique).steps;
    explain(
        Messages::english(),
        &position,
        steps.iter().find(|step| step.effects == effects).unwrap(),
    )
}

#[test]
fn a_paired_chain_is_written_and_drawn_for_each_digit() {
    let told = told(
        ChuteRemotePair,
        "r3c5<>4, r3c5<>9",
        ":0000:x:9.4.7+681..5+7.+38.428.......+7...+785+4+96+54+96+2+3+7+8+17+8+6..1...+4+9...+73.+8.783...5+43..+8...79:236 274:::",
    );
    let chains: Vec<_> = told.notation.split("; ").collect();
    assert_eq!(chains[0], "(9=4)r3c6 - (4)r9c6 = (4)r9c5 - (4=9)r6c5 => r3c5<>9");
    assert!(chains[1].starts_with("(4=9)r3c6 - (9)") && chains[1].ends_with("=> r3c5<>4"));
    assert_eq!(told.sketch.links.iter().filter(|link| link.role == LinkRole::Weak).count(), 4);
}

#[test]
fn cases_have_their_own_arrows_and_a_shared_ending_is_told_once() {
    let told = told(
        UrForcingChain,
        "r4c4<>5, r8c4<>3",
        ":0000:x:48....+6+71+61+37..+925+9.76.+1.......+692.7+7.681.+3+5+9.+9.....4+65+39...7.88+7......+226....5..:335 435 835 143 443 163 184 484 485 486 188 494 395 495 995 396 496:::",
    );
    let text = told.text();
    assert!(text.contains("runs as in the case") && text.contains("At least one"), "{text}");
    for case in [0, 1] {
        assert!(told.sketch.links.iter().any(|link| link.role == LinkRole::Implies(case)));
    }
}

#[test]
fn a_rich_loop_shows_units_instead_of_sight_lines() {
    let told = positions().iter().find_map(|position| {
        let steps = Finder::new(position, true).all(XCycle).steps;
        Some(explain(
            Messages::english(),
            position,
            steps.iter().find(|step| step.effects.len() > 3)?,
        ))
    });
    let sketch = told.unwrap().sketch;
    assert!(sketch.houses.iter().any(|house| house.1 == HouseRole::Cover));
}
