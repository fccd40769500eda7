mod on_request;

use super::Finder;
use crate::catalogue::Technique;
use crate::check::check;
use crate::grid::{Geometry, Position, Variant};
use crate::step::Step;
use crate::testing::{drill_positions, exercise_on};

#[test]
fn each_technique_in_the_practice_bank_is_found_proved_and_symmetric() {
    let mut tried = 0;
    for technique in Technique::all() {
        if let Some(position) = drill_positions(technique).first() {
            assert!(exercise_on(technique, [position]) > 0, "{technique:?}");
            tried += 1;
        }
    }
    assert!(tried > 80);
}

#[test]
fn a_step_cannot_take_the_name_of_another_engine() {
    for technique in Technique::all() {
        let Some(position) = drill_positions(technique).pop() else { continue };
        let step = Finder::new(&position, true).first(technique).unwrap();
        for other in Technique::all().filter(|other| other.engine() != technique.engine()) {
            let renamed = Step { technique: other, ..step.clone() };
            assert!(check(&position, &renamed).is_err(), "{renamed:?}");
        }
    }
}

/// A finder for 9×9 grids would panic here, if the catalogue offered it on a larger one.
#[test]
fn an_empty_large_grid_has_no_step() {
    let finder =
        Finder::new(&Position::empty(Geometry::new(Variant::Sixteen, None, Vec::new())), false);
    for technique in Technique::all().filter(|&technique| technique != Technique::BruteForce) {
        assert_eq!(finder.first_below(technique, 5), None);
    }
}
