use crate::catalogue::Technique::{self, *};
use crate::check::check;
use crate::find::Finder;
use crate::grid::{Cell, Position};
use crate::step::chain::{Chain, Closure};
use crate::step::{Pattern, Step};
use crate::testing::positions;

fn sample(technique: Technique) -> (&'static Position, Step) {
    let first = |position| Some((position, Finder::new(position, true).first(technique)?));
    positions().iter().find_map(first).unwrap()
}

#[test]
fn wrong_names_are_refused() {
    for (technique, wrong) in [
        (Skyscraper, &[TwoStringKite, EmptyRectangle, XCycle, XyChain, GroupedAic, XWing][..]),
        (TwoStringKite, &[Skyscraper, WWing, NiceLoop, AlsAic]),
        (WWing, &[XChain, XyChain, RemotePair, TurbotFish]),
        (XyChain, &[XChain, WWing, UrAic]),
        (NiceLoop, &[Aic, GroupedNiceLoop]),
        (GroupedAic, &[Aic, GroupedNiceLoop, AlsAic]),
        (GroupedXCycle, &[XCycle, GroupedAic]),
        (AlsAic, &[GroupedAic, GroupedNiceLoop, UrAic]),
        (UrAic, &[Aic, GroupedAic, AlsAic, NiceLoop, GroupedNiceLoop]),
    ] {
        let (position, mut step) = sample(technique);
        for &name in wrong {
            step.technique = name;
            assert!(check(position, &step).is_err(), "{technique:?} as {name:?}");
        }
    }
}

#[test]
fn damaged_chains_are_refused() {
    let damages: [fn(&mut Chain); 6] = [
        |chain| chain.links.clear(),
        |chain| chain.links[0].to.0.truncate(0),
        |chain| chain.links[1].from.0[0].cell = Cell::new(999),
        |chain| chain.links[0].basis = chain.links[1].basis.clone(),
        |chain| chain.links[0].to = chain.links[0].from.clone(),
        |chain| chain.closure = Closure::Through(chain.links[0].to.0[0]),
    ];
    for technique in
        [Skyscraper, EmptyRectangle, WWing, XyChain, NiceLoop, GroupedAic, AlsAic, UrAic]
    {
        let (position, step) = sample(technique);
        for (index, damage) in damages.iter().enumerate() {
            let mut step = step.clone();
            let Pattern::Chain(chain) = &mut step.pattern else {
                panic!("{step:?} is no chain");
            };
            damage(chain);
            assert!(check(position, &step).is_err(), "{technique:?}, damage {index}");
        }
    }
}
